//! The ways in which programs write a knight's path.

use super::super::grid::{Coordinates, transposed};
use super::super::search::narrowed;
use super::start_board::Area;
use super::trail::is_jump;
use crate::program::answer::Block;
use crate::program::boards::Convention;

pub struct WrittenPath {
    pub convention: Convention,
    pub places: Vec<Coordinates>,
}

impl WrittenPath {
    fn new(numbering: usize, is_transposed: bool, places: Vec<Coordinates>) -> Self {
        Self { convention: Convention { numbering, is_transposed, is_backwards: false }, places }
    }

    fn backwards(&self) -> Self {
        let convention = Convention { is_backwards: true, ..self.convention };
        Self { convention, places: self.places.iter().rev().copied().collect() }
    }
}

/// Each path that the words can stand for. Its places count from the corner of the board.
pub fn paths_in(block: &Block, area: Area) -> Vec<WrittenPath> {
    let [rows, columns] = [area.dimensions.rows, area.dimensions.columns].map(i32::from);
    let mut paths = Vec::new();
    if let Some(numbers) = block.numbers() {
        let by_rows = in_matrix(&numbers, [rows, columns]);
        paths.extend(by_rows.map(|path| WrittenPath::new(0, false, path)));
        let by_columns = in_matrix(&numbers, [columns, rows]);
        paths.extend(by_columns.map(|path| WrittenPath::new(0, true, transposed(&path))));
        if numbers.len() == area.dimensions.area() {
            let squares = numbers.iter().map(|it| [it / columns, it % columns]);
            paths.push(WrittenPath::new(1, false, squares.collect()));
        }
    }
    // Only brackets can show that a shorter path ends where it does.
    let is_path = |it: &Vec<Coordinates>| {
        block.is_list && block.rows == it.len() || it.len() == area.dimensions.area()
    };
    if let Some(mut pairs) = block.pairs().filter(is_path) {
        // A closed tour may be written with its first square again at the end.
        if matches!(pairs[..], [first, .., before, last] if first == last && is_jump(before, last))
        {
            pairs.pop();
        }
        let pairs = Vec::from_iter(pairs.iter().map(|pair| pair.map(|it| narrowed(it.into()))));
        for (is_transposed, places) in [(false, pairs.clone()), (true, transposed(&pairs))] {
            let from = |[top, left]: Coordinates| {
                places.iter().map(|[row, column]| [row - top, column - left]).collect()
            };
            // The rows of a chess board count from the bottom.
            let from_bottom =
                places.iter().map(|&[row, column]| [rows - 1 - row, column]).collect();
            let numberings = [from(area.origin), from([0, 0]), from([1, 1]), from_bottom];
            for (numbering, path) in numberings.into_iter().enumerate() {
                paths.push(WrittenPath::new(numbering, is_transposed, path));
            }
        }
    }
    // A path that is built as the calls return runs backwards.
    let backwards = Vec::from_iter(paths.iter().map(WrittenPath::backwards));
    paths.extend(backwards);
    for place in paths.iter_mut().flat_map(|path| &mut path.places) {
        *place = place.map(|line| narrowed(line.into()));
    }
    paths
}

/// Each square holds the number of its step. The matrix may have a spare first line, or a border.
fn in_matrix(numbers: &[i32], [rows, columns]: [i32; 2]) -> Option<Vec<Coordinates>> {
    let has_margins = |&[before, after]: &[i32; 2]| {
        (rows + before + after) * (columns + before + after) == numbers.len() as i32
    };
    let [before, after] = [[0, 0], [1, 0], [2, 2]].into_iter().find(has_margins)?;
    let number_at = |[row, column]: Coordinates| {
        numbers[((row + before) * (columns + before + after) + column + before) as usize]
    };
    let mut path = Vec::from_iter((0..rows * columns).map(|it| [it / columns, it % columns]));
    path.sort_by_key(|&place| number_at(place));
    // The lowest number stands for a free square unless the path can begin there.
    let lowest = number_at(path[0]);
    if path.get(1).is_some_and(|&next| number_at(next) == lowest || !is_jump(path[0], next)) {
        path.retain(|&place| number_at(place) != lowest);
    }
    let is_numbered = path.first().is_none_or(|&start| (0..=1).contains(&number_at(start)))
        && path.windows(2).all(|step| number_at(step[0]) + 1 == number_at(step[1]));
    is_numbered.then_some(path)
}
