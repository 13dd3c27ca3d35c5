//! Cuts lines of code or of output into rows, for a font whose letters all have one width.

use std::ops::Range;

/// The bytes of each row of a line. The first row has room for `first` characters, and the others
/// for `later`. A row ends after a space or else a bracket, unless that would leave it more than
/// half empty.
///
/// No row ends inside one of the `strings`. One that is too long for a row of its own overflows it.
pub fn rows_of<'a>(
    line: &'a str,
    [first, later]: [usize; 2],
    strings: &'a [Range<usize>],
) -> impl Iterator<Item = Range<usize>> + 'a {
    let row_from = move |start: usize, columns: usize| {
        let rest = &line[start..];
        let Some((overflow, _)) = rest.char_indices().nth(columns.max(1)) else {
            return start..line.len();
        };
        let after = |symbols: &[char]| {
            rest[..overflow].rfind(symbols).map(|at| at + 1).filter(|&end| 2 * end > overflow)
        };
        let end = start + after(&[' ']).or(after(&['(', '[', ','])).unwrap_or(overflow);
        match strings.iter().find(|string| string.start < end && end < string.end) {
            None => start..end,
            Some(string) if line[start..string.start].trim().is_empty() => start..string.end,
            Some(string) => start..string.start,
        }
    };
    let next = move |row: &Range<usize>| (row.end < line.len()).then(|| row_from(row.end, later));
    std::iter::successors(Some(row_from(0, first)), next)
}

#[cfg(test)]
mod tests {
    use super::rows_of;

    fn rows(line: &str, first: usize, later: usize) -> Vec<&str> {
        rows_of(line, [first, later], &[]).map(|row| &line[row]).collect()
    }

    #[test]
    fn a_line_is_cut_between_its_words_and_loses_nothing() {
        assert_eq!(rows("if a == b or c == d:", 12, 8), ["if a == b ", "or c == ", "d:"]);
    }

    #[test]
    fn a_string_is_never_cut() {
        let line = "print('a b c d', 'e f g h i j k l m')";
        let rows = rows_of(line, [12, 12], &[6..15, 17..36]).map(|row| &line[row]);
        assert_eq!(Vec::from_iter(rows), ["print(", "'a b c d', ", "'e f g h i j k l m'", ")"]);
    }

    #[test]
    fn a_long_word_is_cut_anywhere_and_a_full_row_leaves_none_empty() {
        assert_eq!(rows("abcdéf", 3, 3), ["abc", "déf"]);
        assert_eq!(rows("", 3, 3), [""]);
    }
}
