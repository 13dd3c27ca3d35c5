//! Colours by role. Each role has one meaning, on board, tree, code and stack alike.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    /// The background behind the cards.
    Backdrop,
    Paper,
    /// The trough of a row of choices.
    Well,
    /// The rail of tabs, and its lettering.
    Rail,
    OnRail,
    /// The ring around the control that has the keyboard. It shows on the rail and on paper.
    Focus,
    Rule,
    /// The part of a tree that the search has yet to reach.
    ToCome,
    Muted,
    /// What the user entered, and plain text.
    Given,
    Path,
    PathTint,
    /// Between `Path` and `PathTint`, to stand out among tinted squares.
    PathShade,
    Trying,
    Refused,
    /// Between `Refused` and `RefusedTint`, for the many lines of a failed part of a tree.
    RefusedShade,
    RefusedTint,
    Solution,
    SolutionTint,
    /// The keywords of a listing.
    Keyword,
    LightSquare,
    DarkSquare,
    /// A ramp from the start of a tour (0) to its end (255). It grows lighter all the way, so that
    /// it reads in greyscale too.
    Tour(u8),
    // The colours of things, which hardly change with the theme.
    White,
    Black,
    Red,
    Yellow,
    Blue,
    Wood,
    /// The colour of a numbered disc. Neighbours are far apart, and black reads on all of them.
    Disc(u8),
    /// For a page in black and white: from black (0) to white (255).
    Grey(u8),
}

const TOUR_ON_LIGHT: [u32; 5] = [0x440F63, 0x33509E, 0x128C8C, 0x4FAB3F, 0xD1A800];
const TOUR_ON_DARK: [u32; 5] = [0x9A5CE0, 0x5590F0, 0x2CC0BC, 0x7AD65C, 0xFFE04A];
const DISCS: [u32; 8] =
    [0xF58F86, 0xFFD54F, 0x7FD18B, 0x7DB8F5, 0xD3A2EE, 0xFFAE5E, 0x6FD6D0, 0xF7A8CF];

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

impl Ink {
    pub fn rgba(self, theme: Theme) -> Rgba {
        let (light, dark): (u32, u32) = match self {
            Self::Backdrop => (0xF3F2ED, 0x14171E),
            Self::Paper => (0xFFFFFF, 0x1F2430),
            Self::Well => (0xE5E3DA, 0x2C3342),
            Self::Rail => (0x1F2430, 0x0C0E13),
            Self::OnRail => (0xC9CFDB, 0xB4BCCC),
            Self::Focus => (0x9B4DEB, 0xD2A8FF),
            Self::Rule => (0xDAD7CD, 0x474F63),
            Self::ToCome => (0xB3B6BD, 0x667088),
            Self::Muted => (0x5F687C, 0xA0A9BC),
            Self::Given => (0x1F2430, 0xF1F2F6),
            Self::Path => (0x0B63C5, 0x74B4FF),
            Self::PathTint => (0xE8F1FC, 0x26344C),
            Self::PathShade => (0xC3DAF7, 0x31507E),
            Self::Trying => (0xFFE9A8, 0x5E4E1C),
            Self::Refused => (0xC8460A, 0xFF9560),
            Self::RefusedShade => (0xE9A888, 0x9A5A3A),
            Self::Keyword => (0x7A2FBF, 0xD2A8FF),
            Self::RefusedTint => (0xFBE3D6, 0x4E2E22),
            Self::Solution => (0x00805F, 0x55D6AA),
            Self::SolutionTint => (0xDBF1E9, 0x1B423A),
            Self::LightSquare => (0xF8F6EE, 0x3D4557),
            Self::DarkSquare => (0xDFD7C1, 0x2A3040),
            Self::White => (0xFFFFFF, 0xFFFFFF),
            Self::Black => (0x1F2430, 0x1F2430),
            Self::Red => (0xC91F26, 0xDB2F33),
            Self::Yellow => (0xFFD21F, 0xFFD21F),
            Self::Blue => (0x6BA3EC, 0x4F86D6),
            Self::Wood => (0xD9A85F, 0xD9A85F),
            Self::Disc(number) => return opaque(DISCS[usize::from(number) % DISCS.len()]),
            Self::Grey(level) => return [level, level, level, u8::MAX],
            Self::Tour(along) => {
                let stops = if theme == Theme::Light { TOUR_ON_LIGHT } else { TOUR_ON_DARK };
                return blend(&stops.map(opaque), along);
            }
        };
        opaque(if theme == Theme::Light { light } else { dark })
    }

    /// The ink in which to write on [`Self::Tour`].
    pub fn on_tour(along: u8) -> Self {
        // In the dark theme the whole ramp is light, and so is written on in the paper's colour.
        if along < 160 { Self::Paper } else { Self::Black }
    }
}

fn opaque(rgb: u32) -> Rgba {
    (rgb << 8 | 0xFF).to_be_bytes()
}

/// The colour at `along` (0 to 255) on a ramp of evenly spaced stops.
fn blend(stops: &[Rgba], along: u8) -> Rgba {
    let place = f32::from(along) / 255.0 * (stops.len() - 1) as f32;
    let first = (place as usize).min(stops.len() - 2);
    let [from, to] = [stops[first], stops[first + 1]].map(|stop| stop.map(f32::from));
    std::array::from_fn(|part| emath::lerp(from[part]..=to[part], place - first as f32) as u8)
}
