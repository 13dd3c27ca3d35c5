//! A maze or a flood fill: the call's cell, the path of the open calls, and the cells that change.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use emath::{Pos2, Rect, pos2};

use super::{Moment, Picture, descents, draw_cell, draw_heading, ring_running, sample, square};
use crate::program::Call;
use crate::program::recording::{Atom, Content, Group, Value};
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Pen, Scene};

/// With more kinds of cell, a grid holds data, and no kind is taken for a wall.
const MOST_KINDS_WITH_WALLS: usize = 5;
/// A cell of fewer points than this only has its colour.
const SMALLEST_CELL: f32 = 11.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    row: i64,
    column: i64,
}

struct Cells(Vec<Vec<Atom>>);

/// Where a call has its cell, among the whole numbers of its arguments and of those that are pairs.
#[derive(Clone, Copy)]
struct Coordinates {
    first: usize,
    is_row_first: bool,
}

pub struct Grid {
    variable: Variable,
    coordinates: Coordinates,
    start: Cells,
    wall: Option<Atom>,
    /// Whether calls go on from a negative index. If none does, such a call is drawn off the grid.
    wraps: bool,
    /// The index of the first call on each cell.
    first_visits: HashMap<Cell, u32>,
}

impl Cell {
    fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

impl Cells {
    fn in_state(variable: &Variable, state: VisibleVariables) -> Option<Self> {
        let row_of = |row: Value| {
            let is_flat = row.items().is_none_or(|mut items| items.all(super::is_plain));
            row.atoms().filter(|_| is_flat && row.group() != Some(Group::Set))
        };
        let value = variable.value_in(state).filter(|it| it.group() != Some(Group::Set))?;
        let rows: Vec<Vec<Atom>> = value.items()?.map(row_of).collect::<Option<_>>()?;
        let width = rows.first()?.len();
        let is_grid = rows.len() > 1 && width > 1 && rows.iter().all(|row| row.len() == width);
        is_grid.then_some(Self(rows))
    }

    fn get(&self, cell: Cell) -> Option<Atom> {
        let row = self.0.get(usize::try_from(cell.row).ok()?)?;
        row.get(usize::try_from(cell.column).ok()?).copied()
    }

    /// Python counts a negative index from the end, and so a fill that lacks a test leaks round.
    fn wrapped(&self, Cell { row, column }: Cell) -> Cell {
        let [rows, columns] = self.size().map(|it| it as i64);
        let wrap =
            |index: i64, size: i64| if (-size..0).contains(&index) { index + size } else { index };
        Cell { row: wrap(row, rows), column: wrap(column, columns) }
    }

    fn all(&self) -> impl Iterator<Item = (Cell, Atom)> {
        (0..).zip(&self.0).flat_map(|(row, atoms)| {
            (0..).zip(atoms).map(move |(column, &atom)| (Cell { row, column }, atom))
        })
    }

    fn size(&self) -> [usize; 2] {
        [self.0.len(), self.0[0].len()]
    }
}

pub fn is_blank(variable: &Variable, root: Call) -> bool {
    let cells = Cells::in_state(variable, root.entry());
    cells.is_none_or(|it| it.all().all(|(_, atom)| atom == it.0[0][0]))
}

/// It may be so even if the row cannot be told from the column.
pub fn is_walked_over(variable: &Variable, root: Call) -> bool {
    let cells = Cells::in_state(variable, root.entry());
    cells.is_some_and(|it| Coordinates::all_that_walk_over(&it, root).next().is_some())
}

fn numbers_of(call: Call) -> Vec<i64> {
    let numbers = |value: Value| match value.pair() {
        Some(pair) => pair.to_vec(),
        None => Vec::from_iter(value.integer()),
    };
    call.arguments().flat_map(|(_, value)| numbers(value)).collect()
}

impl Coordinates {
    fn all_that_walk_over<'a>(cells: &'a Cells, root: Call<'a>) -> impl Iterator<Item = Self> {
        (0..numbers_of(root).len())
            .flat_map(|first| [true, false].map(|is_row_first| Self { first, is_row_first }))
            .filter(move |it| it.walks_over(cells, root))
    }

    fn cell_of(self, call: Call) -> Option<Cell> {
        let [one, other] = *numbers_of(call).get(self.first..)?.first_chunk()?;
        let [row, column] = if self.is_row_first { [one, other] } else { [other, one] };
        Some(Cell { row, column })
    }

    /// Whether each call is on a neighbour of its caller's cell. Only a call that stops at once may
    /// be off the grid.
    fn walks_over(self, cells: &Cells, root: Call) -> bool {
        descents(root).all(|calls| match calls.map(|call| self.cell_of(call)) {
            [Some(from), Some(to)] => cells.get(cells.wrapped(from)).is_some() && from.touches(to),
            _ => false,
        })
    }

    /// The kinds of cell, as they were at the start, from which calls go on.
    fn kinds_walked_on(self, start: &Cells, root: Call) -> BTreeSet<Atom> {
        let callers = sample(root).filter(|call| !call.is_leaf());
        callers.filter_map(|call| start.get(start.wrapped(self.cell_of(call)?))).collect()
    }

    /// How many of the first calls write on their own cell, in any grid of that size.
    fn marks(self, size: [usize; 2], root: Call) -> usize {
        const CALLS: usize = 50;
        let variables = Variable::all_in(root.entry());
        let has_marked = |&call: &Call| {
            let Some((cell, later)) = self.cell_of(call).zip(call.child(0).map(Call::entry)) else {
                return false;
            };
            variables.iter().filter(|it| it.differs(call.entry(), later)).any(|variable| {
                match [call.entry(), later].map(|state| Cells::in_state(variable, state)) {
                    [Some(old), Some(new)] => old.size() == size && old.get(cell) != new.get(cell),
                    _ => false,
                }
            })
        };
        root.subtree().take(CALLS).filter(has_marked).count()
    }
}

impl Grid {
    pub fn of(variable: &Variable, root: Call) -> Option<Self> {
        let start = Cells::in_state(variable, root.entry())?;
        let readings = Coordinates::all_that_walk_over(&start, root);
        // The row may come first or second. The right way round, calls mark their own cells, and
        // keep off the walls.
        let evidence = |it: &Coordinates| {
            let kinds = it.kinds_walked_on(&start, root).len();
            (it.marks(start.size(), root), std::cmp::Reverse(kinds))
        };
        let mut readings = Vec::from_iter(readings.map(|it| (evidence(&it), it)));
        readings.sort_by_key(|(evidence, _)| *evidence);
        let (best, coordinates) = readings.pop()?;
        let tally = start.all().fold(BTreeMap::<Atom, usize>::new(), |mut tally, (_, atom)| {
            *tally.entry(atom).or_default() += 1;
            tally
        });
        let may_have_walls = tally.len() <= MOST_KINDS_WITH_WALLS;
        let is_in_doubt =
            |other: &(usize, _)| other.0 == best.0 && (other.1 == best.1 || !may_have_walls);
        if readings.iter().any(|(other, _)| is_in_doubt(other)) {
            return None;
        }
        let walked_on = coordinates.kinds_walked_on(&start, root);
        // A kind that stands once or twice is a start or a goal.
        let avoided = tally.iter().filter(|&(kind, &count)| !walked_on.contains(kind) && count > 2);
        let wall = avoided.max_by_key(|(_, count)| **count).map(|(&kind, _)| kind);
        let wall = wall.filter(|_| may_have_walls);
        let mut callers =
            sample(root).filter(|it| !it.is_leaf()).filter_map(|it| coordinates.cell_of(it));
        let wraps = callers.any(|cell| start.get(cell).is_none());
        let (variable, first_visits) = (variable.clone(), HashMap::new());
        let mut grid = Self { variable, coordinates, start, wall, wraps, first_visits };
        for call in root.subtree() {
            if let Some(cell) = grid.cell_of(call) {
                grid.first_visits.entry(cell).or_insert(call.index);
            }
        }
        Some(grid)
    }

    fn cell_of(&self, call: Call) -> Option<Cell> {
        self.coordinates
            .cell_of(call)
            .map(|it| if self.wraps { self.start.wrapped(it) } else { it })
    }

    /// A maze may keep its visits elsewhere, or rub them out, so the calls tell where it has been.
    fn fill_off_path(&self, cell: Cell, atom: Atom, moment: Moment) -> Ink {
        let visit = self.first_visits.get(&cell).map(|&index| moment.call.tree().call(index));
        let visit = visit.filter(|&call| moment.has_ended(call));
        let is_changed = self.start.get(cell) != Some(atom);
        match visit.and_then(Call::returned).map(Value::content) {
            Some(Content::Bool(false)) => Ink::RefusedTint,
            Some(Content::Bool(true)) => Ink::SolutionTint,
            _ if is_changed || visit.is_some_and(|call| !call.is_leaf()) => Ink::DarkSquare,
            _ => Ink::Paper,
        }
    }

    fn draw_rulers(&self, scene: &mut Scene) {
        let [rows, columns] = self.start.size();
        (0..rows).for_each(|row| draw_heading(scene, square(-1.0, row as f32), &row.to_string()));
        for column in 0..columns {
            draw_heading(scene, square(column as f32, -1.0), &column.to_string());
        }
    }
}

/// Neighbours of one colour make one shape, so that a large grid is quick to paint.
fn draw_colours(cells: &[(Cell, Ink)], scene: &mut Scene) {
    let mut whole = Rect::NOTHING;
    for run in cells.chunk_by(|one, next| one.0.row == next.0.row && one.1 == next.1) {
        let strip = square_of(run[0].0).union(square_of(run[run.len() - 1].0));
        scene.fill(strip, run[0].1);
        whole = whole.union(strip);
    }
    scene.outline(whole, Pen::new(Ink::Muted, scene.points(1.0)));
}

fn square_of(cell: Cell) -> Rect {
    square(cell.column as f32, cell.row as f32)
}

impl Picture for Grid {
    /// It has a margin for the rulers, and for a call that steps off the grid.
    fn extent(&self) -> Rect {
        let [rows, columns] = self.start.size();
        Rect::from_min_max(pos2(-1.0, -1.0), pos2(columns as f32 + 1.0, rows as f32 + 1.0))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let Some(now) = Cells::in_state(&self.variable, moment.state) else { return };
        let path = Vec::from_iter(moment.open_calls().filter_map(|call| self.cell_of(call)));
        let open = HashSet::<&Cell>::from_iter(&path);
        let fill_of = |cell: Cell, atom: Atom| {
            if Some(atom) == self.wall && self.start.get(cell) == self.wall {
                Ink::Muted
            } else if path.first() == Some(&cell) {
                Ink::Trying
            } else if open.contains(&cell) {
                Ink::PathShade
            } else {
                self.fill_off_path(cell, atom, moment)
            }
        };
        let cells = now.all().map(|(cell, atom)| (cell, atom, fill_of(cell, atom)));
        if scene.scale < SMALLEST_CELL {
            draw_colours(&Vec::from_iter(cells.map(|(cell, _, fill)| (cell, fill))), scene);
            let ring = |&cell| square_of(cell).expand(scene.points(3.0));
            return path.first().map(ring).into_iter().for_each(|it| ring_running(scene, it));
        }
        self.draw_rulers(scene);
        let before = Cells::in_state(&self.variable, moment.before);
        let window = scene.window;
        for (cell, atom, fill) in cells.filter(|it| window.intersects(square_of(it.0))) {
            let ink = if fill == Ink::Muted { Ink::Paper } else { Ink::Given };
            draw_cell(scene, square_of(cell), fill, &atom.text(moment.call.values()), ink);
            if before.as_ref().is_some_and(|it| it.get(cell) != Some(atom)) {
                let pen = Pen::new(Ink::Given, scene.points(1.5)).dashed();
                scene.outline(square_of(cell).shrink(0.12), pen);
            }
        }
        // Each link stops short of the two centres, where the cells have their text.
        for pair in path.windows(2).filter(|pair| pair[0].touches(pair[1])) {
            let [from, to]: [Pos2; 2] = [pair[0], pair[1]].map(|cell| square_of(cell).center());
            scene.line(from.lerp(to, 0.3), from.lerp(to, 0.7), Pen::new(Ink::Path, 0.1));
        }
        path.first().into_iter().for_each(|&cell| ring_running(scene, square_of(cell)));
    }
}
