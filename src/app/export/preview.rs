//! The pages of an export, made on a worker and shown one under the other.

use egui::emath::TSTransform;
use egui::{Color32, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{Export, Pages, Subject};
use crate::error::Error;
use crate::export::Page;
use crate::export::worksheet::{Handout, Plan};
use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, Tone, UiExt, keys, paint, panel};
use crate::worker::task::Task;

#[derive(Default)]
pub struct Preview {
    /// The choices that the latest pages were requested with.
    asked: Option<Export>,
    making: Option<Task<Handout>>,
    /// The last pages made. They stay on show until the next are ready, so that nothing blinks.
    made: Option<Result<Handout, Message>>,
    /// The plan of the last worksheet that was made.
    pub plan: Option<Plan>,
}

impl Preview {
    pub fn is_busy(&self) -> bool {
        self.asked.is_none() || self.making.is_some()
    }

    fn is_of_worksheet(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.subject == Subject::Worksheet)
    }

    pub fn follow(&mut self, export: &Export, ui: &Ui, pages: impl FnOnce() -> Pages) {
        if self.asked.as_ref() != Some(export) {
            self.asked = Some(export.clone());
            let pages = pages();
            self.making =
                Some(Task::start(message!("export-making"), ui.wake(), move |progress| {
                    pages(&|| progress.check_cancelled())
                }));
        }
        self.made = match Task::take_result(&mut self.making) {
            None | Some(Err(Error::Cancelled)) => return,
            Some(Err(Error::Failed(cause))) => Some(Err(cause)),
            Some(Ok(handout)) => {
                if self.is_of_worksheet() {
                    self.plan = Some(handout.plan.clone());
                }
                Some(Ok(handout))
            }
        };
        // The form was drawn before these pages arrived.
        ui.ctx().request_repaint();
    }

    /// Why there is nothing to save.
    pub fn obstacle(&self) -> Option<Message> {
        match self.made.as_ref().filter(|_| self.making.is_none())? {
            Err(cause) => Some(cause.clone()),
            Ok(handout) if self.is_of_worksheet() && handout.plan.exercises.is_empty() => {
                Some(message!("export-no-exercise"))
            }
            Ok(_) => None,
        }
    }

    fn summary(&self) -> Option<Message> {
        let Handout { sheet, key, .. } = match &self.made {
            _ if self.making.is_some() => return Some(message!("export-making")),
            Some(Ok(handout)) if self.obstacle().is_none() => handout,
            _ => return None,
        };
        let pages = |pages: &[Page]| message!("export-pages", count = pages.len());
        Some(if key.is_empty() {
            pages(sheet)
        } else {
            message!("export-pages-with-key", sheet = pages(sheet), key = pages(key))
        })
    }

    /// Returns true when the user closes the dialog.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let room = ui.max_rect();
        let (top, rest) = room.split_top_bottom_at_y(room.top() + size::CONTROL);
        let close = Action::new(Icon::X, message!("close"));
        let (left, right) = top.split_left_right_at_x(top.right() - close.natural_width(ui));
        let line = &mut panel::line(ui, "summary", left);
        line.label(RichText::new(line.tr(message!("export-preview"))).font(bold(text::LEAD)));
        if let Some(summary) = self.summary() {
            line.hint_label(&summary);
        }
        let is_closed = close.labelled(&mut panel::line(ui, "close", right));

        let well = rest.with_min_y(rest.top() + space::GAP);
        ui.painter().rect_filled(well, size::RADIUS, ui.ink(Ink::Well));
        let ui = &mut panel::region(ui, "pages", well.shrink(space::GAP));
        match (self.obstacle(), &self.made) {
            (Some(obstacle), _) => ui.headline(Tone::Plain, &obstacle),
            (None, Some(Ok(handout))) => {
                if let Some(advice) = &handout.plan.advice {
                    ui.label(RichText::new(ui.tr(advice)).font(bold(text::NOTE)));
                }
                let height = ui.available_height();
                let area = panel::scroll_area().id_salt(handout.key.is_empty());
                area.show(ui, |ui| {
                    // A picture is seen whole. A worksheet is large enough to be read.
                    let most_height = if handout.key.is_empty() { height } else { f32::INFINITY };
                    for (number, page) in (1_usize..).zip(handout.sheet.iter().chain(&handout.key))
                    {
                        show_page(ui, page, number, most_height);
                    }
                    let mut paging = keys::pressed_for_dialog(ui);
                    paging.retain(|key| matches!(key, egui::Key::PageUp | egui::Key::PageDown));
                    keys::scroll_by_arrows(ui, paging);
                });
            }
            _ => {}
        }
        is_closed
    }
}

fn show_page(ui: &mut Ui, page: &Page, number: usize, most_height: f32) {
    const LARGEST: f32 = 1.2;
    let width = ui.available_width();
    let scale = (vec2(width - space::GAP, most_height - 1.0) / page.size).min_elem().min(LARGEST);
    let (strip, response) =
        ui.allocate_exact_size(vec2(width, page.size.y * scale), Sense::hover());
    let name = ui.tr(message!("export-page", number = number));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    if !ui.is_rect_visible(strip) {
        return;
    }
    let paper = Rect::from_center_size(strip.center(), page.size * scale);
    let painter = ui.painter_at(paper);
    painter.rect(paper, 0, Color32::WHITE, (1.0, ui.ink(Ink::Rule)), StrokeKind::Inside);
    paint::paint_page(&painter, page.shapes.clone(), TSTransform::new(paper.min.to_vec2(), scale));
}
