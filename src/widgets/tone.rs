//! Good news, bad news, or neither. Each has a sign as well as a colour.

use super::Icon;
use crate::engine::Event;
use crate::scene::Ink;
use crate::search::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

impl Tone {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved { .. } => Self::Good,
            Outcome::Impossible(_) => Self::Bad,
            Outcome::Stuck | Outcome::Stopped => Self::Plain,
        }
    }

    pub fn of_step(event: Event) -> Self {
        match event {
            Event::Solution => Self::Good,
            Event::Refuse | Event::DeadEnd => Self::Bad,
            _ => Self::Plain,
        }
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Good => Ink::Solution,
            Self::Bad => Ink::Refused,
            Self::Plain => Ink::Given,
        }
    }

    pub fn tint(self) -> Ink {
        match self {
            Self::Good => Ink::SolutionTint,
            Self::Bad => Ink::RefusedTint,
            Self::Plain => Ink::Backdrop,
        }
    }

    pub fn icon(self) -> Option<Icon> {
        match self {
            Self::Good => Some(Icon::CircleCheck),
            Self::Bad => Some(Icon::CircleX),
            Self::Plain => None,
        }
    }

    pub fn mark(self, text: &str) -> String {
        match self {
            Self::Good => format!("✔  {text}"),
            Self::Bad => format!("✘  {text}"),
            Self::Plain => text.to_owned(),
        }
    }
}
