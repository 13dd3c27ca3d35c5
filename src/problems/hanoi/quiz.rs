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
        let is_other = [from, to] != [right.from, right.to];
        let objection = broken.or_else(|| is_other.then(|| message!("hanoi-not-shortest")));
        let places = vec![peg_rect(from), peg_rect(to)];
        Answer { places, ..Answer::plain(label(from, to), objection) }
    };
    let mut routes = Route::all();
    routes.sort_by_key(|route| [route.from, route.to]);
    Some(Question {
        clue: None,
        prompt: message!("hanoi-ask"),
        hint: message!("hanoi-hint-disc", disc = right.disc),
        sequel: message!("sentence", text = right.told(made + 1)),
        answers: routes.map(answer).into(),
    })
}
