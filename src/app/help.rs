//! The help on the current tab, and the sheet of shortcuts.

use egui::{Grid, Id, Modal, ScrollArea, Ui};

use super::views::watch::{CONTROLS, FILL_KEY};
use super::{Command, View};
use crate::app::program::{ProgramCommand, ProgramView};
use crate::i18n::Message;
use crate::message;
use crate::model::{Instructions, Texts};
use crate::widgets::tokens::{space, text};
use crate::widgets::{Tone, UiExt, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Tab,
    Shortcuts,
}

impl Topic {
    /// Returns false once the user has closed the help.
    pub fn show(self, ui: &Ui, texts: &Texts, instructions: &Instructions) -> bool {
        let room = ui.ctx().content_rect().size();
        let modal =
            Modal::new(Id::unique("help")).frame(ui.card().inner_margin(20)).show(ui.ctx(), |ui| {
                ui.set_width((room.x - 100.0).min(if self == Self::Tab { 640.0 } else { 860.0 }));
                ui.heading(match self {
                    Self::Tab => ui.tr(&texts.title),
                    Self::Shortcuts => ui.tr(message!("shortcuts")),
                });
                ScrollArea::both()
                    .max_height(room.y - 180.0)
                    .min_scrolled_height(room.y - 180.0)
                    .show(ui, |ui| {
                        keys::scroll_by_arrows(ui, keys::pressed_for_dialog(ui));
                        match self {
                            Self::Tab => about(ui, &texts.help, instructions),
                            Self::Shortcuts => shortcuts(ui),
                        }
                    });
                ui.tr_button(message!("close"))
            });
        !modal.inner && !modal.should_close()
    }
}

fn about(ui: &mut Ui, help: &Message, instructions: &Instructions) {
    ui.spacing_mut().item_spacing.y = 12.0;
    for paragraph in [
        &instructions.about,
        &instructions.hint,
        help,
        &message!("help-views"),
        &message!("help-words"),
        &message!("help-keys"),
    ] {
        ui.label(egui::RichText::new(ui.tr(paragraph)).size(text::BODY));
    }
    ui.hint_label(&message!("help-credits", version = env!("CARGO_PKG_VERSION")));
}

/// What a key does, and the key.
type Shortcut = [String; 2];

fn shortcuts(ui: &mut Ui) {
    let localizer = ui.localizer();
    let said = |rows: &[[Message; 2]]| {
        Vec::from_iter(rows.iter().map(|row| row.each_ref().map(|cell| localizer.tr(cell))))
    };
    let command = |command: &Command| Some([ui.tr(command.label()), command.keys(ui)?]);
    let commands = Command::WITH_SHORTCUTS.iter().filter_map(command).collect();
    let moving = said(&[
        [message!("shortcut-focus"), message!("shortcut-focus-keys")],
        [message!("shortcut-side"), message!("shortcut-side-keys")],
        [message!("shortcut-unfocus"), message!("shortcut-unfocus-keys")],
        [message!("shortcut-cursor"), message!("shortcut-cursor-keys")],
        [message!("shortcut-act"), message!("shortcut-act-keys")],
        [message!("shortcut-zoom"), message!("shortcut-zoom-keys")],
    ]);
    let set_up = said(&[
        [message!("shortcut-pages"), message!("shortcut-pages-keys")],
        [message!("replay"), message!("shortcut-replay-keys")],
    ]);
    let play = said(&[
        [message!("shortcut-main"), message!("shortcut-main-keys")],
        [message!("shortcut-hint"), message!("shortcut-hint-keys")],
    ]);
    let controls = CONTROLS.iter().map(|control| [ui.tr(&control.name), control.keys_text(ui)]);
    let fill = [ui.tr(message!("shortcut-fill")), FILL_KEY.name().to_owned()];
    let watch = controls.chain([fill]).collect();
    let practise = said(&[[message!("practise-go-back"), message!("practise-go-back-keys")]]);
    let lesson = said(&[
        [message!("shortcut-lesson-forward"), message!("key-pagedown")],
        [message!("shortcut-lesson-backward"), message!("key-pageup")],
    ]);
    let of_programs = [ProgramCommand::Run, ProgramCommand::Show(ProgramView::Folder)];
    let programs = of_programs.map(Command::Program).iter().filter_map(command).collect();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            group(ui, message!("shortcuts-everywhere"), commands);
            group(ui, message!("shortcuts-lesson"), lesson);
            group(ui, message!("program"), programs);
        });
        ui.add_space(2.0 * space::PADDING);
        ui.vertical(|ui| {
            group(ui, message!("shortcuts-moving"), moving);
            for (view, rows) in [
                (View::SetUp, set_up),
                (View::Play, play),
                (View::Watch, watch),
                (View::Practise, practise),
            ] {
                group(ui, Command::Show(view).label(), rows);
            }
        });
    });
}

fn group(ui: &mut Ui, title: Message, rows: Vec<Shortcut>) {
    ui.headline(Tone::Plain, &title);
    Grid::new(title.key()).striped(true).min_row_height(20.0).spacing([18.0, 2.0]).show(ui, |ui| {
        for [name, keys] in rows {
            ui.label(name);
            ui.weak(keys);
            ui.end_row();
        }
    });
}
