//! "Why this move?": the value of each move that could have been played, and the line expected.

use std::time::Duration;

use egui::Ui;
use emath::vec2;

use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Localizer, joined};
use crate::message;
use crate::problems::games::info::to_move;
use crate::problems::games::{Analysis, Basis, GameInfo, Match};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::{Goal, Request};
use crate::widgets::{Card, Tone, UiExt};
use crate::worker::job::Job;

/// In moves, with the one that was played.
const LONGEST_LINE: usize = 7;

/// What the computer makes of a position, with a value for each move. Nothing if it is over.
pub fn analyse<G: GameInfo>(
    game: G,
    depth: Option<u16>,
    request: Request,
    cancel_check: CancelCheck,
) -> Result<Option<Analysis<G>>, Cancelled> {
    let mut found = Match::opponent().collect(&Match { game, depth }, request, cancel_check)?;
    Ok(found.solutions.pop().filter(|analysis| analysis.best.is_some()))
}

#[derive(Clone)]
struct Explanation<G: GameInfo> {
    analysis: Analysis<G>,
    /// The move that was played, and the best ones after it.
    line: Vec<u16>,
}

pub struct Why<G: GameInfo> {
    /// How many moves came before the one in question.
    pub ply: usize,
    before: G,
    played: u16,
    /// The computer's own reasons, which need no waiting for.
    known: Option<Analysis<G>>,
    job: Job<Option<Explanation<G>>>,
}

impl<G: GameInfo> Why<G> {
    pub fn ask(ply: usize, before: G, played: u16, known: Option<Analysis<G>>, ui: &Ui) -> Self {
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
        Self { ply, before, played, known, job }
    }

    fn explanation(&self) -> Option<&Explanation<G>> {
        self.job.latest()?.as_ref()
    }

    fn analysis(&self) -> Option<&Analysis<G>> {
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

    pub fn card(&mut self, localizer: Localizer) -> Card {
        if let Err(cause) = self.job.poll() {
            return Card::new(Tone::Bad, message!("card-failed")).saying(cause.clone());
        }
        let start = self.before.start();
        let chose = message!(
            "game-why-chose",
            number = self.ply + 1,
            player = to_move(&self.before, &start),
            action = self.before.action(&start, self.played)
        );
        let Some(analysis) = self.analysis() else {
            return Card::new(Tone::Plain, message!("game-thinking")).saying(chose);
        };
        let judgement = match analysis.better_than(self.played) {
            Some(best) => message!(
                "game-why-better",
                chose = chose,
                action = self.before.action(&start, best)
            ),
            None => message!("game-why-best", chose = chose),
        };
        let headline = analysis.outcome_of(self.played).unwrap_or_else(|| analysis.headline());
        let line = self.explanation().filter(|explanation| explanation.line.len() > 1).map(
            |explanation| {
                let labels = explanation
                    .steps()
                    .map(|(game, index)| localizer.format_arg(&game.label(&game.start(), index)));
                message!("game-why-line", line = joined(labels, " → "))
            },
        );
        Card::new(Tone::Plain, headline).saying(judgement).saying(line)
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.before.draw(scene, &self.before.start(), None);
        if let Some(analysis) = self.analysis() {
            analysis.draw_ratings(scene);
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
            let next = game.at(game.play(&game.start(), index));
            Some((std::mem::replace(game, next), index))
        })
    }

    /// Adds the best reply. False once the line is at its end.
    fn extend(&mut self, cancel_check: CancelCheck) -> Result<bool, Cancelled> {
        // A search of limited depth expects nothing beyond it.
        let depth_left = match self.analysis.basis {
            Basis::Depth(depth) | Basis::OutOfTime(depth) => {
                Some(depth.saturating_sub(self.line.len() as u16))
            }
            Basis::Exact | Basis::Score => None,
        };
        let Some((game, index)) = self.steps().last() else { return Ok(false) };
        if self.line.len() == LONGEST_LINE || depth_left == Some(0) {
            return Ok(false);
        }
        let request = Request { patience: Some(Duration::from_millis(500)), ..Request::default() };
        let after = game.at(game.play(&game.start(), index));
        let reply = analyse(after, depth_left, request, cancel_check)?.and_then(|reply| reply.best);
        self.line.extend(reply);
        Ok(reply.is_some())
    }
}
