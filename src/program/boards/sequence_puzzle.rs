//! The puzzle of permutations or tuples: which items, and how many of them at a time.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::built_up::given_by;
use super::inputs::Inputs;
use super::sequence::LONGEST;
use super::{Choice, Convention, Position, ProblemKind, Puzzle, WrittenPosition};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Message, joined, shortened};
use crate::message;
use crate::problems::sequences::{Permutations, Tuples};
use crate::program::Call;
use crate::program::answer::Block;
use crate::program::recording::{Atom, Value};

/// What may go in the slots.
pub enum Supply {
    /// How many there are of each symbol, for permutations.
    Pool(Vec<usize>),
    /// The symbols of each slot, for tuples.
    BySlot(Vec<Vec<i32>>),
}

/// The value of a choice is the rank of a symbol.
pub struct Sequences {
    /// The distinct items, sorted.
    pub symbols: Vec<Atom>,
    pub names: Vec<String>,
    pub length: usize,
    pub supply: Supply,
    is_stated: bool,
    /// See [`Puzzle::own_items`].
    has_own_items: bool,
}

/// The items that a program is given: those of a list, or else the numbers up to a size.
fn stated_pools(inputs: &Inputs) -> Vec<Vec<Atom>> {
    // An array that is still to be filled holds the same item all along.
    let is_varied = |pool: &Vec<Atom>| pool.iter().any(|&item| item != pool[0]);
    let mut pools = Vec::from_iter(inputs.pools().filter(is_varied));
    if pools.is_empty() {
        let mut sizes = BTreeSet::from_iter(inputs.sizes().map(|(_, size)| size));
        if sizes.last() <= Some(&1) {
            pools.extend(inputs.pools());
            sizes.extend(inputs.lengths());
        }
        for size in sizes.into_iter().filter(|size| (1..=LONGEST).contains(size)) {
            pools.extend([0, 1].map(|first| (first..).take(size).map(Atom::Integer).collect()));
        }
    }
    // A function may be started on only a part of the items, by mistake or as a first step.
    let is_part = |pool: &Vec<Atom>| {
        let holds_it = |whole: &Vec<Atom>| pool.iter().all(|item| whole.contains(item));
        inputs
            .pools()
            .any(|whole| whole.len() == pool.len() + 1 && is_varied(&whole) && holds_it(&whole))
    };
    pools.retain(|pool| pool.len() <= LONGEST && !is_part(pool));
    pools
}

/// The items of the tuples that a first call gives back, if they are all written in its function.
fn written_pool(root: Call) -> Option<Vec<Atom>> {
    let tuples: Vec<_> =
        given_by(root, None).into_iter().map(Value::atoms).collect::<Option<_>>()?;
    let pool = Vec::from_iter(BTreeSet::from_iter(tuples.concat()));
    let written = &root.function().written_items;
    let is_whole_string =
        written.contains(&joined(pool.iter().map(|it| it.text(root.values())), ""));
    let is_written = |item: &Atom| written.contains(&item.text(root.values()));
    (pool.len() > 1
        && (is_whole_string || pool.len() == written.len() && pool.iter().all(is_written)))
    .then_some(pool)
}

impl Sequences {
    fn new(problem: ProblemKind, slots: &[Vec<Atom>], pool: &[Atom], root: Call) -> Self {
        let symbols = Vec::from_iter(BTreeSet::from_iter(pool.iter().copied()));
        let ranks = |slot: &Vec<Atom>| {
            (0..).zip(&symbols).filter(|(_, symbol)| slot.contains(symbol)).map(|it| it.0).collect()
        };
        let count = |symbol: &Atom| pool.iter().filter(|&item| item == symbol).count();
        let supply = if problem.is::<Permutations>() {
            Supply::Pool(symbols.iter().map(count).collect())
        } else {
            Supply::BySlot(slots.iter().map(ranks).collect())
        };
        let names = symbols.iter().map(|symbol| symbol.text(root.values())).collect();
        Self { symbols, names, length: slots.len(), supply, is_stated: true, has_own_items: false }
    }

    /// Each puzzle that the inputs of a first call can stand for.
    pub fn stated(problem: ProblemKind, root: Call) -> Vec<Self> {
        let inputs = Inputs::of(root);
        let mut puzzles = Vec::new();
        let written = written_pool(root).filter(|_| problem.is::<Tuples>());
        let of_written = written.map(|pool| Self::over(&pool, problem, &inputs, root));
        puzzles
            .extend(of_written.into_iter().flatten().map(|it| Self { has_own_items: true, ..it }));
        for pool in stated_pools(&inputs) {
            puzzles.extend(Self::over(&pool, problem, &inputs, root));
        }
        for slots in inputs.lists_of_pools().filter(|_| problem.is::<Tuples>()) {
            let pool = slots.concat();
            let is_product = slots.len() > 1 && pool.len() <= LONGEST;
            puzzles.extend(is_product.then(|| Self::new(problem, &slots, &pool, root)));
        }
        puzzles
    }

    /// One puzzle for each length that leaves none of the sizes among the inputs without a use.
    fn over(pool: &[Atom], problem: ProblemKind, inputs: &Inputs, root: Call) -> Vec<Self> {
        let is_permuting = problem.is::<Permutations>();
        let mut lengths = BTreeSet::from_iter(inputs.sizes().map(|(_, size)| size));
        if is_permuting {
            lengths.retain(|&length| length < pool.len());
            lengths.insert(pool.len());
        } else {
            lengths.extend(inputs.lengths().filter(|&length| length > 0));
        }
        // A function that swaps items is often given the index of the last.
        let last_index = pool.len().saturating_sub(usize::from(is_permuting));
        let uses_all_sizes = |&length: &usize| {
            inputs.sizes().all(|(_, size)| [1, length, pool.len(), last_index].contains(&size))
        };
        let lengths = lengths.into_iter().rev().filter(|&it| it <= LONGEST).filter(uses_all_sizes);
        lengths.map(|length| Self::new(problem, &vec![pool.to_vec(); length], pool, root)).collect()
    }

    /// The puzzle that best explains what the calls choose: a stated one, if any does.
    pub fn chosen_from(alphabet: &Alphabet, problem: ProblemKind, root: Call) -> Option<Self> {
        let seen = Vec::from_iter(alphabet.symbols());
        let slots = Vec::from_iter(alphabet.0.iter().map(|it| Vec::from_iter(it.iter().copied())));
        let inputs = Inputs::of(root);
        let is_permuting = problem.is::<Permutations>();
        let has_fixed_choices = root.function().has_fixed_choices;
        let mut stated = Self::stated(problem, root);
        if has_fixed_choices {
            stated = Self::over(&seen, problem, &inputs, root);
        }
        stated.retain(|puzzle| seen.iter().all(|symbol| puzzle.symbols.contains(symbol)));
        let distance = |puzzle: &Self| (puzzle.length.abs_diff(slots.len()), puzzle.symbols.len());
        let puzzle = stated.into_iter().min_by_key(distance).unwrap_or_else(|| {
            let is_written_out = has_fixed_choices && inputs.sizes().all(|(_, size)| size == 1);
            Self { is_stated: is_written_out, ..Self::new(problem, &slots, &seen, root) }
        });
        let has_choice = is_permuting || slots.iter().any(|slot| slot.len() > 1);
        let is_sound = has_choice
            && seen.len() > 1
            && puzzle.length > 1
            && (!is_permuting || puzzle.is_stated || slots.len() <= seen.len());
        is_sound
            .then_some(Self { has_own_items: has_fixed_choices || puzzle.has_own_items, ..puzzle })
    }

    pub fn name(&self, choice: Choice) -> String {
        const LONGEST: usize = 6;
        let name = usize::try_from(choice.value).ok().and_then(|rank| self.names.get(rank));
        name.map_or("?".into(), |name| shortened(name, LONGEST))
    }

    /// An item may be several words long, and dashes may join the items.
    fn items_in(&self, words: &[String]) -> Option<Vec<String>> {
        let joins_items =
            |word: &String| !self.names.contains(word) && word.parse::<i64>().is_err();
        let parts =
            words.iter().flat_map(|word| word.split(move |it| it == '-' && joins_items(word)));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
        let mut words = &parts[..];
        let mut items = Vec::new();
        while !words.is_empty() && items.len() < self.length {
            let begins = |name: &&String| {
                name.split(' ').eq(words.iter().copied().take(name.split(' ').count()))
            };
            let item = self.names.iter().filter(begins).max_by_key(|name| name.len())?;
            words = &words[item.split(' ').count()..];
            items.push(item.clone());
        }
        (words.is_empty() && items.len() == self.length).then_some(items)
    }

    /// The first choice of a symbol that is used up.
    pub fn overdrawn(&self, position: &[Choice]) -> Option<Choice> {
        let Supply::Pool(counts) = &self.supply else { return None };
        let mut left = counts.clone();
        position.iter().copied().find(|choice| {
            let Some(count) = left.get_mut(choice.value as usize) else { return false };
            std::mem::replace(count, count.saturating_sub(1)) == 0
        })
    }
}

/// How many ways there are to fill `slots` slots from a pool.
fn arrangements(counts: &[usize], slots: usize) -> f64 {
    // `ways[k]` is the number of ways to fill k of the slots with the symbols so far.
    let mut ways = vec![0.0; slots + 1];
    ways[0] = 1.0;
    for &count in counts {
        for filled in (1..=slots).rev() {
            let mut placements = 1.0;
            for used in 1..=count.min(filled) {
                placements = placements * (filled + 1 - used) as f64 / used as f64;
                ways[filled] += ways[filled - used] * placements;
            }
        }
    }
    ways[slots]
}

impl Puzzle for Sequences {
    fn title(&self) -> Message {
        match &self.supply {
            Supply::Pool(counts) if counts.iter().sum::<usize>() == self.length => {
                message!("reading-permutations", size = self.length)
            }
            Supply::Pool(_) => {
                message!("reading-arrangements", length = self.length, size = self.symbols.len())
            }
            Supply::BySlot(slots) if slots.iter().any(|slot| slot.len() != slots[0].len()) => {
                let sizes = joined(slots.iter().map(|slot| slot.len().to_string()), "×");
                message!("reading-product", sizes = sizes)
            }
            Supply::BySlot(_) => message!("reading-tuples", length = self.length),
        }
    }

    fn full_size(&self) -> usize {
        self.length
    }

    fn shortfall(&self, missing: usize) -> Message {
        message!("short-of-items", count = missing)
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        let is_offered = |choice: &Choice| match &self.supply {
            Supply::Pool(_) => choice.value >= 0,
            Supply::BySlot(slots) => slots[choice.slot as usize].contains(&choice.value),
        };
        if position.len() > self.length || !position.iter().all(is_offered) {
            return Some(message!("breach-stray-value"));
        }
        self.overdrawn(position).map(|it| message!("breach-repeated-value", value = self.name(it)))
    }

    fn count(
        &self,
        position: &[Choice],
        most: u64,
        _: CancelCheck,
    ) -> Result<Option<u64>, Cancelled> {
        let count = match &self.supply {
            Supply::Pool(counts) => {
                let used =
                    |rank: usize| position.iter().filter(|it| it.value == rank as i32).count();
                let left =
                    counts.iter().enumerate().map(|(rank, it)| it.saturating_sub(used(rank)));
                arrangements(&Vec::from_iter(left), self.length.saturating_sub(position.len()))
            }
            Supply::BySlot(slots) => {
                slots.iter().skip(position.len()).map(|it| it.len() as f64).product()
            }
        };
        Ok(Some((count.round() as u64).min(most)))
    }

    fn one_is_enough(&self) -> bool {
        false
    }

    fn positions_in(&self, block: &Block) -> Vec<WrittenPosition> {
        let cells = self.items_in(block.words).or_else(|| block.cells(self.length));
        let cells = cells.or(block.is_list.then(|| block.words.to_vec()));
        let Some(cells) = cells.filter(|_| block.rows == 1) else { return Vec::new() };
        let rank_of = |cell: &String| self.names.iter().position(|name| name == cell);
        let position_of = |cells: &[String]| -> Option<Position> {
            let ranks = (0..).zip(cells.iter().map(rank_of));
            ranks.map(|(slot, rank)| Some(Choice { slot, value: rank? as i32 })).collect()
        };
        let backwards = Vec::from_iter(cells.iter().rev().cloned());
        let is_filler = |cell: &String| *cell == cells[0] && block.is_blank(cell);
        let untouched = cells.iter().all(is_filler).then(Vec::new);
        let written = |position: Option<Position>, is_backwards| {
            let convention = Convention { is_backwards, ..Convention::default() };
            Some(WrittenPosition { convention, position: position? })
        };
        let forwards = written(position_of(&cells), false);
        let backwards = written(position_of(&backwards), true);
        [forwards, backwards, written(untouched, false)].into_iter().flatten().collect()
    }

    fn is_stated(&self) -> bool {
        self.is_stated
    }

    fn own_items(&self) -> Option<String> {
        self.has_own_items.then(|| joined(&self.names, ", "))
    }

    /// The start of a permutation is an arrangement.
    fn has_shorter_kin(&self) -> bool {
        matches!(self.supply, Supply::Pool(_))
    }

    fn copies(&self) -> u64 {
        let Supply::Pool(counts) = &self.supply else { return 1 };
        counts.iter().flat_map(|&count| 1..=count as u64).fold(1, u64::saturating_mul)
    }
}

#[cfg(test)]
mod tests {
    use super::arrangements;

    #[test]
    fn arrangements_allow_for_repeated_symbols_and_for_spare_ones() {
        assert_eq!(arrangements(&[1, 1, 1, 1], 4), 24.0);
        assert_eq!(arrangements(&[1, 1, 1, 1], 2), 12.0);
        // MISSISSIPPI
        assert_eq!(arrangements(&[1, 4, 4, 2], 11), 34_650.0);
    }
}
