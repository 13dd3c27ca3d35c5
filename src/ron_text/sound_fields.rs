//! Leaves out the damaged fields of a RON text, so that the others can be read.

use super::diagnostics::offset;
use super::tokens::{TokenKind, tokens};

pub struct SoundFields<'a> {
    pub text: String,
    /// The names of the fields that have been left out, whole or in part.
    pub damaged: Vec<&'a str>,
}

impl<'a> SoundFields<'a> {
    /// `is_readable` must accept a text in which fields are missing. Returns `None` if the text has
    /// no opening bracket.
    pub fn of(text: &'a str, is_readable: impl Fn(&str) -> bool) -> Option<Self> {
        let mut kept = String::new();
        let mut damaged = Vec::new();
        for field in Brackets::of(text)?.items {
            let fits = |field: &str| is_readable(&format!("({kept}{field})"));
            if fits(field) {
                kept.extend([field, ","]);
                continue;
            }
            damaged.extend(tokens(field).next().map(|name| name.text));
            if let Some(mended) = Brackets::of(field).and_then(|value| value.keeping(fits)) {
                kept.extend([&mended, ","]);
            }
        }
        Some(Self { text: format!("({kept})"), damaged })
    }
}

/// The fields or the items in the first brackets of a text, even if that text is cut short.
pub fn items_of(text: &str) -> Option<Vec<&str>> {
    Some(Brackets::of(text)?.items)
}

/// The first pair of brackets in a text. If the text is cut short, they end with it.
struct Brackets<'a> {
    /// All that comes before the first item.
    opening: &'a str,
    items: Vec<&'a str>,
}

impl<'a> Brackets<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let mut tokens = tokens(text).filter(|token| token.kind != TokenKind::Comment);
        let bracket = tokens.find(|token| matches!(token.kind, TokenKind::Sign('(' | '[')))?;
        let mut items = Vec::new();
        let mut item_start = None;
        let mut depth = 0_usize;
        for token in tokens {
            let place = offset(text, token.text);
            match token.kind {
                TokenKind::Sign(sign @ (',' | ')' | ']')) if depth == 0 => {
                    items.extend(item_start.take().map(|start| &text[start..place]));
                    if sign == ',' {
                        continue;
                    }
                    break;
                }
                TokenKind::Sign('(' | '[') => depth += 1,
                TokenKind::Sign(')' | ']') => depth -= 1,
                _ => {}
            }
            item_start.get_or_insert(place);
        }
        items.extend(item_start.map(|start| &text[start..]));
        Some(Self { opening: &text[..=offset(text, bracket.text)], items })
    }

    /// The text with only the items that fit, or `None` if none does.
    fn keeping(&self, fits: impl Fn(&str) -> bool) -> Option<String> {
        let closing = if self.opening.ends_with('[') { ']' } else { ')' };
        let mut kept = self.opening.to_owned();
        for item in &self.items {
            if fits(&format!("{kept}{item}{closing}")) {
                kept.extend([item, ","]);
            }
        }
        (kept != self.opening).then(|| format!("{kept}{closing}"))
    }
}
