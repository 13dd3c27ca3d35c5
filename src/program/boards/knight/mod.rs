//! A program's choices, read as a knight's tour. A slot is a step of the path.

mod start_board;
mod trail;
mod written;

use emath::Rect;

use self::start_board::{Marks, StartBoard};
use self::trail::{Trail, is_jump};
use super::grid::Coordinates;
use super::problem_kind::{Judge, Judged};
use super::{
    BoardReading, Choice, Evidence, Position, ProblemKind, Puzzle, Search, SearchPicture,
    StepPosition, Survey, WrittenPosition, course, fit,
};
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Argument, Message, joined};
use crate::message;
use crate::problems::knight::path_picture::{Colouring, Path};
use crate::problems::knight::{JUMPS, Knight, picture, small_board};
use crate::program::Call;
use crate::program::answer::Block;
use crate::program::recording::Content;
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Scene, board};
use crate::watch::tree::SmallBoard;

/// A choice's value is a place, on a board so wide that it holds those off the real one too.
const WIDTH: i32 = 2048;

fn value_of([row, column]: Coordinates) -> i32 {
    (row + WIDTH / 2) * WIDTH + column + WIDTH / 2
}

fn place_of(choice: Choice) -> Coordinates {
    [choice.value / WIDTH - WIDTH / 2, choice.value % WIDTH - WIDTH / 2]
}

fn position_of(path: impl IntoIterator<Item = Coordinates>) -> Position {
    (0..).zip(path).map(|(slot, place)| Choice { slot, value: value_of(place) }).collect()
}

struct Touring {
    trail: Trail,
    start_board: StartBoard,
    /// A heuristic that never goes back may get stuck, and be none the worse a program.
    goes_back: bool,
    /// A program may only mark the squares within reach, or measure distances.
    seeks_tour: bool,
}

impl Judged for Knight {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 1,
        name_parts: &["knight", "cavalier"],
        name_words: &[],
        readings: |root, _| readings(root),
        stated_puzzles: |_| Vec::new(),
        has_given_start: true,
    });
}

fn readings(root: Call) -> Vec<BoardReading> {
    /// Of two ways to pair the same numbers, the right one agrees with the matrix.
    const WITHOUT_MATRIX: f32 = 0.98;
    let reading = |(trail, fit): (Trail, f32)| {
        let marks = Marks::find(&trail, root);
        let variables =
            marks.as_ref().map_or(trail.variables(), |it| std::slice::from_ref(&it.variable));
        let name = joined(variables.iter().map(|it| it.name(root.values())), ", ");
        let fit = if marks.is_some() { fit } else { WITHOUT_MATRIX * fit };
        BoardReading::of_search(ProblemKind::of::<Knight>(), name, fit, move |root| {
            let goes_back = root.subtree().any(|call| call.children().len() > 1);
            let start_board = StartBoard::of(&trail, root)?;
            let seeks_tour =
                counts_steps(root) && has_goal(root, start_board.area.dimensions.area());
            Some(Touring { start_board, trail: trail.clone(), goes_back, seeks_tour })
        })
    };
    Trail::fitting(root).into_iter().map(reading).collect()
}

/// Whether the function's name or calls show that it seeks something that it may fail to find.
fn has_goal(root: Call, squares: usize) -> bool {
    let says_yes_or_no =
        |call: Call| call.returned().is_some_and(|it| matches!(it.content(), Content::Bool(_)));
    let fills_board = |call: Call| call.depth() + 1 >= squares;
    ProblemKind::hints_at_tour(root.function())
        || root.subtree().any(|call| says_yes_or_no(call) || fills_board(call))
}

/// Whether a number, or the length of a list, goes up or down by one from each call to the next.
fn counts_steps(root: Call) -> bool {
    Variable::all_in(root.entry()).iter().any(|variable| {
        let amount = |call: Call| variable.value_in(call.entry())?.amount();
        let step_of = |call: Call| Some(amount(call)?.abs_diff(amount(call.parent()?)?));
        let mut first_children = fit::sample(root).filter_map(|call| call.child(0));
        first_children.all(|child| step_of(child) == Some(1))
    })
}

impl Touring {
    fn dimensions(&self) -> Dimensions {
        self.start_board.area.dimensions
    }

    fn square(&self, choice: Choice) -> Option<Square> {
        self.start_board.area.square(place_of(choice))
    }

    fn squares(&self, position: &[Choice]) -> Vec<Square> {
        position.iter().filter_map(|&choice| self.square(choice)).collect()
    }

    fn board(&self, start: Square) -> Knight {
        Knight {
            blocked: self.start_board.blocked.clone(),
            ..Knight::plain(self.dimensions(), start)
        }
    }
}

impl Puzzle for Touring {
    fn title(&self) -> Message {
        ProblemKind::of::<Knight>().title_on(self.dimensions())
    }

    fn full_size(&self) -> usize {
        self.dimensions().area() - self.start_board.blocked.len()
    }

    fn shortfall(&self, missing: usize) -> Message {
        message!("short-of-squares", count = missing)
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        let mut is_visited = vec![false; self.dimensions().area()];
        for (index, &choice) in position.iter().enumerate() {
            let Some(square) =
                self.square(choice).filter(|it| !self.start_board.blocked.contains(it))
            else {
                return Some(message!("breach-knight-off-board", square = self.label(choice)));
            };
            if std::mem::replace(&mut is_visited[self.dimensions().index(square)], true) {
                return Some(message!("breach-knight-again", square = self.label(choice)));
            }
            let before =
                position[..index].last().filter(|&&it| !is_jump(place_of(it), place_of(choice)));
            if let Some(&before) = before {
                let [from, to] = [before, choice].map(|choice| self.label(choice));
                return Some(message!("breach-knight-jump", from = from, to = to));
            }
        }
        None
    }

    fn count(
        &self,
        position: &[Choice],
        most: u64,
        cancel_check: CancelCheck,
    ) -> Result<Option<u64>, Cancelled> {
        let mut visited = self.squares(position);
        let Some(start) = visited.pop() else { return Ok(None) };
        let mut board = self.board(start);
        board.blocked.extend(visited);
        course::count_solutions(&board, most, cancel_check)
    }

    fn positions_in(&self, block: &Block) -> Vec<WrittenPosition> {
        let area = self.start_board.area;
        let on_ground =
            |[row, column]: Coordinates| [row + area.origin[0], column + area.origin[1]];
        let on_board = |path: written::WrittenPath| WrittenPosition {
            convention: path.convention,
            position: position_of(path.places.into_iter().map(on_ground)),
        };
        written::paths_in(block, area).into_iter().map(on_board).collect()
    }

    fn is_stated(&self) -> bool {
        self.start_board.is_stated
    }
}

impl Search for Touring {
    fn puzzle(&self) -> &dyn Puzzle {
        self
    }

    fn position_in(&self, call: Call, _: VisibleVariables) -> Option<Position> {
        Some(position_of(self.trail.path(call)?))
    }

    fn variable_to_restore(&self) -> Option<&Variable> {
        match (&self.start_board.marks, &self.trail) {
            (Some(marks), _) => Some(&marks.variable),
            (None, Trail::Path(variable)) => Some(variable),
            _ => None,
        }
    }

    fn next_slot(&self, position: &[Choice]) -> Option<i32> {
        Some(position.len() as i32)
    }

    fn options(&self, position: &[Choice], _slot: i32) -> Vec<i32> {
        let Some([row, column]) = position.last().copied().map(place_of) else { return Vec::new() };
        JUMPS.map(|it| value_of([row + i32::from(it.down), column + i32::from(it.right)])).into()
    }

    fn coordinates(&self, choice: Choice) -> Option<[i32; 2]> {
        Some(place_of(choice))
    }

    /// The program may be looking for a closed tour.
    fn may_be_unwanted(&self, tour: &[Choice]) -> bool {
        !tour
            .first()
            .zip(tour.last())
            .is_some_and(|(&first, &last)| is_jump(place_of(first), place_of(last)))
    }

    /// The jumps are a knight's, but the program may be after a shortest path, and not a tour.
    fn evidence(&self, root: Call, survey: &Survey) -> Evidence {
        let has_filled_board = survey.largest.map(usize::from) == Some(self.full_size());
        let is_tour = has_filled_board || ProblemKind::hints_at_tour(root.function());
        if is_tour { Evidence::Plain } else { Evidence::Likely }
    }

    fn is_sure(&self) -> bool {
        self.seeks_tour
            && ((self.start_board.is_sure && self.goes_back) || self.start_board.is_overstepped)
    }

    fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        let path_of = |call: Call| self.position(call).map(|position| self.squares(&position));
        let Some(&[start]) = path_of(root).as_deref() else { return Ok(None) };
        let is_same = |call: Call, tour| path_of(call) == Some(tour);
        course::matching_algorithm(&self.board(start), root, &is_same, cancel_check)
    }
}

impl SearchPicture for Touring {
    fn label(&self, choice: Choice) -> Argument {
        let [row, column] = place_of(choice);
        let off_board = || format!("({row},\u{a0}{column})").into();
        self.square(choice).map_or_else(off_board, |square| square.on(self.dimensions()))
    }

    fn describe(&self, choice: Choice) -> Message {
        message!("choice-jump", square = self.label(choice))
    }

    fn extent(&self) -> Rect {
        board::extent(self.dimensions())
    }

    fn draw(&self, scene: &mut Scene, shown: &StepPosition) {
        let board = self.board(Square::default());
        picture::ground(&board, scene);
        shown.light(scene, |choice| self.square(choice).map(board::cell), |_| String::new());
        let squares = self.squares(shown.position);
        Path { board: &board, squares: &squares, colouring: Colouring::Plain(shown.ink) }
            .draw(scene);
        if let Some(&last) = squares.last().filter(|_| self.breach(shown.position).is_some()) {
            scene.blame(last, last);
        }
        scene.rulers(self.dimensions());
    }

    fn small_board(&self) -> Option<SmallBoard> {
        small_board::size(self.dimensions())
    }

    fn draw_small(&self, scene: &mut Scene, position: &[Choice], ink: Ink) {
        small_board::draw(&self.board(Square::default()), &self.squares(position), scene, ink);
    }
}
