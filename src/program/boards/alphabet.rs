//! What a program chooses from, as far as its calls show.

use std::collections::BTreeSet;

use super::fit;
use super::sequence::{LONGEST, Sequence};
use crate::program::Call;
use crate::program::recording::Atom;

/// For each slot, what was ever put in it.
pub struct Alphabet(pub Vec<BTreeSet<Atom>>);

impl Alphabet {
    pub fn of(sequence: &Sequence, root: Call) -> Option<Self> {
        let mut slots: Vec<BTreeSet<Atom>> = Vec::new();
        for call in fit::wide_sample(root) {
            let Some(atoms) = sequence.read(call, call.entry()) else { continue };
            if atoms.len() > LONGEST {
                continue;
            }
            // The earlier ones were seen with the call's ancestors.
            let known = slots.len().min(atoms.len().saturating_sub(1));
            slots.resize(slots.len().max(atoms.len()), BTreeSet::new());
            for (slot, &atom) in slots.iter_mut().zip(&atoms).skip(known) {
                slot.insert(atom);
            }
        }
        let alphabet = Self(slots);
        (1..=LONGEST).contains(&alphabet.symbols().len()).then_some(alphabet)
    }

    pub fn symbols(&self) -> BTreeSet<Atom> {
        self.0.iter().flatten().copied().collect()
    }
}
