//! The board as a picture: the path with its move numbers, or shades where those would not show.

use emath::{Rect, Vec2, pos2};

use super::Knight;
use super::padded_board::BORDER as BORDER_WIDTH;
use crate::grid::{Dimensions, Square};
use crate::message;
use crate::scene::board::{self, Sight, cell, centre};
use crate::scene::{Ink, Lettering, Pen, Scene, Switch, Switches};

pub const BORDER: &Switch = &Switch { label: message!("knight-show-border") };

pub fn extent(board: &Knight, switches: &Switches) -> Rect {
    let border = if switches.is_on(BORDER) { BORDER_WIDTH } else { 0 };
    board::extent(board.dimensions).expand(border.into())
}

/// Each square's move number, from 1; 0 where the path does not go.
pub fn move_numbers(dimensions: Dimensions, path: &[Square]) -> Vec<u32> {
    let mut numbers = vec![0; dimensions.area()];
    for (number, &square) in (1..).zip(path) {
        numbers[dimensions.index(square)] = number;
    }
    numbers
}

pub fn ground(board: &Knight, scene: &mut Scene) {
    if scene.is_on(BORDER) {
        let inner = board::extent(board.dimensions);
        let outer = inner.expand(BORDER_WIDTH.into());
        scene.fill(outer, Ink::Backdrop);
        let seen = outer.intersect(scene.window);
        if scene.shows_squares(board.dimensions) {
            let middles = |from: f32, to: f32| {
                (from.floor() as i16..to.ceil() as i16).map(|at| f32::from(at) + 0.5)
            };
            for y in middles(seen.top(), seen.bottom()) {
                for at in middles(seen.left(), seen.right()).map(|x| pos2(x, y)) {
                    if !inner.contains(at) {
                        scene.text(at, "−1", Lettering::new(Ink::Muted, 0.36));
                    }
                }
            }
        }
    }
    scene.chequers(board.dimensions);
    scene.blocked(&board.blocked);
}

pub fn rulers(board: &Knight, scene: &mut Scene) {
    if !scene.is_on(BORDER) {
        scene.rulers(board.dimensions);
    }
}

/// The knight stands at the end of a path that is not yet a tour.
pub fn path(board: &Knight, scene: &mut Scene, path: &[Square], ink: Ink) {
    let Some(&last) = path.last() else { return };
    let is_tour = ink == Ink::Solution && path.len() == board.free_squares();
    if scene.shows_squares(board.dimensions) {
        jumps(scene, path, ink);
        if is_tour && board.closed {
            scene.line(centre(last), centre(board.start), Pen::new(ink, 0.05).dashed());
        }
        numbers(board, scene, &path[..path.len() - usize::from(!is_tour)], ink);
    } else if path.len() > 1 {
        shades(board, scene, path);
    }
    if !is_tour {
        scene.piece(last, '♞', ink);
    }
    let reach = scene.points(6.0).max(0.42);
    scene.ring(centre(board.start), reach, Pen::new(Ink::Given, scene.points(2.0)));
}

fn jumps(scene: &mut Scene, path: &[Square], ink: Ink) {
    let near = scene.window.expand(2.0);
    let pen = Pen::new(ink, scene.points(1.0).max(0.04));
    for jump in path.windows(2).filter(|jump| near.contains(centre(jump[0]))) {
        scene.line(centre(jump[0]), centre(jump[1]), pen);
    }
}

fn numbers(board: &Knight, scene: &mut Scene, path: &[Square], ink: Ink) {
    // All the numbers have the size at which the widest fits its disc.
    let widest = "0".repeat(board.free_squares().to_string().len());
    let lettering = Lettering::new(Ink::Given, 0.34).bold().fitting(&widest, 0.62);
    if lettering.size * scene.scale < 6.5 {
        return;
    }
    let near = scene.window.expand(1.0);
    for (number, &square) in (1..).zip(path).filter(|(_, at)| near.contains(centre(**at))) {
        scene.disc(centre(square), 0.33, Ink::Paper, Some(Pen::new(ink, 0.035)));
        scene.text(centre(square), number, lettering);
    }
}

/// From pale at the start to deep at the end, a sample of squares at a time.
fn shades(board: &Knight, scene: &mut Scene, path: &[Square]) {
    const PATCHES: usize = 6000;
    let numbers = move_numbers(board.dimensions, path);
    let sight = Sight::new(board.dimensions, scene.window);
    let stride = (sight.area() / PATCHES).isqrt() + 1;
    let whole = board::extent(board.dimensions);
    for square in sight.sampled(stride) {
        if let number @ 1.. = numbers[board.dimensions.index(square)] as usize {
            let patch = Rect::from_min_size(cell(square).min, Vec2::splat(stride as f32));
            scene.fill(
                patch.intersect(whole),
                Ink::Ramp((number * 255 / board.free_squares()) as u8),
            );
        }
    }
}
