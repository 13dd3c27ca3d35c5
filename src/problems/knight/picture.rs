//! The board as a picture, without what `path_picture.rs` draws on it.

use emath::{Rect, pos2};

use super::Knight;
use super::padded_board::BORDER as BORDER_WIDTH;
use crate::message;
use crate::scene::{Ink, Lettering, Scene, Switch, Switches, board};

pub const BORDER: &Switch = &Switch::for_course(message!("knight-show-border"));

pub fn extent(board: &Knight, switches: &Switches) -> Rect {
    let border = if switches.is_on(BORDER) { BORDER_WIDTH } else { 0 };
    board::extent(board.dimensions).expand(border.into())
}

pub fn ground(board: &Knight, scene: &mut Scene) {
    border(board, scene);
    scene.chequers(board.dimensions);
    scene.blocked(&board.blocked);
}

pub fn faint_ground(board: &Knight, scene: &mut Scene) {
    border(board, scene);
    scene.faint_chequers(board.dimensions);
    scene.blocked(&board.blocked);
}

fn border(board: &Knight, scene: &mut Scene) {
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
}

pub fn rulers(board: &Knight, scene: &mut Scene) {
    if !scene.is_on(BORDER) {
        scene.rulers(board.dimensions);
    }
}
