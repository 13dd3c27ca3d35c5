//! What a scene is about: a problem's board, a program of "My program", or a text alone.

use serde::Deserialize;

use super::ViewState;
use super::programs::{ReadPrograms, Reference, reference_to};
use crate::document::Played;
use crate::i18n::{Language, Message, excerpt, joined};
use crate::lab::built_in as labs;
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::problems;
use crate::problems::editor::editor_of;
use crate::program::stored::{OwnProgram, StoredProgram};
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
const TEXT_TAG: &str = "Text";

#[derive(Clone, PartialEq)]
pub enum SceneBoard {
    Problem(Board),
    Program {
        shown: StoredProgram,
        /// The one that Compare sets beside it.
        beside: Option<StoredProgram>,
    },
    /// The scene's texts fill the screen. It may lead to one of the built-in labs, by its name.
    Text {
        lab: Option<&'static str>,
    },
    /// What no scene can keep, with the reason.
    Unfit(Message),
}

/// A text's scene in a file. This is a released format: see `docs/files.md`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedText {
    #[serde(default)]
    lab: Option<String>,
}

fn lab_named(name: &str) -> Result<&'static str, Message> {
    let names = || labs::all(Language::English).iter().map(|it| it.name);
    let unknown =
        || message!("error-name-unknown", name = excerpt(name), known = joined(names(), ", "));
    names().find(|&known| known == name).ok_or_else(unknown)
}

/// The switches that a scene records.
pub fn switches_of(problem: &ProblemInfo) -> impl Iterator<Item = &'static Switch> + use<> {
    problem.switches.iter().chain(editor_of(problem).play.switches()).copied()
}

impl SceneBoard {
    pub(super) fn read(fragment: Fragment, programs: &ReadPrograms) -> Result<Self, Message> {
        if let Some(saved) = fragment.tagged(TEXT_TAG) {
            let SavedText { lab } = saved?;
            let lab = lab.as_deref().map(lab_named).transpose();
            return Ok(Self::Text { lab: lab.map_err(|cause| fragment.refusal(cause))? });
        }
        let Some(reference) = fragment.tagged::<Reference>(PROGRAM_TAG) else {
            return ProblemInfo::read_board(problems::ALL, fragment).map(Self::Problem);
        };
        let (reference, resolve) = (reference?, |it: &Reference| it.resolve(programs, fragment));
        let beside = reference.beside.as_deref().map(resolve).transpose()?;
        Ok(Self::Program { shown: resolve(&reference)?, beside })
    }

    /// `own` is the list of programs that the file will have.
    pub(super) fn to_ron(&self, own: &[&OwnProgram]) -> String {
        match self {
            Self::Problem(board) => board.to_ron(),
            Self::Program { shown, beside } => {
                let beside =
                    beside.as_ref().map(|it| format!(", beside: ({})", reference_to(it, own)));
                format!("{PROGRAM_TAG}({}{})", reference_to(shown, own), beside.unwrap_or_default())
            }
            Self::Text { lab: Some(lab) } => format!("{TEXT_TAG}(lab: {lab:?})"),
            Self::Text { lab: None } => format!("{TEXT_TAG}()"),
            Self::Unfit(_) => unreachable!("no scene is made of a screen that is unfit"),
        }
    }

    pub(super) fn programs(&self) -> impl Iterator<Item = &StoredProgram> {
        let both = match self {
            Self::Program { shown, beside } => [Some(shown), beside.as_ref()],
            _ => [None; 2],
        };
        both.into_iter().flatten()
    }

    /// Whether this shows a program of the teacher's that `old` has and `new` lacks.
    pub fn shows_replaced(&self, old: &Self, new: &Self) -> bool {
        let has = |board: &Self, program| board.programs().any(|it| it == program);
        self.programs()
            .any(|it| matches!(it, StoredProgram::Own(_)) && has(old, it) && !has(new, it))
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text { .. })
    }

    fn problem(&self) -> Option<&'static ProblemInfo> {
        match self {
            Self::Problem(board) => Some(board.problem()),
            _ => None,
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
            Self::Program { shown, .. } => shown.title(),
            Self::Text { .. } => message!("lesson-screen-text"),
            Self::Unfit(_) => message!("program"),
        }
    }

    pub(super) fn check_view(&self, view: &ViewState) -> Result<(), Message> {
        match (self, view) {
            (Self::Problem(board), _) => view.check(board),
            (Self::Text { .. }, _)
            | (Self::Program { beside: Some(_), .. }, ViewState::Compare(_)) => Ok(()),
            (
                Self::Program { beside: None, .. },
                ViewState::Watch(state) | ViewState::Practise(state),
            ) if state.algorithm == PROGRAM => {
                if state.node == 0 {
                    Err(message!("lesson-error-node"))
                } else {
                    Ok(())
                }
            }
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
