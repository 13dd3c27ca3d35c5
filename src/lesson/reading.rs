//! Reads a lesson's file. An error names its line, and its scene if it is in one.

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;

use super::outline::Outline;
use super::programs::{self, ReadPrograms};
use super::{
    LONGEST_TEXT, LONGEST_TITLE, Lesson, LessonScene, MOST_SCENES, SceneAnswer, SceneBoard, Screen,
    ViewState,
};
use crate::i18n::{Message, SharedText};
use crate::io::own_files::Salvage;
use crate::message;
use crate::ron_text::syntax::{LESSON_VERSION, PROGRAM_LESSON_VERSION};
use crate::ron_text::{Fragment, syntax};

/// A value that is read apart, so that an error in it can name its line.
type Unread<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<'a> {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default, borrow)]
    title: Unread<'a>,
    #[serde(default, borrow)]
    aim: Unread<'a>,
    #[serde(default)]
    minutes: u16,
    #[serde(borrow)]
    scenes: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    programs: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileScene<'a> {
    #[serde(default, borrow)]
    text: Unread<'a>,
    #[serde(borrow)]
    board: &'a RawValue,
    #[serde(default, borrow)]
    view: Unread<'a>,
    #[serde(default, borrow)]
    played: Unread<'a>,
    #[serde(default, borrow)]
    options: Unread<'a>,
    #[serde(default, borrow)]
    answer: FileAnswer<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileAnswer<'a> {
    #[serde(borrow)]
    text: Unread<'a>,
    #[serde(borrow)]
    board: Unread<'a>,
    #[serde(borrow)]
    view: Unread<'a>,
    #[serde(borrow)]
    played: Unread<'a>,
    #[serde(borrow)]
    options: Unread<'a>,
    stepwise: bool,
}

/// With these options, a view is written `Watch(node: 3)`, and not `Watch((node: 3))`.
pub(super) fn view_options() -> ron::Options {
    syntax::options().with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES)
}

fn in_scene(index: usize, cause: Message) -> Message {
    message!("lesson-error-in-scene", number = index + 1, cause = cause)
}

impl Lesson {
    pub fn from_ron(text: &str) -> Result<Self, Message> {
        let Salvage { value, losses } = Self::salvage(text)?;
        losses.into_iter().next().map_or(Ok(value), Err)
    }

    /// Leaves out a scene, a title or an aim that is faulty, and gives its error as a loss.
    pub fn salvage(text: &str) -> Result<Salvage<Self>, Message> {
        let outline = Outline::of(text);
        let locate = |cause: Message| match cause.line().and_then(|line| outline.scene_at(line)) {
            Some(index) => in_scene(index, cause),
            None => cause,
        };
        let text =
            syntax::of_version(text, &[LESSON_VERSION, PROGRAM_LESSON_VERSION]).map_err(locate)?;
        let file: File = syntax::parse(&text).map_err(locate)?;
        let read_program = |it: &&RawValue| programs::read(Fragment::new(&text, it.get_ron()));
        let programs = Vec::from_iter(file.programs.iter().map(read_program));
        let reader = Reader { file: &text, programs: &programs };
        if let Some(scene) = file.scenes.get(MOST_SCENES) {
            let cause = message!("lesson-error-too-many", max = MOST_SCENES);
            return Err(in_scene(MOST_SCENES, reader.fragment(scene).refusal(cause)));
        }
        let mut losses = Vec::new();
        let mut scenes = Vec::new();
        let mut outlines = outline.scenes.into_iter();
        for (index, scene) in file.scenes.iter().enumerate() {
            let comments = outlines.next().map(|found| found.comments).unwrap_or_default();
            match reader.scene(scene) {
                Ok(scene) => scenes.push(LessonScene { comments, ..scene }),
                Err(cause) => losses.push(in_scene(index, cause)),
            }
        }
        let mut text_or_empty = |value, longest| {
            reader.text(value, longest).map_err(|cause| losses.push(cause)).unwrap_or_default()
        };
        let value = Self {
            title: text_or_empty(file.title, LONGEST_TITLE),
            aim: text_or_empty(file.aim, LONGEST_TEXT),
            minutes: file.minutes,
            scenes,
            comments: outline.comments,
        };
        Ok(Salvage { value, losses })
    }
}

struct Reader<'a> {
    file: &'a str,
    programs: &'a ReadPrograms,
}

impl<'a> Reader<'a> {
    fn fragment(&self, value: &'a RawValue) -> Fragment<'a> {
        Fragment::new(self.file, value.get_ron())
    }

    fn scene(&self, scene: &'a RawValue) -> Result<LessonScene, Message> {
        let place = self.fragment(scene);
        let scene: FileScene = place.parse(&syntax::options())?;
        let text = self.text(scene.text, LONGEST_TEXT)?;
        let screen =
            self.screen(self.board(scene.board)?, scene.view, scene.played, scene.options, place)?;
        let FileAnswer { text: answer, board, view, played, options, stepwise } = scene.answer;
        let mut answer = SceneAnswer {
            text: self.text(answer, LONGEST_TEXT)?,
            screen: None,
            is_stepwise: stepwise,
        };
        if board.or(view).or(played).or(options).is_some() {
            let board = board.map(|board| self.board(board)).transpose()?;
            // The scene's own options mean nothing to another problem.
            let is_same_problem =
                board.as_ref().is_none_or(|board| board.tab() == screen.board.tab());
            answer.screen = Some(self.screen(
                board.unwrap_or_else(|| screen.board.clone()),
                view.or(scene.view),
                played,
                options.or(scene.options.filter(|_| is_same_problem)),
                place,
            )?);
        }
        Ok(LessonScene { text, screen, answer, comments: Vec::new() })
    }

    fn text(&self, value: Unread<'a>, longest: usize) -> Result<SharedText, Message> {
        let Some(value) = value else { return Ok(SharedText::default()) };
        let fragment = self.fragment(value);
        let text: String = fragment.parse(&syntax::options())?;
        if text.chars().nth(longest).is_some() {
            return Err(fragment.refusal(message!("lesson-error-too-long", longest = longest)));
        }
        Ok(text.into())
    }

    fn board(&self, value: &'a RawValue) -> Result<SceneBoard, Message> {
        SceneBoard::read(self.fragment(value), self.programs)
    }

    fn screen(
        &self,
        board: SceneBoard,
        view: Unread<'a>,
        played: Unread<'a>,
        options: Unread<'a>,
        scene: Fragment,
    ) -> Result<Screen, Message> {
        if let SceneBoard::Text { lab } = board {
            return Ok(Screen::of_text(lab));
        }
        let fragment =
            self.fragment(view.ok_or_else(|| scene.refusal(message!("lesson-error-no-view")))?);
        let view: ViewState = fragment.parse(&view_options())?;
        board.check_view(&view).map_err(|cause| fragment.refusal(cause))?;
        let played = played.map(|played| board.read_played(self.fragment(played))).transpose()?;
        let mut names = Vec::<String>::new();
        if let Some(fragment) = options.map(|options| self.fragment(options)) {
            names = fragment.parse(&syntax::options())?;
            for name in &names {
                board.check_option(name).map_err(|cause| fragment.refusal(cause))?;
            }
        }
        Ok(Screen { board, view, played, options: names })
    }
}
