//! The one list of things that menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use egui::{Button, Context, Event, Key, KeyboardShortcut, Modifiers, Popup, Ui};

use super::help::Topic;
use super::kept::DocumentKind;
use super::lessons::LessonCommand;
use super::program::{ProgramCommand, ProgramView};
use crate::i18n::Message;
use crate::message;
use crate::program::ProgramText;
use crate::widgets::keys::Owner;
use crate::widgets::{UiExt, keys};

/// The views of a problem's tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    SetUp,
    Play,
    Watch,
    Practise,
    Compare,
}

impl View {
    pub const ALL: [Self; 5] =
        [Self::SetUp, Self::Play, Self::Watch, Self::Practise, Self::Compare];

    /// What the view is for, in a sentence.
    pub fn purpose(self) -> Message {
        match self {
            Self::SetUp => message!("purpose-set-up"),
            Self::Play => message!("purpose-play"),
            Self::Watch => message!("purpose-watch"),
            Self::Practise => message!("purpose-practise"),
            Self::Compare => message!("purpose-compare"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    OpenPath(PathBuf),
    /// Puts a listing in the editor of "My program".
    Edit(ProgramText),
    /// Opens the Sudoku grids that this code holds.
    TakeGrid(String),
    /// Asks for a file on behalf of the editor.
    Attach,
    Save,
    SaveAs,
    /// Save as, under a name that leaves the changed file alone.
    SaveCopy(DocumentKind),
    /// Restores the replaced version that has this number.
    BringBack(u64),
    /// Restores the version that has this number among those that other windows have left.
    BringOver(u64),
    Quit,
    Undo,
    Redo,
    /// Copies the board in the form that has this index, if the problem has several.
    Copy(usize),
    /// Asks the system for the clipboard, which comes back as [`Self::Pasted`].
    Paste,
    Pasted(String),
    Solve,
    Stop,
    /// The Escape key, whose meaning depends on what is going on.
    Escape,
    ClearSolution,
    Show(View),
    /// Turns to a tab, or to a problem within one.
    Turn(&'static str),
    Export,
    Lesson(LessonCommand),
    Program(ProgramCommand),
    /// Enters or leaves the presentation mode.
    Present,
    Help(Topic),
    NextTab,
    PreviousTab,
    OpenMenus,
}

impl Command {
    pub const WITH_SHORTCUTS: [Self; 25] = [
        Self::New,
        Self::Open,
        Self::Save,
        Self::SaveAs,
        Self::Export,
        Self::Quit,
        Self::Undo,
        Self::Redo,
        Self::Copy(0),
        Self::Paste,
        Self::PreviousTab,
        Self::NextTab,
        Self::Solve,
        Self::Escape,
        Self::OpenMenus,
        Self::Show(View::SetUp),
        Self::Show(View::Play),
        Self::Show(View::Watch),
        Self::Show(View::Practise),
        Self::Show(View::Compare),
        Self::Lesson(LessonCommand::ShowPage),
        Self::Lesson(LessonCommand::AddScene),
        Self::Present,
        Self::Help(Topic::Tab),
        Self::Help(Topic::Shortcuts),
    ];

    pub fn label(&self) -> Message {
        match self {
            Self::New => message!("new"),
            Self::Open | Self::OpenPath(_) | Self::Attach => {
                message!("open")
            }
            Self::Edit(_) => message!("code-edit"),
            Self::TakeGrid(_) => message!("program-take-grid"),
            Self::Save => message!("save"),
            Self::SaveAs | Self::SaveCopy(_) => message!("save-as"),
            Self::BringBack(_) => message!("recently-replaced"),
            Self::BringOver(_) => message!("other-window"),
            Self::Quit => message!("quit"),
            Self::Undo => message!("undo"),
            Self::Redo => message!("redo"),
            Self::Copy(_) => message!("copy"),
            Self::Paste | Self::Pasted(_) => message!("paste"),
            Self::Solve => message!("solve"),
            Self::Stop | Self::Escape => message!("stop"),
            Self::ClearSolution => message!("clear-solution"),
            Self::Show(View::SetUp) => message!("view-board"),
            Self::OpenMenus => message!("open-menus"),
            Self::Show(View::Play) => message!("view-play"),
            Self::Show(View::Watch) => message!("view-watch"),
            Self::Show(View::Practise) => message!("view-practise"),
            Self::Show(View::Compare) => message!("view-compare"),
            Self::Export => message!("export"),
            Self::Lesson(command) => command.label(),
            Self::Program(command) => command.label(),
            Self::Present => message!("present"),
            Self::Help(Topic::Tab) => message!("help-tab"),
            Self::Help(Topic::Shortcuts) => message!("shortcuts"),
            Self::NextTab | Self::Turn(_) => message!("next-tab"),
            Self::PreviousTab => message!("previous-tab"),
        }
    }

    /// The command's shortcut, as the user's keyboard names it.
    pub fn keys(&self, ui: &Ui) -> Option<String> {
        self.shortcut().map(|shortcut| keys::spelt(ui, shortcut))
    }

    pub fn shortcut(&self) -> Option<KeyboardShortcut> {
        let control = Modifiers::COMMAND;
        let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
        let (modifiers, key) = match self {
            Self::New => (control, Key::N),
            Self::Open => (control, Key::O),
            Self::Save => (control, Key::S),
            Self::SaveAs => (shifted, Key::S),
            Self::Export => (control, Key::P),
            Self::Quit => (control, Key::Q),
            Self::Undo => (control, Key::Z),
            Self::Redo => (control, Key::Y),
            Self::Copy(_) => (control, Key::C),
            Self::Paste => (control, Key::V),
            Self::Solve | Self::Program(ProgramCommand::Run) => (control, Key::Enter),
            Self::Stop | Self::Escape => (Modifiers::NONE, Key::Escape),
            Self::Show(View::SetUp) | Self::Program(ProgramCommand::Show(ProgramView::Write)) => {
                (Modifiers::NONE, Key::F2)
            }
            Self::OpenMenus => (Modifiers::NONE, Key::F10),
            Self::Show(View::Play) | Self::Program(ProgramCommand::Show(ProgramView::Folder)) => {
                (Modifiers::NONE, Key::F7)
            }
            Self::Show(View::Watch) | Self::Program(ProgramCommand::Show(ProgramView::Watch)) => {
                (Modifiers::NONE, Key::F3)
            }
            Self::Show(View::Practise)
            | Self::Program(ProgramCommand::Show(ProgramView::Practise)) => {
                (Modifiers::NONE, Key::F4)
            }
            Self::Show(View::Compare)
            | Self::Program(ProgramCommand::Show(ProgramView::Compare)) => {
                (Modifiers::NONE, Key::F6)
            }
            Self::Lesson(LessonCommand::ShowPage) => (Modifiers::NONE, Key::F9),
            Self::Lesson(LessonCommand::AddScene) => (control, Key::L),
            Self::Present => (Modifiers::NONE, Key::F5),
            Self::Help(Topic::Tab) => (Modifiers::NONE, Key::F1),
            Self::Help(Topic::Shortcuts) => (Modifiers::SHIFT, Key::F1),
            Self::NextTab => (control, Key::PageDown),
            Self::PreviousTab => (control, Key::PageUp),
            Self::OpenPath(_)
            | Self::Edit(_)
            | Self::TakeGrid(_)
            | Self::Pasted(_)
            | Self::Attach
            | Self::SaveCopy(_)
            | Self::BringBack(_)
            | Self::BringOver(_)
            | Self::ClearSolution
            | Self::Turn(_)
            | Self::Program(_)
            | Self::Lesson(_) => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// Whether the command's shortcut works while the keyboard has this owner.
    fn is_heard_by(&self, owner: Owner) -> bool {
        match self {
            Self::Quit | Self::Help(_) => true,
            _ if owner == Owner::Dialog => false,
            Self::Escape => !owner.takes_every_key(),
            Self::Undo | Self::Redo | Self::Copy(_) | Self::Paste => {
                !matches!(owner, Owner::TextField(_))
            }
            _ => true,
        }
    }

    fn of_event(event: &Event) -> Option<Self> {
        let (key, modifiers) = match event {
            Event::Copy => return Some(Self::Copy(0)),
            // An Escape that is held down would close a menu, and then stop the search behind it.
            Event::Key { key: Key::Escape, repeat: true, .. } => return None,
            Event::Key { key, modifiers, pressed: true, .. } => (*key, *modifiers),
            _ => return None,
        };
        if key == Key::Z && modifiers.command && modifiers.shift {
            return Some(Self::Redo);
        }
        Self::WITH_SHORTCUTS.into_iter().find(|command| {
            command.shortcut().is_some_and(|shortcut| {
                shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
            })
        })
    }

    /// What the keyboard and dropped files ask for in this frame, in order. The keys are used up.
    pub fn from_input(context: &Context) -> Vec<Self> {
        let owner = Owner::of(context);
        let mut commands = Vec::new();
        context.input_mut(|input| {
            for event in std::mem::take(&mut input.events) {
                let command = Self::of_event(&event).filter(|command| command.is_heard_by(owner));
                match (command, event) {
                    (Some(command), _) => commands.push(command),
                    // The text is moved, not copied: it can be a whole file.
                    (None, Event::Paste(text)) if Self::Paste.is_heard_by(owner) => {
                        commands.push(Self::Pasted(text));
                    }
                    (None, event) => input.events.push(event),
                }
            }
        });
        if !commands.is_empty() {
            Popup::close_all(context);
        }
        commands.extend(Self::for_dropped_files(context));
        commands
    }

    pub fn for_dropped_files(context: &Context) -> Vec<Self> {
        context.input(|input| {
            let dropped = input.raw.dropped_files.iter();
            dropped.map(|file| Self::OpenPath(file.path().to_owned())).collect()
        })
    }

    /// An entry of a menu, which asks for the command when it is clicked.
    pub fn entry(self, ui: &mut Ui, obstacle: Option<Message>, commands: &mut Vec<Self>) {
        let enabled = obstacle.is_none();
        let name = ui.tr(self.label());
        let keys = self.keys(ui).unwrap_or_default();
        let response = ui.add_enabled(enabled, Button::new(&name).shortcut_text(keys));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::MenuItem, enabled, &name));
        if let Some(reason) = obstacle {
            response.on_disabled_hover_text(ui.tr(reason));
        } else if response.clicked() {
            commands.push(self);
            ui.close();
        }
    }
}
