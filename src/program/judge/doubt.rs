//! What is said of a search that is neither cleared nor accused.

use super::answer_check::{AnswerCheck, CheckedClaim, ClaimResult};
use super::ruling::Certainty;
use crate::i18n::Message;
use crate::message;
use crate::program::Verdict;
use crate::program::answer::Outlet;

impl AnswerCheck<'_> {
    pub fn doubt(&self, certainty: Certainty) -> Verdict {
        let problem = self.submission.puzzle.title();
        let first_unfit = |is_printed: bool| {
            self.claims
                .iter()
                .find(|it| it.statement.is_printed() == is_printed && !self.is_fine(it))
        };
        let unfit = first_unfit(true).or(first_unfit(false));
        let has_true_part = self.claims.iter().any(|it| it.result.is_true() && self.is_fine(it));
        let objection = match unfit {
            Some(claim) => self.objection(claim),
            None if has_true_part => message!("objection-unshown"),
            None => message!("objection-silent"),
        };
        let headline = if certainty.is_alone {
            objection
        } else {
            message!("unknown-in-search", problem = problem, objection = objection)
        };
        let line = unfit.and_then(|it| it.statement.line);
        let verdict = Verdict::unknown(headline).at_line(line);
        let is_complete = self.results().any(ClaimResult::is_complete);
        let finds_all = self.submission.puzzle.is_stated()
            && self.results().any(|it| matches!(it, ClaimResult::All(_)));
        // Looking takes time, and a search that was cut short has lost nothing yet.
        let has_ended = self.submission.last_root().exit().is_some();
        let wants_lead = has_ended && !is_complete && !has_true_part;
        match wants_lead.then(|| self.cause(|it| it.lead(self.stops_at_first))).flatten() {
            Some(lead) => {
                Verdict { headline: verdict.headline, detail: Some(lead.headline.clone()), ..lead }
            }
            None if finds_all => verdict.because(message!("unknown-search-is-right")),
            None if matches!(unfit, Some(CheckedClaim { result: ClaimResult::Some(_), .. })) => {
                verdict.because(message!("unknown-some-why"))
            }
            None => verdict.because(message!("unknown-answer-why")),
        }
    }

    /// What is amiss with a statement, as a sentence.
    pub fn objection(&self, CheckedClaim { statement, result, .. }: &CheckedClaim) -> Message {
        let root = self.submission.last_root();
        let source = match (&statement.outlet, statement.line) {
            (Outlet::Collected(variable), _) => {
                message!("source-variable", name = variable.name(root.values()))
            }
            (Outlet::Returned, _) | (_, None) => message!("source-result"),
            (_, Some(line)) => message!("source-line", line = line),
        };
        let puzzle = self.submission.puzzle;
        match *result {
            ClaimResult::FalseBoard(ref board) => match puzzle.breach(board) {
                Some(breach) => message!("objection-illegal", source = source, breach = breach),
                None if board.len() < puzzle.full_size() => {
                    let shortfall = puzzle.shortfall(puzzle.full_size() - board.len());
                    message!("objection-short", source = source, shortfall = shortfall)
                }
                None => message!("objection-other-start", source = source),
            },
            ClaimResult::Repeated(number) => {
                message!("objection-repeated", source = source, number = number)
            }
            ClaimResult::Some(ref solutions) => {
                let count = solutions.len();
                match self.exact_total() {
                    Some(total) => {
                        message!("objection-some-of", source = source, count = count, total = total)
                    }
                    None => message!("objection-some", source = source, count = count),
                }
            }
            ClaimResult::WrongNumber(number) | ClaimResult::OtherNumber(number) => {
                let number = number.to_string();
                match self.exact_total() {
                    Some(total) => {
                        message!("objection-count", source = source, number = number, count = total)
                    }
                    None => message!("objection-too-few", source = source, number = number),
                }
            }
            ClaimResult::WrongYes => message!("objection-yes", source = source),
            ClaimResult::WrongNo => message!("objection-no", source = source),
            ClaimResult::Untouched => message!("objection-untouched", source = source),
            _ => message!("objection-unread", source = source),
        }
    }
}
