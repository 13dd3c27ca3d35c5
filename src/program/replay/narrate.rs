//! A run in words.

use super::wording::caller_variables;
use super::{Frame, Replay, Script, Step};
use crate::engine::{Checkpoint, Closed, Event, Machine};
use crate::i18n::{Message, joined, shortened};
use crate::message;
use crate::program::Call;
use crate::program::boards::Surveyed;
use crate::program::language::ExceptionMeaning;
use crate::program::recording::Content;
use crate::scene::Scene;
use crate::watch;
use crate::watch::{Question, Watchable};

const LONGEST_QUOTE: usize = 50;

impl Script {
    fn tell(&self, step: Step) -> Message {
        let Some(call) = step.call().map(|index| self.tree().call(index)) else {
            return if step == Step::Start { message!("run-start") } else { message!("run-end") };
        };
        let number = call.number();
        match step {
            Step::Enter(_) => self.tell_entry(call),
            Step::Solution(_) => message!("run-solution", call = number),
            Step::Act { rank, .. } => match call.act(rank).yielded {
                Some(value) => {
                    message!("run-yields", call = number, value = value.elided_text(LONGEST_QUOTE))
                }
                None => {
                    let text =
                        joined(call.act(rank).text.split_whitespace().take(LONGEST_QUOTE), " ");
                    message!("run-prints", call = number, text = shortened(&text, LONGEST_QUOTE))
                }
            },
            Step::Move { index, .. } => self.tell_move(call, index as usize),
            _ => tell_exit(call),
        }
    }

    fn tell_entry(&self, call: Call) -> Message {
        let number = call.number();
        let line = call.recorded().entry.line;
        // On a board, the caller's variables tell which choice is made.
        let choice = caller_variables(call).filter(|_| self.analysis.board_of(call).is_some());
        match (self.analysis.repeats.original_of(call), line, choice) {
            (Some(original), ..) if self.analysis.repeats.is_saved(call) => {
                let (heading, earlier) = (call.heading(), original.number());
                message!("run-saved", call = number, heading = heading, earlier = earlier)
            }
            (Some(original), ..) => {
                message!(
                    "run-repeats",
                    call = number,
                    heading = call.heading(),
                    earlier = original.number()
                )
            }
            (None, Some(line), Some(variables)) => {
                message!("run-call-with", call = number, line = line, variables = variables)
            }
            (None, Some(line), None) => {
                message!("run-call-at", call = number, line = line, heading = call.heading())
            }
            (None, None, _) => message!("run-call", call = number, heading = call.heading()),
        }
    }

    fn tell_move(&self, call: Call, index: usize) -> Message {
        let Some(Surveyed::Tower(tower)) = self.analysis.board_of(call) else {
            return tell_exit(call);
        };
        let step = tower.moves[index];
        let [from, to] = [step.from, step.to].map(|peg| tower.names[peg].as_str());
        message!("run-moves", call = call.number(), from = from, to = to)
    }
}

fn tell_exit(call: Call) -> Message {
    let number = call.number();
    match (call.returned(), call.raised()) {
        (Some(value), _) if value.content() == Content::None => {
            message!("run-ends", call = number, nothing = value.text(LONGEST_QUOTE))
        }
        (Some(value), _) => {
            message!("run-returns", call = number, value = value.elided_text(LONGEST_QUOTE))
        }
        (_, Some(exception)) => match call.language().meaning_of(exception) {
            ExceptionMeaning::Exit => message!("run-exits", call = number),
            ExceptionMeaning::Abandoned => message!("run-abandoned", call = number),
            _ => message!("run-raises", call = number, exception = exception),
        },
        (None, None) => message!("run-cut-short", call = number),
    }
}

impl Watchable for Replay {
    fn call(&self, frame: &Frame, _depth: usize, _caller: Option<&Frame>) -> watch::Call {
        let bare = |text: String| message!("bare", text = text);
        let name = || self.script.analysis.source.name().to_owned();
        let latest_child = frame.begun.checked_sub(1).and_then(|it| self.child(frame.node, it));
        watch::Call {
            heading: bare(self.call_of(frame.node).map_or_else(name, Call::heading)),
            variables: latest_child.and_then(caller_variables).map(bare),
        }
    }

    fn result(&self, closed: &Closed<Frame>) -> Message {
        const LONGEST: usize = 16;
        let call = self.call_of(closed.frame.node);
        let returned = call.and_then(Call::returned).map(|value| value.brief_text(LONGEST));
        let raised = || call.and_then(Call::raised).map(str::to_owned);
        message!("bare", text = returned.or_else(raised).unwrap_or("–".into()))
    }

    fn narrate(state: &Checkpoint<Self>) -> Message {
        let Replay { script, at, .. } = state.machine.recursion();
        script.tell(script.step(*at))
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        let replay = machine.recursion();
        let picked = focus.and_then(|depth| replay.call_of(machine.stack()[depth].node));
        replay.script.draw(replay.at, scene, picked);
    }

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        let Replay { script, at, .. } = state.machine.recursion();
        script.question_after(*at)
    }

    fn waits_after(_: Event) -> bool {
        true
    }
}
