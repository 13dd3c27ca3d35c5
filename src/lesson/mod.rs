//! A lesson: a sequence of scenes, its file, and the built-in lessons. See `docs/files.md`.

mod board;
pub mod built_in;
pub mod markup;
mod outline;
mod programs;
mod reading;
mod screen;
mod view;
mod writing;

pub use self::board::{HIDES_VERDICT, PROGRAM, PROGRAM_ICON, SHOWS_BUG, SceneBoard, switches_of};
pub use self::screen::Screen;
pub use self::view::{CompareState, SolveState, ViewState, WatchState};
use crate::i18n::SharedText;
use crate::watch::Moment;

pub const MOST_SCENES: usize = 200;
/// The limit in characters. Laying out a text takes time, and a class could not read a longer one.
pub const LONGEST_TEXT: usize = 2000;
pub const LONGEST_TITLE: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub struct Lesson {
    pub title: SharedText,
    pub aim: SharedText,
    /// How long the lesson takes in class, or zero if its author does not say.
    pub minutes: u16,
    pub scenes: Vec<LessonScene>,
    /// The comments of the file that belong to no scene.
    comments: Vec<String>,
}

/// One step of a lesson. It is unrelated to [`crate::scene::Scene`], which is a picture.
#[derive(Clone, PartialEq)]
pub struct LessonScene {
    /// A question or a remark.
    pub text: SharedText,
    pub screen: Screen,
    pub answer: SceneAnswer,
    /// The scene's comments in the file, which go wherever the scene is moved.
    comments: Vec<String>,
}

/// The answer to a scene: a text, a screen, both or neither.
#[derive(Clone, Default, PartialEq)]
pub struct SceneAnswer {
    pub text: SharedText,
    pub screen: Option<Screen>,
    /// Whether the remote goes to that screen one step of the search at a time.
    pub is_stepwise: bool,
}

/// The part of a search between a question and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub from: Moment,
    pub to: Moment,
}

impl Lesson {
    fn texts(&self) -> impl Iterator<Item = &str> {
        let of_scenes = self.scenes.iter().flat_map(|scene| [&*scene.text, &*scene.answer.text]);
        [&*self.title, &*self.aim].into_iter().chain(of_scenes).map(String::as_str)
    }

    /// The first text that the other lesson lacks, from the word at which it starts to differ.
    pub fn first_words_not_in(&self, other: &Self) -> Option<&str> {
        let is_new = |text: &&str| !text.is_empty() && other.texts().all(|known| known != *text);
        let text = self.texts().find(is_new)?;
        let word_starts = text.match_indices(' ').map(|(space, _)| space + 1);
        let is_shared = |&end: &usize| other.texts().any(|known| known.starts_with(&text[..end]));
        Some(&text[word_starts.take_while(is_shared).last().unwrap_or(0)..])
    }
}

impl LessonScene {
    /// The questions of Practise that a remote goes through: those up to the moment of the answer,
    /// or only the first few if that is far off.
    pub fn questions(&self) -> Option<Walk> {
        const MOST_NODES: u64 = 20;
        const FEW_NODES: u64 = 5;
        let ViewState::Practise(start) = &self.screen.view else { return None };
        let is_near = |end: &WatchState| {
            end.is_same_search(start) && end.node.abs_diff(start.node) <= MOST_NODES
        };
        let to = match self.answer.screen.as_ref().map(|screen| &screen.view) {
            Some(ViewState::Watch(end)) if is_near(end) => end.moment(),
            _ => Moment { node: start.node.saturating_add(FEW_NODES), steps: 0 },
        };
        Some(Walk { from: start.moment(), to })
    }

    pub fn of(screen: Screen) -> Self {
        Self {
            text: SharedText::default(),
            screen,
            answer: SceneAnswer::default(),
            comments: Vec::new(),
        }
    }

    /// One of the scene's texts, for where it is not set with its marks.
    pub fn plainly(&self, text: &str) -> String {
        let has_marks = self.screens().any(|screen| screen.board.is_text());
        if has_marks { markup::plain(text).trim().to_owned() } else { text.trim().to_owned() }
    }

    /// That of the question, and then that of the answer, if it has one.
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        std::iter::once(&self.screen).chain(&self.answer.screen)
    }

    pub fn has_answer(&self) -> bool {
        !self.answer.text.trim().is_empty() || self.answer.screen.is_some()
    }

    /// Returns `None` unless the answer shows a later moment of the same search.
    pub fn possible_walk(&self) -> Option<Walk> {
        let answer = self.answer.screen.as_ref()?;
        let (ViewState::Watch(start), ViewState::Watch(end)) = (&self.screen.view, &answer.view)
        else {
            return None;
        };
        let is_same_search = self.screen.board == answer.board && start.is_same_search(end);
        let walk = Walk { from: start.moment(), to: end.moment() };
        // A step back could not take back an option that the answer has changed.
        let has_same_options = self.screen.options == answer.options;
        (is_same_search && has_same_options && walk.from < walk.to).then_some(walk)
    }

    /// The steps that the remote takes before the answer.
    pub fn walk(&self) -> Option<Walk> {
        self.possible_walk().filter(|_| self.answer.is_stepwise)
    }
}
