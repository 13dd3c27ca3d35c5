//! The spaces and comments between the words of a RON file.

use super::tokens::quoted_length;

/// The text after any spaces and comments.
pub fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Mail and word processors turn spaces into no-break ones, which RON refuses. Those within
/// quotes are the user's own, and stay.
pub fn made_plain(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while !text.is_empty() {
        let (blanks, rest) = text.split_at(text.len() - skip_blanks(text).len());
        plain.extend(blanks.chars().map(|symbol| if symbol.is_ascii() { symbol } else { ' ' }));
        let (word, rest) = rest.split_at(first_length(rest));
        plain.push_str(word);
        text = rest;
    }
    plain
}

/// The length of the quoted text that starts here, or else of the first character.
fn first_length(text: &str) -> usize {
    if text.starts_with('"') {
        quoted_length(text).unwrap_or(text.len())
    } else {
        text.ceil_char_boundary(1)
    }
}
