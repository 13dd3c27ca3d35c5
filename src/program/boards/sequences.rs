//! A program's choices, read as permutations or as tuples. A value is the rank of a symbol.

use std::collections::{BTreeMap, BTreeSet};

use emath::Rect;

use super::alphabet::Alphabet;
use super::sequence::{Encoding, FittingSequence, Sequence};
use super::{Choice, Evidence, Position, ProblemKind, Reading, Search, Shown, Survey, course};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Argument, Message, joined, shortened};
use crate::message;
use crate::problems::sequences::{Permutations, Tuples, picture};
use crate::program::Call;
use crate::program::recording::Atom;
use crate::program::variable::{State, Variable};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

/// What may go in the slots.
enum Supply {
    /// How many there are of each symbol, for permutations.
    Pool(Vec<usize>),
    /// The symbols of each slot, for tuples.
    BySlot(Vec<Vec<i32>>),
}

struct Listing {
    sequence: Sequence,
    /// In order.
    symbols: Vec<Atom>,
    names: Vec<String>,
    length: usize,
    supply: Supply,
    /// Whether the array holds every symbol from the start, and is rearranged by swaps.
    swaps: bool,
}

pub fn readings(root: Call, sequences: &[FittingSequence]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for FittingSequence { sequence, fit } in sequences {
        for problem in [ProblemKind::Permutations, ProblemKind::Tuples] {
            let name = sequence.variable.name(root.values());
            let sequence = sequence.clone();
            let search_of = move |root: Call| Listing::of(problem, &sequence, root);
            readings.push(Reading::of_search(problem, name, *fit, search_of));
        }
    }
    readings
}

/// A collection of the program's that holds all that it permutes. Its base case may come when one
/// item is left, and it may not have had the time to choose them all.
fn pool_in(root: Call, alphabet: &Alphabet) -> Option<Vec<Atom>> {
    let symbols = alphabet.symbols();
    let slots = alphabet.0.len();
    let is_pool = |atoms: &Vec<Atom>| {
        (slots..=slots + 1).contains(&atoms.len()) && symbols.iter().all(|it| atoms.contains(it))
    };
    let variables = Variable::all_in(root.entry());
    variables.iter().filter_map(|variable| variable.value_in(root.entry())?.atoms()).find(is_pool)
}

impl Listing {
    fn of(problem: ProblemKind, sequence: &Sequence, root: Call) -> Option<Self> {
        let alphabet = Alphabet::of(sequence, root)?;
        let is_permuting = problem == ProblemKind::Permutations;
        let pool = pool_in(root, &alphabet).filter(|_| is_permuting);
        let pool = pool.unwrap_or_else(|| alphabet.symbols().into_iter().collect());
        let symbols = Vec::from_iter(BTreeSet::from_iter(pool.iter().copied()));
        let mut length = alphabet.0.len();
        let supply = if is_permuting {
            length += usize::from(pool.len() == length + 1);
            Supply::Pool(
                symbols
                    .iter()
                    .map(|symbol| pool.iter().filter(|&it| it == symbol).count())
                    .collect(),
            )
        } else {
            let ranks = |slot: &BTreeSet<Atom>| {
                slot.iter()
                    .flat_map(|it| symbols.binary_search(it))
                    .map(|rank| rank as i32)
                    .collect()
            };
            Supply::BySlot(alphabet.0.iter().map(ranks).collect())
        };
        let at_first = sequence.variable.value_in(root.entry()).and_then(|it| it.atoms());
        let swaps = is_permuting
            && at_first.is_some_and(|it| symbols.iter().all(|symbol| it.contains(symbol)));
        let names = symbols.iter().map(|symbol| symbol.text(root.values())).collect();
        let has_choice = is_permuting || alphabet.0.iter().any(|slot| slot.len() > 1);
        let is_sound = has_choice
            && symbols.len() > 1
            && length > 1
            && (!is_permuting || length <= pool.len());
        is_sound.then(|| Self { sequence: sequence.clone(), symbols, names, length, supply, swaps })
    }

    fn name(&self, choice: Choice) -> String {
        const LONGEST: usize = 6;
        let name = usize::try_from(choice.value).ok().and_then(|rank| self.names.get(rank));
        name.map_or("?".into(), |name| shortened(name, LONGEST))
    }

    /// Its cell in the program's array.
    fn cell(&self, choice: Choice) -> Option<usize> {
        let slot = Some(choice.slot as usize).filter(|&slot| slot < self.length)?;
        Some(if self.sequence.encoding.is_from_end() { self.length - 1 - slot } else { slot })
    }

    fn cells(&self, position: &[Choice]) -> BTreeMap<usize, String> {
        position.iter().filter_map(|&it| Some((self.cell(it)?, self.name(it)))).collect()
    }

    /// The first choice of a symbol that is used up.
    fn overdrawn(&self, position: &[Choice]) -> Option<Choice> {
        let Supply::Pool(counts) = &self.supply else { return None };
        let mut left = counts.clone();
        position.iter().copied().find(|choice| {
            let Some(count) = left.get_mut(choice.value as usize) else { return false };
            std::mem::replace(count, count.saturating_sub(1)) == 0
        })
    }

    /// The symbols of a word, which is one symbol or several run together.
    fn values_of(&self, word: &str) -> Option<Vec<i32>> {
        let value =
            |text: &str| self.names.iter().position(|name| name == text).map(|it| it as i32);
        let letters = || word.chars().map(|letter| value(&letter.to_string())).collect();
        value(word).map(|value| vec![value]).or_else(letters)
    }
}

/// How many ways there are to fill that many slots from a pool.
pub fn arrangements(counts: &[usize], slots: usize) -> f64 {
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

impl Search for Listing {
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

    fn position_in(&self, call: Call, state: State, further: bool) -> Option<Position> {
        let atoms = self.sequence.read(call, state, further)?;
        let value = |atom| self.symbols.binary_search(&atom).map_or(-1, |rank| rank as i32);
        Some((0..).zip(atoms).map(|(slot, atom)| Choice { slot, value: value(atom) }).collect())
    }

    fn variable_to_restore(&self) -> Option<&Variable> {
        let is_whole = self.swaps || matches!(self.sequence.encoding, Encoding::Growing { .. });
        is_whole.then_some(&self.sequence.variable)
    }

    /// Tuples have no rule to keep a table for, and a board of 0 and 1 is no table.
    fn may_be_helper_table(&self, variable: &Variable) -> bool {
        matches!(self.supply, Supply::Pool(_)) && *variable != self.sequence.variable
    }

    fn overlong_array(&self, reporter: Call) -> Option<usize> {
        const LONGEST: usize = 200;
        let printed = String::from_iter(reporter.acts().map(|act| act.text));
        let variables = Variable::all_in(reporter.entry());
        let mut values = variables.iter().filter_map(|it| it.value_in(reporter.entry()));
        let array = values.find(|value| value.text(LONGEST) == printed.trim())?;
        array.atoms().map(|cells| cells.len()).filter(|&cells| cells > self.length)
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        if position.len() > self.length || position.iter().any(|choice| choice.value < 0) {
            return Some(message!("breach-stray-value"));
        }
        self.overdrawn(position).map(|it| message!("breach-repeated-value", value = self.name(it)))
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        Some(position.len() as i32)
    }

    fn options(&self, _: &[Choice], slot: i32) -> Vec<i32> {
        match &self.supply {
            Supply::Pool(counts) => (0..counts.len() as i32).collect(),
            Supply::BySlot(slots) => slots.get(slot as usize).cloned().unwrap_or_default(),
        }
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

    /// None counts if the text has a wrong one too.
    fn solutions_in(&self, text: &str) -> u64 {
        let mut found = BTreeSet::new();
        for entry in text.split(['\n', ']', ')']) {
            let words = entry.split(|symbol: char| !symbol.is_alphanumeric());
            let values = Vec::from_iter(words.filter_map(|word| self.values_of(word)).flatten());
            // What comes first may be the number of the line.
            for values in values.rchunks_exact(self.length) {
                let choices = (0..).zip(values).map(|(slot, &value)| Choice { slot, value });
                if self.breach(&Vec::from_iter(choices)).is_some() {
                    return 0;
                }
                found.insert(values.to_vec());
            }
        }
        found.len() as u64
    }

    fn one_is_enough(&self) -> bool {
        false
    }

    /// The program may list them only to test each.
    fn may_be_unwanted(&self, _: &[Choice]) -> bool {
        true
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let has_choice_everywhere = match &self.supply {
            // Any two calls with different arguments would pass for the permutations of two.
            Supply::Pool(_) => self.length > 2,
            Supply::BySlot(slots) => slots.iter().skip(1).all(|slot| slot.len() > 1),
        };
        let is_plain =
            has_choice_everywhere && survey.is_all_legal() && survey.is_thorough(self, root);
        if is_plain { Evidence::Plain } else { Evidence::None }
    }

    fn is_sure(&self) -> bool {
        self.sequence.encoding.is_stored()
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        const LARGEST: usize = 12;
        if self.symbols.len() != self.length || self.length > LARGEST {
            return Ok(None);
        }
        let size = self.length as u16;
        let is_same = |call: Call, values: Vec<u8>| {
            let ranks = values.into_iter().map(|value| i32::from(value) - 1);
            self.position(call).is_some_and(|it| it.iter().map(|choice| choice.value).eq(ranks))
        };
        match self.supply {
            Supply::Pool(_) => {
                course::matching_algorithm(&Permutations { size }, root, &is_same, cancel_check)
            }
            Supply::BySlot(_) => {
                course::matching_algorithm(&Tuples { size }, root, &is_same, cancel_check)
            }
        }
    }

    fn label(&self, choice: Choice) -> Argument {
        self.name(choice).into()
    }

    fn describe(&self, choice: Choice) -> Message {
        let cell = Argument::Position(self.cell(choice).unwrap_or(self.length));
        message!("choice-value", value = self.name(choice), cell = cell)
    }

    fn extent(&self) -> Rect {
        picture::extent(self.length as u8)
    }

    fn draw(&self, scene: &mut Scene, shown: &Shown) {
        let place_of = |choice| Some(board::cell(picture::square(self.cell(choice)?)));
        shown.light(scene, place_of, |choice| self.name(choice).to_string());
        picture::symbols(scene, self.length as u8, &self.cells(shown.position), shown.ink);
        if let Some(cell) = self.overdrawn(shown.position).and_then(|choice| self.cell(choice)) {
            scene.blame(picture::square(cell), picture::square(cell));
        }
    }

    fn small_board(&self) -> Option<SmallBoard> {
        SmallBoard::of_cells(self.length)
            .filter(|_| self.names.iter().all(|it| it.chars().count() == 1))
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        let cells = self.cells(position);
        let contents = (0..self.length).map(|cell| cells.get(&cell).map_or("", String::as_str));
        SmallBoard::draw_cells(scene, self.length, contents, ink);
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
