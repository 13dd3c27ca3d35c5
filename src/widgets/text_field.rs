//! A value typed as text. What cannot be read stays in the field, with the reason under it.

use egui::{Context, Event, Key, Response, Role, TextEdit, Ui};

use super::keys::Owner;
use super::{Notice, UiExt};
use crate::i18n::Message;
use crate::message;

#[derive(Default)]
pub struct TextField {
    text: String,
    /// The value as it was last seen, written out.
    known: Option<String>,
    error: Option<Message>,
    has_entered: bool,
}

impl TextField {
    /// `current` is the value as text. Returns the value that has just been typed.
    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        current: String,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let id = ui.scope_id().with(label.key());
        if self.known.as_ref() != Some(&current) && !ui.memory(|memory| memory.has_focus(id)) {
            self.text = current.clone();
            self.error = None;
        }
        self.known = Some(current);
        ui.weak(ui.tr(&label));
        let field = TextEdit::singleline(&mut self.text).id(id).font(egui::TextStyle::Monospace);
        let response = ui.add(field.desired_width(f32::INFINITY).margin(6));
        self.has_entered = is_entered(ui, &response);
        let typed = ui.name(response, Role::TextInput, label).changed().then(|| read(&self.text));
        if let Some(typed) = &typed {
            self.error = typed.as_ref().err().cloned();
        }
        if let Some(error) = &self.error {
            ui.error_label(error);
        }
        typed?.ok()
    }

    /// What is in the field, unless it cannot be read.
    pub fn accepted_text(&self) -> Option<&str> {
        self.error.is_none().then_some(&self.text)
    }

    /// Whether Enter was pressed on a value that could be read, as it was last shown.
    pub fn is_submitted(&self) -> bool {
        self.has_entered && self.error.is_none()
    }
}

/// Whether a one-line field has just been left by Enter.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Drops a very long paste, which a text field would freeze the window to lay out.
pub fn refuse_long_paste(context: &Context, notice: &mut Option<Notice>) {
    /// The limit, in characters. The largest tree that a field can describe takes half of it.
    const LONGEST: usize = 50_000;
    if !matches!(Owner::of(context), Owner::TextField(_) | Owner::Dialog) {
        return;
    }
    let is_long = |event: &mut Event| matches!(event, Event::Paste(text) if text.chars().nth(LONGEST).is_some());
    let refused = context.input_mut(|input| input.events.extract_if(.., is_long).count());
    if refused > 0 {
        *notice = Some(Notice::failure(message!("error-paste-in-field")));
    }
}
