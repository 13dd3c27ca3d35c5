//! "Can this still be finished?": asks the solver, and if not, finds the move that spoilt it.

use std::time::Duration;

use egui::Ui;

use super::{Action, Card, Icon, Tone, UiExt};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::search::{Outcome, Request};
use crate::worker::job::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanFinish {
    Yes,
    No,
    /// The solver ran out of time.
    Unknown,
}

impl CanFinish {
    /// The request for one question to the solver, with a timeout because the user is waiting.
    pub fn request() -> Request {
        Request { timeout: Some(Duration::from_secs(3)), ..Request::default() }
    }

    /// Whether the board has a solution.
    pub fn about<P: Problem>(board: &P, cancel_check: CancelCheck) -> Result<Self, Cancelled> {
        let found = Algorithm::usual().collect(board, Self::request(), cancel_check)?;
        Ok(match found.report.outcome {
            Outcome::Solved { .. } => Self::Yes,
            Outcome::Impossible(_) => Self::No,
            Outcome::Stuck | Outcome::Stopped => Self::Unknown,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Solvability {
    Open,
    /// The position could still be finished after the first `sound` moves. `is_latest` is false if
    /// a later move may be sound too, because the solver ran out of time on it.
    Spoilt {
        sound: usize,
        is_latest: bool,
    },
    /// Not even the board itself has a solution.
    Hopeless,
    /// The position cannot be finished, and the solver cannot tell since when.
    Closed,
    Unknown,
}

/// Finds the spoiling move by bisection: a position that cannot be finished stays so.
fn examine(
    moves: usize,
    after: impl Fn(usize) -> Result<CanFinish, Cancelled>,
) -> Result<Solvability, Cancelled> {
    match after(moves)? {
        CanFinish::Yes => return Ok(Solvability::Open),
        CanFinish::Unknown => return Ok(Solvability::Unknown),
        CanFinish::No => {}
    }
    match after(0)? {
        CanFinish::No => return Ok(Solvability::Hopeless),
        CanFinish::Unknown => return Ok(Solvability::Closed),
        CanFinish::Yes => {}
    }
    let mut sound = 0;
    let mut spoilt = moves;
    let mut is_latest = true;
    while spoilt - sound > 1 {
        let middle = sound.midpoint(spoilt);
        let answer = after(middle)?;
        is_latest &= answer != CanFinish::Unknown;
        if answer == CanFinish::Yes {
            sound = middle;
        } else {
            spoilt = middle;
        }
    }
    Ok(Solvability::Spoilt { sound, is_latest })
}

#[derive(Default)]
pub struct Prospect {
    job: Option<Job<Solvability>>,
}

impl Prospect {
    pub fn forget(&mut self) {
        self.job = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_running)
    }

    /// The main button that asks the question.
    pub fn action(obstacle: Option<Message>) -> Action {
        Action::new(Icon::CircleQuestionMark, message!("prospect-ask")).blocked_by(obstacle)
    }

    /// Starts the search. `after(n)` tells whether the position after `n` moves can be finished.
    pub fn ask(
        &mut self,
        ui: &Ui,
        moves: usize,
        after: impl Fn(usize, CancelCheck) -> Result<CanFinish, Cancelled> + Send + 'static,
    ) {
        self.job = Some(Job::start(ui.wake(), move |post| {
            examine(moves, |kept| after(kept, &|| post.check_cancelled()))
        }));
    }

    /// Shows the answer, or else `otherwise`. Takes back the moves that the user asks it to.
    pub fn show<T>(&mut self, ui: &mut Ui, moves: &mut Vec<T>, otherwise: Card) {
        let Some(job) = &mut self.job else {
            otherwise.show(ui);
            return;
        };
        let no = || Card::new(Tone::Bad, message!("prospect-no"));
        let card = match job.poll() {
            Err(cause) => Card::failed(cause),
            Ok(None) => Card::new(Tone::Plain, message!("searching")),
            Ok(Some(Solvability::Open)) => {
                Card::new(Tone::Good, message!("prospect-yes")).saying(message!("prospect-go-on"))
            }
            Ok(Some(Solvability::Hopeless)) => no().saying(message!("prospect-hopeless")),
            Ok(Some(Solvability::Closed)) => no().saying(message!("prospect-closed")),
            Ok(Some(Solvability::Unknown)) => Card::new(Tone::Plain, message!("prospect-unknown"))
                .saying(message!("prospect-too-long")),
            Ok(Some(&Solvability::Spoilt { sound, is_latest })) => {
                let count = moves.len() - sound;
                let advice = if is_latest {
                    message!("prospect-spoilt", count = count)
                } else {
                    message!("prospect-spoilt-at-most", count = count)
                };
                no().saying(message!("prospect-ruled-out", advice = advice))
                    .with_button(message!("prospect-go-back"))
            }
        };
        if card.show(ui)
            && let Some(&Solvability::Spoilt { sound, .. }) = job.latest()
        {
            moves.truncate(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_sound_move_is_found_wherever_it_is() {
        for sound in 0..20 {
            let after = |kept| Ok(if kept <= sound { CanFinish::Yes } else { CanFinish::No });
            assert_eq!(
                examine(20, after).ok(),
                Some(Solvability::Spoilt { sound, is_latest: true })
            );
        }
        assert_eq!(examine(5, |_| Ok(CanFinish::No)).ok(), Some(Solvability::Hopeless));
    }

    #[test]
    fn a_move_that_the_solver_cannot_judge_is_not_called_sound() {
        let answers =
            [CanFinish::Yes, CanFinish::Yes, CanFinish::Unknown, CanFinish::Unknown, CanFinish::No];
        let found = examine(4, |kept| Ok(answers[kept])).ok();
        assert_eq!(found, Some(Solvability::Spoilt { sound: 1, is_latest: false }));
    }
}
