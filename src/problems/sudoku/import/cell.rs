//! What can stand for a cell, and how cells are told from words.

use std::ops::RangeInclusive;

/// A row has 25 cells at most, and the next size of grid after a 4×4 has 36. More than this many
/// are a whole grid, even if a few are missing.
pub const LONGEST_ROW: usize = 30;
/// The length of a row of a 4×4.
pub const SHORTEST_ROW: usize = 4;
/// The length of a 4×4 on one line, and of a row of a 16×16.
pub const SMALL_GRID_CELLS: usize = 16;
/// Past this many, which is far more than any grid has, cells are counted and not kept.
pub const MOST_CELLS: usize = 10_000;
/// The letters that betray a word. No alphabet of a grid goes past P, but for a 25×25 in letters,
/// whose rows are long.
const LETTERS_OF_WORDS: RangeInclusive<char> = 'q'..='z';

pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "-" | "*" | "_" | "?" | "x" | "X" | "-1")
        || matches!(cell, "None" | "null" | "nil" | "nan" | "NaN" | "NA")
}

/// Whether a character can be a cell of a packed row.
pub fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".-*_?".contains(symbol)
}

/// Whether a cell is several candidates, written in rising order.
pub fn is_pencilled(cell: &str) -> bool {
    cell.len() > 1
        && cell.bytes().all(|digit| (b'1'..=b'9').contains(&digit))
        && cell.as_bytes().is_sorted_by(|a, b| a < b)
}

pub fn is_cell(token: &str) -> bool {
    token.chars().count() <= 1
        || is_blank(token)
        || is_pencilled(token)
        || (token.len() == 2 && token.parse::<u8>().is_ok())
}

/// The number in a cell, where the letters count on from A for 10.
pub fn number_of(cell: &str) -> Option<u8> {
    let of_letter = || Some(cell.parse::<char>().ok()?.to_digit(36)? as u8);
    cell.parse().ok().or_else(of_letter)
}

/// Splits a text after the digits that it starts with.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Gives `9` for `9.`, `9.0`, `9,0` or `9.0e+00`, as pandas, numpy and spreadsheets write it.
pub fn whole_number(token: &str) -> Option<String> {
    let (units, _) = token.split_once(['.', ','])?;
    // `.0` and `00.` are rather cells of a packed row.
    if units.is_empty() || (units.len() > 1 && units.starts_with('0')) {
        return None;
    }
    let number: f64 = token.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && number.abs() < 100.0).then(|| number.to_string())
}

/// Trims a field or an item of a list, and drops the decimals of a whole number. Any other text
/// stays as it is, to be named in an error.
pub fn tidied(token: &str) -> String {
    let token = token.trim();
    whole_number(token).unwrap_or_else(|| token.to_owned())
}

/// Whether a run of characters is more like cells than like a word or a rule.
pub fn is_gridlike(run: &str) -> bool {
    let count = |test: fn(&char) -> bool| run.chars().filter(test).count();
    let plain = count(|symbol| symbol.is_ascii_digit() || ".-*_?xX".contains(*symbol));
    let is_three_quarters_plain = plain * 4 >= run.chars().count() * 3;
    if is_three_quarters_plain {
        return true;
    }
    let is_one_case = count(char::is_ascii_lowercase) == 0 || count(char::is_ascii_uppercase) == 0;
    let could_be_word = run.len() < SMALL_GRID_CELLS
        && run.contains(|symbol: char| LETTERS_OF_WORDS.contains(&symbol.to_ascii_lowercase()));
    is_one_case && run.chars().all(is_symbol) && !could_be_word
}

pub fn is_word(token: &str) -> bool {
    token.chars().filter(|symbol| symbol.is_alphabetic()).count() >= 2
        && !is_blank(token)
        && !is_gridlike(token)
}

/// The most words that follow each other with only spaces between them, as in a sentence.
pub fn words_in_a_row(line: &str) -> usize {
    let is_plain_word = |token: &&str| {
        let token = token.trim_end_matches(['.', ':', '!', '?']);
        let is_in_word = |symbol: char| symbol.is_alphabetic() || "'’-".contains(symbol);
        token.starts_with(char::is_alphabetic) && token.chars().all(is_in_word) && !is_blank(token)
    };
    // Capitals and lone letters may be the values of a large grid, so they are not counted.
    let counts = |token: &&&str| token.len() > 1 && token.contains(char::is_lowercase);
    let tokens = Vec::from_iter(line.split(' ').filter(|token| !token.is_empty()));
    let runs = tokens.split(|token| !is_plain_word(token));
    runs.map(|run| run.iter().filter(counts).count()).max().unwrap_or(0)
}

/// Whether a cell is neither a blank nor the 0 that usually stands for one.
pub fn is_filled(cell: &str) -> bool {
    !is_blank(cell) && cell != "0"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_lose_their_decimals_and_nothing_else_does() {
        for token in ["9.", "9.0", "9,00", "9.000000000000000000e+00"] {
            assert_eq!(tidied(token), "9");
        }
        for token in ["9.5", ".0", "00.", "9..", "540.0", "np.nan"] {
            assert_eq!(tidied(token), token);
        }
    }

    #[test]
    fn a_row_of_letters_is_no_sentence() {
        assert_eq!(words_in_a_row("a b c d e f g"), 0);
        assert_eq!(words_in_a_row("None None None None"), 0);
        assert_eq!(words_in_a_row("Voici la grille de l’élève :"), 5);
    }
}
