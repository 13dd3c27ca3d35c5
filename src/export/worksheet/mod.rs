//! A sheet of exercises that holds all that is needed to do them, and its key.
//!
//! `study.rs` runs the search and gathers what is to be printed. Each exercise then writes its
//! part twice, by the same code: blank on the sheet, and filled in on the key.

mod boards;
mod counts;
mod exercise;
mod listing;
mod minimax;
mod output;
mod program;
mod puzzles;
mod statement;
mod study;
mod trace;
mod tree;
mod variant;

use std::collections::{BTreeMap, BTreeSet};

use emath::{Align, pos2};

pub use self::exercise::{Exercise, Obstacle};
pub use self::program::{ProgramSheet, SheetCall};
use self::puzzles::Puzzle;
use self::study::Study;
use super::flow::{BODY, Flow, REMARK, line_height};
use super::{Page, Print};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::{Message, joined, shortened};
use crate::message;
use crate::model::{AlgorithmInfo, Board, Difficulty};
use crate::scene::{Ink, Lettering, Pen};
use crate::search::Goal;
use crate::validate::SizeRange;
use crate::watch::Dialect;

/// How many calls a student can be asked to follow, and how many grids to solve.
pub const CALLS: SizeRange = SizeRange { min: 2, max: 100 };
pub const PUZZLES: SizeRange = SizeRange::up_to(24);

/// The lettering of the answers on the key.
const ANSWER: Lettering = Lettering { ink: Ink::Path, ..BODY }.bold();
const RULED: Pen = Pen::new(Ink::Muted, 0.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// The sheet, then its key.
    #[default]
    Both,
    Sheet,
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// `None` picks the exercises that suit the problem.
    pub exercises: Option<BTreeSet<Exercise>>,
    /// How many calls to follow. `None` takes a short search whole, and the start of a long one.
    pub calls: Option<u16>,
    pub dialect: Dialect,
    pub has_variants: bool,
    /// Whether a part of an odd number of pages gets a blank one, so that the next starts on a fresh
    /// sheet of paper.
    pub is_double_sided: bool,
    /// The seed of variant B and of the puzzles.
    pub seed: u64,
    pub difficulty: Difficulty,
    /// How many puzzles to set. `None` fills a page, or one row after other exercises.
    pub puzzles: Option<u16>,
}

pub struct Worksheet {
    pub board: Board,
    pub algorithm: AlgorithmInfo,
    pub goal: Goal,
    pub note: String,
    pub choices: Choices,
}

/// What has been settled in making a worksheet, for whoever offers the choices.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The exercises that were asked for and can be set.
    pub exercises: BTreeSet<Exercise>,
    pub obstacles: BTreeMap<Exercise, Obstacle>,
    /// How many calls the first variant has.
    pub calls: u16,
    pub is_cut_short: bool,
    /// Whether there are few enough refusals to count. Both variants ask the same questions.
    counts_refusals: bool,
    pub puzzles: u16,
    pub can_vary: bool,
    /// Why the teacher may want another board, or another goal.
    pub advice: Option<Message>,
}

pub struct Handout {
    pub sheet: Vec<Page>,
    pub key: Vec<Page>,
    pub plan: Plan,
}

impl Handout {
    /// Pages that have no key.
    pub fn of(pages: Vec<Page>) -> Self {
        Self { sheet: pages, key: Vec::new(), plan: Plan::default() }
    }

    /// `write` writes the exercises, once on the sheet and once on the key.
    fn add(&mut self, heading: &Heading, is_double_sided: bool, write: impl Fn(&mut Writer)) {
        let print = heading.print;
        for (pages, side) in [(&mut self.sheet, Side::Sheet), (&mut self.key, Side::Key)] {
            pages.extend(heading.pages(side, &write));
            if is_double_sided && pages.len() % 2 == 1 {
                pages.push(Page::new(print.paper.size(), print.localizer));
            }
        }
    }

    pub fn into_pages(mut self, part: Part) -> Vec<Page> {
        match part {
            Part::Sheet => self.sheet,
            Part::Key => self.key,
            Part::Both => {
                self.sheet.append(&mut self.key);
                self.sheet
            }
        }
    }
}

/// What one variant is made from.
struct Variant {
    /// `None` if the sheet only has puzzles.
    study: Option<Study>,
    puzzles: Vec<Puzzle>,
}

impl Worksheet {
    pub fn make(&self, print: &Print, cancel_check: CancelCheck) -> Result<Handout, Error> {
        let choices = &self.choices;
        let study_of = |board: &Board, calls| Study::of(board, self, calls, print, cancel_check);
        let first = match study_of(&self.board, choices.calls) {
            Ok(study) => Ok(study),
            Err(Error::Failed(cause)) => Err(cause),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
        };
        let mut plan = exercise::plan(self.board.problem(), first.as_ref(), choices);
        let is_about_search = plan.exercises.iter().any(|exercise| *exercise != Exercise::Puzzles);
        let has_puzzles = plan.exercises.contains(&Exercise::Puzzles);
        plan.puzzles =
            choices.puzzles.unwrap_or(puzzles::usual_count(&self.board, is_about_search));
        let first = match first {
            Err(cause) if !has_puzzles => return Err(cause.into()),
            first => first.ok().filter(|_| is_about_search),
        };
        // Both variants stop after as many calls, or both go to their end.
        let calls = if plan.is_cut_short { plan.calls } else { CALLS.max };
        let other_board = variant::second_board(self, calls.into(), cancel_check)?;
        plan.can_vary = has_puzzles || other_board.is_some();

        let mut studies = vec![first];
        if choices.has_variants && plan.can_vary {
            let board = other_board.as_ref().unwrap_or(&self.board);
            studies.push(is_about_search.then(|| study_of(board, Some(calls))).transpose()?);
        }
        let has_variants = studies.len() > 1;
        let count = if has_puzzles { u64::from(plan.puzzles) } else { 0 };
        let mut handout = Handout { sheet: Vec::new(), key: Vec::new(), plan };
        for ((index, letter), study) in (0..).zip(['A', 'B']).zip(studies) {
            let seeds = (0..count).map(|puzzle| choices.seed.wrapping_add(index * count + puzzle));
            let puzzles = puzzles::generate(&self.board, choices.difficulty, seeds, cancel_check)?;
            let variant = Variant { study, puzzles };
            let title = match print.title.as_str() {
                "" => print.localizer.tr(&self.board.problem().texts.title),
                title => title.to_owned(),
            };
            let letter = has_variants.then_some(letter);
            let heading = Heading { title, note: &self.note, letter, seed: choices.seed, print };
            let plan = handout.plan.clone();
            handout.add(&heading, choices.is_double_sided, |writer| variant.write(writer, &plan));
        }
        Ok(handout)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Sheet,
    Key,
}

struct Heading<'a> {
    title: String,
    note: &'a str,
    /// That of the variant, if there are two.
    letter: Option<char>,
    /// A variant prints its seed, so that it can be made again.
    seed: u64,
    print: &'a Print,
}

/// A sheet or a key that is being written.
struct Writer {
    flow: Flow,
    side: Side,
    /// How many exercises have been started.
    exercises: usize,
}

impl Writer {
    fn is_key(&self) -> bool {
        self.side == Side::Key
    }

    fn tr(&self, message: impl std::borrow::Borrow<Message>) -> String {
        self.flow.localizer.tr(message)
    }

    fn sentences(&self, sentences: &[Message]) -> String {
        joined(sentences.iter().map(|sentence| self.tr(sentence)), " ")
    }

    /// Starts an exercise, on a page that also has room for that much of it. The key does not
    /// repeat the task.
    fn begin(&mut self, exercise: Exercise, task: &[Message], room: f32) {
        self.exercises += 1;
        let title =
            self.tr(message!("sheet-exercise", number = self.exercises, name = exercise.title()));
        let task = if self.is_key() { String::new() } else { self.sentences(task) };
        self.section(&title, &task, room);
    }

    fn section(&mut self, title: &str, text: &str, room: f32) {
        const HEADING: Lettering = Lettering { size: 11.5, ..BODY }.bold();
        const ABOVE: f32 = 11.0;
        const BELOW: f32 = 4.0;
        self.flow.skip(ABOVE);
        let height = line_height(HEADING) + self.flow.height_of(text, BODY) + BELOW;
        self.flow.make_room(height + room);
        self.flow.paragraph(title, HEADING);
        self.flow.paragraph(text, BODY);
        self.flow.skip(BELOW);
    }
}

impl Variant {
    fn write(&self, writer: &mut Writer, plan: &Plan) {
        if let Some(study) = &self.study {
            statement::write(writer, study, &plan.exercises);
            for exercise in &plan.exercises {
                match exercise {
                    Exercise::Listing => listing::exercise(writer, study),
                    Exercise::Minimax => minimax::exercise(writer, study),
                    Exercise::Trace => trace::exercise(writer, study),
                    Exercise::Tree => tree::exercise(writer, &tree::TreeTask::of(study)),
                    Exercise::Boards => boards::exercise(writer, study),
                    Exercise::Counts => counts::exercise(writer, study, plan),
                    Exercise::Results | Exercise::Puzzles => {}
                }
            }
        }
        if !self.puzzles.is_empty() {
            puzzles::exercise(writer, &self.puzzles);
        }
        if let Some(study) = self.study.as_ref().filter(|_| writer.is_key()) {
            output::write(writer, study);
        }
    }
}

impl Heading<'_> {
    fn pages(&self, side: Side, write: &dyn Fn(&mut Writer)) -> Vec<Page> {
        let print = self.print;
        let flow = Flow::new(print.paper.size(), print.localizer);
        let mut writer = Writer { flow, side, exercises: 0 };
        self.write(&mut writer);
        write(&mut writer);
        let mut label = self.label(&writer);
        if self.letter.is_some() {
            let seed = writer.tr(message!("sheet-seed", seed = self.seed.to_string()));
            label = format!("{label} · {seed}");
        }
        let mut pages = writer.flow.into_pages();
        number_pages(&mut pages, &self.title, &label, print);
        print.finish(pages)
    }

    /// What tells this document from the others of the handout. It may be empty.
    fn label(&self, writer: &Writer) -> String {
        let key = writer.is_key().then(|| message!("sheet-key"));
        let variant = self.letter.map(|letter| message!("sheet-variant", letter = letter));
        joined([key, variant].into_iter().flatten().map(|part| writer.tr(part)), " · ")
    }

    fn write(&self, writer: &mut Writer) {
        let label = self.label(writer);
        let name = if writer.is_key() { String::new() } else { writer.tr(message!("sheet-name")) };
        let strip = writer.flow.take(20.0);
        writer.flow.ink(|scene| {
            scene.text(strip.left_center(), name, BODY);
            let lettering = Lettering { size: 12.0, ..BODY }.bold().aligned(Align::Max);
            scene.text(strip.right_center(), label, lettering);
        });
        writer.flow.title(&self.title);
        writer.flow.skip(4.0);
        if !writer.is_key() && !self.note.is_empty() {
            writer.flow.paragraph(self.note, BODY);
            writer.flow.skip(4.0);
        }
    }
}

/// Pages get mixed up at the photocopier, so each says which it is.
fn number_pages(pages: &mut [Page], title: &str, label: &str, print: &Print) {
    const LONGEST_TITLE: usize = 40;
    let count = pages.len();
    let title = shortened(title, LONGEST_TITLE);
    for (index, page) in pages.iter_mut().enumerate() {
        let number = print.localizer.tr(message!("sheet-page", number = index + 1, count = count));
        let mut parts = vec![&*title, label, &*number];
        parts.retain(|part| !part.is_empty());
        let at = pos2(page.size.x / 2.0, page.size.y - 27.0);
        let lettering = Lettering { size: 8.0, ..REMARK }.aligned(Align::Center);
        page.ink(|scene| scene.text(at, parts.join(" · "), lettering));
    }
}
