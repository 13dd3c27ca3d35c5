//! Says after each edit whether the grid has one solution, and if not, where to look for the slip.

use egui::Ui;
use emath::{Rect, vec2};

use crate::i18n::Message;
use crate::message;
use crate::problems::sudoku::diagnosis::{Diagnosis, Suspects, diagnose};
use crate::problems::sudoku::values::symbol;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::widgets::{Card, Tone, UiExt};
use crate::worker::job::Job;

pub struct GridStatus {
    grid: Sudoku,
    job: Job<Diagnosis>,
    /// The cell of the grid's last change, if that was typed.
    just_typed: Option<usize>,
}

impl GridStatus {
    pub fn on(grid: &Sudoku, just_typed: Option<usize>, ui: &Ui) -> Self {
        let board = grid.clone();
        let job = Job::start(ui.wake(), move |post| {
            diagnose(board, &|| post.check_cancelled(), |partial| post.send(partial))
        });
        Self { grid: grid.clone(), job, just_typed }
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
            Ok(Some(Diagnosis::None(_))) => (
                Tone::Bad,
                message!("sudoku-no-solution"),
                self.explain_failure().unwrap_or(counts),
            ),
        };
        let about = (givens == 0).then_some(message!("sudoku-about"));
        let next = (tone == Tone::Good).then_some(message!("sudoku-solve-or-play"));
        Card::new(tone, headline).saying(detail).saying(about).saying(next)
    }

    /// Says where to look for the slip, or `None` until that is known.
    pub fn explain_failure(&mut self) -> Option<Message> {
        let Diagnosis::None(Some(suspects)) = self.job.poll().ok()?? else { return None };
        let Suspects { likeliest, others, is_one_enough } = suspects;
        let count = likeliest.len();
        if !*is_one_enough {
            return Some(message!("sudoku-culprits", count = count));
        }
        // The last entry is often right, and only shows up an earlier slip.
        let framed = match self.just_typed.filter(|cell| likeliest.contains(cell)) {
            Some(cell) => message!(
                "sudoku-slip-latest",
                value = symbol(self.grid.cells[cell]),
                square = self.grid.shape.name(cell),
                others = count - 1
            ),
            None => message!("sudoku-suspects", count = count),
        };
        Some(if others.is_empty() { framed } else { message!("sudoku-or-dashed", framed = framed) })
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
            Some(Diagnosis::None(Some(Suspects { likeliest, others, .. }))) => {
                likeliest.iter().for_each(|&cell| frame(scene, self.rect(cell)));
                for &cell in others {
                    scene.outline(
                        self.rect(cell).shrink(0.1),
                        Pen::new(Ink::Refused, 0.03).dashed(),
                    );
                }
            }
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
