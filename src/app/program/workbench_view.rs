//! The workbench's two views: the editor beside the outcome of its run, and that run step by step.

use egui::{Rect, RichText, Ui, vec2};

use super::editor::Presentation;
use super::lab::{self, LabDesk};
use super::work::JudgedRun;
use super::workbench::Workbench;
use crate::app::views::watch::{Blame, Extent, LineMark};
use crate::app::{AppContext, Command};
use crate::engine::Target;
use crate::message;
use crate::watch::Seek;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, Tone, UiExt, keys, panel};

/// How much of its colour is left to a run that is out of date.
const OUTDATED: f32 = 0.35;

impl Workbench {
    pub fn show_watch(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        labs: &LabDesk,
        app: &mut AppContext,
    ) {
        if std::mem::take(&mut self.is_run_fresh) && self.trial.lab.is_in_sight {
            self.open_at_outcome();
        }
        // On the stage, the scene's own answer tells the verdict.
        if labs.lab().is_some() && self.trial.lab.is_in_sight {
            self.show_finding_in_brief(ui, &mut room, app);
        } else if !Projection::is_on(ui) {
            self.show_card(ui, &mut room, app);
        }
        self.show_run(&mut self.dimmed(ui, "view", room), Extent::Whole, app);
    }

    /// Says why there is nothing to show, if the program has made no call.
    fn lacks_calls(&mut self, ui: &mut Ui, mut room: Rect, app: &mut AppContext) -> bool {
        let lacks_calls = self.judged_run().is_none_or(|run| run.script.is_none());
        if lacks_calls && !Projection::is_on(ui) {
            self.show_card(ui, &mut room, app);
            self.show_run(&mut panel::region(ui, "view", room), Extent::Whole, app);
        }
        lacks_calls
    }

    /// The verdict would give the result away.
    pub fn show_practise(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) {
        if !self.lacks_calls(ui, room, app) {
            self.show_run(&mut self.dimmed(ui, "view", room), Extent::Questions, app);
        }
    }

    pub fn show_compare(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) {
        if !self.lacks_calls(ui, room, app) {
            self.comparison.show(&mut self.dimmed(ui, "view", room), self.language, app);
        }
    }

    pub fn show_write(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        labs: &LabDesk,
        app: &mut AppContext,
    ) {
        /// The editor's share of the width.
        const SHARE: f32 = 0.48;
        const SHARE_BESIDE_QUESTIONS: f32 = 0.56;
        if std::mem::take(&mut self.is_run_fresh) {
            self.open_at_outcome();
        }
        if let Some(lab) = labs.lab() {
            self.show_questions(ui, &mut room, lab, app);
        }
        let share = if labs.lab().is_some() { SHARE_BESIDE_QUESTIONS } else { SHARE };
        let middle = (room.left() + share * room.width()).round();
        let mut for_editor = room.with_max_x(middle);
        if let Some(lab) = labs.lab() {
            self.show_statement(ui, &mut for_editor, lab);
        }
        let is_of_lab = labs.lab().is_some() && self.trial.lab.is_in_sight;
        let under_editor = &mut self.dimmed(ui, "printed", for_editor);
        if let Some(run) = self.trial.run.as_ref().filter(|_| !is_of_lab) {
            self.watch.show_output_under(
                under_editor,
                &mut for_editor,
                &run.analysis.recording.output,
                app,
            );
        }
        self.show_editor(&mut panel::region(ui, "editor", for_editor), app);
        let mut outcome = room.with_min_x(middle + space::GAP);
        if is_of_lab {
            self.show_finding(ui, &mut outcome, labs, app);
        } else {
            self.show_card(ui, &mut outcome, app);
        }
        self.show_run(&mut self.dimmed(ui, "outcome", outcome), Extent::Outcome, app);
    }

    /// Goes to the first bad call, or else to the end, where the tree is whole.
    fn open_at_outcome(&mut self) {
        if !self.go_to_first_wrong_call() && !self.go_to_fault() {
            self.watch.view.go(Seek::To(Target::END));
        }
        if let Some(mark) = self.mark() {
            self.editor.scroll_to(mark.line);
        }
    }

    /// The lines of an older run may have moved.
    fn mark(&self) -> Option<LineMark> {
        if self.trial.lab.is_in_sight {
            return self.trial.lab.mark(self.code());
        }
        let is_told = !self.trial.hides_verdict && !self.is_edited_since_run();
        LineMark::to_mend(&self.judged_run().filter(|_| is_told)?.analysis)
    }

    fn show_editor(&mut self, ui: &mut Ui, app: &mut AppContext) {
        panel::paint_card(ui, ui.max_rect());
        let mark = self.mark();
        let tree = self.trial.run.as_ref().and_then(|run| run.analysis.tree.as_ref());
        let presentation = Presentation {
            language: self.document.draft.language(),
            font_size: if app.is_presenting { text::LEAD } else { text::BODY },
            function: tree.map_or("", |tree| tree.name()),
            mark,
        };
        let code = &mut self.document.draft.code;
        let typing = self.editor.show(ui, code, &presentation, &mut app.commands);
        self.document.commit(None, Some(typing));
    }

    /// A part of the window for the run, which is pale if that is out of date.
    fn dimmed(&self, ui: &mut Ui, name: &str, room: Rect) -> Ui {
        let mut region = panel::region(ui, name, room);
        if self.is_run_outdated() {
            region.multiply_opacity(OUTDATED);
        }
        region
    }

    fn show_run(&mut self, ui: &mut Ui, extent: Extent, app: &mut AppContext) {
        let blame = if extent == Extent::Questions { Blame::Hidden } else { self.blame() };
        match &self.trial.run {
            Some(JudgedRun { script: Some(script), .. }) => {
                let settings = self.scene_settings.clone().unwrap_or_else(|| app.watch.clone());
                self.watch.show(ui, script, blame, extent, &settings, app);
            }
            Some(run) if extent == Extent::Whole => {
                self.watch.show_without_calls(ui, &run.analysis, app)
            }
            None if self.code().trim().is_empty() => self.welcome(ui, app),
            _ => {}
        }
    }

    fn welcome(&mut self, ui: &mut Ui, app: &mut AppContext) {
        const WIDEST: f32 = 760.0;
        let room = ui.max_rect();
        panel::paint_card(ui, room);
        let width = WIDEST.min(room.width() - 3.0 * space::PADDING);
        let column = Rect::from_center_size(
            room.center(),
            vec2(width, room.height() - 2.0 * space::PADDING),
        );
        panel::scroll_area().show(&mut panel::region(ui, "welcome", column), |ui| {
            ui.spacing_mut().item_spacing.y = space::PADDING;
            ui.headline(Tone::Plain, &message!("program-welcome"));
            ui.label(RichText::new(ui.tr(message!("program-about"))).size(text::BODY));
            if Action::new(Icon::FolderOpen, message!("program-open")).labelled(ui) {
                app.commands.push(Command::Open);
            }
            panel::section(ui, message!("program-examples"));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = space::SNUG;
                self.list_examples(ui, app);
            });
            panel::section(ui, message!("lab-built-in"));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = space::SNUG;
                lab::list_built_in(ui, app);
            });
            keys::scroll_to_focus(ui);
        });
    }
}
