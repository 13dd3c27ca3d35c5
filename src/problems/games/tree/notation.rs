//! Turns a tree as people type it into JSON.
//!
//! Each character becomes one byte, so that the parser's column is the place of a fault in what
//! was typed.

use crate::i18n::{Message, excerpt};
use crate::message;

const BLANK: char = ' ';

pub fn as_json(typed: &str) -> Result<String, Message> {
    let mut symbols = Vec::from_iter(typed.chars().map(plain));
    blank_out_name(&mut symbols);
    blank_out_last_separators(&mut symbols);
    blank_out_plus_signs(&mut symbols);
    let has_decimal_commas = has_decimal_commas(&symbols);
    if has_decimal_commas && let Some(list) = lone_decimal(&String::from_iter(&symbols)) {
        return Err(message!("tree-error-comma", list = excerpt(&format!("[{list}]"))));
    }
    let in_json = |symbol| match symbol {
        ',' if has_decimal_commas => '.',
        ';' => ',',
        _ => symbol,
    };
    Ok(symbols.into_iter().map(in_json).collect())
}

fn plain(symbol: char) -> char {
    match symbol {
        '(' => '[',
        ')' => ']',
        '−' | '–' => '-',
        _ if symbol.is_whitespace() => BLANK,
        _ if symbol.is_ascii() => symbol,
        _ => '?',
    }
}

/// `arbre =`, `let tree =`, `Exercise 2:`.
fn blank_out_name(symbols: &mut [char]) {
    let first_bracket = symbols.iter().position(|&symbol| symbol == '[').unwrap_or(symbols.len());
    if let Some(end) = symbols[..first_bracket].iter().rposition(|symbol| "=:".contains(*symbol)) {
        symbols[..=end].fill(BLANK);
    }
}

/// A separator after the last item of a list, or after the whole tree.
fn blank_out_last_separators(symbols: &mut [char]) {
    let mut following: Option<char> = None;
    for symbol in symbols.iter_mut().rev().filter(|symbol| **symbol != BLANK) {
        if ",;".contains(*symbol) && matches!(following, None | Some(']')) {
            *symbol = BLANK;
        } else {
            following = Some(*symbol);
        }
    }
}

/// The sign of `+1`, which JSON does not allow.
fn blank_out_plus_signs(symbols: &mut [char]) {
    for index in 1..symbols.len() {
        let is_in_exponent = index > 1 && symbols[index - 2].eq_ignore_ascii_case(&'e');
        if symbols[index - 1] == '+' && symbols[index].is_ascii_digit() && !is_in_exponent {
            symbols[index - 1] = BLANK;
        }
    }
}

/// The inside of a list like `[5,1]`. Among semicolons it is one leaf, or a slip for two.
fn lone_decimal(text: &str) -> Option<&str> {
    let mut innermost = text.split('[').filter_map(|rest| Some(rest.split_once(']')?.0));
    innermost.find(|list| list.contains(',') && !list.contains(';'))
}

/// Whether semicolons part the leaves, and every comma is inside a number. In `[[1,5];[2,4]]` they
/// only part the lists, so its commas part the leaves.
fn has_decimal_commas(symbols: &[char]) -> bool {
    let text = String::from_iter(symbols);
    let mut between_semicolons = text.split(';').map(str::trim).peekable();
    let mut is_beside_a_leaf = false;
    while let Some((before, after)) = between_semicolons.next().zip(between_semicolons.peek()) {
        is_beside_a_leaf |= !before.ends_with(']') || !after.starts_with('[');
    }
    let is_one_number = |item: &str| {
        item.split_once(',').is_none_or(|(units, decimals)| {
            units.ends_with(|symbol: char| symbol.is_ascii_digit())
                && decimals.trim_end().parse::<u32>().is_ok()
        })
    };
    is_beside_a_leaf && text.split([';', '[', ']']).all(is_one_number)
}
