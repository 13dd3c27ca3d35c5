//! Quitting asks no question, but lets a save or an export finish first.

use egui::{Context, ViewportCommand};

use super::App;

impl App {
    pub(super) fn follow_quitting(&mut self, context: &Context) {
        let is_asked = context.input(|input| input.viewport().close_requested());
        let has_write_failed = std::mem::take(&mut self.shared.has_write_failed);
        let is_writing = !self.writing().is_empty();
        if is_asked && (is_writing || has_write_failed) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_quitting = true;
        }
        if !self.is_quitting {
            return;
        }
        if has_write_failed {
            // The window stays, to say so.
            self.is_quitting = false;
        } else if !is_writing {
            self.is_quitting = false;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl Drop for App {
    /// The window can also go without asking, as after a panic.
    fn drop(&mut self) {
        for export in &self.exporting {
            export.wait();
        }
        for tab in self.tabs.every() {
            tab.wait_for_save();
        }
        self.lessons.wait_for_saves();
        // A lesson's board that the user has edited goes to the replaced ones.
        self.tabs.clear_stage();
        self.keep();
    }
}
