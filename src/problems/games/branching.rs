//! The tree of minimax, for any game.

use super::info::GameInfo;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Scene};
use crate::search::minimax::{Bound, Found, Frame, Minimax, Phase};
use crate::watch::tree::{
    Branches, Branching, DrawSmall, GivenNode, NodeShape, NodeStyle, SmallBoard,
};

/// What is known of a position's value. Before its last move, that is only a bound.
fn known_value<Position>(frame: &Frame<Position>) -> Option<Found> {
    if frame.phase != Phase::Searching {
        return Some(frame.found());
    }
    let best = frame.line.indices().next();
    let bound = Bound::before_last_move(frame.is_max);
    // A bound the other way says nothing of a position that has more moves.
    let is_known = best.is_some() && [Bound::Exact, bound].contains(&frame.bound);
    is_known.then_some(Found { value: frame.best, bound })
}

impl<G: GameInfo> Minimax<G> {
    fn is_max_at(&self, depth: usize) -> bool {
        self.root.is_max == depth.is_multiple_of(2)
    }
}

impl<G: GameInfo> DrawSmall for Minimax<G> {
    fn small_board(&self) -> Option<SmallBoard> {
        self.game.small_board()
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, _ink: Ink) {
        self.game.draw_small(scene, &self.position);
    }
}

impl<G: GameInfo> Branching for Minimax<G> {
    fn seeks_solutions(&self) -> bool {
        false
    }

    fn branches(&self, frame: &Self::Frame) -> Branches {
        Branches { branches: frame.moves, examined: frame.examined }
    }

    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.game.label_in_line(&frame.position, branch)
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        Some(if self.is_max_at(depth) {
            message!("game-level-max")
        } else {
            message!("game-level-min")
        })
    }

    fn level_shape(&self, depth: usize) -> NodeShape {
        if self.is_max_at(depth) { NodeShape::Square } else { NodeShape::Round }
    }

    /// Evaluations need room for their decimals, of which Connect Four's have three.
    fn value_width(&self) -> Option<f32> {
        Some(match self.game.evaluation(&self.game.start()).divisor {
            _ if self.depth.is_none() => 1.4,
            ..=10 => 1.6,
            _ => 2.2,
        })
    }

    fn style(&self, frame: &Self::Frame) -> NodeStyle {
        let window = [
            message!("variable", name = "α", value = frame.alpha),
            message!("variable", name = "β", value = frame.beta),
        ];
        NodeStyle {
            value: known_value(frame).map(Argument::from),
            notes: if self.prunes { window.into() } else { Vec::new() },
            best: frame.line.indices().next(),
            cut: frame.phase == Phase::Cut,
            ..NodeStyle::default()
        }
    }

    fn given_tree(&self) -> Option<GivenNode> {
        self.game.given_tree()
    }

    fn descend(&mut self, _depth: usize, branch: u16) {
        self.position = self.game.play(&self.position, branch);
    }
}
