//! A lab's questions beside the editor, and the statement of the one in sight above it.

use egui::epaint::RectShape;
use egui::{
    Align2, FontId, Label, Rect, RichText, Role, Sense, Shape, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::app::AppContext;
use crate::app::program::verdict_card::Look;
use crate::app::program::workbench::Workbench;
use crate::lab::{Finding, Lab, Question, QuestionStanding};
use crate::message;
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, keys, panel};

const FOR_ICON: f32 = 28.0;

/// Returns true when it is clicked.
fn show_entry(
    ui: &mut Ui,
    question: &Question,
    finding: Option<&Finding>,
    is_current: bool,
) -> bool {
    let look = finding.map_or(Look::of_question(QuestionStanding::Missing), Look::of_finding);
    let width = ui.available_width() - FOR_ICON - space::TIGHT;
    let name = ui.painter().layout(
        question.function.clone(),
        FontId::monospace(text::SMALL),
        ui.ink(Ink::Given),
        width,
    );
    let summary = finding.map(|it| ui.tr(it.summary()));
    let under = summary.clone().map(|it| {
        ui.painter().layout(it, FontId::proportional(text::SMALL), ui.ink(Ink::Muted), width)
    });
    let height = name.size().y + under.as_ref().map_or(0.0, |it| it.size().y) + 2.0 * space::SNUG;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let label = format!("{} {}", question.function, summary.unwrap_or_default());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, label.trim_end()));
    if is_current || response.hovered() {
        let tint = if look.tint == Ink::Paper { Ink::PathTint } else { look.tint };
        ui.painter().rect_filled(
            rect,
            size::RADIUS,
            ui.ink(if is_current { tint } else { Ink::Backdrop }),
        );
    }
    let corner = rect.min + vec2(FOR_ICON, space::SNUG);
    let for_icon = corner + vec2(-FOR_ICON / 2.0, text::SMALL / 2.0 + 1.0);
    ui.painter().text(
        for_icon,
        Align2::CENTER_CENTER,
        look.icon.unicode(),
        icon_font(text::BODY),
        ui.ink(look.ink),
    );
    if let Some(under) = under {
        ui.painter().galley(corner + vec2(0.0, name.size().y), under, ui.ink(Ink::Muted));
    }
    ui.painter().galley(corner, name, ui.ink(Ink::Given));
    response.clicked()
}

impl Workbench {
    /// Shows the list at the left of the room.
    pub fn show_questions(&mut self, ui: &mut Ui, room: &mut Rect, lab: &Lab, app: &AppContext) {
        let names =
            lab.asked().map(|it| ui.text_width(&it.function, FontId::monospace(text::SMALL)));
        let width =
            (names.fold(120.0, f32::max) + FOR_ICON + 2.0 * space::GAP).min(0.22 * room.width());
        let card = room.with_max_x(room.left() + width.ceil());
        room.min.x = card.right() + space::GAP;
        panel::paint_card(ui, card);
        let trial = &self.trial.lab;
        let mut chosen = None;
        panel::scroll_area().show(
            &mut panel::region(ui, "questions", card.shrink(space::SNUG)),
            |ui| {
                ui.spacing_mut().item_spacing.y = space::TIGHT;
                let heading = match &trial.copy {
                    Some(copy) => copy.report.tally(),
                    None => message!("lab-questions"),
                };
                ui.horizontal(|ui| {
                    ui.add_space(space::SNUG);
                    ui.label(
                        RichText::new(ui.tr(heading))
                            .font(bold(text::NOTE))
                            .color(ui.ink(Ink::Muted)),
                    );
                });
                for (index, question) in lab.asked().enumerate() {
                    let finding =
                        trial.copy.as_ref().and_then(|it| it.report.of(&question.function));
                    if show_entry(ui, question, finding, index == trial.current) {
                        chosen = Some(index);
                    }
                }
                keys::scroll_to_focus(ui);
            },
        );
        if let Some(index) = chosen {
            self.choose_question(index, lab, app);
        }
    }

    /// Shows the statement at the top of the room.
    pub fn show_statement(&self, ui: &mut Ui, room: &mut Rect, lab: &Lab) {
        const LARGEST_SHARE: f32 = 0.35;
        let Some(question) = self.question(lab) else { return };
        let background = ui.painter().add(Shape::Noop);
        let inner =
            &mut panel::region(ui, "statement", room.shrink2(vec2(space::PADDING, space::GAP)));
        let area = panel::scroll_area().auto_shrink([false, true]).min_scrolled_height(0.0);
        area.max_height(LARGEST_SHARE * room.height()).show(inner, |ui| {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            ui.spacing_mut().interact_size.y = 0.0;
            let heading = format!("{}. {}", self.trial.lab.current + 1, question.heading);
            ui.add(
                Label::new(
                    RichText::new(heading)
                        .font(FontId::monospace(text::BODY))
                        .color(ui.ink(Ink::Path)),
                )
                .selectable(true),
            );
            if !question.statement.is_empty() {
                ui.label(RichText::new(&question.statement).size(text::BODY));
            }
        });
        let card = room.with_max_y((inner.min_rect().bottom() + space::GAP).round());
        room.min.y = card.bottom() + space::GAP;
        let edge = (1.0, ui.ink(Ink::Rule));
        ui.painter().set(
            background,
            RectShape::new(card, size::RADIUS, ui.ink(Ink::Paper), edge, StrokeKind::Inside),
        );
    }
}
