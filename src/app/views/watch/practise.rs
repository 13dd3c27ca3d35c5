//! Practise: the search waits, and the student gives its next decision.

use egui::{Button, Key, RichText, Ui};

use crate::engine::{Event, Target};
use crate::i18n::Message;
use crate::message;
use crate::watch::{Answer, Question, Seek};
use crate::widgets::pointer::is_first_click;
use crate::widgets::style::bold;
use crate::widgets::{Canvas, Tone, UiExt, keys};
use crate::worker::watching::Snapshot;

#[derive(Default)]
pub struct Practice {
    first_time: u32,
    mistakes: u32,
    hints: u32,
    skips: u32,
    /// The step whose question has been passed, until the next one comes.
    passed: Option<u64>,
    has_erred: bool,
    shows_hint: bool,
    /// The first click of an answer that takes two.
    begun: Option<egui::Rect>,
    feedback: Option<(Tone, Message)>,
}

impl Practice {
    fn question<'a, S>(&self, snapshot: &'a Snapshot<S>) -> Option<&'a Question> {
        snapshot
            .question
            .as_ref()
            .filter(|_| self.passed != Some(snapshot.step_view.counters().step))
    }

    /// The search may have been moved elsewhere. The tally stays.
    pub fn resume(&mut self) {
        self.passed = None;
        self.feedback = None;
        self.begun = None;
        self.shows_hint = false;
    }

    fn pass<S>(&mut self, snapshot: &Snapshot<S>, feedback: (Tone, Message)) -> Seek {
        (self.passed, self.feedback) = (Some(snapshot.step_view.counters().step), Some(feedback));
        (self.has_erred, self.shows_hint) = (false, false);
        Seek::NextQuestion
    }

    fn judge<S>(&mut self, snapshot: &Snapshot<S>, answer: &Answer) -> Option<Seek> {
        self.begun = None;
        if let Some(objection) = &answer.objection {
            self.mistakes += 1;
            self.has_erred = true;
            self.feedback = Some((Tone::Bad, objection.clone()));
            return None;
        }
        self.first_time += u32::from(!self.has_erred);
        Some(self.pass(
            snapshot,
            (Tone::Good, message!("practise-right", answer = answer.label.clone())),
        ))
    }

    /// Answers given on the board.
    pub fn clicks<S>(&mut self, canvas: &Canvas, snapshot: &Snapshot<S>) -> Option<Seek> {
        let answers = &self.question(snapshot)?.answers;
        let mut places: Vec<egui::Rect> = Vec::new();
        for &place in answers.iter().flat_map(|answer| &answer.places) {
            places.extend((!places.contains(&place)).then_some(place));
        }
        let is_clicked = |&(index, &place): &(usize, &egui::Rect)| {
            let name = message!("practise-place", number = index + 1);
            is_first_click(&canvas.hotspot(place, index, &name))
        };
        let (_, &place) = places.iter().enumerate().find(is_clicked)?;
        let clicks = Vec::from_iter(self.begun.take().into_iter().chain([place]));
        if let Some(answer) = answers.iter().find(|answer| answer.places == clicks) {
            return self.judge(snapshot, answer);
        }
        if clicks.len() == 1 {
            self.begun = Some(place);
            self.feedback = Some((Tone::Plain, message!("practise-second-click")));
        }
        None
    }

    pub fn show<S>(&mut self, ui: &mut Ui, snapshot: &Snapshot<S>) -> Option<Seek> {
        let (step_view, mut order) = (&*snapshot.step_view, None);
        if step_view.event() == Event::Solution || step_view.is_finished() {
            ui.headline(Tone::of_step(step_view.event()), &step_view.narrate());
        }
        if let Some(question) = &snapshot.question {
            ui.label(RichText::new(ui.tr(&question.prompt)).font(bold(18.0)));
            order = self.answers(ui, snapshot, question);
        }
        ui.vertical(|ui| {
            ui.set_min_height(62.0);
            if let Some((tone, message)) = &self.feedback {
                ui.label(
                    RichText::new(tone.mark(&ui.tr(message))).size(16.0).color(ui.ink(tone.ink())),
                );
            }
            if let Some(question) = snapshot.question.as_ref().filter(|_| self.shows_hint) {
                ui.label(ui.tr(&question.hint));
            }
        });
        let tally = message!(
            "practise-tally",
            right = self.first_time,
            mistakes = self.mistakes,
            hints = self.hints,
            skips = self.skips
        );
        if step_view.is_finished() {
            ui.headline(Tone::Plain, &message!("practise-over"));
            ui.label(ui.tr(&tally));
        }
        ui.horizontal_wrapped(|ui| {
            if !step_view.is_finished() {
                if ui.tr_button(message!("practise-hint"))
                    && !std::mem::replace(&mut self.shows_hint, true)
                {
                    self.hints += 1;
                }
                let right = self
                    .question(snapshot)
                    .and_then(|it| it.answers.iter().find(|it| it.objection.is_none()));
                if let (true, Some(right)) = (ui.tr_button(message!("practise-skip")), right) {
                    self.skips += 1;
                    order = Some(self.pass(
                        snapshot,
                        (Tone::Plain, message!("practise-skipped", answer = right.label.clone())),
                    ));
                }
            }
            if ui.tr_button(message!("start-again")) {
                (*self, order) = (Self::default(), Some(Seek::To(Target::Step(0))));
            }
        });
        if !step_view.is_finished() {
            ui.hint_label(&tally);
        }
        order
    }

    fn answers<S>(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot<S>,
        question: &Question,
    ) -> Option<Seek> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for answer in &question.answers {
                let button = Button::new(RichText::new(ui.tr(&answer.label)).size(17.0))
                    .min_size(egui::vec2(48.0, 40.0));
                if is_first_click(&ui.add(button.wrap_mode(egui::TextWrapMode::Extend))) {
                    chosen = Some(answer);
                }
            }
        });
        if keys::unclaimed(ui).contains(&Key::Backspace) {
            chosen =
                question.answers.iter().find(|answer| answer.label == message!("practise-go-back"));
        }
        self.question(snapshot).and(chosen).and_then(|answer| self.judge(snapshot, answer))
    }
}
