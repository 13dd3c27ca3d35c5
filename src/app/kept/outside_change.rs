//! Notices that a document's file has changed. With no edits of ours the document follows the
//! file; otherwise a banner asks what to do.

use egui::{Margin, Panel, Ui};

use super::origin::{Overwritten, Unusable};
use super::{Content, DiskChange, FileEvent, KeptDocument, Step, WorkingCopy};
use crate::app::kept::{FileMonitor, Provenance};
use crate::app::{AppContext, Command};
use crate::document::Fingerprint;
use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Notice, UiExt};

impl<T: Content> KeptDocument<T> {
    pub(super) fn monitor_file(&mut self, is_shown: bool, app: &mut AppContext) {
        // Our own save would look like a change.
        let is_wanted = is_shown && self.saving().is_none();
        let Some(file) = self.origin().last_seen().filter(|_| is_wanted) else {
            self.monitor = None;
            return;
        };
        let Some(monitor) = self.monitor.as_ref().filter(|monitor| monitor.file == file) else {
            self.monitor = Some(FileMonitor::start(file, app.wake.clone()));
            return;
        };
        match monitor.poll() {
            None => {}
            Some(Err(fault)) => app.notice = Some(Notice::failure(fault)),
            Some(Ok(change)) => {
                self.monitor = None;
                app.forget_outdated_notice();
                self.meet_change(change.into(), app);
                self.monitor_file(is_shown, app);
            }
        }
    }

    /// What to tell the user at [`FileEvent::Gone`].
    pub fn news_of_loss(&self) -> Message {
        message!("changed-gone", file = self.file_name().unwrap_or_default(), kind = T::KIND.name())
    }

    /// Takes in what the file holds now.
    pub fn meet_change(&mut self, change: DiskChange<T>, app: &mut AppContext) {
        if change.fingerprint == Fingerprint::Missing {
            self.events.push(FileEvent::Gone);
        }
        self.steps.present.origin.borrow_mut().take_in(change, &self.draft);
        self.revision += 1;
        self.follow_file(app);
    }

    /// Takes the changed file's version, if that loses nothing. Returns true if it did.
    pub(super) fn follow_file(&mut self, app: &mut AppContext) -> bool {
        if !self.can_reload() || self.is_edited() {
            return false;
        }
        let file = self.file_name().unwrap_or_default();
        let news = message!("changed-followed", file = file, kind = T::KIND.name());
        app.notice = Some(Notice::news(news));
        self.reload();
        true
    }

    /// Takes the changed file's version, as a step of Undo.
    fn reload(&mut self) {
        let ours = self.working_copy();
        let origin = self.steps.present.origin.clone();
        let Some(content) = origin.borrow_mut().accept_change() else { return };
        let provenance =
            std::mem::replace(&mut origin.borrow_mut().provenance, Provenance::OutsideChange);
        // The file no longer holds our version, even if we saved it. Those that a text editor
        // then saves one after the other would only push real work out of the replaced versions.
        if ours.is_unsaved || provenance != Provenance::OutsideChange {
            self.displaced.push(WorkingCopy { is_unsaved: true, ..ours.clone() });
        }
        let label = T::Label::default();
        self.travel(|steps| steps.push(Step { content, origin, label, is_reloaded: true }));
        self.events.push(FileEvent::Reloaded(ours));
    }

    /// Lets the next save replace the file's version, which is kept with the replaced ones.
    fn allow_overwrite(&mut self) {
        let theirs = self.steps.present.origin.borrow_mut().accept_change();
        let overwritten = match theirs {
            Some(theirs) => {
                self.displace(&theirs);
                Overwritten::Version
            }
            None => Overwritten::UnreadableText,
        };
        self.steps.present.origin.borrow_mut().overwritten = Some(overwritten);
        self.revision += 1;
        self.events.push(FileEvent::OverwriteChosen);
    }

    /// Returns `None` if saving would destroy nothing.
    fn explain_conflict(&self) -> Option<Message> {
        let origin = self.origin();
        let file = self.file_name()?;
        match &origin.conflict()?.document {
            Err(Unusable::Unreadable(cause)) => {
                return Some(message!("changed-unreadable", file = file, cause = cause.clone()));
            }
            Err(Unusable::AnotherProblem) => {
                return Some(message!("changed-to-another-problem", file = file));
            }
            Ok(_) => {}
        }
        Some(if origin.provenance == Provenance::ReplacedVersions {
            message!("changed-since-replaced", file = file)
        } else if origin.file.as_ref()?.fingerprint == Fingerprint::Unknown {
            message!("changed-perhaps", file = file, kind = T::KIND.name())
        } else {
            message!("changed-and-edited", file = file)
        })
    }

    fn can_reload(&self) -> bool {
        self.origin().conflict().is_some_and(|change| change.document.is_ok())
    }

    fn is_file_unreadable(&self) -> bool {
        let origin = self.origin();
        origin
            .conflict()
            .is_some_and(|change| matches!(change.document, Err(Unusable::Unreadable(_))))
    }

    pub fn show_conflict(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(explanation) = self.explain_conflict() else { return };
        let can_reload = self.can_reload();
        let frame = ui.card().stroke((2.0, ui.ink(Ink::Refused))).inner_margin(10);
        let frame = frame.outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
        // At the foot, the banner moves none of the controls above it.
        Panel::bottom(T::KIND.name()).frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(ui.tr_beside_board(&explanation));
            if self.is_file_unreadable() {
                ui.weak(ui.tr(message!("changed-correct-it")));
            } else if can_reload {
                ui.weak(ui.tr(message!("changed-nothing-is-lost")));
            }
            ui.horizontal_wrapped(|ui| {
                if can_reload
                    && ui.tr_button_with_tooltip(
                        message!("changed-reload"),
                        message!("changed-reload-help"),
                    )
                {
                    app.notice = Some(Notice::news(message!("changed-reloaded")));
                    self.reload();
                }
                if ui.tr_button_with_tooltip(
                    message!("changed-save-copy"),
                    message!("changed-save-copy-help"),
                ) {
                    app.commands.push(Command::SaveCopy(T::KIND));
                }
                if self.has_own_file()
                    && ui.tr_button_with_tooltip(
                        message!("changed-overwrite"),
                        message!("changed-overwrite-help"),
                    )
                {
                    self.allow_overwrite();
                }
            });
        });
    }
}
