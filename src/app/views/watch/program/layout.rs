//! Where each pane of a run goes. The code comes first: it is what the student is there to mend.

use egui::{Id, Ui};

use super::super::splitting::Edge;
use super::super::{WatchSettings, splitting};
use super::{Highlights, PaneContext, ProgramWatch, SourcePane};
use crate::app::AppContext;
use crate::program::Analysis;
use crate::watch::Pane;
use crate::widgets::panel;

/// The stack and the tree are at least as wide as the controls in their headers.
const NARROWEST_STACK: f32 = 300.0;
const NARROWEST_TREE: f32 = 290.0;
/// The height of a header and five lines.
const LOWEST_CARD: f32 = 130.0;

/// The panes that are shown.
struct Arrangement {
    panes: Vec<Pane>,
    /// Sizes that were dragged are kept for one room and one set of panes only.
    id: Id,
}

impl Arrangement {
    fn has(&self, pane: Pane) -> bool {
        self.panes.contains(&pane)
    }
}

/// The code's card, which leaves the output its place at the right if there is any.
fn card_beside_output(ui: &mut Ui, id: Id, output: &str) -> Ui {
    const CODE_SHARE: f32 = 0.68;
    if output.is_empty() {
        return splitting::last_card(ui);
    }
    let width = (CODE_SHARE * ui.available_width()).round();
    splitting::card(ui, id.with(("code", width as u32)), Edge::Left, width)
}

impl ProgramWatch {
    /// A run that made no call still has its code, and what it has printed.
    pub fn show_without_calls(&mut self, ui: &mut Ui, analysis: &Analysis, app: &mut AppContext) {
        let highlights = Highlights { fault: analysis.verdict().line, ..Highlights::default() };
        let output = &analysis.recording.output;
        let code = &mut card_beside_output(ui, Id::unique("no calls"), output);
        self.own.source.show(code, &analysis.source, "", highlights);
        if !output.is_empty() {
            self.own.output.show(&mut splitting::last_card(ui), output, output.len(), app);
        }
    }
}

impl PaneContext<'_, '_> {
    /// Lays out three columns: the board over the stack and the output, the tree, and the code.
    pub(super) fn lay_out(&mut self, ui: &mut Ui, settings: &WatchSettings) {
        let room = ui.available_size();
        let panes = self.panes(ui, settings);
        let id = Id::unique(("run", room.x as u32 / 100, room.y as u32 / 100, &panes));
        let shown = Arrangement { panes, id };
        let has_output = !self.whole_output().is_empty();
        let [has_tree, has_code] = [Pane::Tree, Pane::Code].map(|pane| shown.has(pane));
        if !has_tree && !has_code {
            return self.left_column(ui, &shown, has_output);
        }
        // With no tree, there is room for the output at full height.
        let is_output_left = has_output && has_tree && has_code;
        if shown.has(Pane::Board) || shown.has(Pane::Stack) || is_output_left {
            let share = if has_tree && has_code { 0.26 } else { 0.3 };
            let width = (share * room.x).max(NARROWEST_STACK).round();
            let rect = splitting::column(ui, id.with("left"), Edge::Left, width);
            let column = &mut panel::region(ui, "left", rect);
            self.left_column(column, &shown, has_output && has_tree);
        }
        if !has_tree {
            self.code_pane(&mut card_beside_output(ui, id, self.whole_output()));
            if has_output {
                self.output_pane(&mut splitting::last_card(ui));
            }
            return;
        }
        let code = has_code.then(|| {
            let widest = (0.48 * room.x).min(ui.available_width() - NARROWEST_TREE);
            let width = SourcePane::natural_width(ui, &self.script.analysis.source);
            let width = width.min(widest).max(0.28 * room.x).round();
            splitting::card(ui, id.with(("right", width as u32)), Edge::Right, width)
        });
        self.tree_pane(&mut splitting::last_card(ui));
        if let Some(mut code) = code {
            self.code_pane(&mut code);
        }
    }

    fn panes(&mut self, ui: &Ui, settings: &WatchSettings) -> Vec<Pane> {
        let has_board = !self.script.analysis.reading.boards.is_empty();
        let mut panes = Vec::from(Pane::ALL);
        panes.retain(|pane| {
            !settings.hidden_panes.contains(pane) && (has_board || *pane != Pane::Board)
        });
        if self.shared.tree_fills_window(ui) || panes.is_empty() { vec![Pane::Tree] } else { panes }
    }

    /// The output goes under the stack if both have room, and is otherwise one of its views.
    fn left_column(&mut self, ui: &mut Ui, shown: &Arrangement, has_output: bool) {
        let has_stack = shown.has(Pane::Stack);
        if !has_stack && !has_output {
            return self.board_pane(&mut splitting::last_card(ui));
        }
        if shown.has(Pane::Board) {
            let room = ui.available_size();
            let shape = self.script.extent(0).map_or(1.0, |extent| extent.aspect_ratio());
            let height = (room.x / shape).min(0.6 * room.y).round();
            let id = shown.id.with(("board", height as u32));
            self.board_pane(&mut splitting::card(ui, id, Edge::Top, height));
        }
        let height = ui.available_height();
        if has_stack && (!has_output || height < 2.0 * LOWEST_CARD) {
            return self.inspector_pane(&mut splitting::last_card(ui), has_output);
        }
        if has_stack {
            let for_stack = (height - LOWEST_CARD).min(0.65 * height).round();
            let id = shown.id.with(("stack", for_stack as u32));
            self.inspector_pane(&mut splitting::card(ui, id, Edge::Top, for_stack), false);
        }
        self.output_pane(&mut splitting::last_card(ui));
    }
}
