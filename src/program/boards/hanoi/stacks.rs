//! Moves that are seen in a program's three stacks.

use std::collections::BTreeSet;

use super::{MOST_DISCS, Move, Tower};
use crate::i18n::joined;
use crate::program::Call;
use crate::program::recording::{Atom, Content, Group, Value};
use crate::program::variable::{Variable, VisibleVariables};

#[derive(Clone)]
pub enum Stacks {
    /// A list or a dict of three stacks.
    Together(Variable),
    Apart([Variable; 3]),
}

/// A stack is a list, an object around one, or pairs that are linked. A 0 is an empty place.
pub fn discs_in(stack: Value) -> Option<Vec<Atom>> {
    if stack.content() == Content::None {
        return Some(Vec::new());
    }
    let list = stack.entries().map(|[_, attribute]| attribute).find(|it| it.items().is_some());
    let mut discs = Vec::new();
    for item in list.unwrap_or(stack).items()?.filter(|item| item.is_true()) {
        discs.extend(discs_in(item).unwrap_or_else(|| vec![item.atom()]));
    }
    Some(discs)
}

/// The discs from the smallest up, if they can be told apart. The top is where the first leaves.
fn by_size(tower: &[Atom], first_moved: Atom) -> Option<Vec<Atom>> {
    let mut discs = tower.to_vec();
    if discs.first() != Some(&first_moved) {
        discs.reverse();
    }
    (BTreeSet::from_iter(tower).len() == tower.len()).then_some(discs)
}

fn three_in(value: Value<'_>) -> Option<[Value<'_>; 3]> {
    let stacks = match value.group()? {
        Group::Dict => Vec::from_iter(value.entries().map(|[_, stack]| stack)),
        _ => value.items()?.collect(),
    };
    stacks.try_into().ok()
}

impl Stacks {
    pub fn all(root: Call) -> Vec<Self> {
        const MOST_LISTS: usize = 6;
        let variables = Variable::all_in(root.entry());
        let mut all = Vec::from_iter(variables.iter().cloned().map(Self::Together));
        // The arguments change places at every call, and so do not tell the pegs apart.
        let is_peg = |variable: &&Variable| {
            let is_fixed = variable.is_shared || variable.name(root.values()).starts_with("self.");
            is_fixed && variable.value_in(root.entry()).and_then(discs_in).is_some()
        };
        let lists = Vec::from_iter(variables.iter().filter(is_peg).take(MOST_LISTS));
        for (first, &one) in lists.iter().enumerate() {
            for (second, &two) in lists.iter().enumerate().skip(first + 1) {
                let triple =
                    |&three: &&Variable| Self::Apart([one, two, three].map(Variable::clone));
                all.extend(lists[second + 1..].iter().map(triple));
            }
        }
        all.retain(|stacks| stacks.tower(root).is_some());
        all
    }

    pub fn name(&self, root: Call) -> String {
        match self {
            Self::Together(variable) => variable.name(root.values()),
            Self::Apart(variables) => {
                joined(variables.iter().map(|it| it.name(root.values())), ", ")
            }
        }
    }

    fn discs(&self, state: VisibleVariables) -> Option<[Vec<Atom>; 3]> {
        let stacks = match self {
            Self::Together(variable) => three_in(variable.value_in(state)?)?.map(Some),
            Self::Apart(variables) => variables.each_ref().map(|it| it.value_in(state)),
        };
        let [first, second, third] = stacks.map(|stack| stack.and_then(discs_in));
        Some([first?, second?, third?])
    }

    fn peg_names(&self, root: Call) -> Option<[String; 3]> {
        match self {
            Self::Apart(variables) => Some(variables.each_ref().map(|it| it.name(root.values()))),
            Self::Together(variable) => {
                let keys = variable.value_in(root.entry())?.entries();
                let keys = Vec::from_iter(keys.map(|[key, _]| key.atom().text(root.values())));
                Some(keys.try_into().unwrap_or_else(|_| [0, 1, 2].map(|peg| peg.to_string())))
            }
        }
    }

    /// Returns `None` unless the discs start on one peg, and are seen to move one at a time.
    pub fn tower(&self, root: Call) -> Option<Tower> {
        let count = |stacks: &[Vec<Atom>; 3]| stacks.iter().map(Vec::len).sum::<usize>();
        let mut before = self.discs(root.entry())?;
        let discs = Some(count(&before)).filter(|&it| (1..=MOST_DISCS as usize).contains(&it))?;
        let start = before.iter().position(|stack| stack.len() == discs)?;
        let tower = before[start].clone();
        let mut sizes = None;
        let mut moves = Vec::new();
        for spot in root.spots() {
            let Some(after) = spot.state(root.tree()).and_then(|it| self.discs(it)) else {
                continue;
            };
            // A disc may be in the air, between a `pop` and an `append`.
            if after == before || count(&after) < discs {
                continue;
            }
            let from = (0..3).find(|&peg| after[peg].len() + 1 == before[peg].len())?;
            let to = (0..3).find(|&peg| after[peg].len() == before[peg].len() + 1)?;
            let moved = before[from].iter().copied().find(|it| !after[from].contains(it));
            let disc = match moved {
                Some(moved) if !after[to].contains(&moved) => return None,
                Some(moved) => sizes
                    .get_or_insert_with(|| by_size(&tower, moved))
                    .as_ref()
                    .and_then(|sizes| Some(sizes.iter().position(|&it| it == moved)? as u8 + 1)),
                None => None,
            };
            moves.push(Move { spot, from, to, disc });
            before = after;
        }
        let names = self.peg_names(root)?;
        let asked = super::disc_count(root);
        (!moves.is_empty()).then_some(Tower {
            discs: discs as u8,
            names,
            start,
            moves,
            // With two discs of each size, the rules are not the usual ones.
            is_sure: [1, discs].contains(&BTreeSet::from_iter(&tower).len()),
            is_plainly_told: asked.is_none_or(|asked| asked == discs as u8),
            is_complete: asked == Some(discs as u8),
        })
    }
}
