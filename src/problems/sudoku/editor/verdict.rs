//! Says after each edit whether the grid has one solution, and if not, where to look for the slip.

use egui::Ui;
use emath::{Rect, vec2};

use super::typing::Typing;
use crate::i18n::Message;
use crate::message;
use crate::problems::sudoku::diagnosis::{Blame, Diagnosis, Suspects, diagnose};
use crate::problems::sudoku::values::symbol;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::widgets::{Card, Tone, UiExt};
use crate::worker::job::Job;

pub struct GridStatus {
    grid: Sudoku,
    job: Job<Diagnosis>,
    just_typed: Option<usize>,
    latest_entry: Option<usize>,
    /// Whether the user has swapped what is framed: the one entry, or all the suspects.
    is_switched: bool,
}

impl GridStatus {
    pub fn on(grid: &Sudoku, typing: &Typing, ui: &Ui) -> Self {
        let board = grid.clone();
        let entered = typing.entered().to_vec();
        let latest_entry = entered.last().copied();
        let job = Job::start(ui.wake(), move |post| {
            diagnose(board, &entered, &|| post.check_cancelled(), |partial| post.send(partial))
        });
        Self {
            grid: grid.clone(),
            job,
            just_typed: typing.just_typed(),
            latest_entry,
            is_switched: false,
        }
    }

    pub fn is_for(&self, grid: &Sudoku) -> bool {
        self.grid == *grid
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_running()
    }

    pub fn card(&mut self) -> Card {
        let givens = self.grid.givens();
        let empty = self.grid.cells.len() - givens;
        let counts = message!("sudoku-givens", givens = givens, empty = empty);
        let (tone, headline, detail) = match self.job.poll() {
            Err(cause) => return Card::failed(cause),
            _ if givens == 0 => (Tone::Plain, message!("sudoku-is-empty"), counts),
            Ok(None) => (Tone::Plain, message!("sudoku-checking"), counts),
            Ok(Some(Diagnosis::One)) => (Tone::Good, message!("sudoku-one-solution"), counts),
            Ok(Some(Diagnosis::Undecided)) => (Tone::Plain, message!("sudoku-undecided"), counts),
            Ok(Some(Diagnosis::Several(pair))) if is_nearly_entered(&self.grid) => {
                let count = pair[0].differences(&pair[1]).count();
                let detail = message!("sudoku-differences", count = count);
                (Tone::Plain, message!("sudoku-several-solutions"), detail)
            }
            Ok(Some(Diagnosis::Several(_))) => {
                (Tone::Plain, message!("sudoku-several-solutions"), counts)
            }
            Ok(Some(Diagnosis::None(blame))) => {
                let blame = blame.clone();
                return self.blaming(&blame, counts);
            }
        };
        let about = (givens == 0).then_some(message!("sudoku-about"));
        let next = (tone == Tone::Good).then_some(message!("sudoku-solve-or-play"));
        Card::new(tone, headline).saying(detail).saying(about).saying(next)
    }

    fn blaming(&self, blame: &Blame, counts: Message) -> Card {
        let both = blame.slip.zip(blame.suspects.as_ref());
        let has_both = both.is_some_and(|(slip, suspects)| suspects.cells != [slip]);
        let other = match self.framed_slip(blame) {
            Some(_) => message!("sudoku-show-culprits"),
            None => message!("sudoku-show-slip"),
        };
        Card::new(Tone::Bad, message!("sudoku-no-solution"))
            .saying(self.what_is_framed(blame).unwrap_or(counts))
            .with_button(has_both.then_some(other))
    }

    pub fn show_other_suspects(&mut self) {
        self.is_switched = !self.is_switched;
    }

    /// The entry that left the grid with no solution, or `None` if the suspects are framed instead.
    /// That entry is often right, and only shows up an earlier slip. So it comes first only while
    /// it is the latest, or if it is the one suspect.
    fn framed_slip(&self, blame: &Blame) -> Option<usize> {
        let slip = blame.slip?;
        let is_only_suspect = blame.suspects.as_ref().is_some_and(|all| all.cells == [slip]);
        let comes_first = is_only_suspect || Some(slip) == self.latest_entry;
        (comes_first != self.is_switched).then_some(slip)
    }

    fn what_is_framed(&self, blame: &Blame) -> Option<Message> {
        let Some(slip) = self.framed_slip(blame) else {
            let Suspects { cells, is_one_enough } = blame.suspects.as_ref()?;
            return Some(if *is_one_enough {
                message!("sudoku-suspects", count = cells.len())
            } else {
                message!("sudoku-culprits", count = cells.len())
            });
        };
        let value = symbol(self.grid.cells[slip]);
        let square = self.grid.shape.name(slip);
        Some(if self.just_typed == Some(slip) {
            message!("sudoku-slip-latest", value = value, square = square)
        } else {
            message!("sudoku-slip-earlier", value = value, square = square)
        })
    }

    /// Says where to look for the slip after a failed Solve, or `None` until that is known.
    pub fn explain_failure(&mut self) -> Option<Message> {
        let Diagnosis::None(blame) = self.job.poll().ok()?? else { return None };
        let blame = blame.clone();
        self.what_is_framed(&blame)
    }

    /// Says whether the solution that Solve found is the only one, or `None` until that is known.
    pub fn explain(&mut self, solution: &Sudoku) -> Option<Message> {
        if let Diagnosis::One = self.job.poll().ok()?? {
            return Some(message!("sudoku-solved-only"));
        }
        let count = solution.differences(self.other_than(solution)?).count();
        Some(message!("sudoku-solved-one-of-several", count = count))
    }

    /// Of the two solutions that are known, the nearest that is not this one.
    fn other_than(&self, solution: &Sudoku) -> Option<&Sudoku> {
        let Diagnosis::Several(pair) = self.job.latest()? else { return None };
        let others = pair.iter().filter(|&other| other != solution);
        others.min_by_key(|other| solution.differences(other).count())
    }

    /// Lights the cells where another solution differs, with its values in their corners.
    pub fn draw_other_solution(&self, scene: &mut Scene, solution: &Sudoku) {
        let Some(other) = self.other_than(solution) else { return };
        for cell in solution.differences(other) {
            let rect = self.rect(cell);
            light(scene, rect);
            let found = Lettering::new(Ink::Solution, 0.9 * picture::DIGIT);
            scene.text(rect.center(), symbol(solution.cells[cell]), found);
            let corner = rect.max - vec2(0.2, 0.23);
            scene.text(corner, symbol(other.cells[cell]), Lettering::new(Ink::Given, 0.27));
        }
    }

    /// Draws the differing cells or the suspects. The grid must be drawn after it.
    pub fn draw(&self, scene: &mut Scene) {
        match self.job.latest() {
            // The cells are only lit, since their values would give the solution away.
            Some(Diagnosis::Several(pair)) if is_nearly_entered(&self.grid) => {
                for cell in pair[0].differences(&pair[1]) {
                    light(scene, self.rect(cell));
                }
            }
            Some(Diagnosis::None(blame)) => match (self.framed_slip(blame), &blame.suspects) {
                (Some(slip), _) => frame(scene, self.rect(slip)),
                (None, Some(suspects)) => {
                    suspects.cells.iter().for_each(|&cell| frame(scene, self.rect(cell)));
                }
                (None, None) => {}
            },
            _ => {}
        }
    }

    fn rect(&self, cell: usize) -> Rect {
        picture::rect(self.grid.shape, cell)
    }
}

/// Marks a cell in which two solutions differ.
fn light(scene: &mut Scene, cell: Rect) {
    scene.tile(cell.shrink(0.07), 0.1, Ink::SolutionTint, Pen::new(Ink::Solution, 0.025));
}

/// Marks a given that may be wrong.
pub fn frame(scene: &mut Scene, cell: Rect) {
    scene.tile(cell.shrink(0.07), 0.1, Ink::RefusedTint, Pen::new(Ink::Refused, 0.04));
}

/// Whether a fifth of the cells are given. With fewer, the grid is still being typed in, and two of
/// its many solutions would only be in the way.
fn is_nearly_entered(grid: &Sudoku) -> bool {
    grid.givens() * 5 >= grid.cells.len()
}
