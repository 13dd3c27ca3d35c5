//! A program's choices, read as queens. A slot is a row, or a column if it fills those in turn.

mod layout;

use std::collections::BTreeSet;

use emath::Rect;

use self::layout::{FittingLayout, Frame, Layout, Place};
use super::grid::square_at;
use super::search::first_empty_slot;
use super::sequence::{Encoding, FittingSequence};
use super::{
    Added, Choice, Evidence, Position, ProblemKind, Reading, Search, Shown, Survey, course, fit,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::queens::{Placement, Queens, picture, small_board};
use crate::program::Call;
use crate::program::variable::{State, Variable};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

struct Placing {
    layout: Layout,
    frame: Frame,
    by_columns: bool,
}

pub fn readings(root: Call, sequences: &[FittingSequence]) -> Vec<Reading> {
    let reading = |FittingLayout { layout, fit }| {
        let name = layout.variable().name(root.values());
        Reading::of_search(ProblemKind::Queens, name, fit, move |root| Placing::of(&layout, root))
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
            let places = layout.read(call, call.entry(), false)?;
            let lines = BTreeSet::from_iter(places.iter().map(|place| place[axis]));
            Some(lines.last()? - lines.first()? + places.len() as i32 - lines.len() as i32 * 2)
        };
        fit::sample(root).filter_map(spread_of).sum()
    };
    spread(1) < spread(0)
}

fn attacks(one: Choice, other: Choice) -> bool {
    let [along, across] = [one.slot.abs_diff(other.slot), one.value.abs_diff(other.value)];
    along == 0 || across == 0 || along == across
}

fn first_clash(position: &[Choice]) -> Option<[Choice; 2]> {
    position.iter().enumerate().find_map(|(index, &later)| {
        let earlier = position[..index].iter().find(|&&earlier| attacks(earlier, later))?;
        Some([*earlier, later])
    })
}

impl Placing {
    fn of(layout: &Layout, root: Call) -> Option<Self> {
        let frame = Frame::of(layout, root)?;
        Some(Self { layout: layout.clone(), frame, by_columns: goes_by_columns(layout, root) })
    }

    fn dimensions(&self) -> Dimensions {
        Dimensions::square(self.frame.size)
    }

    fn choice_at(&self, [row, column]: Place) -> Choice {
        let [row, column] = [row - self.frame.origin[0], column - self.frame.origin[1]];
        let is_transposed = self.by_columns && self.layout.encoding().is_none();
        if is_transposed {
            Choice { slot: column, value: row }
        } else {
            Choice { slot: row, value: column }
        }
    }

    fn square(&self, Choice { slot, value }: Choice) -> Option<Square> {
        let is_from_end = self.layout.encoding().is_some_and(Encoding::is_from_end);
        let line = if is_from_end { i32::from(self.frame.size) - 1 - slot } else { slot };
        square_at(self.dimensions(), if self.by_columns { [value, line] } else { [line, value] })
    }

    fn squares(&self, position: &[Choice]) -> BTreeSet<Square> {
        position.iter().filter_map(|&choice| self.square(choice)).collect()
    }

    fn name(&self, choice: Choice) -> Argument {
        self.square(choice).map_or_else(|| "?".into(), |square| square.on(self.dimensions()))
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
    fn title(&self) -> Message {
        ProblemKind::Queens.title_on(self.dimensions())
    }

    fn full_size(&self) -> usize {
        self.frame.size.into()
    }

    fn position_in(&self, call: Call, state: State, further: bool) -> Option<Position> {
        let places = self.layout.read(call, state, further)?;
        let mut position = Vec::from_iter(places.into_iter().map(|place| self.choice_at(place)));
        position.sort();
        Some(position)
    }

    /// An array may be overwritten and never cleared.
    fn variable_to_restore(&self) -> Option<&Variable> {
        let is_whole = matches!(self.layout.encoding(), None | Some(Encoding::Growing { .. }));
        is_whole.then(|| self.layout.variable())
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        if position.iter().any(|&choice| self.square(choice).is_none()) {
            return Some(message!("breach-queen-off-board"));
        }
        let [one, other] = first_clash(position)?;
        let [first, second] = [one, other].map(|choice| self.name(choice));
        let [one, other] = [self.square(one)?, self.square(other)?];
        Some(if one.row == other.row {
            message!("breach-queens-row", first = first, second = second)
        } else if one.column == other.column {
            message!("breach-queens-column", first = first, second = second)
        } else {
            message!("breach-queens-diagonal", first = first, second = second)
        })
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        first_empty_slot(position, self.full_size())
    }

    fn options(&self, _: &[Choice], _slot: i32) -> Vec<i32> {
        (0..self.frame.size.into()).collect()
    }

    fn count(
        &self,
        position: &[Choice],
        most: u64,
        cancel_check: CancelCheck,
    ) -> Result<Option<u64>, Cancelled> {
        let board = Queens { fixed: self.squares(position), ..Queens::empty(self.frame.size) };
        course::count_solutions(&board, most, cancel_check)
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let is_thorough = survey.is_thorough(self, root);
        if is_thorough && self.minds_diagonals(root, survey) {
            Evidence::Plain
        } else if self.frame.size >= 4 && survey.has_solution() && survey.is_strict(root) {
            Evidence::Likely
        } else {
            Evidence::None
        }
    }

    fn is_sure(&self) -> bool {
        self.frame.is_sure && self.layout.encoding().is_none_or(Encoding::is_stored)
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        let is_same = |call: Call, placement: Placement| {
            self.position(call)
                .is_some_and(|it| self.squares(&it).into_iter().eq(placement.queens()))
        };
        course::matching_algorithm(&Queens::empty(self.frame.size), root, &is_same, cancel_check)
    }

    fn label(&self, choice: Choice) -> Argument {
        match self.square(choice) {
            Some(square) if self.by_columns => Argument::Row(square.row, self.dimensions()),
            Some(square) => Argument::Column(square.column),
            None => "?".into(),
        }
    }

    fn describe(&self, choice: Choice) -> Message {
        message!("choice-queen", square = self.name(choice))
    }

    fn extent(&self) -> Rect {
        board::extent(self.dimensions())
    }

    fn draw(&self, scene: &mut Scene, shown: &Shown) {
        let board = Queens::empty(self.frame.size);
        picture::ground(&board, scene);
        shown.light(scene, |choice| self.square(choice).map(board::cell), |_| String::new());
        picture::queens(&board, scene, self.squares(shown.position).into_iter(), shown.ink);
        if let Some([Some(one), Some(other)]) =
            first_clash(shown.position).map(|clash| clash.map(|it| self.square(it)))
        {
            picture::clash(scene, [one, other]);
        }
        scene.rulers(self.dimensions());
    }

    fn small_board(&self) -> Option<SmallBoard> {
        small_board::size(self.frame.size)
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        let queens = self.squares(position).into_iter();
        small_board::draw(&Queens::empty(self.frame.size), queens, scene, ink);
    }
}
