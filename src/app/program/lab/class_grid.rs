//! A class by question: the table, one cell's detail, and what to go over together.

use egui::text::LayoutJob;
use egui::{
    Align2, Button, FontId, Key, Label, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::failure_table;
use super::finding_card::paragraph;
use crate::app::program::verdict_card::Look;
use crate::i18n::joined;
use crate::lab::table::{CheckedCopy, StudentRow, Topic};
use crate::lab::{Finding, Lab, QuestionStanding};
use crate::message;
use crate::scene::Ink;
use crate::widgets::action::{glyph, icon_font};
use crate::widgets::panel::Columns;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, keys, panel};

const ROW_HEIGHT: f32 = 32.0;
const TITLES_HEIGHT: f32 = 38.0;
const NARROWEST_COLUMN: f32 = 76.0;
const NARROWEST_FOR_NAMES: f32 = 150.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub question: usize,
}

pub struct ClassGrid<'a> {
    pub lab: &'a Lab,
    pub rows: &'a [StudentRow],
    pub topics: &'a [Topic],
    pub current: &'a mut Option<Cell>,
}

/// The widths, in points.
#[derive(Clone, Copy)]
struct Widths {
    name: f32,
    question: f32,
}

impl Widths {
    fn cell(self, row: Rect, question: usize) -> Rect {
        let left = row.left() + self.name + question as f32 * self.question;
        row.with_min_x(left).with_max_x(left + self.question).shrink(space::TIGHT)
    }
}

/// Writes on two lines at most.
fn write(ui: &Ui, room: Rect, anchor: Align2, text: &str, font: FontId, ink: Ink) {
    let mut job = LayoutJob::simple(text.to_owned(), font, ui.ink(ink), room.width());
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        anchor.align_size_within_rect(galley.size(), room).min,
        galley,
        ui.ink(ink),
    );
}

impl ClassGrid<'_> {
    fn at(&self, cell: Cell) -> Option<(&CheckedCopy, &Finding)> {
        let copy = self.rows.get(cell.row)?.copy.as_ref().ok()?;
        Some((copy, copy.report.findings.get(cell.question)?))
    }

    /// Returns the cell that the user wants to open.
    pub fn show(mut self, ui: &mut Ui, room: Rect) -> Option<Cell> {
        let Columns { main, side } = Columns::of(room);
        panel::paint_card(ui, main);
        let before = *self.current;
        let mut opened = self.follow_keys(ui);
        let (for_detail, for_topics) = side.split_top_bottom_at_fraction(0.58);
        panel::side(&mut panel::region(ui, "detail", for_detail), for_detail, |ui| {
            opened = opened.or(self.show_detail(ui))
        });
        let for_topics = for_topics.with_min_y(for_topics.top() + space::GAP);
        panel::side(&mut panel::region(ui, "topics", for_topics), for_topics, |ui| {
            self.show_topics(ui)
        });
        let has_moved = *self.current != before;
        let table = &mut panel::region(ui, "grid", main.shrink(space::GAP));
        opened.or(self.show_table(table, has_moved))
    }

    fn follow_keys(&mut self, ui: &Ui) -> Option<Cell> {
        let last = Cell {
            row: self.rows.len().checked_sub(1)?,
            question: self.lab.asked().count().checked_sub(1)?,
        };
        for key in keys::unclaimed(ui) {
            if key == Key::Enter {
                return *self.current;
            }
            if let Some(step) = keys::direction(key) {
                let moved = |from: usize, by: f32, last: usize| {
                    from.saturating_add_signed(by as isize).min(last)
                };
                *self.current =
                    Some(self.current.map_or(Cell { row: 0, question: 0 }, |cell| Cell {
                        row: moved(cell.row, step.y, last.row),
                        question: moved(cell.question, step.x, last.question),
                    }));
            }
        }
        None
    }

    fn show_table(&mut self, ui: &mut Ui, has_moved: bool) -> Option<Cell> {
        let count = self.lab.asked().count().max(1) as f32;
        let room = ui.available_width() - ui.spacing().scroll.allocated_width();
        let names =
            self.rows.iter().map(|row| ui.text_width(&row.name, FontId::proportional(text::NOTE)));
        let name = (names.fold(80.0, f32::max) + space::PADDING).min(0.3 * room);
        // A long name takes two lines sooner than push a question out of sight.
        let name = name.min((room - count * NARROWEST_COLUMN).max(NARROWEST_FOR_NAMES));
        let widths =
            Widths { name, question: ((room - name) / count).clamp(NARROWEST_COLUMN, 200.0) };
        let width = name + count * widths.question;
        let mut opened = None;
        panel::scroll_area().scroll([true, false]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.show_titles(ui, width, widths);
            let for_rows = ui.available_height() - 3.0 * ROW_HEIGHT;
            let area = ScrollArea::vertical()
                .id_salt("rows")
                .max_height(for_rows)
                .min_scrolled_height(0.0);
            area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_sight| {
                if let Some(cell) = self.current.filter(|_| has_moved) {
                    panel::scroll_to_rows(ui, cell.row..cell.row + 1, &in_sight, ROW_HEIGHT);
                }
                for row in in_sight {
                    opened = opened.or(self.show_row(ui, row, width, widths));
                }
            });
            self.show_totals(ui, width, widths);
            show_legend(ui);
        });
        opened
    }

    fn show_titles(&self, ui: &mut Ui, width: f32, widths: Widths) {
        let (row, _) = ui.allocate_exact_size(vec2(width, TITLES_HEIGHT), Sense::hover());
        for (index, question) in self.lab.asked().enumerate() {
            let font = FontId::monospace(text::SMALL);
            let cell = widths.cell(row, index);
            // A long name goes on two lines, at one of its underscores.
            let is_long = ui.text_width(&question.function, font.clone()) > cell.width();
            let title = if is_long {
                question.function.replacen('_', "_\n", 1)
            } else {
                question.function.clone()
            };
            write(ui, cell, Align2::CENTER_BOTTOM, &title, font, Ink::Given);
        }
    }

    fn show_row(&mut self, ui: &mut Ui, index: usize, width: f32, widths: Widths) -> Option<Cell> {
        let student = &self.rows[index];
        let (row, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
        let (for_name, rest) = row.split_left_right_at_x(row.left() + widths.name - space::SNUG);
        write(
            ui,
            for_name,
            Align2::LEFT_CENTER,
            &student.name,
            FontId::proportional(text::NOTE),
            Ink::Given,
        );
        let copy = match &student.copy {
            Ok(copy) => copy,
            Err(cause) => {
                let cause = ui.tr(cause);
                write(
                    ui,
                    rest.shrink2(vec2(space::GAP, 0.0)),
                    Align2::LEFT_CENTER,
                    &cause,
                    FontId::proportional(text::SMALL),
                    Ink::Muted,
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{} {cause}", student.name))
                });
                if ui.text_width(&cause, FontId::proportional(text::SMALL)) > rest.width() {
                    response.on_hover_text(cause);
                }
                return None;
            }
        };
        let mut opened = None;
        for (question, finding) in copy.report.findings.iter().enumerate() {
            let (cell, rect) = (Cell { row: index, question }, widths.cell(row, question));
            // The arrows go from cell to cell, so Tab does not.
            let response = ui.interact(rect, ui.scope_id().with((index, question)), Sense::CLICK);
            let label = format!("{} {} {}", student.name, finding.function, ui.tr(finding.label()));
            let is_current = *self.current == Some(cell);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &label));
            let Look { icon, ink, tint } = Look::of_finding(finding);
            let edge = if is_current { (2.0, ui.ink(Ink::Path)) } else { (0.0, ui.ink(tint)) };
            ui.painter().rect(rect, size::RADIUS - 2, ui.ink(tint), edge, StrokeKind::Inside);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon.unicode(),
                icon_font(text::BODY),
                ui.ink(ink),
            );
            if response.clicked() {
                *self.current = Some(cell);
            }
            opened = opened.or(response.double_clicked().then_some(cell));
        }
        opened
    }

    fn show_totals(&self, ui: &mut Ui, width: f32, widths: Widths) {
        let (row, _) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
        let reports =
            Vec::from_iter(self.rows.iter().filter_map(|it| Some(&it.copy.as_ref().ok()?.report)));
        if reports.is_empty() {
            return;
        }
        let font = bold(text::SMALL);
        ui.painter().text(
            pos2(row.left(), row.center().y),
            Align2::LEFT_CENTER,
            ui.tr(message!("class-right")),
            font.clone(),
            ui.ink(Ink::Muted),
        );
        for (index, question) in self.lab.asked().enumerate() {
            let standings =
                reports.iter().filter_map(|it| it.of(&question.function)).map(Finding::standing);
            let right = standings.filter(|it| *it == QuestionStanding::Ok).count();
            let total = ui.tr(message!("class-right-of", right = right, count = reports.len()));
            write(
                ui,
                widths.cell(row, index),
                Align2::CENTER_CENTER,
                &total,
                font.clone(),
                Ink::Given,
            );
        }
    }

    fn show_detail(&self, ui: &mut Ui) -> Option<Cell> {
        let Some((cell, (copy, finding))) =
            self.current.and_then(|cell| Some((cell, self.at(cell)?)))
        else {
            ui.hint_label(&message!("class-choose-cell"));
            return None;
        };
        ui.spacing_mut().item_spacing.y = space::SNUG;
        ui.spacing_mut().interact_size.y = 0.0;
        ui.label(
            RichText::new(&self.rows[cell.row].name)
                .font(bold(text::NOTE))
                .color(ui.ink(Ink::Muted)),
        );
        let ink = Look::of_finding(finding).ink;
        ui.label(
            RichText::new(ui.tr(finding.headline(copy.source.language)))
                .font(bold(text::BODY))
                .color(ui.ink(ink)),
        );
        let is_opened = Action::new(Icon::Pencil, message!("class-open-cell")).labelled(ui);
        let hints = finding.hints(copy.source.language, ui.localizer());
        let sentences = [finding.details(&copy.source), hints].concat();
        failure_table::show_with(ui, finding, copy.source.language, |ui| {
            sentences.iter().for_each(|it| paragraph(ui, it))
        });
        if let Some(line) = finding.line_to_quote() {
            let code = format!("{line}  {}", copy.source.line(line).trim());
            ui.add(
                Label::new(
                    RichText::new(code)
                        .font(FontId::monospace(text::NOTE))
                        .background_color(ui.ink(Ink::RefusedTint)),
                )
                .wrap(),
            );
        }
        is_opened.then_some(cell)
    }

    /// A click on a topic goes to the next of its cells.
    fn show_topics(&mut self, ui: &mut Ui) {
        ui.label(
            RichText::new(ui.tr(message!("class-topics")))
                .font(bold(text::NOTE))
                .color(ui.ink(Ink::Muted)),
        );
        if self.topics.is_empty() {
            ui.hint_label(&message!("class-no-topic"));
        }
        for topic in self.topics {
            let names = joined(topic.rows.iter().map(|&row| &self.rows[row].name), ", ");
            let button = Button::new(RichText::new(ui.tr(&topic.sentence)).size(text::NOTE))
                .wrap()
                .frame_when_inactive(false);
            let is_clicked = ui.add(button).clicked();
            ui.indent(&names, |ui| {
                ui.label(RichText::new(&names).size(text::SMALL).color(ui.ink(Ink::Muted)))
            });
            if is_clicked {
                let question =
                    self.lab.asked().position(|it| it.function == topic.function).unwrap_or(0);
                let after = self.current.filter(|it| it.question == question).map(|it| it.row);
                let next = topic.rows.iter().find(|&&row| Some(row) > after).or(topic.rows.first());
                *self.current = next.map(|&row| Cell { row, question });
            }
        }
    }
}

fn show_legend(ui: &mut Ui) {
    let standings = QuestionStanding::ALL.map(|it| (Look::of_question(it), it.label()));
    let notes =
        [(Look::remark(), message!("question-remark")), (Look::CATCH, message!("question-catch"))];
    for row in [&standings[..], &notes] {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::SNUG;
            for (look, label) in row {
                ui.decoration(glyph(look.icon, text::SMALL).color(ui.ink(look.ink)));
                ui.label(RichText::new(ui.tr(label)).size(text::SMALL).color(ui.ink(Ink::Muted)));
                ui.add_space(space::SNUG);
            }
        });
    }
}
