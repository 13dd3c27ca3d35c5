//! What a search returns, yields, collects, or leaves in its variables.

use super::{Outlet, Statement};
use crate::i18n::joined;
use crate::program::recording::{Content, Value};
use crate::program::variable::{Variable, VisibleVariables};
use crate::program::{Call, Spot};

/// The recorder describes no larger answer in full.
const LONGEST_TEXT: usize = 20_000_000;

/// A variable that a search does not leave as it found it.
pub struct Change<'a> {
    pub variable: Variable,
    pub before: Option<Value<'a>>,
    pub after: Value<'a>,
}

pub fn changes_during<'a>(roots: &[Call<'a>]) -> Vec<Change<'a>> {
    let entry = roots[0].entry();
    let Some(exit) = roots[roots.len() - 1].exit() else { return Vec::new() };
    let change_of = |variable: Variable| {
        let before = variable.value_in(entry);
        let after = variable.value_in(exit).filter(|_| variable.differs(entry, exit))?;
        Some(Change { variable, before, after })
    };
    Variable::all_with_fields_in(exit).into_iter().filter_map(change_of).collect()
}

/// Whether the calls set a variable such as `found` to `True`.
pub fn raises_flag(calls: &[Call]) -> bool {
    changes_during(calls).iter().any(|change| change.after.content() == Content::Bool(true))
}

/// A count may be kept in a list of one item, so that an inner function can change it.
fn count_in(value: Value) -> Option<i64> {
    let only_item = value.last().filter(|_| value.length() == Some(1));
    only_item.unwrap_or(value).integer().filter(|&count| count >= 0)
}

fn list_text<'a>(items: impl IntoIterator<Item = Value<'a>>) -> String {
    format!("[{}]", joined(items.into_iter().map(|item| item.text(LONGEST_TEXT)), ", "))
}

impl<'a> Change<'a> {
    fn statement(self, roots: &[Call<'a>]) -> Statement<'a> {
        let length_before = self.before.and_then(Value::length);
        let has_grown = length_before.is_some() && length_before < self.after.length();
        let count = self.before.and_then(count_in).and(count_in(self.after));
        let (values, measure): (String, fn(Value) -> Option<i64>) = match count {
            Some(count) => (count.to_string(), count_in),
            None if has_grown => (self.added_text(), |list| Some(list.length()? as i64)),
            None => {
                return Statement::of_value(
                    roots[0],
                    Outlet::Left,
                    None,
                    self.after.text(LONGEST_TEXT),
                );
            }
        };
        let amount = |state: VisibleVariables| self.variable.value_in(state).and_then(measure);
        let calls = roots.iter().flat_map(|&root| calls_that_change(root, &amount)).collect();
        Statement {
            calls,
            ..Statement::of_value(roots[0], Outlet::Collected(self.variable), None, values)
        }
    }

    /// A list may already hold the solutions of an earlier search, at either end.
    fn added_text(&self) -> String {
        let Some(items) = self.after.items() else { return self.after.text(LONGEST_TEXT) };
        let items = Vec::from_iter(items);
        let earlier = self.before.and_then(Value::length).unwrap_or(0);
        let text_of = |items: &[Value]| list_text(items.iter().copied());
        let (newest, oldest) = items.split_at(items.len() - earlier);
        let before = self.before.and_then(Value::items).map(list_text);
        let has_grown_at_head = before == Some(text_of(oldest));
        text_of(if has_grown_at_head { newest } else { &items[earlier..] })
    }
}

/// Lists a call each time that the amount changes while its own code is running.
fn calls_that_change<'a>(
    root: Call<'a>,
    amount: &dyn Fn(VisibleVariables) -> Option<i64>,
) -> Vec<Call<'a>> {
    let tree = root.tree();
    let mut calls = Vec::new();
    let mut known = amount(root.entry());
    for spot in root.spots() {
        let Some(now) = spot.state(tree).map(amount).filter(|&now| now != known) else { continue };
        known = now;
        let call = tree.call(spot.call());
        calls.extend(if matches!(spot, Spot::Entry(_)) { call.parent() } else { Some(call) });
    }
    calls
}

/// With `yield from`, values pass through the upper calls unseen.
fn yielded_under(root: Call<'_>) -> Vec<Value<'_>> {
    let yields = |call: &Call| call.acts().any(|act| act.yielded.is_some());
    let highest = root.subtree().filter(yields).map(Call::depth).min();
    let calls = root.subtree().filter(|call| Some(call.depth()) == highest);
    calls.flat_map(Call::acts).filter_map(|act| act.yielded).collect()
}

/// Several first calls share a search out, so their counts add up and their lists join.
fn returned_text(roots: &[Call]) -> Option<String> {
    let yielded = Vec::from_iter(roots.iter().flat_map(|&root| yielded_under(root)));
    if !yielded.is_empty() {
        return Some(list_text(yielded));
    }
    let returned = roots.iter().filter_map(|root| root.returned());
    let returned = Vec::from_iter(returned.filter(|value| value.content() != Content::None));
    let last = *returned.last()?;
    if returned.len() == 1 {
        return Some(last.text(LONGEST_TEXT));
    }
    let counts: Option<Vec<i64>> = returned.iter().map(|value| value.integer()).collect();
    let lists: Option<Vec<_>> = returned.iter().map(|value| value.items()).collect();
    Some(match (counts, lists) {
        (Some(counts), _) => counts.into_iter().fold(0, i64::saturating_add).to_string(),
        (_, Some(lists)) => list_text(lists.into_iter().flatten()),
        _ => last.text(LONGEST_TEXT),
    })
}

pub fn kept_by<'a>(roots: &[Call<'a>]) -> Vec<Statement<'a>> {
    let last = roots[roots.len() - 1];
    let returned = |line, text| Statement::of_value(last, Outlet::Returned, Some(line), text);
    let mut statements =
        Vec::from_iter(returned_text(roots).map(|it| returned(last.last_line(), it)));
    for result in &last.recording().answers.results {
        let subject = last.tree().root_spoken_of(result.calls_before, result.depends_on);
        let is_ours = result.depends_on.meets(last.tree().family)
            && subject.is_some_and(|root| root.index == last.index);
        if is_ours {
            let text = last.values().get(result.value).text(LONGEST_TEXT);
            statements.push(returned(result.line, text));
        }
    }
    statements.extend(changes_during(roots).into_iter().map(|change| change.statement(roots)));
    statements
}
