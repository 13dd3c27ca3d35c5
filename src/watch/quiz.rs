//! The question that any backtracking search asks: which choice is accepted next, if any?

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
    let go_back =
        |objection| Answer { label: message!("practise-go-back"), places: Vec::new(), objection };
    let (slot, candidates, accepted) = match rules.expand() {
        Expansion::Solution if machine.event() != Event::Solution => return None,
        Expansion::Choose { slot, candidates, accepted } => (slot, candidates, accepted),
        leaf => {
            let hint = if matches!(leaf, Expansion::DeadEnd) {
                rules.noticed(Event::DeadEnd)
            } else {
                message!("practise-hint-leaf")
            };
            return Some(Question {
                prompt: message!("practise-next"),
                hint,
                answers: vec![go_back(None)],
            });
        }
    };
    let choice = |index| rules.candidate(&slot, index);
    let is_legal = |index: &u16| accepted >> index & 1 == 1;
    let label = |index| message!("bare", text = rules.label(choice(index)));
    let next = (frame.tried..candidates).find(is_legal);
    let objection = |index: u16| match next {
        _ if !is_legal(&index) => {
            Some(message!("practise-breaks-rule", reason = rules.refused(choice(index))))
        }
        Some(next) if index == next => None,
        Some(next) if index > next => Some(message!("practise-not-first", first = label(next))),
        _ => Some(message!("practise-tried")),
    };
    let answer = |index| {
        Some(Answer {
            label: label(index),
            places: vec![rules.place(choice(index))?],
            objection: objection(index),
        })
    };
    let mut answers: Vec<Answer> = (0..candidates)
        .filter(|&index| rules.is_offered(choice(index)))
        .filter_map(answer)
        .collect();
    // In the order of the board, which does not give away the algorithm's.
    answers.sort_by_key(|answer| [answer.places[0].top() as i32, answer.places[0].left() as i32]);
    if answers.windows(2).any(|pair| pair[0].places == pair[1].places) {
        for answer in answers.iter_mut() {
            answer.places.clear();
        }
    }
    let prompt = rules.prompt(choice(0));
    answers.push(go_back(next.map(|next| message!("practise-too-early", first = label(next)))));
    let hint = match next {
        Some(next) if next > frame.tried => message!(
            "practise-hint-refused",
            count = next - frame.tried,
            reason = rules.refused(choice(next - 1))
        ),
        Some(_) => message!("practise-hint-first"),
        None => message!("practise-hint-none"),
    };
    Some(Question { prompt, hint, answers })
}
