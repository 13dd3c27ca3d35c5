//! What the user has chosen for Watch, on every tab.

use std::collections::BTreeSet;

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::message;
use crate::scene::Switches;
use crate::watch::tree::TreeOptions;
use crate::watch::{Dialect, Pane};
use crate::widgets::UiExt;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WatchSettings {
    pub code: Dialect,
    pub hidden_panes: BTreeSet<Pane>,
    pub hides_refusals: bool,
    pub hides_numbers: bool,
    /// Whether the trace table takes the place of the stack.
    pub shows_trace: bool,
}

impl WatchSettings {
    /// Shows the check boxes that every Panes menu has.
    pub fn choose_panes(&mut self, ui: &mut Ui) {
        for pane in Pane::ALL {
            let mut is_shown = !self.hidden_panes.contains(&pane);
            ui.tr_checkbox(&mut is_shown, pane.label());
            if is_shown {
                self.hidden_panes.remove(&pane);
            } else {
                self.hidden_panes.insert(pane);
            }
        }
        ui.separator();
        let mut shows_numbers = !self.hides_numbers;
        ui.tr_checkbox(&mut shows_numbers, message!("tree-numbers"));
        self.hides_numbers = !shows_numbers;
    }

    pub(super) fn tree_options(&self) -> TreeOptions {
        let shows_numbers = !self.hides_numbers;
        TreeOptions { hides_refusals: self.hides_refusals, shows_numbers, ..TreeOptions::default() }
    }

    /// The settings of version 1 have these choices as names among the switches.
    pub fn take_from_version_1(&mut self, switches: &mut Switches) {
        for (name, code) in [
            ("code-pseudocode", Dialect::Pseudocode),
            ("code-ocaml", Dialect::OCaml),
            ("code-python", Dialect::Python),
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
