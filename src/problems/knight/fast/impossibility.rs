//! Reasons why a board has no tour, found without searching. Each is a proof, which the user is
//! shown.
//!
//! - *Colours.* A jump changes colour, so the two colours differ by one square at most. If they do,
//!   the tour is open and starts on the commoner one.
//! - *Schwenk's theorem* lists the rectangles with no blocked square that have no closed tour.
//! - *Four rows*, with no blocked square. Outer squares are half of all, and never follow each
//!   other. A tour that starts on an inner row must then alternate between inner and outer. It also
//!   alternates colours, so it reaches outer squares of one colour only. The argument is Louis
//!   Pósa's.
//! - *Reach.* A flood fill from the start must meet every free square.

use crate::grid::Dimensions;
use crate::i18n::Message;
use crate::message;
use crate::problems::knight::Knight;
use crate::problems::knight::padded_board::PaddedBoard;

pub fn objection(board: &Knight, padded: &PaddedBoard) -> Option<Message> {
    colours(board)
        .or_else(|| board.blocked.is_empty().then(|| shape(board)).flatten())
        .or_else(|| unreachable(board, padded))
}

fn colours(board: &Knight) -> Option<Message> {
    let blocked_light = board.blocked.iter().filter(|square| square.is_light()).count();
    let light = board.dimensions.area().div_ceil(2) - blocked_light;
    let dark = board.free_squares() - light;
    Some(match light.abs_diff(dark) {
        0 => return None,
        _ if board.closed => message!("knight-colours-closed", light = light, dark = dark),
        1 if board.start.is_light() == (light > dark) => return None,
        1 if board.start.is_light() => {
            message!("knight-colours-start-light", light = light, dark = dark)
        }
        1 => message!("knight-colours-start-dark", light = light, dark = dark),
        _ => message!("knight-colours-apart", light = light, dark = dark),
    })
}

/// Schwenk's theorem, and the rule for boards four squares wide.
fn shape(board: &Knight) -> Option<Message> {
    let Dimensions { rows, columns } = board.dimensions;
    let short = rows.min(columns);
    let long = rows.max(columns);
    if board.closed && matches!((short, long), (1 | 2 | 4, _) | (3, 4 | 6 | 8)) {
        Some(message!("knight-schwenk", rows = rows, columns = columns))
    } else if rows == 4 && matches!(board.start.row, 1 | 2) {
        Some(message!("knight-four-rows"))
    } else if columns == 4 && matches!(board.start.column, 1 | 2) {
        Some(message!("knight-four-columns"))
    } else {
        None
    }
}

fn unreachable(board: &Knight, padded: &PaddedBoard) -> Option<Message> {
    if board.blocked.is_empty() && board.dimensions.rows.min(board.dimensions.columns) > 3 {
        return None;
    }
    let mut unseen = padded.clone();
    unseen.free[padded.start] = false;
    let mut frontier = vec![padded.start];
    while let Some(spot) = frontier.pop() {
        for next in unseen.exits(spot).map(|jump| padded.after(spot, jump)) {
            unseen.free[next] = false;
            frontier.push(next);
        }
    }
    let square = padded.square(unseen.free_spots().next()?);
    Some(message!("knight-unreachable", square = square.on(board.dimensions)))
}
