//! The window: the shell, and the panels that all tabs share. Knows no problem, never searches,
//! never waits, and never repaints at rest.

mod app;
mod autosave;
mod canvas;
mod command;
mod compare;
mod cursor;
mod dialogs;
mod dropdown;
mod editor;
mod export;
mod field;
mod forecast;
mod generating;
mod help;
mod history;
mod keys;
mod launch;
mod menus;
mod notice;
mod paint;
mod puzzles;
mod settings;
mod sheet;
mod solve;
mod style;
mod tab;
mod tabs;
mod title_and_note;
mod tone;
mod toolbar;
mod watch;
mod widgets;

pub use app::{App, Surroundings};
pub use canvas::Canvas;
pub use command::{Command, View};
pub use cursor::{Click, Cursor};
pub use dialogs::{Picker, Purpose};
pub use editor::{Desk, Editor};
pub use field::Field;
pub use launch::main;
pub use notice::Notice;
pub use tone::Tone;
pub use widgets::Widgets;
