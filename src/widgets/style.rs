//! Fonts, sizes and colours of the widgets, made to be read from the back of a room.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Margin, Stroke, Style, TextStyle, Vec2, vec2,
};

use super::action::icon_font;
use super::tokens::size::{self, RADIUS};
use super::tokens::{space, text};
use crate::scene::fonts::Face;
use crate::scene::{Ink, Theme};

pub fn colour(ink: Ink, theme: Theme) -> Color32 {
    let [red, green, blue, alpha] = ink.rgba(theme);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(context: &Context) {
    let mut definitions = FontDefinitions::default();
    for (name, bytes) in [
        ("medium", Face::Medium.bytes()),
        ("bold", Face::Bold.bytes()),
        ("symbols", Face::Symbols.bytes()),
        ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
    ] {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    // The icons' own line puts them a little above the middle of a text beside them.
    let lowered = FontTweak { y_offset_factor: 0.06, ..FontTweak::default() };
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lowered);
    definitions.font_data.insert("icons".into(), Arc::new(icons));
    for (family, names) in [
        (FontFamily::Proportional, ["medium", "symbols", "Hack", "emoji"]),
        (bold(1.0).family, ["bold", "symbols", "Hack", "emoji"]),
        (FontFamily::Monospace, ["Hack", "medium", "symbols", "emoji"]),
    ] {
        let fallbacks = definitions.families.entry(family).or_default();
        fallbacks.retain(|name| name != "Hack");
        fallbacks.splice(..0, names.map(String::from));
    }
    definitions.families.insert(icon_font(1.0).family, vec!["icons".into(), "medium".into()]);
    context.set_fonts(definitions);
    context.all_styles_mut(measure);
    context.style_mut_of(egui::Theme::Light, |style| tint(style, Theme::Light));
    context.style_mut_of(egui::Theme::Dark, |style| tint(style, Theme::Dark));
}

pub fn menu(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(10.0, 2.0);
    style.spacing.item_spacing.y = 2.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

fn measure(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(text::SMALL)),
        (TextStyle::Body, FontId::proportional(text::BODY)),
        (TextStyle::Button, FontId::proportional(text::NOTE)),
        (TextStyle::Heading, bold(text::LEAD)),
        (TextStyle::Monospace, FontId::monospace(text::BODY)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = Vec2::splat(space::SNUG);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(32.0, size::CONTROL);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.menu_margin = Margin::same(6);
    spacing.scroll = egui::style::ScrollStyle::thin();
    spacing.scroll.floating_width = 5.0;
    spacing.scroll.foreground_color = true;
    spacing.scroll.dormant_handle_opacity = 0.35;
}

fn tint(style: &mut Style, theme: Theme) {
    let of = |ink| colour(ink, theme);
    let visuals = &mut style.visuals;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, Ink::Paper, Ink::Rule),
        (&mut widgets.inactive, Ink::Paper, Ink::Rule),
        (&mut widgets.hovered, Ink::PathTint, Ink::Path),
        (&mut widgets.active, Ink::PathTint, Ink::Path),
        (&mut widgets.open, Ink::PathTint, Ink::Rule),
    ] {
        widget.bg_fill = of(fill);
        widget.weak_bg_fill = of(fill);
        widget.bg_stroke = Stroke::new(1.0, of(edge));
        widget.fg_stroke = Stroke::new(1.8, of(Ink::Given));
        widget.corner_radius = CornerRadius::same(RADIUS - 1);
        widget.expansion = 0.0;
    }
    // Rails, scroll handles and check boxes.
    widgets.inactive.bg_fill = of(Ink::Rule);
    visuals.selection.bg_fill = of(Ink::Path).gamma_multiply(0.25);
    visuals.selection.stroke = Stroke::new(1.5, of(Ink::Path));
    visuals.weak_text_color = Some(of(Ink::Muted));
    visuals.extreme_bg_color = of(Ink::Backdrop);
    visuals.faint_bg_color = of(Ink::Backdrop);
    visuals.text_edit_bg_color = Some(of(Ink::Paper));
    visuals.panel_fill = of(Ink::Backdrop);
    visuals.window_fill = of(Ink::Paper);
    visuals.window_stroke = Stroke::new(1.0, of(Ink::Rule));
    visuals.menu_corner_radius = RADIUS.into();
    visuals.window_corner_radius = RADIUS.into();
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking caret would repaint at rest.
    visuals.text_cursor.blink = false;
}
