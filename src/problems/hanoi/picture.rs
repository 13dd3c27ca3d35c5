//! Three pegs and their discs, with the same state as lists.

use emath::{Pos2, Rect, lerp, pos2, vec2};

use super::Hanoi;
use super::tower::{Pegs, Route, Shift};
use crate::i18n::joined;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene, Shape};

pub const EXTENT: Rect = Rect::from_min_max(pos2(0.0, -6.6), pos2(12.0, 2.6));
const PEG_HEIGHT: f32 = 4.6;

fn middle(peg: u8) -> f32 {
    2.0 + 4.0 * f32::from(peg)
}

pub fn peg_rect(peg: u8) -> Rect {
    Rect::from_min_max(pos2(middle(peg) - 2.0, -PEG_HEIGHT - 1.0), pos2(middle(peg) + 2.0, 1.0))
}

/// What is special about the top disc of a peg.
#[derive(Clone, Copy)]
pub enum Top {
    Still,
    Lifted { peg: u8 },
    Arriving { shift: Shift, number: u64 },
}

/// The solution after that many moves. `is_moving` shows the last of them happening.
pub fn after(board: Hanoi, scene: &mut Scene, made: u64, is_moving: bool) {
    let shift = board.shift(made).filter(|_| is_moving);
    let top = shift.map_or(Top::Still, |shift| Top::Arriving { shift, number: made });
    draw(board, scene, &board.pegs_after(made), made, top);
}

pub fn draw(board: Hanoi, scene: &mut Scene, pegs: &Pegs, made: u64, top: Top) {
    scene.line(pos2(0.0, 0.06), pos2(12.0, 0.06), Pen::new(Ink::Given, 0.12));
    for peg in 0..3 {
        scene.line(
            pos2(middle(peg), 0.0),
            pos2(middle(peg), -PEG_HEIGHT),
            Pen::new(Ink::Muted, 0.1),
        );
        scene.tr(
            pos2(middle(peg), 0.55),
            &if peg == board.route.to {
                message!("hanoi-peg-goal", peg = peg)
            } else {
                message!("hanoi-peg", peg = peg)
            },
            Lettering::new(Ink::Muted, 0.4),
        );
    }
    let thickness = ((PEG_HEIGHT - 0.3) / f32::from(board.discs)).min(0.7);
    let rest = |peg: u8, level: usize| pos2(middle(peg), -(level as f32 + 0.5) * thickness);
    let is_done = pegs[usize::from(board.route.to)].len() == usize::from(board.discs);
    for (peg, discs) in (0..).zip(pegs) {
        for (level, &disc) in discs.iter().enumerate() {
            let mut at = rest(peg, level);
            let mut fill = if is_done { Ink::SolutionTint } else { Ink::PathTint };
            match top {
                Top::Lifted { peg: lifted } if lifted == peg && level + 1 == discs.len() => {
                    at.y = -PEG_HEIGHT - 0.5;
                    fill = Ink::Trying;
                }
                Top::Arriving { shift, number } if shift.disc == disc => {
                    let start = rest(shift.from, pegs[usize::from(shift.from)].len());
                    at = flight(start, at, scene.progress_of(number));
                    fill = Ink::Trying;
                }
                _ => {}
            }
            let width = lerp(0.7..=3.7, f32::from(disc) / f32::from(board.discs.max(3)));
            let pen = Pen::new(
                if is_done { Ink::Solution } else { Ink::Path },
                (thickness / 6.0).min(0.05),
            );
            scene.tile(
                Rect::from_center_size(at, vec2(width, thickness * 0.94)),
                thickness / 3.0,
                fill,
                pen,
            );
            scene.text(at, disc, Lettering::new(Ink::Given, thickness * 0.62).bold());
        }
    }
    let lists = format!("[{}]", joined(pegs.iter().map(|discs| list(discs)), ", "));
    scene.text_within(pos2(6.0, 1.4), &lists, EXTENT.width(), Lettering::new(Ink::Given, 0.52));
    let count = message!("hanoi-count", made = made, total = board.total());
    scene.tr(
        pos2(6.0, 2.2),
        &count,
        Lettering::new(Ink::Muted, if board.discs > 40 { 0.3 } else { 0.42 }),
    );
}

/// Up, across and down.
fn flight(start: Pos2, end: Pos2, done: f32) -> Pos2 {
    let high = -PEG_HEIGHT - 0.5;
    let path = [start, pos2(start.x, high), pos2(end.x, high), end];
    let leg = ((done * 3.0) as usize).min(2);
    path[leg].lerp(path[leg + 1], done * 3.0 - leg as f32)
}

fn list(discs: &[u8]) -> String {
    match discs {
        [first, second, .., last] if discs.len() > 9 => format!("[{first}, {second}, …, {last}]"),
        _ => format!("[{}]", joined(discs, ", ")),
    }
}

/// An arrow for what a call has to do.
pub fn task_arrow(scene: &mut Scene, discs: u8, route: Route) {
    let [from, to] = [route.from, route.to].map(|peg| pos2(middle(peg), -5.8));
    let back = (from - to).normalized() * 0.4;
    scene.line(from, to + back, Pen::new(Ink::Path, 0.07));
    let corners = vec![to, to + back + back.rot90() / 2.0, to + back - back.rot90() / 2.0];
    scene.shapes.push(Shape::Polygon { corners, fill: Ink::Path, pen: None });
    let count = message!("hanoi-discs", count = discs);
    scene.tr(from.lerp(to, 0.5) - vec2(0.0, 0.4), &count, Lettering::new(Ink::Path, 0.45));
}
