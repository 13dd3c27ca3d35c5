//! Pages as a PNG, one under the other.

use std::error::Error;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::Page;
use super::svg::{self, SvgText};

const PIXELS_PER_POINT: f32 = 2.5;
/// A larger picture is drawn less finely, so that it fits in an old computer's memory.
const MOST_PIXELS: f32 = 20e6;

pub fn document(pages: &[Page]) -> Result<Vec<u8>, Box<dyn Error>> {
    // At 72 dots an inch, the renderer's unit is the point.
    let options = Options { dpi: 72.0, ..Options::default() };
    let tree =
        Tree::from_str(&svg::document(pages, SvgText::Outlines), &options, &Resolvers::default())?;
    let width = tree.size().width();
    let height = tree.size().height();
    let scale = (MOST_PIXELS / width / height).sqrt().min(PIXELS_PER_POINT);
    let mut pixels =
        Pixmap::new((width * scale) as u32, (height * scale) as u32).ok_or("an empty picture")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
