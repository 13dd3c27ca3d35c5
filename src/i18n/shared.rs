//! A user's own text, such as a title or a note.

use std::ops::Deref;
use std::sync::Arc;

/// A text that is cheap to clone and to compare with its clones, however long it is: every step of
/// Undo holds one, and every frame compares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedText(Arc<String>);

impl Deref for SharedText {
    type Target = String;

    fn deref(&self) -> &String {
        &self.0
    }
}

impl From<String> for SharedText {
    fn from(text: String) -> Self {
        Self(Arc::new(text))
    }
}

impl From<&str> for SharedText {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
