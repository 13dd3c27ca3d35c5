//! The calls of one or two programs as n grows. Nothing is run until the user asks.

use std::sync::Arc;

use egui::{Grid, RichText, Role, ScrollArea, TextEdit, Ui, WidgetInfo};

use super::super::finder::Finder;
use super::Side;
use crate::app::AppContext;
use crate::app::views::compare::Plot;
use crate::cancel::Cancelled;
use crate::compare::{Curve, Point};
use crate::error::Error;
use crate::i18n::Message;
use crate::message;
use crate::program::growth::{Count, GrowingCall, LARGEST_N, suggested_call};
use crate::program::replay::Script;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, UiExt, panel};
use crate::worker::job::{Job, Reporter};

#[derive(Default)]
pub struct Growth {
    /// For each program, the call as the user has written it.
    calls: Vec<String>,
    job: Option<Job<Counts>>,
}

#[derive(Clone, Default)]
struct Counts {
    curves: Vec<Curve>,
    /// Why curves end early.
    remarks: Vec<Message>,
}

impl Counts {
    /// Adds to the last curve. Returns why it ends, if that is before the largest n.
    fn follow(
        &mut self,
        script: &Script,
        call: &str,
        finder: &Finder,
        post: &Reporter<Self>,
    ) -> Result<Option<Message>, Error> {
        let (source, cancel_check) = (&script.analysis.source, &|| post.check_cancelled());
        let call = GrowingCall::parse(call)?;
        let interpreter = finder.find(source.language, cancel_check)?;
        // What the program writes, at each of so many runs, must not land among the user's files.
        let source = Arc::unwrap_or_clone(source.clone()).in_scratch_folder();
        for n in 1..=LARGEST_N {
            let nodes =
                match call.count(n, script.tree().name(), &source, &interpreter, cancel_check)? {
                    Count::Calls(calls) => calls as f64,
                    Count::Stopped(reason) => return Ok(Some(reason)),
                };
            if let Some(curve) = self.curves.last_mut() {
                curve.points.push(Point { size: n, nodes, is_estimate: false });
            }
            post.send(self.clone());
        }
        Ok(None)
    }

    fn of(
        programs: &[(Side, String)],
        finder: &Finder,
        post: &Reporter<Self>,
    ) -> Result<Self, Cancelled> {
        let mut counts = Self::default();
        for (side, call) in programs {
            counts.curves.push(Curve { name: side.name(), is_algorithm: true, points: Vec::new() });
            let reason = match counts.follow(&side.script, call, finder, post) {
                Ok(reason) => reason,
                Err(Error::Failed(cause)) => Some(cause),
                Err(Error::Cancelled) => return Err(Cancelled),
            };
            post.check_cancelled()?;
            let remark = |reason| message!("growth-remark", name = side.name(), reason = reason);
            counts.remarks.extend(reason.map(remark));
        }
        Ok(counts)
    }

    /// A logarithmic chart gives no exact figure.
    fn show_table(&self, ui: &mut Ui) {
        let sizes = 1..=self.curves.iter().map(|it| it.points.len() as u16).max().unwrap_or(0);
        let cell = |ui: &mut Ui, figure: String| ui.label(RichText::new(figure).size(text::SMALL));
        ScrollArea::horizontal().show(ui, |ui| {
            let grid = Grid::new("counts").min_col_width(0.0).min_row_height(0.0).striped(true);
            grid.spacing([space::PADDING, space::TIGHT]).show(ui, |ui| {
                cell(ui, "n".to_owned());
                sizes.clone().for_each(|n| _ = cell(ui, n.to_string()));
                for curve in &self.curves {
                    ui.end_row();
                    cell(ui, ui.tr(&curve.name));
                    curve.points.iter().for_each(|point| _ = cell(ui, point.nodes.to_string()));
                }
            });
        });
    }
}

impl Growth {
    pub fn poll(&mut self) {
        self.job.iter_mut().for_each(|job| _ = job.poll());
    }

    pub fn is_counting(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_running)
    }

    pub fn stop(&mut self) {
        self.job.iter_mut().for_each(Job::stop);
    }

    fn show_calls(&mut self, ui: &mut Ui, sides: &[Side], app: &AppContext) {
        const FIELD_WIDTH: f32 = 190.0;
        for (side, call) in sides.iter().zip(&mut self.calls) {
            let name = ui.tr(message!("growth-call-of", name = side.name()));
            let field = TextEdit::singleline(call).desired_width(FIELD_WIDTH).margin(6);
            let field = ui.add(field.font(egui::FontId::monospace(text::NOTE)));
            field.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, &name));
            field.on_hover_text(name);
        }
        if self.is_counting() {
            if Action::new(Icon::Square, message!("stop")).labelled(ui) {
                self.stop();
            }
        } else if Action::new(Icon::Play, message!("growth-count")).labelled(ui) {
            let programs = Vec::from_iter(sides.iter().cloned().zip(self.calls.clone()));
            let finder = Finder::of(app);
            self.job =
                Some(Job::start(ui.wake(), move |post| Counts::of(&programs, &finder, post)));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, sides: &[Side], app: &AppContext) {
        let suggestion = |side: &Side| side.script.tree().largest_root().map(suggested_call);
        self.calls.extend(sides.iter().skip(self.calls.len()).filter_map(suggestion));
        let card = ui.max_rect();
        panel::paint_card(ui, card);
        let ui = &mut panel::region(ui, "chart", card.shrink(space::PADDING));
        ui.horizontal(|ui| self.show_calls(ui, sides, app));
        let Some(counts) = self.job.as_ref().and_then(Job::latest) else {
            return ui.hint_label(&message!("growth-about", largest = LARGEST_N));
        };
        counts.remarks.iter().for_each(|remark| ui.hint_label(remark));
        if counts.curves.iter().any(|curve| !curve.points.is_empty()) {
            counts.show_table(ui);
            Plot::of_calls(counts.curves.clone()).show(ui);
        }
    }
}
