//! A4 sheets for a class, each followed by its answer key.

use emath::{Align, Rect, pos2, vec2};

use super::Page;
use crate::cancel::CancelCheck;
use crate::engine::{Event, Target};
use crate::error::Error;
use crate::i18n::{Localizer, Message, Notation};
use crate::message;
use crate::model::{Algorithm, Difficulty, Found, Problem, Recipe};
use crate::scene::{Ink, Lettering, Pen, Switches};
use crate::search::{Goal, Request};
use crate::watch::tree::{Diagram, Kind, TreeOptions};
use crate::watch::{Dialect, Listing, Playback, Seek, Wording};

const BODY: Rect = Rect::from_min_max(pos2(42.0, 92.0), pos2(553.0, 805.0));
const ROW: f32 = 21.0;

pub struct Heading {
    pub title: String,
    pub note: String,
    pub localizer: Localizer,
}

impl Heading {
    fn page<P: Problem>(&self, is_key: bool) -> Page {
        let mut page = Page::new(Page::A4, self.localizer);
        page.title(
            &if self.title.is_empty() {
                self.localizer.tr(P::TEXTS.title)
            } else {
                self.title.clone()
            },
            46.0,
        );
        let line =
            self.localizer.tr(if is_key { message!("sheet-key") } else { message!("sheet-name") });
        page.ink(|scene| {
            scene.text(
                pos2(BODY.left(), 74.0),
                line,
                Lettering::new(Ink::Muted, 11.0).aligned(Align::Min),
            )
        });
        page
    }
}

/// The steps to fill in. Refusals would fill the page and teach little.
fn trace<S>(playback: &mut dyn Playback<S>, rows: usize, localizer: Localizer) -> Vec<[String; 3]> {
    let code = Localizer { notation: Notation::FromZero, ..localizer };
    let mut lines = Vec::new();
    playback.go(Seek::To(Target::Step(0)));
    while lines.len() < rows {
        let now = playback.now();
        if now.event() != Event::Refuse {
            lines.push([
                (lines.len() + 1).to_string(),
                code.tr(now.actor()),
                localizer.tr(now.narrate()),
            ]);
        }
        if now.is_finished() {
            break;
        }
        playback.go(Seek::Forward(1));
    }
    lines
}

fn table(page: &mut Page, top: f32, lines: &[[String; 3]], filled: usize, localizer: Localizer) {
    let edges = [BODY.left(), BODY.left() + 26.0, BODY.left() + 146.0, BODY.right()];
    let header = [message!("sheet-number"), message!("sheet-call"), message!("sheet-event")]
        .map(|key| localizer.tr(key));
    for (index, line) in std::iter::once(&header).chain(lines).enumerate() {
        for (column, text) in line.iter().enumerate() {
            let y = top + ROW * index as f32;
            let cell = Rect::from_x_y_ranges(edges[column]..=edges[column + 1], y..=y + ROW);
            page.ink(|scene| {
                scene.tile(
                    cell,
                    0.0,
                    if index == 0 { Ink::Backdrop } else { Ink::Paper },
                    Pen::new(Ink::Muted, 0.5),
                )
            });
            if column == 0 || index <= filled {
                let is_long = Lettering::new(Ink::Given, 8.5).width(text) > cell.width() - 8.0;
                page.paragraph(
                    cell.shrink2(vec2(4.0, if is_long { 0.5 } else { 4.5 })),
                    text,
                    if is_long { 7.5 } else { 8.5 },
                );
            }
        }
    }
}

/// The tree at the end of the search, if it fits on the sheet.
fn small_tree<S>(playback: &mut dyn Playback<S>, localizer: Localizer) -> Option<Diagram> {
    let tree_options = TreeOptions { localizer, hides_refusals: true, ..TreeOptions::default() };
    playback.diagram(tree_options).is_whole.then(|| playback.go(Seek::To(Target::END)))?;
    Some(playback.diagram(tree_options))
        .filter(|tree| tree.extent.width() < 36.0 && tree.nodes.len() > 1)
}

/// The tree's shape, less its values if it has any, else less its labels.
fn blanked(mut tree: Diagram) -> Diagram {
    for (index, node) in
        tree.nodes.iter_mut().enumerate().filter(|(_, node)| node.kind != Kind::Unseen)
    {
        match node.value {
            // Leaves are the data of the exercise.
            Some(_) if node.children.is_empty() => {}
            Some(_) => node.value = None,
            None if index > 0 => node.label.clear(),
            None => {}
        }
        node.kind = Kind::Blank;
        node.is_best = false;
    }
    tree
}

pub fn worksheet<P: Problem>(
    board: &P,
    algorithm: &Algorithm<P>,
    goal: Goal,
    heading: &Heading,
) -> Result<Vec<Page>, Message> {
    let mut playback = algorithm.playback(board, goal)?;
    let localizer = heading.localizer;
    let switches = Switches::default();
    let listing = Listing::new(
        &playback.listing_params(),
        algorithm.name,
        goal,
        Wording { dialect: Dialect::Pseudocode, language: localizer.language },
    );
    let tree = small_tree(&mut *playback, localizer);
    // Cuts are for the student to find.
    let has_cuts = tree.iter().flat_map(|tree| &tree.nodes).any(|node| node.kind == Kind::Cut);
    let uncut = if has_cuts {
        small_tree(&mut *Algorithm::first_textbook().playback(board, goal)?, localizer)
    } else {
        tree.clone()
    };
    let blank = uncut.map(blanked);
    let tree = tree.filter(|_| blank.is_some());
    let page = |is_key: bool| {
        let mut page = heading.page::<P>(is_key);
        let task = if tree.is_some() {
            message!(
                "sheet-task-tree",
                about = P::TEXTS.instructions.about,
                algorithm = algorithm.title()
            )
        } else {
            message!(
                "sheet-task",
                about = P::TEXTS.instructions.about,
                algorithm = algorithm.title()
            )
        };
        let mut top = page.paragraph(BODY.with_max_y(150.0), &localizer.tr(&task), 10.0);
        top = page.paragraph(
            Rect::from_min_size(pos2(BODY.left(), top + 3.0), vec2(BODY.width(), 80.0)),
            &heading.note,
            10.0,
        );
        let room = Rect::from_min_size(pos2(BODY.left(), top), vec2(240.0, 205.0));
        page.picture(room, board.extent(&switches), &switches, |scene| board.draw(scene, None));
        let code = listing.text().replace("  ", "\u{2003}");
        page.paragraph(
            BODY.with_min_x(room.right() + 16.0).with_min_y(top + 24.0).with_max_y(room.bottom()),
            &code,
            9.5,
        );
        top = room.bottom();
        if let Some(tree) = if is_key { &tree } else { &blank } {
            let height = (tree.extent.height() * 21.0).min(190.0) + 30.0;
            let room = Rect::from_min_size(
                pos2(BODY.left() - 20.0, top - 16.0),
                vec2(BODY.width() + 40.0, height + 24.0),
            );
            page.picture(room, tree.extent, &switches, |scene| tree.draw(scene));
            top += height;
        }
        let lines = trace(&mut *playback, ((BODY.bottom() - top) / ROW) as usize - 1, localizer);
        table(&mut page, top, &lines, if is_key { lines.len() } else { 2 }, localizer);
        page
    };
    Ok([false, true].map(page).into())
}

/// New puzzles of the board's size, then the same with their solutions.
pub fn puzzles<P: Problem>(
    board: &P,
    difficulty: Difficulty,
    seed: u64,
    heading: &Heading,
    cancel_check: CancelCheck,
) -> Result<Vec<Page>, Error> {
    let generator = P::GENERATOR.ok_or(message!("error-no-generator"))?;
    let size = (generator.size_of)(board);
    let switches = Switches::default();
    let mut pages = [false, true].map(|is_key| heading.page::<P>(is_key));
    let (columns, rows): (u8, u8) = if size <= 9 {
        (2, 3)
    } else if size <= 16 {
        (1, 2)
    } else {
        (1, 1)
    };
    let room = BODY.size() / vec2(columns.into(), rows.into());
    for index in 0..columns * rows {
        let recipe = Recipe { size, difficulty, seed: seed.wrapping_add(index.into()) };
        let puzzle = (generator.make)(recipe, cancel_check)?;
        let solutions =
            Algorithm::usual().collect(&puzzle, Request::default(), cancel_check)?.solutions;
        let room = Rect::from_min_size(
            BODY.min + room * vec2((index % columns).into(), (index / columns).into()),
            room,
        );

        for (page, solution) in pages.iter_mut().zip([None, solutions.first()]) {
            page.picture(room, puzzle.extent(&switches), &switches, |scene| {
                puzzle.draw(scene, solution.map(|solution| Found { solution, whole: true }))
            });
            page.ink(|scene| {
                scene.tr(
                    room.center_bottom() - vec2(0.0, 9.0),
                    &recipe.caption(),
                    Lettering::new(Ink::Muted, 8.0),
                )
            });
        }
    }
    Ok(pages.into())
}
