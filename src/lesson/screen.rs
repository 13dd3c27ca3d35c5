//! What a scene puts on screen, whatever its problem.

use std::mem::discriminant;

use super::programs::is_in_version_2;
use super::{SceneBoard, SolveState, ViewState, WatchState};
use crate::document::Played;
use crate::i18n::Message;
use crate::message;

#[derive(Clone, PartialEq)]
pub struct Screen {
    pub board: SceneBoard,
    pub view: ViewState,
    pub played: Option<Played>,
    /// The names of the problem's switches that are on.
    pub options: Vec<String>,
}

impl Screen {
    /// A text has no view of its own.
    pub fn of_text(lab: Option<&'static str>) -> Self {
        let view = ViewState::SetUp(SolveState::default());
        Self { board: SceneBoard::Text { lab }, view, played: None, options: Vec::new() }
    }

    pub(super) fn is_in_version_2(&self) -> bool {
        match (&self.board, &self.view) {
            (SceneBoard::Problem(_), _) => true,
            (SceneBoard::Program { shown, .. }, ViewState::Watch(state)) => {
                is_in_version_2(shown) && state.picture.is_none()
            }
            _ => false,
        }
    }

    /// Whether the class would see the same, but for what a file may leave unsaid.
    pub fn looks_like(&self, other: &Self) -> bool {
        use ViewState::*;
        let has_same_view = match (&self.view, &other.view) {
            (Watch(one), Watch(other)) => {
                one.is_same_search(other) && one.moment() == other.moment()
            }
            // Practise goes on to its first question by itself.
            (Practise(one), Practise(other)) => one.is_same_search(other),
            (Compare(one), Compare(other)) => one.page == other.page,
            (one, other) => discriminant(one) == discriminant(other),
        };
        has_same_view && self.played == other.played && self.board == other.board
    }

    /// Whether this has another board than that screen, or follows another search on it.
    pub fn departs_from(&self, meant: &Self) -> bool {
        use ViewState::{Practise, Watch};
        let is_other_search = match (&self.view, &meant.view) {
            (Watch(now) | Practise(now), Watch(meant) | Practise(meant)) => {
                !now.is_same_search(meant)
            }
            _ => false,
        };
        is_other_search || self.board != meant.board
    }

    /// Whether this is the exercise of that screen, further on.
    pub fn goes_on_from(&self, start: &Self) -> bool {
        let is_same_exercise = match (&self.view, &start.view) {
            (ViewState::Play, ViewState::Play) => true,
            (ViewState::Practise(now), ViewState::Practise(start)) => now.is_same_search(start),
            _ => false,
        };
        is_same_exercise && self.board == start.board
    }

    /// Refuses what the reader of a lesson would, so that no scene is kept that cannot come back.
    pub fn check(&self) -> Result<(), Message> {
        self.board.check_view(&self.view)?;
        if let Some(played) = &self.played {
            self.board.read_played(played.fragment())?;
        }
        self.options.iter().try_for_each(|name| self.board.check_option(name))
    }

    /// Describes the screen in a few words, for the lesson's author.
    pub fn summary(&self) -> Message {
        let at_moment = |view: Message, watch: &WatchState| {
            message!("lesson-screen-at", view = view, node = watch.node, steps = watch.steps)
        };
        let view = match &self.view {
            _ if self.board.is_text() => return self.board.title(),
            ViewState::SetUp(_) => message!("view-board"),
            ViewState::Solved(_) => message!("lesson-screen-solved"),
            ViewState::Play => message!("view-play"),
            ViewState::Watch(watch) => at_moment(message!("view-watch"), watch),
            ViewState::Practise(watch) => at_moment(message!("view-practise"), watch),
            ViewState::Compare(_) => message!("view-compare"),
        };
        message!("lesson-screen", problem = self.board.title(), view = view)
    }
}
