//! The banner of a lesson that is being given: the scene's text, and the way to the next one.

use egui::{FontId, Key, KeyboardShortcut, Label, Modifiers, Rect, RichText, Ui, vec2};

use super::{LessonCommand, Lessons, Stage, title_of};
use crate::app::Command;
use crate::i18n::{Localizer, Message, shortened};
use crate::lesson::{Lesson, LessonScene};
use crate::message;
use crate::scene::Ink;
use crate::widgets::banner::{self, Banner};
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, dropdown, keys, panel};

const CONTROLS_WIDTH: f32 = 190.0;
/// The heights of the caption, and of two lines of the text under it.
const CAPTION_HEIGHT: f32 = 17.0;
const TEXT_HEIGHT: f32 = 47.0;

/// The label of a scene in a list: its number, and the start of its text.
pub(super) fn scene_name(index: usize, scene: &LessonScene, localizer: Localizer) -> String {
    const LONGEST: usize = 70;
    let text = match scene.plainly(&scene.text).lines().next() {
        Some(line) => shortened(line, LONGEST),
        None => localizer.tr(scene.screen.summary()),
    };
    format!("{}. {text}", index + 1)
}

/// As much of a text as fits on one line, from its end, where its question is.
fn end_of(ui: &Ui, text: &str, width: f32, size: f32) -> String {
    let words = Vec::from_iter(text.split_ascii_whitespace());
    let from =
        |first: usize| format!("{}{}", if first > 0 { "… " } else { "" }, words[first..].join(" "));
    let firsts = Vec::from_iter(0..words.len());
    let is_too_wide =
        |&first: &usize| ui.text_width(&from(first), FontId::proportional(size)) > width;
    from(firsts.partition_point(is_too_wide))
}

impl Lessons {
    pub(super) fn action(&self, icon: Icon, command: LessonCommand) -> Action {
        Action::new(icon, command.label()).blocked_by(self.obstacle(command))
    }

    /// The scene's text and its answer, unless they fill the screen themselves.
    pub(super) fn plain_texts(&self, stage: &Stage) -> [String; 2] {
        let scene = self.scene().filter(|_| !stage.tabs.shows_text());
        scene.map(|it| [&it.text, &it.answer.text].map(|text| it.plainly(text))).unwrap_or_default()
    }

    /// Shows the banner of a lesson that is being given, and returns the room that is left.
    pub(super) fn show_scene_text(&self, ui: &mut Ui, room: Rect, stage: &mut Stage) -> Rect {
        let (Some(open), Some(lesson)) = (&self.open, self.lesson()) else { return room };
        let [question, answer] = &self.plain_texts(stage);
        let shows_answer = open.is_revealed && !answer.is_empty();
        let (icon, ink) = if shows_answer {
            (Icon::Lightbulb, Ink::Solution)
        } else {
            (Icon::GraduationCap, Ink::Path)
        };
        let banner = Banner { icon, ink, controls_width: CONTROLS_WIDTH };
        let enlargement = banner::enlargement(ui);
        let caption_height = (CAPTION_HEIGHT * enlargement).ceil();
        let width = banner.text_width(room);
        let text_height =
            banner::text_height(ui, [question, answer].map(String::as_str), width, TEXT_HEIGHT);
        let parts = banner.paint(ui, room, caption_height + text_height);

        let (for_caption, for_text) =
            parts.text.split_top_bottom_at_y(parts.text.top() + caption_height);
        let caption_size = text::SMALL * enlargement;
        let departure = self.departure(stage);
        let has_departed = departure.is_some();
        let caption = if let Some(departure) = departure {
            ui.tr(departure)
        } else if shows_answer && !question.is_empty() {
            end_of(ui, question, for_caption.width(), caption_size)
        } else if !open.is_revealed && self.scene().is_some_and(|scene| scene.walk().is_some()) {
            ui.tr(message!("lesson-walking", title = title_of(lesson, ui.localizer())))
        } else {
            title_of(lesson, ui.localizer())
        };
        let caption = RichText::new(caption).size(caption_size);
        let caption = if has_departed { caption.strong() } else { caption.weak() };
        panel::region(ui, "caption", for_caption).add(Label::new(caption).truncate());
        banner::text(ui, for_text, if shows_answer { answer } else { question });

        let row = Rect::from_min_size(parts.controls.min, vec2(CONTROLS_WIDTH, size::CONTROL));
        let below = row.translate(vec2(0.0, size::CONTROL + 2.0 * space::TIGHT));
        let of_lesson = self.lesson_controls(&mut panel::line(ui, "lesson", row), lesson);
        let of_scene = self.scene_controls(&mut panel::line(ui, "scene", below), lesson);
        stage.app.commands.extend(of_lesson.or(of_scene).map(Command::Lesson));
        room.with_min_y(parts.whole.bottom() + space::SNUG)
    }

    /// What to tell the teacher if the screen is no longer the scene's.
    pub fn departure(&self, stage: &Stage) -> Option<Message> {
        if self.has_departed_from_question(stage) {
            return Some(message!("lesson-departed-from-question"));
        }
        self.has_departed(stage).then_some(message!("lesson-departed"))
    }

    pub(super) fn choose_scene(&self, ui: &mut Ui, lesson: &Lesson) -> Option<LessonCommand> {
        let open = self.open.as_ref()?;
        let mut asked = None;
        let count = lesson.scenes.len();
        let place = ui.tr(message!("lesson-place", number = open.index + 1, count = count));
        let width = CONTROLS_WIDTH - 3.0 * (size::CONTROL + space::TIGHT);
        let scenes = |ui: &mut Ui| {
            for (index, scene) in lesson.scenes.iter().enumerate() {
                let name = scene_name(index, scene, ui.localizer());
                if ui.selectable_label(index == open.index, name).clicked() {
                    asked = Some(LessonCommand::GoTo(index));
                }
            }
        };
        dropdown::of_width(ui, &place, width, Box::new(scenes));
        asked
    }

    fn lesson_controls(&self, ui: &mut Ui, lesson: &Lesson) -> Option<LessonCommand> {
        let open = self.open.as_ref()?;
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        let mut asked = self.choose_scene(ui, lesson);
        for (icon, command) in [
            (Icon::RotateCcw, LessonCommand::RestartScene),
            (Icon::Pencil, LessonCommand::Edit(open.source)),
            (Icon::X, LessonCommand::Close),
        ] {
            if self.action(icon, command).bare_icon(ui) {
                asked = Some(command);
            }
        }
        asked
    }

    pub(super) fn scene_controls(&self, ui: &mut Ui, lesson: &Lesson) -> Option<LessonCommand> {
        let open = self.open.as_ref()?;
        let gap = 2.0 * space::TIGHT;
        ui.spacing_mut().item_spacing.x = gap;
        let with_key = |ui: &Ui, action: Action, key: Key| {
            action.with_keys(Some(keys::spelt(ui, KeyboardShortcut::new(Modifiers::NONE, key))))
        };
        let (toggle, icon, key) = if open.is_revealed {
            (LessonCommand::Conceal, Icon::EyeOff, Key::PageUp)
        } else {
            (LessonCommand::Reveal, Icon::Lightbulb, Key::PageDown)
        };
        let size = vec2(CONTROLS_WIDTH - 2.0 * (size::CONTROL + gap), size::CONTROL);
        let is_toggled = with_key(ui, self.action(icon, toggle), key).wide(ui, size);
        let mut asked = is_toggled.then_some(toggle);
        let mut offer = |icon: Icon, name: Message, target: Option<usize>, obstacle: Message| {
            if Action::new(icon, name).blocked_if(target.is_none(), obstacle).icon(ui) {
                asked = target.map(LessonCommand::GoTo);
            }
        };
        let previous = open.index.checked_sub(1);
        let next = Some(open.index + 1).filter(|&next| next < lesson.scenes.len());
        offer(
            Icon::ChevronLeft,
            message!("lesson-previous"),
            previous,
            message!("lesson-is-first"),
        );
        offer(Icon::ChevronRight, message!("lesson-next"), next, message!("lesson-is-last"));
        asked
    }
}
