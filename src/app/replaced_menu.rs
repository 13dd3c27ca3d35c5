//! File › Recently replaced, and From another window: a line for each board, with its picture
//! under the pointer.

use std::time::Duration;

use egui::{Button, RectAlign, Sense, Tooltip, Ui};

use super::autosave::ReplacedBoard;
use super::kept::{WorkingCopy, file_name};
use crate::document::Document;
use crate::i18n::{Message, excerpt};
use crate::message;
use crate::problems::editor::editor_of;
use crate::scene::Switches;
use crate::widgets::{UiExt, miniature};

/// Returns the number of the board that is chosen.
pub fn show(ui: &mut Ui, boards: &[ReplacedBoard]) -> Option<u64> {
    let mut chosen = None;
    for board in boards {
        let name = ui.tr(name(&board.copy));
        let age = ui.tr(age(board.time.elapsed().unwrap_or_default()));
        let entry = ui.add(Button::new(name).shortcut_text(age));
        // Under the entry, where a tooltip goes, it would hide the next ones.
        let mut preview = Tooltip::for_enabled(&entry);
        preview.popup = preview.popup.align(RectAlign::RIGHT_START);
        preview.show(|ui| picture(ui, &board.copy));
        if entry.clicked() {
            chosen = Some(board.number);
        }
    }
    chosen
}

fn name(copy: &WorkingCopy) -> Message {
    let problem = copy.problem().texts.title.clone();
    let name = copy
        .file
        .as_ref()
        .map_or_else(|| excerpt(&copy.document.title), |file| file_name(&file.path));
    let name = if name.is_empty() {
        message!("replaced-untitled", problem = problem)
    } else {
        message!("replaced-named", problem = problem, name = name)
    };
    if copy.document.played.is_some() { message!("replaced-with-moves", name = name) } else { name }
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

fn picture(ui: &mut Ui, copy: &WorkingCopy) {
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
