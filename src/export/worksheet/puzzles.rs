//! New puzzles of the board's size, to solve.

use emath::{Align, Rect, Vec2, vec2};

use super::study::BoardPicture;
use super::{Exercise, Writer, statement};
use crate::cancel::{CancelCheck, Cancelled};
use crate::export::flow::REMARK;
use crate::message;
use crate::model::{Board, Difficulty, Recipe};
use crate::scene::Lettering;
use crate::search::Request;

const CAPTION: f32 = 8.0;

pub struct Puzzle {
    recipe: Recipe,
    blank: BoardPicture,
    solved: BoardPicture,
}

/// How many puzzles fit across a page, and down it.
fn arrangement(size: u16) -> [u16; 2] {
    match size {
        ..=9 => [2, 3],
        10..=16 => [1, 2],
        _ => [1, 1],
    }
}

/// A page of puzzles, or one row after other exercises.
pub fn usual_count(board: &Board, has_other_exercises: bool) -> u16 {
    let generator = board.problem().generator.as_ref();
    let size = generator.map_or(0, |generator| (generator.size_of)(board));
    let [across, down] = arrangement(size);
    if has_other_exercises { across } else { across * down }
}

pub fn generate(
    board: &Board,
    difficulty: Difficulty,
    seeds: impl Iterator<Item = u64>,
    cancel_check: CancelCheck,
) -> Result<Vec<Puzzle>, Cancelled> {
    let Some(generator) = &board.problem().generator else { return Ok(Vec::new()) };
    let make = |seed| {
        let recipe = Recipe { size: (generator.size_of)(board), difficulty, seed };
        let puzzle = (generator.make)(recipe, cancel_check)?;
        let solver = puzzle.problem().usual_algorithm();
        let solutions = puzzle.collect(&solver, Request::default(), cancel_check)?.solutions;
        let blank = BoardPicture::with_solution(&puzzle, None);
        let solved = BoardPicture::with_solution(&puzzle, solutions.into_iter().next());
        Ok(Puzzle { recipe, blank, solved })
    };
    seeds.map(make).collect()
}

pub fn exercise(writer: &mut Writer, puzzles: &[Puzzle]) {
    /// What the top of a first page takes, with the title of the exercise and its task.
    const HEADING: f32 = 100.0;
    let size = puzzles[0].recipe.size;
    let [across, down] = arrangement(size);
    let width = writer.flow.width() / f32::from(across);
    let height = ((writer.flow.body.height() - HEADING) / f32::from(down)).min(width + CAPTION);
    writer.begin(Exercise::Puzzles, &[message!("task-puzzles", size = size)], height);
    for row in puzzles.chunks(across.into()) {
        let strip = writer.flow.take(height);
        for (column, puzzle) in row.iter().enumerate() {
            let corner = strip.min + Vec2::X * width * column as f32;
            let room = Rect::from_min_size(corner, vec2(width, height));
            let picture = if writer.is_key() { &puzzle.solved } else { &puzzle.blank };
            statement::draw(&mut writer.flow, room, picture);
            let lettering = Lettering { size: CAPTION, ..REMARK }.aligned(Align::Center);
            let at = room.center_bottom() - vec2(0.0, CAPTION);
            writer.flow.ink(|scene| scene.tr(at, &puzzle.recipe.caption(), lettering));
        }
    }
}
