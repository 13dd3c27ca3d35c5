//! Chooses, among the ways of reading a function, the one to show and to judge it by.
//!
//! A reading is considered if the calls look like its problem, if the program names that problem,
//! or if the user does. The likeliest decides, unless the answer proves another one right.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::answer::Printout;
use super::boards::{BoardReading, BuiltUp, Evidence, Surveyed};
use super::judge::{Case, Judgement, ProblemEvidence, Proof};
use super::recording::Ending;
use super::{
    Call, CallTree, Hints, ProblemKind, ReadAs, Source, Standing, Verdict, judge, pictures,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::message;
use crate::problems::queens::Queens;
use crate::problems::sequences::Tuples;

/// A program that makes more first calls has only these judged.
const MOST_ROOTS: usize = 100;
const CALLS_FOR_EVIDENCE: usize = 2000;
const MOST_READINGS_OF_A_KIND: usize = 3;

/// A function under one reading, or under none.
pub struct Interpretation {
    pub problem: Option<ProblemKind>,
    pub variable: Option<String>,
    /// The board of each first call, where one was read.
    pub boards: Vec<Option<Surveyed>>,
    /// The variables that could be the problem's board.
    pub variables: Vec<String>,
    pub(super) problem_evidence: ProblemEvidence,
    /// The judgement of the answers alone, or `None` if there is no puzzle to hold them to.
    pub(super) judgement: Option<Judgement>,
}

struct Candidate<'a> {
    problem: ProblemKind,
    /// The reading of the calls, or `None` for a puzzle that is known from the inputs alone.
    reading: Option<&'a BoardReading>,
    evidence: Evidence,
    is_named: bool,
}

pub struct Inference<'a> {
    pub source: &'a Source,
    pub tree: &'a CallTree,
    pub hints: &'a Hints,
    pub cancel_check: CancelCheck<'a>,
}

impl Interpretation {
    pub(super) fn unread(problem: Option<ProblemKind>) -> Self {
        Self {
            problem,
            variable: None,
            boards: Vec::new(),
            variables: Vec::new(),
            problem_evidence: ProblemEvidence::default(),
            judgement: None,
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        match (&self.judgement, self.problem) {
            (Some(judgement), _) => judgement.verdict.clone(),
            (None, Some(problem)) => judge::unread(problem),
            (None, None) => judge::unchecked(),
        }
    }

    pub(super) fn standing(&self) -> Standing {
        self.judgement.as_ref().map_or(Standing::Unknown, |it| it.verdict.standing)
    }

    fn proof(&self) -> Proof {
        self.judgement.as_ref().map_or(Proof::None, |it| it.proof)
    }

    /// Whether the calls are seen to hold a board, and not only guessed to.
    pub(super) fn has_sure_board(&self) -> bool {
        self.boards.iter().flatten().any(|board| match board {
            Surveyed::Search(search, _) => search.is_sure(),
            Surveyed::Tower(_) | Surveyed::BuiltUp(_) => true,
        })
    }

    fn reaches_solution(&self) -> bool {
        self.boards.iter().flatten().any(|board| match board {
            Surveyed::Search(search, survey) => {
                survey.has_solution() && search.puzzle().is_stated()
            }
            Surveyed::Tower(_) | Surveyed::BuiltUp(_) => false,
        })
    }
}

impl Inference<'_> {
    pub fn best(&self) -> Result<Interpretation, Cancelled> {
        let root = self.tree.largest_root().filter(|_| self.hints.read_as != ReadAs::NoBoard);
        let Some(root) = root else { return Ok(Interpretation::unread(None)) };
        let named = match self.hints.read_as {
            ReadAs::Problem(problem) => BTreeSet::from([problem]),
            _ => ProblemKind::named_by(root.function()),
        };
        let mut readings = BoardReading::all(root);
        readings.sort_by(|one, other| other.fit.total_cmp(&one.fit));
        let candidates = self.candidates(&readings, &named, root)?;
        let Some(mut best) = self.best_of(&candidates)? else {
            return Ok(Interpretation::unread(named.first().copied().filter(|_| named.len() == 1)));
        };
        // A flood fill on a square grid can pass for queens, and the size of a tree for tuples.
        let is_guessed = !best.problem_evidence.is_named && best.standing() != Standing::Ok;
        if is_guessed && pictures::walks_over_data(root) {
            return Ok(Interpretation::unread(None));
        }
        if let Some(doubt) = doubt_of_problem(&best, &named, root) {
            best.judgement = Some(Judgement::of(doubt));
        }
        for reading in readings.iter().filter(|it| Some(it.problem) == best.problem) {
            if !best.variables.contains(&reading.variable) {
                best.variables.push(reading.variable.clone());
            }
        }
        Ok(best)
    }

    /// The readings that are worth judging, the likeliest first.
    fn candidates<'r>(
        &self,
        readings: &'r [BoardReading],
        named: &BTreeSet<ProblemKind>,
        root: Call,
    ) -> Result<Vec<Candidate<'r>>, Cancelled> {
        let is_allowed = |problem: ProblemKind, variable: Option<&String>| {
            let is_chosen = matches!(self.hints.read_as, ReadAs::Problem(_));
            (!is_chosen || named.contains(&problem))
                && self.hints.variable.as_ref().is_none_or(|name| Some(name) == variable)
        };
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut kinds = Vec::new();
        for reading in readings.iter().filter(|it| is_allowed(it.problem, Some(&it.variable))) {
            let problem = reading.problem;
            (self.cancel_check)()?;
            let Some(board) = (reading.board_of)(root) else { continue };
            // A program that forgets to undo spoils its board, and so the fit of its best reading.
            let kind = (problem, board.is_sure());
            if kinds.iter().filter(|&&known| known == kind).count() == MOST_READINGS_OF_A_KIND {
                continue;
            }
            let evidence =
                board.surveyed(root, CALLS_FOR_EVIDENCE, self.cancel_check)?.evidence(root);
            let is_named = named.contains(&problem);
            if is_named || evidence > Evidence::None {
                kinds.push(kind);
                candidates.push(Candidate { problem, reading: Some(reading), evidence, is_named });
            }
        }
        for problem in ProblemKind::all().filter(|&it| is_allowed(it, None)) {
            if !(problem.judge.stated_puzzles)(root).is_empty() {
                let is_named = named.contains(&problem);
                candidates.push(Candidate {
                    problem,
                    reading: None,
                    evidence: Evidence::None,
                    is_named,
                });
            }
        }
        candidates.sort_by_key(|it| {
            (Reverse(it.is_named), it.reading.is_none(), Reverse(it.evidence), it.problem)
        });
        Ok(candidates)
    }

    fn best_of(&self, candidates: &[Candidate]) -> Result<Option<Interpretation>, Cancelled> {
        /// A shorter answer may be right for a problem that the program has nothing to do with.
        const LEAST_PROOF: Proof = Proof::Choices(8);
        let printout = Printout::of(self.tree);
        let likeliest = candidates.first().filter(|it| it.is_named || it.reading.is_some());
        let mut best = likeliest.map(|it| self.under(it, &printout)).transpose()?;
        let is_cut_short = matches!(self.tree.recording.ending, Ending::Limit(_) | Ending::Stopped);
        for candidate in &candidates[usize::from(likeliest.is_some())..] {
            if is_cut_short || best.as_ref().is_some_and(|it| it.standing() == Standing::Ok) {
                break;
            }
            let other = self.under(candidate, &printout)?;
            let rival = best.as_ref().filter(|it| it.problem == other.problem);
            let is_expected = candidate.is_named || rival.is_some();
            let is_proved = other.proof() >= if is_expected { Proof::Count } else { LEAST_PROOF };
            // A reading that is one slot off sees no solution where there are some.
            let sees_more =
                rival.is_some_and(|it| other.reaches_solution() && !it.reaches_solution());
            // Calls that only seem to hold a board must not hide an answer that is plainly wrong.
            let is_hidden = |it: &Interpretation| {
                let is_explained = candidate.reading.is_some() && it.reaches_solution();
                it.standing() == Standing::Unknown && !it.has_sure_board() && !is_explained
            };
            let is_plainer = rival.is_some_and(is_hidden) && other.standing().fault().is_some();
            if is_proved || sees_more || is_plainer {
                best = Some(other);
            }
        }
        Ok(best)
    }

    fn under(
        &self,
        candidate: &Candidate,
        printout: &Printout,
    ) -> Result<Interpretation, Cancelled> {
        let Self { source, tree, cancel_check, .. } = *self;
        let problem = candidate.problem;
        let mut boards = Vec::new();
        for root in tree.roots().take(MOST_ROOTS) {
            boards.push(match candidate.reading {
                Some(reading) => {
                    let board = (reading.board_of)(root);
                    board.map(|it| it.surveyed(root, usize::MAX, cancel_check)).transpose()?
                }
                None => BuiltUp::of(problem, root).map(Surveyed::BuiltUp),
            });
        }
        let problem_evidence = ProblemEvidence {
            is_named: candidate.is_named,
            has_plain_evidence: candidate.evidence == Evidence::Plain,
            is_known_wrong: self.hints.is_known_wrong,
        };
        let case = Case { source, tree, boards: &boards, problem_evidence };
        let judgement = Some(case.of_answers(problem, printout, cancel_check)?);
        if boards.iter().all(Option::is_none) {
            boards.clear();
        }
        Ok(Interpretation {
            variable: candidate.reading.map(|it| it.variable.clone()),
            boards,
            problem_evidence,
            judgement,
            ..Interpretation::unread(Some(problem))
        })
    }
}

/// Queens with no test of the diagonals are a right program for permutations, and with no test at
/// all, for tuples. So being right for a problem that nothing names may only be a way to be wrong.
fn doubt_of_problem(
    best: &Interpretation,
    named: &BTreeSet<ProblemKind>,
    root: Call,
) -> Option<Verdict> {
    let problem = best.problem.filter(|_| !best.problem_evidence.is_named)?;
    let is_general = problem.is_general();
    if best.standing() != Standing::Ok {
        // Many a search for something else goes through tuples, and gives no answer about them.
        let is_doubtful = is_general && best.standing() == Standing::Unknown;
        let headline = message!("unknown-other-answer", problem = problem.title());
        return is_doubtful
            .then(|| Verdict::unknown(headline).because(message!("unknown-other-answer-why")));
    }
    let hinted = (is_general && ProblemKind::hints_at_queens(root.function()))
        .then_some(ProblemKind::of::<Queens>());
    let tests_in_vain = problem.is::<Tuples>() && root.function().tests_choices;
    let headline = match named.first().copied().or(hinted) {
        Some(named) => message!("unknown-which", right = problem.title(), named = named.title()),
        None if tests_in_vain || (is_general && best.proof() <= Proof::Count) => {
            message!("unknown-unnamed", right = problem.title())
        }
        None => return None,
    };
    Some(Verdict::unknown(headline).because(message!("unknown-which-why")))
}
