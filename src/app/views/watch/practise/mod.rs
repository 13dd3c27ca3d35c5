//! Practise: the search waits, and the student gives its next decision.

mod answers;
mod card;
mod round;

use egui::Rect;

pub use self::card::Subject;
use self::round::Round;
use super::Whereabouts;
use crate::engine::Target;
use crate::i18n::Message;
use crate::message;
use crate::watch::{Answer, Question, Seek};
use crate::widgets::pointer::is_first_click;
use crate::widgets::{Canvas, Tone};
use crate::worker::watching::{Activity, Snapshot};

#[derive(Default)]
pub struct Practice {
    /// The current round, or `None` until the first question has come.
    round: Option<Round>,
    progress: QuestionProgress,
    /// How the last question was settled. It stands above the one that is open.
    verdict: Option<Feedback>,
    /// The hint or the objection for the open question.
    feedback: Option<Feedback>,
    /// A round that was left unfinished by a move in Watch, until the new one has begun.
    interrupted: Option<Round>,
    /// Whether the snapshot shows the question that is open, and not one that has been passed.
    is_ready: bool,
    /// Whether the user has been to Watch, which may have moved the search.
    was_left: bool,
    /// Whether a presenter's remote has asked for the answer to the open question.
    is_answer_wanted: bool,
}

struct Feedback {
    tone: Tone,
    message: Message,
}

/// How the current question has gone so far.
#[derive(Default)]
struct QuestionProgress {
    has_erred: bool,
    has_had_hint: bool,
    /// The place clicked first, for an answer that takes two clicks.
    first_click: Option<Rect>,
}

impl Practice {
    pub fn leave(&mut self) {
        self.was_left = true;
    }

    /// Called at each frame. A round goes on after a visit to Watch, unless the search has moved.
    pub fn follow(&mut self, snapshot: &Snapshot, is_behind: bool) {
        self.is_ready =
            !is_behind && snapshot.needs.tree.is_asking && snapshot.activity == Activity::Idle;
        if !self.is_ready {
            return;
        }
        let step = snapshot.step_view.counters().step;
        let has_moved = self.round.is_some_and(|round| round.step != step);
        if std::mem::take(&mut self.was_left) && has_moved {
            let interrupted = self.round.filter(Round::is_under_way).or(self.interrupted);
            *self = Self { is_ready: true, interrupted, ..Self::default() };
        }
        self.round.get_or_insert_with(|| Round::new(step, snapshot.questions_left)).step = step;
    }

    pub fn ask_for_answer(&mut self) {
        self.is_answer_wanted = true;
    }

    /// Turns where Watch stands into where Practise does. A round that is over counts as a
    /// finished search.
    pub fn whereabouts(&self, of_watch: Whereabouts, snapshot: Option<&Snapshot>) -> Whereabouts {
        let has_question = snapshot.is_some_and(|now| self.open_question(now).is_some());
        match of_watch {
            Whereabouts::At { .. } if !self.is_ready || self.is_answer_wanted => {
                Whereabouts::Moving
            }
            Whereabouts::At { moment, .. } => {
                Whereabouts::At { moment, is_finished: !has_question, played_from: None }
            }
            other => other,
        }
    }

    /// Gives the answer that the remote has asked for, if it has.
    pub fn follow_remote(&mut self, snapshot: &Snapshot) -> Option<Seek> {
        if !self.is_ready || !std::mem::take(&mut self.is_answer_wanted) {
            return None;
        }
        let sequel = self.open_question(snapshot)?.sequel.clone();
        self.round.as_mut()?.skips += 1;
        self.pass(Tone::Good, sequel)
    }

    fn resume(&mut self, round: Round) -> Seek {
        *self = Self { round: Some(round), ..Self::default() };
        Seek::To(Target::Step(round.step))
    }

    pub fn open_question<'a>(&self, snapshot: &'a Snapshot) -> Option<&'a Question> {
        let is_open = self.is_ready && self.round.is_some_and(|round| !round.is_over());
        snapshot.question.as_ref().filter(|_| is_open)
    }

    fn pass(&mut self, tone: Tone, message: Message) -> Option<Seek> {
        self.round.as_mut()?.settled += 1;
        self.verdict = Some(Feedback { tone, message });
        self.feedback = None;
        self.interrupted = None;
        self.progress = QuestionProgress::default();
        self.is_ready = false;
        Some(Seek::NextQuestion)
    }

    fn judge(&mut self, question: &Question, answer: &Answer) -> Option<Seek> {
        let round = self.round.as_mut()?;
        self.progress.first_click = None;
        if let Some(objection) = &answer.objection {
            round.mistakes += 1;
            self.progress.has_erred = true;
            let answer = answer.label.clone();
            let message =
                message!("practise-wrong", answer = answer, objection = objection.clone());
            self.feedback = Some(Feedback { tone: Tone::Bad, message });
            return None;
        }
        let sequel = question.sequel.clone();
        let verdict = if self.progress.has_erred {
            message!("practise-corrected", number = round.number(), sequel = sequel)
        } else {
            round.right_first_time += 1;
            message!("practise-right", number = round.number(), sequel = sequel)
        };
        self.pass(Tone::Good, verdict)
    }

    fn give_hint(&mut self, question: &Question) {
        if let Some(round) = self.round.as_mut().filter(|_| !self.progress.has_had_hint) {
            round.hints += 1;
        }
        self.progress.has_had_hint = true;
        self.feedback = Some(Feedback { tone: Tone::Plain, message: question.hint.clone() });
    }

    fn skip(&mut self, question: &Question) -> Option<Seek> {
        let round = self.round.as_mut()?;
        round.skips += 1;
        let sequel = question.sequel.clone();
        let verdict = message!("practise-skipped", number = round.number(), sequel = sequel);
        self.pass(Tone::Plain, verdict)
    }

    /// Judges an answer given by a click in the tree.
    pub fn take_branch(&mut self, snapshot: &Snapshot, branch: u16) -> Option<Seek> {
        let question = self.open_question(snapshot)?;
        let answer = question.answers.iter().find(|answer| answer.branch == Some(branch))?;
        self.judge(question, answer)
    }

    /// Judges an answer given by clicks on the board.
    pub fn clicks(&mut self, canvas: &Canvas, snapshot: &Snapshot) -> Option<Seek> {
        let question = self.open_question(snapshot)?;
        let mut places: Vec<Rect> = Vec::new();
        for &place in question.answers.iter().flat_map(|answer| &answer.places) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let is_clicked = |&(index, &place): &(usize, &Rect)| {
            let name = message!("practise-place", number = index + 1);
            is_first_click(&canvas.hotspot(place, index, &name))
        };
        let (_, &place) = places.iter().enumerate().find(is_clicked)?;
        let clicks = Vec::from_iter(self.progress.first_click.take().into_iter().chain([place]));
        if let Some(answer) = question.answers.iter().find(|answer| answer.places == clicks) {
            return self.judge(question, answer);
        }
        self.feedback = None;
        if clicks.len() == 1 {
            self.progress.first_click = Some(place);
            let message = message!("practise-second-click");
            self.feedback = Some(Feedback { tone: Tone::Plain, message });
        }
        None
    }
}
