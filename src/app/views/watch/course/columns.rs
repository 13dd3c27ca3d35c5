//! Shares the room between the board, the tree, the code and the stack.

use egui::{Ui, Vec2};

use super::super::splitting::Edge;
use super::panes::PaneContext;
use crate::app::views::watch::{code, splitting};
use crate::watch::Pane;
use crate::widgets::tokens::space::GAP;
use crate::widgets::tokens::text;
use crate::widgets::{UiExt, panel};

impl PaneContext<'_, '_> {
    fn wanted_panes(&self, tree_fills_window: bool) -> Vec<Pane> {
        let is_asking = self.practice.is_some();
        let is_shown = |pane: &Pane| !self.app.watch.hidden_panes.contains(pane);
        let shows_program = is_shown(&Pane::Code) && self.code.shows_program(self.listing);
        let is_wanted = |pane: &Pane| match pane {
            _ if tree_fills_window => *pane == Pane::Tree,
            // A hand-made tree is its own board, and is drawn once.
            Pane::Board if self.shared.snapshot.has_given_tree => false,
            Pane::Tree if self.shared.snapshot.has_given_tree => {
                is_asking || is_shown(&Pane::Tree) || is_shown(&Pane::Board)
            }
            Pane::Board => is_asking || is_shown(pane),
            // A whole program needs the room of the tree and of the stack.
            Pane::Tree | Pane::Stack if shows_program && !is_asking => false,
            // The stack would give away what Practise asks for.
            Pane::Stack => !is_asking && is_shown(pane),
            Pane::Tree | Pane::Code => is_shown(pane),
        };
        Pane::ALL.into_iter().filter(is_wanted).collect()
    }

    /// Lays out three columns: the board, the tree, and the code over the stack.
    pub fn show(&mut self, ui: &mut Ui) {
        const NARROWEST_FOR_THREE: f32 = 940.0;
        /// The width of the controls in the code pane's header.
        const NARROWEST_CODE: f32 = 276.0;
        let tree_fills_window = self.shared.tree_fills_window(ui);
        let mut panes = self.wanted_panes(tree_fills_window);
        let room = ui.available_size();
        // Sizes that were dragged are kept for this room and these panes only.
        let layout = egui::Id::unique((
            room.x as u32 / 100,
            room.y as u32 / 100,
            &panes,
            self.board.problem().name,
        ));
        let has_tree = panes.contains(&Pane::Tree);
        let is_cramped = room.x < NARROWEST_FOR_THREE || self.has_data_beside_board(room.y);
        let is_narrow = is_cramped && panes.len() > 2 && panes[0] == Pane::Board;
        if let [Pane::Board, _, ..] = panes[..] {
            let has_three_columns = has_tree && panes.len() > 2 && !is_narrow;
            let width = self.board_width(room, has_three_columns);
            let board = panes.remove(0);
            self.pane(&mut splitting::card(ui, layout.with("board"), Edge::Left, width), board);
        }
        if is_narrow && has_tree {
            panes = vec![self.choose_foremost(ui, &panes)];
        }
        match panes[..] {
            [] => {}
            [only] => self.card(ui, only),
            [Pane::Tree, ..] => {
                // Larger windows are read from further away.
                let font_size = (text::NOTE * room.y / 490.0).clamp(text::SMALL, text::TITLE);
                let natural = code::natural_size(ui, self.listing, font_size).x + GAP + 2.0;
                let width = natural
                    .min(room.x * if self.shared.snapshot.has_given_tree { 0.42 } else { 0.36 });
                let width = width.max(NARROWEST_CODE).round();
                let id = layout.with(("code", width as u32));
                let rect = splitting::column(ui, id, Edge::Right, width);
                self.card(ui, Pane::Tree);
                self.column(&mut panel::region(ui, "column", rect), layout, &panes[1..]);
            }
            _ => self.column(ui, layout, &panes),
        }
    }

    fn board_width(&self, room: Vec2, has_three_columns: bool) -> f32 {
        /// The width, in squares, from which a board's figures get small.
        const WIDE: f32 = 7.0;
        if self.has_data_beside_board(room.y) {
            return (2.0 * room.y).min(0.58 * room.x);
        }
        let is_wide = self.board.extent(&self.app.switches).width() >= WIDE;
        let share = match (has_three_columns, is_wide) {
            (true, false) => 0.25,
            (true, true) => 0.29,
            (false, _) => 0.38,
        };
        (share * room.x).min(room.y)
    }

    fn choose_foremost(&mut self, ui: &mut Ui, panes: &[Pane]) -> Pane {
        let mut foremost = self.foremost.filter(|pane| panes.contains(pane)).unwrap_or(panes[0]);
        ui.segments(&mut foremost, &Vec::from_iter(panes.iter().map(|&pane| (pane, pane.label()))));
        *self.foremost.insert(foremost)
    }

    /// The code takes the height that its function needs, and the stack the rest.
    fn column(&mut self, ui: &mut Ui, layout: egui::Id, panes: &[Pane]) {
        if let [Pane::Code, _] = panes {
            let room = ui.available_size() * egui::vec2(1.0, 0.72) - egui::vec2(2.0, GAP);
            let font_size = code::font_size_in(ui, self.listing, room);
            let height = (code::natural_size(ui, self.listing, font_size).y + GAP + 3.0).round();
            let id = layout.with(("function", height as u32));
            self.pane(&mut splitting::card(ui, id, Edge::Top, height), Pane::Code);
        }
        if let Some(&last) = panes.last() {
            self.card(ui, last);
        }
    }

    fn card(&mut self, ui: &mut Ui, pane: Pane) {
        self.pane(&mut splitting::last_card(ui), pane);
    }
}
