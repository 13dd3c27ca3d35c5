//! The window: the shell, and the panels that all tabs share. Knows no problem, never searches,
//! never waits, and never repaints at rest.

mod attempts;
mod autosave;
mod command;
mod context;
mod export;
mod file_dialog;
mod generating;
mod help;
mod kept;
mod launch;
mod lessons;
mod placement;
mod program;
mod puzzles;
mod reading;
mod replaced_menu;
mod settings;
mod shell;
mod system_dialog;
mod tab;
mod tabs;
mod title_and_note;
mod views;

pub use self::command::{Command, View};
pub use self::context::AppContext;
pub use self::launch::main;
pub use self::shell::{App, Platform};
pub use self::system_dialog::{Picker, Purpose};
