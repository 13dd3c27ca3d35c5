//! A page's job, whatever its result. An empty slot is filled when its page is shown.

use egui::Ui;

use crate::i18n::Message;
use crate::message;
use crate::widgets::{Action, Icon};
use crate::worker::job::Job;

pub trait Slot {
    /// Returns the job's failure, if it has failed.
    fn poll(&mut self) -> Option<Message>;
    fn is_running(&self) -> bool;
    fn was_stopped(&self) -> bool;
    fn stop(&mut self);
    fn forget(&mut self);

    fn forget_if_running(&mut self) {
        if self.is_running() {
            self.forget();
        }
    }

    /// Shows Stop while the job runs, and Run again otherwise.
    fn button(&mut self, ui: &mut Ui) {
        if self.is_running() {
            if Action::new(Icon::Square, message!("stop")).bare_icon(ui) {
                self.stop();
            }
        } else if Action::new(Icon::RotateCw, message!("compare-again")).bare_icon(ui) {
            self.forget();
        }
    }
}

impl<T: Send + 'static> Slot for Option<Job<T>> {
    fn poll(&mut self) -> Option<Message> {
        self.as_mut()?.poll().err().cloned()
    }

    fn is_running(&self) -> bool {
        self.as_ref().is_some_and(Job::is_running)
    }

    fn was_stopped(&self) -> bool {
        self.as_ref().is_some_and(Job::was_stopped)
    }

    fn stop(&mut self) {
        if let Some(job) = self {
            job.stop();
        }
    }

    fn forget(&mut self) {
        *self = None;
    }
}
