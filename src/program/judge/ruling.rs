//! The one rule. A search is right if all that it says is true and nothing is missing. It has a
//! fault if what it says is false. Anything else is a doubt, which says what stands in the way.

use super::Judgement;
use super::answer_check::{AnswerCheck, ClaimResult};
use super::causes::SearchCalls;
use crate::message;
use crate::program::answer::raises_flag;
use crate::program::{Call, Verdict};

/// How far a search may be held to the rules of its problem.
#[derive(Clone, Copy)]
pub struct Certainty {
    pub is_named: bool,
    /// Whether the search's names or calls leave no doubt that it is about the problem.
    pub is_about_problem: bool,
    /// Whether this is the function's only search, so that all that is printed speaks of it.
    pub is_alone: bool,
    pub is_known_wrong: bool,
}

impl<'a> AnswerCheck<'a> {
    pub fn judgement(&self, certainty: Certainty) -> Judgement {
        let puzzle = self.submission.puzzle;
        let verdict = match self.clearance(certainty) {
            Some(judgement) if puzzle.is_stated() => return judgement,
            Some(_) => Verdict::unknown(message!("unknown-unstated", problem = puzzle.title()))
                .because(message!("unknown-answer-why")),
            None => {
                let fault =
                    self.may_accuse(certainty).then(|| self.accusation(certainty)).flatten();
                fault.unwrap_or_else(|| self.doubt(certainty))
            }
        };
        Judgement::of(verdict)
    }

    pub fn results(&self) -> impl Iterator<Item = &ClaimResult> {
        self.claims.iter().map(|claim| &claim.result)
    }

    pub fn printed(&self) -> impl Iterator<Item = &ClaimResult> {
        self.claims.iter().filter(|it| it.statement.is_printed()).map(|claim| &claim.result)
    }

    pub fn cause(&self, find: impl Fn(&SearchCalls<'a>) -> Option<Verdict>) -> Option<Verdict> {
        self.submission.searches.iter().find_map(find)
    }

    pub fn reaches_solution(&self) -> bool {
        self.submission.searches.iter().any(|it| it.survey.has_solution())
    }

    /// The calls that say "here is a solution", in order.
    pub fn reporters(&self) -> Vec<Call<'a>> {
        let mut calls = Vec::new();
        for claim in self.claims.iter().filter(|it| !it.is_aside) {
            // What cannot be read may be a trace, unless it comes from a full board.
            let is_report = |&call: &Call| {
                let search_calls = self.submission.search_of(call);
                claim.result != ClaimResult::Unread
                    || search_calls.is_some_and(|it| it.survey.missing(call) == Some(0))
            };
            calls.extend(claim.statement.calls.iter().copied().filter(is_report));
        }
        if calls.is_empty() {
            let reports = |&call: &Call| {
                call.is_success()
                    || call.acts().any(|act| act.yielded.is_some())
                    || raises_flag(&[call])
            };
            let sorting = self.submission.searches.iter().filter(|it| !it.only_generates());
            let leaves = sorting.flat_map(|it| it.root.subtree()).filter(|call| call.is_leaf());
            calls.extend(leaves.filter(reports));
        }
        calls.sort_by_key(|call| call.index);
        calls
    }
}
