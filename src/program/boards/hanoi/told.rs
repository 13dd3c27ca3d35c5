//! Moves that a program tells of. Of the values in each sentence, two are its pegs.

use std::collections::{BTreeSet, HashSet};

use super::{Move, Play, Tower, disc_count, parameter_named};
use crate::program::answer::{
    Outlet, PrintedLine, Printout, Statement, Words, without_colour_codes,
};
use crate::program::{Call, Spot};

/// One move, as it is told.
pub struct Sentence {
    spot: Spot,
    words: Vec<String>,
}

fn words_in(text: &str) -> Vec<String> {
    let text = without_colour_codes(text);
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl Sentence {
    fn rank(&self, place: WordPlace) -> Option<usize> {
        match place {
            WordPlace::FromStart(rank) => Some(rank).filter(|&rank| rank < self.words.len()),
            WordPlace::FromEnd(rank) => self.words.len().checked_sub(rank + 1),
        }
    }

    fn word(&self, place: WordPlace) -> Option<&String> {
        Some(&self.words[self.rank(place)?])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WordPlace {
    FromStart(usize),
    FromEnd(usize),
}

impl WordPlace {
    fn all() -> impl Iterator<Item = Self> {
        const MOST_WORDS: usize = 12;
        (0..MOST_WORDS).map(Self::FromStart).chain((0..MOST_WORDS).map(Self::FromEnd))
    }
}

/// The disc of each move in the usual recursion, whatever its pegs: 1, 2, 1, 3, 1, 2, 1…
fn usual_disc(index: usize) -> u8 {
    (index + 1).trailing_zeros() as u8 + 1
}

/// The line's values, with the peg that the disc leaves before the other. A number among its fixed
/// words comes first, since it can only be that of a disc.
fn told_by(line: &PrintedLine) -> Vec<String> {
    let mut values = words_in(&line.values);
    let all = words_in(&line.whole_text);
    let last_of = |words: &[&str]| all.iter().rposition(|word| words.contains(&word.as_str()));
    let (to, from) = (last_of(&["to", "onto", "vers", "sur"]), last_of(&["from", "depuis"]));
    let has_arrow_back = line.whole_text.contains("<-") || line.whole_text.contains('←');
    if has_arrow_back || (to.is_some() && to < from) {
        values.reverse();
    }
    let mut fixed = all.clone();
    for value in &values {
        if let Some(rank) = fixed.iter().position(|word| word == value) {
            fixed.remove(rank);
        }
    }
    fixed.into_iter().filter(|word| word.parse::<u8>().is_ok()).chain(values).collect()
}

/// What the calls print as they move a disc. A trace of the calls names the pegs too, but it comes
/// before a call's children or after them. A picture of the stacks has an empty one in it.
pub fn printed(root: Call) -> Vec<Sentence> {
    let printout = Printout::of(root.tree());
    let lines = || printout.lines_of(root).iter().filter_map(|line| Some((line, line.call?)));
    let is_no_move = |&(line, call): &(&PrintedLine, Call)| {
        let before = call.children_before(line.last.calls_before);
        let is_outside_children =
            call.children().len() > 1 && [0, call.children().len()].contains(&before);
        let is_picture = line.values.contains("[]") || line.values.trim().contains('\n');
        is_outside_children || is_picture || words_in(&line.values).len() < 2
    };
    let others = HashSet::<u32>::from_iter(lines().filter(is_no_move).map(|it| it.0.last.site));
    let sentence = |(line, call): (&PrintedLine, Call)| {
        let calls_before = line.last.calls_before;
        let act = call.acts().position(|act| act.recorded.calls_before == calls_before);
        // A print that goes elsewhere than to the screen is no act.
        let spot = match (act, call.child(call.children_before(calls_before))) {
            (Some(rank), _) => Spot::Act { call: call.index, rank: rank as u32 },
            (None, Some(next)) => Spot::Entry(next.index),
            (None, None) => Spot::Exit(call.index),
        };
        Sentence { spot, words: told_by(line) }
    };
    lines().filter(|(line, _)| !others.contains(&line.last.site)).map(sentence).collect()
}

/// The moves in a list, or in the lines that are printed from one.
pub fn listed(statement: &Statement, root: Call) -> Vec<Sentence> {
    let values = statement.values.trim();
    let words = Words::of(values, statement.spelling);
    let gap_between_strings =
        statement.spelling.between_strings.iter().find(|&it| values.contains(it));
    let moves: Vec<Vec<String>> = if values.contains('\n') {
        values.lines().map(words_in).collect()
    } else if let Some(gap) = gap_between_strings.filter(|_| words.lists().count() <= 1) {
        values.split(gap).map(words_in).collect()
    } else {
        words.lists().map(|words| words_in(&words.join(" "))).collect()
    };
    let spots = spots_of_moves(root, moves.len());
    spots.into_iter().zip(moves).map(|(spot, words)| Sentence { spot, words }).collect()
}

/// The tower of a list that is built from its end, if its moves are right. That is how one is
/// built in OCaml, to be turned round afterwards.
pub fn tower_backwards(statement: &Statement, root: Call) -> Option<Tower> {
    let moves = listed(statement, root);
    let pairs = moves.iter().zip(moves.iter().rev());
    let turned = pairs.map(|(it, other)| Sentence { spot: it.spot, words: other.words.clone() });
    tower_of(root, &Vec::from_iter(turned)).filter(Tower::is_perfect)
}

/// The name that the program has for an outlet that can hold a list of moves.
pub fn name_of(outlet: &Outlet, root: Call) -> Option<String> {
    match outlet {
        Outlet::Returned => Some("return".into()),
        Outlet::Collected(variable) => Some(variable.name(root.values())),
        _ => None,
    }
}

/// The spots at which the calls make `count` moves: between their children, and perhaps in the
/// leaves.
fn spots_of_moves(root: Call, count: usize) -> Vec<Spot> {
    let tree = root.tree();
    let leaves_move = root.subtree().len() == count;
    let is_move = |spot: &Spot| match *spot {
        Spot::Entry(call) => {
            tree.call(call).parent().and_then(|it| it.child(1)).is_some_and(|it| it.index == call)
        }
        Spot::Exit(call) => leaves_move && tree.call(call).is_leaf(),
        Spot::Act { .. } => false,
    };
    let spots = Vec::from_iter(root.spots().filter(is_move));
    // Calls that are made from right to left do not come in the order of their moves.
    let is_in_order = root.function().mirrored_line.is_none();
    if is_in_order && spots.len() == count { spots } else { vec![Spot::Exit(root.index); count] }
}

/// The reading of the sentences that goes furthest within the rules.
pub fn tower_of(root: Call, sentences: &[Sentence]) -> Option<Tower> {
    let discs = disc_count(root)?;
    let names_peg = |&place: &WordPlace| {
        let words: Option<BTreeSet<_>> = sentences.iter().map(|it| it.word(place)).collect();
        words.is_some_and(|words| (1..=3).contains(&words.len()))
    };
    let places = Vec::from_iter(WordPlace::all().filter(names_peg));
    let mut towers = Vec::new();
    for &from in &places {
        for &to in places.iter().filter(|&&to| to != from) {
            towers.extend(tower_with_pegs_at(root, discs, sentences, [from, to]));
        }
    }
    let reach = |tower: &Tower| match tower.play() {
        Play::Moved(_) => (true, tower.is_plainly_told, 0),
        Play::Unmoved => (false, tower.is_sure, usize::MAX),
        Play::Illegal(index, _) => (false, tower.is_sure, index),
    };
    towers.into_iter().min_by_key(|tower| std::cmp::Reverse(reach(tower)))
}

fn tower_with_pegs_at(
    root: Call,
    discs: u8,
    sentences: &[Sentence],
    places: [WordPlace; 2],
) -> Option<Tower> {
    let pegs = |sentence: &Sentence| {
        Some([sentence.word(places[0])?.clone(), sentence.word(places[1])?.clone()])
    };
    let pairs: Vec<[String; 2]> = sentences.iter().map(pegs).collect::<Option<_>>()?;
    if 2 * pairs.iter().filter(|[from, to]| from == to).count() > pairs.len() {
        return None;
    }
    let last_word = |text: String| words_in(&text).pop().unwrap_or_default();
    let arguments = root.arguments().map(|(_, value)| last_word(value.atom().text(root.values())));
    let arguments = Vec::from_iter(arguments);
    let argument_of = |name: &String| arguments.iter().position(|argument| argument == name);
    let mut names = BTreeSet::from_iter(pairs.iter().flatten().cloned());
    // A single disc has no need of the third peg.
    if discs == 1 {
        let spare = arguments.iter().rfind(|argument| !names.contains(*argument));
        names.insert(spare.cloned().unwrap_or_default());
    }
    let mut names: [String; 3] = Vec::from_iter(names).try_into().ok()?;
    // A, B and C have their own order. "Left", "middle" and "right" have that of the arguments.
    if names.iter().any(|name| name.chars().count() > 1) {
        names.sort_by_key(argument_of);
    }
    let other_numbers = |sentence: &Sentence| {
        let is_peg = |rank| places.iter().any(|&place| sentence.rank(place) == Some(rank));
        let others = sentence.words.iter().enumerate().filter(|&(rank, _)| !is_peg(rank));
        Vec::from_iter(others.filter_map(|(_, word)| word.parse::<usize>().ok()))
    };
    let numbers = Vec::from_iter(sentences.iter().map(other_numbers).enumerate());
    let names_disc = |(index, numbers): &(usize, Vec<usize>)| {
        numbers.is_empty() || numbers.contains(&usual_disc(*index).into())
    };
    let has_discs = numbers.iter().all(names_disc) && numbers.iter().any(|it| !it.1.is_empty());
    let has_true_numbers = numbers.iter().all(|(index, numbers)| {
        let is_disc = |number: usize| has_discs && number == usize::from(usual_disc(*index));
        numbers.iter().all(|&number| is_disc(number) || number == index + 1)
    });
    let peg = |name: &String| names.iter().position(|known| known == name);
    let move_of = |(index, [from, to]): (usize, &[String; 2])| {
        let disc = has_discs.then(|| usual_disc(index));
        Some(Move { spot: sentences[index].spot, from: peg(from)?, to: peg(to)?, disc })
    };
    let moves: Vec<Move> = pairs.iter().enumerate().map(move_of).collect::<Option<_>>()?;
    let is_in_order = sentences.iter().all(|it| it.rank(places[0]) < it.rank(places[1]));
    let is_sure = is_in_order
        && (moves.len() as u128) < 1 << discs
        && names.iter().all(|name| argument_of(name).is_some());
    const SOURCE: [&str; 6] = ["src", "source", "start", "depart", "orig", "from"];
    let source = parameter_named(&SOURCE, root.entry());
    let source = source.and_then(|(_, name)| peg(&last_word(name.atom().text(root.values()))));
    let makers = BTreeSet::from_iter(moves.iter().map(|it| it.maker(root.tree()).index));
    Some(Tower {
        discs,
        start: source.unwrap_or(moves[0].from),
        names,
        moves,
        is_sure,
        is_plainly_told: is_in_order && has_true_numbers,
        is_complete: root.subtree().all(|call| call.is_leaf() || makers.contains(&call.index)),
    })
}
