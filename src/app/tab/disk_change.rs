//! Notices that the file of the tab in front has changed. With no edits of ours the board follows
//! it; otherwise a banner asks what to do.

use egui::{Margin, Panel, Ui};

use super::BoardTab;
use super::saving::Destination;
use crate::app::kept::FileMonitor;
use crate::app::kept::file_name;
use crate::app::kept::{Provenance, Unusable};
use crate::app::views::solve::DropReason;
use crate::app::{AppContext, Command};
use crate::document::Fingerprint;
use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Notice, UiExt};

impl BoardTab {
    /// `is_shown` is false for a tab behind another, whose file is looked at when it comes forward.
    pub(super) fn monitor_file(&mut self, is_shown: bool, app: &mut AppContext) {
        // Our own save would look like a change.
        let is_wanted = is_shown && self.saves.task.is_none();
        let Some(file) = self.document.origin().last_seen().filter(|_| is_wanted) else {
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
                // A save that has just failed for want of the drive is the graver news.
                let has_graver_news =
                    app.notice.as_ref().is_some_and(Notice::tells_of_work_at_risk);
                if change.fingerprint == Fingerprint::Missing && !has_graver_news {
                    let gone = message!("changed-gone", file = self.file_name());
                    app.notice = Some(Notice::news(gone));
                }
                self.document.notice_change(change);
                self.follow_file(app);
                self.monitor_file(is_shown, app);
            }
        }
    }

    /// Takes what a changed file holds, if that loses nothing. True if it did.
    pub(super) fn follow_file(&mut self, app: &mut AppContext) -> bool {
        if !self.can_reload() || self.document.is_edited() {
            return false;
        }
        app.notice = Some(Notice::news(message!("changed-followed", file = self.file_name())));
        self.reload(app);
        true
    }

    fn reload(&mut self, app: &mut AppContext) {
        let last = self.document.working_copy();
        let before = &last.document;
        self.document.reload();
        self.is_solve_last = false;
        if self.document.draft.board != before.board || self.document.draft.watch != before.watch {
            self.forget_runs(DropReason::FileChanged);
            self.open_watch_at_bookmark();
        }
        let draft = &self.document.draft;
        if draft.board != before.board || draft.played != before.played {
            self.take_up_moves(last, app);
        }
    }

    fn file_name(&self) -> String {
        self.document.origin().path().map(file_name).unwrap_or_default()
    }

    /// Nothing if saving would destroy nothing.
    fn explain_conflict(&self) -> Option<Message> {
        let origin = self.document.origin();
        let file = self.file_name();
        match &origin.conflict()?.document {
            Err(Unusable::Unreadable(cause)) => {
                return Some(message!("changed-unreadable", file = file, cause = cause.clone()));
            }
            Err(Unusable::AnotherProblem) => {
                return Some(message!("changed-to-another-problem", file = file));
            }
            Ok(_) => {}
        }
        Some(if origin.source == Provenance::ReplacedBoards {
            message!("changed-since-replaced", file = file)
        } else if origin.file.as_ref()?.fingerprint == Fingerprint::Unknown {
            message!("changed-perhaps", file = file)
        } else {
            message!("changed-and-edited", file = file)
        })
    }

    fn can_reload(&self) -> bool {
        self.document.origin().conflict().is_some_and(|change| change.document.is_ok())
    }

    fn is_file_unreadable(&self) -> bool {
        let origin = self.document.origin();
        origin
            .conflict()
            .is_some_and(|change| matches!(change.document, Err(Unusable::Unreadable(_))))
    }

    pub(super) fn conflict_banner(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(explanation) = self.explain_conflict() else { return };
        let can_reload = self.can_reload();
        let frame = ui.card().stroke((2.0, ui.ink(Ink::Refused))).inner_margin(10);
        let frame = frame.outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
        // At the foot, it moves none of the controls above it.
        Panel::bottom("conflict").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(ui.tr_beside_board(&explanation));
            if self.is_file_unreadable() {
                ui.weak(ui.tr(message!("changed-correct-it")));
            }
            ui.horizontal_wrapped(|ui| {
                if can_reload
                    && ui.tr_button_with_tooltip(
                        message!("changed-reload"),
                        message!("changed-reload-help"),
                    )
                {
                    app.notice = Some(Notice::news(message!("changed-reloaded")));
                    self.reload(app);
                }
                if ui.tr_button_with_tooltip(
                    message!("changed-save-copy"),
                    message!("changed-save-copy-help"),
                ) {
                    app.commands.push(Command::SaveCopy);
                }
                if ui.tr_button_with_tooltip(
                    message!("changed-overwrite"),
                    message!("changed-overwrite-help"),
                ) {
                    self.document.allow_overwrite();
                    self.save(Destination::OwnFile, app);
                }
            });
        });
    }
}
