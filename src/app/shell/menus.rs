//! The menus: File, Edit, View and Help.

use egui::containers::menu::{MenuBar, MenuConfig};
use egui::{Rect, Response, Ui};

use super::front::Front;
use crate::app::autosave::{ReplacedVersion, ReplacedVersions};
use crate::app::help::Topic;
use crate::app::kept::file_name;
use crate::app::lessons::LessonCommand;
use crate::app::settings::Settings;
use crate::app::tab::{AnyTab, BoardTab};
use crate::app::{Command, replaced_menu};
use crate::i18n::{Language, Message, Notation};
use crate::message;
use crate::scene::Theme;
use crate::widgets::tokens::space;
use crate::widgets::{UiExt, dropdown, menu_keys, style};

pub struct Menus<'a> {
    pub front: Front<'a>,
    pub settings: &'a mut Settings,
    pub replaced: &'a ReplacedVersions,
    pub of_other_windows: &'a [ReplacedVersion],
    pub commands: &'a mut Vec<Command>,
    /// Whether the first menu is to open now, and to take the keyboard.
    pub is_summoned: bool,
}

impl Menus<'_> {
    /// Returns the room that the menus' titles take. If room is short, they go under one title.
    pub fn show(&mut self, ui: &mut Ui, is_short_of_room: bool) -> Rect {
        let bar = MenuBar::new().config(MenuConfig::new().style(style::menu)).ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = space::GAP;
            ui.spacing_mut().item_spacing.x = 0.0;
            let titles = if is_short_of_room {
                vec![ui.menu_button(ui.tr(message!("menu")), |ui| self.menus(ui)).response]
            } else {
                self.menus(ui).into()
            };
            menu_keys::follow_titles(ui, &titles);
            if self.is_summoned {
                menu_keys::open(&titles[0]);
            }
            titles[0].rect.with_max_x(ui.cursor().left())
        });
        bar.inner
    }

    /// Shows the four menus, and returns the responses of their titles.
    fn menus(&mut self, ui: &mut Ui) -> [Response; 4] {
        let menu = |ui: &mut Ui, label: Message, contents: &mut dyn FnMut(&mut Ui)| {
            ui.menu_button(ui.tr(label), contents).response
        };
        let choices = |ui: &mut Ui, label: Message, contents: &mut dyn FnMut(&mut Ui)| {
            dropdown::choices(ui, ui.tr(label), Box::new(contents));
        };
        let file = menu(ui, message!("menu-file"), &mut |ui| {
            self.entries(ui, [Command::New, Command::Open]);
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                choices(ui, message!("recent"), &mut |ui| self.recent(ui));
            });
            let replaced = self.replaced.versions();
            let submenu = ui.add_enabled_ui(!replaced.is_empty(), |ui| {
                choices(ui, message!("recently-replaced"), &mut |ui| {
                    self.commands.extend(replaced_menu::show(ui, replaced).map(Command::BringBack));
                });
            });
            submenu.response.on_disabled_hover_text(ui.tr(message!("recently-replaced-none")));
            // Most people never open a second window, and need not wonder about this entry.
            if !self.of_other_windows.is_empty() {
                choices(ui, message!("other-window"), &mut |ui| {
                    let chosen = replaced_menu::show(ui, self.of_other_windows);
                    self.commands.extend(chosen.map(Command::BringOver));
                });
            }
            self.entries(ui, [Command::Save, Command::SaveAs, Command::Export]);
            ui.separator();
            self.entries(ui, [Command::Quit]);
        });
        let edit = menu(ui, message!("menu-edit"), &mut |ui| {
            self.entries(ui, [Command::Undo, Command::Redo, Command::ClearSolution]);
            ui.separator();
            self.entries(ui, [Command::Copy(0)]);
            let forms =
                self.front.tab().and_then(AnyTab::board).map(BoardTab::forms).unwrap_or_default();
            if !forms.is_empty() {
                choices(ui, message!("copy-as"), &mut |ui| {
                    for (index, form) in forms.iter().enumerate() {
                        if ui.tr_button(form.clone()) {
                            self.commands.push(Command::Copy(index));
                        }
                    }
                });
            }
            self.entries(ui, [Command::Paste]);
            ui.separator();
            self.entries(ui, [Command::Lesson(LessonCommand::AddScene)]);
        });
        let view = menu(ui, message!("menu-view"), &mut |ui| {
            self.entries(ui, self.front.views());
            self.entries(ui, [Command::Lesson(LessonCommand::ShowPage), Command::Present]);
            ui.separator();
            choices(ui, message!("language"), &mut |ui| self.languages(ui));
            choices(ui, message!("zoom"), &mut zooms);
            choices(ui, message!("theme"), &mut |ui| {
                for (theme, label) in [
                    (None, message!("theme-system")),
                    (Some(Theme::Light), message!("theme-light")),
                    (Some(Theme::Dark), message!("theme-dark")),
                ] {
                    ui.selectable_value(&mut self.settings.theme, theme, ui.tr(label));
                }
            });
            choices(ui, message!("notation"), &mut |ui| {
                for (notation, label) in [
                    (Notation::FromZero, message!("notation-from-zero")),
                    (Notation::FromOne, message!("notation-from-one")),
                    (Notation::Chess, message!("notation-chess")),
                ] {
                    ui.selectable_value(&mut self.settings.notation, notation, ui.tr(label));
                }
            });
            ui.separator();
            ui.tr_checkbox(&mut self.settings.has_motion, message!("motion"));
        });
        let help = menu(ui, message!("menu-help"), &mut |ui| {
            self.entries(ui, [Topic::Tab, Topic::Shortcuts].map(Command::Help))
        });
        [file, edit, view, help]
    }

    fn entries(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let obstacle = self.front.obstacle(&command);
            command.entry(ui, obstacle, self.commands);
        }
    }

    fn recent(&mut self, ui: &mut Ui) {
        for path in &self.settings.recent {
            if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                self.commands.push(Command::OpenPath(path.clone()));
            }
        }
    }

    pub fn languages(&mut self, ui: &mut Ui) {
        for language in Language::ALL {
            let is_current = ui.localizer().language == language;
            if ui.selectable_label(is_current, language.own_name()).clicked() {
                self.settings.language = Some(language);
            }
        }
    }
}

fn zooms(ui: &mut Ui) {
    for zoom in Settings::ZOOMS {
        let percent = ui.tr(message!("percent", share = (zoom * 100.0).round() as u32));
        if ui.selectable_label(ui.ctx().zoom_factor() == zoom, percent).clicked() {
            ui.ctx().set_zoom_factor(zoom);
        }
    }
}
