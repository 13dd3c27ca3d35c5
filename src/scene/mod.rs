//! Pictures as lists of shapes with colour roles. Knows no toolkit and no problem.

pub mod board;
pub mod fonts;
mod metrics;
pub mod motion;
mod palette;
mod switches;

use emath::{Align, Pos2, Rect, TSTransform, vec2};

use self::fonts::Face;
pub use self::motion::{Motion, Movement};
pub use self::palette::{Ink, Theme};
pub use self::switches::{Switch, Switches};
use crate::i18n::{Localizer, Message};

/// Text smaller than this many points is left out of a picture.
pub const SMALLEST_LEGIBLE: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub const fn new(ink: Ink, width: f32) -> Self {
        Self { ink, width, dashed: false }
    }

    #[must_use]
    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub ink: Ink,
    pub size: f32,
    pub face: Face,
    pub align: Align,
}

impl Lettering {
    pub const fn new(ink: Ink, size: f32) -> Self {
        Self { ink, size, face: Face::Medium, align: Align::Center }
    }

    #[must_use]
    pub const fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        rect: Rect,
        radius: f32,
        fill: Option<Ink>,
        pen: Option<Pen>,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        fill: Option<Ink>,
        pen: Option<Pen>,
    },
    /// A convex polygon.
    Polygon {
        corners: Vec<Pos2>,
        fill: Ink,
        pen: Option<Pen>,
    },
    Line {
        from: Pos2,
        to: Pos2,
        pen: Pen,
    },
    Text {
        at: Pos2,
        text: String,
        lettering: Lettering,
    },
}

impl Shape {
    /// The shape moved and scaled, with its pen and its letters.
    #[must_use]
    pub fn transformed(self, transform: TSTransform) -> Self {
        let scale = transform.scaling;
        let scaled = |pen: Pen| Pen { width: pen.width * scale, ..pen };
        match self {
            Self::Box { rect, radius, fill, pen } => Self::Box {
                rect: transform * rect,
                radius: radius * scale,
                fill,
                pen: pen.map(scaled),
            },
            Self::Circle { centre, radius, fill, pen } => Self::Circle {
                centre: transform * centre,
                radius: radius * scale,
                fill,
                pen: pen.map(scaled),
            },
            Self::Polygon { corners, fill, pen } => {
                let corners = corners.into_iter().map(|corner| transform * corner).collect();
                Self::Polygon { corners, fill, pen: pen.map(scaled) }
            }
            Self::Line { from, to, pen } => {
                Self::Line { from: transform * from, to: transform * to, pen: scaled(pen) }
            }
            Self::Text { at, text, lettering } => {
                let lettering = Lettering { size: lettering.size * scale, ..lettering };
                Self::Text { at: transform * at, text, lettering }
            }
        }
    }
}

/// A picture being drawn. Lengths are in the picture's own units: on a board, a square is 1.
pub struct Scene<'a> {
    pub shapes: Vec<Shape>,
    /// The part that is in sight. A large picture draws no more than this.
    pub window: Rect,
    /// Points of screen for one unit. A picture leaves out what would be too small to see.
    pub scale: f32,
    pub localizer: Localizer,
    /// Whether the picture is one of a list of small ones, which have no rulers and no captions.
    pub is_miniature: bool,
    pieces: Vec<motion::Piece>,
    switches: &'a Switches,
}

impl<'a> Scene<'a> {
    pub fn new(window: Rect, scale: f32, localizer: Localizer, switches: &'a Switches) -> Self {
        Self {
            shapes: Vec::new(),
            window,
            scale,
            localizer,
            is_miniature: false,
            pieces: Vec::new(),
            switches,
        }
    }

    pub fn is_on(&self, switch: &Switch) -> bool {
        self.switches.is_on(switch)
    }

    /// A length that keeps its size on screen at any zoom.
    pub fn points(&self, points: f32) -> f32 {
        points / self.scale
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        self.shapes.push(Shape::Box { rect, radius: 0.0, fill: Some(ink), pen: None });
    }

    pub fn outline(&mut self, rect: Rect, pen: Pen) {
        self.shapes.push(Shape::Box { rect, radius: 0.0, fill: None, pen: Some(pen) });
    }

    pub fn tile(&mut self, rect: Rect, radius: f32, fill: Ink, pen: Pen) {
        self.shapes.push(Shape::Box { rect, radius, fill: Some(fill), pen: Some(pen) });
    }

    /// A box with round corners and no edge.
    pub fn pad(&mut self, rect: Rect, radius: f32, fill: Ink) {
        self.shapes.push(Shape::Box { rect, radius, fill: Some(fill), pen: None });
    }

    pub fn tr(&mut self, at: Pos2, message: &Message, lettering: Lettering) {
        self.text(at, self.localizer.tr(message), lettering);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, fill: Ink, pen: Option<Pen>) {
        self.shapes.push(Shape::Circle { centre, radius, fill: Some(fill), pen });
    }

    pub fn ring(&mut self, centre: Pos2, radius: f32, pen: Pen) {
        self.shapes.push(Shape::Circle { centre, radius, fill: None, pen: Some(pen) });
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, pen: Pen) {
        self.shapes.push(Shape::Line { from, to, pen });
    }

    pub fn cross(&mut self, centre: Pos2, reach: f32, pen: Pen) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            self.line(centre - arm, centre + arm, pen);
        }
    }

    /// A text that is made smaller if it would be wider than `room`.
    pub fn text_within(&mut self, at: Pos2, text: &str, room: f32, lettering: Lettering) {
        self.text(at, text, lettering.fitting(text, room));
    }

    pub fn text(&mut self, at: Pos2, text: impl ToString, lettering: Lettering) {
        let text = text.to_string();
        if lettering.size * self.scale >= SMALLEST_LEGIBLE && !text.is_empty() {
            self.shapes.push(Shape::Text { at, text, lettering });
        }
    }
}
