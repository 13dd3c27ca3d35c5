//! A turtle's drawing. A call lights its strokes, and a stroke leads to its call.

use std::ops::Range;

use emath::{Pos2, Rect, TSTransform, Vec2};

use super::{Moment, Picture};
use crate::i18n::{Message, joined};
use crate::message;
use crate::program::Call;
use crate::program::recording::{Drawing, Mark, Stroke};
use crate::scene::{Ink, Pen, Scene};

/// The length of a drawing's longer side, whatever the turtle's own unit.
const SIDE: f32 = 30.0;
const MARGIN: f32 = 1.0;

pub struct Turtle {
    extent: Rect,
    to_picture: TSTransform,
    caveat: Option<Message>,
}

impl Turtle {
    pub fn of(drawing: &Drawing) -> Option<Self> {
        let drawn = drawing.strokes.iter().filter(|it| it.mark != Mark::Nothing);
        let ends = Vec::from_iter(drawn.flat_map(|it| [it.from, it.to]));
        let bounds = Rect::from_points(&ends);
        let scale =
            Some(SIDE / bounds.size().max_elem()).filter(|it| it.is_finite() && *it > 0.0)?;
        let to_picture = TSTransform::new(-bounds.center().to_vec2() * scale, scale);
        let size = (bounds.size() * scale).max(Vec2::splat(SIDE / 4.0));
        let undrawn = (!drawing.undrawn.is_empty())
            .then(|| message!("picture-undrawn", orders = joined(&drawing.undrawn, ", ")));
        let abridged = (drawing.lacks_later_strokes)
            .then(|| message!("picture-first-strokes", count = drawing.strokes.len()));
        let caveat = match (abridged, undrawn) {
            (Some(first), Some(second)) => {
                Some(message!("two-sentences", first = first, second = second))
            }
            (abridged, undrawn) => abridged.or(undrawn),
        };
        let extent = Rect::from_center_size(Pos2::ZERO, size).expand(MARGIN);
        Some(Self { extent, to_picture, caveat })
    }

    fn strokes(&self, drawing: &Drawing, indices: Range<u32>) -> impl Iterator<Item = Stroke> {
        let strokes = drawing.strokes.get(indices.start as usize..indices.end as usize);
        let placed = |it: &Stroke| Stroke {
            from: self.to_picture * it.from,
            to: self.to_picture * it.to,
            ..*it
        };
        Vec::from_iter(strokes.into_iter().flatten().map(placed)).into_iter()
    }
}

/// The strokes between the last clearing of the screen and the next.
fn sheet_at(moment: Moment) -> Range<u32> {
    let drawing = &moment.call.recording().drawing;
    let all = drawing.strokes.len() as u32;
    // A call that begins is about the strokes to come, and one that ends about those before.
    let meant = if moment.is_leaving { moment.strokes.saturating_sub(1) } else { moment.strokes };
    let meant = meant.min(all - 1);
    let start = drawing.erasures.iter().copied().rfind(|&it| it <= meant).unwrap_or(0);
    start..drawing.erasures.iter().copied().find(|&it| it > meant).unwrap_or(all)
}

/// Strokes that follow one another, and are too short to be told apart, are drawn as one.
fn draw_strokes(strokes: impl Iterator<Item = Stroke>, pen: Pen, scene: &mut Scene) {
    let shortest = scene.points(1.5);
    let mut strokes = strokes.filter(|it| it.mark != Mark::Nothing).peekable();
    while let Some(Stroke { from, mut to, mark }) = strokes.next() {
        let goes_on = |next: &Stroke, to: Pos2| {
            (next.from, next.mark) == (to, mark)
                && from.distance(to).max(from.distance(next.to)) < shortest
        };
        while let Some(next) = strokes.next_if(|next| goes_on(next, to)) {
            to = next.to;
        }
        // The strokes of the running call are all lit, so that one sees what it rubs out.
        let rubs_out = mark == Mark::Rubbing && pen.ink == Ink::Given;
        if scene.window.intersects(Rect::from_two_pos(from, to)) {
            scene.line(
                from,
                to,
                if rubs_out { Pen::new(Ink::Paper, 3.0 * pen.width) } else { pen },
            );
        }
    }
}

fn distance_to(Stroke { from, to, .. }: Stroke, point: Pos2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_sq(to).max(f32::MIN_POSITIVE);
    from.lerp(to, along.clamp(0.0, 1.0)).distance(point)
}

impl Picture for Turtle {
    fn extent(&self) -> Rect {
        self.extent
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let drawing = &moment.call.recording().drawing;
        let sheet = sheet_at(moment);
        let on_sheet = |index: u32| index.clamp(sheet.start, sheet.end);
        let now = on_sheet(moment.strokes);
        let own = moment.open_calls().next().map_or(now..now, Call::strokes);
        let [start, end] = [own.start, own.end].map(on_sheet);
        // The lit strokes come last, since a turtle often goes back over its tracks.
        for (indices, ink, width) in [
            (end.max(now)..sheet.end, Ink::Rule, 2.0),
            (sheet.start..start, Ink::Given, 1.2),
            (end..now, Ink::Given, 1.2),
            (now..end, Ink::PathShade, 3.0),
            (start..now.min(end), Ink::Path, 3.0),
        ] {
            if moment.shows_future || indices.start < now {
                let pen = Pen::new(ink, scene.points(width));
                draw_strokes(self.strokes(drawing, indices), pen, scene);
            }
        }
        let next = self.strokes(drawing, now..(now + 1).min(end)).map(|it| it.from);
        let last = self.strokes(drawing, now.saturating_sub(1).max(sheet.start)..now);
        let place = next.chain(last.map(|it| it.to)).next();
        if let Some(place) = place.filter(|&it| self.extent.contains(it) && !moment.is_idle) {
            let pen = Pen::new(Ink::Path, scene.points(1.5));
            scene.disc(place, scene.points(5.0), Ink::Trying, Some(pen));
        }
    }

    fn caveat(&self) -> Option<Message> {
        self.caveat.clone()
    }

    /// Of two strokes in one place, the first is meant.
    fn call_at(&self, click: Pos2, reach: f32, moment: Moment) -> Option<u32> {
        let (sheet, tree) = (sheet_at(moment), moment.call.tree());
        let strokes = sheet.clone().zip(self.strokes(&tree.recording.drawing, sheet));
        let strokes = strokes.filter(|(_, it)| it.mark != Mark::Nothing);
        let near = strokes.map(|(index, it)| (index, distance_to(it, click)));
        let (stroke, _) =
            near.filter(|it| it.1 <= reach).min_by(|one, other| one.1.total_cmp(&other.1))?;
        // A call comes after those that it is made in, so the last one is the innermost.
        Some(tree.calls().filter(|call| call.strokes().contains(&stroke)).last()?.index)
    }
}
