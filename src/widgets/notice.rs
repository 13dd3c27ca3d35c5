//! What is said over the foot of the window: one notice, and the progress of work on files.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Align2, Area, Color32, Context, Id, Label, Order, Rect, RichText, Ui};

use super::{Tone, UiExt, progress_bar};
use crate::i18n::Message;
use crate::message;
use crate::scene::Ink;
use crate::worker::task::TaskProgress;

/// Work that is over sooner is not worth a word.
const NOTICEABLE: Duration = Duration::from_millis(250);
const ANIMATION_STEP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lifetime {
    Brief,
    /// It is outdated once the user goes on with the board.
    UntilEdit,
    /// It tells of work that is at risk.
    UntilClosed,
}

#[derive(Clone, Debug)]
pub struct Notice {
    tone: Tone,
    message: Message,
    lifetime: Lifetime,
    /// When it was first drawn.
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

    /// One that nobody has seen yet is about the very action that is being carried out.
    pub fn is_outdated_by_action(&self) -> bool {
        self.seen_since.is_some() && self.lifetime != Lifetime::UntilClosed
    }

    fn has_faded(&self) -> bool {
        let is_old = self.seen_since.is_some_and(|since| since.elapsed() >= Self::BRIEF);
        self.lifetime == Lifetime::Brief && is_old
    }

    /// True when it is closed.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let since = self.seen_since.get_or_insert_with(Instant::now);
        if self.lifetime == Lifetime::Brief {
            ui.ctx().request_repaint_after(Self::BRIEF.saturating_sub(since.elapsed()));
        }
        let ink = ui.ink(self.tone.ink());
        let text = self.tone.mark(&ui.tr_beside_board(&self.message));
        card(ui, ink, |ui| {
            ui.add(Label::new(RichText::new(text).size(16.0).color(ink)).wrap());
            ui.icon_button("×", message!("close"), true)
        })
    }
}

/// `room` ends above the path field, which must stay in reach.
pub fn show(
    context: &Context,
    room: Rect,
    notice: &mut Option<Notice>,
    tasks: &[Arc<TaskProgress>],
    is_quitting: bool,
) {
    if notice.as_ref().is_some_and(Notice::has_faded) {
        *notice = None;
    }
    if !tasks.is_empty() {
        context.request_repaint_after(ANIMATION_STEP);
    }
    let slow_tasks = Vec::from_iter(tasks.iter().filter(|task| task.elapsed() >= NOTICEABLE));
    if notice.is_none() && slow_tasks.is_empty() {
        return;
    }
    let area = Area::new(Id::unique("notice")).order(Order::Foreground);
    let area = area.constrain_to(room).anchor(Align2::CENTER_BOTTOM, [0.0, -24.0]);
    area.show(context, |ui| {
        for task in slow_tasks {
            show_task(ui, task, is_quitting);
        }
        if notice.as_mut().is_some_and(|notice| notice.show(ui)) {
            *notice = None;
        }
    });
}

/// Fills the window while the boards of the last time are read back.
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
    card(ui, ui.ink(Ink::Path), |ui| {
        ui.vertical(|ui| {
            ui.set_width(progress_bar::LONGEST);
            ui.add(Label::new(ui.tr(&title)).wrap());
            progress_bar::show(ui, task.share(), task.elapsed(), message!("task-progress"));
        });
        if ui.tr_button(message!("cancel")) {
            task.cancel();
            ui.ctx().request_repaint();
        }
    });
}

fn card<T>(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let width = (ui.ctx().content_rect().width() - 140.0).min(720.0);
    let frame = ui.card().stroke((2.0, edge)).shadow(ui.visuals().popup_shadow).inner_margin(12);
    let row = |ui: &mut Ui| {
        ui.set_max_width(width);
        contents(ui)
    };
    frame.show(ui, |ui| ui.horizontal(row).inner).inner
}
