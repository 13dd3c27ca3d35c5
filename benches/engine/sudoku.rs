//! A 9×9, with the values of each row, column and box as bits.

use ariane::problems::sudoku::Sudoku;

use crate::Counts;

const ALL_VALUES: u16 = 0o777;

/// A cell, and the indices of its row, its column and its box among the 27 units.
#[derive(Clone, Copy)]
struct Cell {
    index: u8,
    units: [u8; 3],
}

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    /// One value or several, as bits.
    values: u16,
}

struct Search {
    grid: [u16; 81],
    used: [u16; 32],
    /// The cells that are not given, and those of each unit.
    open: Vec<Cell>,
    open_in_unit: [Vec<Cell>; 27],
    deduced: Vec<Entry>,
    counts: Counts,
}

impl Search {
    fn new(grid: &Sudoku) -> Self {
        let mut search = Self {
            grid: [0; _],
            used: [0; _],
            open: Vec::new(),
            open_in_unit: Default::default(),
            deduced: Vec::with_capacity(81),
            counts: Counts::default(),
        };
        for (index, &value) in (0..).zip(&grid.cells) {
            let units = [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
            let cell = Cell { index, units };
            if value == 0 {
                search.open.push(cell);
                units.iter().for_each(|&unit| search.open_in_unit[usize::from(unit)].push(cell));
            } else {
                search.toggle(Entry { cell, values: 1 << (value - 1) });
            }
        }
        search
    }

    fn toggle(&mut self, Entry { cell, values }: Entry) {
        self.grid[usize::from(cell.index)] ^= values;
        for unit in cell.units {
            self.used[usize::from(unit % 32)] ^= values;
        }
    }

    fn candidates(&self, cell: Cell) -> Entry {
        let [row, column, block] = cell.units.map(|unit| self.used[usize::from(unit % 32)]);
        Entry { cell, values: ALL_VALUES & !(row | column | block) }
    }

    fn empty_among(&self, cells: &[Cell]) -> impl Iterator<Item = Entry> {
        let empty = cells.iter().filter(|cell| self.grid[usize::from(cell.index)] == 0);
        empty.map(|&cell| self.candidates(cell))
    }

    #[inline(always)]
    fn try_each(&mut self, Entry { cell, mut values }: Entry, go_on: impl Fn(&mut Self)) {
        while values != 0 {
            let entry = Entry { cell, values: values & values.wrapping_neg() };
            values ^= entry.values;
            self.toggle(entry);
            go_on(self);
            self.toggle(entry);
        }
    }

    fn in_order(&mut self, depth: usize) {
        self.counts.nodes += 1;
        match self.open.get(depth) {
            None => self.counts.found(&self.grid),
            Some(&cell) => self.try_each(self.candidates(cell), |it| it.in_order(depth + 1)),
        }
    }

    fn tightest(&self) -> Option<Entry> {
        let mut tightest = None;
        let mut fewest = u32::MAX;
        for entry in self.empty_among(&self.open) {
            if entry.values == 0 {
                return Some(entry);
            } else if entry.values.count_ones() < fewest {
                fewest = entry.values.count_ones();
                tightest = Some(entry);
            }
        }
        tightest
    }

    fn hidden_single(&self) -> Option<Entry> {
        self.open_in_unit.iter().find_map(|cells| {
            let (mut once, mut twice) = (0, 0);
            for Entry { values, .. } in self.empty_among(cells) {
                twice |= once & values;
                once |= values;
            }
            let singles = Some(once & !twice).filter(|&singles| singles != 0)?;
            let values = singles & singles.wrapping_neg();
            let cell = self.empty_among(cells).find(|entry| entry.values & values != 0)?.cell;
            Some(Entry { cell, values })
        })
    }

    fn fewest<const DEDUCES: bool>(&mut self) {
        self.counts.nodes += 1;
        let deduced_before = self.deduced.len();
        let mut tightest = self.tightest();
        while DEDUCES && let Some(entry) = tightest.filter(|entry| entry.values != 0) {
            let naked = Some(entry).filter(|entry| entry.values.is_power_of_two());
            let Some(single) = naked.or_else(|| self.hidden_single()) else { break };
            self.toggle(single);
            self.deduced.push(single);
            tightest = self.tightest();
        }
        match tightest {
            None => self.counts.found(&self.grid),
            Some(entry) => self.try_each(entry, Self::fewest::<DEDUCES>),
        }
        while self.deduced.len() > deduced_before
            && let Some(single) = self.deduced.pop()
        {
            self.toggle(single);
        }
    }
}

pub fn in_order<const BY_COLUMNS: bool>(grid: &Sudoku) -> Counts {
    let mut search = Search::new(grid);
    if BY_COLUMNS {
        search.open.sort_by_key(|cell| cell.index % 9);
    }
    search.in_order(0);
    search.counts
}

pub fn fewest<const DEDUCES: bool>(grid: &Sudoku) -> Counts {
    let mut search = Search::new(grid);
    search.fewest::<DEDUCES>();
    search.counts
}
