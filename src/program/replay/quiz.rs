//! What Practise asks of a program: which call comes next, or what this one returns.
//!
//! Each question offers both calls and results, so that its answers do not tell which it is. The
//! wrong ones are taken from the calls nearby, since those are what students mix up.

use super::{Script, Step};
use crate::i18n::{Message, shortened};
use crate::message;
use crate::program::Call;
use crate::program::recording::{Content, Value};
use crate::watch::{Answer, Question};

/// How many characters the calls that are offered may have in all, and so may the results.
const ROOM_FOR_EACH_KIND: usize = 42;
const LONGEST_RESULT: usize = 30;
const LONGEST_LINE: usize = 60;

/// The first two or three that differ, in an order that gives nothing away.
fn a_few(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut few: Vec<String> = Vec::new();
    for text in texts {
        let has_room = few.concat().len() + text.len() <= ROOM_FOR_EACH_KIND;
        if few.len() < 2 + usize::from(has_room) && !few.contains(&text) {
            few.push(text);
        }
    }
    few.sort_by_key(|text| (text.len(), text.clone()));
    few
}

/// `made` is how many calls the running one has made so far.
fn likely_calls(running: Call, made: usize) -> Vec<String> {
    let next = running.child(made);
    let nearby = [
        next,
        running.child(made + 1),
        next.and_then(|it| it.child(0)),
        running.following(),
        made.checked_sub(1).and_then(|last| running.child(last)),
        running.parent(),
        Some(running),
    ];
    a_few(nearby.into_iter().flatten().map(Call::heading))
}

fn likely_results(running: Call) -> Vec<String> {
    let text = |value: Value| value.brief_text(LONGEST_RESULT);
    let spelling = running.language().spelling();
    let made_up = match running.returned().map(Value::content) {
        Some(Content::Integer(it)) => {
            // The right answer must not always be the one in the middle.
            let offsets = [[1, 2], [-1, -2], [1, -1]][running.index as usize % 3];
            offsets.map(|by| it.saturating_add(by).to_string()).into()
        }
        Some(Content::Bool(_)) => vec![spelling.yes.to_owned(), spelling.no.to_owned()],
        _ => Vec::new(),
    };
    let nearby = [running].into_iter().chain(running.children().rev().take(1));
    let nearby = nearby.chain(running.parent()).chain(running.following());
    a_few(nearby.filter_map(Call::returned).map(text).chain(made_up))
}

impl Script {
    /// The question about the step after this one, if that begins a call or ends one.
    pub(super) fn question_after(&self, index: usize) -> Option<Question> {
        let step = Some(self.step(index + 1)).filter(|_| index + 1 < self.length())?;
        let call = self.tree().call(step.call()?);
        let (running, next, result) = match step {
            Step::Enter(_) => (call.parent()?, Some(call), None),
            Step::Leave(_) => (call, None, Some(call.returned()?.brief_text(LONGEST_RESULT))),
            _ => return None,
        };
        let made = running
            .children()
            .take_while(|it| next.is_none_or(|next| it.index < next.index))
            .count();
        let heading = running.heading();

        let to_call = |offered: String| {
            let objection = match next {
                Some(next) => (next.heading() != offered).then_some(message!("quiz-other-call")),
                None => Some(message!("quiz-no-more-calls")),
            };
            Answer::plain(message!("quiz-calls", call = offered), objection)
        };
        let to_return = |offered: String| {
            let objection = match &result {
                Some(result) => (*result != offered).then_some(message!("quiz-other-result")),
                None => Some(message!("quiz-not-over")),
            };
            Answer::plain(message!("quiz-returns", value = offered), objection)
        };
        let calls = likely_calls(running, made).into_iter().map(to_call);
        let answers = calls.chain(likely_results(running).into_iter().map(to_return)).collect();
        let sequel = match result {
            Some(value) => message!("quiz-has-returned", call = heading.clone(), value = value),
            None => message!("quiz-has-called", call = heading.clone(), next = call.heading()),
        };
        let mut prompt = if made == 0 {
            message!("quiz-ask-first", call = heading)
        } else {
            message!("quiz-ask-next", call = heading)
        };
        if let Some(remark) = self.remark_on_cache() {
            prompt = message!("two-sentences", first = prompt, second = remark);
        }
        let line = next.map_or(Some(running.last_line()), |it| it.recorded().entry.line);
        Some(Question { prompt, clue: None, hint: self.hint_at(line), answers, sequel })
    }

    fn hint_at(&self, line: Option<u32>) -> Message {
        let Some(line) = line else { return message!("quiz-hint-follow") };
        let code = shortened(self.analysis.source.line(line).trim(), LONGEST_LINE);
        message!("quiz-hint-line", line = line, code = code)
    }
}
