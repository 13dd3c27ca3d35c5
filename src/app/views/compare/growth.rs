//! The Growth page: a chart of nodes against board size, on a log scale.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Label, RichText, Ui};
use egui_plot::{Line, LineStyle, MarkerShape, PlotBounds, PlotUi, Points};

use super::Rows;
use crate::compare;
use crate::compare::{Curve, Point, Takeaway};
use crate::i18n::{Localizer, Message, joined, superscript};
use crate::message;
use crate::model::{AlgorithmInfo, Axis, Board, ProblemInfo};
use crate::scene::Ink;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};
use crate::worker::job::Job;

/// How the points of an algorithm's curve are drawn.
#[derive(Clone, Copy)]
struct Marker {
    shape: MarkerShape,
    /// The same shape, for the legend.
    glyph: char,
    ink: Ink,
}

const MARKERS: [Marker; 4] = [
    Marker { shape: MarkerShape::Circle, glyph: '●', ink: Ink::Path },
    Marker { shape: MarkerShape::Square, glyph: '■', ink: Ink::Refused },
    Marker { shape: MarkerShape::Up, glyph: '▲', ink: Ink::Solution },
    Marker { shape: MarkerShape::Diamond, glyph: '◆', ink: Ink::Given },
];

pub struct Plot {
    axis: Axis,
    /// What the curves count.
    unit: Message,
    curves: Vec<Curve>,
    obstacle: Option<Message>,
}

#[derive(Default)]
pub struct GrowthPage {
    pub job: Option<Job<Plot>>,
}

impl GrowthPage {
    fn plot(&self) -> Option<&Plot> {
        self.job.as_ref()?.latest()
    }

    pub fn finding(
        &self,
        problem: &ProblemInfo,
        rivals: Vec<AlgorithmInfo>,
        localizer: Localizer,
    ) -> Option<Takeaway> {
        let plot = self.plot()?;
        if let Some(obstacle) = &plot.obstacle {
            return Some(Takeaway::plain(obstacle.clone()));
        }
        let curve = |algorithm: &AlgorithmInfo| {
            plot.curves.iter().find(|curve| curve.name == algorithm.title)
        };
        let curves = [curve(rivals.first()?)?, curve(rivals.last()?)?];
        Takeaway::of_curves(curves, &plot.axis, !problem.has_one_answer, localizer)
    }

    pub fn rows(&self, localizer: Localizer) -> Rows {
        let Some(Plot { axis, curves, .. }) = self.plot() else { return Rows::new() };
        let sizes = BTreeSet::from_iter(curves.iter().flat_map(|it| &it.points).map(|it| it.size));
        let titles = std::iter::once(&axis.name).chain(curves.iter().map(|curve| &curve.name));
        let row = |size: u16| {
            let cell = |curve: &Curve| {
                curve.at(size).map(|point| format!("{:.0}", point.nodes)).unwrap_or_default()
            };
            std::iter::once(size.to_string()).chain(curves.iter().map(cell)).collect()
        };
        let header = titles.map(|title| localizer.tr(title)).collect();
        std::iter::once(header).chain(sizes.into_iter().map(row)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board) {
        self.job.get_or_insert_with(|| {
            let board = board.clone();
            Job::start(ui.wake(), move |post| {
                let cancel_check = &|| post.check_cancelled();
                let growth = board.growth(cancel_check)?;
                let plot = |curves| Plot {
                    axis: growth.axis.clone(),
                    unit: message!("column-nodes"),
                    curves,
                    obstacle: growth.obstacle.clone(),
                };
                let show = |curves| post.send(plot(curves));
                compare::curves(&growth, &board.problem().course_algorithms(), cancel_check, show)
                    .map(plot)
            })
        });
        let card = ui.available_rect_before_wrap();
        panel::paint_card(ui, card);
        if let Some(plot) = self.plot().filter(|plot| plot.obstacle.is_none()) {
            let ui = &mut panel::region(ui, "chart", card.shrink(space::PADDING));
            let help = joined(plot.explanations().iter().map(|sentence| ui.tr(sentence)), " ");
            ui.hint_label(&message!("bare", text = help));
            plot.show(ui);
        }
    }
}

impl Plot {
    pub fn of_calls(curves: Vec<Curve>) -> Self {
        let axis = Axis { name: message!("bare", text = "n"), ..Axis::of_n() };
        Self { axis, unit: message!("growth-calls"), curves, obstacle: None }
    }

    pub fn show(&self, ui: &mut Ui) {
        show_legend(ui, self);
        let (bounds, memo) = (show_chart(ui, self), ui.scope_id().with("bounds"));
        // The axes only make room for their figures in the frame after those appear.
        if ui.data(|data| data.get_temp(memo)) != Some(bounds) {
            ui.data_mut(|data| data.insert_temp(memo, bounds));
            ui.ctx().request_repaint();
        }
    }

    fn points_of_algorithms(&self) -> impl Iterator<Item = &Point> {
        self.curves.iter().filter(|curve| curve.is_algorithm).flat_map(|curve| &curve.points)
    }

    /// The chart's height in powers of ten, capped so that a steep formula cannot flatten the rest.
    fn decades(&self) -> f64 {
        let highest = self.points_of_algorithms().map(|point| point.height()).fold(1.0, f64::max);
        let all = self.curves.iter().flat_map(|curve| &curve.points);
        all.map(|point| point.height()).fold(highest, f64::max).min(1.5 * highest + 2.0)
    }

    /// The points of a formula's line, or `None` for an algorithm's curve and for a formula that is
    /// off the chart from its second point on.
    fn formula(&self, curve: &Curve) -> Option<Vec<[f64; 2]>> {
        let places = curve.up_to(self.decades());
        (!curve.is_algorithm && places.len() > 2).then_some(places)
    }

    fn explanations(&self) -> Vec<Message> {
        let has_estimates = self.points_of_algorithms().any(|point| point.is_estimate);
        let mut sentences = vec![message!("growth-help")];
        sentences.extend(has_estimates.then(|| message!("growth-help-estimates")));
        let has_formulas = self.curves.iter().any(|curve| self.formula(curve).is_some());
        sentences.extend(has_formulas.then(|| message!("growth-help-spaces")));
        sentences
    }
}

/// The chart's own legend would show a disc for every shape.
fn show_legend(ui: &mut Ui, plot: &Plot) {
    let curves = plot.curves.iter().zip(MARKERS.iter().cycle());
    ui.horizontal_wrapped(|ui| {
        for (curve, marker) in curves.filter(|(curve, _)| curve.is_algorithm) {
            let entry = format!("{} {}", marker.glyph, ui.tr(&curve.name));
            ui.add(Label::new(RichText::new(entry).color(ui.ink(marker.ink))).extend());
            ui.add_space(space::PADDING);
        }
    });
}

fn show_chart(ui: &mut Ui, plot: &Plot) -> PlotBounds {
    let localizer = ui.localizer();
    let muted = ui.ink(Ink::Muted);
    let inks = MARKERS.map(|marker| ui.ink(marker.ink));
    let whole = |value: f64, text: String| {
        if value >= 0.0 && value.fract() == 0.0 { text } else { String::new() }
    };
    ui.visuals_mut().extreme_bg_color = ui.ink(Ink::Paper);
    let chart = egui_plot::Plot::new("growth")
        .grid_color(muted.gamma_multiply(0.6))
        .x_axis_label(localizer.tr(&plot.axis.name))
        .y_axis_label(localizer.tr(&plot.unit))
        .x_axis_formatter(move |mark, _| whole(mark.value, mark.value.to_string()))
        .y_axis_formatter(move |mark, _| {
            whole(mark.value, format!("10{}", superscript(mark.value as u32)))
        })
        // Lines at tenths of a power of ten would be read as 2, 3, 4 and so on.
        .y_grid_spacer(|input| {
            let marks = egui_plot::log_grid_spacer(10)(input).into_iter();
            marks.filter(|mark| mark.value.fract() == 0.0).collect()
        })
        .include_y(0.0)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let shown = chart.show(ui, |chart| {
        for (index, curve) in plot.curves.iter().enumerate() {
            let name = localizer.tr(&curve.name);
            if curve.is_algorithm {
                draw_algorithm(chart, plot, index, inks[index % inks.len()]);
            } else if let Some(places) = plot.formula(curve) {
                draw_space(chart, places, index, &name, muted);
            }
        }
    });
    let name = localizer.tr(message!("compare-growth"));
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
    *shown.transform.bounds()
}

/// A curve that others are drawn over is a wide pale band, and so shows on both sides of them.
fn draw_algorithm(chart: &mut PlotUi, plot: &Plot, index: usize, ink: Color32) {
    let curve = &plot.curves[index];
    let later = plot.curves[index + 1..].iter().filter(|other| other.is_algorithm);
    let covers = later.filter(|other| curve.runs_along(other, plot.decades())).count() as f32;
    let line = Line::new("", Vec::from_iter(curve.points.iter().map(|point| point.place())));
    let paint = if covers > 0.0 { ink.gamma_multiply(0.4) } else { ink };
    chart.line(line.color(paint).width(3.0 + 7.0 * covers));
    for is_estimate in [false, true] {
        let points = curve.points.iter().filter(|point| point.is_estimate == is_estimate);
        let points = Points::new("", Vec::from_iter(points.map(|point| point.place()))).color(ink);
        let shape = MARKERS[index % MARKERS.len()].shape;
        chart.points(points.radius(5.5 + 3.5 * covers).shape(shape).filled(!is_estimate));
    }
}

fn draw_space(chart: &mut PlotUi, places: Vec<[f64; 2]>, index: usize, name: &str, ink: Color32) {
    const STYLES: [LineStyle; 3] = [
        LineStyle::Dashed { length: 12.0 },
        LineStyle::Dotted { spacing: 7.0 },
        LineStyle::Dashed { length: 4.0 },
    ];
    let Some(&end) = places.last() else { return };
    chart.line(Line::new("", places).color(ink).width(1.5).style(STYLES[index % STYLES.len()]));
    // All formulas are grey, so each line bears its name itself. A formula such as n! fits
    // in the margin, clear of the curves.
    let is_short = name.chars().count() <= 2;
    let anchor = if is_short { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    let words = RichText::new(format!("    {name}      ")).size(text::BODY);
    chart.text(egui_plot::Text::new("", end.into(), words).color(ink).anchor(anchor));
}
