//! Watch as a scene of a lesson records it, and puts it back.

use super::tree::TreePane;
use super::{Watch, WatchSettings, Whereabouts};
use crate::lesson::WatchState;
use crate::search::Goal;
use crate::watch::{Moment, Pane, Seek};

impl WatchSettings {
    /// That of a search for a first solution, with the function alone in its code.
    pub(super) fn state(&self, algorithm: &str, moment: Moment, tree: &TreePane) -> WatchState {
        let mut panes = Vec::from(Pane::ALL);
        if tree.fills_window {
            panes = vec![Pane::Tree];
        } else {
            panes.retain(|pane| !self.hidden_panes.contains(pane));
        }
        WatchState {
            algorithm: algorithm.to_owned(),
            goal: Goal::First,
            node: moment.node,
            steps: moment.steps,
            tree: tree.style,
            code: panes.contains(&Pane::Code).then_some(self.code),
            panes,
            whole_program: false,
            trace: self.shows_trace,
            hide_refusals: self.hides_refusals,
            hide_numbers: self.hides_numbers,
        }
    }

    pub(super) fn restore(&mut self, state: &WatchState) {
        *self = Self {
            code: state.code.unwrap_or(self.code),
            hidden_panes: Pane::ALL.into_iter().filter(|it| !state.panes.contains(it)).collect(),
            hides_refusals: state.hide_refusals,
            hides_numbers: state.hide_numbers,
            shows_trace: state.trace,
        };
    }
}

impl Watch {
    pub fn state(&self, settings: &WatchSettings) -> WatchState {
        WatchState {
            goal: self.goal,
            whole_program: self.panes.code.shows_program,
            ..settings.state(self.algorithm.name, self.reel.moment(), &self.panes.tree)
        }
    }

    /// A run of the same search is kept, so that its pieces are seen to move.
    pub fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        if !self.is_set_for(state) {
            self.forget();
            self.goal = state.goal;
            if let Ok(algorithm) = self.problem.algorithm(&state.algorithm) {
                self.algorithm = algorithm;
            }
        }
        self.go(Seek::ToMoment(state.moment()));
        self.transport.timeline.hides_what_is_ahead = true;
        self.panes.tree.style = state.tree;
        self.panes.tree.fills_window = false;
        self.panes.code.shows_program = state.whole_program;
        // Where panes must take turns, the one that the scene names first is seen first.
        self.panes.foremost = state.panes.iter().copied().find(|&pane| pane != Pane::Board);
        settings.restore(state);
    }

    pub fn go(&mut self, seek: Seek) {
        self.reel.go(seek);
    }

    fn is_set_for(&self, state: &WatchState) -> bool {
        self.algorithm.name == state.algorithm && self.goal == state.goal
    }

    pub fn whereabouts(&self, state: &WatchState) -> Whereabouts {
        if self.is_set_for(state) { self.reel.whereabouts() } else { Whereabouts::Elsewhere }
    }
}
