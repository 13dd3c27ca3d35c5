//! The workbench as a scene of a lesson records it. A scene shows a program from its stored
//! recording: no lesson ever runs anything.

use super::ProgramView;
use super::trial::Trial;
use super::workbench::Workbench;
use crate::app::AppContext;
use crate::app::kept::WorkingCopy;
use crate::app::views::watch::{WatchSettings, Whereabouts};
use crate::i18n::{Language, Message};
use crate::lesson::{
    CompareState, HIDES_VERDICT, SHOWS_BUG, SceneBoard, Screen, ViewState, WatchState,
};
use crate::message;
use crate::program::Hints;
use crate::program::examples::Example;
use crate::program::stored::StoredProgram;
use crate::watch::Seek;

impl Workbench {
    /// An example that is run or read in another way is no longer the stored one.
    fn stored_example(&self) -> Option<&'static Example> {
        let is_as_stored = self.trial.inputs.is_empty() && self.trial.hints == Hints::default();
        self.example().filter(|_| is_as_stored)
    }

    /// The run that is shown, as a scene would hold it.
    fn stored(&self) -> Result<StoredProgram, Message> {
        match (self.stored_example(), self.judged_run()) {
            (Some(example), _) => Ok(StoredProgram::Example(example)),
            (_, None) => self.trial.awaited.clone().ok_or(message!("lesson-needs-run")),
            // A lab's case is made with the help of its solution.
            _ if self.trial.run_with.case.is_some() => Err(message!("lesson-needs-run")),
            _ if self.is_run_outdated() => Err(message!("lesson-needs-run")),
            (_, Some(run)) => run.stored.clone().ok_or(message!("lesson-run-too-long")),
        }
    }

    fn scene_board(&self, view: ProgramView) -> SceneBoard {
        let with_rival = |shown| {
            let beside = (view == ProgramView::Compare).then(|| self.comparison.rival_of_scene());
            Ok(SceneBoard::Program { shown, beside: beside.transpose()? })
        };
        self.stored().and_then(with_rival).unwrap_or_else(SceneBoard::Unfit)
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

    pub fn screen(&self, view: ProgramView, app: &AppContext) -> Screen {
        let state = self.watch.state(self.scene_settings.as_ref().unwrap_or(&app.watch));
        Screen {
            board: match view {
                ProgramView::Folder | ProgramView::Lab => {
                    SceneBoard::Unfit(message!("lesson-needs-run"))
                }
                _ => self.scene_board(view),
            },
            view: match view {
                ProgramView::Practise => ViewState::Practise(state),
                ProgramView::Compare => ViewState::Compare(CompareState::default()),
                // Beside the editor, the run stands at its end, which is the answer.
                ProgramView::Write => ViewState::Watch(WatchState { node: 1, steps: 0, ..state }),
                _ => ViewState::Watch(state),
            },
            played: None,
            options: self.options(),
        }
    }

    fn open_stored(&mut self, stored: &StoredProgram, app: &AppContext) {
        match stored {
            StoredProgram::Example(example) => self.open_example(example, app),
            StoredProgram::Own(own) => {
                self.turn_to(WorkingCopy::untitled(own.source.written.clone()), None, app);
                self.load_stored_run(stored.clone(), app);
            }
        }
    }

    /// Returns the view that the screen is of.
    pub fn stage(&mut self, screen: &Screen, app: &AppContext) -> ProgramView {
        match &screen.board {
            SceneBoard::Program { shown, beside } => {
                if self.stored().as_ref() != Ok(shown) {
                    self.open_stored(shown, app);
                }
                if let Some(beside) = beside {
                    self.comparison.stage(beside, self.language, app);
                }
            }
            _ => self.empty(),
        }
        self.set_options(&screen.options);
        let settings = self.scene_settings.insert(WatchSettings::default());
        if let ViewState::Watch(state) | ViewState::Practise(state) = &screen.view {
            self.watch.restore(state, settings);
        }
        match screen.view {
            ViewState::Practise(_) => ProgramView::Practise,
            ViewState::Compare(_) => ProgramView::Compare,
            _ => ProgramView::Watch,
        }
    }

    pub fn whereabouts(&self, view: ProgramView, screen: &Screen) -> Whereabouts {
        let has_run = self.judged_run().map_or(self.work.is_some(), |run| run.script.is_some());
        let watch = &self.watch.view;
        match (view, &screen.view) {
            _ if !has_run || screen.board != self.scene_board(view) => Whereabouts::Elsewhere,
            (ProgramView::Watch, ViewState::Watch(_)) => watch.whereabouts(),
            (ProgramView::Practise, ViewState::Practise(_)) => {
                self.watch.practice.whereabouts(watch.whereabouts(), watch.snapshot())
            }
            _ => Whereabouts::Elsewhere,
        }
    }

    /// An example goes on in the new language, at the same step.
    pub fn set_language(&mut self, language: Language, app: &AppContext) {
        let is_other = std::mem::replace(&mut self.language, language) != language;
        if is_other && let Ok(rival @ StoredProgram::Example(_)) = self.comparison.stored_rival() {
            self.comparison.load_rival(rival, language, app);
        }
        if is_other && let Some(example) = self.stored_example() {
            let moment = self.watch.view.moment();
            let (options, picture) = (self.options(), self.watch.chosen_picture().take());
            self.open_example(example, app);
            self.set_options(&options);
            *self.watch.chosen_picture() = picture;
            self.watch.view.go(Seek::ToMoment(moment));
        }
    }
}
