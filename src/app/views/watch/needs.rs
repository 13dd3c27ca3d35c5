//! What the panes that any recursion has need, in order to be read.

use egui::{FontId, Rect, Ui, Vec2, vec2};

use super::layout::{Contents, Drawing, Need};
use super::{code, header, stack};
use crate::scene::board::RULER;
use crate::watch::Measures;
use crate::watch::tree::TreeSize;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, legend};

/// What a card's edges take.
const EDGES: Vec2 = Vec2::splat(2.0);

/// The least width of a pane whose header's controls take `width`. The stage has no headers.
fn for_header(ui: &Ui, width: f32) -> f32 {
    if Projection::is_on(ui) { 0.0 } else { width }
}

/// A larger window is read from further away.
fn enlargement(ui: &Ui) -> f32 {
    (ui.available_height() / 490.0).max(1.0)
}

/// The width of one letter of code. Fonts are fitted to whole pixels, so it is measured at each size.
pub fn letter_width(ui: &Ui, font_size: f32) -> f32 {
    const SAMPLE: &str = "0000000000";
    ui.text_width(SAMPLE, FontId::monospace(font_size)) / SAMPLE.len() as f32
}

/// Whether a board has so many squares that its figures are small unless it is large.
pub fn is_crowded(extent: Rect) -> bool {
    extent.size().min_elem() >= 7.0
}

/// `data` is the room that the pane keeps beside the picture, for each place where it could be.
pub fn board(ui: &Ui, extent: Rect, data: &[Vec2]) -> Need {
    /// The side of a square that gains nothing from being larger, in a pane of the usual height.
    const LARGEST_SQUARE: f32 = 80.0;
    // The side of the smallest square board that can be read.
    let smallest = if is_crowded(extent) || Projection::is_on(ui) { 190.0 } else { 150.0 };
    let least_scale = smallest / extent.area().sqrt().max(extent.size().max_elem() / 2.0);
    let size = extent.size() * least_scale;
    let most_zoom = (LARGEST_SQUARE * enlargement(ui) / least_scale).max(1.0);
    let around = Vec2::splat(RULER + 2.0 + space::PADDING) + EDGES;
    let drawing = |data: &Vec2| Drawing { size, surround: around + *data, worth: 0.0 };
    let drawings = Vec::from_iter(data.iter().map(drawing));
    let least = drawings.iter().map(|it| it.size + it.surround).collect();
    let weight = match (is_crowded(extent), Projection::is_on(ui)) {
        (false, _) => 0.8,
        (true, false) => 1.3,
        (true, true) => 3.0,
    };
    Need { least, contents: Contents::Figure { drawings, most_zoom }, weight }
}

/// A program's picture, whose letters are about half a unit high. `around` is the height of its
/// header and its caption.
pub fn picture(ui: &Ui, extent: Rect, around: f32) -> Need {
    const LEGIBLE_UNIT: f32 = 26.0;
    const LARGEST_UNIT: f32 = 46.0;
    /// A larger picture is reduced, and can be zoomed.
    const LARGEST: Vec2 = vec2(430.0, 230.0);
    let least_scale = (LARGEST / extent.size()).min_elem().min(LEGIBLE_UNIT);
    let surround = vec2(0.0, around) + Vec2::splat(2.0 * space::SNUG) + EDGES;
    let drawing = Drawing { size: extent.size() * least_scale, surround, worth: 0.0 };
    let most_zoom = (LARGEST_UNIT * enlargement(ui) / least_scale).min(3.0);
    Need {
        least: vec![(0.8 * drawing.size + surround).max(vec2(for_header(ui, 250.0), 0.0))],
        contents: Contents::Figure { drawings: vec![drawing], most_zoom },
        weight: 1.5,
    }
}

/// `data` is the height that the pane keeps under the tree.
pub fn tree(ui: &Ui, sizes: &[TreeSize], data: f32) -> Need {
    /// The worth of a tree that is whole, and what the best of its forms adds to that.
    const WHOLE: f32 = 1.0;
    const BEST_FORM: f32 = 1.5;
    let drawing = |&TreeSize { size, merit }: &TreeSize| {
        let around = header::height(ui) + legend::usual_height(size.x - 2.0 * space::GAP) + data;
        let surround = vec2(0.0, around) + Vec2::splat(3.0 * space::TIGHT) + EDGES;
        Drawing { size, surround, worth: if merit > 0.0 { WHOLE + BEST_FORM * merit } else { 0.0 } }
    };
    let drawings = sizes.iter().map(drawing).collect();
    let most_zoom = 1.4 * enlargement(ui);
    Need {
        least: vec![vec2(for_header(ui, 290.0).max(200.0), 170.0 + data)],
        contents: Contents::Figure { drawings, most_zoom },
        weight: 0.8,
    }
}

/// Makes room for a tree to be whole part of its least need, if it is one that is never folded.
pub fn insisting(mut tree: Need) -> Need {
    if let Contents::Figure { drawings, .. } = &tree.contents
        && drawings.iter().all(|drawing| drawing.worth > 0.0)
    {
        let least = tree.least[0];
        tree.least = drawings.iter().map(|it| (it.size + it.surround).max(least)).collect();
    }
    tree
}

/// The code of `lines` lines of `columns` characters at most.
pub fn code(ui: &Ui, columns: usize, lines: usize, for_controls: f32) -> Need {
    const FEWEST_LINES: usize = 6;
    let at_least_size =
        |columns: usize, lines: usize| code::size_of(ui, columns, lines, text::LEAST);
    let surround = code::surround(ui) + EDGES;
    let least = at_least_size(columns.min(24), lines.min(FEWEST_LINES)) + surround;
    let most_zoom = 1.25 * enlargement(ui).min(1.25);
    Need {
        least: vec![least.max(vec2(for_header(ui, for_controls), 0.0))],
        contents: Contents::Lines { whole: at_least_size(columns, lines), surround, most_zoom },
        weight: 1.3,
    }
}

/// `controls` is the width of those in the stack's header.
pub fn stack(ui: &Ui, measures: &Measures, controls: f32) -> Need {
    const LONGEST_ROW: usize = 44;
    const MOST_ROWS: usize = 9;
    /// A call that ends has its result in the place of its variables.
    const RESULT: usize = 10;
    let columns =
        (measures.heading + stack::BETWEEN + measures.variables.max(RESULT)).min(LONGEST_ROW);
    let width = columns as f32 * letter_width(ui, text::LEAST);
    let height_of = |rows: usize| rows as f32 * stack::LEAST_PITCH;
    let surround = stack::SURROUND + vec2(0.0, header::titled_height(ui)) + EDGES;
    let whole = vec2(width, height_of(measures.stack_height.min(MOST_ROWS)));
    Need {
        least: vec![vec2(for_header(ui, controls).max(190.0), height_of(3) + surround.y)],
        contents: Contents::Lines { whole, surround, most_zoom: 1.08 },
        weight: 0.5,
    }
}

pub fn output_font_size(ui: &Ui) -> f32 {
    if Projection::is_on(ui) { text::LEAD } else { text::LEAST }
}

/// What a program prints, of which only the end has to be in sight.
pub fn output(ui: &Ui, printed: &str) -> Need {
    const MOST_LINES: usize = 8;
    const LONGEST_LINE: usize = 32;
    let lengths = Vec::from_iter(printed.lines().take(MOST_LINES).map(|line| line.len().min(400)));
    let columns = lengths.iter().copied().fold(1, usize::max).min(LONGEST_LINE);
    let rows: usize = lengths.iter().map(|length| length.div_ceil(columns).max(1)).sum();
    let size = output_font_size(ui);
    let letter = vec2(letter_width(ui, size), size * code::LINE_HEIGHT);
    let whole = letter * vec2(columns as f32 + 1.0, rows.min(MOST_LINES) as f32);
    let surround = vec2(3.0 * space::PADDING, header::titled_height(ui) + space::SNUG) + EDGES;
    Need {
        least: vec![vec2(130.0, letter.y * rows.min(2) as f32 + surround.y)],
        contents: Contents::Lines { whole, surround, most_zoom: 1.0 },
        weight: 0.3,
    }
}

/// The caption of the stage, which must hold the scene's answer and any step's sentence.
pub fn caption(ui: &Ui, projection: &Projection, has_counters: bool) -> Need {
    let words = projection.words(ui, has_counters);
    let surround = vec2(words.beside, space::TIGHT);
    Need {
        least: vec![vec2(330.0, words.least_height + surround.y)],
        contents: Contents::Prose {
            length: words.length,
            line_height: words.line_height,
            surround,
        },
        weight: 1.0,
    }
}
