//! What stands between two commas of a list, and the cells that it makes.

use crate::problems::sudoku::import::cell::{self, LONGEST_ROW};

#[derive(Default)]
pub struct Item {
    /// The item's words, signs and short strings.
    parts: Vec<String>,
    /// Whether the item has an operator, which makes it an expression.
    has_sign: bool,
    /// Whether the item has a list or a long string, which the collector has had already.
    is_collected: bool,
}

impl Item {
    pub fn add_word(&mut self, word: &str) {
        // `np.nan` and `Cell.Empty` are known by their last part.
        let is_path = word.starts_with(char::is_alphabetic);
        let last = word.rsplit('.').next().filter(|last| is_path && last.len() > 1);
        self.parts.push(cell::tidied(last.unwrap_or(word)));
    }

    pub fn add_string(&mut self, text: &str) {
        self.parts.push(text.to_owned());
    }

    pub fn add_sign(&mut self, sign: char) {
        self.parts.push(sign.into());
        self.has_sign = true;
    }

    pub fn mark_collected(&mut self) {
        self.is_collected = true;
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && !self.is_collected
    }

    /// Whether the item is longer than any expression for one cell.
    pub fn is_long(&self) -> bool {
        self.parts.len() > LONGEST_ROW
    }

    pub fn into_cells(mut self) -> Vec<String> {
        if self.is_collected {
            return Vec::new();
        }
        let is_constructor =
            |name: &str| name.starts_with(char::is_uppercase) && !cell::is_blank(name);
        match &self.parts[..] {
            // `Some 5` or `Given(5)`.
            [name, value] if is_constructor(name) && cell::is_cell(value) => {
                self.parts.split_off(1)
            }
            // numpy and Lisp have only spaces between cells.
            [_, _, ..] if !self.has_sign && self.parts.iter().all(|part| !cell::is_word(part)) => {
                self.parts
            }
            _ => vec![self.parts.join(if self.has_sign { "" } else { " " })],
        }
    }
}
