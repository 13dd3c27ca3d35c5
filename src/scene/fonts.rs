//! The fonts that are built in. Their licences are beside them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Medium,
    Bold,
    /// Chess pieces and the few signs that Inter lacks.
    Symbols,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Medium, Self::Bold, Self::Symbols];

    pub fn bytes(self) -> &'static [u8] {
        static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
        static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
        static SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/ArianeSymbols.ttf");
        match self {
            Self::Medium => MEDIUM,
            Self::Bold => BOLD,
            Self::Symbols => SYMBOLS,
        }
    }
}
