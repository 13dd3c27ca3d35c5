//! The ways in which programs write a knight's path.

use super::super::grid::{Coordinates, transposed};
use super::super::search::narrowed;
use super::start_board::Area;
use super::trail::is_jump;
use crate::program::answer::Block;

/// Each path that the words can stand for. Its places count from the corner of the board.
pub fn paths_in(block: &Block, area: Area) -> Vec<Vec<Coordinates>> {
    let [rows, columns] = [area.dimensions.rows, area.dimensions.columns].map(i32::from);
    let mut paths = Vec::new();
    if let Some(numbers) = block.numbers() {
        paths.extend(in_matrix(&numbers, [rows, columns]));
        paths.extend(in_matrix(&numbers, [columns, rows]).map(|path| transposed(&path)));
        if numbers.len() == area.dimensions.area() {
            paths.push(numbers.iter().map(|it| [it / columns, it % columns]).collect());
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
        for places in [pairs.clone(), transposed(&pairs)] {
            for [top, left] in [area.origin, [0, 0], [1, 1]] {
                paths.push(places.iter().map(|[row, column]| [row - top, column - left]).collect());
            }
            // The rows of a chess board count from the bottom.
            paths.push(places.iter().map(|&[row, column]| [rows - 1 - row, column]).collect());
        }
    }
    // A path that is built as the calls return runs backwards.
    let backwards = Vec::from_iter(paths.iter().map(|path| path.iter().rev().copied().collect()));
    paths.extend(backwards);
    for place in paths.iter_mut().flatten() {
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
