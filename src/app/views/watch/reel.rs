//! A run on its worker, and what the view has yet to tell it.

use egui::Ui;

use super::WatchSettings;
use crate::watch::tree::TreeOptions;
use crate::watch::{Moment, Seek};
use crate::widgets::UiExt;
use crate::worker::watching::{Activity, Needs, Order, Snapshot, Watching};

/// Where the view stands in the search of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// It shows something else, or is on a long move.
    Elsewhere,
    /// It is about to arrive somewhere.
    Moving,
    At {
        moment: Moment,
        is_finished: bool,
    },
}

pub struct Reel {
    run: Option<Watching>,
    /// Where to go at the next frame, once the run has started.
    opening: Option<Seek>,
    /// The moment of a scene, until a snapshot shows it.
    destination: Option<Moment>,
    /// As the worker was last told.
    needs: Needs,
}

/// The run, while one frame is drawn from it.
pub struct Take {
    pub run: Watching,
    pub orders: Vec<Order>,
    /// For the next snapshot.
    pub needs: Needs,
}

impl Default for Reel {
    fn default() -> Self {
        Self { run: None, opening: None, destination: None, needs: Needs::default() }
    }
}

impl Reel {
    /// The next run is laid out for the same room.
    pub fn forget(&mut self) {
        let tree = TreeOptions { focus: None, is_asking: false, ..self.needs.tree };
        *self = Self { needs: Needs { tree, peek: None, ..self.needs }, ..Self::default() };
    }

    pub fn go(&mut self, seek: Seek) {
        self.opening = Some(seek);
        self.destination = match seek {
            Seek::ToMoment(moment) => Some(moment),
            _ => None,
        };
    }

    pub fn pause(&self) {
        if let Some(run) = &self.run {
            run.send(Order::Pause);
        }
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.run.as_ref()?.snapshot()
    }

    /// Whether it is playing, or on a long move.
    pub fn is_busy(&self) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.activity != Activity::Idle)
    }

    pub fn moment(&self) -> Moment {
        let shown = self.snapshot().map(|now| now.step_view.moment());
        self.destination.or(shown).unwrap_or(Moment::START)
    }

    pub fn whereabouts(&self) -> Whereabouts {
        if self.run.as_ref().is_some_and(|run| matches!(run.latest, Some(Err(_)))) {
            return Whereabouts::Elsewhere;
        }
        let run = self.run.as_ref().filter(|run| self.opening.is_none() && !run.is_behind());
        match run.and_then(|run| run.snapshot()) {
            None => Whereabouts::Moving,
            Some(now) if matches!(now.activity, Activity::Seeking(_)) => Whereabouts::Elsewhere,
            Some(now) => Whereabouts::At {
                moment: now.step_view.moment(),
                is_finished: now.step_view.is_finished(),
            },
        }
    }

    /// Starts the run if need be. [`Self::put_back`] must follow.
    pub fn take(
        &mut self,
        ui: &Ui,
        settings: &WatchSettings,
        is_asking: bool,
        start: impl FnOnce(Needs) -> Watching,
    ) -> Take {
        if let Some(run) = &mut self.run {
            run.poll();
        }
        if let Whereabouts::At { .. } = self.whereabouts() {
            self.destination = None;
        }
        let run = self.run.take().unwrap_or_else(|| start(self.needs));
        let tree = TreeOptions {
            localizer: ui.localizer(),
            // A hidden tree is still there to be exported.
            room: self.needs.tree.room,
            hides_refusals: settings.hides_refusals,
            shows_numbers: !settings.hides_numbers,
            is_asking,
            ..TreeOptions::default()
        };
        // With no snapshot, no pane is drawn to say what it needs.
        let needs = match run.latest {
            None => {
                Needs { tree: TreeOptions { look: self.needs.tree.look, ..tree }, ..self.needs }
            }
            Some(_) => Needs { tree, ..Needs::default() },
        };
        Take { run, orders: Vec::from_iter(self.opening.take().map(Order::Go)), needs }
    }

    /// `focus` is the depth of a call that the user has picked out. Any move lets go of it.
    pub fn put_back(&mut self, Take { run, orders, mut needs }: Take, focus: &mut Option<usize>) {
        let moves = orders.iter().any(|order| matches!(order, Order::Go(_) | Order::Play(_)));
        if needs.tree.is_asking || moves {
            *focus = None;
        }
        needs.tree.focus = *focus;
        for order in orders {
            run.send(order);
        }
        if std::mem::replace(&mut self.needs, needs) != needs {
            run.send(Order::Provide(needs));
        }
        self.run = Some(run);
    }
}
