//! Checks on the values that files and flags bring.

use std::ops::RangeInclusive;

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
