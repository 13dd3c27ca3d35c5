//! Says what is wrong in a RON file, and on which line.

use ron::error::{Error, SpannedError};

use super::spacing::skip_blanks;
use super::tokens::{Token, TokenKind, tokens};
use crate::i18n::{Message, excerpt, joined, shortened};
use crate::message;

/// The parser quotes the text in its own messages, at any length.
const LONGEST_CAUSE: usize = 120;

pub fn of_ron(text: &str, error: SpannedError) -> Message {
    if let Some(slip) = typing_slip(text, error.span.end.line) {
        return slip;
    }
    let wants_comma = matches!(
        error.code,
        Error::ExpectedComma | Error::ExpectedArrayEnd | Error::ExpectedStructLikeEnd
    );
    if wants_comma && let Some(line) = line_without_comma(text, error.span.end.line) {
        return message!("error-comma-at-end").at_line(line);
    }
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
        Error::InvalidEscape(_) => message!("error-backslash"),
        Error::InvalidValueForType { .. } | Error::ExpectedDifferentLength { .. } => {
            message!("error-value-kind")
        }
        other => message!("error-syntax", cause = shortened(&other.to_string(), LONGEST_CAUSE)),
    };
    cause.at_line(error.span.end.line)
}

/// The first of the slips that people make in a text editor, up to that line. The parser reports
/// those by their consequences, often some lines further on.
fn typing_slip(text: &str, last_line: usize) -> Option<Message> {
    const TYPOGRAPHIC_QUOTES: [char; 6] = ['«', '»', '“', '”', '‘', '’'];
    let slip_in = |word: Token| {
        let after = &text[offset(text, word.text) + word.text.len()..];
        let runs_into_a_word = tokens(after)
            .next()
            .is_some_and(|next| next.kind == TokenKind::Word && after.starts_with(next.text));
        let cause = if word.text.starts_with(TYPOGRAPHIC_QUOTES) {
            message!("error-curly-quotes")
        } else if word.text.starts_with('#') && !word.text.starts_with("#!") {
            message!("error-hash-comment")
        } else if !word.text.starts_with('"') || !runs_into_a_word {
            return None;
        } else if word.text.contains('\n') {
            message!("error-expected", what = "quote")
        } else {
            message!("error-inner-quote")
        };
        Some(cause.at_line(word.line + 1))
    };
    let before_error = tokens(text).take_while(|token| token.line < last_line);
    before_error.filter(|token| token.kind == TokenKind::Word).find_map(slip_in)
}

/// The parser misses a comma only at the next value. If that starts the line of the error, this is
/// the line on which the value before it ends.
fn line_without_comma(text: &str, error_line: usize) -> Option<usize> {
    let mut previous: Option<Token> = None;
    for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
        if token.line + 1 < error_line {
            previous = Some(token);
            continue;
        }
        let previous = previous?;
        let ends_value = matches!(previous.kind, TokenKind::Word | TokenKind::Sign(')' | ']'));
        let starts_value = matches!(token.kind, TokenKind::Word | TokenKind::Sign('(' | '['));
        let last_line = previous.line + 1 + previous.text.matches('\n').count();
        return (ends_value && starts_value && last_line < error_line).then_some(last_line);
    }
    None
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

/// The text from the value of the first field of that name. A title or a comment is not searched.
pub fn after_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut is_after_name = false;
    for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
        if is_after_name && token.kind == TokenKind::Sign(':') {
            return Some(skip_blanks(&text[offset(text, token.text) + token.text.len()..]));
        }
        is_after_name = token.text == name;
    }
    None
}
