//! Checks on the values that files and flags bring.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Dimensions, Square};
use crate::i18n::{Message, excerpt};
use crate::message;

/// The sizes that a problem accepts.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub least: u16,
    pub most: u16,
}

impl Bounds {
    pub const fn up_to(most: u16) -> Self {
        Self { least: 1, most }
    }

    pub fn range(self) -> RangeInclusive<u16> {
        self.least..=self.most
    }

    pub fn admit(self, size: i64) -> Result<u16, Message> {
        self.parse(&size.to_string())
    }

    pub fn parse(self, text: &str) -> Result<u16, Message> {
        let size = text.trim().parse().ok().filter(|size| self.range().contains(size));
        size.ok_or_else(|| {
            message!("error-size", size = excerpt(text), least = self.least, most = self.most)
        })
    }
}

/// A value that makes no sense, and the field of the saved board that holds it.
#[derive(Clone, Debug)]
pub struct Misfit {
    pub field: &'static str,
    /// Which item is at fault, when the field is a list.
    pub item: Option<usize>,
    pub cause: Message,
}

impl Misfit {
    pub fn in_field(field: &'static str) -> impl Fn(Message) -> Self {
        move |cause| Self { field, item: None, cause }
    }

    pub fn in_item(field: &'static str, item: usize) -> impl Fn(Message) -> Self {
        move |cause| Self { field, item: Some(item), cause }
    }
}

impl From<Misfit> for Message {
    fn from(misfit: Misfit) -> Self {
        misfit.cause
    }
}

/// A row and a column as a file or a flag gives them, not yet checked against a board.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WrittenSquare(pub i64, pub i64);

impl WrittenSquare {
    pub fn list(squares: &BTreeSet<Square>) -> Vec<Self> {
        squares.iter().map(|&square| square.into()).collect()
    }
}

impl From<Square> for WrittenSquare {
    fn from(square: Square) -> Self {
        Self(square.row.into(), square.column.into())
    }
}

impl FromStr for WrittenSquare {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once(',').and_then(|(row, column)| {
            Some(Self(row.trim().parse().ok()?, column.trim().parse().ok()?))
        });
        numbers.ok_or("a square is ROW,COLUMN, counted from 0, such as 2,5")
    }
}

impl Dimensions {
    pub fn admit(self, written: WrittenSquare) -> Result<Square, Message> {
        let WrittenSquare(row, column) = written;
        match (u16::try_from(row), u16::try_from(column)) {
            (Ok(row), Ok(column)) if self.contains(Square::new(row, column)) => {
                Ok(Square::new(row, column))
            }
            _ => Err(message!(
                "error-off-board",
                square = format!("({row}, {column})"),
                rows = self.rows - 1,
                columns = self.columns - 1
            )),
        }
    }

    pub fn admit_all(
        self,
        field: &'static str,
        written: &[WrittenSquare],
    ) -> Result<BTreeSet<Square>, Misfit> {
        let admit = |(item, &square)| self.admit(square).map_err(Misfit::in_item(field, item));
        written.iter().enumerate().map(admit).collect()
    }
}
