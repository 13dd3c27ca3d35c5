//! Watch for a recorded program: its own code, variables and output.

mod helpers;
mod inspector;
mod mark;
mod output;
mod picture;
mod source;
mod source_rows;
mod variables;
mod wrapping;

use std::sync::Arc;

use egui::{Rect, Ui};

use self::helpers::HelperPane;
use self::inspector::Inspector;
pub use self::mark::LineMark;
use self::output::OutputPane;
use self::source::{Highlights, SourcePane};
use super::layout::{Need, Slot};
use super::panes::Shared;
use super::practise::{Practice, Subject};
use super::{LINE_HEIGHT, Watch, WatchSettings, header, needs};
use crate::app::AppContext;
use crate::engine::Target;
use crate::i18n::Message;
use crate::lesson::{PROGRAM, WatchState};
use crate::message;
use crate::program::examples::Bug;
use crate::program::pictures::{Offer, PictureKind};
use crate::program::replay::{Lines, Script};
use crate::program::{Analysis, Fault, LineRole};
use crate::scene::Switches;
use crate::watch::tree::TreeOptions;
use crate::watch::{Measures, Pane, Seek, StepView, TreeStyle};
use crate::widgets::panel;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::space;
use crate::worker::watching::Order;

/// Which line of the code is marked as wrong.
#[derive(Clone, Copy)]
pub enum Blame {
    Hidden,
    /// The line of the verdict, at its step.
    Verdict,
    /// The line to mend in an example, at any step and with no other line lit.
    Bug(Bug),
}

impl Blame {
    fn highlights(self, script: &Script, step: usize) -> Highlights {
        let lines = script.lines(step);
        match self {
            Self::Hidden => Highlights { lines, ..Highlights::default() },
            Self::Verdict => {
                let mark = LineMark::of(script.analysis.verdict())
                    .filter(|_| script.fault_line(step).is_some());
                Highlights { lines, mark, is_missing: false }
            }
            Self::Bug(Bug { line, is_missing, function }) => {
                let lines = Lines { function: Some(function), ..Lines::default() };
                Highlights {
                    lines,
                    mark: Some(LineMark { line, role: LineRole::Wrong }),
                    is_missing,
                }
            }
        }
    }
}

/// How much of a run is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Beside the editor, the run has no code, no output and no controls.
    Outcome,
    /// Practise asks for each step, and shows nothing that would give it away.
    Questions,
    /// Compare only shows the whole tree.
    Tree,
}

#[derive(Default)]
pub struct ProgramWatch {
    pub view: Watch,
    pub practice: Practice,
    own: OwnPanes,
}

#[derive(Default)]
struct OwnPanes {
    source: SourcePane,
    helpers: HelperPane,
    output: OutputPane,
    /// The pane under the editor, which has another width.
    whole_output: OutputPane,
    /// The user's choice, or `None` to follow [`Inspector::suited_to`].
    inspector: Option<Inspector>,
    /// The user's choice, or `None` for the best.
    picture: Option<Offer>,
}

/// The panes, with all that they need for one frame.
struct PaneContext<'a, 'b> {
    shared: &'a mut Shared<'b>,
    own: &'a mut OwnPanes,
    practice: Option<&'a mut Practice>,
    script: &'a Script,
    step: usize,
    blame: Blame,
    extent: Extent,
    app: &'a mut AppContext,
}

/// A lesson may ask for the total of the calls, and so `hides_total`.
fn counters(script: &Script, step_view: &dyn StepView, hides_total: bool) -> [Vec<Message>; 2] {
    let count = step_view.call_number();
    let calls = if hides_total {
        message!("run-calls-so-far", count = count)
    } else {
        message!("run-calls", count = count, total = script.analysis.calls())
    };
    let call = script.call_at(step_view.counters().step as usize);
    [vec![calls], Vec::from_iter(call.map(|it| message!("count-depth", count = it.depth())))]
}

fn subject_of(script: &Script) -> Subject {
    let bare = |text: &str| message!("bare", text = text);
    let (problem, algorithm) = (bare(script.analysis.source.name()), bare(script.tree().name()));
    Subject { problem, size: None, algorithm, goal: None }
}

impl ProgramWatch {
    pub fn forget_program(&mut self) {
        self.forget_run();
        self.own = OwnPanes::default();
    }

    /// Starts on the whole tree of a run. A large one is drawn as its shape.
    pub fn at_end(is_large: bool) -> Self {
        let mut watch = Self::default();
        watch.view.panes.tree.style = is_large.then_some(TreeStyle::Fit);
        watch.view.go(Seek::To(Target::END));
        watch
    }

    pub fn chosen_picture(&mut self) -> &mut Option<Offer> {
        &mut self.own.picture
    }

    pub fn picture<'a>(&self, script: &'a Script) -> Option<&'a Offer> {
        script.pictures.nearest(self.own.picture.as_ref())
    }

    /// What the user has chosen to see outlives a run.
    pub fn forget_run(&mut self) {
        self.view.forget();
        self.practice = Practice::default();
        let (inspector, picture) = (self.own.inspector, self.own.picture.take());
        self.own = OwnPanes { inspector, picture, ..OwnPanes::default() };
    }

    pub fn show_helpers(&mut self) {
        self.own.inspector = Some(Inspector::Helpers);
    }

    pub fn state(&self, settings: &WatchSettings) -> WatchState {
        let trace = self.own.inspector == Some(Inspector::Trace);
        let picture = self.own.picture.clone();
        WatchState { code: None, trace, picture, ..self.view.state(PROGRAM, settings) }
    }

    pub fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        self.view.restore(state, settings);
        self.own.inspector = state.trace.then_some(Inspector::Trace);
        self.own.picture.clone_from(&state.picture);
        self.practice = Practice::default();
    }

    /// Shows all that a run has printed at the foot of the room, in as few rows as it needs.
    pub fn show_output_under(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        output: &str,
        app: &mut AppContext,
    ) {
        const LARGEST_SHARE: f32 = 0.3;
        if output.is_empty() {
            return;
        }
        let rows = output.lines().map(|line| 1 + line.len() / 60).sum::<usize>();
        let row_height = needs::output_font_size(ui) * LINE_HEIGHT;
        let height = header::titled_height(ui) + space::GAP + rows as f32 * row_height;
        let card =
            room.with_min_y(room.bottom() - height.min(LARGEST_SHARE * room.height()).ceil());
        room.max.y = card.top() - space::GAP;
        panel::paint_card(ui, card);
        self.own.whole_output.show(
            &mut panel::region(ui, "output", card),
            output,
            output.len(),
            app,
        );
    }

    /// A run that made no call still has its code, and what it has printed.
    pub fn show_without_calls(&mut self, ui: &mut Ui, analysis: &Analysis, app: &mut AppContext) {
        let highlights =
            Highlights { mark: LineMark::of(analysis.verdict()), ..Highlights::default() };
        let output = &analysis.recording.output;
        let mut needs = vec![(Slot::Code, SourcePane::need(ui, &analysis.source))];
        needs.extend((!output.is_empty()).then(|| (Slot::Output, needs::output(ui, output))));
        for (slot, mut card) in self.view.panes.layout.cards(ui, needs) {
            if slot == Slot::Code {
                self.own.source.show(&mut card, &analysis.source, "", highlights);
            } else {
                self.own.output.show(&mut card, output, output.len(), app);
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        script: &Arc<Script>,
        blame: Blame,
        extent: Extent,
        settings: &WatchSettings,
        app: &mut AppContext,
    ) {
        let recorded = script.clone();
        let playback = move || Ok(recorded.playback());
        let is_asking = extent == Extent::Questions;
        let tree = TreeOptions { is_asking, ..settings.tree_options() };
        self.view.show(ui, tree, playback, |ui, shared| {
            let step_view = &*shared.snapshot.step_view;
            let hides_total = shared.panes.is_in_lesson;
            if extent == Extent::Whole {
                shared.controls(ui, counters(script, step_view, hides_total), None);
            }
            if is_asking {
                shared.questions(ui, &mut self.practice, &subject_of(script), app);
            } else {
                self.practice.leave();
            }
            let step = step_view.counters().step as usize;
            let (own, practice) = (&mut self.own, is_asking.then_some(&mut self.practice));
            let mut showing =
                PaneContext { shared, own, practice, script, step, blame, extent, app };
            showing.lay_out(ui, settings);
        });
    }
}

impl<'a> PaneContext<'a, '_> {
    fn whole_output(&self) -> &'a str {
        &self.script.analysis.recording.output
    }

    /// The panes that the user wants and that have something to show.
    fn needs(&mut self, ui: &Ui, settings: &WatchSettings) -> Vec<(Slot, Need)> {
        /// The width of the controls in the stack's header.
        const STACK_CONTROLS: f32 = 310.0;
        const HELPERS_SEGMENT: f32 = 90.0;
        // The chain of an endless recursion needs all the height, and says what the stack would.
        let is_endless = self.script.analysis.verdict().standing.fault() == Some(Fault::Endless);
        let is_told = !matches!(self.blame, Blame::Hidden);
        let has_fault = self.script.fault_step().is_some() && is_told && !is_endless;
        // A turtle's drawing is what its program is run for.
        let has_drawing = self.offer().is_some_and(|it| it.kind == PictureKind::Turtle);
        let hidden = match self.extent {
            Extent::Whole => settings.hidden_panes.clone(),
            // The answers are worked out from the code.
            Extent::Questions => {
                let mut hidden = settings.hidden_panes.clone();
                hidden.retain(|&pane| pane != Pane::Code);
                hidden
            }
            Extent::Tree => return vec![(Slot::Tree, self.shared.tree_need(ui, 0.0))],
            Extent::Outcome if has_fault => [Pane::Code].into(),
            Extent::Outcome if has_drawing => [Pane::Code, Pane::Stack].into(),
            Extent::Outcome => [Pane::Code, Pane::Board, Pane::Stack].into(),
        };
        let is_tree_alone = self.shared.tree_fills_window(ui) || hidden.len() == Pane::ALL.len();
        let is_shown = |pane| !is_tree_alone && !hidden.contains(&pane);
        let mut needs = Vec::new();
        if is_shown(Pane::Board) {
            let board = self.script.extent_of_board();
            let need = board.map(|extent| needs::board(ui, extent, &[egui::Vec2::ZERO]));
            needs.extend(need.or_else(|| self.picture_need(ui)).map(|need| (Slot::Board, need)));
        }
        if is_tree_alone || is_shown(Pane::Tree) {
            needs.push((Slot::Tree, needs::insisting(self.shared.tree_need(ui, 0.0))));
        }
        if is_shown(Pane::Code) {
            needs.push((Slot::Code, SourcePane::need(ui, &self.script.analysis.source)));
        }
        if is_shown(Pane::Stack) {
            let mut measures = Measures::clone(&self.shared.snapshot.measures);
            // The pane then opens on a list of helpers.
            let has_suspects = self.extent == Extent::Outcome
                && is_told
                && self.script.analysis.suspects.is_some();
            if has_suspects {
                measures.stack_height = usize::MAX;
            }
            let for_helpers = if self.offers_helpers() { HELPERS_SEGMENT } else { 0.0 };
            needs.push((Slot::Stack, needs::stack(ui, &measures, STACK_CONTROLS + for_helpers)));
        }
        // A scene is about one moment of the run, and may end before anything is printed.
        let is_in_lesson = self.shared.panes.is_in_lesson;
        let output = if is_in_lesson { self.script.output(self.step) } else { self.whole_output() };
        if self.extent == Extent::Whole && !is_tree_alone && !output.is_empty() {
            needs.push((Slot::Output, needs::output(ui, self.whole_output())));
        }
        needs.extend(
            self.shared.caption_need(ui, self.practice.is_some()).map(|need| (Slot::Caption, need)),
        );
        needs
    }

    /// The output is one of the views of the stack's pane where room runs out, and where its own
    /// pane would stay empty until the last step.
    fn lay_out(&mut self, ui: &mut Ui, settings: &WatchSettings) {
        let mut needs = self.needs(ui, settings);
        // Beside the editor, the tree gives way to the board of a bad call.
        let has_board = needs.iter().any(|(slot, _)| *slot == Slot::Board);
        if self.extent == Extent::Outcome
            && has_board
            && !self.shared.panes.layout.has_room_for(ui, &needs)
        {
            needs.retain(|(slot, _)| *slot != Slot::Tree);
        }
        // On the stage, the way back gives way to the tree, which has the results too.
        let has_tree = needs.iter().any(|(slot, _)| *slot == Slot::Tree);
        if Projection::is_on(ui)
            && has_tree
            && self.offer().is_some_and(|it| it.kind == PictureKind::WayBack)
            && !self.shared.panes.layout.has_room_for(ui, &needs)
        {
            needs.retain(|(slot, _)| *slot != Slot::Board);
        }
        let has = |wanted| needs.iter().any(|(slot, _)| *slot == wanted);
        let is_late = self.script.output(self.script.length().saturating_sub(2)).is_empty();
        let layout = &mut self.shared.panes.layout;
        let holds_output =
            has(Slot::Stack) && has(Slot::Output) && (is_late || !layout.has_room_for(ui, &needs));
        needs.retain(|(slot, _)| !holds_output || *slot != Slot::Output);
        // A tree that cannot be whole even so scrolls, and leaves the other panes their least.
        if !self.shared.panes.layout.has_room_for(ui, &needs)
            && let Some((_, tree)) = needs.iter_mut().find(|(slot, _)| *slot == Slot::Tree)
        {
            *tree = self.shared.tree_need(ui, 0.0);
        }
        for (slot, mut card) in self.shared.panes.layout.cards(ui, needs) {
            match slot {
                Slot::Board => self.board_pane(&mut card),
                Slot::Tree => self.tree_pane(&mut card),
                Slot::Code => self.code_pane(&mut card),
                Slot::Stack => self.inspector_pane(&mut card, holds_output),
                Slot::Output => self.output_pane(&mut card),
                Slot::Caption => self.shared.caption(&mut card, self.practice.as_deref_mut()),
            }
        }
    }

    fn board_pane(&mut self, ui: &mut Ui) {
        if let Some(offer) = self.offer() {
            return self.picture_pane(ui, offer);
        }
        let Some(extent) = self.script.extent(self.step) else { return };
        self.shared.board(ui, extent, &Switches::default(), |_| None);
    }

    fn tree_pane(&mut self, ui: &mut Ui) {
        self.shared.tree(ui, &|step| self.script.extent(step as usize));
        // With no controls, there would be no way back from a call that is clicked.
        if self.extent == Extent::Tree {
            self.shared
                .orders
                .retain(|order| !matches!(order, Order::Go(Seek::To(it)) if *it != Target::END));
        }
    }

    fn code_pane(&mut self, ui: &mut Ui) {
        let script = self.script;
        self.own.source.show(
            ui,
            &script.analysis.source,
            script.tree().name(),
            self.blame.highlights(script, self.step),
        );
    }

    fn output_pane(&mut self, ui: &mut Ui) {
        let printed = self.script.output(self.step).len();
        self.own.output.show(ui, self.whole_output(), printed, self.app);
    }
}
