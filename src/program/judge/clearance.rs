//! When a search is right: all that it says is true, and together it makes a whole answer.

use super::causes::Inquiry;
use super::hearing::{Heard, Hearing, Worth};
use super::ruling::Licence;
use super::{Judgement, Proof};
use crate::i18n::Message;
use crate::message;
use crate::program::boards::Position;
use crate::program::recording::Content;
use crate::program::{Call, Verdict};

impl Hearing<'_> {
    pub fn clearance(&self, licence: Licence) -> Option<Judgement> {
        if !self.heard.iter().all(|heard| self.is_fine(heard)) {
            return None;
        }
        let right = |headline, proof| {
            Some(Judgement {
                verdict: Verdict { detail: self.reservation(), ..Verdict::ok(headline) },
                proof,
            })
        };
        if self.total == Some(0) {
            let is_believed = |it: &Inquiry| it.search.is_sure() || it.is_thorough();
            let has_searched = self.submission.inquiries.iter().all(is_believed);
            let has_ended = self.submission.last_root().returned().is_some();
            // No tuples at all only means that Ariane has mistaken what they are made of.
            let can_be_impossible = self.submission.puzzle.one_is_enough();
            let is_right =
                has_searched && has_ended && can_be_impossible && licence.is_about_problem;
            return right(message!("ok-none"), Proof::None).filter(|_| is_right);
        }
        // A program that prints something of its search must print its answer.
        if self.printed().next().is_some() && !self.printed().any(Worth::is_true) {
            return None;
        }
        let listing = self.worths().filter_map(Worth::solutions).max_by_key(|it| it.len());
        let proof = listing.map(|it| Proof::Choices(it.len() * self.submission.puzzle.full_size()));
        let is_all = self.worths().any(|it| matches!(it, Worth::All(_)));
        let is_counted = self.worths().any(|it| matches!(it, Worth::RightCount(_)));
        match (proof, self.total) {
            (Some(proof), Some(total)) if is_all => right(message!("ok-all", count = total), proof),
            (_, Some(total)) if is_counted && self.is_earned(total) => {
                right(message!("ok-count", count = total), Proof::Count)
            }
            (Some(proof), _) if !is_counted => right(message!("ok-one"), proof),
            _ => {
                let says_yes = self.worths().any(|it| *it == Worth::RightYesOrNo);
                let is_enough = self.submission.puzzle.one_is_enough()
                    && !self.submission.puzzle.must_be_filled();
                let is_right =
                    says_yes && is_enough && self.reaches_solution() && self.is_earned(1);
                right(message!("ok-exists"), Proof::Count).filter(|_| is_right)
            }
        }
    }

    /// What a teacher should know of an answer that is right.
    fn reservation(&self) -> Option<Message> {
        let has_copies =
            |it: &Worth| matches!(it, Worth::All(all) if Some(all.len() as u64) > self.total);
        if self.worths().any(has_copies) {
            return Some(message!("ok-copies", count = self.submission.puzzle.copies()));
        }
        if let Some(items) = self.submission.puzzle.own_items() {
            return Some(message!("ok-own-items", items = items));
        }
        let is_unprinted = self.total != Some(0) && self.printed().next().is_none();
        is_unprinted.then(|| message!("ok-unprinted"))
    }

    /// A number or a yes can be right by chance, so the calls must bear it out.
    fn is_earned(&self, total: u64) -> bool {
        let has_board = !self.submission.inquiries.is_empty();
        let is_idle = total == 1 && has_board && !self.reaches_solution();
        !is_idle && !self.has_illegal_reporter()
    }

    pub fn has_illegal_reporter(&self) -> bool {
        let is_illegal = |call: Call| {
            self.submission.inquiry_of(call).is_some_and(|it| it.survey.note(call).is_illegal)
        };
        self.reporters().into_iter().any(is_illegal)
    }

    /// Whether it can stand in an answer that is right, given all else that is said.
    pub fn is_fine(&self, Heard { statement, worth, .. }: &Heard) -> bool {
        let is_printed = statement.is_printed();
        let shows_solution = self.printed().any(|it| it.solutions().is_some());
        match worth {
            // Beside a list of solutions, a lone number is taken for their count.
            Worth::OtherNumber(_) => {
                let is_list = |it: &Worth| matches!(it, Worth::All(all) if all.len() > 1);
                self.prints_count() || !is_printed || !self.worths().any(is_list)
            }
            Worth::Some(solutions) => {
                (solutions.len() == 1 && self.stops_at_first) || self.is_example(solutions)
            }
            Worth::Untouched => {
                self.total == Some(0) || shows_solution || self.prints_count() || !is_printed
            }
            // "Solution 1", before the first solution.
            Worth::WrongNumber(1) => shows_solution && self.stops_at_first,
            // A search that goes through every solution often returns `False`, to be made to go on.
            Worth::WrongNo => {
                let has_words = self.worths().any(|it| *it == Worth::NoClaim);
                let goes_on = self.returns(Content::Bool(false)) && !is_printed && !has_words;
                goes_on && self.worths().any(Worth::is_complete)
            }
            _ => worth.is_true() || *worth == Worth::NoClaim,
        }
    }

    fn prints_count(&self) -> bool {
        self.printed().any(|it| matches!(it, Worth::RightCount(_)))
    }

    /// A program that has its whole answer may show only the start of it.
    fn is_example(&self, shown: &[Position]) -> bool {
        let is_few =
            shown.len() == 1 || (self.prints_count() && Some(2 * shown.len() as u64) <= self.total);
        let is_start = |it: &Worth| !matches!(it, Worth::All(all) if !all.starts_with(shown));
        is_few && self.worths().any(Worth::is_complete) && self.worths().all(is_start)
    }
}
