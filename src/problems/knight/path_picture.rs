//! A path of the knight, as lines, numbers or both. The smaller the squares, the less is drawn
//! one by one: numbers give way to milestones, and lines to shades.

use emath::{Pos2, Rect, Vec2, vec2};

use super::Knight;
use crate::grid::{Dimensions, Square};
use crate::message;
use crate::scene::board::{self, VisibleSquares, cell, centre};
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, Switch};

pub const NUMBERS_ONLY: &Switch = &Switch::new(message!("knight-show-numbers"));
pub const PATH_ONLY: &Switch = &Switch::new(message!("knight-show-path"));

pub const GLYPH: char = '♞';
/// The size of the smallest legible number, in points.
const SMALLEST_NUMBER: f32 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colouring {
    /// One colour, which tells how a search's path stands.
    Plain(Ink),
    /// A colour for each square, by how far along a whole tour it is.
    Ramp,
}

pub struct Path<'a> {
    pub board: &'a Knight,
    pub squares: &'a [Square],
    pub colouring: Colouring,
}

impl Path<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        if self.squares.len() > 1 {
            self.trail(scene);
            self.end_mark(scene, 0, self.squares.len() - 1);
        }
        if let Some(&last) = self.squares.last() {
            scene.moving("knight", centre(last), Movement::Jump, |scene| {
                self.piece(scene, centre(last), self.squares.len() - 1);
            });
        }
    }

    /// Draws a whole tour as the answer to a board, so the knight stays where the user put it.
    pub fn draw_from_start(&self, scene: &mut Scene) {
        let last = self.squares.len() - 1;
        if last == 0 {
            return self.draw(scene);
        }
        self.trail(scene);
        self.end_mark(scene, last, 0);
        let (place, radius) = (centre(self.squares[0]), Self::knight_radius(scene));
        self.piece(scene, place, 0);
        if !scene.is_miniature {
            self.number_in_ring(scene, place + Vec2::splat(0.72 * radius), 0.5 * radius, 0);
        }
    }

    fn trail(&self, scene: &mut Scene) {
        let wants_numbers = !scene.is_on(PATH_ONLY) && !scene.is_miniature;
        let has_numbers = if !scene.shows_squares(self.board.dimensions) {
            self.shades(scene);
            false
        } else if scene.is_on(NUMBERS_ONLY) {
            self.numbered_squares(scene)
        } else {
            self.jumps(scene);
            wants_numbers && self.numbered_discs(scene)
        };
        if wants_numbers && !has_numbers {
            self.milestones(scene);
        }
    }

    fn along(&self, index: usize) -> u8 {
        (index * 255 / self.board.free_squares().saturating_sub(1).max(1)) as u8
    }

    fn ink(&self, index: usize) -> Ink {
        match self.colouring {
            Colouring::Plain(ink) => ink,
            Colouring::Ramp => Ink::Tour(self.along(index)),
        }
    }

    /// The lettering for a square's number on its own ink.
    fn on_ink(&self, index: usize, lettering: Lettering) -> Lettering {
        let ink = match self.colouring {
            Colouring::Plain(_) => Ink::Paper,
            Colouring::Ramp => Ink::on_tour(self.along(index)),
        };
        Lettering { ink, ..lettering }
    }

    /// The squares in or near the window, each with its index in the path.
    fn visible_squares(&self, scene: &Scene) -> impl Iterator<Item = (usize, Square)> + use<'_> {
        let near = scene.window.expand(2.0);
        self.squares.iter().copied().enumerate().filter(move |&(_, at)| near.contains(centre(at)))
    }

    /// One size for all the numbers, at which the widest fits, or `None` if that is too small.
    fn number_lettering(&self, scene: &Scene, size: f32, room: f32) -> Option<Lettering> {
        let widest = "0".repeat(self.board.free_squares().to_string().len());
        let lettering = Lettering::new(Ink::Given, size).bold().fitting(&widest, room);
        (lettering.size * scene.scale >= SMALLEST_NUMBER).then_some(lettering)
    }

    fn jumps(&self, scene: &mut Scene) {
        let least = if self.colouring == Colouring::Ramp { 0.055 } else { 0.035 };
        let width = scene.points(if scene.is_miniature { 1.2 } else { 2.0 }).max(least);
        // A pale edge shows which of two jumps passes over the other.
        let has_edges = scene.scale >= 24.0 && !scene.is_miniature;
        for (index, square) in self.visible_squares(scene) {
            let Some(&next) = self.squares.get(index + 1) else { break };
            let [from, to] = [square, next].map(centre);
            if has_edges {
                let edge = Pen::new(Ink::LightSquare, width + scene.points(2.0));
                scene.line(from.lerp(to, 0.15), from.lerp(to, 0.85), edge);
            }
            scene.line(from, to, Pen::new(self.ink(index), width));
        }
        let last = self.squares.len() - 1;
        let is_closed_tour = self.board.closed
            && self.colouring == Colouring::Ramp
            && self.squares.len() == self.board.free_squares();
        if is_closed_tour {
            let pen = Pen::new(Ink::Given, width).dashed();
            scene.line(centre(self.squares[last]), centre(self.board.start), pen);
        }
    }

    /// Returns false if the numbers would be too small to read.
    fn numbered_discs(&self, scene: &mut Scene) -> bool {
        let radius = scene.points(15.0).clamp(0.25, 0.36);
        let Some(lettering) = self.number_lettering(scene, radius * 1.1, radius * 1.65) else {
            return false;
        };
        for (index, square) in self.visible_squares(scene) {
            // Discs of the one colour of the jumps would be lost among them.
            let (fill, edge, lettering) = match self.colouring {
                Colouring::Plain(ink) => (Ink::Paper, ink, lettering),
                Colouring::Ramp => {
                    (self.ink(index), Ink::LightSquare, self.on_ink(index, lettering))
                }
            };
            scene.disc(centre(square), radius, fill, Some(Pen::new(edge, scene.points(1.5))));
            scene.text(centre(square), index + 1, lettering);
        }
        true
    }

    /// Returns false if the numbers would be too small to read.
    fn numbered_squares(&self, scene: &mut Scene) -> bool {
        let lettering = self.number_lettering(scene, 0.44, 0.94);
        for (index, square) in self.visible_squares(scene) {
            scene.fill(cell(square).shrink(scene.points(0.5)), self.ink(index));
            if let Some(lettering) = lettering {
                scene.text(centre(square), index + 1, self.on_ink(index, lettering));
            }
        }
        lettering.is_some()
    }

    /// A tour passes through each patch of a large board several times. The patch has the colour of
    /// the first of those, and a dot in it that of the latest.
    fn shades(&self, scene: &mut Scene) {
        let patches = if scene.is_miniature { 150 } else { 1600 };
        let visible = VisibleSquares::new(self.board.dimensions, scene.window);
        let side = (visible.area() / patches).isqrt() as u16 + 1;
        let Dimensions { rows, columns } = self.board.dimensions;
        let grid = Dimensions { rows: rows.div_ceil(side), columns: columns.div_ceil(side) };
        let mut visits: Vec<Option<[usize; 2]>> = vec![None; grid.area()];
        // A pass through a patch lasts many jumps, so a sample of them finds it.
        let sample = self.squares.iter().enumerate().step_by(usize::from(side).div_ceil(4));
        for (index, square) in sample {
            let patch = Square::new(square.row / side, square.column / side);
            visits[grid.index(patch)].get_or_insert([index; 2])[1] = index;
        }
        for (patch, visit) in grid.squares().zip(visits) {
            let rect =
                (cell(patch) * f32::from(side)).intersect(board::extent(self.board.dimensions));
            if let Some([first, latest]) = visit.filter(|_| rect.intersects(scene.window)) {
                scene.fill(rect, self.ink(first));
                if self.ink(latest) != self.ink(first) {
                    scene.fill(rect.scale_from_center(0.55), self.ink(latest));
                }
            }
        }
    }

    /// Labels about ten round numbers along the path, at a size independent of the squares'.
    fn milestones(&self, scene: &mut Scene) {
        let total = self.board.free_squares();
        let unit = 10_usize.pow(total.ilog10().saturating_sub(1));
        let gap = [1, 2, 5, 10].map(|units| units * unit).into_iter().find(|gap| gap * 12 >= total);
        let gap = gap.unwrap_or(total);
        let mut taken: Vec<Rect> = Vec::new();
        for index in (gap - 1..self.squares.len() - 1).step_by(gap) {
            let place = centre(self.squares[index]);
            let room = Rect::from_center_size(place, vec2(scene.points(64.0), scene.points(22.0)));
            if !taken.iter().any(|other| other.intersects(room)) {
                taken.push(room);
                self.label(scene, place, index);
            }
        }
    }

    fn label(&self, scene: &mut Scene, place: Pos2, index: usize) {
        let text = scene.localizer.number(index as u64 + 1);
        let lettering = Lettering::new(Ink::Given, scene.points(12.0)).bold();
        let size = vec2(lettering.width(&text) + scene.points(10.0), scene.points(18.0));
        let edge = Pen::new(self.ink(index), scene.points(2.0));
        // A label at the edge of the board must not fall off the picture.
        let room = board::extent(self.board.dimensions).expand(scene.points(8.0));
        let place = Rect::from_center_size(room.center(), (room.size() - size).max(Vec2::ZERO))
            .clamp(place);
        scene.tile(Rect::from_center_size(place, size), size.y / 2.0, Ink::Paper, edge);
        scene.text(place, text, lettering);
    }

    /// The radius of the marks at both ends, which must be found at a glance on any board.
    fn end_radius(scene: &Scene) -> f32 {
        let least = match scene.is_miniature {
            true => 3.0,
            // Larger marks would hide the numbers around them.
            false if scene.is_on(NUMBERS_ONLY) => 8.0,
            false => 12.0,
        };
        scene.points(least).max(0.38)
    }

    fn knight_radius(scene: &Scene) -> f32 {
        Self::end_radius(scene).max(0.42)
    }

    /// Marks the end of the path on which the knight does not stand.
    fn end_mark(&self, scene: &mut Scene, end: usize, knights_end: usize) {
        let mut place = centre(self.squares[end]);
        let radius = Self::end_radius(scene);
        // Where the knight would hide the mark, it is drawn aside, at the end of a line.
        if place.distance(centre(self.squares[knights_end])) < 2.0 * radius {
            let inwards = board::extent(self.board.dimensions).center() - place;
            let aside = place + Vec2::angled(inwards.angle()) * 3.0 * radius;
            scene.line(place, aside, Pen::new(Ink::Paper, radius / 4.0));
            place = aside;
        }
        self.number_in_ring(scene, place, radius, end);
    }

    fn number_in_ring(&self, scene: &mut Scene, place: Pos2, radius: f32, index: usize) {
        let number = (index + 1).to_string();
        let lettering =
            Lettering::new(Ink::Given, radius * 0.9).bold().fitting(&number, 1.3 * radius);
        if lettering.size * scene.scale < SMALLEST_NUMBER && index > 0 && !scene.is_miniature {
            return self.label(scene, place, index);
        }
        scene.disc(place, radius, Ink::Paper, Some(Pen::new(self.ink(index), radius * 0.14)));
        scene.disc(place, radius * 0.76, self.ink(index), None);
        scene.text(place, number, self.on_ink(index, lettering));
    }

    fn piece(&self, scene: &mut Scene, place: Pos2, index: usize) {
        let radius = Self::knight_radius(scene);
        scene.disc(place, radius, Ink::Paper, Some(Pen::new(self.ink(index), radius * 0.13)));
        scene.text(place, GLYPH, Lettering::new(Ink::Given, radius * 1.55));
    }
}
