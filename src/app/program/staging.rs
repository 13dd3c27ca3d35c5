//! The workbench as a scene of a lesson records it. A scene can only name an example, which is
//! shown from its stored recording: no lesson ever runs anything.

use super::trial::Trial;
use super::workbench::Workbench;
use crate::app::AppContext;
use crate::app::views::watch::{WatchSettings, Whereabouts};
use crate::i18n::Language;
use crate::lesson::{HIDES_VERDICT, SHOWS_BUG, SceneBoard, Screen, ViewState};
use crate::program::Hints;
use crate::program::examples::Example;
use crate::watch::Seek;

impl Workbench {
    /// An example that has been run with other inputs is no longer the stored one.
    fn stored_example(&self) -> Option<&'static Example> {
        self.example().filter(|_| self.trial.inputs.is_empty())
    }

    fn scene_board(&self) -> SceneBoard {
        self.stored_example().map_or(SceneBoard::OwnProgram, SceneBoard::Example)
    }

    fn options(&self) -> Vec<String> {
        let Trial { hides_verdict, shows_bug, .. } = self.trial;
        let options = [hides_verdict.then_some(HIDES_VERDICT), shows_bug.then_some(SHOWS_BUG)];
        options.into_iter().flatten().map(str::to_owned).collect()
    }

    fn set_options(&mut self, options: &[String]) {
        self.trial.hides_verdict = options.iter().any(|it| it == HIDES_VERDICT);
        self.trial.shows_bug = options.iter().any(|it| it == SHOWS_BUG);
    }

    pub fn screen(&self, app: &AppContext) -> Screen {
        let settings = self.scene_settings.as_ref().unwrap_or(&app.watch);
        Screen {
            board: self.scene_board(),
            view: ViewState::Watch(self.watch.state(settings)),
            played: None,
            options: self.options(),
        }
    }

    pub fn stage(&mut self, screen: &Screen, app: &AppContext) {
        let has_hints = self.trial.hints != Hints::default();
        match screen.board {
            SceneBoard::Example(_) if self.scene_board() == screen.board && !has_hints => {}
            SceneBoard::Example(example) => self.open_example(example, app),
            _ => self.empty(),
        }
        self.set_options(&screen.options);
        let settings = self.scene_settings.insert(WatchSettings::default());
        if let ViewState::Watch(state) = &screen.view {
            self.watch.restore(state, settings);
        }
    }

    pub fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        let has_run = self.judged_run().is_some() || self.work.is_some();
        if has_run && self.example().is_some() && screen.board == self.scene_board() {
            self.watch.view.whereabouts()
        } else {
            Whereabouts::Elsewhere
        }
    }

    /// An example goes on in the new language, at the same step.
    pub fn set_language(&mut self, language: Language, app: &AppContext) {
        let is_other = std::mem::replace(&mut self.language, language) != language;
        if is_other && let Some(example) = self.stored_example() {
            let moment = self.watch.view.moment();
            let options = self.options();
            self.open_example(example, app);
            self.set_options(&options);
            self.watch.view.go(Seek::ToMoment(moment));
        }
    }
}
