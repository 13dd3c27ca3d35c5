//! Pages as the bytes of a file.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;

use pdf_writer::{Content, Name, Pdf, Ref};
use resvg::{tiny_skia, usvg};

use super::{Page, svg};
use crate::i18n::Message;
use crate::io::disk;
use crate::message;
use crate::scene::fonts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png,
    Svg,
}

type Bytes = Result<Vec<u8>, Box<dyn Error>>;

impl Format {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    pub fn of(path: &Path) -> Result<Self, Message> {
        let is_meant = |format: &Self| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.extension()))
        };
        Self::ALL
            .into_iter()
            .find(is_meant)
            .ok_or_else(|| message!("error-format", file = path.display().to_string()))
    }

    pub fn write(self, pages: &[Page], path: &Path) -> Result<(), Message> {
        disk::write(path, &self.encode(pages)?)
    }

    pub fn encode(self, pages: &[Page]) -> Result<Vec<u8>, Message> {
        let bytes = match self {
            Self::Svg => Ok(svg::document(pages, true).into_bytes()),
            Self::Png => png(pages),
            Self::Pdf => pdf(pages),
        };
        bytes.map_err(|error| message!("error-other", cause = error.to_string()))
    }
}

fn parse(pages: &[Page]) -> Result<usvg::Tree, usvg::Error> {
    let mut options = usvg::Options::default();
    for font in [fonts::MEDIUM, fonts::BOLD, fonts::SYMBOLS] {
        options.fontdb_mut().load_font_data(font.to_vec());
    }
    usvg::Tree::from_str(&svg::document(pages, false), &options)
}

fn png(pages: &[Page]) -> Bytes {
    const MOST_PIXELS: f32 = 20e6;
    let tree = parse(pages)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (MOST_PIXELS / width / height).sqrt().min(2.5);
    let mut pixels = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32)
        .ok_or("an empty picture")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

fn pdf(pages: &[Page]) -> Bytes {
    const PICTURE: Name = Name(b"Picture");
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let mut kids = Vec::new();
    let [catalog, list] = [next.bump(), next.bump()];
    for page in pages {
        let tree = parse(std::slice::from_ref(page))?;
        let (chunk, picture) =
            svg2pdf::to_chunk(&tree, Default::default()).map_err(|error| error.to_string())?;
        let mut numbers = HashMap::new();
        pdf.extend(&chunk.renumber(|old| *numbers.entry(old).or_insert_with(|| next.bump())));
        let ([sheet, contents], mut content) = ([next.bump(), next.bump()], Content::new());
        content.transform([page.size.x, 0.0, 0.0, page.size.y, 0.0, 0.0]).x_object(PICTURE);
        pdf.stream(contents, &content.finish());
        let mut writer = pdf.page(sheet);
        writer.parent(list).contents(contents).media_box(pdf_writer::Rect::new(
            0.0,
            0.0,
            page.size.x,
            page.size.y,
        ));
        writer.resources().x_objects().pair(PICTURE, numbers[&picture]);
        kids.push(sheet);
    }
    pdf.catalog(catalog).pages(list);
    pdf.pages(list).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}
