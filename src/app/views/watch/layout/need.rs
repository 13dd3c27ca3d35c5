//! What a pane needs in order to be read, and how well a given room serves it.

use egui::{Vec2, vec2};

use crate::widgets::fitted;

/// One way of drawing a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawing {
    /// The least size at which it can be read.
    pub size: Vec2,
    /// What the pane holds around it, which does not grow with it.
    pub surround: Vec2,
    /// What it is worth to have room for this drawing, and not only for a poorer one.
    pub worth: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// A picture that grows with its pane, up to `most_zoom` times its least size.
    Figure { drawings: Vec<Drawing>, most_zoom: f32 },
    /// Lines that scroll, unless the pane is as large as `whole` and its `surround`.
    Lines { whole: Vec2, surround: Vec2, most_zoom: f32 },
    /// Words that wrap. `length` is their width on one line.
    Prose { length: f32, line_height: f32, surround: Vec2 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    /// The pane is of no use unless it is as large as one of these.
    pub least: Vec<Vec2>,
    pub contents: Contents,
    /// How much the pane gains from more room, beside the others.
    pub weight: f32,
}

/// The cost of contents that are not all in sight, however little is missing.
const COST_OF_SCROLLING: f32 = 0.6;
const COST_OF_UNFIT_PANE: f32 = 4.0;
const ROOMY_CAPTION: f32 = 480.0;
/// Rounding must not make a room that was cut to size seem too small.
const SLACK: f32 = 0.01;

/// How many times `size` the room is, along each axis.
fn ratios(room: Vec2, size: Vec2) -> Vec2 {
    (room.max(Vec2::splat(1.0)) + Vec2::splat(SLACK)) / size.max(Vec2::splat(1.0))
}

impl Need {
    /// The need of a pane that has one size, such as a card of controls.
    pub fn fixed(size: Vec2) -> Self {
        let contents = Contents::Prose { length: 0.0, line_height: 0.0, surround: Vec2::ZERO };
        Self { least: vec![size], contents, weight: 1.0 }
    }

    pub fn is_figure(&self) -> bool {
        matches!(self.contents, Contents::Figure { .. })
    }

    fn least_at(&self, width: f32) -> impl Iterator<Item = Vec2> {
        let height = match self.contents {
            Contents::Prose { length, line_height, surround } => {
                fitted::lines_of(length, width - surround.x) * line_height + surround.y
            }
            _ => 0.0,
        };
        self.least.iter().map(move |least| least.max(vec2(0.0, height)))
    }

    /// The share of its least size that the pane has in a room, up to 1.
    fn fitness(&self, room: Vec2) -> f32 {
        let shares = self.least_at(room.x).map(|least| ratios(room, least).min(Vec2::splat(1.0)));
        shares.map(|share| share.x * share.y).fold(0.0, f32::max)
    }

    pub fn is_met_by(&self, room: Vec2) -> bool {
        self.fitness(room) >= 1.0
    }

    /// How well a room serves the pane. Sizes count by their logarithm, so that the same points are
    /// worth more to a small pane than to a large one.
    pub fn score(&self, room: Vec2) -> f32 {
        let unfitness = match self.fitness(room) {
            share @ ..1.0 => COST_OF_UNFIT_PANE * (1.0 - 2.0 * share.ln()),
            _ => 0.0,
        };
        let of_contents = match &self.contents {
            Contents::Figure { drawings, most_zoom } => {
                let of_drawing =
                    |drawing: &Drawing| match ratios(room - drawing.surround, drawing.size)
                        .min_elem()
                    {
                        zoom @ 1.0.. => drawing.worth + self.weight * zoom.min(*most_zoom).ln(),
                        share => 2.0 * share.ln() - COST_OF_SCROLLING,
                    };
                // Room that nothing needs goes to a figure, which is then centred in it.
                let for_spare_room = 0.02 * (room.x * room.y).max(1.0).ln();
                drawings.iter().map(of_drawing).fold(f32::MIN, f32::max) + for_spare_room
            }
            Contents::Lines { whole, surround, most_zoom } => {
                let ratios = ratios(room - *surround, *whole);
                let score = match ratios.min_elem() {
                    zoom @ 1.0.. => zoom.min(*most_zoom).ln(),
                    // A line that is cut is harder to read than one that is scrolled to.
                    _ => 3.0 * ratios.x.min(1.0).ln() + ratios.y.min(1.0).ln() - COST_OF_SCROLLING,
                };
                self.weight * score
            }
            // A caption beside a lone board takes what the board cannot use.
            Contents::Prose { .. } => 0.03 * room.x.clamp(1.0, ROOMY_CAPTION).ln(),
        };
        of_contents - unfitness
    }

    /// The lengths along an axis at which the pane is served exactly, if `across` is its other side.
    pub fn lengths(&self, axis: usize, across: f32) -> Vec<f32> {
        let served = |size: Vec2, surround: Vec2, most_zoom: f32| {
            let zoom = ((across - surround[1 - axis]) / size[1 - axis]).clamp(1.0, most_zoom);
            [1.0, zoom].map(|zoom| zoom * size[axis] + surround[axis])
        };
        let mut lengths = Vec::from_iter(self.least_at(across).map(|least| least[axis]));
        match &self.contents {
            Contents::Figure { drawings, most_zoom } => {
                lengths.extend(
                    drawings.iter().flat_map(|it| served(it.size, it.surround, *most_zoom)),
                );
            }
            Contents::Lines { whole, surround, most_zoom } => {
                lengths.extend(served(*whole, *surround, *most_zoom));
            }
            Contents::Prose { .. } => {}
        }
        lengths
    }
}
