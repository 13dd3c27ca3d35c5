//! Finds the recursive functions of a file that each have an answer to give, and the one to show.

use std::cmp::Reverse;
use std::slice;
use std::sync::Arc;

use super::call_graph::CallGraph;
use super::inference::{Inference, Interpretation};
use super::judge::Case;
use super::recording::{Ending, Function};
use super::{CallTree, Hints, ProblemKind, ReadAs, Recording, Source, Standing, Verdict};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::joined;
use crate::message;

/// A recursive function that is not just the helper of another.
pub struct Exercise {
    pub tree: CallTree,
    pub reading: Interpretation,
}

impl Exercise {
    fn function(&self) -> &Function {
        &self.tree.recording.functions[self.tree.function as usize]
    }

    fn is_judged(&self) -> bool {
        self.reading.judgement.is_some()
    }

    fn recurs(&self) -> bool {
        self.tree.count() > self.tree.roots().len()
    }

    /// A function that shows a board or checks it goes down one path, and writes nothing on it.
    fn searches(&self) -> bool {
        self.reading.has_sure_board() || self.tree.calls().any(|call| call.children().len() > 1)
    }

    fn helps(&self, other: &Self, graph: &CallGraph) -> bool {
        let [own, others] = [self, other].map(|it| it.tree.function);
        let shares_data = self.function().fed_by.meets(other.tree.family)
            || other.function().fed_by.meets(self.tree.family);
        let is_beside = graph.leads(own, others) || shares_data;
        let is_inside = graph.leads(others, own) && (other.is_judged() || !self.is_judged());
        let is_lesser =
            !self.searches() && (other.searches() || !self.is_judged()) && other.is_judged();
        let is_idle = !self.recurs() && !self.function().calls_itself && other.recurs();
        own != others && (is_inside || (is_beside && is_lesser) || is_idle)
    }
}

/// What is said of a whole file.
pub struct Conclusion {
    /// The exercise that has most need of attention.
    pub shown: Exercise,
    pub verdict: Verdict,
    /// The other functions that are right, if the verdict does not speak of them.
    pub also_right: Vec<String>,
}

pub struct Exercises<'a> {
    pub source: &'a Source,
    pub recording: &'a Arc<Recording>,
    pub graph: &'a CallGraph,
    pub cancel_check: CancelCheck<'a>,
}

impl Exercises<'_> {
    fn read(&self, function: u32, hints: &Hints) -> Result<Exercise, Cancelled> {
        let Self { source, cancel_check, .. } = *self;
        let tree = CallTree::of(self.recording.clone(), function);
        let reading = Inference { source, tree: &tree, hints, cancel_check }.best()?;
        Ok(Exercise { tree, reading })
    }

    /// The file's exercises. A function comes before those that it calls.
    pub fn all(&self, hints: &Hints) -> Result<Vec<Exercise>, Cancelled> {
        if let Some(name) = &hints.function {
            let has_name = |&&it: &&u32| self.recording.functions[it as usize].name == *name;
            let chosen = self.graph.called().iter().find(has_name);
            return chosen.into_iter().map(|&function| self.read(function, hints)).collect();
        }
        let functions = self.graph.families();
        let (ReadAs::Problem(problem), 2..) = (hints.read_as, functions.len()) else {
            return self.without_helpers(functions, hints);
        };
        let inferred = self.without_helpers(functions.clone(), &Hints::default())?;
        let fitting = inferred.iter().filter(|it| it.reading.problem == Some(problem));
        let fitting = Vec::from_iter(fitting.map(|it| it.tree.function));
        if !fitting.is_empty() {
            return self.without_helpers(fitting, hints);
        }
        let all = self.without_helpers(functions, hints)?.into_iter();
        let likeliest = all.max_by_key(|it| (it.reading.has_sure_board(), it.tree.count()));
        Ok(Vec::from_iter(likeliest))
    }

    fn without_helpers(
        &self,
        functions: Vec<u32>,
        hints: &Hints,
    ) -> Result<Vec<Exercise>, Cancelled> {
        let mut exercises: Vec<Exercise> = Vec::new();
        for &function in &functions {
            // Reading a helper takes time, since it may be called far more than the search is.
            let is_inside = |it: &Exercise| {
                it.is_judged() && it.searches() && self.graph.leads(it.tree.function, function)
            };
            if !exercises.iter().any(is_inside) {
                exercises.push(self.read(function, hints)?);
            }
        }
        // A function that only starts a search has the same inputs and the same answer.
        let only_starts = |it: &Exercise| {
            let starts = |&other: &u32| {
                other != it.tree.function && self.graph.leads(it.tree.function, other)
            };
            !it.recurs() && !it.reading.has_sure_board() && functions.iter().any(starts)
        };
        exercises.retain(|it| !only_starts(it));
        for rank in (0..exercises.len()).rev() {
            if exercises.iter().any(|other| exercises[rank].helps(other, self.graph)) {
                exercises.remove(rank);
            }
        }
        Ok(exercises)
    }

    /// The searches that make no recorded call: those that the file never starts, and those that
    /// are named after another problem than any exercise, and do not recur.
    fn unseen(&self, exercises: &[Exercise], hints: &Hints) -> Vec<&str> {
        if *hints != Hints::default() || self.recording.has_given_call {
            return Vec::new();
        }
        let uncalled = (0..).zip(&self.recording.functions).filter_map(|(index, function)| {
            (function.calls_itself && !self.graph.called().contains(&index))
                .then_some(&function.name)
        });
        let is_new =
            |&problem: &ProblemKind| exercises.iter().all(|it| it.reading.problem != Some(problem));
        let names_new_problem =
            |name: &&String| ProblemKind::named_in(slice::from_ref(name)).iter().any(is_new);
        let plain = self.recording.other_functions.iter().filter(names_new_problem);
        uncalled.chain(plain).map(String::as_str).collect()
    }

    pub fn conclusion(&self, mut exercises: Vec<Exercise>, hints: &Hints) -> Option<Conclusion> {
        let names = |is_judged: bool| {
            let some = exercises.iter().filter(|it| it.is_judged() == is_judged);
            joined(some.map(|it| it.tree.name()), ", ")
        };
        let (judged, unjudged) = (names(true), names(false));
        let unseen = joined(self.unseen(&exercises, hints), ", ");
        let is_one_of_many = exercises.len() > 1;
        let last_call = match &self.recording.ending {
            Ending::Raised(exception) => exception.call,
            Ending::Finished => None,
            _ => (self.recording.calls.len() as u32).checked_sub(1),
        };
        let urgency = |&rank: &usize| {
            let exercise: &Exercise = &exercises[rank];
            let standing = exercise.reading.standing();
            let first_fault = standing.fault().map(|_| Reverse(rank));
            let is_cut_short = last_call.is_some_and(|it| exercise.tree.call_around(it).is_some());
            let is_doubtful = exercise.is_judged() && standing != Standing::Ok;
            (first_fault, is_cut_short, is_doubtful, exercise.is_judged(), exercise.tree.count())
        };
        let rank = (0..exercises.len()).rev().max_by_key(urgency)?;
        let shown = exercises.swap_remove(rank);
        let is_right = |it: &Exercise| it.reading.standing() == Standing::Ok;
        let also_right = exercises.iter().filter(|it| is_right(it) && !is_right(&shown));
        let also_right = also_right.map(|it| it.tree.name().to_owned()).collect();
        let doubt = |others: String, why| {
            let headline =
                message!("unknown-other-function", judged = judged.as_str(), others = others);
            Verdict::unknown(headline).because(why)
        };
        let of_answers = match shown.reading.verdict() {
            verdict if verdict.standing != Standing::Ok => verdict,
            _ if !unjudged.is_empty() => doubt(unjudged, message!("unknown-other-function-why")),
            _ if !unseen.is_empty() => doubt(unseen, message!("unknown-unseen-why")),
            _ if is_one_of_many => {
                Verdict::ok(message!("ok-every-function", functions = judged.as_str()))
            }
            verdict => verdict,
        };
        let Exercise { tree, reading } = &shown;
        let case = Case {
            source: self.source,
            tree,
            boards: &reading.boards,
            problem_evidence: reading.problem_evidence,
        };
        let verdict = case.with_ending(of_answers);
        Some(Conclusion { shown, verdict, also_right })
    }
}
