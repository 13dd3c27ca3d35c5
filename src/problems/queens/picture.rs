//! The board as a picture. A fixed queen is dark and underlined.

use std::collections::BTreeSet;

use emath::vec2;

use super::Queens;
use super::lines::{Line, Loads};
use crate::grid::Square;
use crate::message;
use crate::scene::board::{VisibleSquares, cell, centre};
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, Switch};

pub const MATRIX: &Switch = &Switch::for_course(message!("queens-show-matrix"));

pub const GLYPH: char = '♛';

pub fn ground(board: &Queens, scene: &mut Scene) {
    scene.chequers(board.dimensions());
    scene.blocked(&board.blocked);
}

/// Draws the fixed queens, and those that a search has placed.
pub fn queens(board: &Queens, scene: &mut Scene, placed: impl Iterator<Item = Square>, ink: Ink) {
    let queens: BTreeSet<Square> = placed.chain(board.fixed.iter().copied()).collect();
    let as_matrix = scene.is_on(MATRIX) && scene.shows_squares(board.dimensions());
    if as_matrix {
        let taken = |square: &Square| queens.contains(square) || board.blocked.contains(square);
        for square in
            VisibleSquares::new(board.dimensions(), scene.window).squares().filter(|at| !taken(at))
        {
            scene.text(centre(square), 0, Lettering::new(Ink::Muted, 0.4));
        }
    }
    for &queen in &queens {
        let is_fixed = board.fixed.contains(&queen);
        let ink = if is_fixed { Ink::Given } else { ink };
        // A queen is known by her row, so that she slides along it from one solution to the next.
        let rank_in_row = queens.range(Square::new(queen.row, 0)..queen).count();
        scene.moving((queen.row, rank_in_row), centre(queen), Movement::Slide, |scene| {
            if as_matrix {
                scene.text(centre(queen), 1, Lettering::new(ink, 0.62).bold());
            } else {
                scene.piece(centre(queen), GLYPH, ink);
            }
            if is_fixed {
                let [left, right] = [-0.3, 0.3].map(|x| centre(queen) + vec2(x, 0.42));
                scene.line(left, right, Pen::new(ink, 0.05));
            }
        });
    }
}

/// Draws the fixed queens and those placed by hand, and marks each square that they attack.
pub fn attacks(board: &Queens, scene: &mut Scene, placed: &[Square]) {
    let all: BTreeSet<Square> = placed.iter().chain(&board.fixed).copied().collect();
    if scene.shows_squares(board.dimensions()) && !scene.is_on(MATRIX) {
        let loads = Loads::new(board.size, &all);
        for square in VisibleSquares::new(board.dimensions(), scene.window).squares() {
            let is_bare = !all.contains(&square) && !board.blocked.contains(&square);
            if is_bare && loads.attacks(square) > 0 {
                scene.pad(cell(square).shrink(0.3), 0.2, Ink::RefusedTint);
                scene.disc(centre(square), 0.09, Ink::Refused, None);
            }
        }
    }
    queens(board, scene, placed.iter().copied(), Ink::Path);
    for pair in Line::clashes(board.size, all.iter().copied()) {
        clash(scene, pair);
    }
}

pub fn clash(scene: &mut Scene, [first, second]: [Square; 2]) {
    scene.blame(first, second);
    scene.blame(second, second);
}
