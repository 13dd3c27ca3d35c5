//! The bar along the top: menus, tabs, language and zoom.

use egui::containers::menu::{MenuBar, MenuConfig};
use egui::{Align, Button, Frame, Layout, Margin, Panel, Rect, RichText, Ui};

use super::autosave::ReplacedBoards;
use super::help::Topic;
use super::settings::Settings;
use super::tabs::{TabEntry, Tabs};
use super::working_copy::file_name;
use super::{Command, View, replaced_menu};
use crate::i18n::{Language, Message, Notation};
use crate::message;
use crate::scene::{Ink, Theme};
use crate::widgets::{UiExt, dropdown, style};

pub struct Bar<'a> {
    pub tabs: &'a Tabs,
    pub settings: &'a mut Settings,
    pub replaced: &'a ReplacedBoards,
    pub commands: &'a mut Vec<Command>,
}

impl Bar<'_> {
    /// Returns the room that the menus' titles take.
    pub fn show(mut self, ui: &mut Ui) -> Rect {
        let mut titles = Rect::ZERO;
        let frame = Frame::new().fill(ui.ink(Ink::Paper)).inner_margin(Margin::symmetric(10, 5));
        Panel::top("bar").frame(frame).show(ui, |ui| {
            MenuBar::new().config(MenuConfig::new().style(style::menu)).ui(ui, |ui| {
                let width = ui.available_width();
                ui.spacing_mut().button_padding.x = 8.0;
                ui.spacing_mut().item_spacing.x = 2.0;
                if width < 1230.0 {
                    ui.menu_button(ui.tr(message!("menu")), |ui| self.menus(ui));
                } else {
                    self.menus(ui);
                }
                titles = ui.max_rect().with_max_x(ui.cursor().left());
                ui.add_space(width / 50.0);
                self.tabs(ui);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let zoom = percent(ui, ui.ctx().zoom_factor());
                    dropdown::choices(ui, RichText::new(zoom).weak().into(), Box::new(zooms));
                    let language = ui.localizer().language.code().to_uppercase();
                    dropdown::choices(
                        ui,
                        RichText::new(language).weak().into(),
                        Box::new(|ui| self.languages(ui)),
                    );
                });
            });
        });
        titles
    }

    /// Only the views, and the way out. There is no menu, so its titles take no room.
    pub fn show_for_presentation(self, ui: &mut Ui) -> Rect {
        let frame = Frame::new()
            .fill(ui.ink(Ink::Backdrop))
            .inner_margin(Margin { bottom: 0, ..Margin::symmetric(10, 2) });
        Panel::top("presenting").frame(frame).show_separator_line(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 22.0;
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                for command in
                    View::ALL.map(Command::Show).into_iter().chain([Command::Present]).rev()
                {
                    let label = if command == Command::Present {
                        message!("leave-presentation")
                    } else {
                        command.label()
                    };
                    if ui
                        .add(
                            Button::new(RichText::new(ui.tr(label)).small().weak())
                                .frame_when_inactive(false),
                        )
                        .clicked()
                    {
                        self.commands.push(command);
                    }
                }
            });
        });
        Rect::ZERO
    }

    fn menus(&mut self, ui: &mut Ui) {
        let menu = |ui: &mut Ui, label: Message, contents: &mut dyn FnMut(&mut Ui)| {
            ui.menu_button(ui.tr(label), contents);
        };
        let choices = |ui: &mut Ui, label: Message, contents: &mut dyn FnMut(&mut Ui)| {
            dropdown::choices(ui, ui.tr(label).into(), Box::new(contents));
        };
        menu(ui, message!("menu-file"), &mut |ui| {
            self.entries(ui, [Command::New, Command::Open]);
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                choices(ui, message!("recent"), &mut |ui| self.recent(ui));
            });
            let replaced = self.replaced.boards();
            let submenu = ui.add_enabled_ui(!replaced.is_empty(), |ui| {
                choices(ui, message!("recently-replaced"), &mut |ui| {
                    replaced_menu::show(ui, replaced, self.commands)
                });
            });
            submenu.response.on_disabled_hover_text(ui.tr(message!("recently-replaced-none")));
            self.entries(ui, [Command::Save, Command::SaveAs]);
            ui.separator();
            self.entries(ui, [Command::Quit]);
        });
        menu(ui, message!("menu-edit"), &mut |ui| {
            self.entries(ui, [Command::Undo, Command::Redo, Command::ClearSolution]);
            ui.separator();
            self.entries(ui, [Command::Copy(0)]);
            let forms = self.tabs.current().forms();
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
        });
        menu(ui, message!("menu-view"), &mut |ui| {
            self.entries(ui, View::ALL.map(Command::Show));
            self.entries(ui, [Command::Present]);
            ui.separator();
            choices(ui, message!("language"), &mut |ui| self.languages(ui));
            choices(ui, message!("zoom"), &mut zooms);
            choices(ui, message!("theme"), &mut |ui| {
                let light = Some(Theme::Light);
                let dark = Some(Theme::Dark);
                for (theme, label) in [
                    (None, message!("theme-system")),
                    (light, message!("theme-light")),
                    (dark, message!("theme-dark")),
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
        });
        menu(ui, message!("menu-help"), &mut |ui| {
            self.entries(ui, [Topic::Tab, Topic::Shortcuts].map(Command::Help))
        });
    }

    fn entries(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let enabled = self.tabs.current().can(&command);
            command.entry(ui, enabled, self.commands);
        }
    }

    fn recent(&mut self, ui: &mut Ui) {
        for path in &self.settings.recent {
            if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                self.commands.push(Command::OpenPath(path.clone()));
            }
        }
    }

    fn languages(&mut self, ui: &mut Ui) {
        for language in Language::ALL {
            if ui
                .selectable_label(ui.localizer().language == language, language.own_name())
                .clicked()
            {
                self.settings.language = Some(language);
            }
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = (ui.available_width() / 75.0).clamp(6.0, 16.0);
        for TabEntry { name: family, title } in self.tabs.families() {
            let is_current = family == self.tabs.current().family();
            let ink = ui.ink(if is_current { Ink::Path } else { Ink::Given });
            let response = ui.add(Button::new(RichText::new(ui.tr(title)).size(16.0).color(ink)));
            if is_current {
                let under = response.rect.bottom() + 3.5;
                let painter = ui.painter().clone().with_clip_rect(response.rect.expand(6.0));
                painter.hline(response.rect.shrink(5.0).x_range(), under, (3.0, ink));
            }
            if response.clicked() {
                self.commands.push(Command::Turn(family));
            }
        }
    }
}

fn percent(ui: &Ui, zoom: f32) -> String {
    ui.tr(&message!("percent", share = (zoom * 100.0).round() as u32))
}

fn zooms(ui: &mut Ui) {
    for zoom in Settings::ZOOMS {
        if ui.selectable_label(ui.ctx().zoom_factor() == zoom, percent(ui, zoom)).clicked() {
            ui.ctx().set_zoom_factor(zoom);
        }
    }
}
