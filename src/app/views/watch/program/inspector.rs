//! The pane that looks into the calls: their stack, variables, helpers or trace.

use egui::Ui;

use super::super::header;
use super::{Blame, PaneContext, output, variables};
use crate::app::Command;
use crate::app::program::ProgramCommand;
use crate::i18n::Message;
use crate::message;
use crate::program::Suspects;
use crate::program::replay::Script;
use crate::widgets::projection::Projection;
use crate::widgets::segmented::Segment;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, dropdown, segmented};

/// What the pane under the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inspector {
    Stack,
    Variables,
    /// Offered only when the function may have some.
    Helpers,
    Trace,
    /// Offered only when the output has no room for a card of its own.
    Output,
}

impl Inspector {
    fn title(self) -> Message {
        match self {
            Self::Stack => message!("pane-stack"),
            Self::Variables => message!("run-variables"),
            Self::Helpers => message!("run-helpers"),
            Self::Trace => message!("pane-trace"),
            Self::Output => message!("run-output"),
        }
    }

    /// The view that tells the most at `step`.
    fn suited_to(script: &Script, step: usize, blame: Blame) -> Self {
        let is_at_fault = matches!(blame, Blame::Verdict) && script.fault_step() == Some(step);
        if is_at_fault && script.analysis.may_blame_helper() {
            Self::Helpers
        } else if script.crash_at(step).is_some() {
            Self::Variables
        } else if step + 1 == script.length() {
            Self::Output
        } else {
            Self::Stack
        }
    }
}

impl PaneContext<'_, '_> {
    pub(super) fn offers_helpers(&self) -> bool {
        // A call's helpers are all listed at once, and would tell what comes next.
        self.practice.is_none() && self.script.tree().call(0).function().may_have_helpers
    }

    /// At a bad call, the helpers that matter are often those of its caller.
    fn helper_pane(&mut self, ui: &mut Ui) {
        let (script, tree) = (self.script, self.script.tree());
        let is_told = matches!(self.blame, Blame::Verdict);
        let suspects = script.analysis.suspects.as_ref().filter(|_| is_told);
        let call = match suspects {
            Some(Suspects { asker, .. }) if script.fault_step() == Some(self.step) => {
                tree.call(*asker)
            }
            _ => script.call_at(self.step).unwrap_or(tree.call(0)),
        };
        if self.own.helpers.show(ui, call, suspects.map_or(&[], |it| &it.helpers)) {
            let command = ProgramCommand::LookInside { call: call.index, step: self.step };
            self.app.commands.push(Command::Program(command));
        }
    }

    pub(super) fn inspector_pane(&mut self, ui: &mut Ui, holds_output: bool) {
        let mut views = vec![
            Segment::new(Inspector::Stack, message!("stack-stack")),
            Segment::new(Inspector::Variables, message!("run-variables")),
            Segment::new(Inspector::Trace, message!("stack-trace")),
        ];
        let helpers = Segment::new(Inspector::Helpers, message!("run-helpers"));
        views.extend(self.offers_helpers().then_some(helpers));
        views.extend(holds_output.then(|| Segment::new(Inspector::Output, message!("run-output"))));
        let mut shown = self
            .own
            .inspector
            .unwrap_or_else(|| Inspector::suited_to(self.script, self.step, self.blame));
        if (shown == Inspector::Output && !holds_output)
            || (shown == Inspector::Helpers && !self.offers_helpers())
        {
            shown = Inspector::Stack;
        }
        let for_copy = if holds_output { header::ICON } else { 0.0 };
        let for_segments = segmented::small_width(ui, &views);
        let has_room = for_segments + for_copy + space::GAP <= ui.available_width();
        let labels = views.iter().map(|view| ui.tr(&view.label));
        let width =
            if has_room { for_segments } else { dropdown::natural_width(ui, labels, text::NOTE) };
        let title = if Projection::is_on(ui) { shown.title() } else { message!("run-inspector") };
        header::titled(ui, title, width + for_copy, |ui| {
            let is_chosen = if has_room {
                segmented::small(ui, &mut shown, &views)
            } else {
                segmented::as_menu(ui, &mut shown, &views, width)
            };
            if is_chosen {
                self.own.inspector = Some(shown);
            }
            if shown == Inspector::Output {
                output::copy_button(ui, self.whole_output(), self.app);
            }
        });
        match shown {
            Inspector::Output => {
                let printed = self.script.output(self.step).len();
                self.own.output.show_text(ui, self.whole_output(), printed);
            }
            Inspector::Helpers => self.helper_pane(ui),
            Inspector::Stack => self.shared.stack(ui),
            Inspector::Variables => {
                variables::show(ui, &self.script.variables(self.step, self.shared.panes.focus))
            }
            Inspector::Trace => self.shared.trace(ui),
        }
    }
}
