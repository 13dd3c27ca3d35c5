//! What all boards of squares share. Square (r, c) spans x from c to c+1 and y from r to r+1.

use std::collections::BTreeSet;
use std::ops::Range;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Ink, Lettering, Pen, Scene};
use crate::grid::{Dimensions, Square};

pub fn extent(board: Dimensions) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(board.columns.into(), board.rows.into()))
}

pub fn cell(square: Square) -> Rect {
    Rect::from_min_size(pos2(square.column.into(), square.row.into()), Vec2::splat(1.0))
}

pub fn centre(square: Square) -> Pos2 {
    cell(square).center()
}

pub fn square_at(board: Dimensions, point: Pos2) -> Option<Square> {
    let inside = extent(board).contains(point);
    inside.then(|| board.clamp(Square::new(point.y as u16, point.x as u16)))
}

/// The rows and columns of a board that meet a window.
pub struct VisibleSquares {
    pub rows: Range<u16>,
    pub columns: Range<u16>,
}

impl VisibleSquares {
    pub fn new(board: Dimensions, window: Rect) -> Self {
        let span =
            |from: f32, to: f32, end: u16| (from as u16).min(end)..(to.ceil() as u16).min(end);
        Self {
            rows: span(window.top(), window.bottom(), board.rows),
            columns: span(window.left(), window.right(), board.columns),
        }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.rows
            .flat_map(move |row| self.columns.clone().map(move |column| Square::new(row, column)))
    }
}

impl Scene<'_> {
    /// Whether single squares are large enough, and few enough, to be drawn one by one.
    pub fn shows_squares(&self, board: Dimensions) -> bool {
        self.scale >= 5.0 && VisibleSquares::new(board, self.window).area() <= 16_000
    }

    pub fn chequers(&mut self, board: Dimensions) {
        self.chequers_of(board, [Ink::LightSquare, Ink::DarkSquare]);
    }

    pub fn faint_chequers(&mut self, board: Dimensions) {
        self.chequers_of(board, [Ink::Paper, Ink::Backdrop]);
    }

    fn chequers_of(&mut self, board: Dimensions, [light, dark]: [Ink; 2]) {
        self.fill(extent(board), light);
        if self.scale >= 7.0 && self.shows_squares(board) {
            for square in
                VisibleSquares::new(board, self.window).squares().filter(|at| !at.is_light())
            {
                self.fill(cell(square), dark);
            }
        }
        self.outline(extent(board), Pen::new(Ink::DarkSquare, self.points(1.0)));
    }

    pub fn blocked(&mut self, squares: &BTreeSet<Square>) {
        /// More squares than this would take too long to draw one by one at every frame.
        const MOST_DRAWN: usize = 16_000;
        let near = self.window.expand(1.0);
        let in_sight = || squares.iter().filter(|&&square| near.contains(centre(square)));
        if in_sight().nth(MOST_DRAWN).is_some() {
            return self.blocked_patches(squares);
        }
        let side = self.points(3.0).max(1.0);
        for middle in in_sight().map(|&square| centre(square)) {
            self.fill(Rect::from_center_size(middle, Vec2::splat(side)), Ink::Muted);
            if self.scale >= 12.0 {
                self.cross(middle, 0.2, Pen::new(Ink::Paper, 0.06));
            }
        }
    }

    /// Fills each patch of a few points that holds a blocked square, a run of patches at a time.
    fn blocked_patches(&mut self, squares: &BTreeSet<Square>) {
        let side = self.points(5.0).ceil();
        let patch_of =
            |square: &Square| Square::new(square.row / side as u16, square.column / side as u16);
        let mut patches = Vec::from_iter(squares.iter().map(patch_of));
        patches.dedup();
        patches.sort();
        patches.dedup();
        let whole = squares.iter().fold(Rect::NOTHING, |whole, &square| whole.union(cell(square)));
        for run in patches.chunk_by(|left, right| *right == Square::new(left.row, left.column + 1))
        {
            let rect = (cell(run[0]).union(cell(run[run.len() - 1])) * side).intersect(whole);
            if rect.intersects(self.window) {
                self.fill(rect, Ink::Muted);
            }
        }
    }

    /// Rings the culprit, and points from it to its victim.
    pub fn blame(&mut self, culprit: Square, victim: Square) {
        const REACH: f32 = 0.45;
        let pen = Pen::new(Ink::Refused, self.points(2.0).max(0.045));
        self.ring(centre(culprit), REACH, pen);
        if culprit != victim {
            let gap = (centre(victim) - centre(culprit)).normalized() * REACH;
            // Along a row or a column, the line keeps to the edge, or it would strike out the values.
            let is_straight = culprit.row == victim.row || culprit.column == victim.column;
            let is_far = centre(culprit).distance(centre(victim)) > 1.5;
            let aside = if is_straight && is_far { gap.rot90() * 0.8 } else { Vec2::ZERO };
            self.line(centre(culprit) + gap + aside, centre(victim) - gap + aside, pen.dashed());
        }
    }

    /// A chess piece, or a dot where a piece would be too small to make out.
    pub fn piece(&mut self, place: Pos2, glyph: char, ink: Ink) {
        if self.scale < 12.0 {
            self.disc(place, self.points(1.6).max(0.4), ink, None);
        } else {
            self.text(place, glyph, Lettering::new(ink, 0.86));
        }
    }

    pub fn cursor(&mut self, square: Square) {
        self.outline(cell(square), Pen::new(Ink::Path, self.points(3.0)));
    }

    /// Numbers the rows and columns. The numbers stay at the window's edge as the board pans.
    pub fn rulers(&mut self, board: Dimensions) {
        if self.is_miniature {
            return;
        }
        let band = self.points(RULER);
        let visible = VisibleSquares::new(board, self.window);
        let whole = extent(board);
        let corner = (self.window.min + Vec2::splat(band)).max(Pos2::ZERO);
        if corner.y > self.points(1.0) {
            self.fill(self.window.with_max_y(corner.y), Ink::Paper);
        }
        if corner.x > self.points(1.0) {
            self.fill(self.window.with_max_x(corner.x), Ink::Paper);
        }
        let room = match whole.size().max_elem() {
            100.0.. => 36.0,
            11.0.. => 20.0,
            _ => 17.0,
        };
        let stride = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|&stride| f32::from(stride) * self.scale >= room);
        let labelled = |line: &u16| line.is_multiple_of(stride.unwrap_or(200));
        let size = if room > self.scale / 2.0 { 13.0 } else { 15.0 };
        let lettering = Lettering::new(Ink::Muted, self.points(size));
        for row in visible.rows.filter(labelled).filter(|&row| f32::from(row) + 0.5 > corner.y) {
            let at = pos2(corner.x - band / 2.0, f32::from(row) + 0.5);
            self.text(at, self.localizer.row(row, board), lettering);
        }
        for column in visible.columns.filter(labelled).filter(|&at| f32::from(at) + 0.5 > corner.x)
        {
            let at = pos2(f32::from(column) + 0.5, corner.y - band / 2.0);
            self.text(at, self.localizer.column(column), lettering);
        }
    }
}

/// The width of the band that holds row and column numbers, in points.
pub const RULER: f32 = 28.0;
