//! The list of tabs, and which is in front. Problems of one family share a place in the rail.

use super::reading::Taker;
use super::tab::{AnyTab, Tab};
use crate::each_problem;
use crate::i18n::Message;
use crate::widgets::Icon;

/// The problems that share a place in the rail.
pub struct Family {
    pub name: &'static str,
    pub title: Message,
    pub icon: Icon,
    pub is_searching: bool,
}

/// A problem, as a menu offers it.
#[derive(Clone, PartialEq)]
pub struct TabEntry {
    pub name: &'static str,
    pub title: Message,
}

pub struct Tabs {
    pub all: Vec<Box<dyn AnyTab>>,
    /// Indices in `all`, the one in front first.
    by_last_use: Vec<usize>,
}

impl Default for Tabs {
    fn default() -> Self {
        let all = Vec::from(each_problem!(P => Box::new(Tab::<P>::default()) as Box<dyn AnyTab>));
        Self { by_last_use: (0..all.len()).collect(), all }
    }
}

impl Tabs {
    pub fn current_index(&self) -> usize {
        self.by_last_use[0]
    }

    pub fn current(&self) -> &dyn AnyTab {
        &*self.all[self.current_index()]
    }

    pub fn current_mut(&mut self) -> &mut dyn AnyTab {
        &mut *self.all[self.by_last_use[0]]
    }

    /// The tab of a problem.
    pub fn named(&mut self, name: &str) -> &mut dyn AnyTab {
        let tab = self.all.iter_mut().find(|tab| tab.name() == name);
        &mut **tab.expect("every problem has a tab")
    }

    pub fn families(&self) -> Vec<Family> {
        let family = |members: &[Box<dyn AnyTab>]| Family {
            name: members[0].family(),
            title: members[0].texts().tab_title,
            icon: members[0].icon(),
            is_searching: members.iter().any(|tab| tab.is_searching()),
        };
        self.all.chunk_by(|tab, next| tab.family() == next.family()).map(family).collect()
    }

    fn current_family(&self) -> impl Iterator<Item = &dyn AnyTab> {
        self.all.iter().map(Box::as_ref).filter(|tab| tab.family() == self.current().family())
    }

    /// The tabs of the current family.
    pub fn family(&self) -> Vec<TabEntry> {
        let entry = |tab: &dyn AnyTab| TabEntry { name: tab.name(), title: tab.texts().title };
        self.current_family().map(entry).collect()
    }

    pub fn taker(&self) -> Option<Taker> {
        let in_front = self.current().taker(true);
        in_front.or_else(|| self.current_family().find_map(|tab| tab.taker(false)))
    }

    /// Turns to a problem, or to the last used of a family.
    pub fn turn(&mut self, name: &str) {
        let is_meant =
            |&index: &usize| [self.all[index].name(), self.all[index].family()].contains(&name);
        if let Some(place @ 1..) = self.by_last_use.iter().position(is_meant) {
            self.current_mut().hide();
            self.by_last_use[..=place].rotate_right(1);
        }
    }

    pub fn step(&mut self, by: isize) {
        let families = self.families();
        let here =
            families.iter().position(|family| family.name == self.current().family()).unwrap_or(0);
        self.turn(families[(here + families.len()).wrapping_add_signed(by) % families.len()].name);
    }
}
