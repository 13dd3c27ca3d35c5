//! The calls that can be to blame for a harm. None of these is looked for until a harm is found.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::message;
use crate::program::answer::{Outlet, Statement};
use crate::program::boards::{Choice, Inputs, Search, Survey};
use crate::program::recording::Value;
use crate::program::variable::Variable;
use crate::program::verdict::Misstep;
use crate::program::{Call, CallTree, Fault, Spot, Standing, Verdict};

/// The calls under one first call, with their positions.
#[derive(Clone, Copy)]
pub struct SearchCalls<'a> {
    pub search: &'a dyn Search,
    pub survey: &'a Survey,
    pub root: Call<'a>,
}

/// Sorts the starts and the ends of calls by time.
fn time_of(spot: Spot, tree: &CallTree) -> impl Ord + use<> {
    let call = tree.call(spot.call());
    let is_entry = matches!(spot, Spot::Entry(_));
    let calls_before = if is_entry { call.index } else { call.index + call.subtree().len() as u32 };
    (calls_before, is_entry, Reverse(call.depth()))
}

/// The cause that comes first in the run. The first given wins a tie.
fn earliest(causes: impl IntoIterator<Item = Option<Verdict>>, tree: &CallTree) -> Option<Verdict> {
    causes.into_iter().flatten().min_by_key(|cause| cause.spot.map(|spot| time_of(spot, tree)))
}

impl<'a> SearchCalls<'a> {
    /// Whether the call has at most one choice left to make, or as many made as any call has.
    pub fn is_at_bottom(&self, call: Call) -> bool {
        self.survey.missing(call) <= Some(1) || self.survey.note(call).size == self.survey.largest
    }

    pub fn is_thorough(&self) -> bool {
        self.survey.is_thorough(self.search, self.root)
    }

    /// Whether the positions are known well enough to accuse the program. Those that it does not
    /// store are, if they make up the very search that the rules call for.
    pub fn is_sure(&self) -> bool {
        let is_borne_out = || {
            let is_demanding = self.search.puzzle().one_is_enough();
            is_demanding
                && self.survey.has_solution()
                && self.survey.is_all_legal()
                && self.is_thorough()
        };
        !self.survey.note(self.root).is_illegal && (self.search.is_sure() || is_borne_out())
    }

    fn goes_back(&self) -> bool {
        self.root.subtree().any(|call| call.children().len() > 1)
    }

    /// Whether every branch goes all the way down. The rest of the program may then be the test.
    pub fn only_generates(&self) -> bool {
        let mut leaves = self.root.subtree().filter(|call| call.is_leaf());
        let is_unsorted = !self.survey.is_strict(self.root);
        is_unsorted && self.goes_back() && leaves.all(|leaf| self.survey.missing(leaf) == Some(0))
    }

    /// Whether the search takes one path by chance, as an estimate or a Las Vegas search does.
    fn draws_at_random(&self) -> bool {
        const DRAWS: [&str; 6] = ["random", "choice", "randint", "randrange", "sample", "shuffle"];
        let names = &self.root.function().names_around;
        !self.goes_back() && names.iter().any(|name| DRAWS.contains(&name.as_str()))
    }

    /// A program may be asked for the first k choices only, and then has that k among its inputs.
    pub fn may_stop_at(&self, size: usize) -> bool {
        let is_bound =
            self.survey.largest == Some(size as u16) && Inputs::of(self.root).has_size(size);
        is_bound || self.search.puzzle().has_shorter_kin() || self.draws_at_random()
    }

    /// The calls that return a false value, in the order in which they end.
    pub fn failures(&self) -> impl Iterator<Item = Call<'a>> {
        let tree = self.root.tree();
        let ended = self.root.spots().filter(|spot| matches!(spot, Spot::Exit(_)));
        ended.map(|spot| tree.call(spot.call())).filter(|call| call.is_failure())
    }

    /// The lines on which calls fail after making others. A call that finds no candidate has still
    /// searched if it ends on one of them. One that refuses its position ends on a line of its own.
    fn lines_after_searching(&self) -> BTreeSet<u32> {
        let callers = self.root.subtree().filter(|call| !call.is_leaf() && call.is_failure());
        callers.map(Call::last_line).collect()
    }

    pub fn illegal_choice(&self, mut calls: impl Iterator<Item = Call<'a>>) -> Option<Verdict> {
        let last_lines = self.lines_after_searching();
        let has_searched = |call: Call| {
            self.survey.missing(call) > Some(0)
                && call.is_failure()
                && last_lines.contains(&call.last_line())
        };
        let goes_on = |call: Call| !call.is_leaf() || has_searched(call);
        let call = calls.find(|&call| self.survey.note(call).is_illegal && goes_on(call))?;
        let breach = self.search.puzzle().breach(&self.search.position(call)?)?;
        let headline = message!("fault-illegal-choice", call = call.number(), breach = breach);
        Some(
            Verdict::fault(Fault::IllegalChoice, headline)
                .at_entry(call)
                .after(Misstep::IllegalChoice),
        )
    }

    fn missed_choice(&self) -> Option<Verdict> {
        let mut calls = self.failures().filter(|&call| !self.survey.note(call).is_illegal);
        let missed = |call| Some((call, self.survey.missed_choice(self.search, call)?));
        let (call, choice) = calls.find_map(missed)?;
        if self.draws_at_random() || self.stops_on_purpose(call) {
            return None;
        }
        Some(self.blame_for_missing(call, choice))
    }

    /// The first call that leaves out a legal choice, in a search that goes through them all.
    pub fn skipped_choice(&self) -> Option<Verdict> {
        if !self.survey.has_solution() {
            return None;
        }
        let mut calls = self.root.subtree().filter(|&call| self.survey.missing(call) > Some(0));
        calls.find_map(|call| {
            Some(self.blame_for_missing(call, self.survey.missed_choice(self.search, call)?))
        })
    }

    fn blame_for_missing(&self, call: Call, choice: Choice) -> Verdict {
        let named = self.search.describe(choice);
        let headline = message!("fault-missed-choice", call = call.number(), choice = named);
        let verdict = Verdict::fault(Fault::MissedChoice, headline).at_exit(call);
        verdict.after(Misstep::MissedChoice(choice))
    }

    /// Whether the first call to fail on a legal position has a choice, and will not make it.
    fn first_failure_is_meant(&self) -> bool {
        let first = self.failures().find(|&call| !self.survey.note(call).is_illegal);
        let has_choice = |call| self.survey.missed_choice(self.search, call).is_some();
        first.is_some_and(|call| has_choice(call) && self.stops_on_purpose(call))
    }

    /// A budget that is spent, or a solver that will not guess, tries nothing at all.
    fn stops_on_purpose(&self, call: Call) -> bool {
        let Some(position) = self.search.position(call).filter(|_| call.is_leaf()) else {
            return false;
        };
        let untried = self.survey.untried(self.search, call, &position).unwrap_or_default();
        let legal = untried.into_iter().filter(|&choice| self.search.allows(&position, choice));
        legal.count() > 1 || !self.lines_after_searching().contains(&call.last_line())
    }

    /// The first call that fails though a child of its own has succeeded.
    fn dropped_success(&self) -> Option<Verdict> {
        self.failures().find_map(|call| {
            let has_found = |child: &Call| child.is_success() || child.raised().is_some();
            let holds_solution =
                |child: &Call| child.subtree().any(|it| self.survey.is_solution(it));
            let child = call.children().filter(has_found).find(holds_solution)?;
            let headline = message!("fault-dropped", call = call.number(), child = child.number());
            let verdict = Verdict::fault(Fault::MissedSolution, headline).at_exit(call);
            // The result is lost on the line that makes the call.
            Some(verdict.at_line(child.recorded().entry.line))
        })
    }

    /// Whether a base case could make the one choice that the call lacks.
    fn can_be_completed(&self, call: Call) -> bool {
        let is_one_short = self.survey.missing(call) == Some(1);
        let Some(position) = self.search.position(call).filter(|_| is_one_short) else {
            return false;
        };
        self.search.next_slot(&position).is_some_and(|slot| {
            let mut values = self.search.options(&position, slot).into_iter();
            values.any(|value| self.search.allows(&position, Choice { slot, value }))
        })
    }

    fn owns(&self, call: &Call) -> bool {
        call.root_rank() == self.root.root_rank()
    }

    /// The first of the `reporters` that holds no solution, or what led to it. Unless the answer is
    /// known to be mistaken, only a full board that breaks the rules is proof enough.
    pub fn false_report(&self, reporters: &[Call<'a>], is_mistaken: bool) -> Option<Verdict> {
        let is_false = |&call: &Call| {
            let note = self.survey.note(call);
            match self.survey.missing(call) {
                Some(0) => note.is_illegal && (is_mistaken || !self.only_generates()),
                // A call that goes on, or that makes deductions, may have completed its board.
                Some(_) if is_mistaken && !note.is_illegal => {
                    let is_changed = |it: &Variable| {
                        call.exit().is_some_and(|exit| it.differs(call.entry(), exit))
                    };
                    call.is_leaf()
                        && !self.search.variable_to_restore().is_some_and(is_changed)
                        && !self.can_be_completed(call)
                        && !self.may_stop_at(note.size.unwrap_or_default().into())
                }
                Some(_) => is_mistaken,
                None => false,
            }
        };
        let reporter = reporters.iter().copied().filter(|it| self.owns(it)).find(is_false)?;
        let is_illegal = self.survey.note(reporter).is_illegal;
        let earlier = self.root.subtree().take_while(|call| call.index < reporter.index);
        let illegal = is_illegal.then(|| self.illegal_choice(earlier)).flatten();
        let untidy = is_illegal.then(|| self.not_undone()).flatten();
        let own = self.false_solution(reporter);
        Some(match earliest([untidy, illegal, Some(own.clone())], self.root.tree()) {
            Some(cause) if cause != own => {
                cause.because(message!("harm-false", call = reporter.number()))
            }
            _ => own.because(message!("harm-false-answer")),
        })
    }

    fn false_solution(&self, call: Call) -> Verdict {
        let number = call.number();
        let breach = self.search.position(call).and_then(|it| self.search.puzzle().breach(&it));
        let misstep = if breach.is_some() { Misstep::IllegalChoice } else { Misstep::EarlySuccess };
        let headline = match breach {
            Some(breach) => message!("fault-illegal-solution", call = number, breach = breach),
            None => {
                let missing = self.survey.missing(call).unwrap_or_default();
                let shortfall = self.search.puzzle().shortfall(missing);
                message!("fault-incomplete-solution", call = number, shortfall = shortfall)
            }
        };
        let verdict = Verdict::fault(Fault::FalseSolution, headline).after(misstep);
        if call.acts().len() > 0 { verdict.at_act(call, 0) } else { verdict.at_exit(call) }
    }

    /// Blames the first call that keeps the board itself, and not a copy of it. All that was kept
    /// is then the board as the search leaves it.
    pub fn spoilt(&self, reporters: &[Call<'a>], statements: &[Statement]) -> Option<Verdict> {
        let keeper = reporters.iter().copied().find(|it| self.owns(it))?;
        let exit = self.root.exit()?;
        let is_board = |value: Value| {
            Variable::all_in(exit).iter().any(|variable| {
                let is_same = variable.value_in(exit).is_some_and(|it| it.id == value.id);
                is_same && variable.differs(keeper.entry(), exit)
            })
        };
        let holds_only_board = |list: Value| {
            let Some(last) = list.last().filter(|it| it.group().is_some()) else { return false };
            is_board(last) && list.items().is_some_and(|mut items| items.all(|it| it.id == last.id))
        };
        let line = statements.iter().find_map(|statement| match &statement.outlet {
            Outlet::Collected(list) if holds_only_board(list.value_in(exit)?) => {
                Some(keeper.function().additions.get(list.own_name(keeper.values())).copied())
            }
            Outlet::Returned if holds_only_board(self.root.returned()?) => Some(None),
            _ => None,
        })?;
        let headline = message!("fault-spoilt", call = keeper.number());
        let verdict = Verdict::fault(Fault::FalseSolution, headline).at_exit(keeper);
        let verdict = verdict.because(message!("harm-spoilt"));
        Some(if line.is_some() { verdict.against_line(line) } else { verdict })
    }

    /// The cause when a search reaches a solution and gives none. A program that says nothing
    /// afterwards `may_show_elsewhere` what it finds: in a window, or in a file.
    pub fn lost_solution(&self, may_show_elsewhere: bool) -> Option<Verdict> {
        let is_wanted = |&call: &Call| {
            let position = self.search.position(call).filter(|_| self.survey.is_solution(call));
            position.is_some_and(|it| !self.search.may_be_unwanted(&it))
        };
        self.dropped_success().or_else(|| {
            let call = self.root.subtree().find(is_wanted).filter(|_| !may_show_elsewhere)?;
            let headline = message!("fault-unreported", call = call.number());
            Some(Verdict::fault(Fault::MissedSolution, headline).at_entry(call))
        })
    }

    /// The cause when a search reaches no solution, though there is one.
    pub fn lost_way(&self, may_show_elsewhere: bool) -> Option<Verdict> {
        let may_finish_unseen = |call: Call| call.is_leaf() && self.can_be_completed(call);
        let may_succeed = may_show_elsewhere && self.root.subtree().any(may_finish_unseen);
        if may_succeed || self.first_failure_is_meant() {
            return None;
        }
        earliest([self.not_undone(), self.missed_choice()], self.root.tree())
    }

    /// The first place where the calls part from the usual rules, which may well be meant.
    /// A search that `stops_at_first` is excused for the calls that its solution cuts short.
    pub fn lead(&self, stops_at_first: bool) -> Option<Verdict> {
        if !self.is_sure() {
            return None;
        }
        let is_excused =
            |call: Call| stops_at_first && self.survey.last_solution_under(call).is_some();
        let has_had_its_chance = |&call: &Call| {
            let is_open = self.survey.missing(call) > Some(0) && !self.survey.note(call).is_illegal;
            is_open && call.returned().is_some() && !is_excused(call)
        };
        let refusal = self.root.subtree().filter(has_had_its_chance).find_map(|call| {
            let is_base_case = call.is_leaf() && self.survey.note(call).size == self.survey.largest;
            let choice = self.survey.missed_choice(self.search, call).filter(|_| !is_base_case)?;
            let named = self.search.describe(choice);
            let lead =
                Verdict::unknown(message!("lead-refuses", call = call.number(), choice = named));
            Some(lead.at_exit(call).after(Misstep::MissedChoice(choice)))
        });
        let breach = self.illegal_choice(self.root.subtree()).filter(|_| !self.only_generates());
        let breach = breach.map(|it| Verdict { standing: Standing::Unknown, ..it });
        // No line is known to be wrong, so none is marked.
        earliest([refusal, breach], self.root.tree()).map(|lead| lead.at_line(None))
    }

    /// A crash on an illegal position, or on a board that was left untidy, is only a consequence.
    pub fn cause_of_crash(&self, crashed: Call<'a>) -> Option<Verdict> {
        let path = Vec::from_iter(crashed.ancestry());
        let is_overfull = self.survey.note(crashed).size > Some(crashed.depth() as u16 + 1);
        let untidy = is_overfull.then(|| self.not_undone()).flatten();
        earliest([untidy, self.illegal_choice(path.into_iter().rev())], self.root.tree())
    }
}
