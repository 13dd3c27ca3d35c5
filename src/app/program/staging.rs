//! The tab as a scene of a lesson records it. A scene can only name an example, which is shown
//! from its stored recording: no lesson ever runs anything.

use super::ProgramTab;
use crate::app::views::watch::{WatchSettings, Whereabouts};
use crate::app::{AppContext, View};
use crate::i18n::Language;
use crate::lesson::{HIDES_VERDICT, SceneBoard, Screen, ViewState};
use crate::program::examples::Example;
use crate::watch::Seek;

impl ProgramTab {
    /// An example that has been run with other inputs is no longer the stored one.
    fn shown_example(&self) -> Option<&'static Example> {
        self.example.filter(|_| self.view == View::Watch && self.inputs.is_empty())
    }

    fn shown(&self) -> SceneBoard {
        self.shown_example().map_or(SceneBoard::OwnProgram, SceneBoard::Example)
    }

    pub(super) fn take_screen(&self, app: &AppContext) -> Screen {
        let settings = self.scene_settings.as_ref().unwrap_or(&app.watch);
        Screen {
            board: self.shown(),
            view: ViewState::Watch(self.watch.state(settings)),
            played: None,
            options: Vec::from_iter(self.hides_verdict.then(|| HIDES_VERDICT.to_owned())),
        }
    }

    pub(super) fn put_screen(&mut self, screen: &Screen, app: &AppContext) {
        let is_as_stored = self.shown() == screen.board && self.hints == Default::default();
        match screen.board {
            SceneBoard::Example(_) if is_as_stored => {}
            SceneBoard::Example(example) => self.open_example(example, app),
            _ => *self = Self { language: self.language, ..Self::default() },
        }
        self.view = View::Watch;
        self.hides_verdict = screen.options.iter().any(|it| it == HIDES_VERDICT);
        let settings = self.scene_settings.insert(WatchSettings::default());
        if let ViewState::Watch(state) = &screen.view {
            self.watch.restore(state, settings);
        }
    }

    pub(super) fn whereabouts_in(&self, screen: &Screen) -> Whereabouts {
        let is_shown = screen.board == self.shown();
        match (&self.outcome, &self.work) {
            (None, None) => Whereabouts::Elsewhere,
            _ if is_shown && self.example.is_some() => self.watch.view.whereabouts(),
            _ => Whereabouts::Elsewhere,
        }
    }

    /// An example goes on in the new language, at the same step.
    pub(super) fn speak(&mut self, language: Language, app: &AppContext) {
        let is_other = std::mem::replace(&mut self.language, language) != language;
        if let Some(example) = self.shown_example().filter(|_| is_other) {
            let moment = self.watch.view.moment();
            let hides_verdict = self.hides_verdict;
            self.open_example(example, app);
            self.hides_verdict = hides_verdict;
            self.watch.view.go(Seek::ToMoment(moment));
        }
    }
}
