//! The user's lessons, and their place in the open one, in a file of Ariane's own. This is a
//! released format.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{LessonSource, Lessons, OpenLesson, Stage};
use crate::app::autosave::draft::Draft;
use crate::app::kept::WorkingCopy;
use crate::document::Fingerprint;
use crate::i18n::{Argument, excerpt};
use crate::io::own_files::Salvage;
use crate::lesson::{Lesson, built_in};
use crate::message;
use crate::ron_text::items_of;
use crate::widgets::Notice;

#[derive(Serialize)]
pub struct LessonsDraft<Item = WorkingCopy<Lesson>> {
    lessons: Vec<Item>,
    open: Option<OpenScene>,
}

/// A lesson's [`Draft`], under the names that this format gives its fields.
#[derive(Serialize, Deserialize)]
struct Entry {
    lesson: String,
    path: Option<PathBuf>,
    fingerprint: Fingerprint,
    is_unsaved: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct OpenScene {
    lesson: LessonChoice,
    scene: usize,
    is_writing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
enum LessonChoice {
    BuiltIn(String),
    /// An index in the list.
    Own(usize),
}

impl Entry {
    fn of(copy: &WorkingCopy<Lesson>) -> Self {
        let Draft { document, path, fingerprint, is_unsaved } =
            Draft::of(copy, copy.document.to_ron());
        Self { lesson: document, path, fingerprint, is_unsaved }
    }

    fn parse(entry: &str) -> Option<Salvage<WorkingCopy<Lesson>>> {
        let Self { lesson: document, path, fingerprint, is_unsaved } = ron::from_str(entry).ok()?;
        let Salvage { value: lesson, losses } = Lesson::salvage(&document).ok()?;
        let title = match lesson.title.trim() {
            "" => Argument::from(message!("lesson-untitled")),
            title => Argument::from(excerpt(title)),
        };
        let named = |cause| message!("lost-in-lesson", title = title.clone(), cause = cause);
        let losses = Vec::from_iter(losses.into_iter().map(named));
        let value = if losses.is_empty() {
            Draft { document, path, fingerprint, is_unsaved }.into_copy(lesson)
        } else {
            // The lesson's file may still be whole, and must not be saved over with a part of it.
            WorkingCopy::unsaved(lesson)
        };
        Some(Salvage { value, losses })
    }
}

impl LessonsDraft {
    pub const EMPTY: Self = Self { lessons: Vec::new(), open: None };

    /// A lesson or a scene that is damaged, or cut off, costs only itself. Returns `None` if the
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
            let is_known = self.lessons.iter().any(|known| known.document == entry.document);
            if !is_known && entry.document != Lesson::default() {
                self.lessons.push(entry);
            }
        }
        self.lessons.len() - count_before
    }

    pub fn to_text(&self) -> String {
        let lessons = self.lessons.iter().map(Entry::of);
        let draft = LessonsDraft { lessons: lessons.collect(), open: self.open.clone() };
        ron::to_string(&draft).expect("a draft is plain data")
    }
}

impl Lessons {
    pub fn draft(&self) -> LessonsDraft {
        let lessons = self.shelf.all().iter().map(|own| own.document.working_copy());
        let place = |open: &OpenLesson| {
            let lesson = match open.source {
                LessonSource::BuiltIn(name) => LessonChoice::BuiltIn(name.to_owned()),
                LessonSource::Own(id) => {
                    LessonChoice::Own(self.shelf.all().iter().position(|own| own.id == id)?)
                }
            };
            Some(OpenScene { lesson, scene: open.index, is_writing: open.is_writing })
        };
        LessonsDraft { lessons: lessons.collect(), open: self.open.as_ref().and_then(place) }
    }

    /// Adds the lessons of a draft that the user has opened, such as a colleague's.
    pub fn recover(&mut self, salvage: Salvage<LessonsDraft>, stage: &mut Stage) {
        let mut all = self.draft();
        let count = all.absorb(salvage.value);
        self.add_entries(all.lessons.split_off(self.shelf.all().len()));
        self.revision += 1;
        self.show_page_in_front(stage);
        let news = message!("lessons-recovered", count = count);
        stage.app.notice = Some(match salvage.losses.into_iter().next() {
            Some(loss) => Notice::failure(message!("two-sentences", first = loss, second = news)),
            None => Notice::news(news),
        });
    }

    fn add_entries(&mut self, copies: Vec<WorkingCopy<Lesson>>) {
        for copy in copies {
            self.shelf.add_last(copy);
        }
    }

    pub fn restore(&mut self, draft: LessonsDraft, stage: &mut Stage) {
        self.add_entries(draft.lessons);
        let Some(place) = draft.open.filter(|_| self.reopens) else { return };
        let source = match place.lesson {
            LessonChoice::BuiltIn(name) => {
                built_in::named(&name, self.language).map(|it| LessonSource::BuiltIn(it.name))
            }
            LessonChoice::Own(index) => {
                self.shelf.all().get(index).map(|own| LessonSource::Own(own.id))
            }
        };
        self.open = source.map(|source| OpenLesson {
            is_writing: place.is_writing && matches!(source, LessonSource::Own(_)),
            ..OpenLesson::new(source)
        });
        if self.open.is_some() {
            stage.tabs.set_stage(stage.app);
            self.go_to(place.scene, stage);
        }
    }
}
