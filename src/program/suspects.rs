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
    /// The line that has joined their answers to a test of its own, if one has.
    pub own_test: Option<u32>,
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

fn have_one_site(one: &HelperCall, other: &HelperCall) -> bool {
    (one.name, one.line) == (other.name, other.line)
}

impl Asked<'_> {
    fn is_at_site_of(self, other: Self) -> bool {
        have_one_site(self.helper, other.helper)
    }

    fn has_role(self, role: HelperRole) -> bool {
        self.helper.usage.is_some_and(|usage| usage.role == role)
    }

    fn is_guard(self) -> bool {
        self.has_role(HelperRole::Guard)
    }

    fn is_filter(self) -> bool {
        self.has_role(HelperRole::Filter)
    }

    fn has_answered_like(self, other: Self) -> bool {
        self.is_at_site_of(other) && self.helper.outcome == other.helper.outcome
    }

    /// A helper that only gives the bound of a range gives no candidates.
    fn gives_candidates(self) -> bool {
        let is_collection = self.id.answer(self.recording).is_some_and(|it| it.length().is_some());
        let yields = matches!(self.helper.outcome, Some(Outcome::Yielded(_)));
        self.has_role(HelperRole::Candidates) && (is_collection || yields)
    }

    /// A helper that looks for the next empty cell answers with nothing once there is none.
    fn is_test(self) -> bool {
        let answer = self.id.answer(self.recording).map(|it| it.content());
        self.has_role(HelperRole::Test) && matches!(answer, Some(Content::Bool(_) | Content::None))
    }

    /// Whether it is given this row and this column, one after the other or as a pair.
    fn is_about(self, coordinates: [i32; 2]) -> bool {
        let wanted = coordinates.map(|it| Some(i64::from(it)));
        let arguments = self.id.arguments(self.recording).into_iter();
        let numbers = arguments.flat_map(|(_, value)| match value.pair() {
            Some(pair) => pair.map(Some).to_vec(),
            None => vec![value.integer()],
        });
        Vec::from_iter(numbers).windows(2).any(|pair| pair == wanted)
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
        Some(turn_of(choice, &filters, parent, search, survey)?.to_vec())
    };
    let mut on_entry = testing(call);
    on_entry.retain(|&test| can_reject(test, call, survey));
    [filtering().unwrap_or_default(), guards, on_entry].concat()
}

/// Whether the guard has said no, and the choice was made all the same: on the way down to it, it
/// is the other answer that has let choices through. A helper may say no with `true`.
fn is_overruled(guard: Asked, call: Call) -> bool {
    let says = |asked: Asked| asked.id.answer(asked.recording).map(Value::is_true);
    let mut earlier = call.ancestry().flat_map(admitting);
    let Some(answer) = says(guard) else { return false };
    earlier.any(|it| it.is_at_site_of(guard) && says(it) == Some(!answer))
}

/// Whether the test's other answer has ever ended a call before its board was full. If not, it may
/// only be the test of the base case.
fn can_reject(test: Asked, call: Call, survey: &Survey) -> bool {
    let is_opposite = |other: &&HelperCall| {
        have_one_site(other, test.helper) && other.outcome != test.helper.outcome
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

/// The tests that the call has made of one choice. They are told by their arguments, or else by
/// their rank, if the call has tested each option in order.
fn turn_of<'t, 'a>(
    choice: Choice,
    tests: &'t [Asked<'a>],
    call: Call,
    search: &dyn Search,
    survey: &Survey,
) -> Option<&'t [Asked<'a>]> {
    let turns = turns(tests);
    if let Some(coordinates) = search.coordinates(choice) {
        let mut about = turns.into_iter().filter(|turn| turn[0].is_about(coordinates));
        return about
            .next()
            .filter(|_| about.next().is_none() && takes_coordinates(call, search, survey));
    }
    let options = search.options(&search.position(call)?, choice.slot);
    let rank = options.iter().position(|&value| value == choice.value)?;
    (turns.len() == options.len() && counts_up(&turns)).then(|| turns[rank])
}

/// Whether the guards have been given the row and the column of each choice on the way to this
/// call's children. Some programs give the column first.
fn takes_coordinates(call: Call, search: &dyn Search, survey: &Survey) -> bool {
    call.children().chain(call.ancestry()).all(|made| {
        let (Added::One(choice), Some(_)) = (survey.note(made).added, made.parent()) else {
            return true;
        };
        let guards = admitting(made);
        search.coordinates(choice).is_some_and(|it| guards.iter().any(|guard| guard.is_about(it)))
    })
}

/// The helpers by which the call has tested its own position.
fn testing(call: Call<'_>) -> Vec<Asked<'_>> {
    latest(asked_by(call, call.child(0)).into_iter().filter(|it| it.is_test()))
}

/// The helper that has left out a legal choice. None is named if the loop itself may have.
fn refusing<'a>(
    call: Call<'a>,
    missed: Choice,
    search: &dyn Search,
    survey: &Survey,
) -> Option<Asked<'a>> {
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
        _ => *turn_of(missed, &tests, call, search, survey)?.last()?,
    };
    // If the same answer has let another choice through, then something else has refused this one.
    let mut passed = call.children().chain([call]).flat_map(admitting);
    (!passed.any(|it| it.has_answered_like(deciding))).then_some(deciding)
}

/// The helper that has refused the last candidate of a call that tries none, or has offered none.
fn refusing_all(call: Call<'_>) -> Option<Asked<'_>> {
    let offers_none = |it: &Asked| it.id.answer(it.recording).and_then(Value::length) == Some(0);
    let mut asked = asked_by(call, None).into_iter();
    asked.rfind(|it| it.is_guard() || it.is_filter() || it.gives_candidates() && offers_none(it))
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
        let searching = match board {
            Some(Surveyed::Search(search, survey)) => Some((&**search, survey)),
            _ => None,
        };
        let asked = match (misstep, searching) {
            (Misstep::NoChoice, _) => Vec::from_iter(refusing_all(call)),
            (_, None) => return None,
            (Misstep::IllegalChoice, Some((search, survey))) => too_lax(call, search, survey),
            (Misstep::MissedChoice(choice), Some((search, survey))) => {
                Vec::from_iter(refusing(call, choice, search, survey))
            }
            (Misstep::EarlySuccess, _) => testing(call),
        };
        let asker = call.tree().call_around(asked.first()?.helper.call)?.index;
        let joined = asked.iter().find(|it| it.helper.usage.is_some_and(|it| it.has_own_test));
        // A refusal is only put down to a helper whose answer accounts for it.
        let may_share_blame = !matches!(misstep, Misstep::MissedChoice(_));
        (asked.len() <= MOST_NAMED).then(|| Self {
            asker,
            helpers: asked.iter().map(|it| it.id).collect(),
            own_test: joined.filter(|_| may_share_blame).map(|it| it.helper.line),
            misstep,
            bad_call: call.number(),
        })
    }

    pub fn sentences(&self, recording: &Recording) -> Vec<Message> {
        let told = self.helpers.iter().map(|helper| helper.told(recording));
        let listed =
            told.reduce(|first, next| message!("suspect-list", first = first, next = next));
        let call = self.bad_call;
        let named = listed.map(|answer| match self.misstep {
            Misstep::IllegalChoice => message!("suspect-admits", call = call, answer = answer),
            Misstep::MissedChoice(_) => message!("suspect-refuses", answer = answer),
            Misstep::NoChoice => message!("suspect-refuses-all", call = call, answer = answer),
            Misstep::EarlySuccess => message!("suspect-accepts", call = call, answer = answer),
        });
        let own_test = self.own_test.map(|line| message!("suspect-own-test", line = line));
        named.into_iter().chain(own_test).collect()
    }
}
