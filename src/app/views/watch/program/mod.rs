//! Watch for a recorded program: its own code, variables and output.

mod layout;
mod output;
mod source;
mod source_rows;
mod variables;
mod wrapping;

use std::sync::Arc;

use egui::Ui;

use self::output::OutputPane;
pub use self::source::{Highlights, SourcePane};
use super::header::header;
use super::panes::Shared;
use super::{Watch, WatchSettings, header};
use crate::app::AppContext;
use crate::i18n::Message;
use crate::lesson::{PROGRAM, WatchState};
use crate::message;
use crate::program::replay::Script;
use crate::scene::Switches;
use crate::watch::StepView;
use crate::widgets::segmented;
use crate::widgets::segmented::Segment;

/// What the pane under the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inspector {
    Stack,
    Variables,
    Trace,
    /// Offered only when the output has no room for a card of its own.
    Output,
}

impl Inspector {
    /// The view that tells the most at `step`.
    fn suited_to(script: &Script, step: usize) -> Self {
        if script.crash_at(step).is_some() || script.has_own_grid {
            Self::Variables
        } else if step + 1 == script.length() {
            Self::Output
        } else {
            Self::Stack
        }
    }
}

#[derive(Default)]
pub struct ProgramWatch {
    pub view: Watch,
    own: OwnPanes,
}

#[derive(Default)]
struct OwnPanes {
    source: SourcePane,
    output: OutputPane,
    /// The user's choice, or `None` to follow [`Inspector::suited_to`].
    inspector: Option<Inspector>,
}

/// The panes, with all that they need for one frame.
struct PaneContext<'a, 'b> {
    shared: &'a mut Shared<'b>,
    own: &'a mut OwnPanes,
    script: &'a Script,
    step: usize,
    highlights: Highlights,
    app: &'a mut AppContext,
}

fn counters(script: &Script, step_view: &dyn StepView) -> [Vec<Message>; 2] {
    let calls =
        message!("run-calls", count = step_view.call_number(), total = script.analysis.calls());
    let call = script.call_at(step_view.counters().step as usize);
    [vec![calls], Vec::from_iter(call.map(|it| message!("count-depth", count = it.depth())))]
}

impl ProgramWatch {
    pub fn forget_program(&mut self) {
        self.view.forget();
        self.own = OwnPanes::default();
    }

    /// What the user has chosen to see outlives a run.
    pub fn forget_run(&mut self) {
        self.view.forget();
        self.own = OwnPanes { inspector: self.own.inspector, ..OwnPanes::default() };
    }

    pub fn state(&self, settings: &WatchSettings) -> WatchState {
        let trace = self.own.inspector == Some(Inspector::Trace);
        WatchState { code: None, trace, ..self.view.state(PROGRAM, settings) }
    }

    pub fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        self.view.restore(state, settings);
        self.own.inspector = state.trace.then_some(Inspector::Trace);
    }

    /// `shows_fault` marks the line of the verdict, at its step.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        script: &Arc<Script>,
        shows_fault: bool,
        settings: &WatchSettings,
        app: &mut AppContext,
    ) {
        let recorded = script.clone();
        let playback = move || Ok(recorded.playback());
        self.view.show(ui, settings.tree_options(), playback, |ui, shared| {
            let step_view = &*shared.snapshot.step_view;
            shared.controls(ui, counters(script, step_view), None);
            let step = step_view.counters().step as usize;
            let fault = script.fault_line(step).filter(|_| shows_fault);
            let highlights = Highlights { lines: script.lines(step), fault };
            let mut showing =
                PaneContext { shared, own: &mut self.own, script, step, highlights, app };
            showing.lay_out(ui, settings);
        });
    }
}

impl<'a> PaneContext<'a, '_> {
    fn whole_output(&self) -> &'a str {
        &self.script.analysis.recording.output
    }

    fn board_pane(&mut self, ui: &mut Ui) {
        let Some(extent) = self.script.extent(self.step) else { return };
        ui.shrink_clip_rect(ui.max_rect());
        self.shared.board(ui, extent, &Switches::default(), |_| None);
    }

    fn tree_pane(&mut self, ui: &mut Ui) {
        ui.shrink_clip_rect(ui.max_rect());
        self.shared.tree(ui, &|step| self.script.extent(step as usize));
    }

    fn code_pane(&mut self, ui: &mut Ui) {
        let script = self.script;
        self.own.source.show(ui, &script.analysis.source, script.tree().name(), self.highlights);
    }

    fn output_pane(&mut self, ui: &mut Ui) {
        let printed = self.script.output(self.step).len();
        self.own.output.show(ui, self.whole_output(), printed, self.app);
    }

    fn inspector_pane(&mut self, ui: &mut Ui, holds_output: bool) {
        ui.shrink_clip_rect(ui.max_rect());
        let mut views = vec![
            Segment::new(Inspector::Stack, message!("stack-stack")),
            Segment::new(Inspector::Variables, message!("run-variables")),
            Segment::new(Inspector::Trace, message!("stack-trace")),
        ];
        views.extend(holds_output.then(|| Segment::new(Inspector::Output, message!("run-output"))));
        let mut shown =
            self.own.inspector.unwrap_or_else(|| Inspector::suited_to(self.script, self.step));
        if shown == Inspector::Output && !holds_output {
            shown = Inspector::Stack;
        }
        let for_copy = if holds_output { header::ICON } else { 0.0 };
        let width = segmented::small_width(ui, &views) + for_copy;
        header(ui, message!("run-inspector"), width, |ui| {
            if segmented::small(ui, &mut shown, &views) {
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
            Inspector::Stack => self.shared.stack(ui),
            Inspector::Variables => {
                variables::show(ui, &self.script.variables(self.step, self.shared.panes.focus))
            }
            Inspector::Trace => self.shared.trace(ui),
        }
    }
}
