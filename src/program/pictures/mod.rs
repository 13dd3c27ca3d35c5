//! Pictures for a program that has no board, chosen from the shape of its values.
//!
//! A wrong picture is worse than none, so each kind only takes a variable that all the calls bear
//! out.

mod anatomy;
mod grid;
mod hold;
mod list;
mod offer;
mod table;
mod tree;
mod turtle;
mod waiting;
mod way_back;

use emath::{Pos2, Rect, vec2};

pub use self::offer::{Offer, PictureKind, Pictures, memo_of, walks_over_data};
use super::Call;
use super::recording::{Content, Value};
use super::variable::VisibleVariables;
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene};

/// So many calls under a first call are looked at.
const SAMPLE: usize = 2000;

/// The instant that is drawn.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub call: Call<'a>,
    pub is_leaving: bool,
    /// Whether no call is open, as once the program has made its last.
    pub is_idle: bool,
    pub state: VisibleVariables<'a>,
    /// The variables at the step before.
    pub before: VisibleVariables<'a>,
    /// How many strokes a turtle has drawn.
    pub strokes: u32,
    /// Whether the strokes to come are drawn, faintly.
    pub shows_future: bool,
}

impl<'a> Moment<'a> {
    /// From the running one outwards.
    fn open_calls(self) -> impl Iterator<Item = Call<'a>> {
        self.call.ancestry().filter(move |_| !self.is_idle)
    }

    fn has_ended(self, call: Call) -> bool {
        let (now, end_of) = (self.call, |call: Call| call.index + call.subtree().len() as u32);
        end_of(call) <= now.index
            || (self.is_leaving && (now.index..end_of(now)).contains(&call.index))
    }
}

/// The picture of the calls under one first call, or of the whole run.
pub trait Picture: Send + Sync {
    /// It is the same at every step, so that nothing moves but what changes.
    fn extent(&self) -> Rect;
    fn draw(&self, moment: Moment, scene: &mut Scene);

    /// What the picture leaves out, if anything.
    fn caveat(&self) -> Option<Message> {
        None
    }

    /// The index of the call that a click is on. `reach` is how far off the click may be.
    fn call_at(&self, _click: Pos2, _reach: f32, _moment: Moment) -> Option<u32> {
        None
    }

    /// A variable may lose its shape in a call that was not looked at.
    fn draw_or_explain(&self, moment: Moment, scene: &mut Scene) {
        let drawn_before = scene.shapes.len();
        self.draw(moment, scene);
        if scene.shapes.len() == drawn_before {
            let (extent, words) = (self.extent(), scene.localizer.tr(message!("picture-lost")));
            let lettering = Lettering::new(Ink::Muted, scene.points(14.0));
            scene.text_within(extent.center(), &words, extent.width(), lettering);
        }
    }
}

fn sample(root: Call<'_>) -> impl Iterator<Item = Call<'_>> {
    root.subtree().take(SAMPLE)
}

/// Each call of the sample but the first, after its caller.
fn descents(root: Call<'_>) -> impl Iterator<Item = [Call<'_>; 2]> {
    sample(root).skip(1).filter_map(|call| Some([call.parent()?, call]))
}

/// The call's argument of that rank, if it is a whole number.
pub(super) fn number_at(call: Call, rank: usize) -> Option<i64> {
    call.arguments().nth(rank)?.1.integer()
}

/// The ranks of the arguments that have a number in every call, and not always the same.
fn changing(root: Call, number_at: fn(Call, usize) -> Option<i64>) -> Vec<usize> {
    let changes = |&rank: &usize| {
        sample(root).all(|call| number_at(call, rank).is_some())
            && sample(root).any(|call| number_at(call, rank) != number_at(root, rank))
    };
    (0..root.arguments().count()).filter(changes).collect()
}

fn is_plain(value: Value) -> bool {
    !matches!(value.content(), Content::Group(..) | Content::Long { .. } | Content::Opaque(_))
}

/// The square of side 1 in that column and that row.
fn square(column: f32, row: f32) -> Rect {
    Rect::from_min_size(Pos2::new(column, row), vec2(1.0, 1.0))
}

fn draw_cell(scene: &mut Scene, cell: Rect, fill: Ink, text: &str, ink: Ink) {
    scene.tile(cell, 0.0, fill, Pen::new(Ink::Rule, scene.points(1.0)));
    scene.text_within(cell.center(), text, 0.9 * cell.width(), Lettering::new(ink, 0.45).bold());
}

/// The running call has an edge too, so that it still shows in greyscale.
fn ring_running(scene: &mut Scene, cell: Rect) {
    scene.outline(cell, Pen::new(Ink::Path, scene.points(2.5)));
}

fn draw_heading(scene: &mut Scene, place: Rect, text: &str) {
    scene.text_within(place.center(), text, 0.95 * place.width(), Lettering::new(Ink::Muted, 0.36));
}

/// What the call gives back, once it has ended with a value.
fn result_of(call: Call, longest: usize) -> Option<String> {
    let value = call.returned().filter(|it| it.content() != Content::None)?;
    Some(format!("→ {}", value.brief_text(longest)))
}
