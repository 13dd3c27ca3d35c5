//! Finds the lists and strings of a program, or the lists that prose quotes, a line at a time.
//!
//! It knows no grammar: only brackets, separators, strings and comments. What is outside them is
//! handed back, since a paste may have plain rows beside its code.

mod item;
mod lexer;
mod repeats;
mod syntax;

use self::item::Item;
use self::lexer::{Lexer, Token};
pub use self::syntax::Syntax;
use super::Nesting;
use super::cell::{self, MOST_CELLS, SHORTEST_ROW};
use super::lists::{Collector, Kind};
use super::rows::Piece;

const OPENING: [char; 3] = ['[', '(', '{'];

/// A line, or what is left of one, in which to look for plain rows.
pub struct Leftover {
    pub line: usize,
    pub text: String,
}

struct Bracket {
    opening: char,
    item: Item,
}

pub struct Scanner {
    syntax: Syntax,
    lexer: Lexer,
    collector: Collector,
    open: Vec<Bracket>,
    /// The lines that are wholly inside brackets and have given no row, in case those brackets are
    /// never closed.
    withheld: Vec<Leftover>,
}

impl Scanner {
    pub fn new(syntax: Syntax, nesting: Nesting) -> Self {
        Self {
            syntax,
            lexer: Lexer::new(syntax),
            collector: Collector::new(nesting),
            open: Vec::new(),
            withheld: Vec::new(),
        }
    }

    /// Whether no list, string or comment is open.
    pub fn is_at_rest(&self) -> bool {
        self.open.is_empty() && self.lexer.is_at_rest()
    }

    /// Whether a line shows that the open brackets hold no list: they are a block of code, or a
    /// remark that its writer forgot to close.
    pub fn is_interrupted_by(&self, line: &str) -> bool {
        const SHORTEST_PHRASE: usize = 3;
        let Some(bracket) = self.open.last().filter(|_| self.lexer.is_at_rest()) else {
            return false;
        };
        // Words in a string or a comment interrupt nothing.
        let code = line.split(['"', '\'', '#', '/', '%', '*']).next().unwrap_or(line);
        let is_punctuated = line.contains([',', ';', '[', ']', '(', ')', '{', '}', '"', '\'']);
        let is_plain_row = !is_punctuated && code.split_whitespace().count() >= SHORTEST_ROW;
        cell::words_in_a_row(code) >= SHORTEST_PHRASE
            || (is_plain_row && bracket.opening != '[')
            || self.withheld.len() > MOST_CELLS
    }

    /// Closes all that is open. Returns the lines that must now be read as plain text.
    pub fn abandon(&mut self, line: usize) -> Vec<Leftover> {
        if let Some(string) = self.lexer.finish(line) {
            self.take(string, line, &mut String::new());
        }
        let withheld = std::mem::take(&mut self.withheld);
        if !withheld.is_empty() {
            self.collector.forget_cells();
            for bracket in &mut self.open {
                bracket.item = Item::default();
            }
        }
        while !self.open.is_empty() {
            self.close();
        }
        withheld
    }

    /// Scans a line, and returns its text outside lists, strings and comments, if it has any.
    pub fn scan(&mut self, text: &str, line: usize) -> Option<String> {
        let text = &*repeats::written_out(text);
        let starts_inside = !self.open.is_empty();
        let is_untouched = self.is_at_rest();
        let found_before = self.collector.rows_and_findings();
        let mut outside = String::new();
        let mut uncommented = String::new();
        let mut rest = text;
        loop {
            // Quotes and comment signs mean nothing in prose, so only a bracket starts a scan.
            if self.syntax == Syntax::Unknown && self.is_at_rest() {
                let (prose, from_bracket) = rest.split_at(rest.find(OPENING).unwrap_or(rest.len()));
                outside += prose;
                rest = from_bracket;
            }
            let Some(token) = self.lexer.next(&mut rest, line) else { break };
            if starts_inside {
                token.write_to(&mut uncommented);
            }
            self.take(token, line, &mut outside);
        }
        if self.open.is_empty() || self.collector.rows_and_findings() > found_before {
            self.withheld.clear();
        } else if starts_inside {
            self.withheld.push(Leftover { line, text: uncommented });
        }
        let is_whole_line = is_untouched && outside.len() == text.len();
        let says_something =
            outside.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.');
        (is_whole_line || says_something).then_some(outside)
    }

    pub fn take_pieces(&mut self) -> Vec<Piece> {
        self.collector.take_pieces()
    }

    fn take(&mut self, token: Token, line: usize, outside: &mut String) {
        let is_collected = match &token {
            Token::String { text, lines } => self.collector.string(text, lines.clone()),
            // A row or a grid without its quotes.
            Token::Word(word) if !self.open.is_empty() && is_run_of_cells(word) => {
                self.collector.string(word, line..=line)
            }
            Token::Sign(opening) if OPENING.contains(opening) => return self.open(*opening, line),
            Token::Sign(']' | ')' | '}') => {
                if let Some(cell) = self.close() {
                    outside.extend([" ", &cell]);
                }
                return;
            }
            Token::Word(_) | Token::Sign(_) => false,
        };
        let Some(bracket) = self.open.last_mut() else {
            if !is_collected {
                token.write_to(outside);
            }
            return;
        };
        match token {
            _ if is_collected => bracket.item.mark_collected(),
            Token::Word(word) => bracket.item.add_word(word),
            Token::String { text, .. } => bracket.item.add_string(&text),
            Token::Sign(',') => {
                // JavaScript lets a blank be left out.
                if bracket.item.is_empty() {
                    bracket.item.add_string("");
                }
                self.end_item();
            }
            Token::Sign(';') => self.end_item(),
            // MiniZinc has bars between its rows. OCaml has them around its arrays.
            Token::Sign('|') if bracket.opening == '[' => self.end_item(),
            // What came before was a name or a key.
            Token::Sign(':' | '=') => bracket.item = Item::default(),
            Token::Sign(sign) if sign.is_whitespace() => {}
            Token::Sign(sign) => bracket.item.add_sign(sign),
        }
        if self.open.last().is_some_and(|bracket| bracket.item.is_long()) {
            self.end_item();
        }
    }

    fn open(&mut self, opening: char, line: usize) {
        /// No grid is in more brackets. Those around them are taken for stray ones.
        const DEEPEST: usize = 200;
        if self.open.len() == DEEPEST {
            while !self.open.is_empty() {
                self.close();
            }
        }
        let kind = if opening == '[' { Kind::Sequence } else { Kind::Other };
        self.collector.open(kind, line);
        self.open.push(Bracket { opening, item: Item::default() });
    }

    /// Closes the innermost bracket. Returns the cell of `(5)`, if no list is there to take it.
    fn close(&mut self) -> Option<String> {
        self.end_item();
        let closed = self.open.pop()?;
        let is_cell = |cell: &String| closed.opening == '(' && cell.parse::<i8>().is_ok();
        let cell = self.collector.close().filter(is_cell);
        let Some(outer) = self.open.last_mut() else { return cell };
        match cell {
            Some(cell) => outer.item.add_word(&cell),
            None => outer.item.mark_collected(),
        }
        None
    }

    fn end_item(&mut self) {
        let Some(bracket) = self.open.last_mut().filter(|it| !it.item.is_empty()) else { return };
        for cell in std::mem::take(&mut bracket.item).into_cells() {
            self.collector.cell(&cell);
        }
    }
}

fn is_run_of_cells(word: &str) -> bool {
    !cell::is_cell(word) && !word.starts_with(char::is_alphabetic) && cell::is_gridlike(word)
}
