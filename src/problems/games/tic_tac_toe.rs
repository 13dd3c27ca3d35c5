//! Tic-tac-toe. Cells are 1 to 9 by rows, and X starts.

use egui::Ui;
use emath::{Rect, Vec2, pos2, vec2};

use super::marks::{self, Grid, Marks, Saved, nth_bit};
use super::table::{Notated, Reckoning, Side, Table};
use super::{DepthFlag, Match};
use crate::bounds::Misfit;
use crate::scene::{Ink, Lettering, Pen, Scene, board};
use crate::search::minimax::{Game, Value};
use crate::square::{Dimensions, Square};
use crate::text::Message;
use crate::ui::{Canvas, Cursor, Desk};
use crate::watch::Script;

const GRID: Grid = Grid { size: Dimensions::square(3), bit: |at| 1 << (at.row * 3 + at.column) };
const CELLS: u64 = 0o777;
const LINES: [u64; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TicTacToe(Marks);

#[derive(clap::Args)]
pub struct Setup {
    /// The cells played so far, from 1 to 9 by rows, such as 152
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    #[command(flatten)]
    depth: DepthFlag,
}

#[inline(always)]
fn has_line(cells: u64) -> bool {
    LINES.iter().any(|line| cells & line == *line)
}

fn square(bit: u64) -> Square {
    GRID.size.at(bit.trailing_zeros() as usize)
}

/// The lines in which the other side has no mark.
fn open_lines(marks: &Marks, side: Side) -> impl Iterator<Item = u64> {
    LINES.into_iter().filter(move |line| marks.sets[side.other() as usize] & line == 0)
}

fn stroke(scene: &mut Scene, line: u64, shift: Vec2, pen: Pen) {
    let [from, to] = [0, 2].map(|rank| board::centre(square(nth_bit(line, rank))) + shift);
    scene.line(from.lerp(to, -0.15), to.lerp(from, -0.15), pen);
}

impl Game for TicTacToe {
    type Position = Marks;

    fn start(&self) -> Marks {
        self.0
    }

    #[inline(always)]
    fn moves(&self, marks: &Marks) -> u16 {
        if has_line(marks.last()) { 0 } else { 9 - u16::from(marks.count) }
    }

    #[inline(always)]
    fn play(&self, marks: &Marks, rank: u16) -> Marks {
        marks.with(nth_bit(CELLS & !marks.all(), rank))
    }

    fn worth(&self, marks: &Marks) -> Value {
        match marks.count {
            _ if has_line(marks.last()) => -Value::WIN,
            9 => Value::DRAW,
            _ => self.reckon(marks).for_side(marks.side()),
        }
    }
}

impl Table for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const TAG: &'static str = "TicTacToe";
    const DEEPEST: u16 = 8;

    type Saved = Saved;
    type Setup = Setup;
    type Tools = Cursor;

    fn example() -> Match<Self> {
        Match { game: marks::played(Self::default(), "1259").expect("legal moves"), depth: None }
    }

    fn opening(&self) -> Self {
        Self::default()
    }

    fn at(&self, marks: Marks) -> Self {
        Self(marks)
    }

    fn from_setup(setup: Setup) -> Result<Match<Self>, Message> {
        Ok(Match::limited(marks::played(Self::default(), &setup.moves)?, setup.depth.depth)?)
    }

    fn from_saved(saved: Saved) -> Result<Match<Self>, Misfit> {
        Match::limited(Self(GRID.read(&saved)?), saved.depth)
    }

    fn to_saved(&self, depth: Option<u16>) -> Saved {
        GRID.save(self.0, depth)
    }

    fn check(&self) -> Result<(), Message> {
        self.0.check::<Self>(has_line)
    }

    fn side(&self, marks: &Marks) -> Side {
        marks.side()
    }

    fn notate(&self, marks: &Marks, rank: u16) -> Notated {
        Notated::Place(nth_bit(CELLS & !marks.all(), rank).trailing_zeros() as u16 + 1)
    }

    fn reckon(&self, marks: &Marks) -> Reckoning {
        Reckoning {
            points: [Side::First, Side::Second].map(|side| open_lines(marks, side).count() as u32),
            divisor: 10,
        }
    }

    fn script(&self) -> Script {
        GRID.script(self.0)
    }

    fn drawing(&self) -> String {
        GRID.drawing(self.0)
    }

    fn extent(&self) -> Rect {
        board::extent(GRID.size)
    }

    fn place(&self, marks: &Marks, rank: u16) -> Rect {
        board::cell(square(nth_bit(CELLS & !marks.all(), rank)))
    }

    fn draw(&self, scene: &mut Scene, marks: &Marks, lit: Option<Rect>) {
        lit.into_iter().for_each(|place| scene.fill(place, Ink::Trying));
        for at in [1.0, 2.0] {
            scene.line(pos2(at, 0.0), pos2(at, 3.0), Pen::new(Ink::Muted, 0.025));
            scene.line(pos2(0.0, at), pos2(3.0, at), Pen::new(Ink::Muted, 0.025));
        }
        for (number, square) in (1..).zip(GRID.size.squares()) {
            let (bit, cell) = ((GRID.bit)(square), board::cell(square));
            let pen = Pen::new(if self.0.all() & bit == 0 { Ink::Path } else { Ink::Given }, 0.08);
            scene.text(cell.min + vec2(0.13, 0.15), number, Lettering::new(Ink::Muted, 0.14));
            match marks.holder(bit) {
                Some(Side::First) => scene.cross(cell.center(), 0.24, pen),
                Some(Side::Second) => scene.ring(cell.center(), 0.24, pen),
                None => {}
            }
        }
        for line in
            LINES.into_iter().filter(|&line| marks.sets.iter().any(|set| set & line == line))
        {
            stroke(scene, line, Vec2::ZERO, Pen::new(Ink::Solution, 0.07));
        }
    }

    fn draw_reckoning(&self, scene: &mut Scene, marks: &Marks) {
        let (mine, shift) = (self.0.side(), vec2(0.05, 0.02));
        open_lines(marks, mine)
            .for_each(|line| stroke(scene, line, -shift, Pen::new(Ink::Solution, 0.03)));
        open_lines(marks, mine.other())
            .for_each(|line| stroke(scene, line, shift, Pen::new(Ink::Refused, 0.03).dashed()));
    }

    fn tools(&mut self, ui: &mut Ui, _: &mut Cursor, _: &mut Desk) {
        Grid::tools(ui);
    }

    fn edit(&mut self, canvas: &mut Canvas, cursor: &mut Cursor) {
        GRID.edit(&mut self.0, canvas, cursor);
    }

    fn selection(&self, cursor: &Cursor) -> Option<Rect> {
        cursor.by_keys.then(|| board::cell(cursor.square))
    }
}
