//! The files of `saved_grids/`, built in. Their titles are translated in `assets/locales`.

use include_dir::{Dir, include_dir};

use super::{Document, Envelope};
use crate::i18n::Message;
use crate::model::Problem;

static SAVED_GRIDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/saved_grids");

#[derive(Clone, Debug, PartialEq)]
pub struct Example<P> {
    pub title: Message,
    pub document: Document<P>,
}

/// In the order of their file names, which start with a number for that purpose.
pub fn of<P: Problem>() -> Vec<Example<P>> {
    let mut files: Vec<_> = SAVED_GRIDS.get_dir(P::NAME).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    let open = |file: &include_dir::File| {
        let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
        let document = Envelope::new(file.contents_utf8()?).ok()?.open()?.ok()?;
        let title = Message::find(&format!("{}-example-{name}", P::NAME))?;
        Some(Example { title, document })
    };
    files.into_iter().filter_map(open).collect()
}
