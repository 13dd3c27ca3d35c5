//! Cuts the lines of a program into tokens, and drops its comments.

use std::ops::RangeInclusive;

use super::Syntax;
use super::syntax::BlockComment;

/// In an unknown language, the end of a comment is looked for within this many bytes, so that a
/// long line is read in one pass.
const LONGEST_REMARK: usize = 200;

pub enum Token<'a> {
    /// A name, a number, or a run of cells such as `53..7....`.
    Word(&'a str),
    String {
        text: String,
        lines: RangeInclusive<usize>,
    },
    /// Any other character, spaces included.
    Sign(char),
}

impl Token<'_> {
    pub fn write_to(&self, line: &mut String) {
        match self {
            Self::Word(word) => line.push_str(word),
            Self::String { text, .. } => line.extend(["\"", text, "\""]),
            Self::Sign(sign) => line.push(*sign),
        }
    }
}

/// A comment or a string that an earlier line has opened, and not closed.
enum Unfinished {
    Comment { comment: BlockComment, depth: usize },
    String { quote: &'static str, source: String, line: usize },
}

pub struct Lexer {
    syntax: Syntax,
    unfinished: Option<Unfinished>,
}

impl Lexer {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, unfinished: None }
    }

    pub fn is_at_rest(&self) -> bool {
        self.unfinished.is_none()
    }

    /// Takes the next token off what is left of a line.
    pub fn next<'a>(&mut self, rest: &mut &'a str, line: usize) -> Option<Token<'a>> {
        loop {
            match &mut self.unfinished {
                Some(Unfinished::Comment { comment, depth }) => {
                    skip_comment(rest, *comment, depth)?;
                    self.unfinished = None;
                }
                Some(Unfinished::String { quote, source, .. }) => {
                    let Some((last, after)) = rest.split_once(*quote) else {
                        source.extend([*rest, "\n"]);
                        return None;
                    };
                    *source += last;
                    *rest = after;
                    return self.finish(line);
                }
                None => {}
            }
            if self.syntax.line_comments().iter().any(|sign| rest.starts_with(sign)) {
                return None;
            }
            self.unfinished = self.open_comment_or_string(rest, line);
            if self.unfinished.is_none() {
                return self.token_within_line(rest, line);
            }
        }
    }

    /// Ends the string that is open, if one is.
    pub fn finish(&mut self, last_line: usize) -> Option<Token<'static>> {
        match self.unfinished.take()? {
            Unfinished::String { source, line, .. } => {
                Some(Token::String { text: unescaped(&source), lines: line..=last_line })
            }
            Unfinished::Comment { .. } => None,
        }
    }

    fn open_comment_or_string(&self, rest: &mut &str, line: usize) -> Option<Unfinished> {
        for &comment in self.syntax.block_comments() {
            let Some(after) = rest.strip_prefix(comment.start) else { continue };
            // In a language that is not known, `(*pointer)` must not swallow the lines after it.
            let nearby = &after[..after.floor_char_boundary(LONGEST_REMARK)];
            let is_sure = self.syntax != Syntax::Unknown
                || (after.starts_with(' ') && nearby.contains(comment.end));
            if is_sure {
                *rest = after;
                return Some(Unfinished::Comment { comment, depth: 1 });
            }
        }
        let quote = self.syntax.long_quotes().iter().find(|quote| rest.starts_with(**quote))?;
        *rest = &rest[quote.len()..];
        Some(Unfinished::String { quote, source: String::new(), line })
    }

    fn token_within_line<'a>(&self, rest: &mut &'a str, line: usize) -> Option<Token<'a>> {
        let first = rest.chars().next()?;
        let (token, length) = if let Some(source) = self.quoted(rest) {
            (Token::String { text: unescaped(source), lines: line..=line }, source.len() + 2)
        } else if rest.starts_with("\\\"") || rest.starts_with("\\'") {
            // An escaped quote opens no string.
            (Token::Sign(first), 2)
        } else if is_in_word(first) {
            let word = word_at(rest);
            (Token::Word(word), word.len())
        } else {
            (Token::Sign(first), first.len_utf8())
        };
        *rest = &rest[length..];
        Some(token)
    }

    /// The inside of the string that starts `text`, if it ends on this line.
    fn quoted<'a>(&self, text: &'a str) -> Option<&'a str> {
        let quote = text.chars().next().filter(|first| "\"'".contains(*first))?;
        let inside = &text[1..];
        let mut symbols = inside.char_indices();
        let end = loop {
            match symbols.next()? {
                (index, symbol) if symbol == quote => break index,
                (_, '\\') => _ = symbols.next(),
                _ => {}
            }
        };
        // OCaml's single quotes hold one character. Any other is that of a type, as in `'a list`.
        let is_type = self.syntax == Syntax::OCaml && quote == '\'' && end > 2;
        (!is_type).then_some(&inside[..end])
    }
}

/// Moves `rest` past the end of a comment. Returns `None` if the comment goes on past this line.
fn skip_comment(rest: &mut &str, comment: BlockComment, depth: &mut usize) -> Option<()> {
    while *depth > 0 {
        let end = rest.find(comment.end);
        if comment.nests {
            *depth += rest[..end.unwrap_or(rest.len())].matches(comment.start).count();
        }
        *rest = &rest[end? + comment.end.len()..];
        *depth -= 1;
    }
    Some(())
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || ".-*_?".contains(symbol)
}

/// The word that starts `text`. An apostrophe after a letter is part of it, as in `l'élève` and
/// `x'`, but for the prefix of a string. So is the sign of an exponent.
fn word_at(text: &str) -> &str {
    let goes_on = |&(index, symbol): &(usize, char)| match symbol {
        '\'' => !["r", "b", "f", "u"].contains(&&text[..index]),
        '+' => {
            text.starts_with(|first: char| first.is_ascii_digit()) && text[..index].ends_with('e')
        }
        _ => is_in_word(symbol),
    };
    let end = text.char_indices().find(|place| !goes_on(place));
    &text[..end.map_or(text.len(), |(index, _)| index)]
}

/// A string's text. Only the escapes that lay a grid out are interpreted.
fn unescaped(source: &str) -> String {
    let mut text = String::new();
    let mut symbols = source.chars();
    while let Some(symbol) = symbols.next() {
        if symbol != '\\' {
            text.push(symbol);
            continue;
        }
        match symbols.next() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('r') | None => {}
            Some(escaped) => text.push(escaped),
        }
    }
    text
}
