//! Turns a tree as people type it into JSON.
//!
//! Each character becomes one byte, so that the parser's column is the place of a fault in what
//! was typed.

use crate::i18n::{Message, excerpt};
use crate::message;

const BLANK: char = ' ';

pub fn as_json(typed: &str) -> Result<String, Message> {
    if typed.split_once('{').is_some_and(|(_, inside)| inside.contains(':')) {
        return Err(message!("tree-error-dictionary"));
    }
    let mut symbols = Vec::from_iter(typed.chars().map(plain));
    blank_out_name(&mut symbols);
    blank_out_last_separators(&mut symbols);
    blank_out_plus_signs(&mut symbols);
    if has_semicolon_beside_a_leaf(&symbols) {
        put_decimal_points(&mut symbols)?;
    }
    Ok(String::from_iter(symbols).replace(';', ","))
}

/// Names a list whose commas all part leaves, though some look like decimal ones: `[1,5, 2,5]`, or
/// `[5,1]` where semicolons part the other leaves.
pub fn doubt(typed: &str) -> Option<Message> {
    let mut symbols = Vec::from_iter(typed.chars().map(plain));
    blank_out_last_separators(&mut symbols);
    let has_semicolons = has_semicolon_beside_a_leaf(&symbols);
    let text = String::from_iter(symbols);
    let is_doubtful = |list: &&str| {
        let has_other_separator = has_semicolons || list.contains(", ");
        has_other_separator && list.split(", ").any(|item| is_decimal(item.trim()))
    };
    let list = lists_of_leaves(&text).find(is_doubtful)?;
    Some(message!("tree-doubt-comma", list = excerpt(list)))
}

/// What is between the brackets of each list that holds no other.
fn lists_of_leaves(text: &str) -> impl Iterator<Item = &str> {
    text.split('[').filter_map(|rest| Some(rest.split_once(']')?.0.trim()))
}

/// The parser's error, placed in the text as it was typed.
pub fn fault(typed: &str, error: &serde_json::Error) -> Message {
    if error.is_eof() {
        return message!("error-tree-unfinished");
    }
    let rest = String::from_iter(typed.chars().skip(error.column().saturating_sub(1)));
    let rest = excerpt(rest.lines().next().unwrap_or_default());
    message!("tree-error-syntax", place = error.column(), rest = rest)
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

/// Blanks out a name before the tree, such as `arbre =`, `let tree =` or `Exercise 2:`.
fn blank_out_name(symbols: &mut [char]) {
    let first_bracket = symbols.iter().position(|&symbol| symbol == '[').unwrap_or(symbols.len());
    if let Some(end) = symbols[..first_bracket].iter().rposition(|symbol| "=:".contains(*symbol)) {
        symbols[..=end].fill(BLANK);
    }
}

/// Blanks out a separator after the last item of a list, or after the whole tree.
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

/// Blanks out the sign of `+1`, which JSON does not allow.
fn blank_out_plus_signs(symbols: &mut [char]) {
    for index in 1..symbols.len() {
        let is_in_exponent = index > 1 && symbols[index - 2].eq_ignore_ascii_case(&'e');
        if symbols[index - 1] == '+' && symbols[index].is_ascii_digit() && !is_in_exponent {
            symbols[index - 1] = BLANK;
        }
    }
}

/// In `[[1,5];[2,4]]` the semicolon only parts the lists, so the commas part the leaves.
fn has_semicolon_beside_a_leaf(symbols: &[char]) -> bool {
    let text = String::from_iter(symbols);
    let parts = Vec::from_iter(text.split(';').map(str::trim));
    parts.windows(2).any(|pair| !pair[0].ends_with(']') || !pair[1].starts_with('['))
}

/// Where semicolons part the leaves, a comma between two digits is a decimal one. Beside such a
/// one, `[5,1]` and `1,2,3` are refused, since their commas could as well be slips for semicolons.
fn put_decimal_points(symbols: &mut [char]) -> Result<(), Message> {
    let text = String::from_iter(&*symbols);
    let items = text.split([';', '[', ']']).map(|item| item.trim_matches([BLANK, ',']));
    let with_commas = items.filter(|item| item.contains(','));
    let (decimals, others): (Vec<&str>, Vec<&str>) = with_commas.partition(|item| is_decimal(item));
    let alone = Vec::from_iter(lists_of_leaves(&text).filter(|list| is_decimal(list)));
    if decimals.len() == alone.len() {
        return Ok(());
    }
    if let Some(doubtful) = alone.first().or(others.first()) {
        return Err(message!("tree-error-comma", list = excerpt(doubtful)));
    }
    for index in 1..symbols.len() - 1 {
        if let [before, ',', after] = symbols[index - 1..=index + 1]
            && before.is_ascii_digit()
            && after.is_ascii_digit()
        {
            symbols[index] = '.';
        }
    }
    Ok(())
}

fn is_decimal(item: &str) -> bool {
    item.split_once(',').is_some_and(|(units, decimals)| {
        units.parse::<i32>().is_ok() && decimals.parse::<u32>().is_ok()
    })
}
