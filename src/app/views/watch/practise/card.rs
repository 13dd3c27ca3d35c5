//! The card under the panes: the goal, the question and its answers, and at last the result.

use egui::{FontId, Rect, Ui, Vec2, vec2};

use super::answers::{ANSWERS, answer_buttons, answer_rows, typed_answer};
use super::round::Round;
use super::{Feedback, Practice};
use crate::app::AppContext;
use crate::engine::Target;
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::{Answer, Question, Seek};
use crate::widgets::projection::{Commentary, Projection};
use crate::widgets::style::bold;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, Tone, UiExt, fitted, panel};
use crate::worker::watching::Snapshot;

const GOAL: f32 = 26.0;
const PROMPT: f32 = 30.0;
const FEEDBACK: f32 = 32.0;
const HEIGHT: f32 = GOAL + PROMPT + ANSWERS + FEEDBACK;

/// What is being practised.
pub struct Subject {
    pub problem: Message,
    /// The size n, if that alone defines the board.
    pub size: Option<u16>,
    pub algorithm: Message,
    /// The goal, or `None` for a problem that has one answer.
    pub goal: Option<Goal>,
}

/// Splits `room` into the space at the left of the actions, and the space that they take.
fn split_for(ui: &Ui, room: Rect, actions: &[Action]) -> [Rect; 2] {
    let width: f32 = actions.iter().map(|action| action.natural_width(ui) + space::SNUG).sum();
    let (left, right) = room.split_left_right_at_x(room.right() - width + space::SNUG);
    [left.with_max_x(left.right() - space::PADDING), right]
}

/// Returns, for each action, whether it is clicked.
fn show_actions(ui: &mut Ui, room: Rect, actions: [Action; 3]) -> [bool; 3] {
    let mut ui = panel::line(ui, "actions", room);
    actions.map(|action| action.labelled(&mut ui))
}

/// A program's answers are whole calls and results, where a course's are digits or squares.
fn has_long_answers(snapshot: &Snapshot) -> bool {
    snapshot.course.is_none()
}

fn question_actions() -> [Action; 3] {
    [
        Action::new(Icon::Lightbulb, message!("practise-hint")),
        Action::new(Icon::SkipForward, message!("practise-skip")),
        Action::new(Icon::RotateCcw, message!("start-again")),
    ]
}

impl Feedback {
    fn show(&self, ui: &Ui, room: Rect, size: f32) {
        let text = self.tone.mark(&ui.tr(&self.message));
        fitted::write(ui, room, &text, FontId::proportional(size), self.tone.ink());
    }
}

impl Practice {
    /// The least size of the stage's caption, when it holds a question.
    pub const ON_STAGE: Vec2 = vec2(470.0, 156.0);

    /// Shows the question in the stage's caption. It does not say how many are left, which is often
    /// what the scene asks.
    pub fn on_stage(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        projection: &Projection,
    ) -> Option<Seek> {
        const LINES: f32 = 36.0;
        let round = self.round?;
        let room = ui.max_rect();
        let question = snapshot.question.as_ref().filter(|_| !round.is_over());
        let Some(question) = question.filter(|_| !projection.is_revealed) else {
            let last = self.verdict.as_ref().map(|verdict| verdict.message.clone());
            let ending =
                Commentary::of(Tone::Plain, round.is_over().then(|| round.score()).or(last));
            projection.show_caption(ui, room, &ending);
            return None;
        };
        let spare = ((room.height() - Self::ON_STAGE.y) / 4.0).clamp(0.0, LINES);
        let (top, rest) = room.split_top_bottom_at_y(room.top() + LINES + spare);
        let (prompt, rest) = rest.split_top_bottom_at_y(rest.top() + LINES + space::GAP + spare);
        let (answers, rest) = rest.split_top_bottom_at_y(rest.top() + ANSWERS);
        let foot = rest.with_max_y(rest.top() + LINES + spare);
        fitted::write(ui, prompt, &ui.tr(&question.prompt), bold(text::TITLE), Ink::Given);
        let chosen = if has_long_answers(snapshot) {
            if let Some(remark) = self.feedback.as_ref().or(self.verdict.as_ref()) {
                remark.show(ui, top, text::LEAD);
            }
            answer_rows(ui, answers.translate(vec2(0.0, -space::TIGHT)), &question.answers)
        } else {
            if let Some(verdict) = &self.verdict {
                verdict.show(ui, top, text::LEAD);
            }
            self.show_help(ui, foot, snapshot, question);
            answer_buttons(&mut panel::line(ui, "answers", answers), &question.answers)
        };
        let bar = &mut projection.bar_of_view(ui);
        let clicks = show_actions(bar, bar.max_rect(), question_actions());
        self.follow_question(ui, snapshot, chosen, clicks)
    }

    fn show_help(&self, ui: &Ui, room: Rect, snapshot: &Snapshot, question: &Question) {
        if let Some(feedback) = &self.feedback {
            return feedback.show(ui, room, text::LEAD);
        }
        let rule = snapshot.course.as_ref().and_then(|course| course.step.rule());
        let help = joined(rule.iter().chain(&question.clue).map(|it| ui.tr(it)), " ");
        fitted::write(ui, room, &help, FontId::proportional(text::BODY), Ink::Muted);
    }

    pub fn card(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        subject: &Subject,
        app: &mut AppContext,
    ) -> Option<Seek> {
        let (card, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), egui::Sense::hover());
        let card = card.shrink2(vec2(4.0, 0.0));
        let round = self.round?;
        let (top, rest) = card.split_top_bottom_at_y(card.top() + GOAL);
        let (prompt, rest) = rest.split_top_bottom_at_y(rest.top() + PROMPT);
        let (answers, foot) = rest.split_top_bottom_at_y(rest.top() + ANSWERS);
        let beside_progress = show_progress(ui, top, &round);
        let aim = Feedback { tone: Tone::Plain, message: round.aim(subject.goal) };
        self.verdict.as_ref().unwrap_or(&aim).show(ui, beside_progress, text::NOTE);
        if let Some(feedback) = &self.feedback {
            feedback.show(ui, foot, text::BODY);
        } else if let Some(interrupted) = self.interrupted {
            let name = message!("practise-resume", number = interrupted.number());
            if Action::new(Icon::Undo2, name).labelled(&mut panel::line(ui, "resume", foot)) {
                return Some(self.resume(interrupted));
            }
        }
        if round.is_over() {
            fitted::write(ui, prompt, &ui.tr(round.score()), bold(text::TITLE), Ink::Given);
            return self.result(ui, answers, snapshot, subject, app);
        }
        let question = snapshot.question.as_ref()?;
        let actions = question_actions();
        let (mut prompt, mut answers) = (prompt, answers);
        let shared_row = if has_long_answers(snapshot) { &mut prompt } else { &mut answers };
        let [beside, for_actions] = split_for(ui, *shared_row, &actions);
        *shared_row = beside;
        fitted::write(ui, prompt, &ui.tr(&question.prompt), bold(text::TITLE), Ink::Given);
        let chosen = answer_buttons(&mut panel::line(ui, "answers", answers), &question.answers);
        let clicks = show_actions(ui, for_actions, actions);
        self.follow_question(ui, snapshot, chosen, clicks)
    }

    fn start_again(&mut self) -> Seek {
        *self = Self::default();
        Seek::To(Target::Step(0))
    }

    /// Acts on the answer that is `chosen`, and on the clicks of the [`question_actions`].
    fn follow_question(
        &mut self,
        ui: &Ui,
        snapshot: &Snapshot,
        chosen: Option<&Answer>,
        [wants_hint, skips, restarts]: [bool; 3],
    ) -> Option<Seek> {
        if restarts {
            return Some(self.start_again());
        }
        let question = self.open_question(snapshot)?;
        if wants_hint {
            self.give_hint(question);
        }
        if skips {
            return self.skip(question);
        }
        self.judge(question, chosen.or_else(|| typed_answer(ui, &question.answers))?)
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        snapshot: &Snapshot,
        subject: &Subject,
        app: &mut AppContext,
    ) -> Option<Seek> {
        let round = self.round?;
        // Copy takes the place of Skip, so that one click too many loses nothing.
        let actions = [
            Action::new(Icon::Play, message!("practise-go-on"))
                .blocked_if(snapshot.question.is_none(), message!("practise-over")),
            Action::new(Icon::Copy, message!("practise-copy")),
            Action::new(Icon::RotateCcw, message!("start-again")),
        ];
        let [for_details, for_actions] = split_for(ui, room, &actions);
        let [goes_on, copies, restarts] = show_actions(ui, for_actions, actions);
        let details = ui.tr(round.details());
        fitted::write(ui, for_details, &details, FontId::proportional(text::BODY), Ink::Given);
        if copies {
            app.copy(ui.ctx(), report(&round, subject, ui.localizer()));
        }
        if goes_on {
            *self = Self::default();
        }
        restarts.then(|| self.start_again())
    }
}

/// The result as a student would send it to a teacher.
fn report(round: &Round, subject: &Subject, localizer: Localizer) -> String {
    let Subject { problem, size, algorithm, goal } = subject;
    let heading =
        message!("practise-heading", problem = problem.clone(), algorithm = algorithm.clone());
    let mut lines = vec![heading];
    lines.extend(size.map(|size| message!("variable", name = "n", value = size)));
    lines.push(message!("practise-steps", first = round.first_step, last = round.step));
    lines.extend([round.aim(*goal), round.score(), round.details()]);
    lines.iter().map(|line| localizer.tr(line) + "\n").collect()
}

/// Draws the progress at the right of `room`, and returns the rest.
fn show_progress(ui: &Ui, room: Rect, round: &Round) -> Rect {
    const BAR: f32 = 90.0;
    const COUNT: f32 = 135.0;
    let (left, rest) = room.split_left_right_at_x(room.right() - BAR - COUNT);
    let (for_count, bar) = rest.split_left_right_at_x(room.right() - BAR);
    let count = ui.tr(round.progress());
    fitted::write(ui, for_count, &count, FontId::proportional(text::NOTE), Ink::Muted);
    let bar = Rect::from_center_size(bar.center(), vec2(BAR, 8.0));
    let share = if round.is_over() { 1.0 } else { round.settled as f32 / round.length as f32 };
    ui.painter().rect_filled(bar, 4, ui.ink(Ink::Rule));
    ui.painter().rect_filled(bar.with_max_x(bar.left() + share * BAR), 4, ui.ink(Ink::Path));
    left.with_max_x(left.right() - space::PADDING)
}
