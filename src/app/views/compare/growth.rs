//! Nodes against size, on a log scale.

use egui::Ui;
use egui_plot::{Corner, Legend, Line, LineStyle, MarkerShape, Points};

use super::Plot;
use crate::compare::{Curve, Point};
use crate::i18n::{Localizer, superscript};
use crate::message;
use crate::scene::Ink;
use crate::widgets::UiExt;
use crate::widgets::tokens::text;

pub fn rows(localizer: Localizer, plot: &Plot) -> Vec<Vec<String>> {
    let sizes: std::collections::BTreeSet<u16> =
        plot.curves.iter().flat_map(|curve| &curve.points).map(|point| point.size).collect();
    let header = std::iter::once(localizer.tr(&plot.axis))
        .chain(plot.curves.iter().map(|curve| localizer.tr(&curve.name)));
    let row = |size: u16| {
        let cell = |curve: &Curve| {
            curve
                .points
                .iter()
                .find(|point| point.size == size)
                .map(|point| format!("{:.0}", point.nodes))
        };
        std::iter::once(size.to_string())
            .chain(plot.curves.iter().map(|curve| cell(curve).unwrap_or_default()))
            .collect()
    };
    std::iter::once(header.collect()).chain(sizes.into_iter().map(row)).collect()
}

pub fn show(ui: &mut Ui, plot: &Plot) {
    const MARKERS: [MarkerShape; 4] =
        [MarkerShape::Circle, MarkerShape::Square, MarkerShape::Up, MarkerShape::Diamond];
    const STYLES: [LineStyle; 3] = [
        LineStyle::Dashed { length: 12.0 },
        LineStyle::Dotted { spacing: 7.0 },
        LineStyle::Dashed { length: 4.0 },
    ];
    ui.hint_label(&message!("growth-help"));
    let localizer = ui.localizer();
    let muted = ui.ink(Ink::Muted);
    let inks = [Ink::Path, Ink::Refused, Ink::Solution, Ink::Given].map(|ink| ui.ink(ink));
    let whole = |value: f64, text: String| {
        if value >= 0.0 && value.fract() == 0.0 { text } else { String::new() }
    };
    ui.visuals_mut().extreme_bg_color = ui.ink(Ink::Paper);
    let chart = egui_plot::Plot::new("growth")
        .legend(Legend::default().position(Corner::LeftTop).follow_insertion_order(true))
        .x_axis_label(localizer.tr(&plot.axis))
        .y_axis_label(localizer.tr(message!("column-nodes")))
        .x_axis_formatter(move |mark, _| whole(mark.value, mark.value.to_string()))
        .y_axis_formatter(move |mark, _| {
            whole(mark.value, format!("10{}", superscript(mark.value as u32)))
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
            let at = |point: &Point| [point.size.into(), point.nodes.clamp(1.0, 1e300).log10()];
            let name = localizer.tr(&curve.name);
            let ink = inks[index % inks.len()];
            let line = Line::new(&name, Vec::from_iter(curve.points.iter().map(at)));
            if !curve.is_algorithm {
                chart.line(line.color(muted).width(1.5).style(STYLES[index % STYLES.len()]));
                // A legend shows colours only, so each grey line bears its own name.
                if let Some([x, y]) = curve.points.last().map(at) {
                    chart.text(
                        egui_plot::Text::new(
                            &name,
                            [x, y].into(),
                            egui::RichText::new(&name).size(text::BODY),
                        )
                        .color(muted)
                        .anchor(egui::Align2::RIGHT_BOTTOM),
                    );
                }
                continue;
            }
            chart.line(line.color(ink).width(2.5));
            for is_estimate in [false, true] {
                let points = Vec::from_iter(
                    curve.points.iter().filter(|point| point.is_estimate == is_estimate).map(at),
                );
                chart.points(
                    Points::new(&name, points)
                        .color(ink)
                        .radius(5.0)
                        .shape(MARKERS[index % MARKERS.len()])
                        .filled(!is_estimate),
                );
            }
        }
    });
    let name = localizer.tr(message!("compare-growth"));
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
}
