//! A program's choices, read as queens. A slot is a row, or a column if it fills those in turn.

mod chessboard;
mod layout;

use std::collections::BTreeSet;

use emath::Rect;

use self::chessboard::{Chessboard, attacks, first_clash};
use self::layout::{Frame, Layout};
use super::grid::Coordinates;
use super::problem_kind::{Judge, Judged};
use super::search::first_empty_slot;
use super::sequence::{Encoding, FittingSequence};
use super::{
    Added, BoardReading, Choice, Evidence, Position, ProblemKind, Puzzle, Search, SearchPicture,
    StepPosition, Survey, boxed, course, fit,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::queens::{Placement, Queens, picture, small_board};
use crate::program::Call;
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

struct Placing {
    layout: Layout,
    /// The program's numbers for the first row and the first column.
    origin: Coordinates,
    board: Chessboard,
    is_sure: bool,
}

impl Judged for Queens {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 2,
        name_parts: &["queen", "reine"],
        name_words: &["dame", "dames"],
        readings,
        stated_puzzles: |root| boxed(Chessboard::stated(root)),
        has_given_start: false,
    });
}

fn readings(root: Call, sequences: &[FittingSequence]) -> Vec<BoardReading> {
    let reading = |(layout, fit): (Layout, f32)| {
        let name = layout.variable().name(root.values());
        BoardReading::of_search(ProblemKind::of::<Queens>(), name, fit, move |root| {
            Placing::of(&layout, root)
        })
    };
    Layout::fitting(root, sequences).into_iter().map(reading).collect()
}

/// Whether the program fills the columns in turn. A vector reads as well either way, so only the
/// name of its counter can tell.
fn goes_by_columns(layout: &Layout, root: Call) -> bool {
    let Some(deepest) = fit::sample(root).max_by_key(|call| call.depth()) else { return false };
    if layout.encoding().is_some() {
        let counts_depth = |name: &str, value: i64| {
            let at_root = root.arguments().find(|(known, _)| *known == name);
            let at_root = at_root.and_then(|(_, value)| value.integer());
            at_root.is_some_and(|first| first.abs_diff(value) == deepest.depth() as u64)
        };
        return deepest.arguments().any(|(name, value)| {
            name.starts_with("col") && value.integer().is_some_and(|it| counts_depth(name, it))
        });
    }
    // The lines that are filled in turn have no gap between them.
    let spread = |axis: usize| -> i32 {
        let spread_of = |call: Call| {
            let places = layout.read(call, call.entry())?;
            let lines = BTreeSet::from_iter(places.iter().map(|place| place[axis]));
            Some(lines.last()? - lines.first()? + places.len() as i32 - lines.len() as i32 * 2)
        };
        fit::sample(root).filter_map(spread_of).sum()
    };
    spread(1) < spread(0)
}

impl Placing {
    fn of(layout: &Layout, root: Call) -> Option<Self> {
        let Frame { size, origin, is_sure } = Frame::of(layout, root)?;
        let board = Chessboard {
            size,
            by_columns: goes_by_columns(layout, root),
            is_from_end: layout.encoding().is_some_and(Encoding::is_from_end),
            is_stated: is_sure && !layout.starts_on_filler(root),
        };
        let is_stored = layout.encoding().is_none_or(Encoding::is_stored);
        let is_sure = is_stored && layout.variable().changes_under(root);
        Some(Self { layout: layout.clone(), origin, board, is_sure })
    }

    fn choice_at(&self, [row, column]: Coordinates) -> Choice {
        let [row, column] = [row - self.origin[0], column - self.origin[1]];
        let is_transposed = self.board.by_columns && self.layout.encoding().is_none();
        if is_transposed {
            Choice { slot: column, value: row }
        } else {
            Choice { slot: row, value: column }
        }
    }

    /// Whether the program ever refuses a square that only a distant diagonal rules out. No other
    /// problem gives it a reason to.
    fn minds_diagonals(&self, root: Call, survey: &Survey) -> bool {
        survey.exhausted(root).any(|call| {
            let Some(position) = self.position(call) else { return false };
            let only_from_afar = |&refused: &Choice| {
                let mut attackers = position.iter().filter(|&&it| attacks(it, refused)).peekable();
                attackers.peek().is_some()
                    && attackers.all(|it| it.value.abs_diff(refused.value) > 1)
            };
            let mut refused = survey.untried(self, call, &position).unwrap_or_default();
            // Some programs make the call, and refuse in it.
            for child in call.children().filter(|child| child.is_leaf()) {
                let is_refused = survey.note(child).is_illegal && survey.missing(child) > Some(0);
                if let (Added::One(choice), true) = (survey.note(child).added, is_refused) {
                    refused.push(choice);
                }
            }
            refused.iter().any(only_from_afar)
        })
    }
}

impl Search for Placing {
    fn puzzle(&self) -> &dyn Puzzle {
        &self.board
    }

    fn position_in(&self, call: Call, state: VisibleVariables) -> Option<Position> {
        let places = self.layout.read(call, state)?;
        let mut position = Vec::from_iter(places.into_iter().map(|place| self.choice_at(place)));
        position.sort();
        Some(position)
    }

    /// An array may be overwritten and never cleared.
    fn variable_to_restore(&self) -> Option<&Variable> {
        let is_whole = matches!(self.layout.encoding(), None | Some(Encoding::Growing { .. }));
        is_whole.then(|| self.layout.variable())
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        first_empty_slot(position, self.board.size.into())
    }

    fn options(&self, _: &[Choice], _slot: i32) -> Vec<i32> {
        (0..self.board.size.into()).collect()
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let is_thorough = survey.is_thorough(self, root);
        if is_thorough && self.minds_diagonals(root, survey) {
            Evidence::Plain
        } else if self.board.size >= 4 && survey.has_solution() && survey.is_strict(root) {
            Evidence::Likely
        } else {
            Evidence::None
        }
    }

    fn is_sure(&self) -> bool {
        self.is_sure
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        let is_same = |call: Call, placement: Placement| {
            self.position(call)
                .is_some_and(|it| self.board.squares(&it).into_iter().eq(placement.queens()))
        };
        course::matching_algorithm(&Queens::empty(self.board.size), root, &is_same, cancel_check)
    }
}

impl SearchPicture for Placing {
    fn label(&self, choice: Choice) -> Argument {
        match self.board.square(choice) {
            Some(square) if self.board.by_columns => {
                Argument::Row(square.row, self.board.dimensions())
            }
            Some(square) => Argument::Column(square.column),
            None => "?".into(),
        }
    }

    fn describe(&self, choice: Choice) -> Message {
        message!("choice-queen", square = self.board.name(choice))
    }

    fn extent(&self) -> Rect {
        board::extent(self.board.dimensions())
    }

    fn draw(&self, scene: &mut Scene, shown: &StepPosition) {
        let board = Queens::empty(self.board.size);
        picture::ground(&board, scene);
        shown.light(scene, |choice| self.board.square(choice).map(board::cell), |_| String::new());
        picture::queens(&board, scene, self.board.squares(shown.position).into_iter(), shown.ink);
        if let Some([Some(one), Some(other)]) =
            first_clash(shown.position).map(|clash| clash.map(|it| self.board.square(it)))
        {
            picture::clash(scene, [one, other]);
        }
        scene.rulers(self.board.dimensions());
    }

    fn small_board(&self) -> Option<SmallBoard> {
        small_board::size(self.board.size)
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        let queens = self.board.squares(position).into_iter();
        small_board::draw(&Queens::empty(self.board.size), queens, scene, ink);
    }
}
