//! Practise: the search waits, and the student gives its next decision.

use egui::{Button, Key, Rect, RichText, Ui};

use crate::engine::{Event, Target};
use crate::i18n::Message;
use crate::message;
use crate::watch::{Answer, Question, Seek};
use crate::widgets::pointer::is_first_click;
use crate::widgets::style::bold;
use crate::widgets::tokens::text;
use crate::widgets::{Canvas, Tone, UiExt, keys};
use crate::worker::watching::Snapshot;

#[derive(Default)]
pub struct Practice {
    score: Score,
    attempt: Attempt,
    /// The step whose question has been passed, until the next one comes.
    passed: Option<u64>,
    feedback: Option<(Tone, Message)>,
}

#[derive(Default)]
struct Score {
    right_first_time: u32,
    mistakes: u32,
    hints: u32,
    skips: u32,
}

/// How the current question has gone so far.
#[derive(Default)]
struct Attempt {
    has_erred: bool,
    shows_hint: bool,
    /// That of an answer that takes two.
    first_click: Option<Rect>,
}

impl Practice {
    fn question<'a, S>(&self, snapshot: &'a Snapshot<S>) -> Option<&'a Question> {
        snapshot
            .question
            .as_ref()
            .filter(|_| self.passed != Some(snapshot.step_view.counters().step))
    }

    /// The search may have been moved elsewhere. The score stays, and so does a mistake.
    pub fn resume(&mut self) {
        self.passed = None;
        self.feedback = None;
        self.attempt = Attempt { has_erred: self.attempt.has_erred, ..Attempt::default() };
    }

    fn pass<S>(&mut self, snapshot: &Snapshot<S>, tone: Tone, feedback: Message) -> Seek {
        self.passed = Some(snapshot.step_view.counters().step);
        self.feedback = Some((tone, feedback));
        self.attempt = Attempt::default();
        Seek::NextQuestion
    }

    fn judge<S>(&mut self, snapshot: &Snapshot<S>, answer: &Answer) -> Option<Seek> {
        self.attempt.first_click = None;
        if let Some(objection) = &answer.objection {
            self.score.mistakes += 1;
            self.attempt.has_erred = true;
            self.feedback = Some((Tone::Bad, objection.clone()));
            return None;
        }
        if !self.attempt.has_erred {
            self.score.right_first_time += 1;
        }
        let feedback = message!("practise-right", answer = answer.label.clone());
        Some(self.pass(snapshot, Tone::Good, feedback))
    }

    /// Answers given on the board.
    pub fn clicks<S>(&mut self, canvas: &Canvas, snapshot: &Snapshot<S>) -> Option<Seek> {
        let answers = &self.question(snapshot)?.answers;
        let mut places: Vec<Rect> = Vec::new();
        for &place in answers.iter().flat_map(|answer| &answer.places) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let is_clicked = |&(index, &place): &(usize, &Rect)| {
            let name = message!("practise-place", number = index + 1);
            is_first_click(&canvas.hotspot(place, index, &name))
        };
        let (_, &place) = places.iter().enumerate().find(is_clicked)?;
        let clicks = Vec::from_iter(self.attempt.first_click.take().into_iter().chain([place]));
        if let Some(answer) = answers.iter().find(|answer| answer.places == clicks) {
            return self.judge(snapshot, answer);
        }
        if clicks.len() == 1 {
            self.attempt.first_click = Some(place);
            self.feedback = Some((Tone::Plain, message!("practise-second-click")));
        }
        None
    }

    pub fn show<S>(&mut self, ui: &mut Ui, snapshot: &Snapshot<S>) -> Option<Seek> {
        let step_view = &*snapshot.step_view;
        let is_over = step_view.is_finished();
        if step_view.event() == Event::Solution || is_over {
            ui.headline(Tone::of_step(step_view.event()), &step_view.narrate());
        }
        let mut seek = None;
        if let Some(question) = &snapshot.question {
            ui.label(RichText::new(ui.tr(&question.prompt)).font(bold(text::LEAD)));
            seek = self.answers(ui, snapshot, question);
        }
        self.show_feedback(ui, snapshot.question.as_ref());
        let Score { right_first_time, mistakes, hints, skips } = self.score;
        let score = message!(
            "practise-tally",
            right = right_first_time,
            mistakes = mistakes,
            hints = hints,
            skips = skips
        );
        if is_over {
            ui.headline(Tone::Plain, &message!("practise-over"));
            ui.label(ui.tr(&score));
        }
        ui.horizontal_wrapped(|ui| {
            if !is_over {
                seek = self.hint_and_skip(ui, snapshot).or(seek);
            }
            if ui.tr_button(message!("start-again")) {
                *self = Self::default();
                seek = Some(Seek::To(Target::Step(0)));
            }
        });
        if !is_over {
            ui.hint_label(&score);
        }
        seek
    }

    fn show_feedback(&self, ui: &mut Ui, question: Option<&Question>) {
        ui.vertical(|ui| {
            // The buttons below stay put as it comes and goes.
            ui.set_min_height(62.0);
            if let Some((tone, message)) = &self.feedback {
                let text = RichText::new(tone.mark(&ui.tr(message)));
                ui.label(text.size(text::BODY).color(ui.ink(tone.ink())));
            }
            if self.attempt.shows_hint
                && let Some(question) = question
            {
                ui.label(ui.tr(&question.hint));
            }
        });
    }

    fn hint_and_skip<S>(&mut self, ui: &mut Ui, snapshot: &Snapshot<S>) -> Option<Seek> {
        if ui.tr_button(message!("practise-hint")) && !self.attempt.shows_hint {
            self.attempt.shows_hint = true;
            self.score.hints += 1;
        }
        if !ui.tr_button(message!("practise-skip")) {
            return None;
        }
        let answers = &self.question(snapshot)?.answers;
        let right = answers.iter().find(|answer| answer.objection.is_none())?;
        self.score.skips += 1;
        let feedback = message!("practise-skipped", answer = right.label.clone());
        Some(self.pass(snapshot, Tone::Plain, feedback))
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
                let button = Button::new(RichText::new(ui.tr(&answer.label)).size(text::LEAD))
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
