//! Motion between two scenes.
//!
//! A picture only says where each of its pieces is, under a key that stays the same from one scene
//! to the next. [`Motion`] compares the two, and draws the pieces on their way. So a step back is
//! animated like a step forward, and no picture knows about time.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use emath::{Pos2, TSTransform, easing, lerp, pos2};

use super::{Scene, Shape};

/// How long a motion lasts. Changes that come faster are shown at once.
pub const SECONDS: f64 = 0.24;

/// How a piece goes from place to place, and how it comes and goes. Unless it drops, it grows as
/// it comes and shrinks as it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movement {
    Slide,
    /// The piece swells halfway, as if it came nearer.
    Jump,
    /// The piece goes up to this `y`, across, and down.
    Lift {
        height: f32,
    },
    /// The piece falls in from this `y`, and leaves the same way.
    Drop {
        from: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PieceKey(u64);

/// Some shapes of a scene that move as one.
pub struct Piece {
    key: PieceKey,
    place: Pos2,
    movement: Movement,
    shapes: Range<usize>,
}

impl Scene<'_> {
    /// Makes one piece of all that `draw` draws around `place`.
    pub fn moving(
        &mut self,
        key: impl Hash,
        place: Pos2,
        movement: Movement,
        draw: impl FnOnce(&mut Self),
    ) {
        let first = self.shapes.len();
        draw(self);
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let key = PieceKey(hasher.finish());
        self.pieces.push(Piece { key, place, movement, shapes: first..self.shapes.len() });
    }
}

/// A piece as it was last seen, which is all that is left of one that has gone.
#[derive(Clone)]
struct Pose {
    place: Pos2,
    movement: Movement,
    shapes: Vec<Shape>,
}

type Poses = BTreeMap<PieceKey, Pose>;

#[derive(Clone, Default)]
pub struct Motion {
    /// The poses of the latest scene, or `None` before the first scene, which does not move.
    latest: Option<Poses>,
    /// Where the motion under way has come from.
    before: Option<Poses>,
    /// When the poses last changed, in seconds.
    changed_at: Option<f64>,
}

impl Motion {
    /// Puts the scene's pieces where they are at this time. Returns true while they are moving.
    pub fn animate(&mut self, scene: &mut Scene, now: f64) -> bool {
        self.take_note(scene, now);
        let elapsed = self.changed_at.map_or(SECONDS, |then| now - then);
        if elapsed >= SECONDS {
            self.before = None;
        }
        let (Some(before), Some(latest)) = (&self.before, &self.latest) else { return false };
        let done = (elapsed / SECONDS) as f32;
        let mut under_way = Vec::new();
        // Pieces are taken out from the last, so that the ranges of the others stay right.
        for piece in scene.pieces.iter().rev() {
            let pose = &latest[&piece.key];
            let shapes = match before.get(&piece.key) {
                Some(earlier) if earlier.place == piece.place => continue,
                Some(earlier) => pose.travelling(earlier.place, done),
                None => pose.arriving(done),
            };
            scene.shapes.drain(piece.shapes.clone());
            under_way.push(shapes);
        }
        for (_, pose) in before.iter().filter(|(key, _)| !latest.contains_key(key)) {
            under_way.push(pose.arriving(1.0 - done));
        }
        scene.shapes.extend(under_way.into_iter().rev().flatten());
        true
    }

    fn take_note(&mut self, scene: &Scene, now: f64) {
        let pose = |piece: &Piece| Pose {
            place: piece.place,
            movement: piece.movement,
            shapes: scene.shapes[piece.shapes.clone()].to_vec(),
        };
        let poses = Poses::from_iter(scene.pieces.iter().map(|piece| (piece.key, pose(piece))));
        let has_changed =
            self.latest.as_ref().is_some_and(|latest| !places(latest).eq(places(&poses)));
        let earlier = self.latest.replace(poses);
        if has_changed {
            let is_hurried = self.changed_at.is_some_and(|then| now - then < SECONDS);
            self.before = earlier.filter(|_| !is_hurried);
            self.changed_at = Some(now);
        }
    }
}

fn places(poses: &Poses) -> impl Iterator<Item = (PieceKey, Pos2)> {
    poses.iter().map(|(&key, pose)| (key, pose.place))
}

impl Pose {
    /// `done` goes from 0 to 1.
    fn travelling(&self, start: Pos2, done: f32) -> Vec<Shape> {
        const SWELL: f32 = 0.35;
        let eased = easing::quadratic_in_out(done);
        let straight = start.lerp(self.place, eased);
        match self.movement {
            Movement::Slide | Movement::Drop { .. } => self.drawn_at(straight, 1.0),
            Movement::Jump => {
                self.drawn_at(straight, 1.0 + SWELL * (done * std::f32::consts::PI).sin())
            }
            Movement::Lift { .. } if start.x == self.place.x => self.drawn_at(straight, 1.0),
            Movement::Lift { height } => {
                let route = [start, pos2(start.x, height), pos2(self.place.x, height), self.place];
                self.drawn_at(along(&route, eased), 1.0)
            }
        }
    }

    fn arriving(&self, done: f32) -> Vec<Shape> {
        const SMALLEST: f32 = 0.2;
        match self.movement {
            Movement::Drop { from } => {
                let y = lerp(from..=self.place.y, easing::quadratic_in(done));
                self.drawn_at(pos2(self.place.x, y), 1.0)
            }
            _ => self.drawn_at(self.place, lerp(SMALLEST..=1.0, easing::quadratic_out(done))),
        }
    }

    fn drawn_at(&self, place: Pos2, size: f32) -> Vec<Shape> {
        let transform = TSTransform::new(place.to_vec2() - self.place.to_vec2() * size, size);
        self.shapes.iter().map(|shape| shape.clone().transformed(transform)).collect()
    }
}

/// The point that is this share of the way along a route.
fn along(route: &[Pos2], share: f32) -> Pos2 {
    let length: f32 = route.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let mut left = share * length;
    for leg in route.windows(2) {
        let leg_length = leg[0].distance(leg[1]);
        if left < leg_length {
            return leg[0].lerp(leg[1], left / leg_length);
        }
        left -= leg_length;
    }
    route[route.len() - 1]
}

#[cfg(test)]
mod tests {
    use emath::Rect;

    use super::*;
    use crate::i18n::Localizer;
    use crate::scene::{Ink, Switches};

    /// Where a disc is drawn at a time, if its picture puts it at `place`.
    fn seen(
        motion: &mut Motion,
        place: Option<Pos2>,
        movement: Movement,
        now: f64,
    ) -> Option<Pos2> {
        let switches = Switches::default();
        let mut scene = Scene::new(Rect::EVERYTHING, 1.0, Localizer::default(), &switches);
        if let Some(place) = place {
            scene.moving("disc", place, movement, |scene| scene.disc(place, 1.0, Ink::Given, None));
        }
        motion.animate(&mut scene, now);
        match scene.shapes[..] {
            [Shape::Circle { centre, .. }] => Some((centre * 100.0).round() / 100.0),
            [] => None,
            _ => panic!("the disc is drawn twice"),
        }
    }

    #[test]
    fn a_lifted_piece_goes_over_the_top_both_ways_and_then_rests() {
        let mut motion = Motion::default();
        let [left, right] = [Some(pos2(0.0, 0.0)), Some(pos2(4.0, 0.0))];
        let mut at = |place, now| seen(&mut motion, place, Movement::Lift { height: -5.0 }, now);
        assert_eq!(at(left, 0.0), left);
        for (from, to, start) in [(left, right, 1.0), (right, left, 2.0)] {
            assert_eq!(at(to, start), from);
            assert_eq!(at(to, start + SECONDS / 2.0), Some(pos2(2.0, -5.0)));
            assert_eq!(at(to, start + 1.01 * SECONDS), to);
        }
        assert!(motion.before.is_none());
    }

    #[test]
    fn a_counter_falls_in_and_rises_out() {
        let mut motion = Motion::default();
        let place = Some(pos2(1.0, 4.0));
        let mut at = |place, now| seen(&mut motion, place, Movement::Drop { from: 0.0 }, now);
        assert_eq!(at(None, 0.0), None);
        assert_eq!(at(place, 1.0), Some(pos2(1.0, 0.0)));
        assert_eq!(at(None, 2.0), place);
        assert_eq!(at(None, 2.0 + SECONDS / 2.0), Some(pos2(1.0, 1.0)));
        assert_eq!(at(None, 3.0), None);
    }

    #[test]
    fn steps_that_come_faster_than_a_motion_are_shown_at_once() {
        let mut motion = Motion::default();
        for step in 0..10_u8 {
            let place = Some(pos2(step.into(), 0.0));
            let seen = seen(&mut motion, place, Movement::Jump, f64::from(step) * SECONDS / 2.0);
            assert_eq!(seen == place, step != 1, "only the first step can be taken for a lone one");
        }
    }
}
