//! What a scene puts on screen, whatever its problem.

use std::any::Any;
use std::mem::discriminant;
use std::sync::Arc;

use super::ViewState;
use crate::document::{Played, board_to_ron};
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::ron_text::{Fragment, syntax};
use crate::scene::Switch;
use crate::widgets::{Editable, Icon, Player};

#[derive(Clone)]
pub struct Screen {
    pub board: Arc<dyn AnyBoard>,
    pub view: ViewState,
    pub played: Option<Played>,
    /// The names of the problem's switches that are on.
    pub options: Vec<String>,
}

impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        let Self { board, view, played, options } = self;
        let is_same_board = Arc::ptr_eq(board, &other.board) || board.is_same_as(&*other.board);
        is_same_board && *view == other.view && *played == other.played && *options == other.options
    }
}

impl Screen {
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
        has_same_view && self.played == other.played && self.board.is_same_as(&*other.board)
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
        is_other_search || !self.board.is_same_as(&*meant.board)
    }

    /// Whether this is the exercise of that screen, further on.
    pub fn goes_on_from(&self, start: &Self) -> bool {
        let is_same_exercise = match (&self.view, &start.view) {
            (ViewState::Play, ViewState::Play) => true,
            (ViewState::Practise(now), ViewState::Practise(start)) => now.is_same_search(start),
            _ => false,
        };
        is_same_exercise && self.board.is_same_as(&*start.board)
    }

    /// Refuses what the reader of a lesson would, so that no scene is kept that cannot come back.
    pub fn check(&self) -> Result<(), Message> {
        self.board.check_view(&self.view)?;
        if let Some(text) = self.played.as_ref().map(Played::to_ron) {
            self.board.read_played(Fragment::new(text, text))?;
        }
        self.options.iter().try_for_each(|name| self.board.check_option(name))
    }

    /// In a few words, for its author.
    pub fn summary(&self) -> Message {
        let view = match &self.view {
            ViewState::SetUp(_) => message!("view-board"),
            ViewState::Solved(_) => message!("lesson-screen-solved"),
            ViewState::Play => message!("view-play"),
            ViewState::Watch(watch) => {
                message!(
                    "lesson-screen-at",
                    view = message!("view-watch"),
                    node = watch.node,
                    steps = watch.steps
                )
            }
            ViewState::Practise(watch) => {
                message!(
                    "lesson-screen-at",
                    view = message!("view-practise"),
                    node = watch.node,
                    steps = watch.steps
                )
            }
            ViewState::Compare(_) => message!("view-compare"),
        };
        message!("lesson-screen", problem = self.board.problem_title(), view = view)
    }
}

/// Those that a scene records.
pub fn switches_of<P: Editable>() -> impl Iterator<Item = &'static Switch> {
    P::SWITCHES.iter().chain(P::Player::SWITCHES).copied()
}

pub trait AnyBoard: Any + Send + Sync {
    fn problem(&self) -> &'static str;
    fn problem_title(&self) -> Message;
    fn to_ron(&self) -> String;
    fn is_same_as(&self, other: &dyn AnyBoard) -> bool;
    fn icon(&self) -> Icon;
    /// Whether a scene can hold it.
    fn can_be_kept(&self) -> bool {
        true
    }

    fn check_view(&self, view: &ViewState) -> Result<(), Message>;
    fn check_option(&self, name: &str) -> Result<(), Message>;
    fn read_played(&self, played: Fragment) -> Result<Played, Message>;
}

impl dyn AnyBoard {
    /// Nothing if it is another problem's.
    pub fn of<B: AnyBoard>(&self) -> Option<&B> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<P: Editable> AnyBoard for P {
    fn problem(&self) -> &'static str {
        P::NAME
    }

    fn problem_title(&self) -> Message {
        P::TEXTS.title
    }

    fn to_ron(&self) -> String {
        board_to_ron(self)
    }

    fn is_same_as(&self, other: &dyn AnyBoard) -> bool {
        other.of::<P>() == Some(self)
    }

    fn icon(&self) -> Icon {
        P::ICON
    }

    fn check_view(&self, view: &ViewState) -> Result<(), Message> {
        view.check(self)
    }

    fn check_option(&self, name: &str) -> Result<(), Message> {
        let known = Vec::from_iter(switches_of::<P>().map(Switch::name));
        if known.contains(&name) {
            return Ok(());
        }
        let name = excerpt(name);
        Err(if known.is_empty() {
            message!("lesson-error-no-options", name = name)
        } else {
            message!("error-name-unknown", name = name, known = joined(known, ", "))
        })
    }

    fn read_played(&self, played: Fragment) -> Result<Played, Message> {
        let attempt = played.parse(&syntax::options())?;
        if !P::Player::is_legal(self, &attempt) {
            return Err(played.refusal(message!("lesson-error-played")));
        }
        Ok(Played::of(&attempt))
    }
}
