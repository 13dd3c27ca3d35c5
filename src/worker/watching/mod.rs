//! A playback run on a worker, and what the window knows of it.

mod player;

use std::cell::Cell;
use std::sync::Arc;

use self::player::PlaybackDriver;
use super::{Wake, Worker};
use crate::i18n::Message;
use crate::search::AnySolution;
use crate::watch::tree::{Diagram, TreeOptions, TreeShape};
use crate::watch::{
    CourseStep, ListingParams, Measures, Playback, Question, Seek, StepView, Timeline, Trace,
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
    /// Stops playing, and cancels any move.
    Pause,
    Provide(Needs),
}

/// What the panes that are in sight need of each snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    pub tree: TreeOptions,
    pub shape: bool,
    pub trace: bool,
    /// The step that made the call under the pointer.
    pub peek: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Idle,
    Playing,
    /// On a long move, with the share done if that is known.
    Seeking(Option<f32>),
}

/// All that the panes show, taken at one step.
pub struct Snapshot {
    pub step_view: Arc<dyn StepView>,
    pub diagram: Diagram,
    pub measures: Arc<Measures>,
    /// `None` until the shape is needed and recorded.
    pub shape: Option<Arc<TreeShape>>,
    pub trace: Trace,
    pub peeked: Option<Arc<dyn StepView>>,
    pub timeline: Timeline,
    pub question: Option<Question>,
    /// The questions to come, counted no further than [`MOST_QUESTIONS_COUNTED`].
    pub questions_left: u32,
    /// `None` for the run of a program.
    pub course: Option<CourseSnapshot>,
    pub has_given_tree: bool,
    pub activity: Activity,
    /// The needs that this snapshot was made for.
    pub needs: Needs,
    seeks_received: u64,
}

pub struct CourseSnapshot {
    pub step: Arc<dyn CourseStep>,
    pub latest_solutions: Vec<AnySolution>,
    pub listing_params: Arc<ListingParams>,
}

pub const MOST_QUESTIONS_COUNTED: u32 = 31;

pub struct Watching {
    worker: Worker<Order, Result<Snapshot, Message>>,
    /// `None` until the worker's first report.
    pub latest: Option<Result<Snapshot, Message>>,
    seeks_sent: Cell<u64>,
}

impl Watching {
    /// The playback is made on the worker, since that takes time.
    pub fn start(
        playback: impl FnOnce() -> Result<Box<dyn Playback>, Message> + Send + 'static,
        needs: Needs,
        wake: Wake,
    ) -> Self {
        let worker = Worker::spawn(wake, move |link| match playback() {
            Ok(playback) => {
                // The driver only ends when the window lets go.
                PlaybackDriver::new(playback, needs).serve(link).ok();
            }
            Err(refusal) => link.report(Err(refusal)),
        });
        Self { worker, latest: None, seeks_sent: Cell::new(0) }
    }

    /// Whether the snapshot is older than the last move that was asked for.
    pub fn is_behind(&self) -> bool {
        self.snapshot().is_none_or(|snapshot| snapshot.seeks_received < self.seeks_sent.get())
    }

    pub fn poll(&mut self) {
        if let Some(report) = self.worker.reports().last() {
            self.latest = Some(report.flatten());
        }
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.latest.as_ref()?.as_ref().ok()
    }

    pub fn send(&self, order: Order) {
        if let Order::Go(_) = order {
            self.seeks_sent.set(self.seeks_sent.get() + 1);
        }
        self.worker.send(order);
    }
}
