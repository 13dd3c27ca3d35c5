//! Judges the moves of Hanoi, and whatever else the program says of them.

use super::ruling::Certainty;
use super::{Judgement, Proof};
use crate::message;
use crate::program::answer::{Outlet, Statement, Words};
use crate::program::boards::Tower;
use crate::program::boards::hanoi::Play;
use crate::program::boards::hanoi::told::{self, Sentence};
use crate::program::{Call, Fault, Spot, Verdict};

pub fn judgement(
    tower: &Tower,
    root: Call,
    statements: &[Statement],
    certainty: Certainty,
) -> Judgement {
    let verdict = verdict(tower, root, statements, certainty);
    // Each move is a choice of two pegs.
    Judgement { verdict, proof: Proof::Choices(2 * tower.moves.len()) }
}

fn verdict(tower: &Tower, root: Call, statements: &[Statement], certainty: Certainty) -> Verdict {
    let may_accuse = tower.is_sure && certainty.is_about_problem;
    let doubt = |headline| Verdict::unknown(headline).because(message!("unknown-answer-why"));
    match tower.play() {
        Play::Moved(goal) if tower.is_perfect() => {
            let prints_moves =
                |it: &Statement| it.is_printed() && are_right(&told::listed(it, root), root);
            let is_turned_round = |it: &Statement| {
                !it.is_printed()
                    && told::tower_backwards(it, root).is_some()
                    && statements.iter().any(prints_moves)
            };
            let disagrees = |it: &&Statement| !agrees(it, tower, root) && !is_turned_round(it);
            if let Some(statement) = statements.iter().find(disagrees) {
                return doubt(message!("unknown-beside-moves")).at_line(statement.line);
            }
            let (from, to) = (tower.names[tower.start].as_str(), tower.names[goal].as_str());
            if let Some(name) = tower.missed_destination(root, goal) {
                let headline = message!("fault-other-peg", peg = to, parameter = name);
                let fault = Verdict::fault(Fault::FalseSolution, headline.clone()).at_exit(root);
                return if may_accuse { fault } else { doubt(headline) };
            }
            let headline = message!("ok-tower", from = from, to = to, count = tower.moves.len());
            let shows =
                |it: &Statement| it.is_printed() && !it.values.starts_with(it.spelling.nothing);
            let detail = (!statements.iter().any(shows)).then(|| message!("ok-unprinted"));
            Verdict { detail, ..Verdict::ok(headline) }
        }
        Play::Illegal(index, breach) if may_accuse => {
            let illegal = tower.moves[index];
            let maker = illegal.maker(root.tree());
            let headline = message!("fault-illegal-move", call = maker.number(), breach = breach);
            let number = index + 1;
            // Pegs in the wrong order are the usual cause, and are on the caller's line.
            let harm = match maker.parent().and(maker.recorded().entry.line) {
                Some(line) => message!("harm-move-from", number = number, line = line),
                None => message!("harm-move", number = number),
            };
            let verdict = Verdict::fault(Fault::IllegalChoice, headline).because(harm);
            match illegal.spot {
                Spot::Act { rank, .. } => verdict.at_act(maker, rank),
                _ => verdict.at_exit(maker),
            }
        }
        Play::Unmoved if may_accuse && tower.is_complete && root.returned().is_some() => {
            let headline = message!("fault-tower-unmoved", call = root.number());
            let harm = message!("harm-few-moves", count = tower.moves.len(), discs = tower.discs);
            Verdict::fault(Fault::FalseSolution, headline).because(harm).at_exit(root)
        }
        _ => doubt(message!("unknown-moves")),
    }
}

fn are_right(moves: &[Sentence], root: Call) -> bool {
    told::tower_of(root, moves).is_some_and(|it| it.is_perfect())
}

/// Whether the statement gives the right moves, their number, or the stacks as they end.
fn agrees(statement: &Statement, tower: &Tower, root: Call) -> bool {
    let words = statement.words();
    match statement.outlet {
        Outlet::Left => true,
        // It may be the variable that was meant to count the moves.
        Outlet::PrintedAside => words.all != ["0"],
        Outlet::PrintedDuring => {
            let moves = told::printed(root);
            moves.is_empty() || are_right(&moves, root)
        }
        Outlet::Collected(_) if words.all == [root.subtree().len().to_string()] => true,
        _ => {
            let is_count = words.all.iter().all(|word| *word == tower.moves.len().to_string());
            is_count
                || shows_last_stacks(&words, tower)
                || are_right(&told::listed(statement, root), root)
        }
    }
}

/// Whether all the discs are in one stack and in order, or else there is none.
fn shows_last_stacks(words: &Words, tower: &Tower) -> bool {
    let is_in_brackets = words.lists().next().is_some();
    let is_empty_place =
        |word: &String| word == words.spelling.nothing || (word == "0" && is_in_brackets);
    let is_peg = |word: &String| tower.names.contains(word) && word.parse::<u8>().is_err();
    let discs = words.all.iter().filter(|word| !is_empty_place(word) && !is_peg(word));
    let Ok(discs) = discs.map(|disc| disc.parse()).collect::<Result<Vec<u32>, _>>() else {
        return false;
    };
    let is_in_order = discs.is_sorted_by(|a, b| a < b) || discs.is_sorted_by(|a, b| a > b);
    words.all.iter().all(is_empty_place) || (discs.len() == usize::from(tower.discs) && is_in_order)
}
