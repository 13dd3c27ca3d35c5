//! Tells what sort of text this is, from its start.

use serde::de::IgnoredAny;

use super::cell::words_in_a_row;
use super::lines;
use super::program::Syntax;

/// How many bytes of a text are looked at.
pub const SAMPLE: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Json,
    /// JSON with no object in it.
    JsonLists,
    /// XML or HTML.
    Xml,
    Program(Syntax),
    Prose,
    /// Grids, with no more than titles and remarks around them.
    Table,
}

impl Sort {
    pub fn of(sample: &str) -> Self {
        let sample = sample.trim_start();
        if is_json(sample) {
            return if sample.contains('{') { Self::Json } else { Self::JsonLists };
        }
        if is_markup(sample) {
            return Self::Xml;
        }
        let lines = || sample.lines().map(str::trim).filter(|line| !line.is_empty());
        // The commonest file is told at once.
        if lines().all(|line| lines::plain_classic(line).is_some()) {
            return Self::Table;
        }
        // Markdown may quote any amount of code, and is prose all the same.
        if lines().any(|line| line.starts_with("```")) {
            return Self::Prose;
        }
        let uncommented = || lines().filter(|line| !lines::is_comment(line));
        let titles = usize::from(uncommented().next().is_some_and(can_be_title));
        let wordy = uncommented().skip(titles).filter(|line| is_wordy(line)).count();
        let has_few_sentences = wordy * TABLE_LINES_FOR_A_SENTENCE <= uncommented().count();
        match Syntax::vote(sample) {
            Some(vote) if vote.lines * WORDY_LINES_FOR_A_STATEMENT >= wordy => {
                Self::Program(vote.syntax)
            }
            _ if has_few_sentences && is_mostly_cells(uncommented()) => Self::Table,
            _ => Self::Prose,
        }
    }

    /// Whether all that is made of cells is meant as a grid, so that a broken one is an error.
    pub fn holds_only_grids(self) -> bool {
        matches!(self, Self::Table | Self::JsonLists)
    }
}

/// A program's documentation may be this much longer than the code that shows its language.
const WORDY_LINES_FOR_A_STATEMENT: usize = 3;
/// A long collection is still a table under a few sentences of introduction.
const TABLE_LINES_FOR_A_SENTENCE: usize = 40;

/// Tells a table from code in an unknown language, which has no sentences either. A collection may
/// have a title and a rating for each grid, so one line of cells in three is enough.
fn is_mostly_cells<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    const LINES_LOOKED_AT: usize = 100;
    let has_cells = Vec::from_iter(lines.take(LINES_LOOKED_AT).map(lines::has_cells));
    has_cells.iter().filter(|&&has_cells| has_cells).count() * 3 >= has_cells.len()
}

/// Whether the sample starts a JSON array or object. It may stop anywhere.
fn is_json(sample: &str) -> bool {
    sample.starts_with(['[', '{'])
        && serde_json::from_str::<IgnoredAny>(sample).err().is_none_or(|error| error.is_eof())
}

/// Markdown may have a table in HTML among its prose.
fn is_markup(sample: &str) -> bool {
    let is_in_tag = |symbol: char| symbol.is_ascii_alphabetic() || "?!".contains(symbol);
    sample.strip_prefix('<').is_some_and(|rest| rest.starts_with(is_in_tag))
        || sample.contains("\n<table")
}

/// A first line is a title whatever its length, unless it ends as a sentence does.
fn can_be_title(line: &str) -> bool {
    !line.ends_with(['.', ':', '!', '?']) && !line.starts_with('{')
}

/// Whether a line is a sentence or a record of JSON Lines. A remark beside a grid is neither.
fn is_wordy(line: &str) -> bool {
    const SHORTEST_SENTENCE: usize = 4;
    line.starts_with("{\"")
        || (words_in_a_row(line) >= SHORTEST_SENTENCE && !lines::has_whole_grid(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sort_is_told_from_its_start() {
        for (sample, sort) in [
            ("[[1, 2], [3,", Sort::JsonLists),
            ("{\"grid\": [", Sort::Json),
            ("{\"id\": 1}\n{\"id\": 2}\n", Sort::Prose),
            ("<?xml version=\"1.0\"?>", Sort::Xml),
            ("def solve(grid):\n    return grid\n", Sort::Program(Syntax::Python)),
            ("void count(int *n) {\n  (*n)++;\n}\n", Sort::Program(Syntax::C)),
            ("let rec solve grid =\n  grid;;\n", Sort::Program(Syntax::OCaml)),
            ("Type this grid in:\n```\ng = [1]\n```\n", Sort::Prose),
            ("Bring a pencil on Monday.\n1 2 3 4\n", Sort::Prose),
            ("Grids for the Monday class\n003020600\n", Sort::Table),
            ("# From the Monday maths club\nGrid 01\n003020600\n", Sort::Table),
            ("section .data\n  mov eax, ebx\n  ret\nend start\n", Sort::Prose),
            ("[Puzzle]\n..3.2.6..\n", Sort::Table),
        ] {
            assert_eq!(Sort::of(sample), sort, "{sample}");
        }
    }
}
