//! The tab "My program": a student's own code, run, judged and watched.
//!
//! Nothing is run but by [`ProgramTab::run`] and [`Class::check`], and only a button or its
//! shortcut leads to those.

mod as_tab;
mod class;
mod class_monitor;
mod class_table;
mod inputs;
mod staging;
mod tools;
mod verdict_card;
mod views;
mod work;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::class::Class;
use self::inputs::Inputs;
use self::work::Work;
use super::View;
use super::kept::FileMonitor;
use super::views::watch::{ProgramWatch, SourcePane, WatchSettings};
use crate::document::Inspection;
use crate::i18n::{Language, Message};
use crate::program::examples::Example;
use crate::program::replay::Script;
use crate::program::running::Release;
use crate::program::{Analysis, Hints, Source};

/// What is remembered from one start to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgramSettings {
    /// Nothing for the one that is found.
    #[serde(rename = "python")]
    interpreter: Option<PathBuf>,
    /// These two are opened again, and nothing is run.
    file: Option<PathBuf>,
    folder: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramCommand {
    /// These two ask for a path, which comes back in one of the others.
    AskForFolder,
    AskForInterpreter,
    Open(PathBuf),
    OpenFolder(PathBuf),
    UseInterpreter(PathBuf),
    /// Writes the example there, and opens that file.
    SaveExample(PathBuf),
}

/// A run, ready to be watched.
struct Outcome {
    analysis: Arc<Analysis>,
    /// Nothing if it made no call.
    script: Option<Arc<Script>>,
    /// An example's stored recording does not tell.
    run_by: Option<Release>,
}

pub struct ProgramTab {
    view: View,
    source: Option<Arc<Source>>,
    example: Option<&'static Example>,
    /// That of the examples.
    language: Language,
    inputs: Inputs,
    hints: Hints,
    work: Option<Work>,
    outcome: Option<Outcome>,
    /// Why the last run could not take place.
    failure: Option<Message>,
    hides_verdict: bool,
    monitor: Option<FileMonitor<Inspection>>,
    has_changed_on_disk: bool,
    has_restored: bool,
    /// For the clipboard, at the next frame.
    to_copy: Option<String>,
    watch: ProgramWatch,
    /// For a program that has no calls to show.
    bare_source: SourcePane,
    class: Class,
    /// Those of a lesson's scene, which leave the user's own as they were.
    scene_settings: Option<WatchSettings>,
}

impl Default for ProgramTab {
    fn default() -> Self {
        Self {
            view: View::Watch,
            source: None,
            example: None,
            language: Language::default(),
            inputs: Inputs::default(),
            hints: Hints::default(),
            work: None,
            outcome: None,
            failure: None,
            hides_verdict: false,
            monitor: None,
            has_changed_on_disk: false,
            has_restored: false,
            to_copy: None,
            watch: ProgramWatch::default(),
            bare_source: SourcePane::default(),
            class: Class::default(),
            scene_settings: None,
        }
    }
}
