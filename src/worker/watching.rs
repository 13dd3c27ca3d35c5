//! A tape played on a worker, and what the window knows of it.

use std::sync::Arc;
use std::time::{self, Duration};

use super::{Link, Wake, Worker};
use crate::cancel::Cancelled;
use crate::engine::Target;
use crate::i18n::Message;
use crate::model::{Algorithm, Problem};
use crate::search::{Goal, Pace};
use crate::watch::{Diagram, Framing, Instant, Move, Question, Script, Tape, Timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    StepsASecond(u32),
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Go(Move),
    Play(Speed),
    /// Also cancels a move.
    Pause,
    Frame(Framing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Idle,
    Playing,
    /// On a long move, with the share done if that is known.
    Seeking(Option<f32>),
}

/// All that the panes show, taken at one step.
pub struct Snapshot<S> {
    pub instant: Box<dyn Instant<S>>,
    pub diagram: Diagram,
    pub timeline: Timeline,
    pub question: Option<Question>,
    pub latest_solutions: Vec<Arc<S>>,
    pub script: Arc<Script>,
    pub activity: Activity,
}

pub struct Watching<S> {
    worker: Worker<Order, Result<Snapshot<S>, Message>>,
    /// Nothing until the worker has spoken.
    pub latest: Option<Result<Snapshot<S>, Message>>,
}

impl<S: Send + Sync + 'static> Watching<S> {
    pub fn start<P: Problem<Solution = S>>(
        board: P,
        algorithm: Algorithm<P>,
        goal: Goal,
        wake: Wake,
    ) -> Self {
        let worker = Worker::spawn(wake, move |link| match algorithm.tape(&board, goal) {
            Ok(tape) => {
                let script = Arc::new(tape.script());
                let mut player = Player { tape, script, framing: Framing::default(), beat: None };
                // It only ends when the window lets go.
                player.serve(link).ok();
            }
            Err(refusal) => link.report(Err(refusal)),
        });
        Self { worker, latest: None }
    }

    pub fn poll(&mut self) {
        if let Some(report) = self.worker.reports().last() {
            self.latest = Some(report.flatten());
        }
    }

    pub fn snapshot(&self) -> Option<&Snapshot<S>> {
        self.latest.as_ref()?.as_ref().ok()
    }

    pub fn send(&self, order: Order) {
        self.worker.send(order);
    }
}

/// The clock of a play.
struct Beat {
    speed: Speed,
    next: time::Instant,
}

struct Player<S> {
    tape: Box<dyn Tape<S>>,
    script: Arc<Script>,
    framing: Framing,
    beat: Option<Beat>,
}

impl<S> Player<S> {
    /// A move that is over sooner shows only where it ends.
    const SHORT_MOVE: Duration = Duration::from_millis(120);

    fn serve(
        &mut self,
        link: &mut Link<Order, Result<Snapshot<S>, Message>>,
    ) -> Result<(), Cancelled> {
        let mut pace = Pace::default();
        let mut ordered = time::Instant::now();
        let mut unsent = true;
        loop {
            let patience = match &self.beat {
                _ if self.tape.is_moving() => Duration::ZERO,
                Some(beat) if !unsent => beat.next.saturating_duration_since(time::Instant::now()),
                None if !unsent => Duration::MAX,
                _ => Duration::ZERO,
            };
            if let Some(order) = link.command(patience)? {
                self.obey(order);
                (ordered, unsent) = (time::Instant::now(), true);
            }
            self.keep_the_beat();
            let worked = self.tape.is_moving();
            if worked {
                self.tape.work(pace.next_batch());
            }
            if self.tape.now().is_finished() {
                self.beat = None;
            }
            let activity = match &self.beat {
                Some(_) => Activity::Playing,
                None if self.tape.is_moving() => Activity::Seeking(self.tape.progress()),
                None => Activity::Idle,
            };
            let is_due = match activity {
                Activity::Idle => unsent || worked,
                Activity::Playing => unsent || (worked && link.snapshot_is_due()),
                Activity::Seeking(_) => {
                    ordered.elapsed() > Self::SHORT_MOVE && link.snapshot_is_due()
                }
            };
            if activity == Activity::Idle && self.framing.is_asking && is_due {
                self.tape.go(Move::ToQuestion);
            }
            if is_due {
                link.report(Ok(self.snapshot(activity)));
                unsent = false;
            }
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Go(order) => {
                self.beat = None;
                self.tape.begin(order);
            }
            Order::Play(speed) => {
                self.tape.cancel();
                if self.tape.now().is_finished() {
                    self.tape.go(Move::To(Target::Step(0)));
                }
                self.beat = Some(Beat { speed, next: time::Instant::now() });
            }
            Order::Pause => {
                self.beat = None;
                self.tape.cancel();
            }
            Order::Frame(framing) => self.framing = framing,
        }
    }

    fn keep_the_beat(&mut self) {
        const MOST_BEATS_A_SECOND: u32 = 30;
        let now = time::Instant::now();
        let Some(beat) = self.beat.as_mut().filter(|beat| beat.next <= now) else { return };
        match beat.speed {
            _ if self.tape.is_moving() => {}
            Speed::Full => self.tape.begin(Move::Forward(1 << 20)),
            Speed::StepsASecond(rate) => {
                let steps = rate.div_ceil(MOST_BEATS_A_SECOND);
                beat.next = now + Duration::from_secs(steps.into()) / rate;
                self.tape.begin(Move::Forward(steps.into()));
            }
        }
    }

    fn snapshot(&self, activity: Activity) -> Snapshot<S> {
        const SOLUTIONS_SHOWN: usize = 24;
        Snapshot {
            instant: self.tape.now().boxed(),
            diagram: self.tape.diagram(self.framing),
            timeline: self.tape.timeline(),
            question: self.framing.is_asking.then(|| self.tape.question()).flatten(),
            latest_solutions: self.tape.latest_solutions(SOLUTIONS_SHOWN),
            script: self.script.clone(),
            activity,
        }
    }
}
