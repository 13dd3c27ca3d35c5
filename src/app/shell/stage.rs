//! The stage: a presented lesson, with nothing on screen but its question, its figures and their
//! caption. The controls have a strip of their own, in which they come and go.

use std::sync::Arc;

use egui::{Key, Rect, Ui, vec2};

use super::{App, top_row};
use crate::app::Command;
use crate::app::lessons::Stage;
use crate::message;
use crate::scene::Ink;
use crate::widgets::projection::Projection;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space};
use crate::widgets::{Action, Icon, UiExt, dropdown, fitted, keys, panel};

const MARGIN: f32 = 20.0;
const BAR: f32 = 38.0;
const QUESTION: f32 = 22.0;

impl App {
    pub(super) fn is_on_stage(&self) -> bool {
        self.shared.is_presenting && self.lessons.is_being_given()
    }

    pub(super) fn lay_out_stage(&mut self, ui: &mut Ui) {
        // The lesson is about to take the keys of the remote.
        self.summons.follow(ui.ctx());
        let window = ui.max_rect();
        ui.painter().rect_filled(window, 0, ui.ink(Ink::Paper));
        let inside = window.shrink2(vec2(MARGIN, 0.0));
        let (room, bar) = inside.split_top_bottom_at_y(window.bottom() - BAR);
        let room = self.above_warning(ui, room.with_min_y(room.top() + space::SNUG));
        let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
        let room = self.lessons.follow_on_stage(&mut panel::region(ui, "banner", room), stage);

        let controls = self.summons.controls(ui.ctx(), bar);
        let shows_controls = controls.are_shown();
        self.lessons.show_progress(ui, window, bar.with_min_x(bar.right() - 60.0), !shows_controls);
        let stage = Stage { tabs: &mut self.tabs, app: &mut self.shared };
        let mut projection = self.lessons.projection(controls, &stage);
        projection.bar = self.show_bar(ui, bar, shows_controls);
        projection.is_bar_taken = self.show_news(ui, projection.bar, shows_controls);
        let projection = Arc::new(projection);
        Projection::set(ui.ctx(), Some(projection.clone()));

        let figures = self.show_question(ui, room, &projection);
        self.show_tab_or_text(ui, figures);
        dropdown::shield(ui.ctx(), Rect::ZERO);
    }

    /// Shows the question, or the views and their tools while those are pointed at or have the
    /// keyboard. Returns the room under it.
    fn show_question(&mut self, ui: &mut Ui, room: Rect, projection: &Projection) -> Rect {
        let font = bold(QUESTION);
        let galley = ui.painter().layout(
            projection.question.clone(),
            font.clone(),
            ui.ink(Ink::Given),
            room.width(),
        );
        let height = (galley.size().y + space::PADDING).min(0.22 * room.height()).max(size::BAR);
        let (top, rest) = room.split_top_bottom_at_y(room.top() + height.ceil());
        let row = top.with_max_y(top.top() + size::BAR);
        let has_keyboard = keys::focused(ui).is_some_and(|it| row.contains(it.rect.center()));
        // Tab can only reach the row if it is there when the key is pressed.
        let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
        if self.summons.wants_row(ui.ctx(), row, is_tabbing || has_keyboard) {
            top_row::show_for_presentation(
                ui,
                row,
                &mut self.tabs,
                &self.lessons,
                &mut self.shared,
            );
            if is_tabbing {
                ui.ctx().request_repaint();
            }
        } else {
            let for_text = top.shrink2(vec2(0.0, space::SNUG - 1.0));
            fitted::write_whole(ui, for_text, &projection.question, font, Ink::Given);
        }
        rest
    }

    /// Shows the lesson's controls and the way out. Returns the part that is left for the view's.
    fn show_bar(&mut self, ui: &mut Ui, bar: Rect, shows_controls: bool) -> Rect {
        const FOR_LESSON: f32 = 320.0;
        const FOR_END: f32 = 60.0;
        let line = Rect::from_center_size(bar.center(), vec2(bar.width(), size::CONTROL));
        if shows_controls {
            let for_lesson = line.with_max_x(line.left() + FOR_LESSON);
            let asked = self.lessons.controls_on_stage(&mut panel::line(ui, "lesson", for_lesson));
            self.shared.commands.extend(asked.map(Command::Lesson));
            let end = &mut panel::line(ui, "leave", line.with_min_x(line.right() - size::CONTROL));
            if Action::new(Icon::Minimize, message!("leave-presentation")).bare_icon(end) {
                self.shared.commands.push(Command::Present);
            }
        }
        bar.with_min_x(bar.left() + FOR_LESSON + space::GAP).with_max_x(bar.right() - FOR_END)
    }

    /// Shows a notice or a task in the view's part of the bar. Returns true if there is one.
    fn show_news(&mut self, ui: &mut Ui, room: Rect, shows_controls: bool) -> bool {
        let stage = Stage { tabs: &mut self.tabs, app: &mut self.shared };
        let departure = self.lessons.departure(&stage).filter(|_| !shows_controls);
        let tasks = self.tasks();
        let mut status = self.status_line(&tasks);
        status.at_rest = departure;
        let height = status.height(ui, room.width());
        let bottom = room.bottom() - space::SNUG;
        status.show(ui, room.with_min_y(bottom - height).with_max_y(bottom));
        height > 0.0
    }
}
