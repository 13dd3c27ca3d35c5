//! The algorithms on one board, as a table and as bars on a log scale.

use egui::{Align, Align2, FontId, Layout, Response, RichText, ScrollArea, Sense, Ui, pos2, vec2};

use crate::compare::{Standing, Trial};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::scene::Ink;
use crate::search::Outcome;
use crate::widgets::tokens::text;
use crate::widgets::{Tone, UiExt, keys};

const COLUMNS: [Message; 7] = [
    message!("column-algorithm"),
    message!("column-outcome"),
    message!("column-solutions"),
    message!("column-nodes"),
    message!("column-tests"),
    message!("column-backtracks"),
    message!("column-time"),
];

fn counts(trial: &Trial) -> [u64; 4] {
    let tally = trial.report.tally;
    [tally.solutions, tally.nodes, tally.tests.unwrap_or(0), tally.backtracks]
}

/// For a spreadsheet: bare numbers, and the time in seconds.
pub fn rows<P: Problem>(
    localizer: Localizer,
    algorithms: &[Algorithm<P>],
    standings: &[Standing],
) -> Vec<Vec<String>> {
    let row = |(algorithm, standing): (&Algorithm<P>, &Standing)| {
        let trial = standing.trial.as_ref()?;
        let names = [algorithm.title(), trial.report.headline()].map(|name| localizer.tr(&name));
        let seconds = localizer.language.decimal(trial.time.as_secs_f64(), 6);
        Some(
            names
                .into_iter()
                .chain(counts(trial).map(|count| count.to_string()))
                .chain([seconds])
                .collect(),
        )
    };
    let header = COLUMNS.map(|label| localizer.tr(label)).to_vec();
    std::iter::once(header).chain(algorithms.iter().zip(standings).filter_map(row)).collect()
}

/// Returns the algorithm that is clicked.
pub fn show<P: Problem>(
    ui: &mut Ui,
    algorithms: &[Algorithm<P>],
    standings: &[Standing],
) -> Option<Algorithm<P>> {
    let localizer = ui.localizer();
    let mut picked = None;
    let trials = || {
        algorithms
            .iter()
            .zip(standings)
            .filter_map(|(algorithm, standing)| Some((algorithm, standing.trial.as_ref()?)))
    };
    let width = ui.available_width() - 12.0;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(width);
        line(
            ui,
            width,
            |ui| ui.weak(localizer.tr(&COLUMNS[0])),
            COLUMNS[1..].iter().map(|label| RichText::new(localizer.tr(label)).weak()),
        );
        for (algorithm, trial) in trials() {
            let tone = Tone::of(&trial.report.outcome);
            let outcome = RichText::new(tone.mark(&localizer.tr(trial.report.headline())))
                .color(ui.ink(tone.ink()));
            let figures = counts(trial)
                .map(|count| localizer.number(count))
                .into_iter()
                .chain([localizer.duration(trial.time)]);
            let name = |ui: &mut Ui| {
                ui.button(localizer.tr(algorithm.title()))
                    .on_hover_text(localizer.tr(message!("compare-watch")))
            };
            if line(ui, width, name, std::iter::once(outcome).chain(figures.map(RichText::new)))
                .clicked()
            {
                picked = Some(algorithm.clone());
            }
        }
        ui.add_space(10.0);
        ui.heading(localizer.tr(message!("compare-chart")));
        let decades = trials()
            .map(|(_, trial)| trial.report.tally.nodes.max(1).ilog10() + 1)
            .max()
            .unwrap_or(1);
        for (algorithm, trial) in trials() {
            if bar(ui, &localizer.tr(algorithm.title()), trial, decades) {
                picked = Some(algorithm.clone());
            }
        }
        ui.add_space(10.0);
        ui.heading(localizer.tr(message!("compare-how-long")));
        for (algorithm, estimate) in algorithms
            .iter()
            .zip(standings)
            .filter_map(|(algorithm, standing)| Some((algorithm, standing.estimate?)))
        {
            ui.label(localizer.tr(&message!(
                "labelled",
                label = algorithm.title(),
                text = estimate.told(localizer)
            )));
        }
        keys::scroll_to_focus(ui);
        keys::scroll_by_arrows(ui, keys::unclaimed(ui));
    });
    picked
}

/// One line of the table. Returns the response of its first cell.
fn line(
    ui: &mut Ui,
    width: f32,
    first: impl FnOnce(&mut Ui) -> Response,
    cells: impl Iterator<Item = RichText>,
) -> Response {
    const NAME: f32 = 176.0;
    let (rect, _) = ui.allocate_exact_size(vec2(width, 32.0), Sense::hover());
    ui.painter().hline(rect.x_range(), rect.bottom() + 3.0, (1.0, ui.ink(Ink::Rule)));
    let mut part =
        |rect, layout| ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(layout));
    let response = first(&mut part(rect, Layout::left_to_right(Align::Center)));
    for (column, text) in (1_u8..).zip(cells) {
        let right = rect.left() + NAME + (width - NAME) / 6.0 * f32::from(column);
        part(rect.with_max_x(right), Layout::right_to_left(Align::Center)).label(text);
    }
    response
}

/// Each grid line is ten times the one before. True when clicked.
fn bar(ui: &mut Ui, name: &str, trial: &Trial, decades: u32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name));
    let painter = ui.painter();
    let font = FontId::proportional(text::BODY);
    let nodes = trial.report.tally.nodes;
    let track = rect.with_min_x(rect.left() + 170.0).with_max_x(rect.right() - 130.0);
    let x_of = |decade: f32| egui::lerp(track.x_range(), decade / decades as f32);
    for decade in 0..=decades {
        painter.vline(x_of(decade as f32), rect.y_range().expand(3.0), (1.0, ui.ink(Ink::Rule)));
    }
    let end = x_of((nodes as f32).log10()) + 2.0;
    let is_cut_short = trial.report.outcome == Outcome::Stopped;
    painter.rect_filled(
        track.with_max_x(end).shrink2(vec2(0.0, 3.0)),
        3,
        ui.ink(if is_cut_short { Ink::Muted } else { Ink::Path }),
    );
    painter.text(rect.left_center(), Align2::LEFT_CENTER, name, font.clone(), ui.ink(Ink::Given));
    let count = format!("{}{}", if is_cut_short { "> " } else { "" }, ui.localizer().number(nodes));
    painter.text(
        pos2(end + 8.0, rect.center().y),
        Align2::LEFT_CENTER,
        count,
        font,
        ui.ink(Ink::Given),
    );
    response.clicked()
}
