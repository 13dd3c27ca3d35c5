//! The list of tabs, and which is in front. Problems of one family share a place in the rail.
//!
//! While a lesson is open, each of the user's tabs gives its place to a stand-in, which starts with
//! a copy of its board. So nothing that is done in a lesson can reach the user's own boards.

use serde::{Deserialize, Serialize};

use super::program::ProgramTab;
use super::reading::TextImporter;
use super::tab::{AnyTab, BoardTab, Staging};
use super::{AppContext, Command, View};
use crate::i18n::{Localizer, Message};
use crate::lesson::{Screen, SolveState, ViewState};
use crate::model::ProblemInfo;
use crate::problems::editor::EDITORS;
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

/// What the settings keep of a tab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabMemory {
    pub name: String,
    pub is_playing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TabId {
    index: usize,
    is_stand_in: bool,
}

pub struct Tabs {
    /// The user's own tabs.
    all: Vec<Box<dyn AnyTab>>,
    /// Indices in `all`, starting with the tab in front.
    by_last_use: Vec<usize>,
    /// The stand-ins, in the order of `all`. They are made for the first lesson and then kept,
    /// since one that has retired may still be saving.
    stand_ins: Vec<Box<dyn AnyTab>>,
    is_staged: bool,
    /// The screen of a scene that is text alone, while it hides the tab in front.
    text: Option<Screen>,
}

fn one_of_each() -> Vec<Box<dyn AnyTab>> {
    let tab_of = |editor| Box::new(BoardTab::new(editor)) as Box<dyn AnyTab>;
    let mut tabs = Vec::from_iter(EDITORS.iter().map(tab_of));
    tabs.push(Box::new(ProgramTab::default()));
    tabs
}

impl Default for Tabs {
    fn default() -> Self {
        let all = one_of_each();
        Self {
            by_last_use: (0..all.len()).collect(),
            all,
            stand_ins: Vec::new(),
            is_staged: false,
            text: None,
        }
    }
}

impl Tabs {
    pub fn current_id(&self) -> TabId {
        TabId { index: self.by_last_use[0], is_stand_in: self.is_staged }
    }

    /// The tabs that the rail leads to.
    fn in_use(&self) -> &[Box<dyn AnyTab>] {
        if self.is_staged { &self.stand_ins } else { &self.all }
    }

    pub fn current(&self) -> &dyn AnyTab {
        &*self.in_use()[self.by_last_use[0]]
    }

    pub fn current_mut(&mut self) -> &mut dyn AnyTab {
        self.get_mut(self.current_id())
    }

    pub fn get_mut(&mut self, id: TabId) -> &mut dyn AnyTab {
        let tabs = if id.is_stand_in { &mut self.stand_ins } else { &mut self.all };
        &mut *tabs[id.index]
    }

    /// The user's own tabs of the problems.
    pub fn own_boards(&self) -> impl Iterator<Item = &BoardTab> {
        self.all.iter().filter_map(|tab| tab.board())
    }

    /// The user's own "My program", never its stand-in.
    pub fn own_program(&mut self) -> &mut ProgramTab {
        self.all.iter_mut().find_map(|tab| tab.program_mut()).expect("it is one of the tabs")
    }

    /// The user's own tabs and the stand-ins.
    pub fn every(&self) -> impl Iterator<Item = &dyn AnyTab> {
        self.all.iter().chain(&self.stand_ins).map(Box::as_ref)
    }

    pub fn every_mut(&mut self) -> impl Iterator<Item = (TabId, &mut Box<dyn AnyTab>)> {
        let both = [(false, &mut self.all), (true, &mut self.stand_ins)].into_iter();
        both.flat_map(|(is_stand_in, tabs)| {
            tabs.iter_mut().enumerate().map(move |(index, tab)| (TabId { index, is_stand_in }, tab))
        })
    }

    /// Puts the stand-ins in place. The one in front goes on showing what was on screen.
    pub fn set_stage(&mut self, app: &AppContext) {
        if self.is_staged {
            return;
        }
        if self.stand_ins.is_empty() {
            self.stand_ins = one_of_each();
        }
        self.current_mut().hide();
        for (index, (own, stand_in)) in self.all.iter().zip(&mut self.stand_ins).enumerate() {
            let mut screen = own.screen(app);
            if index != self.by_last_use[0] {
                screen.view = ViewState::SetUp(SolveState::default());
            }
            stand_in.stage(&screen, Staging::Afresh, app);
        }
        self.is_staged = true;
    }

    /// Brings a stand-in in front, with that screen.
    pub fn stage(&mut self, screen: &Screen, staging: Staging, app: &AppContext) {
        self.set_stage(app);
        if let Some(tab) = self.current_mut().board_mut() {
            tab.stop_solving();
        }
        if screen.board.is_text() {
            self.current_mut().hide();
            self.text = Some(screen.clone());
            return;
        }
        self.turn(screen.board.tab());
        self.current_mut().stage(screen, staging, app);
    }

    pub fn shows_text(&self) -> bool {
        self.text.is_some()
    }

    /// What is in sight, for a scene.
    pub fn screen(&self, app: &AppContext) -> Screen {
        self.text.clone().unwrap_or_else(|| self.current().screen(app))
    }

    pub fn clear_stage(&mut self) {
        self.text = None;
        if std::mem::take(&mut self.is_staged) {
            self.stand_ins.iter_mut().for_each(|stand_in| stand_in.retire());
        }
    }

    /// Whether a stand-in has just let go of a board that the user had edited.
    pub fn has_displaced_from_stage(&self) -> bool {
        self.stand_ins.iter().filter_map(|tab| tab.board()).any(BoardTab::has_displaced)
    }

    /// The user's own tab for this problem, never its stand-in.
    pub fn named(&mut self, problem: &ProblemInfo) -> &mut BoardTab {
        let tab = self.all.iter_mut().find(|tab| tab.name() == problem.name);
        tab.and_then(|tab| tab.board_mut()).expect("every problem has a tab")
    }

    pub fn families(&self) -> Vec<Family> {
        let family = |members: &[Box<dyn AnyTab>]| Family {
            name: members[0].family(),
            title: members[0].texts().tab_title.clone(),
            icon: members[0].icon(),
            is_searching: members.iter().any(|tab| tab.is_searching()),
        };
        self.in_use().chunk_by(|tab, next| tab.family() == next.family()).map(family).collect()
    }

    fn current_family(&self) -> impl Iterator<Item = &dyn AnyTab> {
        self.in_use().iter().map(Box::as_ref).filter(|tab| tab.family() == self.current().family())
    }

    /// The tabs of the current family.
    pub fn family(&self) -> Vec<TabEntry> {
        let entry =
            |tab: &dyn AnyTab| TabEntry { name: tab.name(), title: tab.texts().title.clone() };
        self.current_family().map(entry).collect()
    }

    pub fn text_importer(&self) -> Option<TextImporter> {
        let in_front = self.current().board()?.text_importer(true);
        in_front.or_else(|| self.current_family().find_map(|tab| tab.board()?.text_importer(false)))
    }

    /// Turns to a problem, or to the last used of a family.
    pub fn turn(&mut self, name: &str) {
        self.text = None;
        let is_meant =
            |&index: &usize| [self.all[index].name(), self.all[index].family()].contains(&name);
        if let Some(place @ 1..) = self.by_last_use.iter().position(is_meant) {
            self.current_mut().hide();
            self.by_last_use[..=place].rotate_right(1);
        }
    }

    /// The user's own tabs, starting with the one in front.
    pub fn memories(&self) -> impl Iterator<Item = TabMemory> {
        self.by_last_use.iter().map(|&index| &self.all[index]).map(|tab| TabMemory {
            name: tab.name().to_owned(),
            is_playing: tab.view() == Command::Show(View::Play),
        })
    }

    /// Brings a tab in front as it was left.
    pub fn recall(&mut self, memory: &TabMemory, app: &mut AppContext) {
        self.turn(&memory.name);
        if memory.is_playing {
            self.current_mut().execute(Command::Show(View::Play), Localizer::default(), app);
        }
    }

    pub fn step(&mut self, by: isize) {
        let families = self.families();
        let here =
            families.iter().position(|family| family.name == self.current().family()).unwrap_or(0);
        self.turn(families[(here + families.len()).wrapping_add_signed(by) % families.len()].name);
    }
}
