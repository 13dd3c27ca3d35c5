//! Says what is wrong in a RON file, and on which line.

use ron::error::{Error, SpannedError};

use super::spacing::skip_blanks;
use crate::message;
use crate::text::{Message, excerpt, joined};

pub fn of_ron(error: SpannedError) -> Message {
    let expected = |what: &str| message!("error-expected", what = what);
    let cause = match error.code {
        Error::NoSuchStructField { found, expected, .. } => {
            message!("error-field-unknown", field = excerpt(&found), known = joined(expected, ", "))
        }
        Error::NoSuchEnumVariant { found, expected, .. } => {
            message!("error-name-unknown", name = excerpt(&found), known = joined(expected, ", "))
        }
        Error::MissingStructField { field, .. } => message!("error-field-missing", field = field),
        Error::DuplicateStructField { field, .. } => message!("error-field-twice", field = field),
        Error::Eof | Error::UnclosedBlockComment => message!("error-cut-short"),
        Error::TrailingCharacters => message!("error-trailing"),
        Error::IntegerOutOfBounds => message!("error-number-range"),
        Error::ExceededRecursionLimit => message!("error-nesting"),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => expected("number"),
        Error::ExpectedString => expected("text"),
        Error::ExpectedStringEnd => expected("quote"),
        Error::ExpectedBoolean => expected("boolean"),
        Error::ExpectedComma => expected("comma"),
        Error::ExpectedMapColon => expected("colon"),
        Error::ExpectedIdentifier => expected("name"),
        Error::ExpectedArray => expected("list"),
        Error::ExpectedArrayEnd => expected("list-end"),
        Error::ExpectedStructLikeEnd => expected("closing"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => expected("opening"),
        Error::UnexpectedChar(symbol) => {
            message!("error-symbol", symbol = excerpt(&symbol.to_string()))
        }
        other => {
            message!("error-other", cause = other.to_string().chars().take(120).collect::<String>())
        }
    };
    cause.at_line(error.span.end.line)
}

/// Puts the line of `place`, a part of `text`, before the cause.
pub fn at(text: &str, place: Option<&str>, cause: Message) -> Message {
    let offset = place.map_or(0, |place| offset(text, place));
    let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    cause.at_line(line)
}

/// Where `part`, a part of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// The text from the value of the first field of that name.
pub fn after_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let values = text.match_indices(name).map(|(start, _)| text[start + name.len()..].trim_start());
    values.filter_map(|rest| rest.strip_prefix(':')).map(skip_blanks).next()
}
