//! The user's lessons, and their place in the open one, in a file of Ariane's own. This is a
//! released format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Lessons, OpenLesson, Source, Stage};
use crate::app::working_copy::SavedFile;
use crate::document::Fingerprint;
use crate::io::own_files;
use crate::lesson::{Lesson, built_in};

/// `Text` is a lesson as in its own file, or once it is read.
#[derive(Serialize, Deserialize)]
pub struct Draft<Text = Lesson> {
    lessons: Vec<Entry<Text>>,
    open: Option<Place>,
}

#[derive(Serialize, Deserialize)]
struct Entry<Text> {
    lesson: Text,
    path: Option<PathBuf>,
    fingerprint: Fingerprint,
    is_unsaved: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Place {
    lesson: Which,
    scene: usize,
    is_writing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
enum Which {
    BuiltIn(String),
    /// An index in the list.
    Own(usize),
}

impl<Text> Draft<Text> {
    fn converted<Other>(&self, convert: impl Fn(&Text) -> Option<Other>) -> Option<Draft<Other>> {
        let entry = |entry: &Entry<Text>| {
            Some(Entry {
                lesson: convert(&entry.lesson)?,
                path: entry.path.clone(),
                fingerprint: entry.fingerprint,
                is_unsaved: entry.is_unsaved,
            })
        };
        let lessons = self.lessons.iter().map(entry).collect::<Option<_>>()?;
        Some(Draft { lessons, open: self.open.clone() })
    }
}

impl Draft {
    /// Nothing if the text is damaged.
    pub fn parse(text: &str) -> Option<Self> {
        let draft: Draft<String> = ron::from_str(text).ok()?;
        draft.converted(|text| Lesson::from_ron(text).ok())
    }

    pub fn to_text(&self) -> String {
        let draft = self.converted(|lesson| Some(lesson.to_ron()));
        draft.and_then(|draft| ron::to_string(&draft).ok()).expect("a draft is plain data")
    }
}

impl Lessons {
    pub fn draft(&self) -> Draft {
        let lessons = self.own.iter().map(|own| {
            // A lesson whose path cannot be kept comes back with no file.
            let file = own.file.as_ref().filter(|file| own_files::can_hold(&file.path));
            Entry {
                lesson: own.lesson().clone(),
                path: file.map(|file| file.path.clone()),
                fingerprint: file.map_or(Fingerprint::Unknown, |file| file.fingerprint),
                is_unsaved: own.is_edited(),
            }
        });
        let place = |open: &OpenLesson| {
            let lesson = match open.source {
                Source::BuiltIn(name) => Which::BuiltIn(name.to_owned()),
                Source::Own(id) => Which::Own(self.own.iter().position(|own| own.id == id)?),
            };
            Some(Place { lesson, scene: open.index, is_writing: open.is_writing })
        };
        Draft { lessons: lessons.collect(), open: self.open.as_ref().and_then(place) }
    }

    pub fn restore(&mut self, draft: Draft, stage: &mut Stage) {
        for Entry { lesson, path, fingerprint, is_unsaved } in draft.lessons {
            let file = path.map(|path| SavedFile { path, fingerprint });
            let mut own = super::OwnLesson::new(self.last_id.advance(), lesson, file);
            if is_unsaved {
                own.baseline = None;
            }
            self.own.push(own);
        }
        let Some(place) = draft.open.filter(|_| self.reopens) else { return };
        let source = match place.lesson {
            Which::BuiltIn(name) => {
                built_in::named(&name, self.language).map(|it| Source::BuiltIn(it.name))
            }
            Which::Own(index) => self.own.get(index).map(|own| Source::Own(own.id)),
        };
        self.open = source.map(|source| OpenLesson {
            is_writing: place.is_writing && matches!(source, Source::Own(_)),
            ..OpenLesson::new(source)
        });
        if self.open.is_some() {
            stage.tabs.set_stage(stage.app);
            self.go_to(place.scene, stage);
        }
    }
}
