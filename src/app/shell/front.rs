//! What is in front, a tab or the page of lessons, as the menus and the top row need to know it.

use crate::app::lessons::Lessons;
use crate::app::tab::AnyTab;
use crate::app::tabs::Tabs;
use crate::app::{Command, View};
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy)]
pub struct Front<'a> {
    pub tabs: &'a Tabs,
    pub lessons: &'a Lessons,
}

impl<'a> Front<'a> {
    /// The tab in front, or `None` on the page of lessons and in a scene that is text alone.
    pub fn tab(self) -> Option<&'a dyn AnyTab> {
        (!self.lessons.is_page_in_front && !self.tabs.shows_text()).then(|| self.tabs.current())
    }

    /// The commands that show each view. The page of lessons dims those of a problem.
    pub fn views(self) -> Vec<Command> {
        self.tab().map_or_else(|| View::ALL.map(Command::Show).into(), AnyTab::views)
    }

    /// What a shortcut or an entry of the menus stands for here.
    pub fn own_command(self, command: Command) -> Command {
        let command = self.lessons.reroute(command, self.tabs);
        let is_save = matches!(command, Command::Save | Command::SaveAs);
        match self.tab() {
            Some(tab) if !(is_save && self.lessons.takes_save()) => tab.own_command(command),
            _ => command,
        }
    }

    /// Why the command can do nothing now.
    pub fn obstacle(self, command: &Command) -> Option<Message> {
        use Command::*;
        match (self.own_command(command.clone()), self.tab()) {
            (Lesson(command), _) => self.lessons.obstacle(command),
            (command, Some(tab)) => tab.obstacle(&command),
            (Open | OpenPath(_) | Paste | Pasted(_), None) => None,
            (Save | SaveAs | SaveCopy(_), None) if self.lessons.takes_save() => None,
            (BringBack(_) | BringOver(_), None) => None,
            (Quit | Escape | Present | Help(_) | OpenMenus, None) => None,
            (Turn(_) | NextTab | PreviousTab, None) => None,
            (_, None) => Some(message!("lesson-needs-tab")),
        }
    }
}
