//! The list of tabs, and which is in front. Problems of one family share a place in the bar.

use super::tab::{AnyTab, Tab};
use crate::problem::{Problem, Visitor};

pub struct Tabs {
    pub all: Vec<Box<dyn AnyTab>>,
    /// Ranks in `all`, the one in front first.
    by_last_use: Vec<usize>,
}

impl Visitor for Tabs {
    fn visit<P: Problem>(&mut self) {
        self.by_last_use.push(self.all.len());
        self.all.push(Box::new(Tab::<P>::default()));
    }
}

impl Default for Tabs {
    fn default() -> Self {
        let mut tabs = Self { all: Vec::new(), by_last_use: Vec::new() };
        crate::problems::each(&mut tabs);
        tabs
    }
}

impl Tabs {
    pub fn rank(&self) -> usize {
        self.by_last_use[0]
    }

    pub fn current(&self) -> &dyn AnyTab {
        &*self.all[self.rank()]
    }

    pub fn families(&self) -> Vec<&'static str> {
        let mut families: Vec<_> = self.all.iter().map(|tab| tab.family()).collect();
        families.dedup();
        families
    }

    /// The names of the current tab and its kin.
    pub fn family(&self) -> Vec<&'static str> {
        let kin = self.all.iter().filter(|tab| tab.family() == self.current().family());
        kin.map(|tab| tab.name()).collect()
    }

    /// Turns to a problem, or to the last used of a family.
    pub fn turn(&mut self, name: &str) {
        let is_meant =
            |&rank: &usize| [self.all[rank].name(), self.all[rank].family()].contains(&name);
        if let Some(place) = self.by_last_use.iter().position(is_meant) {
            self.by_last_use[..=place].rotate_right(1);
        }
    }

    pub fn step(&mut self, by: isize) {
        let families = self.families();
        let here =
            families.iter().position(|&family| family == self.current().family()).unwrap_or(0);
        self.turn(families[(here + families.len()).wrapping_add_signed(by) % families.len()]);
    }
}
