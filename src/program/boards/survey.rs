//! One pass over the calls under a first call: how each position stands.

use super::{Choice, Position, Search};
use crate::cancel::{CancelCheck, Cancelled};
use crate::program::Call;

/// What a call's position has that its parent's lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    Nothing,
    One(Choice),
    /// Several choices, or one of the two positions could not be read.
    Unclear,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// The number of choices in the call's position, or `None` if it could not be read.
    pub size: Option<u16>,
    pub is_illegal: bool,
    pub added: Added,
}

pub struct Survey {
    /// The index of the first call.
    first: u32,
    notes: Vec<Note>,
    full_size: usize,
    /// The most choices that any call has.
    pub largest: Option<u16>,
    /// Whether every call fills the slot that most programs would.
    follows_order: bool,
    last_solution: Option<u32>,
}

fn added(before: Option<&Position>, after: Option<&Position>) -> Added {
    let (Some(before), Some(after)) = (before, after) else { return Added::Unclear };
    let mut new = after.iter().filter(|choice| before.binary_search(choice).is_err());
    match [new.next(), new.next()] {
        [None, _] => Added::Nothing,
        [Some(&choice), None] => Added::One(choice),
        _ => Added::Unclear,
    }
}

impl Survey {
    pub fn of(
        search: &dyn Search,
        root: Call,
        most_calls: usize,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        const CALLS_BETWEEN_CHECKS: u32 = 1024;
        let mut survey = Self {
            first: root.index,
            notes: Vec::new(),
            full_size: search.puzzle().full_size(),
            largest: None,
            follows_order: true,
            last_solution: None,
        };
        let mut path: Vec<Option<Position>> = Vec::new();
        for call in root.subtree().take(most_calls) {
            if call.index.is_multiple_of(CALLS_BETWEEN_CHECKS) {
                cancel_check()?;
            }
            path.truncate(call.depth());
            let position = search.position(call);
            let before = path.last().and_then(Option::as_ref);
            let added = added(before, position.as_ref());
            if let (Added::One(choice), Some(before)) = (added, before) {
                survey.follows_order &= search.next_slot(before) == Some(choice.slot);
            }
            survey.notes.push(Note {
                size: position.as_ref().map(|position| position.len() as u16),
                is_illegal: position
                    .as_ref()
                    .is_some_and(|it| search.puzzle().breach(it).is_some()),
                added,
            });
            survey.largest = survey.largest.max(survey.note(call).size);
            if survey.is_solution(call) {
                survey.last_solution = Some(call.index);
            }
            path.push(position);
        }
        Ok(survey)
    }

    pub fn note(&self, call: Call) -> Note {
        let unread = Note { size: None, is_illegal: false, added: Added::Unclear };
        self.notes.get((call.index - self.first) as usize).copied().unwrap_or(unread)
    }

    /// How many choices the call's position lacks.
    pub fn missing(&self, call: Call) -> Option<usize> {
        self.note(call).size.map(|size| self.full_size.saturating_sub(size.into()))
    }

    pub fn is_solution(&self, call: Call) -> bool {
        self.missing(call) == Some(0) && !self.note(call).is_illegal
    }

    pub fn has_solution(&self) -> bool {
        self.last_solution.is_some()
    }

    /// The call that has the search's last solution, if it is this one or one under it.
    pub fn last_solution_under<'a>(&self, call: Call<'a>) -> Option<Call<'a>> {
        let under = call.index..call.index + call.subtree().len() as u32;
        self.last_solution.filter(|last| under.contains(last)).map(|last| call.tree().call(last))
    }

    /// The calls that have had every chance to try all their candidates. A program that has had
    /// enough solutions cuts short those that lead to its last one, and those that follow.
    pub fn exhausted<'a>(&self, root: Call<'a>) -> impl Iterator<Item = Call<'a>> {
        let end = self.last_solution.unwrap_or(self.first + self.notes.len() as u32);
        root.subtree().take_while(move |call| call.index < end).filter(move |call| {
            let is_over = call.index + call.subtree().len() as u32 <= end;
            let is_open_position = self.missing(*call).is_some_and(|missing| missing > 0);
            is_over && call.returned().is_some() && is_open_position && !self.note(*call).is_illegal
        })
    }

    /// All that a call could have put in its slot and has not, legal or not. Returns `None` if the
    /// slot that it was filling is unknown.
    pub fn untried(
        &self,
        search: &dyn Search,
        call: Call,
        position: &[Choice],
    ) -> Option<Vec<Choice>> {
        let choice_of = |child| match self.note(child).added {
            Added::One(choice) => Some(choice),
            _ => None,
        };
        let tried: Vec<Choice> = call.children().map(choice_of).collect::<Option<_>>()?;
        let slot = match tried.first() {
            Some(choice) => choice.slot,
            None => search.next_slot(position).filter(|_| self.follows_order)?,
        };
        let options =
            search.options(position, slot).into_iter().map(|value| Choice { slot, value });
        Some(options.filter(|choice| !tried.contains(choice)).collect())
    }

    /// A legal candidate that the call never tries.
    pub fn missed_choice(&self, search: &dyn Search, call: Call) -> Option<Choice> {
        let position = search.position(call)?;
        let untried = self.untried(search, call, &position)?;
        untried.into_iter().find(|&choice| search.allows(&position, choice))
    }

    /// Whether the program tries every legal candidate. The deepest calls are excused, since they
    /// may be a base case that fills the last slot itself.
    pub fn is_thorough(&self, search: &dyn Search, root: Call) -> bool {
        let mut calls =
            self.exhausted(root).filter(|&it| self.note(it).size != self.largest).peekable();
        calls.peek().is_some() && calls.all(|call| self.missed_choice(search, call).is_none())
    }

    pub fn is_all_legal(&self) -> bool {
        !self.notes.iter().any(|note| note.is_illegal)
    }

    /// Whether the program never goes on from a position that breaks the rules.
    pub fn is_strict(&self, root: Call) -> bool {
        let goes_on_illegally = |call: Call| self.note(call).is_illegal && !call.is_leaf();
        !root.subtree().take(self.notes.len()).any(goes_on_illegally)
    }
}
