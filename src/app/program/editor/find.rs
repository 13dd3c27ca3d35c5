//! The bar that finds a text in the program.

use std::ops::Range;

use egui::{Key, Role, TextEdit, Ui};

use crate::message;
use crate::widgets::keys::Owner;
use crate::widgets::{Action, Icon, UiExt, text_field};

#[derive(Default)]
pub struct FindBar {
    wanted: String,
    /// The rank of the match that was last gone to.
    rank: usize,
    wants_focus: bool,
}

pub enum FindRequest {
    /// These bytes are to be selected.
    Select(Range<usize>),
    Close,
}

impl FindBar {
    /// `selected` is what the user has selected, which is then what they most likely want.
    pub fn summon(&mut self, selected: &str) {
        if !selected.is_empty() && !selected.contains('\n') {
            selected.clone_into(&mut self.wanted);
        }
        self.wants_focus = true;
    }

    /// The bytes of each match, in either case.
    pub fn matches(&self, code: &str) -> Vec<Range<usize>> {
        if self.wanted.is_empty() {
            return Vec::new();
        }
        let [code, wanted] = [code, &self.wanted].map(str::to_ascii_lowercase);
        code.match_indices(&wanted).map(|(start, _)| start..start + wanted.len()).collect()
    }

    /// The search starts from the byte `from`.
    pub fn show(&mut self, ui: &mut Ui, code: &str, from: usize) -> Option<FindRequest> {
        const FOR_REST: f32 = 200.0;
        let field = TextEdit::singleline(&mut self.wanted).font(egui::TextStyle::Monospace);
        let field = field.hint_text(ui.tr(message!("editor-find"))).margin(6);
        let mut field = field.desired_width((ui.available_width() - FOR_REST).max(60.0)).show(ui);
        let response =
            ui.name(field.response.response.clone(), Role::TextInput, message!("editor-find"));
        let is_entered = text_field::is_entered(ui, &response);
        if std::mem::take(&mut self.wants_focus) {
            field
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::select_all_str(&self.wanted)));
            field.state.store(ui.ctx(), response.id);
            response.request_focus();
        } else if is_entered {
            response.request_focus();
        }
        let matches = self.matches(code);
        let count = matches.len();
        let is_shifted = ui.input(|input| input.modifiers.shift);
        let goes_back =
            Action::new(Icon::ChevronUp, message!("editor-find-previous")).bare_icon(ui);
        let goes_on = Action::new(Icon::ChevronDown, message!("editor-find-next")).bare_icon(ui);
        let closes = Action::new(Icon::X, message!("editor-find-close")).bare_icon(ui);
        let rank = if response.changed() {
            Some(matches.partition_point(|found| found.start < from))
        } else if goes_back || (is_entered && is_shifted) {
            Some(self.rank + count.saturating_sub(1))
        } else {
            (goes_on || is_entered).then_some(self.rank + 1)
        };
        self.rank = rank.unwrap_or(self.rank) % count.max(1);
        if !self.wanted.is_empty() {
            ui.weak(ui.tr(message!("editor-find-count", number = self.rank + 1, count = count)));
        }
        let has_keyboard = Owner::of(ui.ctx()) == Owner::TextField(response.id);
        if closes || (has_keyboard && ui.input(|input| input.key_pressed(Key::Escape))) {
            return Some(FindRequest::Close);
        }
        rank.and(matches.get(self.rank)).cloned().map(FindRequest::Select)
    }
}
