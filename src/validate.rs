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
pub struct SizeRange {
    pub min: u16,
    pub max: u16,
}

impl SizeRange {
    pub const fn up_to(max: u16) -> Self {
        Self { min: 1, max }
    }

    pub fn range(self) -> RangeInclusive<u16> {
        self.min..=self.max
    }

    pub fn validate(self, size: i64) -> Result<u16, Message> {
        self.parse(&size.to_string())
    }

    pub fn parse(self, text: &str) -> Result<u16, Message> {
        let size = text.trim().parse().ok().filter(|size| self.range().contains(size));
        size.ok_or_else(|| {
            message!("error-size", size = excerpt(text), min = self.min, max = self.max)
        })
    }
}

/// A value that makes no sense, and the field of the saved board that holds it.
#[derive(Clone, Debug)]
pub struct FieldError {
    pub field: &'static str,
    /// The index of the item at fault, when the field is a list.
    pub item: Option<usize>,
    pub cause: Message,
}

impl FieldError {
    pub fn in_field(field: &'static str) -> impl Fn(Message) -> Self {
        move |cause| Self { field, item: None, cause }
    }

    pub fn in_item(field: &'static str, item: usize) -> impl Fn(Message) -> Self {
        move |cause| Self { field, item: Some(item), cause }
    }
}

impl From<FieldError> for Message {
    fn from(field_error: FieldError) -> Self {
        field_error.cause
    }
}

/// A row and a column as a file or a flag gives them, not yet checked against a board.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RawSquare(pub i64, pub i64);

impl RawSquare {
    pub fn list(squares: &BTreeSet<Square>) -> Vec<Self> {
        squares.iter().map(|&square| square.into()).collect()
    }
}

impl From<Square> for RawSquare {
    fn from(square: Square) -> Self {
        Self(square.row.into(), square.column.into())
    }
}

impl FromStr for RawSquare {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once(',').and_then(|(row, column)| {
            Some(Self(row.trim().parse().ok()?, column.trim().parse().ok()?))
        });
        numbers.ok_or("a square is ROW,COLUMN, counted from 0, such as 2,5")
    }
}

impl Dimensions {
    pub fn validate(self, written: RawSquare) -> Result<Square, Message> {
        let RawSquare(row, column) = written;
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

    pub fn validate_all(
        self,
        field: &'static str,
        written: &[RawSquare],
    ) -> Result<BTreeSet<Square>, FieldError> {
        let validate =
            |(item, &square)| self.validate(square).map_err(FieldError::in_item(field, item));
        written.iter().enumerate().map(validate).collect()
    }
}
