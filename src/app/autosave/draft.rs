//! A working copy in a file of Ariane's own. This is a released format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::kept::WorkingCopy;
use crate::document::{Fingerprint, SavedFile};
use crate::i18n::Message;
use crate::io::own_files;
use crate::io::own_files::Salvage;

#[derive(Serialize, Deserialize)]
struct Draft {
    /// As in a saved file.
    document: String,
    path: Option<PathBuf>,
    is_unsaved: bool,
    /// Drafts of version 1 have none.
    #[serde(default)]
    fingerprint: Fingerprint,
}

/// Fails if the board could not be read back, so that the last one that can is not overwritten.
pub fn to_text(copy: &WorkingCopy) -> Result<String, Message> {
    // A board whose path cannot be kept comes back untitled.
    let file = copy.file.as_ref().filter(|file| own_files::can_hold(&file.path));
    let draft = Draft {
        document: copy.document.to_checked_ron()?,
        path: file.map(|file| file.path.clone()),
        is_unsaved: copy.is_unsaved,
        fingerprint: file.map_or(Fingerprint::Unknown, |file| file.fingerprint),
    };
    Ok(ron::to_string(&draft).expect("a draft is plain data"))
}

/// A board comes back whole or not at all.
pub fn parse(text: &str) -> Option<Salvage<WorkingCopy>> {
    let Draft { document, path, is_unsaved, fingerprint } = ron::from_str(text).ok()?;
    let file = path.map(|path| SavedFile { path, fingerprint });
    WorkingCopy::parse(&document, file, is_unsaved).ok().map(Salvage::whole)
}
