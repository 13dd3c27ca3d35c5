//! The questions that any backtracking search asks: which choice is accepted next, if any, and
//! whether a leaf is a solution.

use super::{Answer, Narrate, Question};
use crate::engine::{Event, Machine};
use crate::message;
use crate::search::backtracking::{Backtracking, Expansion};

pub fn question<R: Narrate>(machine: &Machine<Backtracking<R>>) -> Option<Question> {
    let rules = &machine.recursion().0;
    let frame = machine.stack().last()?;
    if !frame.is_expanded && rules.clone().deduce() {
        return None;
    }
    match rules.expand() {
        Expansion::Choose { slot, candidates, accepted } => {
            let candidates = Vec::from_iter((0..candidates).map(|at| rules.candidate(&slot, at)));
            Some(Decision { rules, candidates, accepted, tried: frame.tried.into() }.question())
        }
        _ if frame.is_expanded => None,
        Expansion::Solution => Some(about_leaf(rules, true)),
        Expansion::DeadEnd => Some(about_leaf(rules, false)),
    }
}

/// The choices that the question in this state is about.
pub fn offers<R: Narrate>(rules: &R) -> Vec<R::Choice> {
    let Expansion::Choose { slot, candidates, .. } = rules.expand() else { return Vec::new() };
    rules.offers((0..candidates).map(|index| rules.candidate(&slot, index)).collect())
}

fn about_leaf<R: Narrate>(rules: &R, is_solution: bool) -> Question {
    let sequel =
        if is_solution { message!("practise-is-solution") } else { rules.noticed(Event::DeadEnd) };
    let answer = |label, is_right: bool| Answer::plain(label, (!is_right).then(|| sequel.clone()));
    let answers = vec![
        answer(message!("practise-solution"), is_solution),
        answer(message!("practise-dead-end"), !is_solution),
    ];
    Question {
        prompt: message!("practise-ask-leaf"),
        clue: rules.clue(),
        hint: message!("practise-hint-leaf"),
        answers,
        sequel,
    }
}

/// A call that is about to go on with its loop.
struct Decision<'a, R: Narrate> {
    rules: &'a R,
    candidates: Vec<R::Choice>,
    accepted: u32,
    tried: usize,
}

impl<R: Narrate> Decision<'_, R> {
    fn is_accepted(&self, index: usize) -> bool {
        self.accepted >> index & 1 == 1
    }

    /// The candidate that is accepted next.
    fn next(&self) -> Option<usize> {
        (self.tried..self.candidates.len()).find(|&index| self.is_accepted(index))
    }

    fn question(&self) -> Question {
        let rules = self.rules;
        let mut answers = self.answers();
        let too_early = self.next().map(|_| message!("practise-too-early"));
        answers.push(Answer::plain(message!("practise-go-back"), too_early));
        let last = self.tried.checked_sub(1).map(|last| rules.label(self.candidates[last]));
        let hint = match last.clone() {
            None => message!("practise-hint-start", hint = rules.hint()),
            Some(last) => message!("practise-hint-resume", last = last, hint = rules.hint()),
        };
        let sequel = match self.next().map(|index| self.candidates[index]) {
            Some(choice) => {
                let mut after = rules.clone();
                after.apply(choice);
                after.accepted(choice)
            }
            None => message!("practise-went-back"),
        };
        // Practise hides the stack, which is where Watch shows how far a loop has got.
        let prompt = rules.prompt(self.candidates[0]);
        let prompt = match last {
            None => prompt,
            Some(last) => message!("practise-ask-again", last = last, prompt = prompt),
        };
        Question { prompt, clue: rules.clue(), hint, answers, sequel }
    }

    fn answers(&self) -> Vec<Answer> {
        let offers = self.rules.offers(self.candidates.clone());
        let mut answers = Vec::from_iter(offers.into_iter().filter_map(|it| self.answer(it)));
        // The answers go in the order of the board, which does not give away the algorithm's.
        answers.sort_by_key(|it| [it.places[0].top() as i32, it.places[0].left() as i32]);
        // A click cannot choose among values that all go in one cell.
        if answers.windows(2).any(|pair| pair[0].places == pair[1].places) {
            for answer in &mut answers {
                answer.places.clear();
            }
        }
        answers
    }

    fn answer(&self, choice: R::Choice) -> Option<Answer> {
        let index = self.candidates.iter().position(|&candidate| candidate == choice);
        let objection = match index.filter(|&index| self.is_accepted(index)) {
            None => Some(self.rules.refused(choice)),
            Some(index) if index < self.tried => Some(message!("practise-tried")),
            index if index == self.next() => None,
            Some(_) => Some(message!("practise-not-first")),
        };
        Some(Answer {
            label: message!("bare", text = self.rules.label(choice)),
            places: vec![self.rules.place(choice)?],
            branch: index.map(|index| index as u16),
            objection,
        })
    }
}
