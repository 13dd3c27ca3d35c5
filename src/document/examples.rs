//! The files of `saved_grids/`, built in. Their titles are translated in `assets/locales`.

use include_dir::{Dir, include_dir};

use super::{Document, Envelope};
use crate::i18n::Message;
use crate::model::ProblemInfo;

static SAVED_GRIDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/saved_grids");

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub title: Message,
    pub document: Document,
}

/// A problem's examples, in the order of their file names, which start with a number for that.
pub fn of(problem: &ProblemInfo) -> Vec<Example> {
    let mut files: Vec<_> =
        SAVED_GRIDS.get_dir(problem.name).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    let open = |file: &include_dir::File| {
        let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
        let document = Envelope::new(file.contents_utf8()?).ok()?.open(&[problem]).ok()?;
        let title = Message::find(&format!("{}-example-{name}", problem.name))?;
        Some(Example { title, document })
    };
    files.into_iter().filter_map(open).collect()
}
