//! The problems' tabs, "My program" and the lessons, down the left edge.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::front::Front;
use crate::app::lessons::LessonCommand;
use crate::app::tabs::Family;
use crate::app::{Command, lessons};
use crate::lesson::PROGRAM;
use crate::message;
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Icon, UiExt};

/// The form of the rail, which depends on the room that it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rail {
    Named,
    IconsOnly,
}

impl Rail {
    pub fn fitting(window: Rect, is_presenting: bool) -> Self {
        let has_room = window.width() >= 1120.0 && window.height() >= 520.0;
        if has_room && !is_presenting { Self::Named } else { Self::IconsOnly }
    }

    pub fn width(self) -> f32 {
        match self {
            Self::Named => 110.0,
            Self::IconsOnly => 50.0,
        }
    }

    pub fn show(self, ui: &Ui, rect: Rect, front: Front, commands: &mut Vec<Command>) {
        ui.painter().rect_filled(rect, 0, ui.ink(Ink::Rail));
        let families = front.tabs.families();
        let room = rect.shrink(space::SNUG - 1.0);
        let tallest: f32 = if self == Self::Named { 62.0 } else { 46.0 };
        let height =
            tallest.min((room.height() - space::GAP) / (families.len() + 1) as f32).floor();
        let mut place = Rect::from_min_size(room.min, vec2(room.width(), height - space::TIGHT));
        for family in families {
            // A rule parts the problems from the rest.
            if family.name == PROGRAM {
                let rule = (1.0, ui.ink(Ink::OnRail).gamma_multiply(0.3));
                ui.painter().hline(
                    place.x_range().shrink(space::GAP),
                    place.top() + space::TIGHT,
                    rule,
                );
                place = place.translate(vec2(0.0, space::GAP));
            }
            let is_current = front.tab().is_some_and(|tab| tab.family() == family.name);
            if self.tab(ui, place, &family, is_current) {
                commands.push(Command::Turn(family.name));
            }
            place = place.translate(vec2(0.0, height));
        }
        let lessons = Family {
            name: "lessons",
            title: lessons::TEXTS.tab_title,
            icon: Icon::GraduationCap,
            is_searching: false,
        };
        if self.tab(ui, place, &lessons, front.tab().is_none()) {
            commands.push(Command::Lesson(LessonCommand::ShowPage));
        }
    }

    /// Returns true when the tab is clicked.
    fn tab(self, ui: &Ui, rect: Rect, family: &Family, is_current: bool) -> bool {
        let name = ui.tr(&family.title);
        let response =
            ui.interact(rect, ui.scope_id().with("rail").with(family.name), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &name));
        let painter = ui.painter();
        if is_current {
            painter.rect_filled(rect, size::RADIUS, ui.ink(Ink::Paper));
        } else if response.hovered() {
            painter.rect_filled(rect, size::RADIUS, ui.ink(Ink::OnRail).gamma_multiply(0.15));
        }
        let ink = ui.ink(if is_current { Ink::Path } else { Ink::OnRail });
        let mut middle = rect.center();
        if self == Self::Named {
            middle.y -= space::GAP;
            let foot = rect.center_bottom() - vec2(0.0, space::SNUG);
            let font = FontId::proportional(text::CAPTION);
            painter.text(foot, Align2::CENTER_BOTTOM, &name, font, ink);
        }
        let icon = family.icon.unicode();
        painter.text(middle, Align2::CENTER_CENTER, icon, icon_font(size::LARGE_ICON), ink);
        let mut tooltip = name;
        if family.is_searching {
            let searching = ui.tr(message!("searching"));
            let corner = pos2(middle.x + 15.0, middle.y - 11.0);
            painter.circle(corner, 5.0, ui.ink(Ink::Yellow), (1.5, ui.ink(Ink::Rail)));
            tooltip = format!("{tooltip}\n{searching}");
        }
        response.on_hover_text(tooltip).clicked()
    }
}
