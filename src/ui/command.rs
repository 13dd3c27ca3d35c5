//! The one list of things that menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use egui::{Button, Context, Event, Key, KeyboardShortcut, Modifiers, Ui};

use super::Widgets;
use super::export::Export;
use super::help::Topic;
use super::keys::{self, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Board,
    Watch,
    Practise,
    Compare,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Board, Self::Watch, Self::Practise, Self::Compare];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    OpenPath(PathBuf),
    /// Asks for a file on behalf of the editor.
    Attach,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    /// In the form of that rank, if the problem has several.
    Copy(usize),
    /// Asks the system for the clipboard, which comes back as [`Self::Pasted`].
    Paste,
    Pasted(String),
    Solve,
    Stop,
    Show(View),
    /// Turns to a tab, or to a problem within one.
    Turn(&'static str),
    Export(Export),
    /// Enters or leaves the presentation mode.
    Present,
    Help(Topic),
    NextTab,
    PreviousTab,
}

impl Command {
    pub const WITH_SHORTCUTS: [Self; 20] = [
        Self::New,
        Self::Open,
        Self::Save,
        Self::SaveAs,
        Self::Quit,
        Self::Undo,
        Self::Redo,
        Self::Copy(0),
        Self::Paste,
        Self::PreviousTab,
        Self::NextTab,
        Self::Solve,
        Self::Stop,
        Self::Show(View::Board),
        Self::Show(View::Watch),
        Self::Show(View::Practise),
        Self::Show(View::Compare),
        Self::Present,
        Self::Help(Topic::Tab),
        Self::Help(Topic::Shortcuts),
    ];

    pub fn key(&self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Open | Self::OpenPath(_) | Self::Attach => "open",
            Self::Save => "save",
            Self::SaveAs => "save-as",
            Self::Quit => "quit",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Copy(_) => "copy",
            Self::Paste | Self::Pasted(_) => "paste",
            Self::Solve => "solve",
            Self::Stop => "stop",
            Self::Show(View::Board) => "view-board",
            Self::Show(View::Watch) => "view-watch",
            Self::Show(View::Practise) => "view-practise",
            Self::Show(View::Compare) => "view-compare",
            Self::Export(_) => "export",
            Self::Present => "present",
            Self::Help(Topic::Tab) => "help-tab",
            Self::Help(Topic::Shortcuts) => "shortcuts",
            Self::Turn(name) => name,
            Self::NextTab => "next-tab",
            Self::PreviousTab => "previous-tab",
        }
    }

    pub fn shortcut(&self) -> Option<KeyboardShortcut> {
        let (control, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let (modifiers, key) = match self {
            Self::New => (control, Key::N),
            Self::Open => (control, Key::O),
            Self::Save => (control, Key::S),
            Self::SaveAs => (shifted, Key::S),
            Self::Quit => (control, Key::Q),
            Self::Undo => (control, Key::Z),
            Self::Redo => (control, Key::Y),
            Self::Copy(_) => (control, Key::C),
            Self::Paste => (control, Key::V),
            Self::Solve => (control, Key::Enter),
            Self::Stop => (Modifiers::NONE, Key::Escape),
            Self::Show(View::Board) => (Modifiers::NONE, Key::F2),
            Self::Show(View::Watch) => (Modifiers::NONE, Key::F3),
            Self::Show(View::Practise) => (Modifiers::NONE, Key::F4),
            Self::Show(View::Compare) => (Modifiers::NONE, Key::F6),
            Self::Present => (Modifiers::NONE, Key::F5),
            Self::Help(Topic::Tab) => (Modifiers::NONE, Key::F1),
            Self::Help(Topic::Shortcuts) => (Modifiers::SHIFT, Key::F1),
            Self::NextTab => (control, Key::PageDown),
            Self::PreviousTab => (control, Key::PageUp),
            Self::OpenPath(_)
            | Self::Pasted(_)
            | Self::Attach
            | Self::Turn(_)
            | Self::Export(_) => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// What the keyboard and dropped files ask for in this frame.
    pub fn from_input(context: &Context, is_presenting: bool) -> Vec<Self> {
        let Owner { is_text_field: typing, is_menu, .. } = Owner::of(context);
        let available = |command: &Self| match command {
            Self::Undo | Self::Redo | Self::Copy(_) | Self::Paste => !typing,
            Self::Stop => !typing && !is_menu,
            _ => true,
        };
        context.input_mut(|input| {
            let mut commands = Vec::new();
            if !typing && input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) {
                commands.push(Self::Redo);
            }
            // Those with Shift come first, since the same keys without it would match too.
            let mut candidates = Self::WITH_SHORTCUTS;
            candidates.sort_by_key(|it| !it.shortcut().is_some_and(|keys| keys.modifiers.shift));
            for command in candidates.into_iter().filter(available) {
                let presses = |keys: KeyboardShortcut| {
                    input.count_and_consume_key(keys.modifiers, keys.logical_key)
                };
                let presses = command.shortcut().map_or(0, presses);
                // Escape is also the way out of any full screen.
                let command =
                    if is_presenting && command == Self::Stop { Self::Present } else { command };
                commands.extend(std::iter::repeat_n(command, presses));
            }
            commands.extend(input.events.iter().filter(|_| !typing).filter_map(
                |event| match event {
                    Event::Copy => Some(Self::Copy(0)),
                    Event::Paste(text) => Some(Self::Pasted(text.clone())),
                    _ => None,
                },
            ));
            let dropped = input.raw.dropped_files.iter();
            commands.extend(dropped.map(|file| Self::OpenPath(file.path().to_owned())));
            commands
        })
    }

    /// An entry of a menu, which asks for the command when it is clicked.
    pub fn entry(self, ui: &mut Ui, enabled: bool, commands: &mut Vec<Self>) {
        let name = ui.word(self.key());
        let keys = self.shortcut().map(|shortcut| keys::spelt(ui, shortcut)).unwrap_or_default();
        let response = ui.add_enabled(enabled, Button::new(&name).shortcut_text(keys));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::MenuItem, enabled, &name));
        if response.clicked() {
            commands.push(self);
            ui.close();
        }
    }
}
