//! What a scene is about: a problem's board, or an example of "My program".

use serde::Deserialize;

use super::ViewState;
use crate::document::Played;
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::problems;
use crate::problems::editor::editor_of;
use crate::program::examples::{self, Example};
use crate::ron_text::Fragment;
use crate::scene::Switch;
use crate::widgets::Icon;

/// The name of the tab "My program", and of its one algorithm in a scene.
pub const PROGRAM: &str = "program";
pub const PROGRAM_ICON: Icon = Icon::FileCode;
/// The options of a program's scene.
pub const HIDES_VERDICT: &str = "program-hide-verdict";
pub const SHOWS_BUG: &str = "program-show-bug";
const PROGRAM_TAG: &str = "Program";

#[derive(Clone, PartialEq)]
pub enum SceneBoard {
    Problem(Board),
    /// A lesson holds no code, only the name of an example.
    Example(&'static Example),
    /// A program of the user's own, which no scene can keep.
    OwnProgram,
}

/// A program's scene in a file. This is a released format: see `docs/files.md`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgram {
    example: String,
}

/// The switches that a scene records.
pub fn switches_of(problem: &ProblemInfo) -> impl Iterator<Item = &'static Switch> + use<> {
    problem.switches.iter().chain(editor_of(problem).play.switches()).copied()
}

impl SceneBoard {
    pub(super) fn read(fragment: Fragment) -> Result<Self, Message> {
        let Some(saved) = fragment.tagged(PROGRAM_TAG) else {
            return ProblemInfo::read_board(problems::ALL, fragment).map(Self::Problem);
        };
        let SavedProgram { example: name } = saved?;
        Example::named(&name).map(Self::Example).ok_or_else(|| {
            let known = joined(examples::ALL.iter().map(|example| example.name), ", ");
            fragment.refusal(message!("error-name-unknown", name = excerpt(&name), known = known))
        })
    }

    pub fn to_ron(&self) -> String {
        match self {
            Self::Problem(board) => board.to_ron(),
            Self::Example(example) => format!("{PROGRAM_TAG}(example: {:?})", example.name),
            Self::OwnProgram => unreachable!("no scene is made of the user's own program"),
        }
    }

    fn problem(&self) -> Option<&'static ProblemInfo> {
        match self {
            Self::Problem(board) => Some(board.problem()),
            Self::Example(_) | Self::OwnProgram => None,
        }
    }

    /// The name of the tab that shows this board.
    pub fn tab(&self) -> &'static str {
        self.problem().map_or(PROGRAM, |problem| problem.name)
    }

    pub fn icon(&self) -> Icon {
        self.problem().map_or(PROGRAM_ICON, |problem| editor_of(problem).icon)
    }

    pub(super) fn title(&self) -> Message {
        match self {
            Self::Problem(board) => board.problem().texts.title.clone(),
            Self::Example(example) => example.title.clone(),
            Self::OwnProgram => message!("program"),
        }
    }

    pub(super) fn check_view(&self, view: &ViewState) -> Result<(), Message> {
        match (self, view) {
            (Self::Problem(board), _) => view.check(board),
            (_, ViewState::Watch(state)) if state.node == 0 => Err(message!("lesson-error-node")),
            (_, ViewState::Watch(state)) if state.algorithm == PROGRAM => Ok(()),
            _ => Err(message!("lesson-error-program-view")),
        }
    }

    pub(super) fn check_option(&self, name: &str) -> Result<(), Message> {
        let known = match self.problem() {
            Some(problem) => switches_of(problem).map(Switch::name).collect(),
            None => vec![HIDES_VERDICT, SHOWS_BUG],
        };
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

    pub(super) fn read_played(&self, moves: Fragment) -> Result<Played, Message> {
        let Self::Problem(board) = self else {
            return Err(moves.refusal(message!("lesson-error-played")));
        };
        Ok(editor_of(board.problem()).play.read(board, moves)?.played())
    }
}
