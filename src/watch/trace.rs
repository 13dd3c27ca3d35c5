//! The trace table: one row for each of the latest calls.

use super::Watchable;
use crate::engine::{Checkpoint, Closed, Event, History, Stop, Target};
use crate::i18n::{Argument, Message, joined};

#[derive(Clone, Debug, PartialEq)]
pub struct TraceRow {
    /// The call's rank among the nodes. `number` is the one that the user is shown.
    node: u64,
    pub number: u64,
    /// The step that made the call.
    pub entered: u64,
    pub depth: usize,
    pub heading: Message,
    /// What the caller chose.
    pub choice: Option<Argument>,
    /// `None` while the call is under way.
    pub result: Option<Message>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub rows: Vec<TraceRow>,
    /// The row of the call that is running, unless it is too old to have one.
    pub current: Option<usize>,
    /// The row of the call that this step ends.
    pub ended: Option<usize>,
}

impl Trace {
    const MOST_ROWS: u64 = 200;

    /// How many calls came before the first row.
    pub fn earlier(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.node - 1)
    }

    pub(super) fn up_to<W: Watchable>(now: &Checkpoint<W>, history: &History<W>) -> Self {
        let first = now.machine.counters().nodes.saturating_sub(Self::MOST_ROWS) + 1;
        let mut replay = history.before(Target::Node(first)).clone();
        if !Target::Node(first).is_met(&replay) {
            replay.run(Stop { nodes: first, ..Stop::NEVER });
        }
        let mut trace = Self::default();
        trace.note(&replay);
        while replay.step() < now.step() {
            replay.step_on();
            trace.note(&replay);
        }
        if now.machine.is_finished() {
            for call in now.path_as_closed() {
                trace.close(now.machine.recursion(), &call);
            }
        }
        trace.current = trace.rows.iter().rposition(|row| row.result.is_none());
        trace.ended = now.ended().and_then(|call| trace.row_of(call.number));
        trace
    }

    fn row_of(&self, number: u64) -> Option<usize> {
        number.checked_sub(self.earlier() + 1).map(|index| index as usize)
    }

    fn close<W: Watchable>(&mut self, recursion: &W, call: &Closed<W::Frame>) {
        if let Some(index) = self.row_of(call.number) {
            self.rows[index].result = Some(recursion.result(call));
        }
    }

    fn note<W: Watchable>(&mut self, state: &Checkpoint<W>) {
        let recursion = state.machine.recursion();
        if let Some(call) = state.ended() {
            self.close(recursion, call);
        } else if let (Event::Call, [callers @ .., frame]) =
            (state.machine.event(), state.machine.stack())
        {
            let caller = callers.last();
            self.rows.push(TraceRow {
                node: state.machine.counters().nodes,
                number: recursion.call_number(state.machine.counters().nodes),
                entered: state.step(),
                depth: callers.len(),
                heading: recursion.call(frame, callers.len(), caller).heading,
                choice: caller.map(|caller| recursion.last_label(caller)),
                result: None,
            });
        }
    }
}

/// `n = 2, to = 1` becomes `2, 1`.
pub(super) fn values_alone(arguments: &str) -> String {
    let is_name = |text: &str| text.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    let values = arguments.split(", ").map(|argument| match argument.split_once(" = ") {
        Some((name, value)) if is_name(name) => value,
        _ => argument,
    });
    joined(values, ", ")
}

/// `f(n = 2, to = 1)` becomes `f(2, 1)`, since a table has no room to name each argument.
pub fn without_names(call: &str) -> String {
    match call.split_once('(') {
        Some((function, arguments)) => format!("{function}({}", values_alone(arguments)),
        None => call.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_dropped_but_a_students_text_is_left_whole() {
        assert_eq!(without_names("hanoi(n = 2, départ = 1)"), "hanoi(2, 1)");
        assert_eq!(without_names("f('a = b')"), "f('a = b')");
    }
}
