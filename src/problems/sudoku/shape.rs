//! The geometry of a grid: its side, its boxes, and the units in which no value may repeat.

use crate::grid::{Dimensions, Square};
use crate::i18n::{Argument, Message, excerpt, joined};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub box_height: u8,
    pub box_width: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

/// A row, a column or a box. Boxes are numbered in row order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: UnitKind,
    pub number: u8,
}

impl Shape {
    pub const CLASSIC: Self = Self::new(3, 3);
    pub const ALL: [Self; 6] = [
        Self::new(2, 2),
        Self::new(2, 3),
        Self::CLASSIC,
        Self::new(3, 4),
        Self::new(4, 4),
        Self::new(5, 5),
    ];
    pub const LARGEST_SIDE: usize = 25;

    const fn new(box_height: u8, box_width: u8) -> Self {
        Self { box_height, box_width }
    }

    pub fn of_side(side: usize) -> Result<Self, Message> {
        Self::ALL.into_iter().find(|shape| usize::from(shape.side()) == side).ok_or_else(|| {
            let sides = joined(Self::ALL.map(Self::side), ", ");
            message!("sudoku-error-side", side = side, sides = sides)
        })
    }

    pub fn of_boxes(height: i64, width: i64) -> Result<Self, Message> {
        let name = |shape: Self| format!("{}×{}", shape.box_height, shape.box_width);
        let boxes = format!("{height}×{width}");
        let shape = Self::ALL.into_iter().find(|&shape| name(shape) == boxes);
        shape.ok_or_else(|| {
            message!("sudoku-error-boxes", boxes = boxes, known = joined(Self::ALL.map(name), ", "))
        })
    }

    pub fn side(self) -> u8 {
        self.box_height * self.box_width
    }

    pub fn area(self) -> usize {
        self.dimensions().area()
    }

    pub fn dimensions(self) -> Dimensions {
        Dimensions::square(self.side().into())
    }

    pub fn square(self, cell: usize) -> Square {
        self.dimensions().at(cell)
    }

    /// The cell as an argument of a message.
    pub fn name(self, cell: usize) -> Argument {
        self.square(cell).on(self.dimensions())
    }

    /// Says that what a text has in a cell is none of this grid's values.
    pub fn unfit_symbol(self, cell: usize, symbol: &str) -> Message {
        let Square { row, column } = self.square(cell);
        message!(
            "sudoku-error-symbol",
            symbol = excerpt(symbol),
            row = row + 1,
            column = column + 1,
            side = self.side()
        )
        .with_place_on_board(message!("error-square-on-board", square = self.name(cell)))
    }

    pub fn drawn_with_tall_boxes(self) -> Message {
        let Self { box_height: short, box_width: long } = self;
        message!("sudoku-error-tall-boxes", side = self.side(), long = long, short = short)
    }

    /// Says that a row of a text has too few cells, or too many.
    pub fn ragged_row(self, row: usize, count: usize) -> Message {
        let on_board = Argument::Row(row as u16, self.dimensions());
        message!("sudoku-error-ragged", row = row + 1, count = count, expected = self.side())
            .with_place_on_board(message!("error-row-on-board", row = on_board))
    }

    pub fn units(self) -> impl Iterator<Item = Unit> {
        let of_kind = move |kind| (0..self.side()).map(move |number| Unit { kind, number });
        [UnitKind::Row, UnitKind::Column, UnitKind::Box].into_iter().flat_map(of_kind)
    }

    /// The cell's row, column and box.
    pub fn units_of(self, cell: usize) -> [Unit; 3] {
        let side = usize::from(self.side());
        let row = (cell / side) as u8;
        let column = (cell % side) as u8;
        let block = row / self.box_height * self.box_height + column / self.box_width;
        [
            Unit { kind: UnitKind::Row, number: row },
            Unit { kind: UnitKind::Column, number: column },
            Unit { kind: UnitKind::Box, number: block },
        ]
    }

    /// The other cells of the cell's row, column and box. A cell in two of those comes twice.
    pub fn peers(self, cell: usize) -> impl Iterator<Item = usize> {
        let cells = self.units_of(cell).into_iter().flat_map(move |unit| self.cells(unit));
        cells.filter(move |&peer| peer != cell)
    }

    /// The unit's index in [`Self::units`].
    pub fn index(self, unit: Unit) -> usize {
        unit.kind as usize * usize::from(self.side()) + usize::from(unit.number)
    }

    pub fn cells(self, unit: Unit) -> impl Iterator<Item = usize> + Clone {
        let Self { box_height: height, box_width: width } = self;
        (0..self.side()).map(move |along| {
            let (row, column) = match unit.kind {
                UnitKind::Row => (unit.number, along),
                UnitKind::Column => (along, unit.number),
                UnitKind::Box => (
                    unit.number / height * height + along / width,
                    unit.number % height * width + along % width,
                ),
            };
            usize::from(row) * usize::from(self.side()) + usize::from(column)
        })
    }

    /// The unit as a person finds it on the grid, where boxes have no numbers.
    pub fn unit_name(self, unit: Unit) -> Message {
        if unit.kind != UnitKind::Box {
            return self.unit_number(unit);
        }
        let [bands, stacks] = [self.box_width, self.box_height];
        if bands > 3 {
            let corner = self.cells(unit).next().unwrap_or_default();
            return message!("sudoku-box-from", square = self.name(corner));
        }
        let among = |place: u8, count: u8, [first, last]: [&'static str; 2]| match place {
            0 => first,
            _ if place + 1 == count => last,
            _ => "middle",
        };
        let band = among(unit.number / stacks, bands, ["top", "bottom"]);
        let stack = among(unit.number % stacks, stacks, ["left", "right"]);
        message!("sudoku-box-at", place = format!("{band}-{stack}"))
    }

    /// The unit as a program numbers it.
    pub fn unit_number(self, unit: Unit) -> Message {
        let number = u16::from(unit.number);
        match unit.kind {
            UnitKind::Row => message!("unit-row", row = Argument::Row(number, self.dimensions())),
            UnitKind::Column => message!("unit-column", column = Argument::Column(number)),
            UnitKind::Box => message!("sudoku-unit-box", index = Argument::Position(number.into())),
        }
    }
}
