//! Gives a run its verdict.
//!
//! A false accusation is the worst mistake, and correct programs differ in every way: they use
//! symmetries, make deductions, or overwrite and never undo. So the shape of the tree is never a
//! fault in itself. A program is accused only of a harm: a false or lost solution, as Ariane's own
//! solvers can tell, a crash, or no end. The earliest cause of that harm is then named. A right
//! answer, printed or returned, overrules any accusation.

mod answer;
mod causes;
mod cut_short;
mod ending;
mod endless;
mod reports;

use self::answer::Hearing;
pub use self::ending::without_calls;
use super::boards::hanoi::Play;
use super::boards::{Surveyed, Tower};
use super::recording::Ending;
use super::{Call, CallTree, Fault, Source, Spot, Standing, Verdict};
use crate::cancel::{CancelCheck, Cancelled};
use crate::message;

/// A run, under one reading.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub source: &'a Source,
    pub tree: &'a CallTree,
    /// For each of the first calls, as far as they were read.
    pub boards: &'a [Option<Surveyed>],
    /// Whether the program is surely about that problem.
    pub is_about_problem: bool,
    pub cancel_check: CancelCheck<'a>,
}

impl<'a> Case<'a> {
    pub fn verdict(self) -> Result<Verdict, Cancelled> {
        let answers = self.answers()?;
        let is_right = answers.iter().all(|verdict| verdict.standing == Standing::Ok);
        let fault = answers.iter().find(|verdict| verdict.standing.fault().is_some());
        let doubt = answers.iter().find(|verdict| verdict.standing != Standing::Ok);
        let of_answers = match fault.or(doubt) {
            Some(verdict) => verdict.clone(),
            None if answers.len() == 1 => answers[0].clone(),
            None => {
                Verdict::ok(message!("ok-each", count = answers.len(), function = self.tree.name()))
            }
        };
        Ok(match &self.tree.recording.ending {
            Ending::Finished => of_answers,
            // Such as "Press Enter to quit".
            Ending::NeedsInput if is_right => of_answers,
            // Some programs leave the search by an exception of their own.
            Ending::Raised(exception) if ending::is_deliberate(exception) && is_right => of_answers,
            Ending::Raised(exception) => self.after_exception(exception, fault),
            _ if fault.is_some() => of_answers,
            other => self.after_interruption(other),
        })
    }

    /// One verdict for each first call.
    fn answers(self) -> Result<Vec<Verdict>, Cancelled> {
        let no_board = || {
            Verdict::unknown(message!("unknown-no-board")).because(message!("unknown-no-board-why"))
        };
        let read = self.boards.iter().flatten().count();
        let mut answers = Vec::new();
        for (root, board) in self.tree.roots().zip(self.boards) {
            answers.push(match board {
                Some(Surveyed::Tower(tower)) => self.of_tower(tower, root),
                Some(Surveyed::Search(search, survey)) => {
                    Hearing::new(self, &**search, survey, root).verdict()?
                }
                Some(Surveyed::BuiltUp(lists)) => match lists.right_count {
                    Some(count) => Verdict::ok(message!("ok-all", count = count)),
                    None => answer::cannot_read(),
                },
                None if read > 0 => Verdict::unknown(message!(
                    "unknown-some-roots",
                    function = self.tree.name(),
                    count = self.boards.len(),
                    read = read
                )),
                None => no_board(),
            });
        }
        if self.boards.is_empty() {
            answers.push(no_board());
        } else if self.boards.len() < self.tree.roots().len() {
            answers.push(Verdict::unknown(message!(
                "unknown-too-many-roots",
                count = self.boards.len()
            )));
        }
        Ok(answers)
    }

    fn of_tower(self, tower: &Tower, root: Call) -> Verdict {
        let may_accuse = tower.is_sure && self.is_about_problem;
        match tower.play() {
            Play::Moved(goal) => Verdict::ok(message!(
                "ok-tower",
                from = tower.start_name(),
                to = tower.names[goal].as_str(),
                count = tower.moves.len()
            )),
            Play::Illegal(index, breach) if may_accuse => {
                let illegal = tower.moves[index];
                let maker = illegal.maker(self.tree);
                let headline =
                    message!("fault-illegal-move", call = maker.number(), breach = breach);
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
                let harm =
                    message!("harm-few-moves", count = tower.moves.len(), discs = tower.discs);
                Verdict::fault(Fault::FalseSolution, headline).because(harm).at_exit(root)
            }
            _ => Verdict::unknown(message!("unknown-moves")),
        }
    }

    /// Nothing unless the call is of a search that may be accused.
    fn hearing_around(self, call: Call<'a>) -> Option<Hearing<'a>> {
        let Some(Surveyed::Search(search, survey)) = self.boards.get(call.root_rank())? else {
            return None;
        };
        Some(Hearing::new(self, &**search, survey, call.ancestry().last()?))
            .filter(Hearing::may_accuse)
    }
}
