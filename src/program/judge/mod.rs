//! Gives the calls of one function their verdict.
//!
//! The answer is judged, and the tree only explains it. `claims` reads what the program says,
//! `answer_check` sets that against Ariane's solvers, and `ruling` decides. Correct programs differ
//! in every way: they use symmetries, make deductions, or overwrite and never undo. So `causes`
//! looks for the first bad call only once an answer is known to be wrong.

mod accusation;
mod answer_check;
mod causes;
mod claims;
mod clearance;
mod cut_short;
mod doubt;
mod ending;
mod endless;
mod notes;
mod ruling;
mod several;
mod tower;
mod undoing;

use std::ops::Range;

use self::answer_check::{AnswerCheck, Submission};
use self::causes::SearchCalls;
pub use self::ending::without_calls;
pub use self::notes::{dropped_result, harmless_breach};
use self::ruling::Certainty;
use super::answer::{Printout, Statement, statements_of};
use super::boards::{Puzzle, Surveyed};
use super::recording::{Cause, Ending};
use super::{Call, CallTree, ProblemKind, Source, Standing, Verdict};
use crate::cancel::{CancelCheck, Cancelled};
use crate::message;

/// How much of a right answer was checked. A little may be right for a problem by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    None,
    Count,
    /// The listed solutions have this many choices in all.
    Choices(usize),
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub proof: Proof,
}

impl Judgement {
    pub fn of(verdict: Verdict) -> Self {
        Self { verdict, proof: Proof::None }
    }
}

pub fn unchecked() -> Verdict {
    Verdict::unknown(message!("unknown-no-board")).because(message!("unknown-no-board-why"))
}

/// The verdict on a function that is about `problem`, in a way that Ariane cannot follow.
pub fn unread(problem: ProblemKind) -> Verdict {
    let headline = message!("unknown-unread", problem = problem.title());
    Verdict::unknown(headline).because(message!("unknown-answer-why"))
}

/// What makes Ariane take a function for a problem.
#[derive(Clone, Copy, Default)]
pub struct ProblemEvidence {
    /// Whether the program or the user names the problem.
    pub is_named: bool,
    pub has_plain_evidence: bool,
    /// See [`Hints::is_known_wrong`](super::Hints::is_known_wrong).
    pub is_known_wrong: bool,
}

impl ProblemEvidence {
    fn is_sure(self) -> bool {
        self.is_named || self.has_plain_evidence
    }
}

/// The calls of one function, under one reading.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub source: &'a Source,
    pub tree: &'a CallTree,
    /// The board of each first call, as far as they were read.
    pub boards: &'a [Option<Surveyed>],
    pub problem_evidence: ProblemEvidence,
}

/// All that is said of one search.
struct SearchOutput<'a> {
    /// The ranks of the search's first calls.
    ranks: Range<usize>,
    statements: Vec<Statement<'a>>,
    /// The puzzles that the search may have been given, if its calls show no board.
    stated: Vec<Box<dyn Puzzle>>,
}

impl<'a> Case<'a> {
    /// Judges what the searches say, however the run has ended.
    pub fn of_answers(
        self,
        problem: ProblemKind,
        printout: &Printout<'a>,
        cancel_check: CancelCheck,
    ) -> Result<Judgement, Cancelled> {
        let roots = Vec::from_iter(self.tree.roots().take(self.boards.len()));
        let output_of = |ranks: Range<usize>| SearchOutput {
            statements: statements_of(&roots[ranks.clone()], printout),
            stated: match self.boards[ranks.start] {
                None | Some(Surveyed::BuiltUp(_)) => {
                    (problem.judge.stated_puzzles)(roots[ranks.start])
                }
                _ => Vec::new(),
            },
            ranks,
        };
        let outputs = Vec::from_iter(self.search_ranks(problem, &roots).into_iter().map(output_of));
        let certainty = Certainty {
            is_named: self.problem_evidence.is_named,
            is_about_problem: self.problem_evidence.is_sure(),
            is_alone: outputs.len() == 1,
            is_known_wrong: self.problem_evidence.is_known_wrong,
        };
        let mut judgements = Vec::new();
        let mut answer_checks = Vec::new();
        for output in &outputs {
            let first = output.ranks.start;
            if let Some(Surveyed::Tower(tower)) = &self.boards[first] {
                let judgement =
                    tower::judgement(tower, roots[first], &output.statements, certainty);
                judgements.push(judgement);
            } else {
                let roots = &roots[output.ranks.clone()];
                answer_checks.extend(self.check_answer(output, roots, certainty, cancel_check)?);
            }
        }
        several::share_out(&mut answer_checks);
        judgements.extend(answer_checks.iter().map(|check| check.judgement(certainty)));
        let all = self.all_together(&judgements, outputs.len());
        Ok(all.unwrap_or_else(|| Judgement::of(unread(problem))))
    }

    fn search_calls(self, root: Call<'a>) -> Option<SearchCalls<'a>> {
        match self.boards.get(root.root_rank())? {
            Some(Surveyed::Search(search, survey)) => {
                Some(SearchCalls { search: &**search, survey, root })
            }
            _ => None,
        }
    }

    /// A loop that makes the first choice itself starts one search, in several first calls.
    fn search_ranks(self, problem: ProblemKind, roots: &[Call<'a>]) -> Vec<Range<usize>> {
        let opening = |root: Call<'a>| {
            let search = self.search_calls(root)?.search;
            let start = search.position(root).filter(|start| !start.is_empty())?;
            Some((root.recorded().entry.line, search.puzzle().title(), start))
        };
        let is_same_search = |&one: &Call<'a>, &next: &Call<'a>| match [one, next].map(opening) {
            _ if problem.judge.has_given_start => false,
            [Some(one), Some(next)] => one.0 == next.0 && one.1 == next.1 && one.2 != next.2,
            _ => false,
        };
        let ranks = |group: &[Call]| group[0].root_rank()..group[0].root_rank() + group.len();
        roots.chunk_by(is_same_search).map(ranks).collect()
    }

    /// Returns `None` if there is no puzzle to hold the search to.
    fn check_answer<'r>(
        self,
        output: &'r SearchOutput<'r>,
        roots: &'r [Call<'r>],
        certainty: Certainty,
        cancel_check: CancelCheck,
    ) -> Result<Option<AnswerCheck<'r>>, Cancelled>
    where
        'a: 'r,
    {
        let case: Case<'r> = self;
        let searches = Vec::from_iter(roots.iter().filter_map(|&root| case.search_calls(root)));
        let statements = &output.statements;
        if let Some(&SearchCalls { search, root, .. }) = searches.first() {
            let puzzle = search.puzzle();
            // A list of permutations or tuples is whole only if it has those with any first item.
            let keeps_start = roots.len() == 1 && puzzle.one_is_enough();
            let start = search.position(root).filter(|_| keeps_start).unwrap_or_default();
            return Submission { roots, statements, puzzle, start, searches }
                .check_answer(cancel_check)
                .map(Some);
        }
        let mut likeliest = None;
        for puzzle in output.stated.iter().map(|puzzle| &**puzzle) {
            let submission =
                Submission { roots, statements, puzzle, start: Vec::new(), searches: Vec::new() };
            let answer_check = submission.check_answer(cancel_check)?;
            if answer_check.judgement(certainty).verdict.standing == Standing::Ok {
                return Ok(Some(answer_check));
            }
            likeliest = likeliest.or(Some(answer_check));
        }
        Ok(likeliest)
    }

    fn all_together(self, judgements: &[Judgement], search_count: usize) -> Option<Judgement> {
        let function = self.tree.name();
        let fault = judgements.iter().find(|it| it.verdict.standing.fault().is_some());
        let doubt = judgements.iter().find(|it| it.verdict.standing != Standing::Ok);
        let (judged, proof) = (judgements.len(), judgements.iter().map(|it| it.proof).max()?);
        let verdict = match fault.or(doubt) {
            Some(judgement) => judgement.verdict.clone(),
            None if judged < search_count => Verdict::unknown(message!(
                "unknown-some-roots",
                function = function,
                count = search_count,
                read = judged
            )),
            None if self.boards.len() < self.tree.roots().len() => {
                Verdict::unknown(message!("unknown-too-many-roots", count = self.boards.len()))
            }
            None if judged == 1 => judgements[0].verdict.clone(),
            None => Verdict::ok(message!("ok-each", count = judged, function = function)),
        };
        let proof = if verdict.standing == Standing::Ok { proof } else { Proof::None };
        Some(Judgement { verdict, proof })
    }

    /// A crash or a limit overrules any answer but one that was already wrong.
    pub fn with_ending(self, of_answers: Verdict) -> Verdict {
        let is_right = of_answers.standing == Standing::Ok;
        let fault = Some(&of_answers).filter(|it| it.standing.fault().is_some());
        let has_searched_all = self.tree.roots().all(|root| root.exit().is_some());
        match &self.tree.recording.ending {
            Ending::Finished => of_answers,
            // The question is then a last one, such as "Press Enter to quit".
            Ending::NeedsInput if is_right && has_searched_all => of_answers,
            // Some programs leave the search by an exception of their own.
            Ending::Raised(exception)
                if is_right && exception.call.is_some() && exception.cause == Cause::Deliberate =>
            {
                of_answers
            }
            Ending::Raised(exception) => self.after_exception(exception, fault),
            _ if fault.is_some() => of_answers,
            // Only a part of the file does not compile, and the rest has run.
            Ending::Unreadable(_) => without_calls(&self.tree.recording, self.source, None),
            other => self.after_interruption(other),
        }
    }

    /// The search that the call belongs to, or `None` if it may not be held to the rules.
    fn search_around(self, call: Call<'a>) -> Option<SearchCalls<'a>> {
        let search_calls = self.search_calls(call.ancestry().last()?)?;
        let is_sure = search_calls.is_sure() && search_calls.search.puzzle().is_stated();
        (self.problem_evidence.is_sure() && is_sure).then_some(search_calls)
    }
}
