//! Cuts lines of code or of output into rows, for a font whose letters all have one width.

use std::ops::Range;

/// The bytes of each row of a line. The first row has room for `first` characters, and the others
/// for `later`. A row ends after a space, unless that would leave it more than half empty.
pub fn rows_of(line: &str, first: usize, later: usize) -> impl Iterator<Item = Range<usize>> {
    let row_from = move |start: usize, columns: usize| {
        let rest = &line[start..];
        let Some((overflow, _)) = rest.char_indices().nth(columns.max(1)) else {
            return start..line.len();
        };
        let after_space = rest[..overflow].rfind(' ').map(|space| space + 1);
        start..start + after_space.filter(|&end| 2 * end > overflow).unwrap_or(overflow)
    };
    let next = move |row: &Range<usize>| (row.end < line.len()).then(|| row_from(row.end, later));
    std::iter::successors(Some(row_from(0, first)), next)
}

#[cfg(test)]
mod tests {
    use super::rows_of;

    fn rows(line: &str, first: usize, later: usize) -> Vec<&str> {
        rows_of(line, first, later).map(|row| &line[row]).collect()
    }

    #[test]
    fn a_line_is_cut_between_its_words_and_loses_nothing() {
        assert_eq!(rows("if a == b or c == d:", 12, 8), ["if a == b ", "or c == ", "d:"]);
    }

    #[test]
    fn a_long_word_is_cut_anywhere_and_a_full_row_leaves_none_empty() {
        assert_eq!(rows("abcdéf", 3, 3), ["abc", "déf"]);
        assert_eq!(rows("", 3, 3), [""]);
    }
}
