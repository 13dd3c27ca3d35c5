//! Says after each edit whether the grid has one solution, and if not, where to look for the slip.

use egui::Ui;
use emath::vec2;

use super::diagnosis::{Finding, diagnose};
use super::values::symbol;
use super::{Sudoku, picture};
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::ui::{Tone, Widgets};
use crate::worker::job::Job;

pub struct Verdict {
    pub grid: Sudoku,
    job: Job<Finding>,
}

impl Verdict {
    pub fn on(grid: &Sudoku, ui: &Ui) -> Self {
        let board = grid.clone();
        let job = Job::start(ui.wake(), move |post| diagnose(board, post));
        Self { grid: grid.clone(), job }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let givens = self.grid.givens();
        let counts =
            message!("sudoku-givens", givens = givens, empty = self.grid.cells.len() - givens);
        let (tone, key, detail) = match self.job.poll() {
            Err(cause) => return ui.objection(cause),
            Ok(None) => (Tone::Plain, "sudoku-checking", counts),
            Ok(Some(Finding::One)) => (Tone::Good, "sudoku-one-solution", counts),
            Ok(Some(Finding::Undecided)) => (Tone::Plain, "sudoku-undecided", counts),
            Ok(Some(Finding::Several(pair))) if is_nearly_entered(&self.grid) => (
                Tone::Plain,
                "sudoku-several-solutions",
                message!("sudoku-differences", count = differences(pair).count()),
            ),
            Ok(Some(Finding::Several(_))) => (Tone::Plain, "sudoku-several-solutions", counts),
            Ok(Some(Finding::None(None))) => (Tone::Bad, "sudoku-no-solution", counts),
            Ok(Some(Finding::None(Some(set)))) => {
                (Tone::Bad, "sudoku-no-solution", message!("sudoku-culprits", count = set.givens()))
            }
        };
        ui.headline(tone, &message!(key));
        ui.remark(&detail);
    }

    /// Goes under the grid's own picture.
    pub fn draw(&self, scene: &mut Scene) {
        let rect = |cell| picture::rect(self.grid.shape, cell);
        match self.job.latest() {
            Some(Finding::Several(pair))
                if is_nearly_entered(&self.grid) && !scene.is_on(picture::CANDIDATES) =>
            {
                for cell in (0..self.grid.cells.len()).filter(|&cell| self.grid.cells[cell] == 0) {
                    let [first, second] = pair.each_ref().map(|it| symbol(it.cells[cell]));
                    let middle = rect(cell).center();
                    if first == second {
                        scene.text(middle, first, Lettering::new(Ink::Muted, 0.26));
                        continue;
                    }
                    scene.tile(
                        rect(cell).shrink(0.07),
                        0.1,
                        Ink::SolutionTint,
                        Pen::new(Ink::Solution, 0.025),
                    );
                    scene.line(
                        middle + vec2(-0.2, 0.2),
                        middle + vec2(0.2, -0.2),
                        Pen::new(Ink::Solution, 0.02),
                    );
                    scene.text(
                        middle - vec2(0.18, 0.18),
                        first,
                        Lettering::new(Ink::Solution, 0.34),
                    );
                    scene.text(
                        middle + vec2(0.18, 0.18),
                        second,
                        Lettering::new(Ink::Solution, 0.34),
                    );
                }
            }
            Some(Finding::None(Some(set))) => {
                for cell in (0..set.cells.len()).filter(|&cell| set.cells[cell] != 0) {
                    scene.tile(
                        rect(cell).shrink(0.07),
                        0.1,
                        Ink::RefusedTint,
                        Pen::new(Ink::Refused, 0.04),
                    );
                }
            }
            _ => {}
        }
    }
}

/// While a grid is being typed in, two of its many solutions would only be in the way.
fn is_nearly_entered(grid: &Sudoku) -> bool {
    grid.givens() * 5 >= grid.cells.len()
}

fn differences([first, second]: &[Sudoku; 2]) -> impl Iterator<Item = usize> {
    (0..first.cells.len()).filter(|&cell| first.cells[cell] != second.cells[cell])
}
