//! The page that lists the lessons: those that are built in, and the user's own.

use egui::text::LayoutJob;
use egui::{Align2, FontId, Frame, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{LessonCommand, LessonSource, Lessons, title_of};
use crate::app::kept::KeptDocument;
use crate::app::{AppContext, Command};
use crate::i18n::{Message, joined};
use crate::lesson::{Lesson, SceneBoard, built_in};
use crate::message;
use crate::model::{Instructions, Texts};
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, keys, panel};

pub const TEXTS: Texts = Texts {
    title: message!("lessons"),
    tab_title: message!("lessons"),
    instructions: Instructions { about: message!("lessons-about"), hint: message!("lessons-hint") },
    help: message!("lessons-help"),
};

const CARD_HEIGHT: f32 = 106.0;
const NARROWEST_CARD: f32 = 370.0;
const PICTURE: f32 = 52.0;

impl Lessons {
    pub fn show_page(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let room = ui.max_rect();
        let (top, rest) = room.split_top_bottom_at_y(room.top() + size::BAR);
        heading(ui, top, app);
        panel::scroll_area().show(&mut panel::region(ui, "cards", rest), |ui| {
            ui.spacing_mut().item_spacing.y = space::GAP;
            if !self.shelf.all().is_empty() {
                section(ui, message!("lessons-own"));
                for (index, rect) in places(ui, self.shelf.all().len()).into_iter().enumerate() {
                    self.own_card(ui, rect, index, app);
                }
            }
            section(ui, message!("lessons-built-in"));
            let built_in = built_in::all(self.language);
            for (built_in, rect) in built_in.iter().zip(places(ui, built_in.len())) {
                let source = LessonSource::BuiltIn(built_in.name);
                let foot = self.card(ui, rect, source, &built_in.lesson, app);
                write(ui, foot, self.length(ui, source, &built_in.lesson), 1, Tier::Detail);
                self.card_tools(ui, rect, &[(Icon::Pencil, LessonCommand::Edit(source))], app);
            }
            keys::scroll_to_focus(ui);
            keys::scroll_by_arrows(ui, keys::unclaimed(ui));
        });
    }

    fn length(&self, ui: &Ui, source: LessonSource, lesson: &Lesson) -> String {
        let count = lesson.scenes.len();
        let scenes = match self.place_to_resume(source).filter(|_| count > 0) {
            Some(index) => message!("lesson-resume", number = index + 1, count = count),
            None => message!("lesson-scenes", count = count),
        };
        let minutes = Some(lesson.minutes).filter(|&minutes| minutes > 0);
        let minutes = minutes.map(|count| message!("lesson-length", count = count));
        joined(std::iter::once(scenes).chain(minutes).map(|part| ui.tr(part)), " · ")
    }

    /// Shows a card that gives its lesson when clicked. Returns the room for its last line.
    fn card(
        &self,
        ui: &mut Ui,
        rect: Rect,
        source: LessonSource,
        lesson: &Lesson,
        app: &mut AppContext,
    ) -> Rect {
        let title = title_of(lesson, ui.localizer());
        let response = ui.interact(rect, ui.scope_id().with(source), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
        panel::paint_card(ui, rect);
        if response.hovered() || self.open.as_ref().is_some_and(|open| open.source == source) {
            let edge = (2.0, ui.ink(Ink::Path));
            ui.painter().rect_stroke(rect, size::RADIUS, edge, StrokeKind::Inside);
        }
        let inner = rect.shrink2(vec2(space::PADDING, space::SNUG));
        let (for_picture, rest) = inner.split_left_right_at_x(inner.left() + PICTURE);
        let tile = Rect::from_center_size(for_picture.center(), vec2(PICTURE, PICTURE));
        let board = lesson.scenes.iter().map(|scene| &scene.screen.board).find(|it| !it.is_text());
        let icon = board.map_or(Icon::Pencil, SceneBoard::icon);
        let painter = ui.painter();
        painter.rect_filled(tile, size::RADIUS, ui.ink(Ink::PathTint));
        let font = icon_font(0.6 * PICTURE);
        painter.text(tile.center(), Align2::CENTER_CENTER, icon.unicode(), font, ui.ink(Ink::Path));
        let rest = rest.with_min_x(rest.left() + space::PADDING);
        let title = write(ui, rest, title, 1, Tier::Title);
        let is_own = matches!(source, LessonSource::Own(_));
        let for_aim = rest.with_min_y(title.bottom() + space::TIGHT);
        write(ui, for_aim, lesson.aim.to_string(), if is_own { 1 } else { 3 }, Tier::Aim);
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            app.commands.push(Command::Lesson(LessonCommand::Give(source)));
        }
        rest.with_min_y(rest.bottom() - text::LEAD)
    }

    fn own_card(&mut self, ui: &mut Ui, rect: Rect, index: usize, app: &mut AppContext) {
        let own = &self.shelf.all()[index];
        let id = own.id;
        let source = LessonSource::Own(id);
        if self.pending_removal == Some(id) {
            return self.confirmation(ui, rect, index, app);
        }
        let foot = self.card(ui, rect, source, &own.document.draft, app);
        let tools =
            [(Icon::Pencil, LessonCommand::Edit(source)), (Icon::X, LessonCommand::Remove(id))];
        let foot = foot.with_max_x(self.card_tools(ui, rect, &tools, app));
        let above_foot = foot.translate(vec2(0.0, -text::LEAD));
        write(ui, above_foot, file_status(ui, &own.document), 1, Tier::Detail);
        write(ui, foot, self.length(ui, source, &own.document.draft), 1, Tier::Detail);
    }

    /// Shows the tools in the card's bottom right corner, and returns their left edge.
    fn card_tools(
        &self,
        ui: &mut Ui,
        card: Rect,
        tools: &[(Icon, LessonCommand)],
        app: &mut AppContext,
    ) -> f32 {
        let corner = card.shrink(space::TIGHT).max;
        let room =
            Rect::from_min_max(corner - size::CONTROL * vec2(tools.len() as f32, 1.0), corner);
        let ui = &mut panel::line(ui, &format!("{:?}", tools[0].1), room);
        ui.spacing_mut().item_spacing.x = 0.0;
        for &(icon, command) in tools {
            if self.action(icon, command).bare_icon(ui) {
                app.commands.push(Command::Lesson(command));
            }
        }
        room.left()
    }

    fn confirmation(&mut self, ui: &mut Ui, rect: Rect, index: usize, app: &mut AppContext) {
        let own = &self.shelf.all()[index];
        let title = crate::i18n::excerpt(&title_of(&own.document.draft, ui.localizer()));
        panel::paint_card(ui, rect);
        let ui = &mut panel::region(ui, "confirmation", rect);
        Frame::new().inner_margin(vec2(space::PADDING, space::TIGHT * 2.0)).show(ui, |ui| {
            let question = ui.tr(message!("lesson-remove-unsaved", title = title));
            ui.label(RichText::new(question).size(text::NOTE));
            ui.horizontal(|ui| {
                if ui.tr_button(message!("lesson-keep")) {
                    self.pending_removal = None;
                }
                if ui.tr_button(message!("lesson-discard")) {
                    app.commands.push(Command::Lesson(LessonCommand::Remove(own.id)));
                }
            });
        });
    }
}

fn heading(ui: &mut Ui, row: Rect, app: &mut AppContext) {
    let open = Action::new(Icon::FolderOpen, message!("lesson-open"));
    let write = Action::new(Icon::Pencil, LessonCommand::WriteNew.label());
    let width = open.natural_width(ui) + write.natural_width(ui) + space::SNUG;
    let (left, right) = row.split_left_right_at_x(row.right() - width);
    let title = RichText::new(ui.tr(message!("lessons"))).font(bold(text::HEADLINE));
    panel::line(ui, "heading", left).label(title);
    let ui = &mut panel::line(ui, "actions", right);
    ui.spacing_mut().item_spacing.x = space::SNUG;
    if open.labelled(ui) {
        app.commands.push(Command::Open);
    }
    if write.labelled(ui) {
        app.commands.push(Command::Lesson(LessonCommand::WriteNew));
    }
}

fn section(ui: &mut Ui, title: Message) {
    ui.label(RichText::new(ui.tr(title)).font(bold(text::BODY)).weak());
}

/// Takes the room for so many cards, in rows.
fn places(ui: &mut Ui, count: usize) -> Vec<Rect> {
    let width = ui.available_width();
    let columns = ((width / NARROWEST_CARD) as usize).max(1);
    let pitch = vec2((width + space::GAP) / columns as f32, CARD_HEIGHT + space::GAP);
    let height = count.div_ceil(columns) as f32 * pitch.y - space::GAP;
    let (grid, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let place = |index: usize| {
        let corner = grid.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner.round(), (pitch - vec2(space::GAP, space::GAP)).floor())
    };
    (0..count).map(place).collect()
}

fn file_status(ui: &Ui, own: &KeptDocument<Lesson>) -> String {
    let is_unsaved = own.is_unsaved() || own.path().is_none();
    let unsaved = is_unsaved.then(|| ui.tr(message!("lesson-unsaved")));
    joined(unsaved.into_iter().chain(own.file_name()), " · ")
}

#[derive(Clone, Copy)]
enum Tier {
    Title,
    Aim,
    Detail,
}

/// Writes a text from the top left of the room. One that needs more than `rows` ends in an
/// ellipsis, and is whole in a tooltip.
fn write(ui: &Ui, room: Rect, text: String, rows: usize, tier: Tier) -> Rect {
    let (font, ink) = match tier {
        Tier::Title => (ui.fitting_font([&*text], room.width(), bold(text::LEAD)), Ink::Given),
        Tier::Aim => (FontId::proportional(text::NOTE), Ink::Given),
        Tier::Detail => (FontId::proportional(text::SMALL), Ink::Muted),
    };
    let mut job = LayoutJob::simple(text.clone(), font, ui.ink(ink), room.width());
    job.wrap.max_rows = rows;
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_min_size(room.min, galley.size());
    let id = ui.scope_id().with((room.left() as i32, room.top() as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    if galley.elided {
        response.on_hover_text(text);
    }
    ui.painter().galley(rect.min, galley, ui.ink(ink));
    rect
}
