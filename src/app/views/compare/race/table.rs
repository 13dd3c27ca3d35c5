//! Every algorithm on one line, with its nodes as a bar.

use egui::{Align2, FontId, Rangef, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::super::Rows;
use crate::compare::RaceResult;
use crate::i18n::{Localizer, Message, joined, superscript};
use crate::message;
use crate::model::{AlgorithmInfo, ProblemInfo};
use crate::scene::Ink;
use crate::widgets::segmented::Segment;
use crate::widgets::style::bold;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Tone, UiExt, panel, segmented};

const HEADER: f32 = 36.0;
const ROW: f32 = 27.0;
const AXIS: f32 = 16.0;
const NAME: f32 = 168.0;

pub fn height(algorithms: usize) -> f32 {
    HEADER + ROW * algorithms as f32 + AXIS
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Linear,
    Log,
}

/// The columns at the right of the bars.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Outcome,
    Solutions,
    Tests,
    Comparisons,
    Backtracks,
    Time,
}

impl Column {
    fn title(self) -> Message {
        match self {
            Self::Outcome => message!("column-outcome"),
            Self::Solutions => message!("column-solutions"),
            Self::Tests => message!("column-tests"),
            Self::Comparisons => message!("column-comparisons"),
            Self::Backtracks => message!("column-backtracks"),
            Self::Time => message!("column-time"),
        }
    }

    fn explanation(self) -> Option<Message> {
        match self {
            Self::Tests => Some(message!("column-tests-help")),
            Self::Comparisons => Some(message!("column-comparisons-help")),
            _ => None,
        }
    }

    fn count(self, standing: &RaceResult) -> Option<u64> {
        let tally = standing.trial.as_ref()?.report.tally;
        match self {
            Self::Solutions => Some(tally.solutions),
            Self::Tests => tally.tests,
            Self::Comparisons => standing.comparisons,
            Self::Backtracks => Some(tally.backtracks),
            Self::Outcome | Self::Time => None,
        }
    }

    fn on_screen(self, standing: &RaceResult, localizer: Localizer) -> Option<String> {
        let trial = standing.trial.as_ref()?;
        match self {
            Self::Outcome => Some(localizer.tr(trial.report.headline())),
            Self::Time => Some(localizer.duration(trial.time)),
            _ => self.count(standing).map(|count| localizer.number(count)),
        }
    }

    /// The cell's text for a spreadsheet: bare numbers, and the time in seconds.
    fn in_spreadsheet(self, standing: &RaceResult, localizer: Localizer) -> Option<String> {
        let seconds = standing.trial.as_ref()?.time.as_secs_f64();
        match self {
            Self::Outcome => self.on_screen(standing, localizer),
            Self::Time => Some(localizer.language.decimal(seconds, 6)),
            _ => self.count(standing).map(|count| count.to_string()),
        }
    }
}

struct Axis {
    scale: Scale,
    span: Rangef,
    most: u64,
}

impl Axis {
    fn decades(&self) -> u32 {
        (self.most as f64).log10().ceil().max(1.0) as u32
    }

    fn x_of(&self, nodes: u64) -> f32 {
        let share = match self.scale {
            Scale::Linear => nodes as f64 / self.most as f64,
            Scale::Log => (nodes.max(1) as f64).log10() / f64::from(self.decades()),
        };
        egui::lerp(self.span, share as f32)
    }

    /// A bar on a log scale means nothing without its graduations.
    fn paint(&self, ui: &Ui, rows: Rangef) {
        const ROOM_FOR_THOUSAND: f32 = 44.0;
        if self.scale == Scale::Linear {
            return;
        }
        let is_roomy = self.span.span() / self.decades() as f32 > ROOM_FOR_THOUSAND;
        for power in 0..=self.decades() {
            let x = self.x_of(10_u64.pow(power));
            ui.painter().vline(x, rows, (1.0, ui.ink(Ink::Rule)));
            let number = if power <= 1 || (power <= 3 && is_roomy) {
                ui.localizer().number(10_u64.pow(power))
            } else {
                format!("10{}", superscript(power))
            };
            let font = FontId::proportional(text::CAPTION);
            ui.painter().text(
                pos2(x, rows.max),
                Align2::CENTER_TOP,
                number,
                font,
                ui.ink(Ink::Muted),
            );
        }
    }
}

pub struct Table<'a> {
    pub problem: &'a ProblemInfo,
    pub algorithms: &'a [AlgorithmInfo],
    pub standings: &'a [RaceResult],
}

impl Table<'_> {
    /// The columns that apply to the problem.
    fn columns(&self) -> Vec<Column> {
        use Column::*;
        let applies = |column: &Column| match column {
            Solutions | Tests | Backtracks => !self.problem.has_one_answer,
            Comparisons => self.standings.iter().any(|standing| standing.comparisons.is_some()),
            Outcome | Time => true,
        };
        [Outcome, Solutions, Tests, Comparisons, Backtracks, Time]
            .into_iter()
            .filter(applies)
            .collect()
    }

    pub fn rows(&self, localizer: Localizer) -> Rows {
        let columns = self.columns();
        let titles = [message!("column-algorithm"), message!("column-nodes")].into_iter();
        let titles = titles.chain(columns.iter().map(|column| column.title()));
        let row = |(algorithm, standing): (&AlgorithmInfo, &RaceResult)| {
            let start =
                [localizer.tr(&algorithm.title), standing.trial.as_ref()?.nodes().to_string()];
            let cell =
                |column: &Column| column.in_spreadsheet(standing, localizer).unwrap_or_default();
            Some(start.into_iter().chain(columns.iter().map(cell)).collect())
        };
        let rows = self.algorithms.iter().zip(self.standings).filter_map(row);
        std::iter::once(titles.map(|title| localizer.tr(title)).collect()).chain(rows).collect()
    }

    /// The columns that leave the bars enough room, each with its width.
    fn columns_within(&self, ui: &Ui, room: f32) -> Vec<(Column, f32)> {
        const LEAST_FOR_BARS: f32 = 330.0;
        let width = |column: Column| {
            let cells = self.standings.iter().filter_map(|it| column.on_screen(it, ui.localizer()));
            let widths = cells.map(|cell| ui.text_width(&cell, FontId::proportional(text::BODY)));
            let title = ui.text_width(&ui.tr(column.title()), FontId::proportional(text::SMALL));
            widths.fold(title, f32::max) + 2.0 * space::GAP
        };
        let mut columns = Vec::from_iter(self.columns().into_iter().map(|it| (it, width(it))));
        for spared in [Column::Backtracks, Column::Time, Column::Solutions, Column::Tests] {
            if room - columns.iter().map(|(_, width)| width).sum::<f32>() < LEAST_FOR_BARS {
                columns.retain(|(column, _)| *column != spared);
            }
        }
        columns
    }

    /// Returns the algorithm that is clicked.
    pub fn show(&self, ui: &mut Ui, card: Rect, scale: &mut Scale) -> Option<AlgorithmInfo> {
        panel::paint_card(ui, card);
        let room = card.shrink2(vec2(space::PADDING, 0.0));
        let columns = self.columns_within(ui, room.width() - NAME);
        let figures: f32 = columns.iter().map(|(_, width)| width).sum();
        let header = room.with_max_y(room.top() + HEADER);
        show_header(ui, header, &columns, scale);

        let trials = self.standings.iter().filter_map(|standing| standing.trial.as_ref());
        let most = trials.map(|trial| trial.nodes()).fold(1, u64::max);
        let count = ui.text_width(&format!("> {}", ui.localizer().number(most)), bold(text::BODY));
        let end = room.right() - figures - count - space::PADDING;
        let axis = Axis { scale: *scale, span: Rangef::new(room.left() + NAME, end), most };
        axis.paint(ui, Rangef::new(header.bottom(), card.bottom() - AXIS - 1.0));
        let mut picked = None;
        for (index, (algorithm, standing)) in self.algorithms.iter().zip(self.standings).enumerate()
        {
            let top = header.bottom() + ROW * index as f32;
            let row = room.with_min_y(top).with_max_y(top + ROW);
            if show_row(ui, row, &ui.tr(&algorithm.title), standing, &axis, &columns) {
                picked = Some(algorithm.clone());
            }
        }
        picked
    }
}

/// The room of each column in a row.
fn cells(row: Rect, columns: &[(Column, f32)]) -> impl Iterator<Item = (Column, Rect)> {
    let mut right = row.right() - columns.iter().map(|(_, width)| width).sum::<f32>();
    columns.iter().map(move |&(column, width)| {
        right += width;
        (column, row.with_min_x(right - width).with_max_x(right))
    })
}

fn show_header(ui: &mut Ui, row: Rect, columns: &[(Column, f32)], scale: &mut Scale) {
    let font = FontId::proportional(text::SMALL);
    let muted = ui.ink(Ink::Muted);
    let title = ui.tr(message!("column-algorithm"));
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, title, font.clone(), muted);
    for (column, cell) in cells(row, columns) {
        let title = ui.tr(column.title());
        ui.painter().text(cell.right_center(), Align2::RIGHT_CENTER, &title, font.clone(), muted);
        if let Some(explanation) = column.explanation() {
            let response = ui.interact(cell, ui.scope_id().with(&title), Sense::hover());
            response.on_hover_text(ui.tr(explanation));
        }
    }
    let ui = &mut panel::line(ui, "scale", row.with_min_x(row.left() + NAME));
    ui.label(egui::RichText::new(ui.tr(message!("column-nodes"))).font(font).weak());
    let scales = [
        Segment::new(Scale::Linear, message!("compare-linear")),
        Segment::new(Scale::Log, message!("compare-log")),
    ];
    segmented::small(ui, scale, &scales);
}

/// Returns true when the row is clicked.
fn show_row(
    ui: &Ui,
    row: Rect,
    name: &str,
    standing: &RaceResult,
    axis: &Axis,
    columns: &[(Column, f32)],
) -> bool {
    let painter = ui.painter();
    let localizer = ui.localizer();
    let font = FontId::proportional(text::BODY);
    let response = ui.interact(row, ui.scope_id().with(name), Sense::click());
    if response.hovered() {
        painter.rect_filled(row, 3, ui.ink(Ink::PathTint));
    }
    painter.hline(row.x_range(), row.top(), (1.0, ui.ink(Ink::Rule)));
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, font.clone(), ui.ink(Ink::Given));
    let mut spoken = vec![ui.tr(message!("compare-watch-this", name = name))];
    if let Some(trial) = &standing.trial {
        let (sign, ink) = if trial.is_cut_short() { ("> ", Ink::Muted) } else { ("", Ink::Path) };
        // The shortest bar must still be visible.
        let end = axis.x_of(trial.nodes()).max(axis.span.min + 1.5);
        let bar = row.with_min_x(axis.span.min).with_max_x(end).shrink2(vec2(0.0, 5.0));
        painter.rect_filled(bar, 2, ui.ink(ink));
        let count = format!("{sign}{}", localizer.number(trial.nodes()));
        let place = pos2(end + space::GAP, row.center().y);
        painter.text(place, Align2::LEFT_CENTER, &count, bold(text::BODY), ui.ink(Ink::Given));
        spoken.push(format!("{} {count}", ui.tr(message!("column-nodes"))));
        for (column, cell) in cells(row, columns) {
            let Some(text) = column.on_screen(standing, localizer) else { continue };
            let tone = if column == Column::Outcome {
                Tone::of(&trial.report.outcome)
            } else {
                Tone::Plain
            };
            spoken.push(format!("{} {text}", ui.tr(column.title())));
            painter.text(
                cell.right_center(),
                Align2::RIGHT_CENTER,
                text,
                font.clone(),
                ui.ink(tone.ink()),
            );
        }
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken[0]));
    let figures = ui.interact(row, response.id.with("figures"), Sense::hover());
    figures.widget_info(|| WidgetInfo::labeled(Role::Label, true, joined(&spoken[1..], ", ")));
    response.on_hover_text(&spoken[0]).clicked()
}
