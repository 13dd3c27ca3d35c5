//! What a program has printed so far. Only the rows in sight are laid out, however many there are.

use egui::{FontId, Label, RichText, TextWrapMode, Ui, vec2};

use super::super::code::LINE_HEIGHT;
use super::super::{header, needs};
use super::wrapping::rows_of;
use crate::app::AppContext;
use crate::message;
use crate::widgets::tokens::space;
use crate::widgets::{Action, Icon, UiExt, panel};

#[derive(Default)]
pub struct OutputPane {
    /// The byte at which each row starts, when the output is wrapped to `columns`.
    rows: Vec<usize>,
    columns: usize,
    rows_shown: usize,
    /// The length printed when the user last scrolled. Once it changes, the pane shows the end again.
    scrolled_at: Option<usize>,
}

fn row_starts(output: &str, columns: usize) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut start_of_line = 0;
    for line in output.split('\n') {
        starts.extend(rows_of(line, [columns; 2], &[]).map(|row| start_of_line + row.start));
        start_of_line += line.len() + 1;
    }
    starts
}

pub fn copy_button(ui: &mut Ui, output: &str, app: &mut AppContext) {
    if Action::new(Icon::Copy, message!("run-copy-output")).bare_icon(ui) {
        app.copy(ui.ctx(), output.to_owned());
    }
}

impl OutputPane {
    /// Shows the first `printed` bytes of the output, under a header.
    pub fn show(&mut self, ui: &mut Ui, output: &str, printed: usize, app: &mut AppContext) {
        header::titled(ui, message!("run-output"), header::ICON, |ui| copy_button(ui, output, app));
        self.show_text(ui, output, printed);
    }

    pub fn show_text(&mut self, ui: &mut Ui, output: &str, printed: usize) {
        let room = ui.available_rect_before_wrap().shrink2(vec2(space::PADDING, 0.0));
        let ui = &mut panel::region(ui, "output", room.with_max_y(room.bottom() - space::TIGHT));
        let font = FontId::monospace(needs::output_font_size(ui));
        let row_height = (font.size * LINE_HEIGHT).floor();
        let width = room.width() - ui.spacing().scroll.allocated_width();
        let columns = ((width / ui.text_width("0", font.clone())) as usize).max(1);
        if std::mem::replace(&mut self.columns, columns) != columns {
            self.rows = row_starts(output, columns);
            self.scrolled_at = None;
        }
        let count = self.rows.partition_point(|&start| start < printed);
        let mut area = panel::scroll_area().min_scrolled_height(0.0);
        if panel::is_steered(ui) && ui.rect_contains_pointer(room) {
            self.scrolled_at = Some(printed);
        }
        if self.scrolled_at != Some(printed) {
            self.scrolled_at = None;
            let hidden = count as f32 * row_height - ui.available_height();
            area = area.vertical_scroll_offset(hidden.max(0.0));
        }
        // The toolkit holds the offset within the last frame's rows, so new ones need a second frame.
        if std::mem::replace(&mut self.rows_shown, count) != count {
            ui.ctx().request_repaint();
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, row_height, count, |ui, rows| {
            for row in rows {
                let end = self.rows.get(row + 1).map_or(printed, |&next| next.min(printed));
                let line = output[self.rows[row]..end].trim_end().replace(char::is_control, " ");
                let line = RichText::new(line).font(font.clone()).line_height(Some(row_height));
                ui.add(Label::new(line).wrap_mode(TextWrapMode::Extend));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::row_starts;

    #[test]
    fn a_long_line_goes_on_in_the_next_row_and_a_full_one_leaves_none_empty() {
        assert_eq!(row_starts("abcdé\nabc\n\nz", 3), [0, 3, 7, 11, 12]);
    }
}
