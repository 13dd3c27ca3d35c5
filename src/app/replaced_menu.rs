//! File › Recently replaced, and From another window: a line for each version, with a board's
//! picture or a program's first lines under the pointer.

use std::time::Duration;

use egui::{Button, Label, RectAlign, RichText, Sense, Tooltip, Ui};

use super::autosave::ReplacedVersion;
use super::kept::{AnyCopy, WorkingCopy, file_name};
use crate::document::Document;
use crate::i18n::{Message, excerpt, joined, shortened};
use crate::lesson::Lesson;
use crate::message;
use crate::problems::editor::editor_of;
use crate::program::ProgramText;
use crate::scene::Switches;
use crate::widgets::{UiExt, miniature};

/// Returns the number of the version that is chosen.
pub fn show(ui: &mut Ui, versions: &[ReplacedVersion]) -> Option<u64> {
    let mut chosen = None;
    for version in versions {
        let name = match &version.copy {
            AnyCopy::Board(copy) => board_name(copy),
            AnyCopy::Lesson(copy) => lesson_name(copy, versions),
            AnyCopy::Program(copy) => program_name(copy),
            AnyCopy::Lab(copy) => self::name(message!("lab"), &copy.document.title, copy),
        };
        let age = ui.tr(age(version.time.elapsed().unwrap_or_default()));
        let entry = ui.add(Button::new(ui.tr(name)).shortcut_text(age));
        // Under the entry, where a tooltip goes, the preview would hide the next ones.
        let mut preview = Tooltip::for_enabled(&entry);
        preview.popup = preview.popup.align(RectAlign::RIGHT_START);
        match &version.copy {
            AnyCopy::Board(copy) => _ = preview.show(|ui| picture(ui, copy)),
            AnyCopy::Program(copy) => _ = preview.show(|ui| first_lines(ui, &copy.document.code)),
            AnyCopy::Lesson(_) | AnyCopy::Lab(_) => {}
        }
        if entry.clicked() {
            chosen = Some(version.number);
        }
    }
    chosen
}

fn name<T>(kind: Message, title: &str, copy: &WorkingCopy<T>) -> Message {
    let name = copy.file.as_ref().map_or_else(|| excerpt(title), |file| file_name(&file.path));
    if name.is_empty() {
        message!("replaced-untitled", kind = kind)
    } else {
        message!("replaced-named", kind = kind, name = name)
    }
}

fn board_name(copy: &WorkingCopy<Document>) -> Message {
    let name = name(copy.problem().texts.title.clone(), &copy.document.title, copy);
    if copy.document.played.is_some() { message!("replaced-with-moves", name = name) } else { name }
}

/// Two versions of one lesson are told apart by the first words in which they differ.
fn lesson_name(copy: &WorkingCopy<Lesson>, versions: &[ReplacedVersion]) -> Message {
    let name_of =
        |copy: &WorkingCopy<Lesson>| name(message!("replaced-lesson"), &copy.document.title, copy);
    let name = name_of(copy);
    let namesake = versions.iter().find_map(|version| match &version.copy {
        AnyCopy::Lesson(other) if other != copy && name_of(other) == name => Some(other),
        _ => None,
    });
    let Some(namesake) = namesake else { return name };
    match copy.document.first_words_not_in(&namesake.document) {
        Some(words) => message!("replaced-with-words", name = name, words = excerpt(words)),
        None => message!("replaced-with-scenes", name = name, count = copy.document.scenes.len()),
    }
}

/// A program that has no name is known by its first line.
fn program_name(copy: &WorkingCopy<ProgramText>) -> Message {
    let ProgramText { name: own, code, .. } = &copy.document;
    let title =
        if own.is_empty() { code.trim_start().lines().next().unwrap_or_default() } else { own };
    name(message!("replaced-program", count = code.lines().count()), title, copy)
}

fn first_lines(ui: &mut Ui, code: &str) {
    const LINES: usize = 24;
    let lines = code.lines().take(LINES).map(|line| shortened(line, 80));
    let rest = code.lines().nth(LINES).map(|_| "…".to_owned());
    ui.add(Label::new(RichText::new(joined(lines.chain(rest), "\n")).monospace()).extend());
}

fn age(elapsed: Duration) -> Message {
    let minutes = elapsed.as_secs() / 60;
    let hours = minutes / 60;
    let days = hours / 24;
    match (days, hours, minutes) {
        (0, 0, 0) => message!("age-now"),
        (0, 0, _) => message!("age-minutes", count = minutes),
        (0, _, _) => message!("age-hours", count = hours),
        _ => message!("age-days", count = days),
    }
}

fn picture(ui: &mut Ui, copy: &WorkingCopy<Document>) {
    const SIDE: f32 = 240.0;
    let Document { board, played, .. } = &copy.document;
    let rules = editor_of(board.problem()).play;
    let attempt = played.as_ref().and_then(|played| rules.attempt_of(board, played));
    let extent = board.extent(&Switches::default());
    let size = extent.size() * SIDE / extent.size().max_elem();
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    miniature::paint(ui, room, extent, |scene| match &attempt {
        Some(attempt) => rules.new_player().print(scene, board, attempt),
        None => board.draw(scene, None),
    });
}
