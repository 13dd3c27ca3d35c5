//! The listing, with the line of the last step lit.

use egui::{Align2, FontId, ScrollArea, Sense, Ui, vec2};

use super::header::{header, small};
use super::settings::CodeLanguage;
use crate::app::AppContext;
use crate::message;
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::{Dialect, Listing};
use crate::widgets::UiExt;
use crate::widgets::tokens::text;
use crate::worker::watching::Snapshot;

#[derive(Default)]
pub struct CodePane {
    listing: Option<(Dialect, Listing)>,
    /// The line that was last brought into sight.
    followed: Option<usize>,
}

impl CodePane {
    pub fn show<S>(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot<S>,
        algorithm: &'static str,
        goal: Goal,
        app: &mut AppContext,
    ) {
        const LINE: f32 = 21.0;
        const MARGIN: f32 = 42.0;
        let dialect = app.watch.dialect(ui.localizer().language);
        let is_new = self.listing.as_ref().is_none_or(|(known, _)| *known != dialect);
        if is_new {
            self.listing = None;
        }
        let (_, listing) = self.listing.get_or_insert_with(|| {
            (dialect, Listing::new(&snapshot.listing_params, algorithm, goal, dialect))
        });
        header(ui, message!("pane-code"), |ui| {
            if small(ui, message!("code-copy"), false) {
                app.copy(ui.ctx(), listing.text());
            }
            for (label, code) in [
                (message!("code-ocaml"), CodeLanguage::OCaml),
                (message!("code-python"), CodeLanguage::Python),
                (message!("code-pseudocode"), CodeLanguage::Pseudocode),
            ] {
                if small(ui, label, code == app.watch.code) {
                    app.watch.code = code;
                }
            }
        });
        let lit = listing.line_of(snapshot.step_view.anchor());
        let mut area =
            ScrollArea::both().auto_shrink(false).max_height(ui.available_height() - 4.0);
        if std::mem::replace(&mut self.followed, lit) != lit || is_new {
            // The function stays still from its first line, unless the lit line would not show.
            let top = listing.line_of("call").unwrap_or(0) as f32 * LINE;
            let line = lit.map_or(top, |line| line as f32 * LINE);
            area = area.vertical_scroll_offset(
                top.max(line + 1.5 * LINE - ui.available_height()).min(line),
            );
        }
        // As large as lets the function's longest line show, within what can be read.
        let function = listing.lines.iter().skip(listing.line_of("call").unwrap_or(0));
        let room = ui.available_width() - MARGIN - 12.0;
        let font = ui.font_within(
            function.map(String::as_str),
            room,
            FontId::monospace(text::BODY),
            text::TINY,
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, LINE, listing.lines.len(), |ui, rows| {
            for row in rows {
                let text = ui.painter().layout_no_wrap(
                    listing.lines[row].clone(),
                    font.clone(),
                    ui.ink(Ink::Given),
                );
                let width = ui.available_width().max(text.size().x + MARGIN + 8.0);
                let (rect, response) = ui.allocate_exact_size(vec2(width, LINE), Sense::hover());
                if lit == Some(row) {
                    ui.painter().rect_filled(rect.shrink2(vec2(4.0, 0.0)), 4, ui.ink(Ink::Trying));
                    ui.painter().text(
                        rect.left_center() + vec2(6.0, 0.0),
                        Align2::LEFT_CENTER,
                        '▸',
                        font.clone(),
                        ui.ink(Ink::Given),
                    );
                    response.widget_info(|| {
                        egui::WidgetInfo::labeled(egui::Role::Label, true, text.text())
                    });
                }
                let number = rect.left_center() + vec2(MARGIN - 9.0, 0.0);
                ui.painter().text(
                    number,
                    Align2::RIGHT_CENTER,
                    row + 1,
                    FontId::monospace(text::CAPTION),
                    ui.ink(Ink::Muted),
                );
                ui.painter().galley(
                    rect.left_center() + vec2(MARGIN, -text.size().y / 2.0),
                    text,
                    ui.ink(Ink::Given),
                );
            }
        });
    }
}
