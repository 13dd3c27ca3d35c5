//! What Practise asks of minimax: a node's value, and with alpha-beta whether to cut.

use std::collections::BTreeSet;

use super::info::GameInfo;
use crate::engine::Checkpoint;
use crate::i18n::Message;
use crate::message;
use crate::search::minimax::{Frame, Minimax, Phase, Value};
use crate::watch::{Answer, Question};

pub fn question<G: GameInfo>(state: &Checkpoint<Minimax<G>>) -> Option<Question> {
    let search = state.machine.recursion();
    let frame = state.machine.stack().last().filter(|frame| frame.phase == Phase::Searching)?;
    let answer =
        |label, objection: Option<Message>| Answer { label, places: Vec::new(), objection };
    if frame.examined < frame.moves {
        let cuts = frame.alpha >= frame.beta;
        let Frame { alpha, beta, .. } = *frame;
        let answers = vec![
            answer(
                message!("game-answer-cut"),
                (!cuts).then(|| message!("game-wrong-cut", alpha = alpha, beta = beta)),
            ),
            answer(
                message!("game-answer-go-on"),
                cuts.then(|| message!("game-wrong-go-on", alpha = alpha, beta = beta)),
            ),
        ];
        let question = Question {
            prompt: message!("game-ask-cut"),
            hint: message!("game-hint-cut", alpha = alpha, beta = beta),
            answers,
        };
        return (search.prunes && frame.examined > 0).then_some(question);
    }
    let worth = search.game.evaluate(&frame.position);
    let (right, hint) = match frame.moves {
        0 if !G::HAS_WINNERS => return None,
        0 => (if frame.is_max { worth } else { -worth }, message!("game-hint-leaf")),
        _ => (
            frame.best,
            if frame.is_max { message!("game-hint-max") } else { message!("game-hint-min") },
        ),
    };
    let children = state.outline.children(frame.ply.into()).iter().map(|child| child.frame.best);
    let mut values: BTreeSet<Value> = children.chain([right]).collect();
    if values.len() == 1 {
        values.extend([-right, Value::DRAW, Value::WIN, -Value::WIN]);
    }
    let reason = search.valuation(&Frame { best: right, ..*frame });
    let offer = |value: Value| {
        answer(message!("bare", text = value), (value != right).then(|| reason.clone()))
    };
    Some(Question {
        prompt: message!("game-ask-value"),
        hint,
        answers: values.into_iter().map(offer).collect(),
    })
}
