//! A scene that is text alone: its question, its answer, and the way to its lab.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, FontId, Galley, Rect, TextFormat, Ui, vec2};

use super::{LessonCommand, Lessons};
use crate::app::program::LabCommand;
use crate::app::{AppContext, Command};
use crate::lab::built_in;
use crate::lesson::markup::{self, Span, Style};
use crate::lesson::{LessonScene, PROGRAM, SceneBoard};
use crate::message;
use crate::scene::Ink;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, panel};

const WIDEST: f32 = 900.0;
const LARGEST_SIZE: u8 = 30;
const LINE_SPACING: f32 = 1.35;

fn format_of(style: Style, size: f32, ink: Ink, ui: &Ui) -> TextFormat {
    let mut format = TextFormat::simple(FontId::proportional(size), ui.ink(ink));
    format.line_height = Some(LINE_SPACING * size);
    match style {
        Style::Words => {}
        Style::Code | Style::Listing => {
            format.font_id = FontId::monospace(0.9 * size);
            format.color = ui.ink(if ink == Ink::Given { Ink::Path } else { ink });
            format.line_height = Some((LINE_SPACING - 0.06) * size);
        }
        Style::Power | Style::Index => {
            format.font_id = FontId::proportional(0.68 * size);
            // A piece stands at the top of its own line, so an index is given a shorter one.
            format.valign = if style == Style::Power { Align::Min } else { Align::Max };
            format.line_height = Some(0.8 * size);
        }
    }
    format
}

fn laid_out(marked: &str, size: f32, width: f32, ink: Ink, ui: &Ui) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for Span { text, style } in markup::spans(marked.trim()) {
        let indent = if style == Style::Listing { size } else { 0.0 };
        job.append(text, indent, format_of(style, size, ink, ui));
    }
    ui.painter().layout_job(job)
}

/// The answer keeps its room while it is hidden, so that nothing moves when it comes.
fn show_texts(ui: &mut Ui, scene: &LessonScene, shows_answer: bool) {
    let room = ui.max_rect();
    let at_size = |size: u8| {
        let texts = [(&scene.text, Ink::Given), (&scene.answer.text, Ink::Solution)];
        texts.map(|(text, ink)| laid_out(text, size.into(), room.width(), ink, ui))
    };
    let height_of =
        |both: &[Arc<Galley>; 2]| both[0].size().y + 2.0 * space::PADDING + both[1].size().y;
    let smallest = text::BODY as u8;
    let fitting = (smallest..=LARGEST_SIZE)
        .rev()
        .step_by(2)
        .map(at_size)
        .find(|it| height_of(it) <= room.height());
    let both = fitting.unwrap_or_else(|| at_size(smallest));
    let above = (room.height() - height_of(&both)).max(0.0) / 3.0;
    let [question, answer] = both;
    panel::scroll_area().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(above);
        ui.label(question);
        if shows_answer && !answer.is_empty() {
            ui.add_space(2.0 * space::PADDING);
            ui.label(answer);
        }
    });
}

/// The lab opens in the user's own tab, so the lesson closes first.
fn offer_lab(ui: &mut Ui, name: &str, app: &mut AppContext) {
    let mut labs = built_in::all(ui.localizer().language).iter().enumerate();
    let Some((index, built_in)) = labs.find(|(_, it)| it.name == name) else { return };
    let label = message!("lesson-open-lab", title = built_in.lab.title.as_str());
    if Action::new(Icon::ListChecks, label).solid(ui) {
        app.commands.extend(app.is_presenting.then_some(Command::Present));
        app.commands.extend([
            Command::Lesson(LessonCommand::Close),
            Command::Turn(PROGRAM),
            LabCommand::OpenBuiltIn(index).into(),
        ]);
    }
}

fn choose_lab(ui: &mut Ui, chosen: Option<&'static str>, app: &mut AppContext) {
    let labs = built_in::all(ui.localizer().language);
    let none = ui.tr(message!("lesson-no-lab"));
    let title_of = |name: &Option<&str>| {
        labs.iter()
            .find(|it| Some(it.name) == *name)
            .map_or(none.clone(), |it| it.lab.title.to_string())
    };
    let mut lab = chosen;
    let all = [None].into_iter().chain(labs.iter().map(|it| Some(it.name)));
    if ui.choose(&mut lab, all, title_of) {
        app.commands.push(Command::Lesson(LessonCommand::LeadTo(lab)));
    }
    ui.hint_label(&message!("lesson-marks-help"));
}

impl Lessons {
    pub fn show_slide(&self, ui: &mut Ui, app: &mut AppContext) {
        let (Some(open), Some(scene)) = (&self.open, self.scene()) else { return };
        let card = ui.max_rect();
        if !Projection::is_on(ui) {
            panel::paint_card(ui, card);
        }
        let size = card.size() - 2.0 * vec2(2.0 * space::PADDING, space::PADDING);
        let column = Rect::from_center_size(card.center(), size.min(vec2(WIDEST, f32::INFINITY)));
        let (above, foot) = column.split_top_bottom_at_y(column.bottom() - size::CONTROL);
        let above = above.with_max_y(above.bottom() - space::GAP);
        show_texts(
            &mut panel::region(ui, "texts", above),
            scene,
            open.is_revealed || open.is_writing,
        );
        let ui = &mut panel::line(ui, "lab", foot);
        match scene.screen.board {
            SceneBoard::Text { lab } if open.is_writing => choose_lab(ui, lab, app),
            SceneBoard::Text { lab: Some(name) } => offer_lab(ui, name, app),
            _ => {}
        }
    }
}
