//! Pictures for a program that has no board, chosen from the shape of its values.
//!
//! A wrong picture is worse than none, so each kind only takes a variable that all the calls bear
//! out.

mod grid;
mod hold;
mod list;
mod table;
mod tree;

use emath::{Pos2, Rect, vec2};

use super::recording::{Content, Value};
use super::variable::{Variable, VisibleVariables};
use super::{Call, CallTree};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene};

/// So many calls under a first call are looked at.
const SAMPLE: usize = 2000;
/// Later first calls get no picture.
const MOST_ROOTS: usize = 100;

/// From the kind that tells the most. A memo may be a matrix, and so pass for a grid too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Table,
    Grid,
    Tree,
    List,
}

/// A picture that a run can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: PictureKind,
    pub variable: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum WantedPicture {
    #[default]
    Best,
    None,
    This(Offer),
}

/// The instant that is drawn.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub call: Call<'a>,
    pub is_leaving: bool,
    /// Whether no call is open, as once the program has made its last.
    pub is_idle: bool,
    pub state: VisibleVariables<'a>,
    /// The variables at the step before.
    pub before: VisibleVariables<'a>,
}

impl<'a> Moment<'a> {
    /// From the running one outwards.
    fn open_calls(self) -> impl Iterator<Item = Call<'a>> {
        self.call.ancestry().filter(move |_| !self.is_idle)
    }
}

/// The picture of the calls under one first call.
pub trait Picture: Send + Sync {
    /// It is the same at every step, so that nothing moves but what changes.
    fn extent(&self) -> Rect;
    fn draw(&self, moment: Moment, scene: &mut Scene);

    /// A variable may lose its shape in a call that was not looked at.
    fn draw_or_explain(&self, moment: Moment, scene: &mut Scene) {
        let drawn_before = scene.shapes.len();
        self.draw(moment, scene);
        if scene.shapes.len() == drawn_before {
            let (extent, words) = (self.extent(), scene.localizer.tr(message!("picture-lost")));
            scene.text_within(
                extent.center(),
                &words,
                extent.width(),
                Lettering::new(Ink::Muted, 0.4),
            );
        }
    }
}

#[derive(Default)]
pub struct Pictures {
    /// The best comes first.
    pub offers: Vec<Offer>,
    pub shown: Option<Offer>,
    by_root: Vec<Option<Box<dyn Picture>>>,
}

impl PictureKind {
    const ALL: [Self; 4] = [Self::Table, Self::Grid, Self::Tree, Self::List];

    /// The variables that this kind may be of, with the likeliest first.
    fn candidates(self, root: Call) -> Vec<Variable> {
        // A memo is often made by the first call, and so only shows in the next.
        let state = root.child(0).unwrap_or(root).entry();
        if self == Self::Tree {
            return Variable::arguments_in(state);
        }
        let is_used = |it: &Variable| {
            let name = it.own_name(root.values());
            !it.is_shared || root.function().names_around.iter().any(|used| used == name)
        };
        let mut variables = Vec::from_iter(Variable::all_in(state).into_iter().filter(is_used));
        if self == Self::Grid {
            // A maze tells more than the blank matrix of the cells that have been seen.
            variables.sort_by_key(|it| grid::is_blank(it, root));
        }
        variables
    }

    fn picture(self, variable: &Variable, root: Call, code: &str) -> Option<Box<dyn Picture>> {
        Some(match self {
            Self::Table => Box::new(table::Table::of(variable, root)?),
            Self::Grid => Box::new(grid::Grid::of(variable, root)?),
            Self::Tree => Box::new(tree::Tree::of(variable, root)?),
            Self::List => Box::new(list::List::of(variable, root, code)?),
        })
    }
}

impl Offer {
    pub fn title(&self) -> Message {
        let variable = self.variable.as_str();
        match self.kind {
            PictureKind::Table => message!("picture-table", variable = variable),
            PictureKind::Grid => message!("picture-grid", variable = variable),
            PictureKind::Tree => message!("picture-tree", variable = variable),
            PictureKind::List => message!("picture-list", variable = variable),
        }
    }
}

impl Pictures {
    /// The largest first call decides what is offered.
    pub fn of(tree: &CallTree, code: &str, wanted: &WantedPicture) -> Self {
        let Some(model) = tree.largest_root().filter(|root| !root.is_leaf()) else {
            return Self::default();
        };
        let mut found: Vec<(Offer, Variable)> = Vec::new();
        for kind in PictureKind::ALL {
            for variable in kind.candidates(model) {
                let offer = Offer { kind, variable: variable.name(model.values()) };
                let is_new = found.iter().all(|(known, _)| *known != offer);
                if is_new && kind.picture(&variable, model, code).is_some() {
                    found.push((offer, variable));
                }
            }
        }
        let shown = match wanted {
            WantedPicture::None => None,
            WantedPicture::Best => found.first(),
            WantedPicture::This(offer) => found.iter().find(|it| it.0 == *offer).or(found.first()),
        };
        let of_root =
            |root| shown.and_then(|(offer, variable)| offer.kind.picture(variable, root, code));
        Self {
            by_root: tree.roots().take(MOST_ROOTS).map(of_root).collect(),
            shown: shown.map(|(offer, _)| offer.clone()),
            offers: found.into_iter().map(|(offer, _)| offer).collect(),
        }
    }

    pub fn first(&self) -> Option<&dyn Picture> {
        self.by_root.iter().find_map(Option::as_deref)
    }

    pub fn of_call(&self, call: Call) -> Option<&dyn Picture> {
        self.by_root.get(call.root_rank())?.as_deref()
    }
}

/// Whether the calls go from cell to cell of a grid, or down a tree, as none of Ariane's own
/// problems does.
pub fn walks_over_data(root: Call) -> bool {
    let is_grid = |variable: &Variable| grid::is_walked_over(variable, root);
    let is_tree = |variable: &Variable| tree::Tree::of(variable, root).is_some();
    !root.is_leaf()
        && (PictureKind::Grid.candidates(root).iter().any(is_grid)
            || PictureKind::Tree.candidates(root).iter().any(is_tree))
}

fn sample(root: Call<'_>) -> impl Iterator<Item = Call<'_>> {
    root.subtree().take(SAMPLE)
}

/// Each call of the sample but the first, after its caller.
fn descents(root: Call<'_>) -> impl Iterator<Item = [Call<'_>; 2]> {
    sample(root).skip(1).filter_map(|call| Some([call.parent()?, call]))
}

/// The call's argument of that rank, if it is a whole number.
fn number_at(call: Call, rank: usize) -> Option<i64> {
    call.arguments().nth(rank)?.1.integer()
}

/// The ranks of the arguments that are whole numbers in every call, and not always the same.
fn changing_numbers(root: Call) -> Vec<usize> {
    let changes = |&rank: &usize| {
        sample(root).all(|call| number_at(call, rank).is_some())
            && sample(root).any(|call| number_at(call, rank) != number_at(root, rank))
    };
    (0..root.arguments().count()).filter(changes).collect()
}

fn is_plain(value: Value) -> bool {
    !matches!(value.content(), Content::Group(..) | Content::Long { .. } | Content::Opaque(_))
}

/// The square of side 1 in that column and that row.
fn square(column: f32, row: f32) -> Rect {
    Rect::from_min_size(Pos2::new(column, row), vec2(1.0, 1.0))
}

fn draw_cell(scene: &mut Scene, cell: Rect, fill: Ink, text: &str, ink: Ink) {
    scene.tile(cell, 0.0, fill, Pen::new(Ink::Rule, scene.points(1.0)));
    scene.text_within(cell.center(), text, 0.9 * cell.width(), Lettering::new(ink, 0.45).bold());
}

/// The running call has an edge too, so that it still shows in greyscale.
fn ring_running(scene: &mut Scene, cell: Rect) {
    scene.outline(cell, Pen::new(Ink::Path, scene.points(2.5)));
}

fn draw_heading(scene: &mut Scene, place: Rect, text: &str) {
    scene.text_within(place.center(), text, 0.95 * place.width(), Lettering::new(Ink::Muted, 0.36));
}

/// What the call gives back, once it has ended with a value.
fn result_of(call: Call, longest: usize) -> Option<String> {
    let value = call.returned().filter(|it| it.content() != Content::None)?;
    Some(format!("→ {}", value.elided_text(longest)))
}
