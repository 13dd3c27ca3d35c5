//! Playing against the computer or another person.

mod choosing;
mod game;
mod why;

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Key, Ui};

use self::choosing::Choosing;
use self::game::{Level, Players, Record, Start};
use self::why::MoveExplanation;
use super::GameEditing;
use crate::message;
use crate::problems::games::analysis::result;
use crate::problems::games::info::to_move;
use crate::problems::games::{GameAnalysis, Match};
use crate::scene::{Scene, Switch, Switches, motion};
use crate::search::{Goal, Request};
use crate::widgets::{Action, Canvas, Card, Icon, Notice, Player, Table, Tone, UiExt, panel};
use crate::worker::job::Job;

type GameTable<'a, G> = Table<'a, Match<G>, Record>;

struct Thinking<G: GameEditing> {
    job: Job<Option<GameAnalysis<G>>>,
    level: Level,
    /// The earliest time for the reply, in seconds, so that the user's own move is seen first.
    not_before: f64,
}

pub struct GamePlayer<G: GameEditing> {
    choosing: Choosing,
    thinking: Option<Thinking<G>>,
    /// What the computer thought before its moves, by how many moves came before each.
    reasons: BTreeMap<usize, GameAnalysis<G>>,
    why: Option<MoveExplanation<G>>,
    /// Whether `why` is on its way back to the move that lost the game.
    is_rewinding: bool,
    position_to_watch: Option<Match<G>>,
}

impl<G: GameEditing> Default for GamePlayer<G> {
    fn default() -> Self {
        Self {
            choosing: Choosing::default(),
            thinking: None,
            reasons: BTreeMap::new(),
            why: None,
            is_rewinding: false,
            position_to_watch: None,
        }
    }
}

fn present<G: GameEditing>(board: &Match<G>, record: &Record) -> G {
    record.position(&board.game, record.moves.len())
}

impl<G: GameEditing> GamePlayer<G> {
    fn think(&mut self, ui: &Ui, table: &mut GameTable<G>) {
        let level = Players::of(table.context.switches).level;
        let now = ui.input(|input| input.time);
        self.thinking.take_if(|thinking| thinking.level != level);
        let thinking = self.thinking.get_or_insert_with(|| {
            let game = present(table.board, table.attempt);
            // A game with no evaluation can only be searched to its end.
            let depth = level.depth().filter(|_| G::FACTS.heuristic.is_some());
            let job = Job::start(ui.wake(), move |post| {
                why::analyse(game, depth, Request::in_class(Goal::All), &|| post.check_cancelled())
            });
            Thinking { job, level, not_before: now + 2.0 * motion::SECONDS }
        });
        if now < thinking.not_before {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(thinking.not_before - now));
        } else if let Ok(Some(Some(analysis))) = thinking.job.poll() {
            self.reasons.insert(table.attempt.moves.len(), analysis.clone());
            table.attempt.moves.extend(analysis.best);
        }
    }

    fn explain(&mut self, ply: usize, ui: &Ui, table: &GameTable<G>) {
        let before = table.attempt.position(&table.board.game, ply);
        let played = table.attempt.moves[ply];
        let is_its_reason =
            |reason: &&GameAnalysis<G>| reason.game == before && reason.best == Some(played);
        let known = self.reasons.get(&ply).filter(is_its_reason).cloned();
        self.why = Some(MoveExplanation::ask(ply, before, played, known, ui));
        self.is_rewinding = false;
    }

    /// Starts at the user's last move before the computer is known to have been sure of winning.
    fn look_for_turning_point(&mut self, ui: &Ui, table: &GameTable<G>) {
        let last = table.attempt.moves.len() - 1;
        let reasons = self.reasons.range(..=last).rev();
        let sure = reasons.take_while(|(_, reason)| reason.is_won()).last();
        self.explain(sure.map_or(last, |(&ply, _)| ply).saturating_sub(1), ui, table);
        self.is_rewinding = true;
    }

    /// A move made in a lost position did not lose the game, so the explanation goes back to the
    /// same player's move before it.
    fn rewind(&mut self, ui: &Ui, table: &GameTable<G>) {
        let Some(why) = self.why.as_mut().filter(|_| self.is_rewinding) else { return };
        let Some(analysis) = why.analysis() else { return };
        match why.ply.checked_sub(2).filter(|_| analysis.is_lost()) {
            Some(earlier) => {
                self.explain(earlier, ui, table);
                self.is_rewinding = true;
            }
            None => {
                why.is_turning_point = true;
                self.is_rewinding = false;
            }
        }
    }

    fn card(&mut self, table: &GameTable<G>) -> Card {
        let game = present(table.board, table.attempt);
        let start = game.start();
        let players = Players::of(table.context.switches);
        let played = table.attempt.moves.len();
        if game.moves(&start) == 0 {
            let is_decided = G::HAS_WINNERS && game.evaluate(&start).0 != 0;
            let has_lost = is_decided && played > 0 && players.is_computers(played - 1);
            let tone = if is_decided && !has_lost { Tone::Good } else { Tone::Plain };
            let invitation = (played > 0).then_some(message!("game-ask-why"));
            return Card::new(tone, result(&game, &start))
                .saying(invitation)
                .with_button((has_lost && played > 1).then_some(message!("game-where-lost")));
        }
        if let Some(Err(cause)) = self.thinking.as_mut().map(|thinking| thinking.job.poll()) {
            return Card::failed(cause);
        }
        let headline = match players.has_computer {
            true if players.is_computers(played) => message!("game-thinking"),
            true => message!("game-your-turn", player = to_move(&game, &start)),
            false => message!("game-to-move", player = to_move(&game, &start)),
        };
        let last = table.attempt.moves.last().map(|&index| {
            let before = table.attempt.position(&table.board.game, played - 1);
            why::who_chose(&before, played - 1, index)
        });
        Card::new(Tone::Plain, headline).saying(last.unwrap_or(G::TEXTS.instructions.about))
    }

    /// The plies before and after the move that is being explained, if they exist. During the game,
    /// the one before is the last that was played.
    fn neighbours(&self, record: &Record) -> [Option<usize>; 2] {
        let Some(MoveExplanation { ply, .. }) = self.why else {
            return [record.moves.len().checked_sub(1), None];
        };
        [ply.checked_sub(1), Some(ply + 1).filter(|&later| later < record.moves.len())]
    }

    fn step_by_keys(&mut self, canvas: &Canvas, table: &GameTable<G>) {
        for key in canvas.keys() {
            let [earlier, later] = self.neighbours(table.attempt);
            let wanted = match key {
                Key::ArrowLeft | Key::PageUp => earlier,
                Key::ArrowRight | Key::PageDown => later,
                _ => None,
            };
            if let Some(ply) = wanted {
                self.explain(ply, canvas.ui, table);
            }
        }
    }

    fn step_by_buttons(&mut self, ui: &mut Ui, table: &GameTable<G>) {
        let [earlier, later] = self.neighbours(table.attempt);
        let back = Action::new(Icon::ChevronLeft, message!("game-why-earlier"))
            .blocked_if(table.attempt.moves.is_empty(), message!("play-nothing-yet"))
            .blocked_if(earlier.is_none(), message!("at-the-first"));
        let forward = Action::new(Icon::ChevronRight, message!("game-why-later"))
            .blocked_if(self.why.is_none(), message!("at-the-last"));
        let [is_back, is_forward] = Action::side_by_side(ui, [back, forward]);
        if let Some(ply) = earlier.filter(|_| is_back).or(later.filter(|_| is_forward)) {
            self.explain(ply, ui, table);
        } else if is_forward {
            // After the last move comes the game itself.
            self.why = None;
        }
    }
}

impl<G: GameEditing> Player<Match<G>> for GamePlayer<G> {
    const SWITCHES: &'static [&'static Switch] = game::SWITCHES;

    type Attempt = Record;

    fn is_legal(board: &Match<G>, record: &Record) -> bool {
        board.game.check().is_ok() && record.after(&board.game, record.moves.len()).is_some()
    }

    /// The depth is for Solve and Watch. Here the computer has a level of its own.
    fn is_same_puzzle(first: &Match<G>, second: &Match<G>) -> bool {
        first.game == second.game
    }

    fn restarted(record: &Record) -> Record {
        Record { moves: Vec::new(), ..*record }
    }

    fn before_last_move(_: &Match<G>, record: &Record, switches: &Switches) -> Option<Record> {
        let players = Players::of(switches);
        let users = (0..record.moves.len()).rfind(|&ply| !players.is_computers(ply))?;
        Some(Record { moves: record.moves[..users].to_vec(), ..*record })
    }

    fn awaits_reply(board: &Match<G>, record: &Record, switches: &Switches) -> bool {
        let game = present(board, record);
        Players::of(switches).is_computers(record.moves.len()) && game.moves(&game.start()) > 0
    }

    fn follow(&mut self, _: &Record) {
        self.thinking = None;
        self.why = None;
        self.choosing.intent = None;
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut GameTable<G>) {
        self.choosing.intent = None;
        if self.why.is_some() {
            self.step_by_keys(canvas, table);
            // The board shows an earlier position, so a click only comes back to the game.
            self.why.take_if(|_| canvas.response.clicked());
        } else if Self::awaits_reply(table.board, table.attempt, table.context.switches) {
            self.think(canvas.ui, table);
        } else {
            self.thinking = None;
            let game = present(table.board, table.attempt);
            let chosen = self.choosing.chosen(canvas, &game, &mut table.context);
            table.attempt.moves.extend(chosen);
        }
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut GameTable<G>) {
        if let Some(why) = &mut self.why {
            if table.main_button(ui, Action::new(Icon::Network, message!("game-why-watch"))) {
                self.position_to_watch = Some(why.to_watch());
                if let Some(warning) = why.difference_in_watch() {
                    table.context.notify(Notice::news(warning));
                }
            }
            if why.card(ui.localizer()).with_button(message!("game-why-close")).show(ui) {
                self.why = None;
            }
        } else {
            let players = Players::of(table.context.switches);
            let played = table.attempt.moves.len();
            let ply = (0..played).rfind(|&ply| players.is_computers(ply)).or(played.checked_sub(1));
            let ask = Action::new(Icon::CircleQuestionMark, message!("game-why"));
            if table.main_button(ui, ask.blocked_if(ply.is_none(), message!("play-nothing-yet")))
                && let Some(ply) = ply
            {
                self.explain(ply, ui, table);
            }
            if self.card(table).show(ui) {
                self.look_for_turning_point(ui, table);
            }
        }
        self.rewind(ui, table);
        self.step_by_buttons(ui, table);
    }

    fn controls(&mut self, ui: &mut Ui, table: &mut GameTable<G>) {
        if self.why.is_some() {
            return panel::instruction(
                ui,
                message!("game-section-legend"),
                &message!("game-why-legend"),
            );
        }
        panel::instruction(ui, message!("section-how-to-play"), &G::HOW_TO_PLAY);
        let first = table.attempt.position(&table.board.game, 0);
        Players::choose::<G>(ui, first.side(&first.start()), table.context.switches);
        if G::STARTS_EMPTY && table.board.game != table.board.game.opening() {
            let mut start = table.attempt.start(&table.board.game);
            let starts = [
                (Start::EmptyBoard, message!("empty-board")),
                (Start::SetUp, message!("game-from-set-up")),
            ];
            panel::section(ui, message!("game-section-start"));
            if ui.segments(&mut start, &starts) {
                if !table.attempt.moves.is_empty() {
                    table.context.notify(Notice::aside(message!("game-begun-anew")));
                }
                *table.attempt = Record { start: Some(start), moves: Vec::new() };
            }
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Match<G>, record: &Record) {
        if let Some(why) = &self.why {
            return why.draw(scene);
        }
        let game = present(board, record);
        match record.moves.last() {
            // The game before a move shows what that move has changed.
            Some(&index) => {
                let before = record.position(&board.game, record.moves.len() - 1);
                before.draw(scene, &game.start(), Some(before.place(&before.start(), index)));
            }
            None => game.draw(scene, &game.start(), None),
        }
        if let Some(index) = self.choosing.intent {
            game.draw_intent(scene, &game.start(), index);
        }
    }

    fn take_position_to_watch(&mut self) -> Option<Match<G>> {
        self.position_to_watch.take()
    }

    /// Escape comes back to the game.
    fn is_busy(&self) -> bool {
        self.why.is_some()
    }

    fn stop(&mut self) {
        self.why = None;
    }
}
