//! The banner of a lesson that is being written: its title, its scenes, and one scene's texts.

use egui::{
    Button, DragValue, Id, Key, KeyboardShortcut, Label, Modifiers, Rect, RichText, Role,
    ScrollArea, TextEdit, Ui, WidgetInfo, vec2,
};

use super::banner::scene_name;
use super::{LessonCommand, Lessons, Stage};
use crate::app::Command;
use crate::i18n::{Message, SharedText};
use crate::lesson::{LONGEST_TEXT, LONGEST_TITLE, Lesson};
use crate::message;
use crate::scene::Ink;
use crate::widgets::banner::{self, Banner};
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, Notice, UiExt, keys, panel};

const GAP: f32 = 2.0 * space::TIGHT;
/// A field is high enough for two lines of text.
const FIELD_HEIGHT: f32 = 46.0;
/// In a narrower banner, Save and Done do without their names.
const ROOM_FOR_NAMES: f32 = 960.0;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
enum Field {
    Title,
    Aim,
    /// The text and the answer of the scene that has this index.
    Text(usize),
    Answer(usize),
}

impl Field {
    fn name(self) -> Message {
        match self {
            Self::Title => message!("lesson-title"),
            Self::Aim => message!("lesson-aim"),
            Self::Text(_) => message!("lesson-text"),
            Self::Answer(_) => message!("lesson-answer-text"),
        }
    }

    fn id(self) -> Id {
        Id::unique(("lesson field", self))
    }

    fn longest(self) -> usize {
        if self == Self::Title { LONGEST_TITLE } else { LONGEST_TEXT }
    }

    fn of(self, lesson: &mut Lesson) -> &mut SharedText {
        match self {
            Self::Title => &mut lesson.title,
            Self::Aim => &mut lesson.aim,
            Self::Text(index) => &mut lesson.scenes[index].text,
            Self::Answer(index) => &mut lesson.scenes[index].answer.text,
        }
    }
}

/// One frame of the banner. It changes a copy of the lesson, which is then committed.
struct Editing<'a, 'b> {
    lessons: &'a Lessons,
    stage: &'a mut Stage<'b>,
    lesson: Lesson,
    index: usize,
    /// The control that has changed the copy.
    changed_by: Option<Id>,
}

impl Lessons {
    /// Shows the banner of a lesson that is being written, and returns the room that is left.
    pub(super) fn show_editor(&mut self, ui: &mut Ui, room: Rect, stage: &mut Stage) -> Rect {
        let Some(open) = &mut self.open else { return room };
        let index = open.index;
        if std::mem::take(&mut open.wants_text) {
            ui.memory_mut(|memory| memory.request_focus(Field::Text(index).id()));
        }
        let Some(lesson) = self.lesson().cloned() else { return room };
        let banner = Banner { icon: Icon::Pencil, ink: Ink::Path, controls_width: 0.0 };
        let parts = banner.paint(ui, room, 2.0 * (size::CONTROL + GAP) + FIELD_HEIGHT);
        let inner = parts.text.union(parts.controls);
        let (top, rest) = inner.split_top_bottom_at_y(inner.top() + size::CONTROL);
        let rest = rest.with_min_y(rest.top() + GAP);

        let mut editing = Editing { lessons: self, stage, lesson, index, changed_by: None };
        editing.lesson_row(ui, top);
        if index < editing.lesson.scenes.len() {
            let (left, right) = rest.split_left_right_at_fraction(0.5);
            // Tab goes from the one field to the other, and only then to the buttons.
            let under_text =
                editing.text_box(ui, left.with_max_x(left.right() - GAP), Field::Text(index));
            let under_answer =
                editing.text_box(ui, right.with_min_x(right.left() + GAP), Field::Answer(index));
            editing.scene_tools(&mut panel::line(ui, "scene tools", under_text));
            editing.answer_tools(&mut panel::line(ui, "answer tools", under_answer));
        } else {
            banner::text(ui, rest, &ui.tr(message!("lesson-first-scene")));
        }
        let Editing { lesson, changed_by, .. } = editing;
        if let (Some(control), Some(own)) = (changed_by, self.open_own_mut()) {
            own.draft = lesson;
            own.commit(index, Some(control));
            self.note_change(stage);
        }
        room.with_min_y(parts.whole.bottom() + space::SNUG)
    }
}

impl Editing<'_, '_> {
    fn ask(&mut self, is_clicked: bool, command: LessonCommand) {
        if is_clicked {
            self.stage.app.commands.push(Command::Lesson(command));
        }
    }

    fn labelled(&mut self, ui: &mut Ui, icon: Icon, command: LessonCommand) {
        let keys = Command::Lesson(command).keys(ui);
        let is_clicked = self.lessons.action(icon, command).with_keys(keys).labelled(ui);
        self.ask(is_clicked, command);
    }

    fn lesson_row(&mut self, ui: &mut Ui, row: Rect) {
        let has_names = row.width() >= ROOM_FOR_NAMES;
        let add = self.lessons.action(Icon::Plus, LessonCommand::AddScene);
        let save =
            Action::new(Icon::Save, message!("lesson-save")).with_keys(Command::Save.keys(ui));
        let done = self.lessons.action(Icon::Check, LessonCommand::StopWriting);
        let width =
            |action: &Action| if has_names { action.natural_width(ui) } else { size::CONTROL };
        let tools_width =
            add.natural_width(ui) + width(&save) + width(&done) + 2.0 * size::CONTROL + 4.0 * GAP;
        let (left, for_tools) = row.split_left_right_at_x(row.right() - tools_width);

        let line = &mut panel::line(ui, "title", left);
        line.spacing_mut().item_spacing.x = GAP;
        self.field(line, Field::Title, (0.36 * left.width()).min(320.0));
        line.checklist(message!("lesson-details"), |ui| self.details(ui));
        let for_scenes = left.with_min_x(line.cursor().left() + GAP).with_max_x(left.right() - GAP);
        self.scene_buttons(&mut panel::line(ui, "scenes", for_scenes));

        let ui = &mut panel::line(ui, "tools", for_tools);
        ui.spacing_mut().item_spacing.x = GAP;
        self.labelled(ui, Icon::Plus, LessonCommand::AddScene);
        let add_text = self.lessons.action(Icon::Type, LessonCommand::AddText);
        self.ask(add_text.icon(ui), LessonCommand::AddText);
        let mut show =
            |action: Action| if has_names { action.labelled(ui) } else { action.icon(ui) };
        if show(save) {
            self.stage.app.commands.push(Command::Save);
        }
        self.ask(show(done), LessonCommand::StopWriting);
        let close = self.lessons.action(Icon::X, LessonCommand::Close);
        self.ask(close.bare_icon(ui), LessonCommand::Close);
    }

    fn details(&mut self, ui: &mut Ui) {
        const LONGEST_LESSON: u16 = 600;
        // The controls of a menu have no edge.
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, ui.ink(Ink::Rule)).into();
        self.field(ui, Field::Aim, 380.0);
        ui.hint_label(&message!("lesson-minutes"));
        let name = ui.tr(message!("lesson-minutes"));
        let minutes = DragValue::new(&mut self.lesson.minutes).range(0..=LONGEST_LESSON);
        let response = ui.add(minutes.clamp_existing_to_range(false));
        response.widget_info(|| WidgetInfo::labeled(Role::SpinButton, true, &name));
        if response.changed() {
            self.changed_by = Some(response.id);
        }
    }

    fn scene_buttons(&mut self, ui: &mut Ui) {
        let memo = ui.scope_id().with("current");
        let before = ui.data_mut(|data| data.get_temp::<usize>(memo));
        ui.data_mut(|data| data.insert_temp(memo, self.index));
        let mut clicked = None;
        let area = ScrollArea::horizontal().scroll_source(egui::scroll_area::ScrollSource::ALL);
        area.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = space::TIGHT;
            ui.spacing_mut().button_padding.x = space::SNUG;
            ui.spacing_mut().interact_size.x = 0.0;
            for (index, scene) in self.lesson.scenes.iter().enumerate() {
                let is_current = index == self.index;
                let face = RichText::new((index + 1).to_string()).size(text::NOTE);
                let button = Button::new((egui::Atom::grow(), face, egui::Atom::grow())).gap(0.0);
                let response = ui.add(button.selected(is_current).min_size(vec2(26.0, 0.0)));
                let name = ui.tr(message!("lesson-scene", number = index + 1));
                response
                    .widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &name));
                if is_current && before != Some(index) {
                    response.scroll_to_me(None);
                }
                let tooltip =
                    |ui: &mut Ui| drop(ui.label(scene_name(index, scene, ui.localizer())));
                if response.on_hover_ui(tooltip).clicked() {
                    clicked = Some(index);
                }
            }
            keys::scroll_to_focus(ui);
        });
        self.stage.app.commands.extend(clicked.map(LessonCommand::GoTo).map(Command::Lesson));
    }

    /// Shows a field of two lines at the top of the room, and returns the room that is under it.
    fn text_box(&mut self, ui: &mut Ui, room: Rect, field: Field) -> Rect {
        let (above, below) = room.split_top_bottom_at_y(room.top() + FIELD_HEIGHT);
        let area = ScrollArea::vertical().min_scrolled_height(0.0).max_height(FIELD_HEIGHT);
        let ui = &mut panel::region(ui, field.name().key(), above);
        area.show(ui, |ui| self.field(ui, field, f32::INFINITY));
        below.with_min_y(below.top() + GAP)
    }

    fn entries(&mut self, ui: &mut Ui, commands: &[LessonCommand]) {
        for &command in commands {
            let obstacle = self.lessons.obstacle(command);
            Command::Lesson(command).entry(ui, obstacle, &mut self.stage.app.commands);
        }
    }

    fn scene_tools(&mut self, ui: &mut Ui) {
        use LessonCommand::*;
        ui.spacing_mut().item_spacing.x = GAP;
        let summary = self.lesson.scenes[self.index].screen.summary();
        ui.dropdown(&ui.tr(message!("lesson-this-scene")), |ui| {
            ui.hint_label(&summary);
            self.entries(ui, &[RestartScene, MoveEarlier, MoveLater, DeleteScene]);
            ui.separator();
            self.entries(ui, &[Undo, Redo]);
        });
        self.labelled(ui, Icon::Camera, TakeScreen);
        let state = if self.lessons.has_left_scene(self.stage) {
            RichText::new(ui.tr(message!("lesson-screen-differs"))).color(ui.ink(Ink::Refused))
        } else {
            RichText::new(ui.tr(message!("lesson-screen-same"))).weak()
        };
        ui.add(Label::new(state.size(text::SMALL)).wrap());
    }

    fn answer_tools(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = GAP;
        let screen = self.lesson.scenes[self.index].answer.screen.as_ref();
        let summary = screen.map_or(message!("lesson-no-answer-screen"), |screen| screen.summary());
        ui.dropdown(&ui.tr(message!("lesson-its-answer")), |ui| {
            ui.hint_label(&summary);
            self.entries(ui, &[LessonCommand::SeeAnswerScreen, LessonCommand::DropAnswerScreen]);
        });
        self.labelled(ui, Icon::Camera, LessonCommand::TakeAnswerScreen);

        let scene = &mut self.lesson.scenes[self.index];
        let mut is_stepwise = scene.walk().is_some();
        let help = ui.tr(message!("lesson-stepwise-help"));
        let scope = ui.add_enabled_ui(scene.possible_walk().is_some(), |ui| {
            ui.tr_checkbox(&mut is_stepwise, message!("lesson-stepwise"))
        });
        if scope.inner {
            scene.answer.is_stepwise = is_stepwise;
            self.changed_by = Some(scope.response.id.with(self.index));
        }
        scope.response.on_hover_text(&help).on_disabled_hover_text(help);
    }

    fn field(&mut self, ui: &mut Ui, field: Field, width: f32) {
        let mut typed = field.of(&mut self.lesson).to_string();
        let edit = if field == Field::Title {
            TextEdit::singleline(&mut typed).margin(6)
        } else {
            // People press Enter when they have finished. Shift+Enter makes a new line.
            let new_line = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
            TextEdit::multiline(&mut typed).desired_rows(2).return_key(new_line).margin(4)
        };
        let name = ui.tr(field.name());
        let response = ui.add(edit.id(field.id()).hint_text(&name).desired_width(width));
        response.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, &name));
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
        if is_entered && response.has_focus() {
            match field {
                Field::Text(index) => {
                    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
                    ui.memory_mut(|memory| memory.request_focus(Field::Answer(index).id()));
                }
                _ => response.surrender_focus(),
            }
        }
        if !response.changed() {
            return;
        }
        if typed.chars().nth(field.longest()).is_some() {
            let refusal = message!("text-too-long", what = field.name(), longest = field.longest());
            self.stage.app.notice = Some(Notice::failure(refusal));
        } else {
            *field.of(&mut self.lesson) = typed.into();
            self.changed_by = Some(field.id());
        }
    }
}
