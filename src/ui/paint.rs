//! Draws a scene's shapes on screen.

use egui::emath::TSTransform;
use egui::{Align, Align2, Color32, FontId, Painter, Pos2, Stroke, StrokeKind};

use super::style::{bold, colour};
use crate::scene::{Ink, Pen, Shape, Theme};

pub fn paint(painter: &Painter, shapes: Vec<Shape>, to_screen: TSTransform, theme: Theme) {
    let scale = to_screen.scaling;
    let fill = |ink: Option<Ink>| ink.map_or(Color32::TRANSPARENT, |ink| colour(ink, theme));
    let stroke = |pen: Option<Pen>| {
        pen.map_or(Stroke::NONE, |pen| Stroke::new(pen.width * scale, colour(pen.ink, theme)))
    };
    for shape in shapes {
        match shape {
            Shape::Box { rect, radius, fill: ink, pen } => {
                let (rect, radius) = (to_screen * rect, radius * scale);
                if pen.is_some_and(|pen| pen.dashed) {
                    let corners = [
                        rect.left_top(),
                        rect.right_top(),
                        rect.right_bottom(),
                        rect.left_bottom(),
                    ];
                    for side in 0..4 {
                        line(painter, [corners[side], corners[(side + 1) % 4]], stroke(pen), true);
                    }
                } else {
                    painter.rect(rect, radius, fill(ink), stroke(pen), StrokeKind::Middle);
                }
            }
            Shape::Circle { centre, radius, fill: ink, pen } => {
                painter.circle(to_screen * centre, radius * scale, fill(ink), stroke(pen));
            }
            Shape::Polygon { corners, fill: ink, pen } => {
                let corners = corners.into_iter().map(|corner| to_screen * corner).collect();
                painter.add(egui::Shape::convex_polygon(corners, fill(Some(ink)), stroke(pen)));
            }
            Shape::Line { from, to, pen } => {
                line(painter, [to_screen * from, to_screen * to], stroke(Some(pen)), pen.dashed);
            }
            Shape::Text { at, text, lettering } => {
                // Each size takes room in the font atlas, so few are used.
                let size = match lettering.size * scale {
                    small @ ..32.0 => small.round(),
                    large => ((large / 4.0).round() * 4.0).min(200.0),
                };
                let font = if lettering.bold { bold(size) } else { FontId::proportional(size) };
                let (at, anchor) = (to_screen * at, Align2([lettering.align, Align::Center]));
                if painter.clip_rect().expand(size * text.len() as f32).contains(at) {
                    painter.text(at, anchor, text, font, colour(lettering.ink, theme));
                }
            }
        }
    }
}

fn line(painter: &Painter, ends: [Pos2; 2], stroke: Stroke, dashed: bool) {
    const MOST_DASHES: f32 = 200.0;
    if dashed {
        let dash = (stroke.width * 2.0).max(4.0).max(ends[0].distance(ends[1]) / MOST_DASHES);
        painter.extend(egui::Shape::dashed_line(&ends, stroke, dash, dash));
    } else {
        painter.line_segment(ends, stroke);
    }
}
