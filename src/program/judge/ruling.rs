//! The one rule. A search is right if all that it says is true and nothing is missing. It has a
//! fault if what it says is false. Anything else is a doubt, which says what stands in the way.

use super::causes::Inquiry;
use super::hearing::{Finding, Heard, Hearing};
use super::{Judgement, Proof};
use crate::i18n::Message;
use crate::message;
use crate::program::answer::{Outlet, Statement, changes_during};
use crate::program::recording::{Content, Value};
use crate::program::{Call, Fault, Verdict};

/// How far a search may be held to the rules of its problem.
#[derive(Clone, Copy)]
pub struct Licence {
    pub is_named: bool,
    /// Whether its names or its calls leave no doubt that it is about that problem.
    pub is_about_problem: bool,
    /// Whether it is the function's only search, so that all that is printed speaks of it.
    pub is_alone: bool,
}

impl<'a> Hearing<'a> {
    pub fn judgement(&self, licence: Licence) -> Judgement {
        let puzzle = self.trial.puzzle;
        let verdict = match self.clearance(licence) {
            Some(judgement) if puzzle.is_stated() => return judgement,
            Some(_) => Verdict::unknown(message!("unknown-unstated", problem = puzzle.title()))
                .because(message!("unknown-answer-why")),
            None => {
                let fault = self.may_accuse(licence).then(|| self.accusation(licence)).flatten();
                fault.unwrap_or_else(|| self.doubt())
            }
        };
        Judgement::of(verdict)
    }

    fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.heard.iter().map(|heard| &heard.finding)
    }

    fn printed(&self) -> impl Iterator<Item = &Finding> {
        self.heard.iter().filter(|it| it.statement.is_printed()).map(|heard| &heard.finding)
    }

    fn speaks_afterwards(&self) -> bool {
        self.heard.iter().any(|it| it.statement.outlet == Outlet::PrintedAfter)
    }

    fn cause(&self, find: impl Fn(&Inquiry<'a>) -> Option<Verdict>) -> Option<Verdict> {
        self.trial.inquiries.iter().find_map(find)
    }

    fn reaches_solution(&self) -> bool {
        self.trial.inquiries.iter().any(|it| it.survey.has_solution())
    }

    fn clearance(&self, licence: Licence) -> Option<Judgement> {
        if !self.heard.iter().all(|heard| self.is_fine(heard)) {
            return None;
        }
        let right = |headline, proof| Some(Judgement { verdict: Verdict::ok(headline), proof });
        if self.total == Some(0) {
            let is_believed = |it: &Inquiry| it.search.is_sure() || it.is_thorough();
            let has_searched = self.trial.inquiries.iter().all(is_believed);
            let has_ended = self.trial.last_root().returned().is_some();
            let is_right = has_searched && has_ended && licence.is_about_problem;
            return right(message!("ok-none"), Proof::None).filter(|_| is_right);
        }
        // A program that prints something of its search must print its answer.
        if self.printed().next().is_some() && !self.printed().any(Finding::is_true) {
            return None;
        }
        let listing = self.findings().filter_map(Finding::solutions).max_by_key(|it| it.len());
        let proof = listing.map(|it| Proof::Choices(it.len() * self.trial.puzzle.full_size()));
        let is_all = self.findings().any(|it| matches!(it, Finding::All(_)));
        let is_counted = self.findings().any(|it| matches!(it, Finding::RightCount(_)));
        match (proof, self.total) {
            (Some(proof), Some(total)) if is_all => right(message!("ok-all", count = total), proof),
            (_, Some(total)) if is_counted && self.is_earned(total) => {
                right(message!("ok-count", count = total), Proof::Count)
            }
            (Some(proof), _) if !is_counted => right(message!("ok-one"), proof),
            _ => {
                let says_yes = self.findings().any(|it| *it == Finding::RightYesOrNo);
                let is_enough =
                    self.trial.puzzle.one_is_enough() && !self.trial.puzzle.must_be_filled();
                let is_right =
                    says_yes && is_enough && self.reaches_solution() && self.is_earned(1);
                right(message!("ok-exists"), Proof::Count).filter(|_| is_right)
            }
        }
    }

    /// A number or a yes can be right by chance, so the calls must bear it out.
    fn is_earned(&self, total: u64) -> bool {
        let has_board = !self.trial.inquiries.is_empty();
        let is_illegal = |call: Call| {
            self.trial.inquiry_of(call).is_some_and(|it| it.survey.note(call).is_illegal)
        };
        let is_idle = total == 1 && has_board && !self.reaches_solution();
        !is_idle && !self.reporters().into_iter().any(is_illegal)
    }

    fn is_fine(&self, Heard { statement, finding }: &Heard) -> bool {
        let is_printed = statement.is_printed();
        let shows_solution = self.printed().any(|it| it.solutions().is_some());
        match finding {
            Finding::Some(solutions) => {
                (solutions.len() == 1 && self.stops_at_first()) || self.is_example(solutions)
            }
            Finding::Untouched => self.total == Some(0) || shows_solution || !is_printed,
            // "Solution 1", before the first solution.
            Finding::WrongNumber(1) => shows_solution && self.stops_at_first(),
            // A search that goes through every solution often returns `False`, to be made to go on.
            Finding::WrongNo => {
                let has_words = self.findings().any(|it| *it == Finding::NoClaim);
                let goes_on = self.returns(Content::Bool(false)) && !is_printed && !has_words;
                goes_on && self.findings().any(Finding::is_complete)
            }
            _ => finding.is_true() || *finding == Finding::NoClaim,
        }
    }

    fn returns(&self, content: Content) -> bool {
        self.trial.last_root().returned().map(Value::content) == Some(content)
    }

    /// Whether the search is made to end at its first solution, and has not merely lost the others.
    pub fn stops_at_first(&self) -> bool {
        let root = self.trial.last_root();
        let has = |is_of_kind: fn(&Heard) -> bool| self.heard.iter().any(is_of_kind);
        let prints_number =
            has(|it| it.statement.is_printed() && matches!(it.finding, Finding::WrongNumber(_)));
        let says_yes = self.returns(Content::Bool(true))
            || (self.returns(Content::Integer(1)) && !prints_number);
        let returns_solution =
            root.returned().is_some_and(|it| it.is_true() && it.length() != Some(1))
                && has(|it| {
                    it.statement.outlet == Outlet::Returned && it.finding.solutions().is_some()
                });
        let raises_flag = changes_during(self.trial.roots)
            .iter()
            .any(|it| it.after.content() == Content::Bool(true));
        let reports_during = |it: &Statement| !it.calls.is_empty() && !self.trial.is_aside(it);
        let leaves_solution = !self.trial.statements.iter().any(reports_during)
            && self
                .heard
                .iter()
                .any(|it| !it.statement.is_printed() && self.trial.is_aside(it.statement));
        let is_interrupted = root.returned().is_none();
        self.trial.puzzle.one_is_enough()
            && (says_yes || returns_solution || raises_flag || leaves_solution || is_interrupted)
    }

    /// A program that has its whole answer may show only the start of it.
    fn is_example(&self, shown: &[crate::program::boards::Position]) -> bool {
        let prints_count = self.printed().any(|it| matches!(it, Finding::RightCount(_)));
        let is_few =
            shown.len() == 1 || (prints_count && Some(2 * shown.len() as u64) <= self.total);
        let is_start = |it: &Finding| !matches!(it, Finding::All(all) if !all.starts_with(shown));
        is_few && self.findings().any(Finding::is_complete) && self.findings().all(is_start)
    }

    /// The calls that say "here is a solution", in order.
    fn reporters(&self) -> Vec<Call<'a>> {
        let answers = self.heard.iter().filter(|it| !self.trial.is_aside(it.statement));
        let mut calls = Vec::from_iter(answers.flat_map(|it| &it.statement.calls).copied());
        if calls.is_empty() {
            let reports =
                |call: &Call| call.is_success() || call.acts().any(|act| act.yielded.is_some());
            let sorting = self.trial.inquiries.iter().filter(|it| !it.only_generates());
            let leaves = sorting.flat_map(|it| it.root.subtree()).filter(|call| call.is_leaf());
            calls.extend(leaves.filter(reports));
        }
        calls.sort_by_key(|call| call.index);
        calls
    }

    pub fn may_accuse(&self, licence: Licence) -> bool {
        let (inquiries, root) = (&self.trial.inquiries, self.trial.last_root());
        let is_sure = if inquiries.is_empty() {
            licence.is_named && licence.is_alone && !root.function().has_fixed_choices
        } else {
            inquiries.iter().all(|it| it.search.is_sure() && !it.survey.note(it.root).is_illegal)
        };
        is_sure && licence.is_about_problem && self.trial.puzzle.is_stated()
    }

    fn accusation(&self, licence: Licence) -> Option<Verdict> {
        // What is printed is the answer. What is returned or kept is one only if nothing is.
        let prints = self.printed().any(|it| *it != Finding::NoClaim);
        let answer = || self.heard.iter().filter(|it| it.statement.is_printed() == prints);
        if answer().any(|it| it.finding.solutions().is_some() && self.is_fine(it)) {
            return None;
        }
        let is_counted = answer().any(|it| matches!(it.finding, Finding::RightCount(_)));
        let is_mistaken =
            self.heard.iter().any(|it| !self.is_fine(it) && it.finding != Finding::Unread);
        let reporters = self.reporters();
        let spoilt = || self.cause(|it| it.spoilt(&reporters, self.trial.statements));
        let false_report = || self.cause(|it| it.false_report(&reporters, is_mistaken));
        let false_board = || answer().find_map(|it| self.false_board(it, licence));
        if is_counted {
            return spoilt().or_else(false_board);
        }
        spoilt()
            .filter(|_| is_mistaken)
            .or_else(false_report)
            .or_else(false_board)
            .or_else(|| self.lost_solutions(licence))
    }

    /// The calls all look right, but what comes out is no solution.
    fn false_board(&self, heard: &Heard, licence: Licence) -> Option<Verdict> {
        let puzzle = self.trial.puzzle;
        let size = match &heard.finding {
            Finding::FalseBoard(board) => board.len(),
            Finding::Repeated(_) => puzzle.full_size(),
            _ => return None,
        };
        // A program may make something else of its solutions, such as a round trip or a new puzzle.
        let is_made_afterwards = heard.statement.outlet == Outlet::PrintedAfter
            && self.heard.iter().any(|it| it.finding.solutions().is_some());
        let is_meant_as_solution = if is_made_afterwards {
            puzzle.one_is_enough() && licence.is_alone && size >= puzzle.full_size()
        } else {
            let is_part = size < puzzle.full_size()
                && self.trial.inquiries.iter().any(|it| it.may_stop_at(size));
            (size <= puzzle.full_size() || puzzle.must_be_filled()) && !is_part
        };
        // Permutations and tuples are often only the means of a program, which then says so nowhere.
        if !is_meant_as_solution || !(licence.is_named || puzzle.one_is_enough()) {
            return None;
        }
        let objection = self.objection(heard);
        Some(match self.cause(Inquiry::not_undone) {
            Some(cause) => cause.because(objection),
            None => Verdict {
                line: heard.statement.line,
                ..Verdict::fault(Fault::FalseSolution, objection)
            },
        })
    }

    /// A program may have a rule of its own, so missing some solutions is a fault only if the
    /// calls show a slip.
    fn lost_solutions(&self, licence: Licence) -> Option<Verdict> {
        let total = self.total.filter(|&total| total > 0)?;
        let root = self.trial.last_root();
        root.returned()?;
        let must_list_all = licence.is_named && !self.trial.puzzle.one_is_enough();
        let mut found = 0;
        for finding in self.findings() {
            found = found.max(match *finding {
                Finding::Some(ref solutions) => solutions.len() as u64,
                Finding::WrongNumber(number) if (0..total as i64).contains(&number) => {
                    number as u64
                }
                Finding::NoClaim | Finding::Untouched | Finding::WrongNo => 0,
                _ => return None,
            });
        }
        if found > 0 {
            let slip = self.cause(Inquiry::not_undone).filter(|_| !self.stops_at_first());
            let slip = slip.map(|cause| cause.because(message!("harm-some-lost", count = found)));
            // It refuses nothing and gives all that it reaches, so its base case comes too soon.
            let stops_short = |it: &Inquiry| {
                let leaves = it.root.subtree().filter(|call| call.is_leaf());
                it.is_thorough() && !it.survey.has_solution() && leaves.count() as u64 == found
            };
            let too_few =
                Verdict::fault(Fault::MissedSolution, message!("fault-too-few", count = found));
            let is_short = must_list_all && self.trial.inquiries.iter().any(stops_short);
            return slip.or(is_short.then_some(too_few));
        }
        let is_mute = |it: &Statement| it.calls.is_empty() || !it.is_printed();
        let may_show_elsewhere = !self.speaks_afterwards();
        let cause = if self.reaches_solution() {
            let is_unseen = self.trial.statements.iter().all(is_mute);
            self.cause(|it| it.lost_solution(may_show_elsewhere)).filter(|_| is_unseen)
        } else {
            self.cause(|it| it.lost_way(may_show_elsewhere))
        };
        let denies = self.findings().any(|it| *it == Finding::WrongNo);
        let loses_all = denies && must_list_all && !root.function().tests_choices;
        let none_given = Verdict::fault(Fault::MissedSolution, message!("fault-none-given"));
        let never_begins =
            root.is_leaf() && self.trial.inquiries.is_empty() && self.trial.puzzle.full_size() > 1;
        let unexplained = || (loses_all || never_begins).then_some(none_given);
        cause.map(|cause| cause.because(message!("harm-none-found"))).or_else(unexplained)
    }

    fn doubt(&self) -> Verdict {
        let problem = self.trial.puzzle.title();
        let first_unfit = |is_printed: bool| {
            self.heard
                .iter()
                .find(|it| it.statement.is_printed() == is_printed && !self.is_fine(it))
        };
        let unfit = first_unfit(true).or(first_unfit(false));
        let has_true_part = self.heard.iter().any(|it| it.finding.is_true() && self.is_fine(it));
        let objection = match unfit {
            Some(heard) => self.objection(heard),
            None if has_true_part => message!("objection-unshown"),
            None => message!("objection-silent"),
        };
        let verdict = Verdict {
            line: unfit.and_then(|it| it.statement.line),
            ..Verdict::unknown(message!(
                "unknown-read-as",
                problem = problem,
                objection = objection
            ))
        };
        let is_complete = self.findings().any(Finding::is_complete);
        match self.cause(Inquiry::lead).filter(|_| !is_complete && !has_true_part) {
            Some(lead) => {
                Verdict { headline: verdict.headline, detail: Some(lead.headline.clone()), ..lead }
            }
            None if is_complete => verdict.because(message!("unknown-search-is-right")),
            None if matches!(unfit, Some(Heard { finding: Finding::Some(_), .. })) => {
                verdict.because(message!("unknown-some-why"))
            }
            None => verdict.because(message!("unknown-answer-why")),
        }
    }

    /// What is amiss with a statement, as a sentence.
    fn objection(&self, Heard { statement, finding }: &Heard) -> Message {
        let root = self.trial.last_root();
        let source = match (&statement.outlet, statement.line) {
            (Outlet::Collected(variable), _) => {
                message!("source-variable", name = variable.name(root.values()))
            }
            (Outlet::Returned, _) | (_, None) => message!("source-result"),
            (_, Some(line)) => message!("source-line", line = line),
        };
        let puzzle = self.trial.puzzle;
        match *finding {
            Finding::FalseBoard(ref board) => match puzzle.breach(board) {
                Some(breach) => message!("objection-illegal", source = source, breach = breach),
                None if board.len() < puzzle.full_size() => {
                    let missing = puzzle.full_size() - board.len();
                    message!("objection-short", source = source, count = missing)
                }
                None => message!("objection-other-start", source = source),
            },
            Finding::Repeated(number) => {
                message!("objection-repeated", source = source, number = number)
            }
            Finding::Some(ref solutions) => {
                message!("objection-some", source = source, count = solutions.len())
            }
            Finding::WrongNumber(number) => match self.total {
                Some(total) if number > total as i64 => {
                    message!(
                        "objection-too-many",
                        source = source,
                        number = number.to_string(),
                        count = total
                    )
                }
                _ => message!("objection-too-few", source = source, number = number.to_string()),
            },
            Finding::WrongYes => message!("objection-yes", source = source),
            Finding::WrongNo => message!("objection-no", source = source),
            Finding::Untouched => message!("objection-untouched", source = source),
            _ => message!("objection-unread", source = source),
        }
    }
}
