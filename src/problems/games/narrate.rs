//! Minimax in words and pictures, for any game.

use emath::Rect;

use super::analysis::result;
use super::info::{Reckoning, Side, Table, to_move};
use crate::engine::{Event, Machine, Moment};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::search::Course;
use crate::search::minimax::{Frame, Minimax, Stage, Value};
use crate::watch::{Call, Fan, Figure, Lesson, Look, Question, Script, Strip};

fn role(is_max: bool) -> &'static str {
    if is_max { "MAX" } else { "MIN" }
}

impl<G: Table> Minimax<G> {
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
        let told = if self.is_estimate(frame) {
            let Reckoning { points: [first, second], divisor } = self.game.reckon(&frame.position);
            let [mine, yours] = if self.game.side(&self.game.start()) == Side::First {
                [first, second]
            } else {
                [second, first]
            };
            message!(
                format!("{}-evaluation", G::NAME),
                mine = mine,
                yours = yours,
                divisor = divisor
            )
        } else if frame.moves > 0 {
            message!(if frame.is_max { "game-step-highest" } else { "game-step-lowest" })
        } else if G::HAS_WINNERS {
            message!("game-step-over", result = result(&self.game, &frame.position))
        } else {
            message!("game-step-leaf")
        };
        told.with("value", frame.best)
    }
}

impl<G: Table> Lesson for Minimax<G> {
    const SEEKS_SOLUTIONS: bool = false;

    fn node_width(&self) -> f32 {
        if self.depth.is_some() { 1.6 } else { 1.15 }
    }

    fn fan(&self, frame: &Self::Frame) -> Fan {
        Fan { branches: frame.moves, examined: frame.examined }
    }

    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.game.label(&frame.position, branch)
    }

    fn look(&self, frame: &Self::Frame) -> Look {
        let is_known = frame.best.0.abs() != Value::INFINITE.0;
        Look {
            figure: if frame.is_max { Figure::Square } else { Figure::Round },
            value: Some(if is_known { frame.best.into() } else { "".into() }),
            note: self
                .prunes
                .then(|| message!("game-window", alpha = frame.alpha, beta = frame.beta)),
            level: Some(message!(if frame.is_max { "game-level-max" } else { "game-level-min" })),
            best: frame.line.ranks().next(),
            cut: frame.stage == Stage::Cut,
        }
    }

    fn question(moment: &Moment<Self>) -> Option<Question> {
        super::quiz::question(moment)
    }

    fn script(&self) -> Script {
        let start = if self.root.is_max { "max-first" } else { "min-first" };
        self.game
            .script()
            .flag(G::NAME)
            .flag(start)
            .value("depth", self.depth.map_or(-1, i32::from))
    }

    fn call(&self, frame: &Self::Frame, _: usize) -> Call {
        let depth = self.depth.map_or("∞".into(), |depth| (depth - frame.ply).to_string());
        let key = if self.prunes { "game-call-pruning" } else { "game-call" };
        let heading = message!(
            key,
            depth = depth,
            role = role(frame.is_max),
            alpha = frame.alpha,
            beta = frame.beta
        );
        let variables =
            || message!("game-loop", choice = self.last_label(frame), best = frame.best);
        Call { heading, variables: (frame.examined > 0).then(variables) }
    }

    fn cue(machine: &Machine<Self>) -> &'static str {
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
                let key = if frame.is_max { "game-step-cut-max" } else { "game-step-cut-min" };
                message!(
                    key,
                    alpha = frame.alpha,
                    beta = frame.beta,
                    count = frame.moves - frame.examined
                )
            }
            (Event::Return, [.., frame]) => {
                let is_best = frame.line.ranks().next() == Some(frame.examined - 1);
                let key = if is_best { "game-step-better" } else { "game-step-no-better" };
                message!(
                    key,
                    role = role(frame.is_max),
                    choice = search.last_label(frame),
                    value = search.returned,
                    best = frame.best
                )
            }
            _ => search.solution().verdict(),
        }
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        let (search, stack) = (machine.recursion(), machine.stack());
        let shown = focus.map_or(stack, |depth| &stack[..=depth]);
        let position = shown.last().map_or(search.position, |frame| frame.position);
        search.game.draw(
            scene,
            &position,
            shown.iter().nth_back(1).and_then(|caller| search.last_place(caller)),
        );
        match shown.last() {
            Some(frame) if frame.stage == Stage::Valued && search.is_estimate(frame) => {
                search.game.draw_reckoning(scene, &position);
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

    fn strips(machine: &Machine<Self>) -> Vec<Strip> {
        let Self { game, root, .. } = machine.recursion();
        let labels = root.line.ranks().scan(root.position, |position, rank| {
            let before = std::mem::replace(position, game.play(position, rank));
            Some(game.label(&before, rank))
        });
        vec![Strip { name: message!("game-line"), cells: labels.collect(), lit: Some(0) }]
    }
}
