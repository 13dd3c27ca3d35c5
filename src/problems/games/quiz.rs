//! What Practise asks of minimax: a node's value, and with alpha-beta whether to cut.

use std::collections::BTreeSet;

use super::info::GameInfo;
use super::narrate::role;
use crate::engine::Checkpoint;
use crate::i18n::Message;
use crate::message;
use crate::search::minimax::{Frame, Minimax, Phase, Value};
use crate::watch::{Answer, Question};

pub fn question<G: GameInfo>(state: &Checkpoint<Minimax<G>>) -> Option<Question> {
    let search = state.machine.recursion();
    let frame = state.machine.stack().last().filter(|frame| frame.phase == Phase::Searching)?;
    if frame.examined < frame.moves {
        let caller = state.machine.stack().iter().nth_back(1);
        return (search.prunes && frame.examined > 0).then(|| about_cut(frame, caller));
    }
    let worth = search.game.evaluate(&frame.position);
    let (right, hint) = match frame.moves {
        0 if !G::HAS_WINNERS => return None,
        0 => {
            let is_estimate = search.is_estimate(frame);
            let hint = if is_estimate {
                message!("game-hint-estimate", mine = search.score(&frame.position).mine)
            } else {
                message!("game-hint-leaf")
            };
            (if frame.is_max { worth } else { -worth }, hint)
        }
        _ if frame.is_max => (frame.best, message!("game-hint-max")),
        _ => (frame.best, message!("game-hint-min")),
    };
    let children = state.outline.children(frame.ply.into()).iter().map(|child| child.frame.best);
    let mut values: BTreeSet<Value> = children.chain([right]).collect();
    if search.is_estimate(frame) {
        values.extend(near_misses(right, search.game.evaluation(&frame.position).divisor));
    } else if values.len() == 1 {
        values.extend([-right, Value::WIN, -Value::WIN]);
        values.extend((G::FACTS.has_draws || search.depth.is_some()).then_some(Value::DRAW));
    }
    let is_over = frame.moves == 0 && !search.is_estimate(frame);
    let objection = match frame.moves {
        0 if is_over => message!("game-wrong-leaf"),
        0 => message!("game-wrong-estimate"),
        _ if frame.is_max => message!("game-wrong-max"),
        _ => message!("game-wrong-min"),
    };
    let offer = |value: Value| {
        Answer::plain(message!("bare", text = value), (value != right).then(|| objection.clone()))
    };
    Some(Question {
        prompt: message!("game-ask-value"),
        clue: is_over.then(|| message!("game-clue-last-player", role = role(!frame.is_max))),
        hint,
        answers: values.into_iter().map(offer).collect(),
        sequel: search.valuation(&Frame { best: right, ..*frame }),
    })
}

/// The right evaluation among wrong ones that look like it, so that it has to be worked out. Its
/// rank among them varies with its value.
fn near_misses(right: Value, divisor: u32) -> impl Iterator<Item = Value> {
    const CHOICES: i32 = 5;
    let unit = Value::WIN.0 / divisor as i32;
    let below = (3 * (right.0 / unit) + 1).rem_euclid(CHOICES);
    (0..CHOICES).map(move |index| Value(right.0 + (index - below) * unit))
}

fn about_cut<Position>(frame: &Frame<Position>, caller: Option<&Frame<Position>>) -> Question {
    let Frame { alpha, beta, is_max, .. } = *frame;
    let cuts = alpha >= beta;
    let sequel = if cuts {
        message!("game-why-cut", alpha = alpha, beta = beta)
    } else {
        message!("game-why-go-on", alpha = alpha, beta = beta)
    };
    let answer =
        |label: Message, is_right: bool| Answer::plain(label, (!is_right).then(|| sequel.clone()));
    let answers = vec![
        answer(message!("game-answer-cut"), cuts),
        answer(message!("game-answer-go-on"), !cuts),
    ];
    let hint = if is_max { message!("game-hint-cut-max") } else { message!("game-hint-cut-min") };
    let clue = message!(
        "game-clue-window",
        alpha = caller.map_or(-Value::INFINITE, |caller| caller.alpha),
        beta = caller.map_or(Value::INFINITE, |caller| caller.beta)
    );
    Question { prompt: message!("game-ask-cut"), clue: Some(clue), hint, answers, sequel }
}
