//! A value in a RON file that is read apart, once it is known what it should be.

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{diagnostics, spacing, syntax};
use crate::i18n::{Message, excerpt};
use crate::message;
use crate::validate::FieldError;

/// A value within a file. Its errors name the lines of the whole file.
#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    file: &'a str,
    value: &'a str,
}

impl<'a> Fragment<'a> {
    /// `value` is a part of `file`.
    pub fn new(file: &'a str, value: &'a str) -> Self {
        Self { file, value: spacing::skip_blanks(value) }
    }

    pub fn refusal(self, cause: Message) -> Message {
        diagnostics::at(self.file, Some(self.value), cause)
    }

    pub fn parse<T: Deserialize<'a>>(self, options: &ron::Options) -> Result<T, Message> {
        options.from_str(self.value).map_err(|mut error| {
            let before = &self.file[..diagnostics::offset(self.file, self.value)];
            let lines_before = before.matches('\n').count();
            error.span.end.line += lines_before;
            diagnostics::of_ron(&("\n".repeat(lines_before) + self.value), error)
        })
    }

    fn tag(self) -> &'a str {
        self.value.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or_default()
    }

    /// Parses the value after `tag`, or returns `None` if it has another tag.
    pub fn tagged<T: DeserializeOwned>(self, tag: &str) -> Option<Result<T, Message>> {
        // Without its tag, the value's type need not bear the tag's name.
        let untagged = || Self { value: &self.value[tag.len()..], ..self };
        (self.tag() == tag).then(|| untagged().parse(&syntax::options()))
    }

    /// The error for a value that no problem has taken for its board.
    pub fn unclaimed(self) -> Message {
        self.refusal(message!("error-problem", name = excerpt(self.tag())))
    }

    /// Adds the line of the field to its error.
    pub fn locate(self, FieldError { field, item, cause }: FieldError) -> Message {
        let value = diagnostics::after_field(self.value, field);
        let item = value.zip(item).and_then(|(list, item)| {
            let mut reader = ron::Deserializer::from_str(list).ok()?;
            let items = Vec::<&RawValue>::deserialize(&mut reader).ok()?;
            Some(spacing::skip_blanks(items.get(item)?.get_ron()))
        });
        diagnostics::at(self.file, item.or(value).or(Some(self.value)), cause)
    }
}
