//! A program's choices, read as permutations or as tuples. A value is the rank of a symbol.

use std::collections::BTreeMap;

use emath::Rect;

use super::alphabet::Alphabet;
use super::problem_kind::{Judge, Judged};
use super::sequence::{Encoding, FittingSequence, Sequence};
use super::sequence_puzzle::{Sequences, Supply};
use super::{
    BoardReading, Choice, Evidence, Position, ProblemKind, Puzzle, Search, SearchPicture,
    StepPosition, Survey, boxed, course,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::sequences::{Permutations, Tuples, picture};
use crate::program::Call;
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

struct SequenceSearch {
    sequence: Sequence,
    puzzle: Sequences,
    /// Whether the array holds every symbol from the start, and is rearranged by swaps.
    swaps: bool,
    is_sure: bool,
}

impl Judged for Permutations {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 4,
        name_parts: &["permut", "anagram"],
        name_words: &["perm", "perms"],
        readings: |root, sequences| readings(ProblemKind::of::<Self>(), root, sequences),
        stated_puzzles: |root| boxed(Sequences::stated(ProblemKind::of::<Self>(), root)),
        has_given_start: false,
    });
}

impl Judged for Tuples {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 5,
        name_parts: &["uplet", "tuples"],
        name_words: &[],
        readings: |root, sequences| readings(ProblemKind::of::<Self>(), root, sequences),
        stated_puzzles: |root| boxed(Sequences::stated(ProblemKind::of::<Self>(), root)),
        has_given_start: false,
    });
}

fn readings(problem: ProblemKind, root: Call, sequences: &[FittingSequence]) -> Vec<BoardReading> {
    let reading = |FittingSequence { sequence, fit }: &FittingSequence| {
        let name = sequence.variable.name(root.values());
        let sequence = sequence.clone();
        BoardReading::of_search(problem, name, *fit, move |root| {
            SequenceSearch::of(problem, &sequence, root)
        })
    };
    sequences.iter().map(reading).collect()
}

impl SequenceSearch {
    fn of(problem: ProblemKind, sequence: &Sequence, root: Call) -> Option<Self> {
        let puzzle = Sequences::chosen_from(&Alphabet::of(sequence, root)?, problem, root)?;
        let at_first = sequence.variable.value_in(root.entry()).and_then(|it| it.atoms());
        let swaps = problem.is::<Permutations>()
            && at_first.is_some_and(|it| puzzle.symbols.iter().all(|symbol| it.contains(symbol)));
        let is_sure = sequence.encoding.is_stored() && sequence.variable.changes_under(root);
        Some(Self { sequence: sequence.clone(), puzzle, swaps, is_sure })
    }

    /// The choice's cell in the program's array.
    fn cell(&self, choice: Choice) -> Option<usize> {
        let slot = Some(choice.slot as usize).filter(|&slot| slot < self.puzzle.length)?;
        Some(if self.sequence.encoding.is_from_end() {
            self.puzzle.length - 1 - slot
        } else {
            slot
        })
    }

    fn cells(&self, position: &[Choice]) -> BTreeMap<usize, String> {
        position.iter().filter_map(|&it| Some((self.cell(it)?, self.puzzle.name(it)))).collect()
    }
}

impl Search for SequenceSearch {
    fn puzzle(&self) -> &dyn Puzzle {
        &self.puzzle
    }

    fn position_in(&self, call: Call, state: VisibleVariables) -> Option<Position> {
        let atoms = self.sequence.read(call, state)?;
        let value = |atom| self.puzzle.symbols.binary_search(&atom).map_or(-1, |rank| rank as i32);
        Some((0..).zip(atoms).map(|(slot, atom)| Choice { slot, value: value(atom) }).collect())
    }

    fn variable_to_restore(&self) -> Option<&Variable> {
        let is_whole = self.swaps || matches!(self.sequence.encoding, Encoding::Growing { .. });
        is_whole.then_some(&self.sequence.variable)
    }

    /// Tuples have no rule to keep a table for, and a board of 0 and 1 is no table.
    fn may_be_helper_table(&self, variable: &Variable) -> bool {
        matches!(self.puzzle.supply, Supply::Pool(_)) && *variable != self.sequence.variable
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        Some(position.len() as i32)
    }

    fn options(&self, _: &[Choice], slot: i32) -> Vec<i32> {
        match &self.puzzle.supply {
            Supply::Pool(counts) => (0..counts.len() as i32).collect(),
            Supply::BySlot(slots) => slots.get(slot as usize).cloned().unwrap_or_default(),
        }
    }

    /// The program may list the sequences only to test each.
    fn may_be_unwanted(&self, _: &[Choice]) -> bool {
        true
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let has_choice_everywhere = match &self.puzzle.supply {
            // Any two calls with different arguments would pass for the permutations of two.
            Supply::Pool(_) => self.puzzle.length > 2,
            Supply::BySlot(slots) => slots.iter().skip(1).all(|slot| slot.len() > 1),
        };
        let is_plain =
            has_choice_everywhere && survey.is_all_legal() && survey.is_thorough(self, root);
        if is_plain { Evidence::Plain } else { Evidence::None }
    }

    fn is_sure(&self) -> bool {
        self.is_sure
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        const LARGEST: usize = 12;
        if self.puzzle.symbols.len() != self.puzzle.length || self.puzzle.length > LARGEST {
            return Ok(None);
        }
        let size = self.puzzle.length as u16;
        let is_same = |call: Call, values: Vec<u8>| {
            let ranks = values.into_iter().map(|value| i32::from(value) - 1);
            self.position(call).is_some_and(|it| it.iter().map(|choice| choice.value).eq(ranks))
        };
        match self.puzzle.supply {
            Supply::Pool(_) => {
                course::matching_algorithm(&Permutations { size }, root, &is_same, cancel_check)
            }
            Supply::BySlot(_) => {
                course::matching_algorithm(&Tuples { size }, root, &is_same, cancel_check)
            }
        }
    }
}

impl SearchPicture for SequenceSearch {
    fn label(&self, choice: Choice) -> Argument {
        self.puzzle.name(choice).into()
    }

    fn describe(&self, choice: Choice) -> Message {
        let cell = Argument::Position(self.cell(choice).unwrap_or(self.puzzle.length));
        message!("choice-value", value = self.puzzle.name(choice), cell = cell)
    }

    fn extent(&self) -> Rect {
        picture::extent(self.puzzle.length as u8)
    }

    fn draw(&self, scene: &mut Scene, shown: &StepPosition) {
        let place_of = |choice| Some(board::cell(picture::square(self.cell(choice)?)));
        shown.light(scene, place_of, |choice| self.puzzle.name(choice));
        picture::symbols(scene, self.puzzle.length as u8, &self.cells(shown.position), shown.ink);
        if let Some(cell) =
            self.puzzle.overdrawn(shown.position).and_then(|choice| self.cell(choice))
        {
            scene.blame(picture::square(cell), picture::square(cell));
        }
    }

    fn small_board(&self) -> Option<SmallBoard> {
        SmallBoard::of_cells(self.puzzle.length)
            .filter(|_| self.puzzle.names.iter().all(|it| it.chars().count() == 1))
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        let cells = self.cells(position);
        let contents =
            (0..self.puzzle.length).map(|cell| cells.get(&cell).map_or("", String::as_str));
        SmallBoard::draw_cells(scene, self.puzzle.length, contents, ink);
    }
}
