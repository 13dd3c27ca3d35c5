//! The helpers that one call uses, each of which can be opened in turn.

use std::collections::HashSet;

use egui::{Align2, FontId, Id, Role, Sense, Ui, WidgetInfo, vec2};

use super::super::needs::letter_width;
use crate::i18n::{Message, elided};
use crate::message;
use crate::program::recording::Coverage;
use crate::program::{AnyCall, Call};
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, keys, panel};

const ROW_HEIGHT: f32 = 22.0;
const INDENT: f32 = 18.0;

#[derive(Clone, Copy)]
struct Row {
    callee: AnyCall,
    depth: usize,
    /// The callee's number, if it is one of the tree's own calls. Its helpers are then shown at its
    /// own steps.
    number: Option<u32>,
    can_open: bool,
}

#[derive(Default)]
pub struct HelperPane {
    /// The index of the call that the rows are of.
    call: Option<u32>,
    /// Each view that shows the pane scrolls it on its own.
    place: Option<Id>,
    rows: Vec<Row>,
    open: HashSet<AnyCall>,
}

impl Row {
    fn words(self, call: Call) -> Message {
        let recording = call.recording();
        match self.number {
            Some(number) => {
                message!("inside-own-call", number = number, call = self.callee.heading(recording))
            }
            None => self.callee.told(recording),
        }
    }
}

impl HelperPane {
    fn list_rows(&mut self, call: Call) {
        let rows_under = |caller: AnyCall, depth| {
            let callees = caller.callees(call.recording()).into_iter().rev();
            callees.map(move |callee| {
                let number = callee.in_tree(call.tree()).map(Call::number);
                let can_open = number.is_none() && callee.has_callees(call.recording());
                Row { callee, depth, number, can_open }
            })
        };
        self.rows.clear();
        let mut waiting = Vec::from_iter(rows_under(AnyCall::of(call), 0));
        while let Some(row) = waiting.pop() {
            self.rows.push(row);
            if self.open.contains(&row.callee) {
                waiting.extend(rows_under(row.callee, row.depth + 1));
            }
        }
    }

    /// Returns the offset that brings the first suspect into sight, if the call or the place is
    /// another.
    fn turn_to(&mut self, call: Call, place: Id, suspects: &[AnyCall]) -> Option<f32> {
        let has_stayed = self.place.replace(place) == Some(place);
        if self.call.replace(call.index) == Some(call.index) && has_stayed {
            return None;
        }
        self.open.extend(suspects);
        self.list_rows(call);
        let first = self.rows.iter().position(|row| suspects.contains(&row.callee));
        Some(first.unwrap_or(0) as f32 * ROW_HEIGHT)
    }

    /// The `suspects` are lit. Returns true when the user asks for the helpers that were not
    /// recorded.
    pub fn show(&mut self, ui: &mut Ui, call: Call, suspects: &[AnyCall]) -> bool {
        let offset = self.turn_to(call, ui.scope_id(), suspects);
        let room = ui.available_rect_before_wrap().shrink2(vec2(space::PADDING, 0.0));
        let ui = &mut panel::region(ui, "helpers", room.with_max_y(room.bottom() - space::SNUG));
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        ui.spacing_mut().interact_size.y = 0.0;
        let coverage = AnyCall::of(call).coverage(call.recording());
        let (number, heading) = (call.number(), call.heading());
        ui.hint_label(&match coverage {
            Coverage::None => message!("inside-unrecorded", number = number),
            Coverage::First => message!("inside-first-only", number = number, call = heading),
            Coverage::All if self.rows.is_empty() => message!("inside-nothing", number = number),
            Coverage::All => message!("inside-heading", number = number, call = heading),
        });
        let is_asked = coverage != Coverage::All
            && Action::new(Icon::Play, message!("inside-run-again")).labelled(ui);
        if coverage != Coverage::None {
            self.show_rows(ui, call, suspects, offset);
        }
        is_asked
    }

    fn show_rows(&mut self, ui: &mut Ui, call: Call, suspects: &[AnyCall], offset: Option<f32>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = panel::scroll_area().min_scrolled_height(0.0);
        if let Some(offset) = offset {
            area = area.vertical_scroll_offset(offset);
        }
        let mut toggled = None;
        area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_sight| {
            for &row in &self.rows[in_sight] {
                if self.clicked(ui, row, call, suspects.contains(&row.callee)) {
                    toggled = Some(row.callee);
                }
            }
            keys::scroll_to_focus(ui);
        });
        if let Some(callee) = toggled {
            if !self.open.remove(&callee) {
                self.open.insert(callee);
            }
            self.list_rows(call);
        }
    }

    fn clicked(&self, ui: &mut Ui, row: Row, call: Call, is_suspect: bool) -> bool {
        let (can_open, is_open) = (row.can_open, self.open.contains(&row.callee));
        let sense = if can_open { Sense::click() } else { Sense::hover() };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
        let words = ui.tr(row.words(call));
        let role = if can_open { Role::Button } else { Role::Label };
        response.widget_info(|| WidgetInfo::selected(role, true, can_open && is_open, &words));
        if is_suspect || (can_open && (response.hovered() || response.has_focus())) {
            let fill = if is_suspect { Ink::Trying } else { Ink::Backdrop };
            ui.painter().rect_filled(rect, size::RADIUS - 2, ui.ink(fill));
        }
        let indent = (row.depth as f32 * INDENT).min(rect.width() / 3.0);
        let start = rect.left_center() + vec2(indent + INDENT, 0.0);
        let colour =
            if row.number.is_some() { ui.visuals().weak_text_color() } else { ui.ink(Ink::Given) };
        if can_open {
            let icon = if is_open { Icon::ChevronDown } else { Icon::ChevronRight };
            ui.painter().text(
                start,
                Align2::RIGHT_CENTER,
                icon.unicode(),
                icon_font(text::BODY),
                colour,
            );
        }
        let columns = ((rect.right() - start.x) / letter_width(ui, text::LEAST)) as usize;
        let font = FontId::monospace(text::LEAST);
        ui.painter().text(start, Align2::LEFT_CENTER, elided(&words, columns), font, colour);
        response.on_hover_ui(|ui| show_in_full(ui, row, call, &words)).clicked()
    }
}

/// A row gives a board by its name alone.
fn show_in_full(ui: &mut Ui, row: Row, call: Call, words: &str) {
    const LONGEST_VALUE: usize = 400;
    ui.monospace(words);
    for (name, value) in row.callee.arguments(call.recording()) {
        ui.monospace(format!("{name} = {}", value.text(LONGEST_VALUE)));
    }
}
