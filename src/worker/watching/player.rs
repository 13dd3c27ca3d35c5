//! The worker's side of Watch: it obeys orders, keeps the beat, and works ahead when it is idle.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Activity, CourseSnapshot, MOST_QUESTIONS_COUNTED, Needs, Order, Snapshot, Speed};
use crate::cancel::Cancelled;
use crate::engine::Target;
use crate::i18n::Message;
use crate::search::BatchSizer;
use crate::watch::tree::{ShapeRecording, TreeShape};
use crate::watch::{Length, ListingParams, Measures, Playback, Seek, StepView, Trace};
use crate::worker::Link;

struct PlayClock {
    speed: Speed,
    next: Instant,
}

struct ShapeCapture {
    first_node: u64,
    recorder: Box<dyn ShapeRecording>,
}

pub struct PlaybackDriver {
    playback: Box<dyn Playback>,
    listing_params: Option<Arc<ListingParams>>,
    measures: Arc<Measures>,
    needs: Needs,
    clock: Option<PlayClock>,
    shape: Option<Arc<TreeShape>>,
    recording: Option<ShapeCapture>,
    peeked: Option<Arc<dyn StepView>>,
    seeks_received: u64,
}

impl PlaybackDriver {
    /// A move that takes less time than this shows only where it ends.
    const SHORT_MOVE: Duration = Duration::from_millis(120);
    /// The time between two glimpses of a long move. Nobody reads them faster, and each one has the
    /// window lay all its texts out again.
    const GLIMPSE: Duration = Duration::from_millis(100);

    pub fn new(playback: Box<dyn Playback>, needs: Needs) -> Self {
        Self {
            listing_params: playback.course().map(|course| Arc::new(course.listing_params())),
            measures: Arc::new(playback.measures(needs.tree)),
            playback,
            needs,
            clock: None,
            shape: None,
            recording: None,
            peeked: None,
            seeks_received: 0,
        }
    }

    pub fn serve(
        &mut self,
        link: &mut Link<Order, Result<Snapshot, Message>>,
    ) -> Result<(), Cancelled> {
        let mut sizer = BatchSizer::default();
        let mut spare_sizer = BatchSizer::default();
        let mut ordered = Instant::now();
        let mut unsent = true;
        loop {
            let patience = match &self.clock {
                _ if self.playback.is_moving() || self.has_spare_work() => Duration::ZERO,
                Some(clock) if !unsent => clock.next.saturating_duration_since(Instant::now()),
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
            // At full speed there is no idle time, and the shape must still follow.
            if (!worked && !unsent) || (self.clock.is_some() && self.missing_shape().is_some()) {
                unsent |= self.do_spare_work(spare_sizer.next_batch());
            }
            if self.playback.now().is_finished() {
                self.clock = None;
            }
            let activity = match &self.clock {
                Some(_) => Activity::Playing,
                None if self.playback.is_moving() => Activity::Seeking(self.playback.progress()),
                None => Activity::Idle,
            };
            let is_due = match activity {
                Activity::Idle => unsent || worked,
                Activity::Playing => unsent || (worked && link.snapshot_is_due()),
                Activity::Seeking(_) => {
                    ordered.elapsed() > Self::SHORT_MOVE
                        && link.snapshot_is_due_after(Self::GLIMPSE)
                }
            };
            if activity == Activity::Idle && self.needs.tree.is_asking && is_due {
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
            Order::Go(seek) => {
                self.clock = None;
                self.seeks_received += 1;
                self.playback.begin(seek);
            }
            Order::Play(speed) => {
                self.playback.cancel();
                if self.playback.now().is_finished() {
                    self.playback.go(Seek::To(Target::Step(0)));
                }
                self.clock = Some(PlayClock { speed, next: Instant::now() });
            }
            Order::Pause => {
                self.clock = None;
                self.playback.cancel();
            }
            Order::Provide(needs) => {
                let opens_practice = needs.tree.is_asking && !self.needs.tree.is_asking;
                if opens_practice && self.playback.questions_left(1) == 0 {
                    self.playback.go(Seek::To(Target::Step(0)));
                }
                if needs.peek != self.needs.peek {
                    self.peeked = needs.peek.map(|step| self.playback.peek(step).into());
                }
                if needs.tree.as_measured() != self.needs.tree.as_measured() {
                    self.measures = Arc::new(self.playback.measures(needs.tree));
                }
                self.needs = needs;
            }
        }
    }

    /// The first node of a shape that is needed, and that is yet to be recorded.
    fn missing_shape(&self) -> Option<u64> {
        let node = self.playback.now().counters().nodes;
        let covers = |shape: &TreeShape| {
            shape.first_node == TreeShape::first_node_for(node) || shape.is_whole()
        };
        let is_missing = self.needs.shape && !self.shape.as_deref().is_some_and(covers);
        is_missing.then(|| TreeShape::first_node_for(node))
    }

    fn has_spare_work(&self) -> bool {
        self.missing_shape().is_some() || self.playback.length() == Length::Measuring
    }

    /// Records the shape, or else measures the search. Returns true when there is news to show.
    fn do_spare_work(&mut self, steps: u64) -> bool {
        let Some(first_node) = self.missing_shape() else {
            let is_measuring = self.playback.length() == Length::Measuring;
            if is_measuring {
                self.playback.measure(steps);
            }
            return is_measuring && self.playback.length() != Length::Measuring;
        };
        // During play, a recording is seen through, or the search might overtake it for ever.
        let is_playing = self.clock.is_some();
        self.recording.take_if(|recording| recording.first_node != first_node && !is_playing);
        let recording = self.recording.get_or_insert_with(|| ShapeCapture {
            first_node,
            recorder: self.playback.record_shape(first_node),
        });
        let Some(shape) = recording.recorder.work(steps) else { return false };
        self.shape = Some(Arc::new(shape));
        self.recording = None;
        !is_playing
    }

    fn keep_the_beat(&mut self) {
        const MOST_BEATS_A_SECOND: u32 = 30;
        let now = Instant::now();
        let Some(clock) = self.clock.as_mut().filter(|clock| clock.next <= now) else { return };
        match clock.speed {
            _ if self.playback.is_moving() => {}
            Speed::Full => self.playback.begin(Seek::Forward(1 << 20)),
            Speed::StepsASecond(rate) => {
                let steps = rate.div_ceil(MOST_BEATS_A_SECOND);
                clock.next = now + Duration::from_secs(steps.into()) / rate;
                self.playback.begin(Seek::Forward(steps.into()));
            }
        }
    }

    fn snapshot(&self, activity: Activity) -> Snapshot {
        const SOLUTIONS_SHOWN: usize = 24;
        let needs = self.needs;
        let asking = Some(&self.playback).filter(|_| needs.tree.is_asking);
        let course = self.playback.course().zip(self.listing_params.clone());
        let course = course.map(|(course, listing_params)| CourseSnapshot {
            step: course.step().shared_step(),
            latest_solutions: course.latest_solutions(SOLUTIONS_SHOWN),
            listing_params,
        });
        Snapshot {
            step_view: course
                .as_ref()
                .map_or_else(|| self.playback.now().shared(), |it| it.step.clone()),
            diagram: self.playback.diagram(needs.tree),
            measures: self.measures.clone(),
            shape: self.shape.clone(),
            trace: if needs.trace { self.playback.trace() } else { Trace::default() },
            peeked: self.peeked.clone(),
            timeline: self.playback.timeline(),
            question: asking.and_then(|it| it.question()),
            questions_left: asking.map_or(0, |it| it.questions_left(MOST_QUESTIONS_COUNTED)),
            course,
            has_given_tree: self.playback.has_given_tree(),
            activity,
            needs,
            seeks_received: self.seeks_received,
        }
    }
}
