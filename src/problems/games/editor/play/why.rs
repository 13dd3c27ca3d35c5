//! "Why this move?": the value of each move that could have been played, and the line expected.

use std::time::Duration;

use egui::Ui;
use emath::vec2;

use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::problems::games::info::{after_move, to_move};
use crate::problems::games::outlook::Estimates;
use crate::problems::games::{Basis, GameAnalysis, GameInfo, Match};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::{Goal, Request};
use crate::widgets::{Card, Tone, UiExt};
use crate::worker::job::Job;

/// The most moves in an expected line, counting the one that was played.
const LONGEST_LINE: usize = 7;

/// Says who played which move. `ply` is the number of moves that came before it.
pub fn who_chose<G: GameInfo>(before: &G, ply: usize, played: u16) -> Message {
    let start = before.start();
    message!(
        "game-why-chose",
        number = ply + 1,
        player = to_move(before, &start),
        action = before.action(&start, played)
    )
}

/// The computer's analysis of a position, or `None` if the game is over.
pub fn analyse<G: GameInfo>(
    game: G,
    depth: Option<u16>,
    request: Request,
    cancel_check: CancelCheck,
) -> Result<Option<GameAnalysis<G>>, Cancelled> {
    let mut found = Match::opponent().collect(&Match { game, depth }, request, cancel_check)?;
    let analysis = found.solutions.pop().filter(|analysis| analysis.best.is_some());
    Ok(analysis.map(with_a_last_stand))
}

/// Against a double threat all moves lose as soon, and a search takes the first. A person blocks
/// one of the threats, and would take anything else for an oversight.
fn with_a_last_stand<G: GameInfo>(analysis: GameAnalysis<G>) -> GameAnalysis<G> {
    let game = &analysis.game;
    let start = game.start();
    let winning_replies = |&index: &u16| {
        let after = game.play(&start, index);
        let wins = |&reply: &u16| {
            let end = game.play(&after, reply);
            game.moves(&end) == 0 && game.evaluate(&end).0 < 0
        };
        (0..game.moves(&after)).filter(wins).count()
    };
    let is_lost_at_once = G::HAS_WINNERS
        && analysis.is_lost()
        && analysis.best.is_some_and(|best| winning_replies(&best) > 0);
    if !is_lost_at_once {
        return analysis;
    }
    let best = (0..game.moves(&start)).min_by_key(winning_replies);
    GameAnalysis { best, ..analysis }
}

#[derive(Clone)]
struct Explanation<G: GameInfo> {
    analysis: GameAnalysis<G>,
    /// The move that was played, and the best ones after it.
    line: Vec<u16>,
}

pub struct MoveExplanation<G: GameInfo> {
    /// How many moves came before the one in question.
    pub ply: usize,
    /// Whether the computer is known to have had a forced win after this move.
    pub is_turning_point: bool,
    before: G,
    played: u16,
    /// The analysis by which the computer chose the move, which can be shown without waiting.
    known: Option<GameAnalysis<G>>,
    job: Job<Option<Explanation<G>>>,
}

impl<G: GameInfo> MoveExplanation<G> {
    pub fn ask(
        ply: usize,
        before: G,
        played: u16,
        known: Option<GameAnalysis<G>>,
        ui: &Ui,
    ) -> Self {
        let game = before.clone();
        let given = known.clone();
        let job = Job::start(ui.wake(), move |post| {
            let cancel_check = &|| post.check_cancelled();
            let analysis = match given {
                Some(analysis) => Some(analysis),
                None => analyse(game, None, Request::in_class(Goal::All), cancel_check)?,
            };
            let Some(analysis) = analysis else { return Ok(None) };
            let mut explanation = Explanation { analysis, line: vec![played] };
            while explanation.extend(cancel_check)? {
                post.send(Some(explanation.clone()));
            }
            Ok(Some(explanation))
        });
        Self { ply, is_turning_point: false, before, played, known, job }
    }

    fn explanation(&self) -> Option<&Explanation<G>> {
        self.job.latest()?.as_ref()
    }

    pub fn analysis(&self) -> Option<&GameAnalysis<G>> {
        self.known.as_ref().or(self.explanation().map(|explanation| &explanation.analysis))
    }

    /// The position, with a depth at which the course's search ends soon.
    pub fn to_watch(&self) -> Match<G> {
        let depth = match self.analysis().map(|analysis| analysis.basis) {
            Some(Basis::Depth(depth)) => Some(depth),
            _ => G::example().depth,
        };
        Match { game: self.before.clone(), depth }
    }

    /// The course's search is far slower than the computer's, and so may have to stop sooner.
    pub fn difference_in_watch(&self) -> Option<Message> {
        let depth = self.to_watch().depth?;
        let is_same = self.analysis().is_some_and(|analysis| analysis.basis == Basis::Depth(depth));
        (!is_same).then(|| message!("game-watch-is-shallower", depth = depth))
    }

    pub fn card(&mut self, localizer: Localizer) -> Card {
        if let Err(cause) = self.job.poll() {
            return Card::failed(cause);
        }
        let start = self.before.start();
        let chose = who_chose(&self.before, self.ply, self.played);
        let Some(analysis) = self.analysis() else {
            return Card::new(Tone::Plain, message!("game-thinking")).saying(chose);
        };
        let judgement = match analysis.better_than(self.played) {
            None => match analysis.horizon() {
                Some(count) => message!("game-why-best-seen", chose = chose, count = count),
                None => message!("game-why-best", chose = chose),
            },
            Some(best) => {
                let action = self.before.action(&start, best);
                if analysis.is_lost() {
                    message!("game-why-longer", chose = chose, action = action)
                } else if analysis.is_proved_better(best, self.played) {
                    message!("game-why-better", chose = chose, action = action)
                } else {
                    message!("game-why-preferred", chose = chose, action = action)
                }
            }
        };
        let headline = if self.is_turning_point {
            message!("game-turning-point")
        } else {
            analysis.outcome_of(self.played).unwrap_or_else(|| analysis.headline())
        };
        let line = self.explanation().filter(|explanation| explanation.line.len() > 1).map(
            |explanation| {
                let labels = explanation.steps().map(|(game, index)| {
                    localizer.format_arg(&game.label_in_line(&game.start(), index))
                });
                message!("game-why-line", line = joined(labels, " → "))
            },
        );
        Card::new(Tone::Plain, headline).saying(judgement).saying(line)
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.before.draw(scene, &self.before.start(), None);
        if let Some(analysis) = self.analysis() {
            let best = analysis.better_than(self.played).or(Some(self.played));
            GameAnalysis { best, ..analysis.clone() }.draw_ratings(scene, Estimates::InWords);
            let tag = self.before.tag_place(&self.before.start(), self.played);
            scene.outline(tag.expand(scene.points(3.0)), Pen::new(Ink::Path, scene.points(3.0)));
        }
        match self.explanation() {
            Some(explanation) => {
                for (number, (game, index)) in (1..).zip(explanation.steps()) {
                    mark(scene, &game, index, number);
                }
            }
            None => mark(scene, &self.before, self.played, 1),
        }
    }
}

/// Numbers a move of the line where it would be played, clear of the values.
fn mark<G: GameInfo>(scene: &mut Scene, game: &G, index: u16, number: u8) {
    let place = game.place(&game.start(), index);
    let is_shared = game.tag_place(&game.start(), index).intersects(place);
    let radius = if is_shared { 0.12 } else { 0.26 };
    let centre = if is_shared { place.right_top() + vec2(-0.17, 0.17) } else { place.center() };
    let side = game.side(&game.start());
    scene.disc(centre, radius, Ink::Paper, Some(Pen::new(G::INKS[side as usize], radius / 3.0)));
    scene.text(centre, number, Lettering::new(Ink::Given, 1.3 * radius).bold());
}

impl<G: GameInfo> Explanation<G> {
    /// Each move of the line, with the game as it is before it.
    fn steps(&self) -> impl Iterator<Item = (G, u16)> {
        self.line.iter().scan(self.analysis.game.clone(), |game, &index| {
            let next = after_move(game, index);
            Some((std::mem::replace(game, next), index))
        })
    }

    /// Adds the best reply. Returns false once the line is at its end.
    fn extend(&mut self, cancel_check: CancelCheck) -> Result<bool, Cancelled> {
        let depth_left = match self.analysis.basis {
            Basis::Depth(depth) => Some(depth.saturating_sub(self.line.len() as u16)),
            Basis::Exact | Basis::Score | Basis::OutOfTime(_) => None,
        };
        let Some((game, index)) = self.steps().last() else { return Ok(false) };
        // The last move before a depth limit is chosen blind to its answer, and is left out.
        if self.line.len() == LONGEST_LINE || depth_left.is_some_and(|depth| depth < 2) {
            return Ok(false);
        }
        let request = Request { patience: Some(Duration::from_millis(500)), ..Request::default() };
        let after = after_move(&game, index);
        let reply = analyse(after, depth_left, request, cancel_check)?.and_then(|reply| reply.best);
        self.line.extend(reply);
        Ok(reply.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::games::TicTacToe;

    #[test]
    fn a_side_that_is_lost_still_blocks_a_threat() {
        // X has cells 1, 5 and 7, and threatens 3 and 4. O has 2 and 9.
        let moves = [0, 0, 2, 5, 3];
        let play = |game: TicTacToe, index| after_move(&game, index);
        let game = moves.into_iter().fold(TicTacToe::default(), play);
        let first = analyse(game, None, Request::default(), &|| Ok(())).unwrap().unwrap();
        let careless = GameAnalysis { best: Some(3), ..first };
        assert!(matches!(with_a_last_stand(careless).best, Some(0 | 1)));
    }
}
