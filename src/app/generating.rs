//! The Generate menu, and the puzzle that is being made.

use egui::{DragValue, Role, Ui, vec2};

use super::AppContext;
use crate::document::Document;
use crate::document::examples::Example;
use crate::i18n::Message;
use crate::message;
use crate::model::{Board, Difficulty, Recipe};
use crate::widgets::tokens::{size, text};
use crate::widgets::{Action, Icon, Notice, UiExt, dropdown};
use crate::worker::Wake;
use crate::worker::job::Job;

pub struct Generating {
    job: Option<Job<Example>>,
    /// The seed of the next puzzle.
    seed: u64,
}

impl Default for Generating {
    fn default() -> Self {
        Self { job: None, seed: Recipe::any_seed() }
    }
}

impl Generating {
    /// The new puzzle, once it is made.
    pub fn poll(&mut self, app: &mut AppContext) -> Option<Example> {
        let made = self.job.as_mut()?.poll().transpose()?.cloned().map_err(Clone::clone);
        self.job = None;
        if let Err(cause) = &made {
            app.notice = Some(Notice::failure(cause.clone()));
        }
        made.ok()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    /// Starts making a puzzle of the board's size.
    pub fn start(&mut self, board: &Board, difficulty: Difficulty, wake: Wake) {
        let Some(generator) = &board.problem().generator else { return };
        let recipe = Recipe { size: (generator.size_of)(board), difficulty, seed: self.seed };
        self.job = Some(Job::start(wake, move |post| {
            let board = (generator.make)(recipe, &|| post.check_cancelled())?;
            Ok(Example { title: recipe.caption(), document: Document::of(board) })
        }));
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn menu(&mut self, ui: &mut Ui, label: Message, board: &Board) {
        let Some(generator) = &board.problem().generator else { return };
        // A Stop button of the same width takes the menu's place, so that the other tools stay put.
        if self.is_busy() {
            let width = dropdown::natural_width(ui, [ui.tr(label)].into_iter(), text::NOTE);
            let stop = Action::new(Icon::Square, message!("stop-generating"));
            if stop.key(ui, vec2(width, size::CONTROL)) {
                self.stop();
            }
            return;
        }
        ui.checklist(label, |ui| {
            for difficulty in Difficulty::ALL {
                let meaning = ui.tr((generator.explain)(difficulty));
                if ui.button(ui.tr(difficulty.label())).on_hover_text(meaning).clicked() {
                    self.start(board, difficulty, ui.wake());
                    ui.close();
                }
            }
            ui.horizontal(|ui| {
                ui.weak(ui.tr(message!("seed")));
                let field = ui.add(DragValue::new(&mut self.seed));
                ui.name(field, Role::SpinButton, message!("seed"));
            });
        });
    }
}
