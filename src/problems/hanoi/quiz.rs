//! What Practise asks of Hanoi: the next move.

use super::picture::peg_rect;
use super::tower::{Route, Transfer};
use crate::message;
use crate::watch::{Answer, Question};

pub fn question(Transfer { board, made }: Transfer) -> Option<Question> {
    let right = board.shift(made.checked_add(1)?).filter(|_| made < board.total())?;
    let pegs = board.pegs_after(made);
    let top = |peg: u8| pegs[usize::from(peg)].last().copied();
    let label = |from: u8, to: u8| message!("bare", text = format!("{from}\u{a0}→\u{a0}{to}"));
    let answer = |Route { from, to, .. }| {
        let broken = match (top(from), top(to)) {
            (None, _) => Some(message!("hanoi-empty-peg", peg = from)),
            (Some(disc), Some(under)) if under < disc => {
                Some(message!("hanoi-too-large", disc = disc, under = under))
            }
            _ => None,
        };
        let other = ([from, to] != [right.from, right.to])
            .then(|| message!("practise-not-first", first = label(right.from, right.to)));
        let objection =
            broken.map(|reason| message!("practise-breaks-rule", reason = reason)).or(other);
        Answer { label: label(from, to), places: vec![peg_rect(from), peg_rect(to)], objection }
    };
    let mut routes = Route::all();
    routes.sort_by_key(|route| [route.from, route.to]);
    Some(Question {
        prompt: message!("hanoi-ask"),
        hint: message!("hanoi-hint-disc", disc = right.disc),
        answers: routes.map(answer).into(),
    })
}
