//! Colours by role. Each role has one meaning, on board, tree, code and stack alike.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Behind the cards.
    Backdrop,
    Paper,
    Rule,
    Muted,
    /// What the user entered, and plain text.
    Given,
    Path,
    PathTint,
    Trying,
    Refused,
    RefusedTint,
    Solution,
    SolutionTint,
    LightSquare,
    DarkSquare,
    /// From the start of a path (0) to its end (255).
    Ramp(u8),
}

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

impl Ink {
    pub fn rgba(self, theme: Theme) -> Rgba {
        let (light, dark): (u32, u32) = match self {
            Self::Backdrop => (0xF3F2ED, 0x14171E),
            Self::Paper => (0xFFFFFF, 0x1F2430),
            Self::Rule => (0xDAD7CD, 0x3A4152),
            Self::Muted => (0x5F687C, 0xA0A9BC),
            Self::Given => (0x1F2430, 0xF1F2F6),
            Self::Path => (0x0B63C5, 0x74B4FF),
            Self::PathTint => (0xE8F1FC, 0x26344C),
            Self::Trying => (0xFFE9A8, 0x5E4E1C),
            Self::Refused => (0xC8460A, 0xFF9560),
            Self::RefusedTint => (0xFBE3D6, 0x4E2E22),
            Self::Solution => (0x00805F, 0x55D6AA),
            Self::SolutionTint => (0xDBF1E9, 0x1B423A),
            Self::LightSquare => (0xF2EEE2, 0x3D4557),
            Self::DarkSquare => (0xCFC6B0, 0x2A3040),
            Self::Ramp(along) => {
                let start = Self::SolutionTint.rgba(theme);
                let end = Self::Solution.rgba(theme);
                let along = f32::from(along) / 255.0;
                let mix = |at| emath::lerp(f32::from(start[at])..=f32::from(end[at]), along) as u8;
                return std::array::from_fn(mix);
            }
        };
        let rgb = if theme == Theme::Light { light } else { dark };
        (rgb << 8 | 0xFF).to_be_bytes()
    }
}
