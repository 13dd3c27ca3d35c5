//! All that a worksheet prints about one search, gathered so that its pages need know no problem.

use emath::{Rect, Vec2, vec2};

use super::Worksheet;
use super::minimax::GameTree;
use super::output::Output;
use crate::cancel::CancelCheck;
use crate::engine::Target;
use crate::error::Error;
use crate::export::Print;
use crate::export::flow::MARGIN;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Board, Found};
use crate::scene::{Scene, Switches};
use crate::search::{AnySolution, Goal};
use crate::watch::tree::{Diagram, TreeOptions};
use crate::watch::{Listing, Playback, Record, Seek, Wording};

/// Unless the teacher says otherwise: a search of this many calls is done whole, and of a longer
/// one only the start.
pub const LONGEST_DONE_WHOLE: usize = 40;
pub const USUAL_START: usize = 20;
/// A node smaller than this many points could not be read on a photocopy.
const SMALLEST_NODE: f32 = 11.5;

pub struct BoardPicture {
    pub extent: Rect,
    pub switches: Switches,
    pub draw: Box<dyn Fn(&mut Scene)>,
}

impl BoardPicture {
    fn of(board: &Board, draw: impl Fn(&mut Scene) + 'static) -> Self {
        let switches =
            Switches::of(board.problem().switches.iter().copied().filter(|it| it.hides_answer));
        Self { extent: board.extent(&switches), switches, draw: Box::new(draw) }
    }

    pub fn with_solution(board: &Board, solution: Option<AnySolution>) -> Self {
        let drawn = board.clone();
        Self::of(board, move |scene| {
            drawn.draw(scene, solution.as_ref().map(|solution| Found { solution, whole: true }))
        })
    }
}

/// The tree of the first calls: all those of the record, unless a page cannot hold them.
pub struct CallTree {
    pub diagram: Diagram,
    pub calls: usize,
}

pub struct Study {
    pub about: Message,
    pub algorithm: Message,
    /// `None` for a problem that has one answer.
    pub goal: Option<Goal>,
    pub board: BoardPicture,
    pub has_given_tree: bool,
    pub listing: Listing,
    pub record: Record,
    pub call_tree: CallTree,
    pub game_tree: Option<GameTree>,
    pub output: Output,
}

impl Study {
    /// `calls` is the most calls that the student follows, if that is settled.
    pub fn of(
        board: &Board,
        worksheet: &Worksheet,
        calls: Option<u16>,
        print: &Print,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        let Worksheet { algorithm, choices, .. } = worksheet;
        // A count is done by hand just as a list is.
        let goal = if worksheet.goal == Goal::First { Goal::First } else { Goal::All };
        let localizer = print.localizer;
        let mut playback = board.playback(algorithm, goal)?;
        let record = match calls {
            Some(calls) => playback.record(calls.into()),
            None => Some(playback.record(LONGEST_DONE_WHOLE))
                .filter(|record| record.is_complete)
                .unwrap_or_else(|| playback.record(USUAL_START)),
        };
        let start = playback.now().shared();
        let wording = Wording { dialect: choices.dialect, language: localizer.language };
        let room = room_for_tree(print);
        playback.go(Seek::To(Target::Step(record.counters.step)));
        Ok(Self {
            about: board.instructions().about,
            algorithm: algorithm.title.clone(),
            goal: (!board.problem().has_one_answer).then_some(goal),
            board: BoardPicture::of(board, move |scene| start.draw(scene, None)),
            has_given_tree: playback.has_given_tree(),
            listing: Listing::new(&playback.listing_params(), algorithm.name, goal, wording),
            call_tree: call_tree(&mut *playback, record.calls.len(), room, localizer),
            game_tree: GameTree::of(board, record.kind, room, localizer)?,
            output: Output::of(board, algorithm, goal, cancel_check)?,
            record,
        })
    }

    /// What a task ends with, if the search is too long to be done whole.
    pub fn where_to_stop(&self) -> Option<Message> {
        let count = self.record.calls.len();
        (!self.record.is_complete).then(|| message!("sheet-stop", number = count + 1))
    }
}

/// A page, less the title and the task of an exercise.
pub fn room_for_tree(print: &Print) -> Vec2 {
    print.paper.size() - Vec2::splat(2.0 * MARGIN) - vec2(0.0, 110.0)
}

pub fn is_legible(diagram: &Diagram, room: Vec2) -> bool {
    diagram.is_whole && (room / diagram.extent.size()).min_elem() >= SMALLEST_NODE
}

/// The options for a tree of calls alone, with no room kept for anything else.
pub fn tree_options(localizer: Localizer) -> TreeOptions {
    TreeOptions { localizer, hides_refusals: true, ..TreeOptions::default() }
}

/// The playback stands just after its first `calls` calls.
pub fn call_tree(
    playback: &mut dyn Playback,
    mut calls: usize,
    room: Vec2,
    localizer: Localizer,
) -> CallTree {
    let options = TreeOptions { shows_numbers: true, ..tree_options(localizer) };
    loop {
        let diagram = playback.diagram(options).at_rest();
        if is_legible(&diagram, room) || calls == 1 {
            return CallTree { diagram, calls };
        }
        // Go to the step just before the last call that was drawn.
        playback.go(Seek::To(Target::Node(calls as u64)));
        playback.go(Seek::Back);
        calls -= 1;
    }
}
