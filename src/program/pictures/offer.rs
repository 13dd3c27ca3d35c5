//! Which pictures a run can have.

use serde::{Deserialize, Serialize};

use super::Picture;
use super::grid::{self, Grid};
use super::list::List;
use super::table::Table;
use super::tree::Tree;
use super::turtle::Turtle;
use super::way_back::WayBack;
use crate::i18n::Message;
use crate::message;
use crate::program::recording::Value;
use crate::program::variable::Variable;
use crate::program::{Call, CallTree};

/// Later first calls get no picture of a variable.
const MOST_ROOTS: usize = 100;

/// From the kind that tells the most. A memo may be a matrix, and so pass for a grid too. Lessons
/// save a kind under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureKind {
    Turtle,
    Table,
    Grid,
    Tree,
    LinkedList,
    List,
    WayBack,
}

/// A picture that a run can have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub kind: PictureKind,
    /// It is empty for a picture of the whole run.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub variable: String,
}

enum Drawn {
    WholeRun(Box<dyn Picture>),
    ByRoot(Vec<Option<Box<dyn Picture>>>),
}

#[derive(Default)]
pub struct Pictures {
    /// The best comes first.
    offers: Vec<(Offer, Drawn)>,
    /// An argument that was not recorded whole, if no variable has a picture.
    too_large: Option<String>,
}

impl PictureKind {
    const OF_VARIABLES: [Self; 5] =
        [Self::Table, Self::Grid, Self::Tree, Self::LinkedList, Self::List];

    /// The variables that this kind may be of, with the likeliest first.
    fn candidates(self, root: Call) -> Vec<Variable> {
        // A memo is often made by the first call, and so only shows in the next.
        let state = root.child(0).unwrap_or(root).entry();
        let mut variables = match self {
            Self::Tree | Self::LinkedList => Variable::whole_in(state),
            _ => Variable::all_in(state),
        };
        variables.retain(|it| {
            let name = it.own_name(root.values());
            !it.is_shared || root.function().names_around.iter().any(|used| used == name)
        });
        if self == Self::Grid {
            // A maze tells more than the blank matrix of the cells that have been seen.
            variables.sort_by_key(|it| grid::is_blank(it, root));
        }
        variables
    }

    fn picture(self, variable: &Variable, root: Call, code: &str) -> Option<Box<dyn Picture>> {
        Some(match self {
            Self::Table => Box::new(Table::of(variable, root)?),
            Self::Grid => Box::new(Grid::of(variable, root)?),
            Self::Tree | Self::LinkedList => Box::new(Tree::of(variable, root)?),
            Self::List => Box::new(List::of(variable, root, code)?),
            Self::Turtle | Self::WayBack => return None,
        })
    }

    fn suits(self, variable: &Variable, root: Call, code: &str) -> bool {
        match self {
            Self::Tree | Self::LinkedList => Tree::of(variable, root)
                .is_some_and(|tree| tree.is_linked_list() == (self == Self::LinkedList)),
            _ => self.picture(variable, root, code).is_some(),
        }
    }

    /// How to read the picture.
    pub fn caption(self) -> Message {
        match self {
            Self::Turtle => message!("picture-turtle-caption"),
            Self::Table => message!("picture-table-caption"),
            Self::Grid => message!("picture-grid-caption"),
            Self::Tree | Self::LinkedList => message!("picture-tree-caption"),
            Self::List => message!("picture-list-caption"),
            Self::WayBack => message!("picture-way-back-caption"),
        }
    }
}

impl Offer {
    pub fn title(&self) -> Message {
        let variable = self.variable.as_str();
        match self.kind {
            PictureKind::Turtle => message!("picture-turtle"),
            PictureKind::WayBack => message!("picture-way-back"),
            // OCaml's `function` gives its parameter no name.
            PictureKind::Tree if variable.starts_with('_') => message!("pane-any-tree"),
            PictureKind::List if variable.starts_with('_') => message!("picture-any-list"),
            PictureKind::Table => message!("picture-table", variable = variable),
            PictureKind::Grid => message!("picture-grid", variable = variable),
            PictureKind::Tree => message!("picture-tree", variable = variable),
            PictureKind::LinkedList => message!("picture-linked-list", variable = variable),
            PictureKind::List => message!("picture-list", variable = variable),
        }
    }
}

impl Pictures {
    /// The largest first call decides what is offered.
    pub fn of(tree: &CallTree, code: &str) -> Self {
        let mut pictures = Self::default();
        pictures.offer_for_run(PictureKind::Turtle, Turtle::of(&tree.recording.drawing));
        let Some(model) = tree.largest_root().filter(|root| !root.is_leaf()) else {
            return pictures;
        };
        for kind in PictureKind::OF_VARIABLES {
            for variable in kind.candidates(model) {
                let offer = Offer { kind, variable: variable.name(model.values()) };
                if pictures.offers().all(|it| *it != offer) && kind.suits(&variable, model, code) {
                    let roots = tree.roots().take(MOST_ROOTS);
                    let by_root = roots.map(|root| kind.picture(&variable, root, code)).collect();
                    pictures.offers.push((offer, Drawn::ByRoot(by_root)));
                }
            }
        }
        if pictures.offers.is_empty() {
            let mut arguments = super::sample(model).flat_map(Call::arguments);
            let too_large = arguments.find(|(_, value)| is_too_large(*value));
            pictures.too_large = too_large.map(|(name, _)| name.to_owned());
        }
        let way_back = WayBack::of(model, code);
        // When each call hands on the rest of a list, all that happens is on the way back.
        let comes_first = way_back.as_ref().is_some_and(WayBack::does_work)
            && pictures.offers().all(|it| it.kind == PictureKind::List)
            && super::sample(model).all(|call| call.children().len() <= 1);
        pictures.offer_for_run(PictureKind::WayBack, way_back);
        pictures.offers.rotate_right(usize::from(comes_first));
        pictures
    }

    fn offer_for_run(&mut self, kind: PictureKind, picture: Option<impl Picture + 'static>) {
        let offer = Offer { kind, variable: String::new() };
        self.offers.extend(picture.map(|it| (offer, Drawn::WholeRun(Box::new(it)))));
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().map(|(offer, _)| offer)
    }

    /// The offer that is wanted, or else one of its kind, or else the best. A variable has another
    /// name in each language of an example.
    pub fn nearest(&self, wanted: Option<&Offer>) -> Option<&Offer> {
        let same = self.offers().find(|&it| Some(it) == wanted);
        let of_same_kind = self.offers().find(|it| Some(it.kind) == wanted.map(|it| it.kind));
        same.or(of_same_kind).or(self.offers().next())
    }

    fn drawn(&self, offer: &Offer) -> Option<&Drawn> {
        self.offers.iter().find(|(known, _)| known == offer).map(|(_, drawn)| drawn)
    }

    pub fn of_call(&self, offer: &Offer, call: Call) -> Option<&dyn Picture> {
        match self.drawn(offer)? {
            Drawn::WholeRun(picture) => Some(&**picture),
            Drawn::ByRoot(pictures) => pictures.get(call.root_rank())?.as_deref(),
        }
    }

    /// The one that the pane is made for.
    pub fn largest(&self, offer: &Offer) -> Option<&dyn Picture> {
        match self.drawn(offer)? {
            Drawn::WholeRun(picture) => Some(&**picture),
            Drawn::ByRoot(pictures) => (pictures.iter().filter_map(Option::as_deref))
                .max_by(|one, other| one.extent().area().total_cmp(&other.extent().area())),
        }
    }

    /// Why a variable that one would expect to see has no picture.
    pub fn caveat(&self) -> Option<Message> {
        Some(message!("picture-too-large", variable = self.too_large.as_deref()?))
    }
}

fn is_too_large(value: Value) -> bool {
    (value.group().is_some() || value.length().is_some()) && !value.is_whole()
}

/// The table in which the calls keep their results.
pub fn memo_of(tree: &CallTree) -> Option<Variable> {
    let root = tree.largest_root()?;
    PictureKind::Table.candidates(root).into_iter().find(|it| Table::of(it, root).is_some())
}

/// Whether the calls go from cell to cell of a grid, go down a tree, or move a turtle, as none of
/// Ariane's own problems does.
pub fn walks_over_data(root: Call) -> bool {
    let is_grid = |variable: &Variable| grid::is_walked_over(variable, root);
    !root.is_leaf()
        && (PictureKind::Grid.candidates(root).iter().any(is_grid)
            || PictureKind::Tree.candidates(root).iter().any(|it| Tree::of(it, root).is_some())
            || !root.strokes().is_empty())
}
