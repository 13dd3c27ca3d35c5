//! A grid as a picture. Givens are bold, found values light, and conflicts ringed.

use emath::{Align, Rect, pos2, vec2};

use super::shape::Unit;
use super::values::{Values, symbol};
use super::{Shape, Sudoku};
use crate::message;
use crate::model::Found;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, Switch, board};

pub const CANDIDATES: &Switch = &Switch::new(message!("sudoku-show-candidates"));
pub const INDICES: &Switch = &Switch::for_course(message!("sudoku-show-indices"));
pub const BY_COLUMNS: &Switch = &Switch::for_course(message!("sudoku-index-by-columns"));

pub const DIGIT: f32 = 0.6;
const INDEX_HEIGHT: f32 = 0.23;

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

/// Lights the cell, its units, and the other cells that hold its value.
pub fn light_selection(grid: &Sudoku, cell: usize, scene: &mut Scene) {
    light_units(grid.shape, cell, scene);
    light_value(grid, grid.cells[cell], scene);
    scene.fill(rect(grid.shape, cell), Ink::Trying);
}

/// Shades the cells that hold this value.
pub fn light_value(grid: &Sudoku, value: u8, scene: &mut Scene) {
    for cell in (0..grid.cells.len()).filter(|&cell| value != 0 && grid.cells[cell] == value) {
        scene.fill(rect(grid.shape, cell), Ink::PathShade);
    }
}

pub fn unit_rect(shape: Shape, unit: Unit) -> Rect {
    shape.cells(unit).fold(Rect::NOTHING, |whole, cell| whole.union(rect(shape, cell)))
}

pub fn draw(givens: &Sudoku, scene: &mut Scene, found: Option<Found<Sudoku>>) {
    let shown = found.map_or(givens, |found| found.solution);
    ring_conflicts(givens, scene);
    if scene.is_on(CANDIDATES) {
        candidates(shown, scene);
    }
    values(givens, shown, found.map_or(Ink::Given, |found| found.ink()), scene);
}

pub fn candidates(grid: &Sudoku, scene: &mut Scene) {
    for cell in grid.empty_cells() {
        small_values(grid.shape, cell, grid.candidates(cell), scene);
    }
}

pub fn ring_conflicts(grid: &Sudoku, scene: &mut Scene) {
    for cell in grid.conflicts().flat_map(|conflict| conflict.cells) {
        scene.fill(rect(grid.shape, cell), Ink::RefusedTint);
        scene.ring(rect(grid.shape, cell).center(), 0.42, Pen::new(Ink::Refused, 0.05));
    }
}

/// Draws the values and the grid's lines. `ink` is for the values that are not givens.
pub fn values(givens: &Sudoku, shown: &Sudoku, ink: Ink, scene: &mut Scene) {
    let shape = givens.shape;
    let size = if scene.is_miniature { 0.8 } else { DIGIT };
    for (cell, &value) in shown.cells.iter().enumerate().filter(|(_, value)| **value != 0) {
        let centre = rect(shape, cell).center();
        let lettering = if givens.cells[cell] == 0 {
            Lettering::new(ink, size * 0.9)
        } else {
            Lettering::new(Ink::Given, size).bold()
        };
        scene.moving((cell, value), centre, Movement::Slide, |scene| {
            scene.text(centre, symbol(value), lettering);
        });
    }
    if scene.is_on(INDICES) && !scene.is_miniature {
        indices(shape, scene);
    }
    lines(shape, scene);
    scene.rulers(shape.dimensions());
}

/// Draws each cell's index as a grey label in a corner, so that it is not taken for a candidate.
fn indices(shape: Shape, scene: &mut Scene) {
    let lettering = Lettering::new(Ink::Muted, 0.19).aligned(Align::Min);
    for cell in 0..shape.area() {
        let index = index(shape, cell, scene.is_on(BY_COLUMNS)).to_string();
        let size = vec2(lettering.width(&index) + 0.1, INDEX_HEIGHT);
        let label = Rect::from_min_size(rect(shape, cell).min, size);
        scene.fill(label, Ink::Well);
        scene.text(label.left_center() + vec2(0.05, 0.0), index, lettering);
    }
}

/// Draws candidates or pencil marks.
pub fn small_values(shape: Shape, cell: usize, values: Values, scene: &mut Scene) {
    for value in values {
        small_value(slot(shape, cell, value, scene), value, Ink::Path, scene);
    }
}

/// Draws candidates that have been ruled out.
pub fn struck_values(shape: Shape, cell: usize, values: Values, scene: &mut Scene) {
    for value in values {
        let slot = slot(shape, cell, value, scene);
        scene.fill(slot, Ink::RefusedTint);
        small_value(slot, value, Ink::Refused, scene);
        scene.line(
            slot.left_bottom(),
            slot.right_top(),
            Pen::new(Ink::Refused, 0.08 * slot.height()),
        );
    }
}

fn small_value(slot: Rect, value: u8, ink: Ink, scene: &mut Scene) {
    let lettering = Lettering::new(ink, slot.size().min_elem().min(0.34) * 1.06).bold();
    scene.text(slot.center(), symbol(value), lettering);
}

/// Each candidate has its own place in the cell, as on a keypad.
fn slot(shape: Shape, cell: usize, value: u8, scene: &Scene) -> Rect {
    let Shape { box_height, box_width } = shape;
    let mut room = rect(shape, cell).shrink(0.04);
    if scene.is_on(INDICES) {
        room.min.y += INDEX_HEIGHT - 0.04;
    }
    let size = room.size() / vec2(box_width.into(), box_height.into());
    let place = vec2(((value - 1) % box_width).into(), ((value - 1) / box_width).into());
    Rect::from_min_size(room.min + place * size, size)
}

fn lines(shape: Shape, scene: &mut Scene) {
    let side = f32::from(shape.side());
    let thin = Pen::new(Ink::Rule, scene.points(1.0));
    let thick = Pen::new(Ink::Given, scene.points(if scene.is_miniature { 1.0 } else { 2.0 }));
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
