//! The workbench's program as a kept document: turning to another, editing it, and its file.

use std::path::PathBuf;

use super::editor::CodeEditor;
use super::trial::Trial;
use super::workbench::Workbench;
use crate::app::AppContext;
use crate::app::kept::{Destination, FileEvent, KeptDocument, WorkingCopy};
use crate::i18n::Localizer;
use crate::message;
use crate::program::ProgramText;
use crate::program::examples::Example;
use crate::program::language::{self, AnyLanguage};
use crate::program::stored::StoredProgram;

impl Workbench {
    pub fn code(&self) -> &str {
        &self.document.draft.code
    }

    /// The built-in example that is in the editor, if it has been neither edited nor saved.
    pub fn example(&self) -> Option<&'static Example> {
        self.document.label().filter(|_| self.document.path().is_none())
    }

    /// The name of the program's file, or of the one that it would have.
    pub fn name(&self, localizer: Localizer) -> String {
        let text = &self.document.draft;
        let own = Some(text.name.clone()).filter(|_| text.is_named());
        let usual = || {
            PathBuf::from(localizer.tr(message!("program-stem")))
                .with_extension(text.language().files().extensions[0])
                .display()
                .to_string()
        };
        self.document.file_name().or(own).unwrap_or_else(usual)
    }

    /// Turns to another program, as a step of Undo.
    pub fn turn_to(
        &mut self,
        copy: WorkingCopy<ProgramText>,
        example: Option<&'static Example>,
        app: &AppContext,
    ) {
        self.document.replace(copy, example);
        self.has_set_work_aside = self.document.has_displaced();
        self.start_trial(app);
    }

    /// Turns to the program of another lab. Undo must not bring the last lab's code into it.
    pub fn turn_for_good(&mut self, copy: WorkingCopy<ProgramText>, app: &AppContext) {
        self.document = self.document.hand_over_to(copy);
        self.start_trial(app);
    }

    /// Makes this text the step of Undo before the present one.
    pub fn let_undo_reach(&mut self, text: ProgramText) {
        let present = std::mem::replace(&mut self.document.draft, text);
        self.document.commit(None, None);
        self.document.draft = present;
        self.document.commit(None, None);
    }

    /// Starts from the program of the last start, with nothing to undo.
    pub fn restore(&mut self, copy: WorkingCopy<ProgramText>) {
        self.editor = CodeEditor::of(&copy.document.code);
        self.document = KeptDocument::new(copy);
        self.trial.lab.is_resumed = true;
    }

    fn start_trial(&mut self, app: &AppContext) {
        self.work = None;
        self.trial = Trial::default();
        self.watch.forget_program();
        self.editor = CodeEditor::of(self.code());
        if let Some(example) = self.example() {
            self.load_stored_run(StoredProgram::Example(example), app);
        }
    }

    /// `go` is Undo or Redo.
    pub fn travel(&mut self, go: fn(&mut KeptDocument<ProgramText>) -> bool, app: &AppContext) {
        if go(&mut self.document) {
            self.start_trial(app);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.editor.insert(&mut self.document.draft.code, text);
        self.document.commit(None, None);
    }

    pub fn use_language(&mut self, language: AnyLanguage) {
        self.document.draft.set_language(language);
        self.document.commit(None, None);
    }

    /// A program that has no name yet is in whichever language it has been typed in.
    pub(super) fn adopt_language_of_code(&mut self) {
        let is_new = self.document.file_name().is_none() && !self.document.draft.is_named();
        if let Some(language) = language::of_code(self.code()).filter(|_| is_new) {
            self.use_language(language);
        }
    }

    pub fn save(&mut self, destination: Destination, app: &mut AppContext) {
        self.document.save(self.document.draft.clone(), destination, app);
    }

    pub fn follow_file(&mut self, is_shown: bool, app: &mut AppContext) {
        if std::mem::take(&mut self.has_set_work_aside) {
            app.mention(message!("program-replaced"));
        }
        self.document.poll(is_shown, app);
        for event in self.document.take_events() {
            match event {
                FileEvent::Saved | FileEvent::LeftBehind(_) | FileEvent::Reloaded(_) => {}
                FileEvent::OverwriteChosen => self.save(Destination::OwnFile, app),
                FileEvent::Gone => app.mention(self.document.news_of_loss()),
            }
        }
    }
}
