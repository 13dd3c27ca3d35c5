//! A playback run on a worker, and what the window knows of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Link, Wake, Worker};
use crate::cancel::Cancelled;
use crate::engine::Target;
use crate::i18n::Message;
use crate::model::{Algorithm, Problem};
use crate::search::{BatchSizer, Goal};
use crate::watch::{
    Diagram, ListingParams, Playback, Question, Seek, StepView, Timeline, TreeOptions,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    StepsASecond(u32),
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Go(Seek),
    Play(Speed),
    /// Also cancels a move.
    Pause,
    Frame(TreeOptions),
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
    pub step_view: Box<dyn StepView<S>>,
    pub diagram: Diagram,
    pub timeline: Timeline,
    pub question: Option<Question>,
    pub latest_solutions: Vec<Arc<S>>,
    pub listing_params: Arc<ListingParams>,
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
        let worker = Worker::spawn(wake, move |link| match algorithm.playback(&board, goal) {
            Ok(playback) => {
                let listing_params = Arc::new(playback.listing_params());
                let mut player = Player {
                    playback,
                    listing_params,
                    tree_options: TreeOptions::default(),
                    beat: None,
                };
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
    next: Instant,
}

struct Player<S> {
    playback: Box<dyn Playback<S>>,
    listing_params: Arc<ListingParams>,
    tree_options: TreeOptions,
    beat: Option<Beat>,
}

impl<S: Send + Sync + 'static> Player<S> {
    /// A move that is over sooner shows only where it ends.
    const SHORT_MOVE: Duration = Duration::from_millis(120);

    fn serve(
        &mut self,
        link: &mut Link<Order, Result<Snapshot<S>, Message>>,
    ) -> Result<(), Cancelled> {
        let mut sizer = BatchSizer::default();
        let mut ordered = Instant::now();
        let mut unsent = true;
        loop {
            let patience = match &self.beat {
                _ if self.playback.is_moving() => Duration::ZERO,
                Some(beat) if !unsent => beat.next.saturating_duration_since(Instant::now()),
                None if !unsent => Duration::MAX,
                _ => Duration::ZERO,
            };
            if let Some(order) = link.command(patience)? {
                self.execute(order);
                ordered = Instant::now();
                unsent = true;
            }
            self.keep_the_beat();
            let worked = self.playback.is_moving();
            if worked {
                self.playback.work(sizer.next_batch());
            }
            if self.playback.now().is_finished() {
                self.beat = None;
            }
            let activity = match &self.beat {
                Some(_) => Activity::Playing,
                None if self.playback.is_moving() => Activity::Seeking(self.playback.progress()),
                None => Activity::Idle,
            };
            let is_due = match activity {
                Activity::Idle => unsent || worked,
                Activity::Playing => unsent || (worked && link.snapshot_is_due()),
                Activity::Seeking(_) => {
                    ordered.elapsed() > Self::SHORT_MOVE && link.snapshot_is_due()
                }
            };
            if activity == Activity::Idle && self.tree_options.is_asking && is_due {
                self.playback.go(Seek::ToQuestion);
            }
            if is_due {
                link.report(Ok(self.snapshot(activity)));
                unsent = false;
            }
        }
    }

    fn execute(&mut self, order: Order) {
        match order {
            Order::Go(order) => {
                self.beat = None;
                self.playback.begin(order);
            }
            Order::Play(speed) => {
                self.playback.cancel();
                if self.playback.now().is_finished() {
                    self.playback.go(Seek::To(Target::Step(0)));
                }
                self.beat = Some(Beat { speed, next: Instant::now() });
            }
            Order::Pause => {
                self.beat = None;
                self.playback.cancel();
            }
            Order::Frame(tree_options) => self.tree_options = tree_options,
        }
    }

    fn keep_the_beat(&mut self) {
        const MOST_BEATS_A_SECOND: u32 = 30;
        let now = Instant::now();
        let Some(beat) = self.beat.as_mut().filter(|beat| beat.next <= now) else { return };
        match beat.speed {
            _ if self.playback.is_moving() => {}
            Speed::Full => self.playback.begin(Seek::Forward(1 << 20)),
            Speed::StepsASecond(rate) => {
                let steps = rate.div_ceil(MOST_BEATS_A_SECOND);
                beat.next = now + Duration::from_secs(steps.into()) / rate;
                self.playback.begin(Seek::Forward(steps.into()));
            }
        }
    }

    fn snapshot(&self, activity: Activity) -> Snapshot<S> {
        const SOLUTIONS_SHOWN: usize = 24;
        Snapshot {
            step_view: self.playback.now().boxed(),
            diagram: self.playback.diagram(self.tree_options),
            timeline: self.playback.timeline(),
            question: self.tree_options.is_asking.then(|| self.playback.question()).flatten(),
            latest_solutions: self.playback.latest_solutions(SOLUTIONS_SHOWN),
            listing_params: self.listing_params.clone(),
            activity,
        }
    }
}
