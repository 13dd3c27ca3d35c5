//! Three pegs and their discs, with the same state as lists.

use emath::{Pos2, Rect, lerp, pos2, vec2};

use super::Hanoi;
use super::tower::{Pegs, Route};
use crate::i18n::joined;
use crate::message;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, Shape, Switch};

/// Hides the total number of moves, for a class that is to find it.
pub const HIDES_TOTAL: &Switch = &Switch::hiding_answer(message!("hanoi-hide-total"));
pub const LISTS: &Switch = &Switch::for_course(message!("hanoi-show-lists"));

pub const EXTENT: Rect = Rect::from_min_max(pos2(0.0, -6.6), pos2(12.0, 2.6));
const PEG_HEIGHT: f32 = 4.6;
/// The y coordinate of a disc that is off its peg.
const ALOFT: f32 = -PEG_HEIGHT - 0.5;

fn middle(peg: u8) -> f32 {
    2.0 + 4.0 * f32::from(peg)
}

/// The size of a caption, which grows on a small picture so as to stay legible.
fn caption_size(scene: &Scene, usual: f32) -> f32 {
    scene.points(14.0).clamp(usual, 0.62)
}

pub fn peg_rect(peg: u8) -> Rect {
    Rect::from_min_max(pos2(middle(peg) - 2.0, EXTENT.top()), pos2(middle(peg) + 2.0, 1.1))
}

/// What is special about the top disc of a peg.
#[derive(Clone, Copy)]
pub enum Top {
    Still,
    Lifted { peg: u8 },
    Carried { peg: u8, place: Pos2 },
    JustMoved { disc: u8 },
}

/// Draws the solution after `made` moves. `is_moving` highlights the disc of the last one.
pub fn after(board: Hanoi, scene: &mut Scene, made: u64, is_moving: bool) {
    let shift = board.shift(made).filter(|_| is_moving);
    let top = shift.map_or(Top::Still, |shift| Top::JustMoved { disc: shift.disc });
    draw(board, scene, &board.pegs_after(made), top);
    let count = scene.localizer.tr(if scene.is_on(HIDES_TOTAL) {
        message!("hanoi-count-alone", made = made)
    } else {
        message!("hanoi-count", made = made, total = board.total())
    });
    let lettering = Lettering::new(Ink::Muted, caption_size(scene, 0.42));
    scene.text_within(pos2(6.0, 2.25), &count, EXTENT.width(), lettering);
}

pub fn draw(board: Hanoi, scene: &mut Scene, pegs: &Pegs, top: Top) {
    stand(scene);
    name_pegs(board.route, scene);
    discs(board, scene, pegs, top);
}

/// Draws the towers of a student's program, which names its own pegs and has no known goal.
pub fn draw_named(
    count: u8,
    names: &[String; 3],
    scene: &mut Scene,
    pegs: &Pegs,
    moved: Option<u8>,
) {
    const ROOM_FOR_NAME: f32 = 3.8;
    stand(scene);
    let lettering = Lettering::new(Ink::Given, caption_size(scene, 0.5));
    for (peg, name) in (0..).zip(names) {
        scene.text_within(under(peg), name, ROOM_FOR_NAME, lettering);
    }
    let top = moved.map_or(Top::Still, |disc| Top::JustMoved { disc });
    discs(Hanoi::of(count.into()), scene, pegs, top);
}

fn discs(board: Hanoi, scene: &mut Scene, pegs: &Pegs, top: Top) {
    let thickness = ((PEG_HEIGHT - 0.3) / f32::from(board.discs)).min(0.75);
    let mut raised = None;
    for (peg, discs) in (0..).zip(pegs) {
        for (level, &disc) in discs.iter().enumerate() {
            let is_top = level + 1 == discs.len();
            let rest = pos2(middle(peg), -(level as f32 + 0.5) * thickness);
            match top {
                Top::Lifted { peg: from } if from == peg && is_top => {
                    raised = Some((disc, pos2(rest.x, ALOFT)));
                }
                Top::Carried { peg: from, place } if from == peg && is_top => {
                    raised = Some((disc, place));
                }
                Top::JustMoved { disc: moved } if moved == disc => raised = Some((disc, rest)),
                _ => Disc { number: disc, thickness, is_picked: false }.draw(board, scene, rest),
            }
        }
    }
    if let Some((number, place)) = raised {
        Disc { number, thickness, is_picked: true }.draw(board, scene, place);
    }
}

/// Writes the pegs as the lists that a program would hold.
pub fn lists(scene: &mut Scene, pegs: &Pegs) {
    let lists = format!("[{}]", joined(pegs.iter().map(|discs| list(discs)), ", "));
    let lists = scene.localizer.tr(message!("hanoi-lists", lists = lists));
    let lettering = Lettering::new(Ink::Given, caption_size(scene, 0.52));
    scene.text_within(pos2(6.0, 1.55), &lists, EXTENT.width(), lettering);
}

fn stand(scene: &mut Scene) {
    for peg in 0..3 {
        let rod = Rect::from_x_y_ranges(middle(peg) - 0.1..=middle(peg) + 0.1, -PEG_HEIGHT..=0.2);
        scene.pad(rod, 0.1, Ink::Wood);
    }
    scene.pad(Rect::from_x_y_ranges(EXTENT.x_range(), 0.0..=0.32), 0.12, Ink::Wood);
}

/// Where a peg has its name.
fn under(peg: u8) -> Pos2 {
    pos2(middle(peg), 0.75)
}

fn name_pegs(route: Route, scene: &mut Scene) {
    let size = caption_size(scene, 0.4);
    for peg in 0..3 {
        if peg == route.to {
            let lettering = Lettering::new(Ink::Solution, size).bold();
            scene.tr(under(peg), &message!("hanoi-peg-goal", peg = peg), lettering);
        } else {
            let lettering = Lettering::new(Ink::Muted, size);
            scene.tr(under(peg), &message!("hanoi-peg", peg = peg), lettering);
        }
    }
}

struct Disc {
    number: u8,
    thickness: f32,
    is_picked: bool,
}

impl Disc {
    fn draw(self, board: Hanoi, scene: &mut Scene, place: Pos2) {
        let Self { number, thickness, is_picked } = self;
        let width = lerp(0.7..=3.7, f32::from(number) / f32::from(board.discs.max(3)));
        let rect = Rect::from_center_size(place, vec2(width, thickness * 0.94));
        let edge = (thickness / 10.0).min(0.025);
        let pen =
            if is_picked { Pen::new(Ink::Path, 3.0 * edge) } else { Pen::new(Ink::Black, edge) };
        scene.moving(number, place, Movement::Lift { height: ALOFT }, |scene| {
            scene.tile(rect, thickness / 2.4, Ink::Disc(number - 1), pen);
            let size = scene.points(13.0).clamp(0.62 * thickness, 0.85 * thickness);
            scene.text(place, number, Lettering::new(Ink::Black, size).bold());
        });
    }
}

fn list(discs: &[u8]) -> String {
    match discs {
        [first, second, .., last] if discs.len() > 9 => format!("[{first}, {second}, …, {last}]"),
        _ => format!("[{}]", joined(discs, ", ")),
    }
}

/// Draws an arrow for the discs that a call has to move.
pub fn task_arrow(scene: &mut Scene, discs: u8, route: Route) {
    let [from, to] = [route.from, route.to].map(|peg| pos2(middle(peg), -5.8));
    let back = (from - to).normalized() * 0.4;
    scene.line(from, to + back, Pen::new(Ink::Path, 0.07));
    let corners = vec![to, to + back + back.rot90() / 2.0, to + back - back.rot90() / 2.0];
    scene.shapes.push(Shape::Polygon { corners, fill: Ink::Path, pen: None });
    let count = message!("hanoi-discs", count = discs);
    let lettering = Lettering::new(Ink::Path, caption_size(scene, 0.45));
    scene.tr(from.lerp(to, 0.5) - vec2(0.0, 0.4), &count, lettering);
}
