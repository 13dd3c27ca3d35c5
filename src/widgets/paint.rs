//! Draws a scene's shapes on screen.

use egui::emath::TSTransform;
use egui::epaint::{CircleShape, RectShape};
use egui::{Align, Align2, Color32, FontId, Painter, Pos2, Stroke, StrokeKind};

use super::style::{bold, colour};
use crate::scene::fonts::Face;
use crate::scene::{Ink, Pen, Shape, Theme};

pub fn paint(painter: &Painter, shapes: Vec<Shape>, to_screen: TSTransform, theme: Theme) {
    // Each size takes room in the font atlas, so few are used.
    let font_size = |size: f32| match size {
        small @ ..32.0 => small.round().max(1.0),
        large => ((large / 4.0).round() * 4.0).min(200.0),
    };
    paint_with(painter, shapes, to_screen, theme, font_size);
}

/// Paints a page: always in the light theme, with font sizes rounded down to keep the margins.
pub fn paint_page(painter: &Painter, shapes: Vec<Shape>, to_screen: TSTransform) {
    let font_size = |size: f32| ((size * 4.0).floor() / 4.0).clamp(1.0, 200.0);
    paint_with(painter, shapes, to_screen, Theme::Light, font_size);
}

fn paint_with(
    painter: &Painter,
    shapes: Vec<Shape>,
    to_screen: TSTransform,
    theme: Theme,
    font_size: fn(f32) -> f32,
) {
    let scale = to_screen.scaling;
    let tint = |ink: Option<Ink>| ink.map_or(Color32::TRANSPARENT, |ink| colour(ink, theme));
    let stroke = |pen: Option<Pen>| {
        pen.map_or(Stroke::NONE, |pen| Stroke::new(pen.width * scale, colour(pen.ink, theme)))
    };
    let convert = |shape| match shape {
        Shape::Box { rect, pen: Some(pen @ Pen { dashed: true, .. }), .. } => {
            let rect = to_screen * rect;
            let corners = [rect.min, rect.right_top(), rect.max, rect.left_bottom(), rect.min];
            dashes(&corners, stroke(Some(pen)))
        }
        Shape::Box { rect, radius, fill, pen } => RectShape::new(
            to_screen * rect,
            radius * scale,
            tint(fill),
            stroke(pen),
            StrokeKind::Middle,
        )
        .into(),
        Shape::Circle { centre, radius, fill, pen } => CircleShape {
            center: to_screen * centre,
            radius: radius * scale,
            fill: tint(fill),
            stroke: stroke(pen),
        }
        .into(),
        Shape::Polygon { corners, fill, pen } => {
            let corners = corners.into_iter().map(|corner| to_screen * corner).collect();
            egui::Shape::convex_polygon(corners, tint(Some(fill)), stroke(pen))
        }
        Shape::Line { from, to, pen } => {
            let ends = [to_screen * from, to_screen * to];
            let stroke = stroke(Some(pen));
            if pen.dashed { dashes(&ends, stroke) } else { egui::Shape::line_segment(ends, stroke) }
        }
        Shape::Text { at, text, lettering } => {
            let size = font_size(lettering.size * scale);
            let font = match lettering.face {
                Face::Medium | Face::Symbols => FontId::proportional(size),
                Face::Bold => bold(size),
                Face::Code => FontId::monospace(size),
            };
            let at = to_screen * at;
            let ink = tint(Some(lettering.ink));
            if !painter.clip_rect().expand(size * text.len() as f32).contains(at) {
                return egui::Shape::Noop;
            }
            let galley = painter.layout_no_wrap(text, font, ink);
            let place = Align2([lettering.align, Align::Center]).anchor_size(at, galley.size());
            egui::Shape::galley(place.min, galley, ink)
        }
    };
    // The shapes are collected first: the painter is locked while it takes them, and text layout
    // needs it too.
    painter.extend(shapes.into_iter().map(convert).collect::<Vec<_>>());
}

fn dashes(path: &[Pos2], stroke: Stroke) -> egui::Shape {
    const MOST_DASHES: f32 = 200.0;
    let dash = (stroke.width * 2.0).max(4.0).max(path[0].distance(path[1]) / MOST_DASHES);
    egui::Shape::dashed_line(path, stroke, dash, dash).into()
}
