//! Pages as SVG, one under the other.

use base64::prelude::{BASE64_STANDARD, Engine};
use emath::{Align, Pos2, TSTransform, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::SvgPen;
use skrifa::{GlyphId, MetadataProvider};

use super::page::dash_length;
use super::{Page, glyphs};
use crate::i18n::joined;
use crate::scene::fonts::Face;
use crate::scene::{Ink, Lettering, Pen, Shape, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SvgText {
    /// Text that can be edited, with the fonts in the file.
    Editable,
    /// The outlines of the letters, for a renderer that knows no font.
    Outlines,
}

pub fn document(pages: &[Page], form: SvgText) -> String {
    let width = pages.iter().map(|page| page.size.x).fold(0.0, f32::max);
    let height: f32 = pages.iter().map(|page| page.size.y).sum();
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="Inter, 'Ariane Symbols', sans-serif" font-weight="500" xml:space="preserve">"#
    );
    if form == SvgText::Editable {
        let is_code = |shape: &Shape| matches!(shape, Shape::Text { lettering, .. } if lettering.face == Face::Code);
        let has_code = pages.iter().flat_map(|page| &page.shapes).any(is_code);
        svg.extend(
            Face::ALL.into_iter().filter(|&face| face != Face::Code || has_code).map(font_face),
        );
    }
    svg += &format!("\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
    let mut down = TSTransform::IDENTITY;
    for page in pages {
        for shape in &page.shapes {
            svg += &element(&shape.clone().transformed(down), form);
            svg.push('\n');
        }
        down.translation.y += page.size.y;
    }
    svg + "</svg>\n"
}

fn font_face(face: Face) -> String {
    let (family, weight) = match face {
        Face::Medium => ("Inter", 500),
        Face::Bold => ("Inter", 700),
        Face::Symbols => ("Ariane Symbols", 500),
        Face::Code => ("Hack", 500),
    };
    let data = BASE64_STANDARD.encode(face.bytes());
    format!(
        "\n<style>@font-face{{font-family:'{family}';font-weight:{weight};src:url(data:font/otf;base64,{data})}}</style>"
    )
}

fn element(shape: &Shape, form: SvgText) -> String {
    match *shape {
        Shape::Box { rect, radius, fill, pen } => {
            let Pos2 { x, y } = rect.min;
            let width = rect.width();
            let height = rect.height();
            let paint = paint(fill, pen);
            format!(
                r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {paint}/>"#
            )
        }
        Shape::Circle { centre: Pos2 { x, y }, radius, fill, pen } => {
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {}/>"#, paint(fill, pen))
        }
        Shape::Polygon { ref corners, fill, pen } => {
            format!(r#"<polygon points="{}" {}/>"#, points(corners), paint(Some(fill), pen))
        }
        Shape::Line { from, to, pen } => {
            format!(r#"<polyline points="{}" {}/>"#, points(&[from, to]), paint(None, Some(pen)))
        }
        Shape::Text { at, ref text, lettering } => match form {
            SvgText::Editable => editable_text(text, at, lettering),
            SvgText::Outlines => outlined_text(text, at, lettering),
        },
    }
}

fn editable_text(text: &str, at: Pos2, lettering: Lettering) -> String {
    let Lettering { size, ink, .. } = lettering;
    let x = at.x;
    let y = glyphs::baseline(at.y, size);
    let anchor = match lettering.align {
        Align::Min => "start",
        Align::Center => "middle",
        Align::Max => "end",
    };
    let face = match lettering.face {
        Face::Medium | Face::Symbols => "",
        Face::Bold => r#" font-weight="700""#,
        Face::Code => r#" font-family="Hack, Inter, monospace""#,
    };
    let paint = paint(Some(ink), None);
    // Text stays text, whatever signs it holds.
    let text =
        glyphs::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" text-anchor="{anchor}"{face} {paint}>{text}</text>"#
    )
}

fn outlined_text(text: &str, at: Pos2, lettering: Lettering) -> String {
    let paint = paint(Some(lettering.ink), None);
    let mut paths = String::new();
    for run in glyphs::lay_out(text, at, lettering) {
        let outlines = run.face.font().outline_glyphs();
        let scale = lettering.size / run.face.units_per_em();
        let mut pen = run.start;
        for glyph in run.glyphs {
            let Pos2 { x, y } = pen + vec2(glyph.offset.x, -glyph.offset.y) * lettering.size;
            pen.x += glyph.advance * lettering.size;
            let Some(outline) = outlines.get(GlyphId::new(glyph.id)) else { continue };
            let mut path = SvgPen::new();
            outline
                .draw((Size::unscaled(), LocationRef::default()), &mut path)
                .expect("the built-in fonts are well formed");
            // A font's y goes upwards.
            let transform = format!("translate({x} {y}) scale({scale} -{scale})");
            paths += &format!(r#"<path d="{path}" transform="{transform}" {paint}/>"#);
        }
    }
    paths
}

fn points(points: &[Pos2]) -> String {
    joined(points.iter().map(|Pos2 { x, y }| format!("{x:.2},{y:.2}")), " ")
}

fn paint(fill: Option<Ink>, pen: Option<Pen>) -> String {
    let mut paint = format!(r#"fill="{}""#, fill.map_or("none".into(), colour));
    if let Some(pen) = pen {
        paint += &format!(r#" stroke="{}" stroke-width="{:.2}""#, colour(pen.ink), pen.width);
        if pen.dashed {
            paint += &format!(r#" stroke-dasharray="{:.2}""#, dash_length(pen));
        }
    }
    paint
}

fn colour(ink: Ink) -> String {
    let [red, green, blue, _] = ink.rgba(Theme::Light);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
