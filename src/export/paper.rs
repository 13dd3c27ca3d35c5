//! What pages are printed on, and how.

use emath::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Format, Page, greys};
use crate::i18n::Localizer;

/// The settings save the paper under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The size of an upright sheet, in points.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// What every export has, whatever it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Print {
    /// The title may be empty.
    pub title: String,
    pub format: Format,
    pub paper: Paper,
    pub is_black_and_white: bool,
    pub localizer: Localizer,
}

impl Print {
    /// A PDF is for printing. A picture in another format goes into a document, and is cut to size.
    pub fn paper_for_picture(&self) -> Option<Paper> {
        (self.format == Format::Pdf).then_some(self.paper)
    }

    pub(super) fn finish(&self, mut pages: Vec<Page>) -> Vec<Page> {
        if self.is_black_and_white {
            pages.iter_mut().flat_map(|page| &mut page.shapes).for_each(greys::take_colour_from);
        }
        pages
    }
}
