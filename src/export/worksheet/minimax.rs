//! A game's whole tree, to fill in with minimax and then to cut with alpha-beta.

use emath::Vec2;

use super::counts::Count;
use super::study::{Study, is_legible, tree_options};
use super::{Exercise, Writer, counts, tree};
use crate::engine::Target;
use crate::export::picture::legend;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::Board;
use crate::search::Goal;
use crate::watch::tree::{Diagram, LegendEntry, TreeKind, TreeOptions};
use crate::watch::{Record, Seek};

pub struct GameTree {
    /// The tree of plain minimax, with every value.
    whole: Diagram,
    pruned: Record,
}

impl GameTree {
    /// Returns `None` unless the board is a game whose tree can be read in that room.
    pub fn of(
        board: &Board,
        kind: TreeKind,
        room: Vec2,
        localizer: Localizer,
    ) -> Result<Option<Self>, Message> {
        const MOST_NODES: usize = 100;
        let algorithms = board.problem().course_algorithms();
        let (TreeKind::Game, [minimax, .., alpha_beta]) = (kind, &algorithms[..]) else {
            return Ok(None);
        };
        let mut playback = board.playback(minimax, Goal::All)?;
        if !playback.record(MOST_NODES).is_complete {
            return Ok(None);
        }
        playback.go(Seek::To(Target::END));
        // Hiding the refusals would also hide the layout of a hand-made tree, which is clearest.
        let hides_refusals = !playback.has_given_tree();
        let options = TreeOptions { hides_refusals, ..tree_options(localizer) };
        let whole = playback.diagram(options).at_rest();
        let pruned = board.playback(alpha_beta, Goal::All)?.record(MOST_NODES);
        Ok(is_legible(&whole, room).then_some(Self { whole, pruned }))
    }

    pub fn has_cuts(&self) -> bool {
        self.pruned.calls.len() < self.whole.nodes.len()
    }
}

pub fn exercise(writer: &mut Writer, study: &Study) {
    const NODE: f32 = 25.0;
    // Variant B can have a larger tree than variant A.
    let Some(GameTree { whole, pruned }) = &study.game_tree else {
        return writer.begin(Exercise::Minimax, &[message!("exercise-minimax-too-large")], 0.0);
    };
    let best =
        whole.nodes[0].children.iter().map(|&child| &whole.nodes[child]).find(|it| it.is_best);
    let counts = [
        Count::of(message!("count-root-value"), whole.nodes[0].value.clone().unwrap_or_default()),
        Count::of(message!("count-best-move"), best.map_or("–", |child| &child.label)),
        Count::of(message!("count-minimax-nodes"), whole.nodes.len()),
        Count::of(message!("count-alphabeta-nodes"), pruned.calls.len()),
    ];
    let size = tree::size_of(whole, &writer.flow, NODE);
    writer.begin(Exercise::Minimax, &[message!("task-minimax")], size.y);
    if writer.is_key() {
        tree::draw(&mut writer.flow, &whole.clone().cut_as(pruned), size);
        legend(&mut writer.flow, &[LegendEntry::Best, LegendEntry::Cut]);
    } else {
        tree::draw(&mut writer.flow, &whole.clone().blank(), size);
    }
    counts::write(writer, &counts);
}
