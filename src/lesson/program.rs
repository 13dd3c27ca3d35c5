//! "My program" in a scene. A lesson holds no code, only the name of an example.

use serde::Deserialize;

use super::{AnyBoard, ViewState};
use crate::document::Played;
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::program::examples;
use crate::program::examples::Example;
use crate::ron_text::Fragment;
use crate::widgets::Icon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownProgram {
    /// Nothing for a program of the user's own, which no scene can keep.
    pub example: Option<&'static Example>,
}

/// A released format: see `docs/files.md`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    example: String,
}

impl ShownProgram {
    pub const NAME: &str = "program";
    pub const ICON: Icon = Icon::FileCode;
    pub const HIDES_VERDICT: &str = "program-hide-verdict";
    const TAG: &str = "Program";

    /// Nothing if the board is a problem's.
    pub(super) fn read(fragment: Fragment) -> Option<Result<Self, Message>> {
        Some(fragment.tagged(Self::TAG)?.and_then(|Saved { example: name }| {
            let known = joined(examples::ALL.iter().map(|example| example.name), ", ");
            let unknown = message!("error-name-unknown", name = excerpt(&name), known = known);
            let example = Example::named(&name).ok_or_else(|| fragment.refusal(unknown))?;
            Ok(Self { example: Some(example) })
        }))
    }
}

impl AnyBoard for ShownProgram {
    fn problem(&self) -> &'static str {
        Self::NAME
    }

    fn problem_title(&self) -> Message {
        self.example.map_or(message!("program"), |example| example.title.clone())
    }

    fn to_ron(&self) -> String {
        format!("{}(example: {:?})", Self::TAG, self.example.map_or("", |example| example.name))
    }

    fn is_same_as(&self, other: &dyn AnyBoard) -> bool {
        other.of() == Some(self)
    }

    fn icon(&self) -> Icon {
        Self::ICON
    }

    fn can_be_kept(&self) -> bool {
        self.example.is_some()
    }

    fn check_view(&self, view: &ViewState) -> Result<(), Message> {
        match view {
            ViewState::Watch(state) if state.node == 0 => Err(message!("lesson-error-node")),
            ViewState::Watch(state) if state.algorithm == Self::NAME => Ok(()),
            _ => Err(message!("lesson-error-program-view")),
        }
    }

    fn check_option(&self, name: &str) -> Result<(), Message> {
        let unknown =
            message!("error-name-unknown", name = excerpt(name), known = Self::HIDES_VERDICT);
        if name == Self::HIDES_VERDICT { Ok(()) } else { Err(unknown) }
    }

    fn read_played(&self, played: Fragment) -> Result<Played, Message> {
        Err(played.refusal(message!("lesson-error-played")))
    }
}
