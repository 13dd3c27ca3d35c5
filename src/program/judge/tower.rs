//! Judges the moves of Hanoi, and whatever else the program says of them.

use super::ruling::Licence;
use super::{Judgement, Proof, Record};
use crate::message;
use crate::program::answer::{Outlet, Statement, Words};
use crate::program::boards::Tower;
use crate::program::boards::hanoi::{Play, told};
use crate::program::{Call, Fault, Spot, Verdict};

pub fn judgement(tower: &Tower, root: Call, record: &Record, licence: Licence) -> Judgement {
    let may_accuse = tower.is_sure && licence.is_about_problem;
    let unread = |line| Verdict {
        line,
        ..Verdict::unknown(message!("unknown-moves")).because(message!("unknown-answer-why"))
    };
    Judgement::of(match tower.play() {
        Play::Moved(goal) if tower.is_perfect() => {
            match record.statements.iter().find(|it| !agrees(it, tower, root)) {
                Some(statement) => unread(statement.line),
                None => {
                    let (from, to) = (tower.start_name(), tower.names[goal].as_str());
                    let count = tower.moves.len();
                    let headline = message!("ok-tower", from = from, to = to, count = count);
                    return Judgement {
                        verdict: Verdict::ok(headline),
                        proof: Proof::Choices(2 * count),
                    };
                }
            }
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
        _ => unread(None),
    })
}

/// Whether the statement gives the right moves, their number, or the stacks as they end.
fn agrees(statement: &Statement, tower: &Tower, root: Call) -> bool {
    if statement.outlet == Outlet::PrintedDuring {
        let moves = told::printed(root);
        return moves.is_empty() || told::tower_of(root, &moves).is_some_and(|it| it.is_perfect());
    }
    let words = Words::of(&statement.values).swap_remove(0);
    let is_filler = |word: &&String| ["None", "0"].contains(&word.as_str());
    let is_peg = |word: &&String| tower.names.contains(word) && word.parse::<u8>().is_err();
    let told = words.all.iter().filter(|word| !is_filler(word) && !is_peg(word));
    let numbers: Option<Vec<usize>> = told.map(|word| word.parse().ok()).collect();
    let is_in_brackets = words.lists().next().is_some();
    let is_true = numbers.is_some_and(|numbers| {
        let discs = usize::from(tower.discs);
        let is_stack = numbers.len() == discs
            && (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b));
        let counts_calls =
            matches!(statement.outlet, Outlet::Collected(_)) && numbers == [root.subtree().len()];
        let is_count = !is_in_brackets
            && !words.all.iter().any(|word| word == "0")
            && numbers.iter().all(|&number| number == tower.moves.len());
        let is_empty_stack = numbers.is_empty() && !words.all.iter().any(|it| is_peg(&it));
        is_stack
            || counts_calls
            || (is_count && !numbers.is_empty())
            || (is_empty_stack && words.all != ["0"])
    });
    is_true
        || matches!(statement.outlet, Outlet::Left | Outlet::PrintedAside)
        || told::tower_of(root, &told::listed(statement, root)).is_some_and(|it| it.is_perfect())
}
