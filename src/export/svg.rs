//! Pages as SVG, one under the other. The other formats are made from this one.

use base64::prelude::{BASE64_STANDARD, Engine};
use emath::{Align, Pos2, TSTransform};

use super::Page;
use crate::i18n::joined;
use crate::scene::{Ink, Pen, Shape, Theme, fonts};

pub fn document(pages: &[Page], embeds_fonts: bool) -> String {
    let width = pages.iter().map(|page| page.size.x).fold(0.0, f32::max);
    let height: f32 = pages.iter().map(|page| page.size.y).sum();
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'Ariane Symbols', sans-serif" font-weight="500" xml:space="preserve">"#
    );
    let faces = [
        ("Inter", 500, fonts::MEDIUM),
        ("Inter", 700, fonts::BOLD),
        ("Ariane Symbols", 500, fonts::SYMBOLS),
    ];
    for (family, weight, bytes) in faces.into_iter().filter(|_| embeds_fonts) {
        let data = BASE64_STANDARD.encode(bytes);
        svg += &format!(
            "\n<style>@font-face{{font-family:'{family}';font-weight:{weight};src:url(data:font/otf;base64,{data})}}</style>"
        );
    }
    svg += &format!("\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
    let mut down = TSTransform::IDENTITY;
    for page in pages {
        for layer in &page.layers {
            svg.extend(
                layer.shapes.iter().map(|shape| element(shape, down * layer.to_page) + "\n"),
            );
        }
        down.translation.y += page.size.y;
    }
    svg + "</svg>\n"
}

fn colour(ink: Option<Ink>) -> String {
    ink.map(|ink| ink.rgba(Theme::Light))
        .map_or("none".into(), |[red, green, blue, _]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// Text stays text, whatever signs it holds.
fn escaped(text: &str) -> String {
    let is_allowed =
        |symbol: &char| !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let text: String = text.replace(['\t', '\n'], " ").chars().filter(is_allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(shape: &Shape, to_page: TSTransform) -> String {
    let scale = to_page.scaling;
    let paint = |fill: Option<Ink>, pen: Option<Pen>| {
        let stroke = pen.map(|Pen { ink, width, dashed }| {
            let dashes = if dashed {
                format!(r#" stroke-dasharray="{:.2}""#, (width * scale * 2.0).max(3.0))
            } else {
                String::new()
            };
            format!(
                r#" stroke="{}" stroke-width="{:.2}"{dashes}"#,
                colour(Some(ink)),
                width * scale
            )
        });
        format!(r#"fill="{}"{}"#, colour(fill), stroke.unwrap_or_default())
    };
    let points = |points: &[Pos2]| {
        joined(
            points.iter().map(|&at| to_page * at).map(|at| format!("{:.2},{:.2}", at.x, at.y)),
            " ",
        )
    };
    match *shape {
        Shape::Box { rect, radius, fill, pen } => {
            let Pos2 { x, y } = to_page * rect.min;
            let size = rect.size() * scale;
            let radius = radius * scale;
            format!(
                r#"<rect x="{x:.2}" y="{y:.2}" width="{:.2}" height="{:.2}" rx="{radius:.2}" {}/>"#,
                size.x,
                size.y,
                paint(fill, pen)
            )
        }
        Shape::Circle { centre, radius, fill, pen } => {
            let Pos2 { x, y } = to_page * centre;
            format!(
                r#"<circle cx="{x:.2}" cy="{y:.2}" r="{:.2}" {}/>"#,
                radius * scale,
                paint(fill, pen)
            )
        }
        Shape::Polygon { ref corners, fill, pen } => {
            format!(r#"<polygon points="{}" {}/>"#, points(corners), paint(Some(fill), pen))
        }
        Shape::Line { from, to, pen } => {
            format!(r#"<polyline points="{}" {}/>"#, points(&[from, to]), paint(None, Some(pen)))
        }
        Shape::Text { at, ref text, lettering } => {
            let (Pos2 { x, y }, size) = (to_page * at, lettering.size * scale);
            let anchor = match lettering.align {
                Align::Min => "start",
                Align::Center => "middle",
                Align::Max => "end",
            };
            let baseline = y + 0.36 * size;
            let weight = if lettering.bold { r#" font-weight="700""# } else { "" };
            let fill = paint(Some(lettering.ink), None);
            format!(
                r#"<text x="{x:.2}" y="{baseline:.2}" font-size="{size:.2}" text-anchor="{anchor}"{weight} {fill}>{}</text>"#,
                escaped(text)
            )
        }
    }
}
