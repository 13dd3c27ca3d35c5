//! Cuts the room into cards whose edges can be dragged.

use egui::{CentralPanel, Frame, Id, Margin, Panel, Rect, Sense, Ui};

use crate::widgets::tokens::space::GAP;
use crate::widgets::{UiExt, panel};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Edge {
    Top,
    Left,
    Right,
}

/// Claims the whole panel, so that a pane's contents never change its size.
fn take_all(ui: &mut Ui) -> Rect {
    ui.allocate_exact_size(ui.available_size(), Sense::hover()).0
}

fn cut(ui: &mut Ui, id: Id, edge: Edge, size: f32, frame: Frame) -> Rect {
    let gap = GAP as i8;
    let (panel, room, margin) = match edge {
        Edge::Top => {
            (Panel::top(id), ui.available_height(), Margin { bottom: gap, ..Margin::ZERO })
        }
        Edge::Left => {
            (Panel::left(id), ui.available_width(), Margin { right: gap, ..Margin::ZERO })
        }
        Edge::Right => {
            (Panel::right(id), ui.available_width(), Margin { left: gap, ..Margin::ZERO })
        }
    };
    let panel = panel.resizable(true).show_separator_line(false).default_size(size);
    panel
        .size_range(room * 0.2..=room * 0.8)
        .frame(frame.outer_margin(margin))
        .show(ui, take_all)
        .inner
}

/// Cuts a card from one edge of what is left.
pub fn card(ui: &mut Ui, id: Id, edge: Edge, size: f32) -> Ui {
    let rect = cut(ui, id, edge, size, ui.card());
    panel::region(ui, &format!("{edge:?}"), rect)
}

/// Cuts a frameless column from one edge, to be split further.
pub fn column(ui: &mut Ui, id: Id, edge: Edge, size: f32) -> Rect {
    cut(ui, id, edge, size, Frame::new())
}

/// Makes a card of all that is left.
pub fn last_card(ui: &mut Ui) -> Ui {
    let rect = CentralPanel::default().frame(ui.card()).show(ui, take_all).inner;
    panel::region(ui, "last", rect)
}
