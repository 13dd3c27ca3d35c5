//! Minimax in words and pictures, for any game.

use emath::Rect;

use super::analysis::result;
use super::info::{Evaluation, GameInfo, Heuristic, Score, to_move};
use super::outlook::Estimates;
use crate::engine::{Checkpoint, Closed, Event, Machine};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::search::CourseRecursion;
use crate::search::minimax::{Bound, Found, Frame, Minimax, Phase};
use crate::watch::{Anchors, ArrayView, Call, ListingParams, Question, Teachable, Watchable};

/// Whether the move that a call has just taken back is its best so far.
fn is_improved<Position>(frame: &Frame<Position>) -> bool {
    frame.line.indices().next() == Some(frame.examined - 1)
}

/// A sentence is read aloud, so it has no sign for a bound.
fn in_words(Found { value, bound }: Found) -> Message {
    match bound {
        Bound::Exact => message!("bare", text = value),
        Bound::AtLeast => message!("game-said-at-least", value = value),
        Bound::AtMost => message!("game-said-at-most", value = value),
    }
}

pub(super) fn role(is_max: bool) -> &'static str {
    if is_max { "MAX" } else { "MIN" }
}

impl<G: GameInfo> Minimax<G> {
    fn last_action(&self, frame: &Frame<G::Position>) -> Message {
        self.game.action(&frame.position, frame.examined.saturating_sub(1))
    }

    fn last_place(&self, frame: &Frame<G::Position>) -> Option<Rect> {
        Some(self.game.place(&frame.position, frame.examined.checked_sub(1)?))
    }

    pub(super) fn is_estimate(&self, frame: &Frame<G::Position>) -> bool {
        frame.moves == 0 && self.game.moves(&frame.position) > 0
    }

    pub(super) fn score(&self, position: &G::Position) -> Score {
        let Evaluation { points, divisor } = self.game.evaluation(position);
        let side = self.game.side(&self.game.start());
        Score { mine: points[side as usize], yours: points[side.other() as usize], divisor }
    }

    /// Why a call that has finished has its value.
    pub(super) fn valuation(&self, frame: &Frame<G::Position>) -> Message {
        let value = frame.best;
        if let Some(heuristic) = &G::FACTS.heuristic
            && self.is_estimate(frame)
        {
            (heuristic.explain)(self.score(&frame.position), value)
        } else if frame.moves > 0 && frame.is_max {
            message!("game-step-highest", value = in_words(frame.found()))
        } else if frame.moves > 0 {
            message!("game-step-lowest", value = in_words(frame.found()))
        } else if G::HAS_WINNERS {
            message!("game-step-over", result = result(&self.game, &frame.position), value = value)
        } else {
            message!("game-step-leaf", value = value)
        }
    }
}

impl<G: GameInfo> Watchable for Minimax<G> {
    fn call(&self, frame: &Self::Frame, depth: usize, _: Option<&Self::Frame>) -> Call {
        let heading = message!("game-call", depth = depth, role = role(frame.is_max));
        let Frame { best, alpha, beta, .. } = *frame;
        let variables = if self.prunes {
            message!("game-variables", best = best, alpha = alpha, beta = beta)
        } else {
            message!("variable", name = "m", value = best)
        };
        Call { heading, variables: (frame.moves > 0).then_some(variables) }
    }

    fn result(&self, call: &Closed<Self::Frame>) -> Message {
        message!("game-result", value = call.frame.found())
    }

    fn narrate(state: &Checkpoint<Self>) -> Message {
        let machine = &state.machine;
        let search = machine.recursion();
        if let (Some(call), Some(frame)) = (state.ended(), machine.stack().last()) {
            let role = role(frame.is_max);
            let found = call.frame.found();
            let ending = match found.bound {
                Bound::Exact => message!("game-returns", value = found.value),
                _ => message!("game-returns-bound", value = found.value, bound = in_words(found)),
            };
            return if is_improved(frame) {
                message!("game-step-better", role = role, ending = ending)
            } else {
                message!("game-step-no-better", role = role, ending = ending, best = frame.best)
            };
        }
        match (machine.event(), machine.stack()) {
            (Event::Call, [root]) if G::HAS_WINNERS => {
                message!("game-step-start", player = to_move(&search.game, &root.position))
            }
            (Event::Call, [root]) => message!("game-step-start-role", role = role(root.is_max)),
            (Event::Call, [.., caller, _]) => {
                let action = search.last_action(caller);
                message!("game-step-play", role = role(caller.is_max), action = action)
            }
            (Event::Value, [.., frame])
                if search.prunes && frame.moves > 0 && frame.alpha >= frame.beta =>
            {
                message!("game-step-no-cut", valuation = search.valuation(frame))
            }
            (Event::Value, [.., frame]) => search.valuation(frame),
            (Event::Cut, [.., frame]) => {
                let Frame { alpha, beta, .. } = *frame;
                let count = frame.moves - frame.examined;
                if frame.is_max {
                    message!("game-step-cut-max", alpha = alpha, beta = beta, count = count)
                } else {
                    message!("game-step-cut-min", alpha = alpha, beta = beta, count = count)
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
        let lit = shown.iter().nth_back(1).and_then(|caller| search.last_place(caller));
        search.game.draw(scene, &position, lit);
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
            search.solution().draw_ratings(scene, Estimates::AsNumbers);
        }
    }

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        super::quiz::question(state)
    }
}

impl<G: GameInfo> Teachable for Minimax<G> {
    fn listing_params(&self) -> ListingParams {
        let start = if self.root.is_max { "max-first" } else { "min-first" };
        self.game
            .listing_params()
            .flag(G::FACTS.name)
            .flag(start)
            .flag(if self.depth.is_some() { "limited" } else { "unlimited" })
            .value("depth", self.depth.unwrap_or(0))
    }

    fn anchors(Checkpoint { machine, .. }: &Checkpoint<Self>) -> Anchors {
        match (machine.event(), machine.stack()) {
            (Event::Call, [.., Frame { examined: 1, .. }, _]) => {
                vec!["base", "choose", "loop", "call", "enter"]
            }
            (Event::Call, [.., _, _]) => vec!["check", "loop", "call", "enter"],
            (Event::Call, _) => vec!["enter"],
            (Event::Value, [.., Frame { moves: 0, .. }]) => vec!["base", "leaf"],
            // The loop is left in this way after its last move too, though nothing is cut.
            (Event::Value | Event::Cut, [.., frame]) if frame.alpha >= frame.beta => {
                vec!["check", "cut", "value"]
            }
            (Event::Value, _) => vec!["check", "loop", "value"],
            (Event::Return, [.., frame]) => {
                let mut anchors =
                    vec!["resume", if frame.is_max { "raise_alpha" } else { "lower_beta" }];
                if is_improved(frame) {
                    anchors.push("better");
                }
                anchors
            }
            // The verdict is what the first call returns.
            (Event::Solution, [Frame { moves: 0, .. }]) => vec!["leaf"],
            (Event::Solution, _) => vec!["value"],
            _ => Vec::new(),
        }
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        let Self { game, root, .. } = machine.recursion();
        let labels = root.line.indices().scan(root.position, |position, index| {
            let before = std::mem::replace(position, game.play(position, index));
            Some(game.label_in_line(&before, index))
        });
        let name = message!("game-line");
        let mut cells = Vec::from_iter(labels);
        if cells.is_empty() {
            cells.push("?".into());
        }
        let line = ArrayView { name, first_index: None, cells, lit: None };
        // A hand-made tree shows this line on itself.
        if G::HAS_WINNERS { vec![line] } else { Vec::new() }
    }

    fn rule(&self) -> Option<Message> {
        if !G::HAS_WINNERS {
            return Some(message!("tree-rule"));
        }
        let player = to_move(&self.game, &self.game.start());
        let rule = message!("game-rule", player = player, outcomes = G::FACTS.outcomes.clone());
        Some(match &G::FACTS.heuristic {
            Some(heuristic) if self.depth.is_some() => {
                message!("game-rule-limited", rule = rule, evaluation = heuristic.rule.clone())
            }
            _ => rule,
        })
    }

    fn briefing(&self) -> Vec<Message> {
        let mut briefing = Vec::from_iter(self.rule());
        briefing.extend(G::HAS_WINNERS.then_some(message!("game-briefing-turn")));
        briefing.push(G::FACTS.move_order.clone());
        if let Some(depth) = self.depth {
            briefing.push(message!("game-briefing-depth", depth = depth));
            if let Some(Heuristic { table: Some(table), .. }) = &G::FACTS.heuristic {
                briefing.push(table());
            }
        }
        if self.prunes {
            briefing.push(message!("game-briefing-window"));
        }
        briefing
    }

    fn draw_question(machine: &Machine<Self>, scene: &mut Scene) {
        let search = machine.recursion();
        search.game.draw(scene, &search.position, None);
        if machine.stack().last().is_some_and(|frame| search.is_estimate(frame)) {
            search.game.draw_evaluation(scene, &search.position);
        }
    }
}
