//! When the start has no tour, finds and marks the starts that have one.

use std::time::{Duration, Instant};

use egui::Ui;

use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::Square;
use crate::i18n::Message;
use crate::message;
use crate::problems::knight::Knight;
use crate::scene::board::centre;
use crate::scene::{Ink, Pen, Scene};
use crate::widgets::UiExt;
use crate::widgets::prospect::CanFinish;
use crate::worker::job::Job;

/// A large board has too many starts to try, so the nearest go first, for this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);

struct Starts {
    with_tour: Vec<Square>,
    /// Whether every start has been decided.
    is_whole: bool,
}

pub struct OtherStarts(Job<Starts>);

impl OtherStarts {
    pub fn of(board: &Knight, ui: &Ui) -> Self {
        let board = board.clone();
        Self(Job::start(ui.wake(), move |post| find(board, &|| post.check_cancelled())))
    }

    /// Returns `None` until there is something to say.
    pub fn advice(&mut self) -> Option<Message> {
        let Starts { with_tour, is_whole } = self.0.poll().ok()??;
        match (with_tour.len(), is_whole) {
            (0, true) => Some(message!("knight-no-start")),
            (0, false) => None,
            (count, true) => Some(message!("knight-other-starts", count = count)),
            (_, false) => Some(message!("knight-some-starts")),
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        for &square in self.0.latest().iter().flat_map(|starts| &starts.with_tour) {
            scene.disc(centre(square), 0.2, Ink::Solution, Some(Pen::new(Ink::Paper, 0.05)));
        }
    }
}

fn find(mut board: Knight, cancel_check: CancelCheck) -> Result<Starts, Cancelled> {
    let began = Instant::now();
    let Square { row, column } = board.start;
    let mut squares = Vec::from_iter(board.dimensions.squares());
    squares.retain(|square| !board.blocked.contains(square));
    squares.sort_by_key(|square| square.row.abs_diff(row).max(square.column.abs_diff(column)));
    let mut starts = Starts { with_tour: Vec::new(), is_whole: true };
    for square in squares {
        cancel_check()?;
        if began.elapsed() >= LONGEST_SEARCH {
            return Ok(Starts { is_whole: false, ..starts });
        }
        board.start = square;
        match CanFinish::about(&board, cancel_check)? {
            CanFinish::Yes => starts.with_tour.push(square),
            CanFinish::No => {}
            CanFinish::Unknown => starts.is_whole = false,
        }
    }
    Ok(starts)
}
