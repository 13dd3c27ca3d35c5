//! The fonts that are built in. Their licences are beside them.

pub static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
/// Chess pieces and the few signs that Inter lacks.
pub static SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/ArianeSymbols.ttf");
