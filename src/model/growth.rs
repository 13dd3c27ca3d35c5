//! The other boards that Compare runs an algorithm on: larger ones, and variants.

use emath::Rect;

use super::{AlgorithmInfo, Board, Problem};
use crate::i18n::Message;
use crate::message;
use crate::validate::SizeRange;

/// Boards like one on screen, by rising size.
pub struct Growth {
    pub axis: Axis,
    pub boards: Vec<Scaled>,
    pub spaces: Vec<Space>,
    /// Why `boards` is empty, if it is.
    pub obstacle: Option<Message>,
}

/// What the size of a board counts.
#[derive(Clone)]
pub struct Axis {
    pub name: Message,
    /// One size within a sentence: "with 64 discs".
    pub at: fn(u16) -> Message,
}

impl Axis {
    pub fn of_n() -> Self {
        Self { name: message!("size"), at: |count| message!("growth-at-size", count = count) }
    }
}

pub struct Scaled {
    pub size: u16,
    pub board: Board,
}

/// A formula to compare the trees with, such as the number of boards that there are.
pub struct Space {
    pub name: Message,
    pub size: Box<dyn Fn(f64) -> f64 + Send>,
}

impl Space {
    pub fn new(name: Message, size: impl Fn(f64) -> f64 + Send + 'static) -> Self {
        Self { name, size: Box::new(size) }
    }

    pub fn powers() -> Self {
        Self::new(message!("space-powers"), |n| n.powf(n))
    }

    pub fn factorials() -> Self {
        Self::new(message!("space-factorials"), |n| (1..=n as u32).map(f64::from).product())
    }
}

impl Growth {
    pub fn new<P: Problem>(
        axis: Axis,
        sizes: impl IntoIterator<Item = u16>,
        board: impl Fn(u16) -> P,
        spaces: Vec<Space>,
    ) -> Self {
        let boards = sizes.into_iter().map(|size| Scaled { size, board: board(size).into() });
        Self { axis, boards: boards.collect(), spaces, obstacle: None }
    }

    pub fn unavailable(axis: Axis, obstacle: Message) -> Self {
        Self { axis, boards: Vec::new(), spaces: Vec::new(), obstacle: Some(obstacle) }
    }
}

/// The same problem at another size, for "and with n = 20?".
pub struct Scaling {
    /// The size of the board on screen, or `None` if that board is not one of this series.
    pub size: Option<u16>,
    pub sizes: SizeRange,
    pub board: Box<dyn Fn(u16) -> Board>,
}

impl Scaling {
    pub fn new<P: Problem>(
        size: Option<u16>,
        sizes: SizeRange,
        board: impl Fn(u16) -> P + 'static,
    ) -> Self {
        Self { size, sizes, board: Box::new(move |size| board(size).into()) }
    }
}

/// The boards of the map of starts.
pub struct Starts {
    pub variants: Vec<Variant>,
    /// An algorithm that gives quick results on these boards.
    pub algorithm: AlgorithmInfo,
    /// A board whose map is instructive, or `None` if that board is on screen already.
    pub example: Option<Suggestion>,
}

pub struct Suggestion {
    pub name: Message,
    pub board: Board,
}

/// The board with one thing changed, and the square of the picture that stands for it.
pub struct Variant {
    pub place: Rect,
    pub is_light: bool,
    pub name: Message,
    pub board: Board,
}
