//! The user's lessons, and their place in the open one, in a file of Ariane's own. This is a
//! released format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Lessons, OpenLesson, Source, Stage};
use crate::document::{Fingerprint, SavedFile};
use crate::i18n::{Argument, excerpt};
use crate::io::own_files;
use crate::io::own_files::Salvage;
use crate::lesson::{Lesson, built_in};
use crate::message;
use crate::ron_text::items_of;
use crate::widgets::Notice;

/// Its entries hold each lesson as in its own file, until they are read.
#[derive(Serialize)]
pub struct Draft<Item = Entry<Lesson>> {
    lessons: Vec<Item>,
    open: Option<Place>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry<Text> {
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

impl<Text> Entry<Text> {
    fn holding<Other>(&self, lesson: Other) -> Entry<Other> {
        let Self { path, fingerprint, is_unsaved, .. } = self;
        Entry { lesson, path: path.clone(), fingerprint: *fingerprint, is_unsaved: *is_unsaved }
    }
}

impl Entry<Lesson> {
    fn parse(entry: &str) -> Option<Salvage<Self>> {
        let entry: Entry<String> = ron::from_str(entry).ok()?;
        let Salvage { value: lesson, losses } = Lesson::salvage(&entry.lesson).ok()?;
        let title = match lesson.title.trim() {
            "" => Argument::from(message!("lesson-untitled")),
            title => Argument::from(excerpt(title)),
        };
        let named = |cause| message!("lost-in-lesson", title = title.clone(), cause = cause);
        let losses = Vec::from_iter(losses.into_iter().map(named));
        let mut value = entry.holding(lesson);
        if !losses.is_empty() {
            // Its file may still be whole, and must not be saved over with a part of it.
            value.path = None;
            value.is_unsaved = true;
        }
        Some(Salvage { value, losses })
    }
}

impl Draft {
    pub const EMPTY: Self = Self { lessons: Vec::new(), open: None };

    /// A lesson or a scene that is damaged, or cut off, costs only itself. Returns nothing if the
    /// text is no draft, or if none of its lessons can be read.
    pub fn parse(text: &str) -> Option<Salvage<Self>> {
        let fields = items_of(text)?;
        let field = |name: &str| fields.iter().find_map(|field| field.strip_prefix(name));
        let open = field("open:").and_then(|place| ron::from_str(place).ok()).flatten();
        let mut salvage = Salvage::whole(Self { lessons: Vec::new(), open });
        for entry in items_of(field("lessons:")?)? {
            if let Some(Salvage { value, losses }) = Entry::parse(entry) {
                salvage.value.lessons.push(value);
                salvage.losses.extend(losses);
            } else {
                salvage.losses.push(message!("lost-lesson"));
                // The open lesson is known by its index, which may now be another's.
                salvage.value.open = None;
            }
        }
        // That field comes last, so a draft that lacks it may have had more lessons.
        if field("open:").is_none() && salvage.losses.is_empty() {
            salvage.losses.push(message!("lost-end-of-lessons"));
        }
        let is_all_lost = salvage.value.lessons.is_empty() && !salvage.losses.is_empty();
        (!is_all_lost).then_some(salvage)
    }

    /// Adds the lessons of another draft that this one lacks, and returns how many there were.
    pub fn absorb(&mut self, other: Self) -> usize {
        let count_before = self.lessons.len();
        for entry in other.lessons {
            let is_known = self.lessons.iter().any(|known| known.lesson == entry.lesson);
            if !is_known && entry.lesson != Lesson::default() {
                self.lessons.push(entry);
            }
        }
        self.lessons.len() - count_before
    }

    pub fn to_text(&self) -> String {
        let lessons = self.lessons.iter().map(|entry| entry.holding(entry.lesson.to_ron()));
        let draft = Draft { lessons: lessons.collect(), open: self.open.clone() };
        ron::to_string(&draft).expect("a draft is plain data")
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

    /// Adds the lessons of a draft that the user has opened, such as a colleague's.
    pub fn recover(&mut self, salvage: Salvage<Draft>, stage: &mut Stage) {
        let mut all = self.draft();
        let count = all.absorb(salvage.value);
        self.add_entries(all.lessons.split_off(self.own.len()));
        self.revision += 1;
        self.show_page_in_front(stage);
        let news = message!("lessons-recovered", count = count);
        stage.app.notice = Some(match salvage.losses.into_iter().next() {
            Some(loss) => Notice::failure(message!("two-sentences", first = loss, second = news)),
            None => Notice::news(news),
        });
    }

    fn add_entries(&mut self, entries: Vec<Entry<Lesson>>) {
        for Entry { lesson, path, fingerprint, is_unsaved } in entries {
            let file = path.map(|path| SavedFile { path, fingerprint });
            let mut own = super::OwnLesson::new(self.last_id.advance(), lesson, file);
            if is_unsaved {
                own.baseline = None;
            }
            self.own.push(own);
        }
    }

    pub fn restore(&mut self, draft: Draft, stage: &mut Stage) {
        self.add_entries(draft.lessons);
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
