//! Minimax in words and pictures, for any game.

use emath::Rect;

use super::analysis::result;
use super::info::{Evaluation, GameInfo, Score, to_move};
use crate::engine::{Checkpoint, Event, Machine};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::search::Textbook;
use crate::search::minimax::{Frame, Minimax, Phase, Value};
use crate::watch::{
    ArrayView, Branches, Call, ListingParams, NodeShape, NodeStyle, Question, Watchable,
};

fn role(is_max: bool) -> &'static str {
    if is_max { "MAX" } else { "MIN" }
}

impl<G: GameInfo> Minimax<G> {
    fn last_label(&self, frame: &Frame<G::Position>) -> Argument {
        self.game.label(&frame.position, frame.examined.saturating_sub(1))
    }

    fn last_place(&self, frame: &Frame<G::Position>) -> Option<Rect> {
        Some(self.game.place(&frame.position, frame.examined.checked_sub(1)?))
    }

    fn is_estimate(&self, frame: &Frame<G::Position>) -> bool {
        frame.moves == 0 && self.game.moves(&frame.position) > 0
    }

    /// Why a call that has finished has its value.
    pub(super) fn valuation(&self, frame: &Frame<G::Position>) -> Message {
        let value = frame.best;
        if self.is_estimate(frame) {
            let Evaluation { points, divisor } = self.game.evaluation(&frame.position);
            let side = self.game.side(&self.game.start());
            let mine = points[side as usize];
            let yours = points[side.other() as usize];
            G::explain_evaluation(Score { mine, yours, divisor }, value)
        } else if frame.moves > 0 && frame.is_max {
            message!("game-step-highest", value = value)
        } else if frame.moves > 0 {
            message!("game-step-lowest", value = value)
        } else if G::HAS_WINNERS {
            message!("game-step-over", result = result(&self.game, &frame.position), value = value)
        } else {
            message!("game-step-leaf", value = value)
        }
    }
}

impl<G: GameInfo> Watchable for Minimax<G> {
    const SEEKS_SOLUTIONS: bool = false;

    fn node_width(&self) -> f32 {
        if self.depth.is_some() { 1.6 } else { 1.15 }
    }

    fn branches(&self, frame: &Self::Frame) -> Branches {
        Branches { branches: frame.moves, examined: frame.examined }
    }

    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.game.label(&frame.position, branch)
    }

    fn style(&self, frame: &Self::Frame) -> NodeStyle {
        let is_known = frame.best.0.abs() != Value::INFINITE.0;
        NodeStyle {
            shape: if frame.is_max { NodeShape::Square } else { NodeShape::Round },
            value: Some(if is_known { frame.best.into() } else { "".into() }),
            note: self
                .prunes
                .then(|| message!("game-window", alpha = frame.alpha, beta = frame.beta)),
            level: Some(if frame.is_max {
                message!("game-level-max")
            } else {
                message!("game-level-min")
            }),
            best: frame.line.indices().next(),
            cut: frame.phase == Phase::Cut,
        }
    }

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        super::quiz::question(state)
    }

    fn listing_params(&self) -> ListingParams {
        let start = if self.root.is_max { "max-first" } else { "min-first" };
        self.game
            .listing_params()
            .flag(G::NAME)
            .flag(start)
            .value("depth", self.depth.map_or(-1, i32::from))
    }

    fn call(&self, frame: &Self::Frame, _: usize) -> Call {
        let depth = self.depth.map_or("∞".into(), |depth| (depth - frame.ply).to_string());
        let heading = if self.prunes {
            message!(
                "game-call-pruning",
                role = role(frame.is_max),
                alpha = frame.alpha,
                beta = frame.beta
            )
        } else {
            message!("game-call", depth = depth, role = role(frame.is_max))
        };
        let variables =
            || message!("game-loop", choice = self.last_label(frame), best = frame.best);
        Call { heading, variables: (frame.examined > 0).then(variables) }
    }

    fn anchor(machine: &Machine<Self>) -> &'static str {
        match (machine.event(), machine.stack().last()) {
            (Event::Value, Some(Frame { moves: 0, .. })) => "leaf",
            (event, _) => event.name(),
        }
    }

    fn narrate(machine: &Machine<Self>) -> Message {
        let search = machine.recursion();
        match (machine.event(), machine.stack()) {
            (Event::Call, [root]) => {
                message!(
                    "game-step-start",
                    player = to_move(&search.game, &root.position),
                    role = role(root.is_max)
                )
            }
            (Event::Call, [.., caller, _]) => {
                message!(
                    "game-step-play",
                    role = role(caller.is_max),
                    choice = search.last_label(caller)
                )
            }
            (Event::Value, [.., frame]) => search.valuation(frame),
            (Event::Cut, [.., frame]) => {
                if frame.is_max {
                    message!(
                        "game-step-cut-max",
                        alpha = frame.alpha,
                        beta = frame.beta,
                        count = frame.moves - frame.examined
                    )
                } else {
                    message!(
                        "game-step-cut-min",
                        alpha = frame.alpha,
                        beta = frame.beta,
                        count = frame.moves - frame.examined
                    )
                }
            }
            (Event::Return, [.., frame]) => {
                let is_best = frame.line.indices().next() == Some(frame.examined - 1);
                if is_best {
                    message!(
                        "game-step-better",
                        role = role(frame.is_max),
                        choice = search.last_label(frame),
                        value = search.returned
                    )
                } else {
                    message!(
                        "game-step-no-better",
                        role = role(frame.is_max),
                        choice = search.last_label(frame),
                        value = search.returned,
                        best = frame.best
                    )
                }
            }
            _ => search.solution().verdict(),
        }
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        let search = machine.recursion();
        let stack = machine.stack();
        let shown = focus.map_or(stack, |depth| &stack[..=depth]);
        let position = shown.last().map_or(search.position, |frame| frame.position);
        search.game.draw(
            scene,
            &position,
            shown.iter().nth_back(1).and_then(|caller| search.last_place(caller)),
        );
        match shown.last() {
            Some(frame) if frame.phase == Phase::Valued && search.is_estimate(frame) => {
                search.game.draw_evaluation(scene, &position);
            }
            Some(frame) if machine.event() == Event::Return || focus.is_some() => {
                let pen = Pen::new(Ink::Path, scene.points(2.5)).dashed();
                if let Some(place) = search.last_place(frame) {
                    scene.outline(place, pen);
                }
            }
            _ => {}
        }
        if shown.len() <= 1 {
            search.solution().draw_ratings(scene);
        }
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        let Self { game, root, .. } = machine.recursion();
        let labels = root.line.indices().scan(root.position, |position, index| {
            let before = std::mem::replace(position, game.play(position, index));
            Some(game.label(&before, index))
        });
        vec![ArrayView { name: message!("game-line"), cells: labels.collect(), lit: Some(0) }]
    }
}
