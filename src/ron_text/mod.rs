//! RON as text: its tokens, its errors, and the values that are read apart. Knows no file format.

pub mod diagnostics;
mod fragment;
mod sound_fields;
pub mod spacing;
pub mod syntax;
pub mod tokens;

pub use self::fragment::Fragment;
pub use self::sound_fields::{SoundFields, items_of};
