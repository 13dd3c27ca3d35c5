//! Quitting lets a save or an export finish first. It asks a question only if the autosave cannot
//! keep the user's work.

use egui::{Context, Id, Modal, Ui, ViewportCommand};

use super::App;
use crate::message;
use crate::widgets::UiExt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quitting {
    No,
    /// The window closes as soon as its files are written.
    AfterWrites,
    Asking,
    /// The user has agreed to lose what could not be kept.
    Confirmed,
}

impl App {
    pub(super) fn follow_quitting(&mut self, context: &Context) {
        let is_asked = context.input(|input| input.viewport().close_requested());
        let has_write_failed = std::mem::take(&mut self.shared.has_write_failed);
        let is_writing = !self.writing().is_empty();
        if is_asked && (is_writing || has_write_failed) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.quitting = Quitting::AfterWrites;
        } else if is_asked && self.quitting != Quitting::Confirmed && !self.try_to_keep_all() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.quitting = Quitting::Asking;
        }
        if self.quitting != Quitting::AfterWrites {
            return;
        }
        if has_write_failed {
            // The window stays, to say so.
            self.quitting = Quitting::No;
        } else if !is_writing {
            self.quitting = Quitting::No;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// This waits for the disk, as closing would: only a write shows that the last edit is safe.
    fn try_to_keep_all(&mut self) -> bool {
        self.keep();
        self.autosave.flush();
        self.autosave.warning().is_none()
    }

    pub(super) fn ask_before_quitting(&mut self, ui: &Ui) {
        const WIDTH: f32 = 520.0;
        if self.quitting != Quitting::Asking {
            return;
        }
        let Some(warning) = self.autosave.warning() else {
            self.quitting = Quitting::No;
            return;
        };
        let modal = Modal::new(Id::unique("quit")).frame(ui.card().inner_margin(20));
        let modal = modal.show(ui.ctx(), |ui| {
            ui.set_width(WIDTH.min(ui.ctx().content_rect().width() - 100.0));
            ui.heading(ui.tr(message!("quit-title")));
            ui.label(ui.tr(warning));
            ui.horizontal(|ui| {
                if ui.tr_button(message!("quit-stay")) {
                    self.quitting = Quitting::No;
                }
                if ui.tr_button(message!("quit-anyway")) {
                    self.quitting = Quitting::Confirmed;
                    ui.ctx().send_viewport_cmd(ViewportCommand::Close);
                }
            });
        });
        if modal.should_close() {
            self.quitting = Quitting::No;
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
        self.lessons.shelf.wait_for_saves();
        // A lesson's board that the user has edited goes to the replaced ones.
        self.tabs.clear_stage();
        self.keep();
    }
}
