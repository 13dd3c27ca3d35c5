//! The helpers whose answers have decided a bad call. The line that makes such a call is seldom
//! the one to mend: it has only done as a helper said.

use super::boards::{Added, Choice, Search, Survey, Surveyed};
use super::inside::AnyCall;
use super::recording::{Content, Coverage, HelperCall, HelperRole, Outcome, Value};
use super::verdict::Misstep;
use super::{Call, Recording};
use crate::i18n::Message;
use crate::message;

/// With more, the sentence would point nowhere.
const MOST_NAMED: usize = 3;

pub struct Suspects {
    /// The index in the tree of the call that has asked the helpers.
    pub asker: u32,
    /// At least one helper, in the order in which they were called.
    pub helpers: Vec<AnyCall>,
    misstep: Misstep,
    /// The number of the call that has made the misstep.
    bad_call: u32,
}

/// A helper that a call has asked.
#[derive(Clone, Copy)]
struct Asked<'a> {
    id: AnyCall,
    helper: &'a HelperCall,
    recording: &'a Recording,
}

impl Asked<'_> {
    fn is_at_site_of(self, other: Self) -> bool {
        (self.helper.name, self.helper.line) == (other.helper.name, other.helper.line)
    }

    fn is_guard(self) -> bool {
        self.helper.role == Some(HelperRole::Guard)
    }

    fn is_filter(self) -> bool {
        self.helper.role == Some(HelperRole::Filter)
    }

    fn has_answered_like(self, other: Self) -> bool {
        self.is_at_site_of(other) && self.helper.outcome == other.helper.outcome
    }

    /// A helper that only gives the bound of a range gives no candidates.
    fn gives_candidates(self) -> bool {
        let is_collection = self.id.answer(self.recording).is_some_and(|it| it.length().is_some());
        let yields = matches!(self.helper.outcome, Some(Outcome::Yielded(_)));
        self.helper.role == Some(HelperRole::Candidates) && (is_collection || yields)
    }

    fn is_test(self) -> bool {
        let answer = self.id.answer(self.recording).map(|it| it.content());
        self.helper.role == Some(HelperRole::Test) && matches!(answer, Some(Content::Bool(_)))
    }
}

/// The helpers that `call` has asked before it made `child`, or in all if there is none. Returns
/// none if some may be missing.
fn asked_by<'a>(call: Call<'a>, child: Option<Call>) -> Vec<Asked<'a>> {
    let recording = call.recording();
    let end = child.map_or(u32::MAX, Call::recorded_index);
    let callees = AnyCall::of(call).callees(recording).into_iter();
    let all = Vec::from_iter(
        callees.filter_map(|id| Some(Asked { id, helper: id.helper(recording)?, recording })),
    );
    let is_whole = AnyCall::of(call).coverage(recording) == Coverage::All
        || all.last().is_some_and(|last| last.helper.calls_within.start > end);
    all.into_iter().filter(|it| is_whole && it.helper.calls_within.end <= end).collect()
}

/// The last answer from each place in the code.
fn latest<'a>(asked: impl DoubleEndedIterator<Item = Asked<'a>>) -> Vec<Asked<'a>> {
    let mut latest: Vec<Asked> = Vec::new();
    for one in asked.rev() {
        if !latest.iter().any(|later| later.is_at_site_of(one)) {
            latest.insert(0, one);
        }
    }
    latest
}

/// The helpers of the call's parent that have offered its choice, or passed it.
fn admitting(call: Call<'_>) -> Vec<Asked<'_>> {
    let asked = call.parent().map(|parent| asked_by(parent, Some(call))).unwrap_or_default();
    latest(asked.into_iter().filter(|it| it.is_guard() || it.gives_candidates()))
}

/// The helpers that have let an illegal choice through.
fn too_lax<'a>(call: Call<'a>, search: &dyn Search, survey: &Survey) -> Vec<Asked<'a>> {
    let guards = admitting(call);
    if guards.iter().any(|&guard| is_overruled(guard, call)) {
        return Vec::new();
    }
    let filtering = || {
        let (parent, Added::One(choice)) = (call.parent()?, survey.note(call).added) else {
            return None;
        };
        let mut filters = asked_by(parent, Some(call));
        filters.retain(|it| it.is_filter());
        Some(turn_of(choice, &filters, parent, search)?.to_vec())
    };
    let mut on_entry = testing(call);
    on_entry.retain(|&test| can_reject(test, call, survey));
    [filtering().unwrap_or_default(), guards, on_entry].concat()
}

/// Whether the guard has said no, and the choice was made all the same: on the way down to it, it
/// is a yes that has let choices through.
fn is_overruled(guard: Asked, call: Call) -> bool {
    let says = |asked: Asked| asked.id.answer(asked.recording).map(Value::is_true);
    let mut earlier = call.ancestry().flat_map(admitting);
    says(guard) == Some(false)
        && earlier.any(|it| it.is_at_site_of(guard) && says(it) == Some(true))
}

/// Whether the test's other answer has ever ended a call before its board was full. If not, it may
/// only be the test of the base case.
fn can_reject(test: Asked, call: Call, survey: &Survey) -> bool {
    let is_opposite = |other: &&HelperCall| {
        (other.name, other.line) == (test.helper.name, test.helper.line)
            && other.outcome != test.helper.outcome
    };
    let opposite = test.recording.helpers.calls.iter().filter(is_opposite);
    let mut askers = opposite.filter_map(|helper| call.tree().call_around(helper.call));
    askers.any(|it| {
        it.root_rank() == call.root_rank() && it.is_leaf() && survey.missing(it) > Some(0)
    })
}

/// Each turn of a loop starts with the same test, and ends with the one that decides.
fn turns<'t, 'a>(tests: &'t [Asked<'a>]) -> Vec<&'t [Asked<'a>]> {
    tests.chunk_by(|_, next| !next.is_at_site_of(tests[0])).collect()
}

/// The tests that were made of one choice, if the call has tested each option in order.
fn turn_of<'t, 'a>(
    choice: Choice,
    tests: &'t [Asked<'a>],
    call: Call,
    search: &dyn Search,
) -> Option<&'t [Asked<'a>]> {
    let options = search.options(&search.position(call)?, choice.slot);
    let rank = options.iter().position(|&value| value == choice.value)?;
    let turns = turns(tests);
    (turns.len() == options.len() && counts_up(&turns)).then(|| turns[rank])
}

/// The helpers by which the call has tested its own position.
fn testing(call: Call<'_>) -> Vec<Asked<'_>> {
    latest(asked_by(call, call.child(0)).into_iter().filter(|it| it.is_test()))
}

/// The helper that has left out a legal choice. None is named if the loop itself may have.
fn refusing<'a>(call: Call<'a>, missed: Choice, search: &dyn Search) -> Option<Asked<'a>> {
    let asked = asked_by(call, None);
    let tests = Vec::from_iter(asked.iter().copied().filter(|it| it.is_guard() || it.is_filter()));
    let deciding = match tests[..] {
        [] => {
            let source = asked.into_iter().rfind(|it| it.gives_candidates())?;
            let offered = source.id.answer(source.recording)?.length()?;
            return (offered == call.children().len()).then_some(source);
        }
        [only] => {
            let options = search.options(&search.position(call)?, missed.slot);
            return accounts_for(only, &options, missed, call).then_some(only);
        }
        _ => *turn_of(missed, &tests, call, search)?.last()?,
    };
    // If the same answer has let another choice through, then something else has refused this one.
    let mut passed = call.children().chain([call]).flat_map(admitting);
    (!passed.any(|it| it.has_answered_like(deciding))).then_some(deciding)
}

/// Whether the answer is a collection, of what is taken or of what is free, that parts the options
/// as the call has: as many on the other side from the missed one as it has tried.
fn accounts_for(guard: Asked, options: &[i32], missed: Choice, call: Call) -> bool {
    let Some(items) = guard.id.answer(guard.recording).and_then(Value::atoms) else { return false };
    let holds = |option: i32| items.iter().any(|item| item.number() == Some(option.into()));
    let others = options.iter().filter(|&&option| holds(option) != holds(missed.value));
    others.count() == call.children().len()
}

/// Whether one of the first test's arguments grows by one from each turn to the next.
fn counts_up(turns: &[&[Asked]]) -> bool {
    let numbers = |turn: &&[Asked]| {
        Vec::from_iter(turn[0].id.arguments(turn[0].recording).iter().map(|(_, it)| it.integer()))
    };
    let arguments = Vec::from_iter(turns.iter().map(numbers));
    (0..arguments[0].len()).any(|rank| {
        let at = |turn: &Vec<Option<i64>>| turn.get(rank).copied().flatten();
        arguments
            .windows(2)
            .all(|pair| at(&pair[0]).is_some_and(|number| at(&pair[1]) == Some(number + 1)))
    })
}

impl Suspects {
    /// `call` has made the misstep, on `board`.
    pub fn of(misstep: Misstep, call: Call, board: Option<&Surveyed>) -> Option<Self> {
        let Some(Surveyed::Search(search, survey)) = board else { return None };
        let asked = match misstep {
            Misstep::IllegalChoice => too_lax(call, &**search, survey),
            Misstep::MissedChoice(choice) => Vec::from_iter(refusing(call, choice, &**search)),
            Misstep::EarlySuccess => testing(call),
        };
        let asker = call.tree().call_around(asked.first()?.helper.call)?.index;
        let helpers = Vec::from_iter(asked.iter().map(|it| it.id));
        (helpers.len() <= MOST_NAMED).then_some(Self {
            asker,
            helpers,
            misstep,
            bad_call: call.number(),
        })
    }

    pub fn sentences(&self, recording: &Recording) -> Vec<Message> {
        let sentence = |(rank, helper): (usize, &AnyCall)| {
            let (answer, call) = (helper.told(recording), self.bad_call);
            match (rank, self.misstep) {
                (1.., _) => message!("suspect-next", answer = answer),
                (0, Misstep::IllegalChoice) => {
                    message!("suspect-admits", call = call, answer = answer)
                }
                (0, Misstep::MissedChoice(_)) => {
                    message!("suspect-refuses", call = call, answer = answer)
                }
                (0, Misstep::EarlySuccess) => {
                    message!("suspect-accepts", call = call, answer = answer)
                }
            }
        };
        self.helpers.iter().enumerate().map(sentence).collect()
    }
}
