//! Pages as the bytes of a file.

use std::path::Path;

use super::svg::{self, SvgText};
use super::{Page, pdf, png};
use crate::i18n::Message;
use crate::io::disk;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Png,
    Svg,
}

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
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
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
            Self::Svg => Ok(svg::document(pages, SvgText::Editable).into_bytes()),
            Self::Png => png::document(pages),
            Self::Pdf => pdf::document(pages),
        };
        bytes.map_err(|error| message!("error-other", cause = error.to_string()))
    }
}
