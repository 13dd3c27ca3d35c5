//! Tuples and permutations of 1..n: one problem, but for whether values may repeat.

mod args;
#[cfg(feature = "gui")]
mod editor;
mod narrate;
pub mod picture;
mod rules;
mod small_board;

use emath::Rect;
use serde::{Deserialize, Serialize};

use self::rules::{Building, Method};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Message, joined, superscript};
use crate::message;
use crate::model::{Algorithm, Axis, Found, Growth, Instructions, Problem, Scaling, Space, Texts};
use crate::scene::{Ink, Scene, Switches};
use crate::search::Goal;
use crate::search::backtracking::Backtracking;
use crate::validate::{FieldError, SizeRange};

pub type Tuples = Sequences<false>;
pub type Permutations = Sequences<true>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequences<const DISTINCT: bool> {
    pub size: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    size: i64,
}

impl<const DISTINCT: bool> Sequences<DISTINCT> {
    const SIZES: SizeRange = SizeRange::up_to(if DISTINCT { 20 } else { 12 });

    fn total(self) -> u128 {
        let size = u128::from(self.size);
        (1..=size).map(|index| if DISTINCT { index } else { size }).product()
    }

    fn formula(self) -> Message {
        if DISTINCT {
            message!("permutations-total", size = self.size, total = self.total())
        } else {
            let power = superscript(self.size.into());
            message!("tuples-total", size = self.size, power = power, total = self.total())
        }
    }
}

impl<const DISTINCT: bool> Default for Sequences<DISTINCT> {
    fn default() -> Self {
        Self { size: if DISTINCT { 4 } else { 3 } }
    }
}

impl<const DISTINCT: bool> Problem for Sequences<DISTINCT> {
    const NAME: &'static str = if DISTINCT { "permutations" } else { "tuples" };
    const TAG: &'static str = if DISTINCT { "Permutations" } else { "Tuples" };
    const TEXTS: Texts = if DISTINCT {
        Texts {
            title: message!("permutations"),
            tab_title: message!("permutations"),
            instructions: Instructions {
                about: message!("permutations-about"),
                hint: message!("permutations-hint"),
            },
            help: message!("permutations-help"),
        }
    } else {
        Texts {
            title: message!("tuples"),
            tab_title: message!("tuples"),
            instructions: Instructions {
                about: message!("tuples-about"),
                hint: message!("tuples-hint"),
            },
            help: message!("tuples-help"),
        }
    };
    const RIVALS: Option<[&'static str; 2]> =
        if DISTINCT { Some(["filter", "free"]) } else { None };
    const GOAL: Goal = Goal::All;

    type Solution = Vec<u8>;
    type Saved = Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, method| {
            Algorithm::course(name, title, move |board: &Self| {
                Backtracking(Building::new(board.size as u8, method))
            })
        };
        if DISTINCT {
            vec![
                course("free", message!("permutations-algorithm-free"), Method::Free),
                course("scan", message!("permutations-algorithm-scan"), Method::Scan),
                course("filter", message!("permutations-algorithm-filter"), Method::Filter),
            ]
        } else {
            vec![course("plain", message!("tuples-algorithm-plain"), Method::Plain)]
        }
    }

    fn from_saved(saved: Saved) -> Result<Self, FieldError> {
        Ok(Self { size: Self::SIZES.validate(saved.size).map_err(FieldError::in_field("size"))? })
    }

    fn to_saved(&self) -> Saved {
        Saved { size: self.size.into() }
    }

    fn emptied(&self) -> Self {
        *self
    }

    fn printed(&self, values: &Vec<u8>) -> String {
        format!("[{}]", joined(values, ", "))
    }

    fn solution_line(&self, values: &Vec<u8>) -> String {
        joined(values, " ")
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let spaces = vec![Space::powers(), Space::factorials()];
        Ok(Growth::new(Axis::of_n(), 1..=12, |size| Self { size }, spaces))
    }

    fn scaling(&self) -> Option<Scaling> {
        Some(Scaling::new(Some(self.size), Self::SIZES, |size| Self { size }))
    }

    fn extent(&self, _: &Switches) -> Rect {
        picture::extent(self.size as u8)
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Vec<u8>>>) {
        let (values, ink) =
            found.map_or((&[][..], Ink::Path), |found| (found.solution, found.ink()));
        picture::array(scene, self.size as u8, values, ink);
        picture::caption(scene, self.size as u8, &self.formula());
    }
}
