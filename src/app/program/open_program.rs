//! The program on the workbench, and all that goes when another takes its place.

use std::sync::Arc;

use super::inputs::Inputs;
use super::work::JudgedRun;
use crate::app::AppContext;
use crate::app::kept::FileMonitor;
use crate::app::views::watch::{Blame, SourcePane};
use crate::document::{Inspection, SavedFile};
use crate::i18n::Message;
use crate::program::examples::Example;
use crate::program::{Hints, Source};

pub struct OpenProgram {
    pub source: Arc<Source>,
    pub example: Option<&'static Example>,
    pub inputs: Inputs,
    pub hints: Hints,
    pub run: Option<JudgedRun>,
    /// Why the last run could not take place.
    pub failure: Option<Message>,
    pub hides_verdict: bool,
    /// Whether a scene lights the line to mend in an example.
    pub shows_bug: bool,
    pub has_changed_on_disk: bool,
    /// The pane that shows the code until there is a run to show.
    pub source_pane: SourcePane,
    monitor: Option<FileMonitor<Inspection>>,
}

impl OpenProgram {
    pub fn new(source: Arc<Source>) -> Self {
        Self {
            source,
            example: None,
            inputs: Inputs::default(),
            hints: Hints::default(),
            run: None,
            failure: None,
            hides_verdict: false,
            shows_bug: false,
            has_changed_on_disk: false,
            source_pane: SourcePane::default(),
            monitor: None,
        }
    }

    /// Takes the file as a run has just read it again.
    pub fn renew_source(&mut self, source: Arc<Source>) {
        self.source = source;
        self.monitor = None;
        self.has_changed_on_disk = false;
        self.source_pane = SourcePane::default();
    }

    pub fn blame(&self) -> Blame {
        match self.example.and_then(|example| example.bug) {
            Some(bug) if self.shows_bug => Blame::Bug(bug),
            _ if self.hides_verdict => Blame::Hidden,
            _ => Blame::Verdict,
        }
    }

    pub fn suggested_call(&self) -> Option<String> {
        Some(self.run.as_ref()?.analysis.recording.ending.suggested_call()?.to_owned())
    }

    /// The file is only looked at while the tab is in sight.
    pub fn monitor_file(&mut self, is_shown: bool, app: &AppContext) {
        let path = self.source.path.clone();
        let Some(path) = path.filter(|_| is_shown && !self.has_changed_on_disk) else {
            self.monitor = None;
            return;
        };
        let file = SavedFile { path, fingerprint: self.source.fingerprint };
        let monitor =
            self.monitor.get_or_insert_with(|| FileMonitor::start(file, app.wake.clone()));
        self.has_changed_on_disk = monitor.poll().is_some();
    }
}
