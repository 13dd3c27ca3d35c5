//! Cuts a text into blocks of words, in every way in which each block could be one solution.

use std::ops::Range;

use super::BETWEEN_VALUES;
use crate::program::language::Spelling;

/// A knight's tour may be printed with a line for each square.
const MOST_LINES_OF_BLOCK: usize = 144;
/// A solution is a list, or a list of lists.
const HIGHEST_BRACKETS: usize = 2;

/// The words that may be one solution.
pub struct Block<'a> {
    pub words: &'a [String],
    /// The number of lines or inner lists in the block.
    pub rows: usize,
    /// Whether brackets enclose the block. They show where a list ends, so one that is too short is
    /// not just some other text.
    pub is_list: bool,
    pub spelling: &'static Spelling,
}

impl Block<'_> {
    /// Whether programs draw an empty cell with that word.
    pub fn is_blank(&self, cell: &str) -> bool {
        let Spelling { no, nothing, .. } = self.spelling;
        ["0", "-1", ".", "·", "-", "_", "?", "□", "⬜", no, nothing].contains(&cell)
    }

    /// Splits the block into exactly `count` cells: its words, or else its characters.
    pub fn cells(&self, count: usize) -> Option<Vec<String>> {
        if self.words.len() == count {
            return Some(self.words.to_vec());
        }
        let symbols = self.words.iter().flat_map(|word| word.chars()).take(count + 1);
        Some(Vec::from_iter(symbols.map(String::from))).filter(|cells| cells.len() == count)
    }

    pub fn numbers(&self) -> Option<Vec<i32>> {
        self.words.iter().map(|word| word.parse().ok()).collect()
    }

    /// The numbers two by two, or the column and the row of chess squares such as `b3`, from 0.
    pub fn pairs(&self) -> Option<Vec<[i32; 2]>> {
        let chess_square = |word: &String| {
            let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
            Some([i32::from(file - b'a'), i32::from(word[1..].parse::<u8>().ok()?) - 1])
        };
        let Some(numbers) = self.numbers() else {
            return self.words.iter().map(chess_square).collect();
        };
        let (pairs, []) = numbers.as_chunks() else { return None };
        (self.rows == 1 || self.rows == pairs.len()).then(|| pairs.to_vec())
    }
}

/// What a pair of brackets holds.
struct Group {
    words: Range<usize>,
    /// The depth of nesting: 1 for a list with no list in it.
    height: usize,
    rows: usize,
    /// Brackets that only tell the type of a value make no list.
    is_wrapping: bool,
}

pub struct Words {
    pub spelling: &'static Spelling,
    pub all: Vec<String>,
    lines: Vec<Range<usize>>,
    groups: Vec<Group>,
}

fn is_frame(symbol: char) -> bool {
    symbol == '|' || ('─'..='╿').contains(&symbol)
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == BETWEEN_VALUES
}

fn is_separator(symbol: char) -> bool {
    is_space(symbol) || is_frame(symbol) || ",;:'\"→[](){}".contains(symbol)
}

/// Whether the line only parts two rows, or two solutions.
fn is_rule(line: &str) -> bool {
    let is_made_of = |strokes: &str| {
        line.chars().all(|symbol| is_space(symbol) || is_frame(symbol) || strokes.contains(symbol))
    };
    ["-+=_", "*", "#", "~"].into_iter().any(is_made_of)
}

pub fn without_colour_codes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let start = parts.next();
    let after_code =
        |part| str::split_once(part, |it: char| it.is_ascii_alphabetic()).map(|it| it.1);
    start.into_iter().chain(parts.filter_map(after_code)).collect()
}

/// An empty cell that is drawn as a space becomes a dot, so that it makes a word.
fn with_visible_blanks(line: &str) -> String {
    let mut cells = Vec::from_iter(line.split(is_frame));
    let last = cells.len() - 1;
    for cell in cells.iter_mut().take(last).skip(1) {
        if !cell.is_empty() && cell.chars().all(is_space) {
            *cell = ".";
        }
    }
    cells.join(" ").replace("' '", " . ").replace("[ ]", "[.]").replace("->", " ")
}

/// An array of floats writes 5 as `5.` or `5.0`.
fn without_point(word: &str) -> &str {
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.'));
    whole.filter(|it| it.parse::<i64>().is_ok()).unwrap_or(word)
}

/// Whether the words count up or down, perhaps several times over: 1, 2, 3, or a, b, c, a, b, c.
pub fn are_labels(words: &[&str]) -> bool {
    let rank_of = |word: &&str| match word.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter)),
        _ => word.parse::<i32>().ok().map(i64::from),
    };
    let Some(ranks) = words.iter().map(rank_of).collect::<Option<Vec<_>>>() else { return false };
    let [first, second, ..] = ranks[..] else { return false };
    let step = second - first;
    step.abs() == 1 && ranks.windows(2).all(|it| it[1] == it[0] + step || it[1] == first)
}

impl Words {
    pub fn of(text: &str, spelling: &'static Spelling) -> Self {
        Self::split(&without_colour_codes(text), spelling, false)
    }

    /// The text as it is, and then without the labels of its lines if it has some.
    pub fn readings_of(text: &str, spelling: &'static Spelling) -> Vec<Self> {
        let text = without_colour_codes(text);
        let plain = Self::split(&text, spelling, false);
        let firsts = Vec::from_iter(plain.lines.iter().map(|line| plain.all[line.start].as_str()));
        let unlabelled = are_labels(&firsts).then(|| Self::split(&text, spelling, true));
        [plain].into_iter().chain(unlabelled).collect()
    }

    fn split(text: &str, spelling: &'static Spelling, skips_labels: bool) -> Self {
        let mut words = Self { spelling, all: Vec::new(), lines: Vec::new(), groups: Vec::new() };
        let mut open = Vec::new();
        for line in text.lines().filter(|line| !is_rule(line)).map(with_visible_blanks) {
            let start = words.all.len();
            let mut is_label = skips_labels;
            for part in line.split_inclusive(is_separator) {
                let word = without_point(part.trim_end_matches(is_separator));
                let is_wrapping = (spelling.is_wrapping)(part);
                if !word.is_empty() && !is_wrapping && !std::mem::take(&mut is_label) {
                    words.all.push(word.to_owned());
                }
                if part.ends_with(['[', '(', '{']) {
                    let here = words.all.len();
                    open.push(Group { words: here..here, height: 1, rows: 0, is_wrapping });
                } else if part.ends_with([']', ')', '}']) {
                    words.close_group(&mut open);
                }
            }
            words.lines.extend(Some(start..words.all.len()).filter(|line| !line.is_empty()));
        }
        words
    }

    fn close_group(&mut self, open: &mut Vec<Group>) {
        let Some(mut group) = open.pop().filter(|group| !group.is_wrapping) else { return };
        group.words.end = self.all.len();
        if let Some(outer) = open.iter_mut().rfind(|outer| !outer.is_wrapping) {
            outer.height = outer.height.max(group.height + 1);
            outer.rows += 1;
        }
        self.groups.push(group);
    }

    /// The words of each innermost list.
    pub fn lists(&self) -> impl Iterator<Item = &[String]> {
        let innermost = self.groups.iter().filter(|group| group.height == 1);
        innermost.map(|group| &self.all[group.words.clone()])
    }

    /// Each way to cut the words into blocks that leaves no word out.
    pub fn ways_to_cut(&self) -> impl Iterator<Item = Vec<Block<'_>>> {
        let by_brackets = (1..=HIGHEST_BRACKETS).map(|height| {
            let groups = self.groups.iter().filter(|group| group.height == height);
            Vec::from_iter(groups.map(|group| Block {
                words: &self.all[group.words.clone()],
                rows: group.rows.max(1),
                is_list: true,
                spelling: self.spelling,
            }))
        });
        let heights = (1..=MOST_LINES_OF_BLOCK).filter(|&it| self.lines.len().is_multiple_of(it));
        let by_lines = heights.map(|rows| {
            Vec::from_iter(self.lines.chunks(rows).map(|lines| Block {
                words: &self.all[lines[0].start..lines[rows - 1].end],
                rows,
                is_list: false,
                spelling: self.spelling,
            }))
        });
        let by_words = std::iter::once_with(|| {
            self.all
                .chunks(1)
                .map(|words| Block { words, rows: 1, is_list: false, spelling: self.spelling })
                .collect()
        });
        let is_whole = |blocks: &Vec<Block>| {
            let words: usize = blocks.iter().map(|block| block.words.len()).sum();
            !blocks.is_empty() && words == self.all.len()
        };
        by_brackets.chain(by_lines).chain(by_words).filter(is_whole)
    }
}
