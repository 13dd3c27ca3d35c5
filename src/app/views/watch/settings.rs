//! What the user has chosen for Watch, on every tab.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::panes::Pane;
use crate::i18n::Language;
use crate::scene::Switches;
use crate::watch::Dialect;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WatchSettings {
    pub code: CodeLanguage,
    pub hidden_panes: BTreeSet<Pane>,
    pub hides_refusals: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeLanguage {
    #[default]
    Pseudocode,
    Python,
    OCaml,
}

impl WatchSettings {
    /// Pseudocode is written in the language of the window.
    pub fn dialect(&self, language: Language) -> Dialect {
        match self.code {
            CodeLanguage::Pseudocode => Dialect::Pseudocode(language),
            CodeLanguage::Python => Dialect::Python,
            CodeLanguage::OCaml => Dialect::OCaml,
        }
    }

    /// The settings of version 1 have these choices as names among the switches.
    pub fn take_from_version_1(&mut self, switches: &mut Switches) {
        for (name, code) in [
            ("code-pseudocode", CodeLanguage::Pseudocode),
            ("code-ocaml", CodeLanguage::OCaml),
            ("code-python", CodeLanguage::Python),
        ] {
            if switches.take(name) {
                self.code = code;
            }
        }
        for (name, pane) in [
            ("hide-board", Pane::Board),
            ("hide-pane-tree", Pane::Tree),
            ("hide-pane-code", Pane::Code),
            ("hide-pane-stack", Pane::Stack),
        ] {
            if switches.take(name) {
                self.hidden_panes.insert(pane);
            }
        }
        self.hides_refusals |= switches.take("hide-refusals");
    }
}
