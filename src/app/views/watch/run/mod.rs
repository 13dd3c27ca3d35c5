//! Watch for a recorded program: the same tree, stack and controls, with its own code and output.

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
use super::header::{self, header};
use super::reel::{Reel, Take};
use super::trace::TraceTable;
use super::transport::Transport;
use super::tree::{TreePane, TreeRequest};
use super::{WatchSettings, foot, narration, stack};
use crate::app::AppContext;
use crate::i18n::Message;
use crate::lesson::WatchState;
use crate::message;
use crate::program::replay::Script;
use crate::scene::Switches;
use crate::watch::{Seek, StepView};
use crate::widgets::canvas::Camera;
use crate::widgets::segmented::{self, Segment};
use crate::widgets::{Tone, UiExt};
use crate::worker::watching::{Needs, Order, Snapshot, Watching};

/// What the pane under the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inspector {
    Stack,
    Variables,
    Trace,
    /// Only where the output has no room for a card of its own.
    Output,
}

impl Inspector {
    /// The one that tells the most at that step.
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
pub struct RunView {
    pub reel: Reel,
    transport: Transport,
    camera: Camera,
    tree: TreePane,
    source: SourcePane,
    output: OutputPane,
    trace: TraceTable,
    /// Nothing until the user chooses.
    inspector: Option<Inspector>,
    /// The depth of the call that the user has picked out.
    focus: Option<usize>,
}

/// What one frame is drawn from.
struct Sight<'a> {
    script: &'a Script,
    snapshot: &'a Snapshot,
    step: usize,
    highlights: Highlights,
    orders: &'a mut Vec<Order>,
    needs: &'a mut Needs,
    app: &'a mut AppContext,
}

impl<'a> Sight<'a> {
    fn whole_output(&self) -> &'a str {
        &self.script.analysis.recording.output
    }
}

fn counters(script: &Script, step_view: &dyn StepView) -> [Vec<Message>; 2] {
    let calls =
        message!("run-calls", count = step_view.call_number(), total = script.analysis.calls());
    let call = script.call_at(step_view.counters().step as usize);
    [vec![calls], Vec::from_iter(call.map(|it| message!("count-depth", count = it.depth())))]
}

impl RunView {
    pub fn forget_program(&mut self) {
        self.forget_run();
        self.inspector = None;
    }

    /// What the user has chosen to see outlives a run.
    pub fn forget_run(&mut self) {
        self.reel.forget();
        self.tree.forget();
        self.camera = Camera::default();
        self.source = SourcePane::default();
        self.output = OutputPane::default();
        self.trace = TraceTable::default();
        self.focus = None;
    }

    pub fn state(&self, algorithm: &str, settings: &WatchSettings) -> WatchState {
        let trace = self.inspector == Some(Inspector::Trace);
        WatchState {
            code: None,
            trace,
            ..settings.state(algorithm, self.reel.moment(), &self.tree)
        }
    }

    pub fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        self.reel.go(Seek::ToMoment(state.moment()));
        self.tree.style = state.tree;
        self.tree.fills_window = false;
        self.inspector = state.trace.then_some(Inspector::Trace);
        settings.restore(state);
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
        let start = |needs| {
            let script = script.clone();
            Watching::start(move || Ok(script.playback()), needs, ui.wake())
        };
        let mut take = self.reel.take(ui, settings, false, start);
        let Take { run, orders, needs } = &mut take;
        match &run.latest {
            None => {}
            Some(Err(cause)) => {
                ui.card().inner_margin(24).show(ui, |ui| ui.headline(Tone::Bad, cause));
            }
            Some(Ok(snapshot)) => {
                foot(ui, "transport").show(ui, |ui| {
                    narration::show(ui, snapshot, None, counters(script, &*snapshot.step_view));
                    self.transport.show(ui, snapshot, orders);
                });
                let step = snapshot.step_view.counters().step as usize;
                let fault = script.fault_line(step).filter(|_| shows_fault);
                let highlights = Highlights { lines: script.lines(step), fault };
                let sight = &mut Sight { script, snapshot, step, highlights, orders, needs, app };
                self.lay_out(ui, sight, settings);
            }
        }
        self.reel.put_back(take, &mut self.focus);
    }

    fn board_pane(&mut self, ui: &mut Ui, sight: &Sight) {
        let Some(extent) = sight.script.extent(sight.step) else { return };
        ui.shrink_clip_rect(ui.max_rect());
        let mut canvas = self.camera.filling(ui, extent);
        canvas.pan_by_keys();
        canvas.draw(&Switches::default(), |scene| sight.snapshot.step_view.draw(scene, self.focus));
        canvas.finish_when_wanted();
    }

    fn tree_pane(&mut self, ui: &mut Ui, sight: &mut Sight) {
        ui.shrink_clip_rect(ui.max_rect());
        let script = sight.script;
        let extent_at = |step: u64| script.extent(step as usize);
        if let Some(TreeRequest::Go(seek)) =
            self.tree.show(ui, &extent_at, sight.snapshot, sight.needs)
        {
            sight.orders.push(Order::Go(seek));
        }
    }

    fn code_pane(&mut self, ui: &mut Ui, sight: &Sight) {
        let script = sight.script;
        self.source.show(ui, &script.analysis.source, script.tree().name(), sight.highlights);
    }

    fn output_pane(&mut self, ui: &mut Ui, sight: &mut Sight) {
        let printed = sight.script.output(sight.step).len();
        self.output.show(ui, sight.whole_output(), printed, sight.app);
    }

    fn inspector_pane(&mut self, ui: &mut Ui, holds_output: bool, sight: &mut Sight) {
        ui.shrink_clip_rect(ui.max_rect());
        let mut views = vec![
            Segment::new(Inspector::Stack, message!("stack-stack")),
            Segment::new(Inspector::Variables, message!("run-variables")),
            Segment::new(Inspector::Trace, message!("stack-trace")),
        ];
        views.extend(holds_output.then(|| Segment::new(Inspector::Output, message!("run-output"))));
        let mut shown =
            self.inspector.unwrap_or_else(|| Inspector::suited_to(sight.script, sight.step));
        if shown == Inspector::Output && !holds_output {
            shown = Inspector::Stack;
        }
        let for_copy = if holds_output { header::ICON } else { 0.0 };
        let width = segmented::small_width(ui, &views) + for_copy;
        header(ui, message!("run-inspector"), width, |ui| {
            if segmented::small(ui, &mut shown, &views) {
                self.inspector = Some(shown);
            }
            if shown == Inspector::Output {
                output::copy_button(ui, sight.whole_output(), sight.app);
            }
        });
        sight.needs.trace = shown == Inspector::Trace;
        let snapshot = sight.snapshot;
        match shown {
            Inspector::Output => {
                let printed = sight.script.output(sight.step).len();
                self.output.show_text(ui, sight.whole_output(), printed);
            }
            Inspector::Stack => stack::show(ui, &*snapshot.step_view, &mut self.focus),
            Inspector::Variables => {
                variables::show(ui, &sight.script.variables(sight.step, self.focus))
            }
            Inspector::Trace => {
                let seek = self.trace.show(ui, &snapshot.trace, sight.step as u64);
                sight.orders.extend(seek.map(Order::Go));
            }
        }
    }
}
