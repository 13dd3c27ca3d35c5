//! The Watch view: a recursion at one instant, in panes, over the controls that move through time.
//!
//! `course` and `program` each add their own panes, and `layout` places them all.

mod code;
mod course;
pub mod header;
mod layout;
mod narration;
mod needs;
mod panes;
mod practise;
mod program;
mod settings;
mod stack;
mod timeline;
mod trace;
mod transport;
mod tree;

use egui::Ui;

pub use self::code::{LINE_HEIGHT, coloured};
pub use self::course::CourseWatch;
use self::panes::{Panes, Shared};
pub use self::program::{Blame, Extent, LineMark, ProgramWatch};
pub use self::settings::WatchSettings;
pub use self::transport::CONTROLS;
pub use self::tree::FILL_KEY;
use crate::i18n::Message;
use crate::lesson::WatchState;
use crate::search::Goal;
use crate::watch::tree::TreeOptions;
use crate::watch::{Moment, Pane, Playback, Seek, TreeStyle};
use crate::widgets::UiExt;
use crate::widgets::projection::{Projection, show_refusal};
use crate::worker::watching::{Activity, Needs, Order, Snapshot, Watching};

/// Where the view stands in the search of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// The view shows another search, or is on a long move.
    Elsewhere,
    /// The view is waiting for the snapshot of its latest move.
    Moving,
    At {
        moment: Moment,
        is_finished: bool,
        played_from: Option<Moment>,
    },
}

#[derive(Default)]
pub struct Watch {
    run: Option<Watching>,
    /// Where to go at the next frame, once the run has started.
    opening: Option<Seek>,
    /// The moment of a scene, until a snapshot shows it.
    destination: Option<Moment>,
    /// Where the search stood when it was set playing, if nothing else has moved it since.
    played_from: Option<Moment>,
    /// The needs that were last sent to the worker.
    needs: Needs,
    panes: Panes,
}

impl Watch {
    /// Drops the run. The next one is laid out for the same room.
    pub fn forget(&mut self) {
        let tree = TreeOptions { focus: None, is_asking: false, ..self.needs.tree };
        self.needs = Needs { tree, peek: None, ..self.needs };
        self.run = None;
        self.opening = None;
        self.destination = None;
        self.played_from = None;
        self.panes.forget();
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

    /// Whether the run is playing, or on a long move.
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
                played_from: self.played_from,
            },
        }
    }

    /// The part of a scene's state that all searches share.
    fn state(&self, algorithm: &str, settings: &WatchSettings) -> WatchState {
        let mut panes = Vec::from(Pane::ALL);
        if self.panes.tree.fills_window {
            panes = vec![Pane::Tree];
        } else {
            panes.retain(|pane| !settings.hidden_panes.contains(pane));
        }
        let Moment { node, steps } = self.moment();
        WatchState {
            algorithm: algorithm.to_owned(),
            goal: Goal::First,
            node,
            steps,
            tree: self.panes.tree.style,
            code: panes.contains(&Pane::Code).then_some(settings.code),
            panes,
            whole_program: false,
            trace: settings.shows_trace,
            hide_refusals: settings.hides_refusals,
            hide_numbers: settings.hides_numbers,
            picture: None,
        }
    }

    fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        self.go(Seek::ToMoment(state.moment()));
        self.panes.tree.style = state.tree;
        self.panes.tree.fills_window = false;
        self.panes.layout.forget();
        self.panes.is_in_lesson = true;
        self.panes.has_left_scene = false;
        *settings = WatchSettings {
            code: state.code.unwrap_or(settings.code),
            hidden_panes: Pane::ALL.into_iter().filter(|it| !state.panes.contains(it)).collect(),
            hides_refusals: state.hide_refusals,
            hides_numbers: state.hide_numbers,
            shows_trace: state.trace,
        };
    }

    /// Starts the `playback` if none is running, and lets `contents` show its latest snapshot.
    fn show(
        &mut self,
        ui: &mut Ui,
        tree: TreeOptions,
        playback: impl FnOnce() -> Result<Box<dyn Playback>, Message> + Send + 'static,
        contents: impl FnOnce(&mut Ui, &mut Shared),
    ) {
        if let Some(run) = &mut self.run {
            run.poll();
        }
        if let Whereabouts::At { .. } = self.whereabouts() {
            self.destination = None;
        }
        let tree = TreeOptions {
            localizer: ui.localizer(),
            // A hidden tree is still there to be exported, so it keeps its room.
            room: self.needs.tree.room,
            look: self.panes.tree.style.and_then(TreeStyle::look),
            is_projected: Projection::is_on(ui),
            ..tree
        };
        let run = self.run.get_or_insert_with(|| {
            // Practise only asks its first question once the run is where it should start.
            self.needs.tree = TreeOptions { is_asking: false, ..tree };
            Watching::start(playback, self.needs, ui.wake())
        });
        let mut orders = Vec::from_iter(self.opening.take().map(Order::Go));
        let opening_orders = orders.len();
        let mut needs = Needs { tree, ..Needs::default() };
        match &run.latest {
            // With no snapshot, no pane is drawn to say what it needs.
            None => needs = Needs { tree, ..self.needs },
            Some(Err(refusal)) => show_refusal(ui, refusal),
            Some(Ok(snapshot)) => contents(
                ui,
                &mut Shared {
                    panes: &mut self.panes,
                    snapshot,
                    is_behind: run.is_behind(),
                    orders: &mut orders,
                    needs: &mut needs,
                },
            ),
        }
        let moves = orders.iter().any(|order| matches!(order, Order::Go(_) | Order::Play(_)));
        self.panes.has_left_scene |= moves && orders.len() > opening_orders;
        if needs.tree.is_asking || moves {
            self.panes.focus = None;
        }
        needs.tree.focus = self.panes.focus;
        // While it is asking, the worker goes on from any step to the next question. So it must
        // hear that it no longer is before a move, and that it now is after one.
        let provide =
            (std::mem::replace(&mut self.needs, needs) != needs).then_some(Order::Provide(needs));
        let place = if needs.tree.is_asking { orders.len() } else { 0 };
        orders.splice(place..place, provide);
        for order in orders {
            match order {
                Order::Play(_) => {
                    self.played_from = run.snapshot().map(|now| now.step_view.moment())
                }
                Order::Go(_) => self.played_from = None,
                Order::Pause | Order::Provide(_) => {}
            }
            run.send(order);
        }
    }
}
