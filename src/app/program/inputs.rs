//! What the user gives a program: a call to make, and answers to its questions.

use egui::{Button, Rect, Response, Role, TextEdit, Ui, vec2};

use crate::i18n::Message;
use crate::message;
use crate::program::running::RunOptions;
use crate::widgets::tokens::{size, space};
use crate::widgets::{UiExt, panel, text_field};

#[derive(Clone, Default)]
pub struct Inputs {
    call: String,
    /// The answers, separated by semicolons.
    answers: String,
    pub is_shown: bool,
    /// Whether the user has just asked for the row, and so is about to type in it.
    wants_focus: bool,
}

impl Inputs {
    pub fn is_empty(&self) -> bool {
        self.call.trim().is_empty() && self.answers.is_empty()
    }

    /// The button that shows the row. What is typed there is used, and so must stay in sight.
    pub fn show_switch(&mut self, ui: &mut Ui) {
        let button = Button::new(ui.tr(message!("program-inputs"))).selected(self.is_shown);
        if ui.add(button).on_hover_text(ui.tr(message!("program-inputs-help"))).clicked() {
            self.is_shown = !self.is_shown || !self.is_empty();
            self.wants_focus = self.is_shown;
        }
    }

    pub fn set_call(&mut self, call: &str) {
        call.clone_into(&mut self.call);
        self.is_shown = true;
    }

    pub fn options(&self) -> RunOptions {
        let call = Some(self.call.trim().to_owned()).filter(|call| !call.is_empty());
        let answers = self.answers.split(';').filter(|_| !self.answers.is_empty());
        RunOptions {
            call,
            answers: answers.map(|it| it.trim().to_owned()).collect(),
            ..RunOptions::default()
        }
    }

    /// Shows the row, if it is wanted, at the top of the room. Returns true when Enter is pressed
    /// in it. `suggested_call` is a call that would run in this program.
    pub fn show(&mut self, ui: &mut Ui, room: &mut Rect, suggested_call: Option<&str>) -> bool {
        if !self.is_shown {
            return false;
        }
        let row = room.with_max_y(room.top() + size::CONTROL).shrink2(vec2(space::GAP, 0.0));
        room.min.y = row.bottom() + space::GAP;
        let (left, right) = row.split_left_right_at_fraction(0.46);
        let left = &mut panel::line(ui, "call", left.with_max_x(left.right() - space::PADDING));
        let hint = message!("program-call-hint", call = suggested_call.unwrap_or("f(6)"));
        let call = field(left, &mut self.call, message!("program-call"), hint);
        if std::mem::take(&mut self.wants_focus) {
            call.request_focus();
        }
        let right = &mut panel::line(ui, "answers", right);
        let hint = message!("program-answers-hint");
        let answers = field(right, &mut self.answers, message!("program-answers"), hint);
        text_field::is_entered(ui, &call) || text_field::is_entered(ui, &answers)
    }
}

fn field(ui: &mut Ui, text: &mut String, name: Message, hint: Message) -> Response {
    ui.label(ui.tr(&name));
    let field = TextEdit::singleline(text).hint_text(ui.tr(hint)).font(egui::TextStyle::Monospace);
    let response = ui.add(field.margin(6).desired_width(f32::INFINITY));
    ui.name(response, Role::TextInput, name)
}
