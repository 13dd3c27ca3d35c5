//! What the user gives a program: a call to make, and answers to its questions.

use egui::{Button, Rect, Response, Role, TextEdit, Ui, vec2};

use super::ProgramCommand;
use crate::app::Command;
use crate::i18n::Message;
use crate::message;
use crate::program::language::AnyLanguage;
use crate::program::running::RunOptions;
use crate::widgets::tokens::{size, space};
use crate::widgets::{UiExt, panel, text_field};

#[derive(Clone, Default)]
pub struct Inputs {
    pub call: String,
    /// The answers, separated by semicolons.
    answers: String,
    pub shows_answers: bool,
    /// Whether the user has just asked for the answers' row, and so is about to type in it.
    wants_focus: bool,
}

impl Inputs {
    pub fn is_empty(&self) -> bool {
        self.call.trim().is_empty() && self.answers.is_empty()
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

    /// `suggested` is a call that would run in this program.
    pub fn show_call(
        &mut self,
        ui: &mut Ui,
        suggested: Option<String>,
        language: AnyLanguage,
        commands: &mut Vec<Command>,
    ) {
        const WIDTH: f32 = 190.0;
        let call = suggested.unwrap_or_else(|| language.write_call("f", &["6".to_owned()]));
        let hint = message!("program-call-hint", call = call);
        let field = Field { name: message!("program-call"), hint, width: WIDTH };
        ui.horizontal(|ui| field.show(ui, &mut self.call, commands));
    }

    /// The button that shows the answers' row. What is typed there is used, and so stays in sight.
    pub fn show_switch(&mut self, ui: &mut Ui) {
        let button = Button::new(ui.tr(message!("program-inputs"))).selected(self.shows_answers);
        if ui.add(button).on_hover_text(ui.tr(message!("program-inputs-help"))).clicked() {
            self.shows_answers = !self.shows_answers || !self.answers.is_empty();
            self.wants_focus = self.shows_answers;
        }
    }

    /// Shows the answers' row, if it is wanted, at the top of the room.
    pub fn show_answers(&mut self, ui: &mut Ui, room: &mut Rect, commands: &mut Vec<Command>) {
        if !self.shows_answers {
            return;
        }
        let row = room.with_max_y(room.top() + size::CONTROL).shrink2(vec2(space::GAP, 0.0));
        room.min.y = row.bottom() + space::GAP;
        let hint = message!("program-answers-hint");
        let field = Field { name: message!("program-answers"), hint, width: f32::INFINITY };
        let response =
            field.show(&mut panel::line(ui, "answers", row), &mut self.answers, commands);
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
    }
}

struct Field {
    name: Message,
    hint: Message,
    width: f32,
}

impl Field {
    /// Enter runs the program.
    fn show(self, ui: &mut Ui, text: &mut String, commands: &mut Vec<Command>) -> Response {
        ui.label(ui.tr(&self.name));
        let field = TextEdit::singleline(text).hint_text(ui.tr(self.hint));
        let response =
            ui.add(field.font(egui::TextStyle::Monospace).margin(6).desired_width(self.width));
        if text_field::is_entered(ui, &response) {
            commands.push(Command::Program(ProgramCommand::Run));
        }
        ui.name(response, Role::TextInput, self.name)
    }
}
