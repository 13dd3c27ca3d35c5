//! The ways in which programs keep a sequence of choices: for queens, permutations and tuples.

use super::fit::{self, Leeway};
use crate::program::Call;
use crate::program::recording::{Atom, Group, Value};
use crate::program::variable::{Variable, VisibleVariables};

/// A deeper recursion is not one of these problems.
pub const LONGEST: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    pub variable: Variable,
    pub encoding: Encoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// A list or a string that gets one more item at each call.
    Growing { from_end: bool },
    /// An array of fixed length, which is in use as far as the depth of the call.
    Window {
        from_end: bool,
        /// The number of unused cells at the start: 1 if the program counts from 1.
        skipped: usize,
        /// The number of choices that are made before the first call.
        ahead: usize,
    },
    /// What is left to choose from, which has one item less at each call.
    Dwindling,
    /// The choice is an argument of the call.
    Argument { of_root_too: bool },
    /// The choice is only in the loop variable of the caller.
    LoopVariable,
}

/// A sequence, with how well it explains the calls.
pub struct FittingSequence {
    pub sequence: Sequence,
    pub fit: f32,
}

impl Encoding {
    /// Whether the program itself holds the choices, and not only its stack.
    pub fn is_stored(self) -> bool {
        matches!(self, Self::Growing { .. } | Self::Window { .. })
    }

    pub fn is_from_end(self) -> bool {
        matches!(self, Self::Growing { from_end: true } | Self::Window { from_end: true, .. })
    }
}

fn in_order(value: Value, from_end: bool) -> Option<Vec<Atom>> {
    let mut atoms = value.atoms().filter(|_| value.group() != Some(Group::Set))?;
    if from_end {
        atoms.reverse();
    }
    Some(atoms)
}

/// The caller's local variables, as a state.
fn of_caller(call: Call<'_>) -> VisibleVariables<'_> {
    VisibleVariables { own: call.caller_variables(), shared: call.entry().shared }
}

impl Sequence {
    /// The few sequences that fit best, the best first.
    pub fn fitting(root: Call) -> Vec<FittingSequence> {
        const KEPT: usize = 8;
        const LEAST_FIT: f32 = 0.4;
        let has_siblings = fit::sample(root).any(|call| call.children().len() > 1);
        let tried = Self::all(root).into_iter().filter_map(|sequence| {
            let read = |call: Call| {
                let atoms = sequence.read(call, call.entry())?;
                Some(atoms.into_iter().enumerate().collect())
            };
            let fit = fit::of(root, Leeway::None, read)?;
            // With no siblings to tell apart, any counter would pass for a choice.
            let is_sound = fit >= LEAST_FIT && (has_siblings || sequence.encoding.is_stored());
            is_sound.then_some(FittingSequence { sequence, fit })
        });
        let mut fitting = Vec::from_iter(tried);
        fitting.sort_by(|one, other| other.fit.total_cmp(&one.fit));
        fitting.truncate(KEPT);
        fitting
    }

    /// Every variable in every encoding, in order of preference.
    fn all(root: Call) -> Vec<Self> {
        use Encoding::*;
        let window = |from_end, skipped, ahead| Window { from_end, skipped, ahead };
        let encodings = [
            Growing { from_end: false },
            window(false, 0, 0),
            window(false, 1, 0),
            window(false, 0, 1),
            window(false, 1, 1),
            Growing { from_end: true },
            window(true, 0, 0),
            Dwindling,
        ];
        let variables = Variable::all_in(root.entry());
        let mut all = Vec::new();
        for encoding in encodings {
            all.extend(variables.iter().map(|it| Self { variable: it.clone(), encoding }));
        }
        let locals = root.child(0).map(|child| Variable::all_in(of_caller(child)));
        let locals = locals.into_iter().flatten().filter(|variable| !variable.is_shared);
        all.extend(locals.map(|variable| Self { variable, encoding: LoopVariable }));
        for encoding in [false, true].map(|of_root_too| Argument { of_root_too }) {
            all.extend(variables.iter().map(|it| Self { variable: it.clone(), encoding }));
        }
        all
    }

    /// See [`super::Search::position_in`].
    pub fn read(&self, call: Call, state: VisibleVariables) -> Option<Vec<Atom>> {
        if call.depth() > LONGEST {
            return None;
        }
        match self.encoding {
            Encoding::Growing { from_end } => in_order(self.variable.value_in(state)?, from_end),
            Encoding::Window { from_end, skipped, ahead } => {
                let atoms = in_order(self.variable.value_in(state)?, from_end)?;
                let length = call.depth() + ahead;
                Some(atoms.get(skipped..skipped + length)?.to_vec())
            }
            _ => {
                let has_root = self.encoding == Encoding::Argument { of_root_too: true };
                let choosers = call.ancestry().take(call.depth() + usize::from(has_root));
                let mut atoms: Vec<Atom> =
                    choosers.map(|it| self.choice_of(it)).collect::<Option<_>>()?;
                atoms.reverse();
                Some(atoms)
            }
        }
    }

    /// The choice that led to the call, in an encoding that is not stored.
    fn choice_of(&self, call: Call) -> Option<Atom> {
        if self.encoding == Encoding::Dwindling {
            return self.taken_by(call);
        }
        let is_argument = matches!(self.encoding, Encoding::Argument { .. });
        let value =
            self.variable.value_in(if is_argument { call.entry() } else { of_caller(call) })?;
        // A whole list is no choice.
        value.group().is_none().then(|| value.atom())
    }

    /// The item that the caller had, and that the call no longer has.
    fn taken_by(&self, call: Call) -> Option<Atom> {
        let mut before = self.variable.value_in(call.parent()?.entry())?.atoms()?;
        for atom in self.variable.value_in(call.entry())?.atoms()? {
            before.remove(before.iter().position(|&known| known == atom)?);
        }
        (before.len() == 1).then(|| before[0])
    }

    /// How many choices the array has room for.
    pub fn capacity(&self, root: Call) -> Option<usize> {
        let Encoding::Window { skipped, .. } = self.encoding else { return None };
        self.variable.value_in(root.entry())?.atoms()?.len().checked_sub(skipped)
    }
}
