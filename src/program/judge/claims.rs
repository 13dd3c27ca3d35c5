//! Reads what a statement claims of a puzzle, without asking yet whether it is true.

use crate::program::answer::{BETWEEN_VALUES, Block, Outlet, Statement, Words, are_labels};
use crate::program::boards::{Choice, Position, Puzzle, WrittenPosition};
use crate::program::language::Spelling;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// Positions that are each given as a solution.
    Boards(Vec<Position>),
    /// The board as the search was given it.
    Untouched,
    Number(i64),
    Yes,
    /// A false value, an empty list, or words such as "No solution".
    No,
    /// Any other fixed words.
    Words,
    Unread,
}

pub struct Reader<'a> {
    pub puzzle: &'a dyn Puzzle,
    /// The choices that stand before the search begins.
    pub start: &'a [Choice],
    pub spelling: &'static Spelling,
    /// Whether anything but right solutions is of no interest, which spares reading a long trace.
    pub wants_only_solutions: bool,
}

/// Reads fixed words. A program that prints a denial when it has a solution contradicts itself.
fn claim_of_words(text: &str) -> Option<Claim> {
    const DENIALS: [&str; 18] = [
        "0",
        "no",
        "not",
        "none",
        "cannot",
        "unsolvable",
        "impossible",
        "fail",
        "failed",
        "failure",
        "non",
        "pas",
        "aucun",
        "aucune",
        "rien",
        "insoluble",
        "échec",
        "echec",
    ];
    let text = text.to_lowercase();
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let claim = if words.any(|word| DENIALS.contains(&word)) { Claim::No } else { Claim::Words };
    text.contains(char::is_alphabetic).then_some(claim)
}

/// The parts of `(count, solutions)`, or else the values of one `print`.
fn parts_of(text: &str) -> Vec<&str> {
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == BETWEEN_VALUES);
    let tuple = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let Some(items) = tuple.filter(|items| !items.contains([BETWEEN_VALUES, '\n'])) else {
        return text.split(BETWEEN_VALUES).collect();
    };
    let mut depth = 0;
    let is_outer_comma = |symbol: char| {
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
        symbol == ',' && depth == 0
    };
    items.split(is_outer_comma).collect()
}

/// Whether the position is a solution that keeps the choices of the start.
pub fn completes(puzzle: &dyn Puzzle, start: &[Choice], position: &[Choice]) -> bool {
    puzzle.is_solution(position) && start.iter().all(|choice| position.contains(choice))
}

impl Reader<'_> {
    /// A statement may claim nothing, as a heading or the frame of a board does.
    pub fn claims_of(&self, statement: &Statement) -> Vec<Claim> {
        let is_single = statement.times == 1 && statement.outlet != Outlet::PrintedDuring;
        // A picture may be drawn with fixed words.
        let of_picture = || self.boards_in(&statement.whole_text).filter(|_| !statement.is_fixed);
        let has_values = statement.values.contains(char::is_alphanumeric);
        let is_sentence = statement.outlet == Outlet::PrintedAfter && !has_values;
        let of_words = || claim_of_words(&statement.whole_text).filter(|_| is_sentence);
        let parts = parts_of(&statement.values);
        let has_list = parts.iter().any(|part| part.contains(['[', '(']));
        if is_single && has_list && parts.iter().any(|part| self.is_scalar(part.trim())) {
            return self.mixed_claims(statement, is_single);
        }
        match self.plain_claims(&statement.values, is_single) {
            Some(claims) if claims.is_empty() => Vec::from_iter(of_picture().or_else(of_words)),
            Some(claims) => claims,
            None => {
                of_picture().map_or_else(|| self.mixed_claims(statement, is_single), |it| vec![it])
            }
        }
    }

    /// Returns `None` unless all the values are of one kind.
    fn plain_claims(&self, text: &str, is_single: bool) -> Option<Vec<Claim>> {
        let bare = text.trim_matches(|it: char| it.is_whitespace() || it == BETWEEN_VALUES);
        if is_single && self.spelling.empty_collections.contains(&bare) {
            return Some(vec![Claim::No]);
        }
        let words = Words::of(text, self.spelling);
        let are_scalars =
            words.lists().count() == 0 && words.all.iter().all(|it| self.is_scalar(it));
        let are_too_few_for_board = words.all.len() < self.puzzle.full_size().max(2);
        let is_one_line = !text.trim().contains('\n');
        if are_scalars
            && (words.all.is_empty() || is_single && are_too_few_for_board && is_one_line)
        {
            return Some(words.all.iter().filter_map(|word| self.claim_of_scalar(word)).collect());
        }
        Some(vec![self.boards_in(text)?])
    }

    /// Boards may come with numbers, which are claims if they come once, and labels otherwise.
    fn mixed_claims(&self, statement: &Statement, is_single: bool) -> Vec<Claim> {
        let parts = parts_of(&statement.values);
        if is_single && parts.len() > 1 {
            let claims_in = |part| self.plain_claims(part, true).unwrap_or(vec![Claim::Unread]);
            return parts.into_iter().flat_map(claims_in).collect();
        }
        let mut scalars = Vec::new();
        let mut rest = String::new();
        for part in parts {
            if self.is_scalar(part.trim()) {
                scalars.push(part.trim());
                rest.extend(part.matches('\n'));
            } else {
                rest.extend([part, " "]);
            }
        }
        let words = Words::of(&rest, self.spelling).all;
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let has_no_board = words.is_empty() || are_labels(&words);
        let only_number = statement.outlet == Outlet::PrintedDuring || are_labels(&scalars);
        match self.boards_in(&rest) {
            // `print(board, is_valid(board))` gives only some of its boards as solutions.
            _ if scalars.contains(&self.spelling.no) => vec![Claim::Unread],
            Some(boards) => vec![boards],
            None if has_no_board && (only_number || scalars.is_empty()) => Vec::new(),
            None => vec![Claim::Unread],
        }
    }

    /// Whether the text is one number, or one of the language's constants.
    fn is_scalar(&self, text: &str) -> bool {
        // A longer run of digits is a board.
        const LONGEST_WHOLE_NUMBER: usize = 9;
        let is_short = text.len() <= LONGEST_WHOLE_NUMBER || text.contains('.');
        let Spelling { yes, no, nothing, .. } = self.spelling;
        [yes, no, nothing].contains(&&text) || (is_short && text.parse::<f64>().is_ok())
    }

    /// The lack of a value claims nothing. Nor does a fraction, which can only be a time or a
    /// ratio.
    fn claim_of_scalar(&self, word: &str) -> Option<Claim> {
        match word {
            _ if word == self.spelling.yes => Some(Claim::Yes),
            _ if word == self.spelling.no => Some(Claim::No),
            _ => word.parse().ok().map(Claim::Number),
        }
    }

    fn is_solution(&self, position: &[Choice]) -> bool {
        completes(self.puzzle, self.start, position)
    }

    fn is_untouched(&self, position: &[Choice]) -> bool {
        position.is_empty() || position == self.start
    }

    /// The program has the benefit of the doubt, both in how the text is cut and in how it is read.
    fn boards_in(&self, text: &str) -> Option<Claim> {
        let false_ones =
            |boards: &Vec<Position>| boards.iter().filter(|board| !self.is_solution(board)).count();
        let mut readings = Vec::new();
        let mut mixes_conventions = false;
        for words in Words::readings_of(text, self.spelling) {
            for blocks in words.ways_to_cut() {
                if let Some(solutions) = self.solutions_in(&blocks) {
                    return Some(Claim::Boards(solutions));
                }
                let boards = blocks.iter().map(|block| self.position_in(block, blocks.len() == 1));
                match boards.collect() {
                    Some(boards) if false_ones(&boards) == 0 => mixes_conventions = true,
                    Some(boards) => readings.push(boards),
                    None => {}
                }
            }
        }
        if mixes_conventions {
            return Some(Claim::Unread);
        }
        Some(match readings.into_iter().min_by_key(false_ones)? {
            boards if boards.len() == 1 && self.is_untouched(&boards[0]) => Claim::Untouched,
            boards => Claim::Boards(boards),
        })
    }

    /// The solutions that the blocks stand for, if one convention makes each of them a solution.
    fn solutions_in(&self, blocks: &[Block]) -> Option<Vec<Position>> {
        let solutions_of = |block| {
            let written = self.puzzle.positions_in(block).into_iter();
            written.filter(|it| self.is_solution(&it.position))
        };
        let Some(first) = blocks.first() else { return Some(Vec::new()) };
        solutions_of(first).find_map(|WrittenPosition { convention, .. }| {
            let alike =
                |block| Some(solutions_of(block).find(|it| it.convention == convention)?.position);
            blocks.iter().map(alike).collect()
        })
    }

    fn position_in(&self, block: &Block, is_alone: bool) -> Option<Position> {
        let written = self.puzzle.positions_in(block).into_iter();
        let mut positions = Vec::from_iter(written.map(|it| it.position));
        let rank = match positions.iter().position(|it| self.is_solution(it)) {
            Some(rank) => rank,
            None if self.wants_only_solutions || positions.is_empty() => return None,
            None => positions.iter().position(|it| is_alone && self.is_untouched(it)).unwrap_or(0),
        };
        Some(positions.swap_remove(rank))
    }
}
