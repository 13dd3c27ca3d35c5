//! The estimate that is shown during a long run.

use egui::Ui;

use crate::error::ignoring_failure;
use crate::i18n::Message;
use crate::message;
use crate::model::{AlgorithmInfo, Board};
use crate::search::{Estimate, Goal};
use crate::widgets::UiExt;
use crate::worker::job::Job;

#[derive(Default)]
pub struct LiveEstimate(Option<Job<Option<Estimate>>>);

impl LiveEstimate {
    /// The estimate as a sentence, once it is ready. The work only starts when `is_long` is true.
    pub fn of(
        &mut self,
        ui: &Ui,
        board: &Board,
        algorithm: &AlgorithmInfo,
        goal: Goal,
        is_long: bool,
    ) -> Option<Message> {
        if is_long && self.0.is_none() {
            let board = board.clone();
            let algorithm = algorithm.clone();
            self.0 = Some(Job::start(ui.wake(), move |post| {
                ignoring_failure(board.estimate(&algorithm, 0, &|| post.check_cancelled()))
            }));
        }
        let Ok(Some(Some(estimate))) = self.0.as_mut()?.poll() else { return None };
        let whole_tree = estimate.told(ui.localizer());
        // Nothing tells where in a tree its first solution is.
        Some(if goal == Goal::First {
            message!("estimate-first", whole_tree = whole_tree)
        } else {
            whole_tree
        })
    }
}
