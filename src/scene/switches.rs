//! The options of a problem that are on or off, such as the candidates of a Sudoku.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::i18n::Message;

/// Settings and lessons save a switch under the key of its label, so that key must not change.
pub struct Switch {
    pub label: Message,
    /// Whether only someone who follows the course has a use for the switch.
    pub is_for_course: bool,
    /// Whether worksheets turn the switch on, to keep their picture from giving an answer away.
    pub hides_answer: bool,
}

impl Switch {
    pub const fn new(label: Message) -> Self {
        Self { label, is_for_course: false, hides_answer: false }
    }

    pub const fn for_course(label: Message) -> Self {
        Self { label, is_for_course: true, hides_answer: false }
    }

    pub const fn hiding_answer(label: Message) -> Self {
        Self { label, is_for_course: true, hides_answer: true }
    }

    pub fn name(&self) -> &'static str {
        self.label.key()
    }
}

/// The names of the switches that are on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Switches(BTreeSet<String>);

impl Switches {
    pub fn of<'a>(on: impl IntoIterator<Item = &'a Switch>) -> Self {
        Self(on.into_iter().map(|switch| switch.name().to_owned()).collect())
    }

    pub fn is_on(&self, switch: &Switch) -> bool {
        self.0.contains(switch.name())
    }

    pub fn toggle(&mut self, switch: &Switch) {
        if !self.take(switch.name()) {
            self.0.insert(switch.name().to_owned());
        }
    }

    pub fn set(&mut self, switch: &Switch, is_on: bool) {
        if self.is_on(switch) != is_on {
            self.toggle(switch);
        }
    }

    /// Removes a name, and says whether it was there.
    pub fn take(&mut self, name: &str) -> bool {
        self.0.remove(name)
    }
}
