//! The way back: each open call shows the expression that is waiting, and the value that a call
//! returns drops into its caller's.

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::waiting::{LONGEST_RESULT, Piece, Templates, Waiting, operand};
use super::{Moment, Picture};
use crate::i18n::elided;
use crate::message;
use crate::program::Call;
use crate::program::recording::Content;
use crate::scene::fonts::Face;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene};

/// Of a deeper stack, the first call and the latest are drawn.
const MOST_ROWS: usize = 8;
const ROW_HEIGHT: f32 = 1.15;
const PADDING: f32 = 0.3;
const WIDEST: f32 = 17.0;
const HOLE: f32 = 0.5;
/// The most characters that are shown on each side of the hole.
const LONGEST_SIDE: usize = 56;
const CODE: Lettering =
    Lettering { face: Face::Code, ..Lettering::new(Ink::Given, 0.5).aligned(Align::Min) };

pub struct WayBack {
    templates: Templates,
    rows: usize,
    width: f32,
    does_work: bool,
}

/// What a row says. `after` is `None` if the row has no hole.
struct Row {
    before: String,
    dropped: Option<String>,
    after: Option<String>,
}

impl Row {
    fn plain(text: String) -> Self {
        Self { before: text, dropped: None, after: None }
    }

    fn of_running(call: Call, is_leaving: bool) -> Self {
        let result = call.returned().map(|it| format!(" → {}", it.brief_text(LONGEST_RESULT)));
        let ending = result.or(call.raised().map(|name| format!(": raise {name}")));
        Self::plain(call.heading() + &ending.filter(|_| is_leaving).unwrap_or_default())
    }

    fn width(&self, lettering: Lettering) -> f32 {
        let hole = self
            .dropped
            .as_ref()
            .map_or(HOLE * lettering.size / CODE.size, |it| lettering.width(it));
        lettering.width(&self.before)
            + self.after.as_ref().map_or(0.0, |it| hole + lettering.width(it))
    }
}

impl WayBack {
    /// Calls that give nothing back have no way back to show.
    pub fn of(root: Call, code: &str) -> Option<Self> {
        const MEASURED: usize = 200;
        let templates = Templates::of(root.recording(), code);
        let calls = || root.subtree().skip(1).take(MEASURED);
        let gives_nothing =
            |call: Call| call.returned().is_some_and(|it| it.content() == Content::None);
        // A call that is a statement by itself is waited for by nothing.
        let waiting = || calls().filter_map(|it| templates.waiting_for(it));
        let does_work = waiting()
            .any(|it| it.pieces.iter().filter_map(Piece::code).any(|code| !code.is_empty()));
        if calls().all(gives_nothing) || !(does_work || waiting().any(|it| it.is_result)) {
            return None;
        }
        let depth = root.tree().calls().map(Call::depth).max()?;
        let mut picture =
            Self { templates, rows: (depth + 1).min(MOST_ROWS), width: 0.0, does_work };
        let rows = calls().flat_map(|call| {
            [false, true].map(|has_returned| picture.row_waiting_for(call, has_returned))
        });
        let rows = rows.chain([Row::of_running(root, true)]);
        picture.width = rows.map(|row| row.width(CODE)).fold(0.0, f32::max).min(WIDEST);
        Some(picture)
    }

    /// Whether a result is ever more than handed on as it is.
    pub fn does_work(&self) -> bool {
        self.does_work
    }

    /// The row of the call's caller.
    fn row_waiting_for(&self, call: Call, has_returned: bool) -> Row {
        let heading = call.parent().map(Call::heading).unwrap_or_default();
        let Some(Waiting { is_result, pieces }) = self.templates.waiting_for(call) else {
            return Row::plain(format!("{heading}  …"));
        };
        let text_of = |pieces: &[Piece]| {
            let code = pieces.iter().filter_map(Piece::code);
            elided(&String::from_iter(code), LONGEST_SIDE)
        };
        let (before, after) =
            pieces.split_at(pieces.iter().take_while(|it| **it != Piece::Hole).count());
        let result = call.returned().filter(|_| has_returned);
        Row {
            before: format!("{heading}{}{}", if is_result { " → " } else { ": " }, text_of(before)),
            dropped: result.map(|it| operand(it.brief_text(LONGEST_RESULT))),
            after: Some(text_of(after)),
        }
    }

    /// The first call is at the bottom, as in the stack.
    fn place_of(&self, row: usize) -> Rect {
        let corner = pos2(0.0, (self.rows - 1 - row) as f32 * ROW_HEIGHT);
        Rect::from_min_size(corner, vec2(self.width + 2.0 * PADDING, 1.0))
    }

    fn draw_row(&self, row: &Row, place: Rect, fill: Ink, scene: &mut Scene) {
        scene.pad(place, 0.12, fill);
        let shrinking = (self.width / row.width(CODE)).min(1.0);
        let lettering = Lettering { size: CODE.size * shrinking, ..CODE };
        let mut at = place.left_center() + vec2(PADDING, 0.0);
        write_code(&row.before, at, lettering, scene);
        at.x += lettering.width(&row.before);
        let Some(after) = &row.after else { return };
        at.x += match &row.dropped {
            Some(value) => draw_dropped(value, at, lettering, scene),
            None => {
                let side = HOLE * shrinking;
                let hole = Rect::from_min_size(at - vec2(0.0, side / 2.0), vec2(side, side));
                scene.tile(hole.shrink(0.04), 0.06, Ink::Paper, Pen::new(Ink::Path, 0.05));
                side
            }
        };
        write_code(after, at, lettering, scene);
    }
}

/// A screen rounds the size of its letters, so a whole line of them would drift into the hole.
fn write_code(code: &str, mut at: Pos2, lettering: Lettering, scene: &mut Scene) {
    for word in code.split_inclusive(' ') {
        scene.text(at, word, lettering);
        at.x += lettering.width(word);
    }
}

/// Returns the value's width.
fn draw_dropped(value: &str, at: Pos2, lettering: Lettering, scene: &mut Scene) -> f32 {
    let width = lettering.width(value);
    let movement = Movement::Drop { from: at.y - ROW_HEIGHT };
    scene.moving(at.y.to_bits(), at, movement, |scene| {
        scene.text(at, value, Lettering { ink: Ink::Path, ..lettering });
        let under = at + vec2(0.0, 0.6 * lettering.size);
        scene.line(under, under + vec2(width, 0.0), Pen::new(Ink::Path, 0.05));
    });
    width
}

impl Picture for WayBack {
    fn extent(&self) -> Rect {
        self.place_of(0).union(self.place_of(self.rows - 1)).expand(0.1)
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let running = moment.call;
        let top = running.depth().min(self.rows - 1);
        let row = Row::of_running(running, moment.is_leaving);
        let fill = if moment.is_idle { Ink::Backdrop } else { Ink::Trying };
        self.draw_row(&row, self.place_of(top), fill, scene);
        let left_out = running.depth() - top;
        for (rank, call) in (0..top).rev().zip(running.ancestry()) {
            let has_returned = moment.is_leaving && call.index == running.index;
            let row = match rank {
                1 if left_out > 0 => Row::plain(
                    scene.localizer.tr(message!("picture-more-calls", count = left_out + 1)),
                ),
                0 => {
                    let outermost = call.ancestry().find(|it| it.depth() == 1).unwrap_or(call);
                    self.row_waiting_for(outermost, has_returned)
                }
                _ => self.row_waiting_for(call, has_returned),
            };
            let fill = if row.dropped.is_some() { Ink::PathShade } else { Ink::Backdrop };
            self.draw_row(&row, self.place_of(rank), fill, scene);
        }
    }
}
