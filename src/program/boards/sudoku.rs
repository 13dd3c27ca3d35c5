//! A program's grid, read as a Sudoku.

use emath::Rect;

use super::fit::Leeway;
use super::grid::Grid;
use super::problem_kind::{Judge, Judged};
use super::search::narrowed;
use super::{
    BoardReading, Choice, Convention, Evidence, Position, ProblemKind, Puzzle, Search,
    SearchPicture, StepPosition, Survey, WrittenPosition, course, fit,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::sudoku::{Shape, Sudoku, picture, small_board};
use crate::program::Call;
use crate::program::answer::Block;
use crate::program::recording::Atom;
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

/// With fewer givens, a grid of 9 by 9 could be any table of digits.
const FEWEST_GIVENS: usize = 17;

struct Filling {
    variable: Variable,
    givens: Sudoku,
    /// Whether some call was seen to write in the grid, or the first call makes no other.
    is_live: bool,
}

impl Judged for Sudoku {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 0,
        name_parts: &["sudoku"],
        name_words: &[],
        readings: |root, _| readings(root),
        stated_puzzles: |_| Vec::new(),
        has_given_start: true,
    });
}

fn readings(root: Call) -> Vec<BoardReading> {
    let reading = |variable: Variable| {
        let filling = Filling::of(&variable, root)?;
        let fit = fit::of(root, Leeway::SkipsAndDeductions, |call| filling.position(call));
        // A program that gives up before it writes anything is still about its grid.
        let fit = fit.or((filling.givens.givens() >= FEWEST_GIVENS).then_some(0.1))?;
        let name = variable.name(root.values());
        let search_of = move |root: Call| Filling::of(&variable, root);
        Some(BoardReading::of_search(ProblemKind::of::<Sudoku>(), name, fit, search_of))
    };
    Variable::all_in(root.entry()).into_iter().filter_map(reading).collect()
}

/// Anything but a number above 0 is an empty cell.
fn values_of(variable: &Variable, state: VisibleVariables) -> Option<Vec<i32>> {
    let grid = Grid::of(variable.value_in(state)?).filter(Grid::is_square)?;
    let value = |cell: &Option<Atom>| cell.and_then(Atom::number).map_or(0, narrowed).max(0);
    Some(grid.cells.iter().map(value).collect())
}

impl Filling {
    fn of(variable: &Variable, root: Call) -> Option<Self> {
        let values = values_of(variable, root.entry())?;
        let shape = Shape::of_side(values.len().isqrt()).ok()?;
        let digit = |value: i32| u8::try_from(value).ok().filter(|&it| it <= shape.side());
        let cells = values.into_iter().map(digit).collect::<Option<_>>()?;
        let is_live = root.is_leaf() || variable.changes_under(root);
        Some(Self { variable: variable.clone(), givens: Sudoku { shape, cells }, is_live })
    }

    fn side(&self) -> i32 {
        self.givens.shape.side().into()
    }

    /// The givens and the position, without the values that no Sudoku has.
    fn grid(&self, position: &[Choice]) -> Sudoku {
        let mut grid = self.givens.clone();
        for choice in position.iter().filter(|choice| choice.value <= self.side()) {
            grid.cells[choice.slot as usize] = choice.value as u8;
        }
        grid
    }

    /// The cells that differ from the givens.
    fn position_of(&self, values: Vec<i32>) -> Option<Position> {
        let givens = &self.givens.cells;
        let is_whole = values.len() == givens.len();
        let cells = (0..).zip(values).map(|(slot, value)| Choice { slot, value });
        is_whole
            .then(|| cells.filter(|it| it.value != i32::from(givens[it.slot as usize])).collect())
    }

    fn cell_name(&self, choice: Choice) -> Argument {
        self.givens.shape.name(choice.slot as usize)
    }
}

impl Puzzle for Filling {
    fn title(&self) -> Message {
        ProblemKind::of::<Sudoku>().title_on(self.givens.shape.dimensions())
    }

    fn full_size(&self) -> usize {
        self.givens.cells.len() - self.givens.givens()
    }

    fn shortfall(&self, missing: usize) -> Message {
        message!("short-of-cells", count = missing)
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        if let Some(&choice) = position.iter().find(|it| self.givens.cells[it.slot as usize] != 0) {
            return Some(message!("breach-given", square = self.cell_name(choice)));
        }
        if let Some(&choice) = position.iter().find(|choice| choice.value > self.side()) {
            return Some(self.describe(choice));
        }
        let grid = self.grid(position);
        let conflict = grid.has_conflict().then(|| grid.conflicts().next()).flatten()?;
        let [first, second] = conflict.cells;
        Some(message!(
            "breach-repeated-digit",
            value = grid.cells[first],
            unit = grid.shape.unit_name(conflict.unit),
            first = grid.shape.name(first),
            second = grid.shape.name(second)
        ))
    }

    fn count(
        &self,
        position: &[Choice],
        most: u64,
        cancel_check: CancelCheck,
    ) -> Result<Option<u64>, Cancelled> {
        course::count_solutions(&self.grid(position), most, cancel_check)
    }

    fn must_be_filled(&self) -> bool {
        true
    }

    fn positions_in(&self, block: &Block) -> Vec<WrittenPosition> {
        let count = self.givens.cells.len();
        let value_of = |cell: &String| {
            if block.is_blank(cell) { Some(0) } else { cell.parse::<u8>().ok().map(i32::from) }
        };
        let of_cells = || block.cells(count)?.iter().map(value_of).collect::<Option<_>>();
        // The frame of a full grid may be drawn with any signs.
        let of_digits = || {
            let symbols = block.words.iter().flat_map(|word| word.chars());
            let symbols = symbols.filter(|symbol| symbol.is_alphanumeric()).take(count + 1);
            symbols.map(|symbol| Some(symbol.to_digit(10)? as i32)).collect()
        };
        let values: Option<Vec<i32>> = of_cells().or_else(of_digits);
        let position = values.and_then(|values| self.position_of(values));
        let convention = Convention::default();
        Vec::from_iter(position.map(|position| WrittenPosition { convention, position }))
    }

    fn is_stated(&self) -> bool {
        true
    }
}

impl Search for Filling {
    fn puzzle(&self) -> &dyn Puzzle {
        self
    }

    fn position_in(&self, _: Call, state: VisibleVariables) -> Option<Position> {
        self.position_of(values_of(&self.variable, state)?)
    }

    fn variable_to_restore(&self) -> Option<&Variable> {
        Some(&self.variable)
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        self.grid(position).cells.iter().position(|&cell| cell == 0).map(|cell| cell as i32)
    }

    fn options(&self, _: &[Choice], _slot: i32) -> Vec<i32> {
        (1..=self.side()).collect()
    }

    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let is_puzzle = self.givens.shape == Shape::CLASSIC
            && self.givens.givens() >= FEWEST_GIVENS
            && !self.givens.has_conflict();
        if is_puzzle {
            Evidence::Plain
        } else if survey.is_strict(root)
            && (survey.has_solution() || survey.is_thorough(self, root))
        {
            Evidence::Likely
        } else {
            Evidence::None
        }
    }

    /// Boxes of 2 by 3 may also stand upright.
    fn is_sure(&self) -> bool {
        self.is_live && self.givens.shape.box_height == self.givens.shape.box_width
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        let is_same = |call: Call, grid| self.position(call).map(|it| self.grid(&it)) == Some(grid);
        course::matching_algorithm(&self.givens, root, &is_same, cancel_check)
    }
}

impl SearchPicture for Filling {
    fn label(&self, choice: Choice) -> Argument {
        choice.value.to_string().into()
    }

    fn describe(&self, choice: Choice) -> Message {
        message!("choice-digit", value = self.label(choice), square = self.cell_name(choice))
    }

    fn extent(&self) -> Rect {
        board::extent(self.givens.shape.dimensions())
    }

    fn draw(&self, scene: &mut Scene, shown: &StepPosition) {
        let grid = self.grid(shown.position);
        let place_of = |choice: Choice| Some(picture::rect(grid.shape, choice.slot as usize));
        shown.light(scene, place_of, |choice| choice.value.to_string());
        picture::ring_conflicts(&grid, scene);
        picture::values(&self.givens, &grid, shown.ink, scene);
    }

    fn small_board(&self) -> Option<SmallBoard> {
        small_board::size(self.givens.shape)
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        small_board::draw(&self.givens, &self.grid(position), scene, ink);
    }
}
