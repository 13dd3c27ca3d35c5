//! A grid as a picture. Givens are bold, found values light, and conflicts ringed.

use emath::{Align, Rect, Vec2, pos2, vec2};

use super::shape::Unit;
use super::values::symbol;
use super::{Shape, Sudoku};
use crate::message;
use crate::model::Found;
use crate::scene::{Ink, Lettering, Pen, Scene, Switch, board};

pub const CANDIDATES: &Switch = &Switch { label: message!("sudoku-show-candidates") };
pub const INDICES: &Switch = &Switch { label: message!("sudoku-show-indices") };
pub const BY_COLUMNS: &Switch = &Switch { label: message!("sudoku-index-by-columns") };

pub const DIGIT: f32 = 0.6;

pub fn rect(shape: Shape, cell: usize) -> Rect {
    board::cell(shape.square(cell))
}

/// The cell's index as the class counts: along the rows, or down the columns.
pub fn index(shape: Shape, cell: usize, by_columns: bool) -> usize {
    let side = usize::from(shape.side());
    if by_columns { cell % side * side + cell / side } else { cell }
}

/// Tints the cell's row, column and box.
pub fn light_units(shape: Shape, cell: usize, scene: &mut Scene) {
    for unit in shape.units_of(cell) {
        scene.fill(unit_rect(shape, unit), Ink::PathTint);
    }
}

pub fn unit_rect(shape: Shape, unit: Unit) -> Rect {
    shape.cells(unit).fold(Rect::NOTHING, |whole, cell| whole.union(rect(shape, cell)))
}

pub fn draw(givens: &Sudoku, scene: &mut Scene, found: Option<Found<Sudoku>>) {
    let shape = givens.shape;
    for cell in givens.conflicts().flat_map(|conflict| conflict.cells) {
        scene.fill(rect(shape, cell), Ink::RefusedTint);
        scene.ring(rect(shape, cell).center(), 0.42, Pen::new(Ink::Refused, 0.05));
    }
    let shown = found.map_or(givens, |found| found.solution);
    let ink = found.map_or(Ink::Given, |found| found.ink());
    for (cell, &value) in shown.cells.iter().enumerate() {
        let rect = rect(shape, cell);
        if givens.cells[cell] != 0 {
            scene.text(rect.center(), symbol(value), Lettering::new(Ink::Given, DIGIT).bold());
        } else if value != 0 {
            scene.text(rect.center(), symbol(value), Lettering::new(ink, DIGIT * 0.86));
        } else if scene.is_on(CANDIDATES) {
            candidates(shown, cell, scene);
        }
        if scene.is_on(INDICES) {
            let index = index(shape, cell, scene.is_on(BY_COLUMNS));
            let lettering = Lettering::new(Ink::Muted, 0.2).aligned(Align::Min);
            scene.text(rect.min + vec2(0.06, 0.14), index, lettering);
        }
    }
    lines(shape, scene);
    scene.rulers(shape.dimensions());
}

fn candidates(grid: &Sudoku, cell: usize, scene: &mut Scene) {
    let Shape { box_height, box_width } = grid.shape;
    let mut room = rect(grid.shape, cell).shrink(0.06);
    if scene.is_on(INDICES) {
        room.min.y += 0.18;
    }
    let slot = room.size() / vec2(box_width.into(), box_height.into());
    for value in grid.candidates(cell) {
        let place = vec2(((value - 1) % box_width).into(), ((value - 1) / box_width).into());
        let at = room.min + (place + Vec2::splat(0.5)) * slot;
        scene.text(at, symbol(value), Lettering::new(Ink::Muted, slot.min_elem().min(0.3) * 0.92));
    }
}

fn lines(shape: Shape, scene: &mut Scene) {
    let side = f32::from(shape.side());
    let thin = Pen::new(Ink::Rule, scene.points(1.0));
    let thick = Pen::new(Ink::Given, scene.points(2.0));
    for (pen, Shape { box_height, box_width }) in
        [(thin, Shape { box_height: 1, box_width: 1 }), (thick, shape)]
    {
        for y in (0..=shape.side()).step_by(box_height.into()).map(f32::from) {
            scene.line(pos2(-pen.width / 2.0, y), pos2(side + pen.width / 2.0, y), pen);
        }
        for x in (0..=shape.side()).step_by(box_width.into()).map(f32::from) {
            scene.line(pos2(x, 0.0), pos2(x, side), pen);
        }
    }
}
