//! The line at the foot of the window: one notice, or the progress of work on files. It has its
//! own room, so it covers nothing.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Align, Color32, FontId, Label, Layout, Rect, RichText, Ui, vec2};

use super::action::glyph;
use super::tokens::{size, space, text};
use super::{Action, Icon, Tone, UiExt, panel, progress_bar};
use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::worker::task::TaskProgress;

/// How long a task must run before its progress is shown.
const NOTICEABLE: Duration = Duration::from_millis(250);
/// Room for two lines of small type.
const HEIGHT: f32 = 33.0;
const ANIMATION_STEP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lifetime {
    Brief,
    /// The notice is outdated once the user goes on with the board.
    UntilEdit,
    /// The notice tells of work that is at risk.
    UntilClosed,
    /// The notice cannot be closed. Whoever shows it removes it when it stops being true.
    Standing,
}

#[derive(Clone, Debug)]
pub struct Notice {
    tone: Tone,
    message: Message,
    lifetime: Lifetime,
    /// When the notice was first drawn.
    seen_since: Option<Instant>,
}

impl Notice {
    const BRIEF: Duration = Duration::from_secs(5);

    fn new(tone: Tone, message: Message, lifetime: Lifetime) -> Self {
        Self { tone, message, lifetime, seen_since: None }
    }

    pub fn done(message: Message) -> Self {
        Self::new(Tone::Good, message, Lifetime::Brief)
    }

    /// Something that the user should know, and that is nobody's fault.
    pub fn news(message: Message) -> Self {
        Self::new(Tone::Plain, message, Lifetime::UntilEdit)
    }

    /// News that needs no answer, and soon gets out of the way.
    pub fn aside(message: Message) -> Self {
        Self::new(Tone::Plain, message, Lifetime::Brief)
    }

    pub fn failure(message: Message) -> Self {
        Self::new(Tone::Bad, message, Lifetime::UntilEdit)
    }

    pub fn failed_write(message: Message) -> Self {
        Self::new(Tone::Bad, message, Lifetime::UntilClosed)
    }

    pub fn standing(message: Message) -> Self {
        Self::new(Tone::Bad, message, Lifetime::Standing)
    }

    /// Whether a user's action clears the notice. One not yet drawn is about that very action.
    pub fn is_outdated_by_action(&self) -> bool {
        self.seen_since.is_some() && self.lifetime != Lifetime::UntilClosed
    }

    pub fn tells_of_work_at_risk(&self) -> bool {
        self.lifetime == Lifetime::UntilClosed
    }

    fn has_faded(&self) -> bool {
        let is_old = self.seen_since.is_some_and(|since| since.elapsed() >= Self::BRIEF);
        self.lifetime == Lifetime::Brief && is_old
    }

    /// The notice's font size and text height, in a line of `width`.
    fn measure(&self, ui: &Ui, width: f32) -> Measure {
        let message = ui.tr_beside_board(&self.message);
        let room = width - 2.0 * (size::CONTROL + space::PADDING);
        let at_size = |size| {
            let font = FontId::proportional(size);
            let galley = ui.painter().layout(message.clone(), font, Color32::PLACEHOLDER, room);
            Measure { size, height: galley.size().y }
        };
        let sizes = [text::BODY, text::SMALL].into_iter();
        sizes.map(at_size).find(|fit| fit.height <= HEIGHT).unwrap_or_else(|| at_size(text::SMALL))
    }

    /// Returns true when the user closes the notice.
    fn show(&mut self, ui: &mut Ui, line: Rect) -> bool {
        let since = self.seen_since.get_or_insert_with(Instant::now);
        if self.lifetime == Lifetime::Brief {
            ui.ctx().request_repaint_after(Self::BRIEF.saturating_sub(since.elapsed()));
        }
        let ink = if self.tone == Tone::Plain { Ink::Path } else { self.tone.ink() };
        let tint = if self.tone == Tone::Plain { Ink::PathShade } else { self.tone.tint() };
        let edge = (1.0, ui.ink(ink));
        ui.painter().rect(line, size::RADIUS, ui.ink(tint), edge, egui::StrokeKind::Inside);
        ui.decoration(glyph(self.tone.icon().unwrap_or(Icon::Info), size::ICON).color(ui.ink(ink)));
        let size = self.measure(ui, line.width()).size;
        let message = RichText::new(ui.tr_beside_board(&self.message)).size(size);
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let can_be_closed = self.lifetime != Lifetime::Standing;
            let is_closed = can_be_closed && Action::new(Icon::X, message!("close")).bare_icon(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(message).wrap())
            });
            is_closed
        });
        row.inner
    }
}

struct Measure {
    size: f32,
    height: f32,
}

pub struct StatusLine<'a> {
    pub notice: &'a mut Option<Notice>,
    pub tasks: &'a [Arc<TaskProgress>],
    pub is_quitting: bool,
    /// The text shown when there is no notice. With `None`, an idle line takes no room.
    pub at_rest: Option<Message>,
}

impl StatusLine<'_> {
    fn slow_task(&self) -> Option<&TaskProgress> {
        self.tasks.iter().find(|task| task.elapsed() >= NOTICEABLE).map(|task| &**task)
    }

    /// The line's height. Only a notice of more than two lines makes it higher than usual.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        match &self.notice {
            Some(notice) => notice.measure(ui, width).height.max(HEIGHT),
            None if self.at_rest.is_some() || self.slow_task().is_some() => HEIGHT,
            None => 0.0,
        }
    }

    pub fn show(self, ui: &mut Ui, line: Rect) {
        if self.notice.as_ref().is_some_and(Notice::has_faded) {
            *self.notice = None;
        }
        if !self.tasks.is_empty() {
            ui.ctx().request_repaint_after(ANIMATION_STEP);
        }
        if (self.height(ui, line.width()) - line.height()).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
        let ui = &mut panel::line(ui, "status line", line.shrink2(vec2(space::GAP, 0.0)));
        if let Some(task) = self.slow_task() {
            show_task(ui, task, self.is_quitting);
        } else if let Some(notice) = self.notice {
            if notice.show(ui, line) {
                *self.notice = None;
            }
        } else if let Some(at_rest) = &self.at_rest {
            ui.add(Label::new(RichText::new(ui.tr(at_rest)).small().weak()).wrap());
        }
    }
}

/// Fills the window while the last session's boards are read back.
pub fn show_restoring(ui: &mut Ui) {
    ui.ctx().request_repaint_after(ANIMATION_STEP);
    let elapsed = Duration::from_secs_f64(ui.input(|input| input.time));
    if elapsed < NOTICEABLE {
        return;
    }
    ui.add_space(ui.available_height() / 2.5);
    ui.vertical_centered(|ui| {
        ui.heading(ui.tr(message!("task-restoring")));
        progress_bar::show(ui, None, elapsed, message!("task-progress"));
    });
}

fn show_task(ui: &mut Ui, task: &TaskProgress, is_quitting: bool) {
    let title = task.title.clone();
    let title = if is_quitting { message!("task-before-quitting", task = title) } else { title };
    if ui.tr_button(message!("cancel")) {
        task.cancel();
        ui.ctx().request_repaint();
    }
    progress_bar::show(ui, task.share(), task.elapsed(), message!("task-progress"));
    ui.add(Label::new(ui.tr(&title)).truncate());
}
