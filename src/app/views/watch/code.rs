//! The recursive function, whole, with every line that the last step ran lit.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2};

use super::header;
use super::header::header;
use super::layout::Need;
use super::needs::{self, letter_width};
use crate::app::AppContext;
use crate::message;
use crate::scene::Ink;
use crate::watch::{Anchors, CourseStep, Dialect, LAST_OF_A_CALL, Line, Listing, Token, TokenKind};
use crate::widgets::segmented::Segment;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, UiExt, panel, segmented};

/// A line's height, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.32;
/// The margin for a line's number, as a multiple of the font size.
pub const GUTTER: f32 = 2.5;

#[derive(Default)]
pub struct CodePane {
    /// Whether the pane shows the whole program, with its data and helpers.
    pub shows_program: bool,
    /// Whether the user has just asked for the program in the editor.
    pub is_edit_wanted: bool,
    /// The rows that the pane last scrolled itself to. The user may scroll until they change.
    followed: Option<Range<usize>>,
}

/// What the last step has run.
#[derive(Default)]
pub struct Lit {
    anchors: Anchors,
    /// The anchors of the call that begins or ends, if the step goes from one call to another.
    of_callee: &'static [&'static str],
}

impl Lit {
    pub fn by(step_view: &dyn CourseStep) -> Self {
        let of_callee: &[_] = if step_view.ended().is_some() {
            &LAST_OF_A_CALL
        } else if step_view.begins_call() {
            &["enter"]
        } else {
            &[]
        };
        Self { anchors: step_view.anchors(), of_callee }
    }

    /// The lines of two calls have two colours, or they would seem to be run from top to bottom.
    fn ink_of(&self, line: &Line) -> Option<Ink> {
        let is_callers = !self.of_callee.is_empty() && !line.is_run_by(self.of_callee);
        let ink = if is_callers { Ink::PathShade } else { Ink::Trying };
        line.is_run_by(&self.anchors).then_some(ink)
    }
}

/// What a pane of code takes around its lines.
pub fn surround(ui: &Ui) -> Vec2 {
    vec2(space::PADDING, header::height(ui) + space::SNUG)
}

/// The largest font size at which code of this many columns and lines is whole in what is left of
/// the pane, under its header. It is never under the least size.
pub fn font_size(ui: &Ui, columns: usize, lines: usize) -> f32 {
    let room = ui.available_size() - vec2(space::PADDING, space::SNUG) + Vec2::splat(0.5);
    let sizes = (text::LEAST as u8..=text::TITLE as u8).rev().map(f32::from);
    let mut fitting =
        sizes.filter(|&size| (room - size_of(ui, columns, lines, size)).min_elem() >= 0.0);
    fitting.next().unwrap_or(text::LEAST)
}

pub fn size_of(ui: &Ui, columns: usize, lines: usize, font_size: f32) -> Vec2 {
    let width = columns as f32 * letter_width(ui, font_size) + GUTTER * font_size;
    vec2(width, lines as f32 * LINE_HEIGHT * font_size)
}

fn columns_of(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.code.chars().count()).fold(1, usize::max)
}

impl CodePane {
    /// Whether the whole program is shown. Pseudocode has only its function.
    pub fn shows_program(&self, listing: &Listing) -> bool {
        self.shows_program && listing.wording.dialect != Dialect::Pseudocode
    }

    fn shown(&self, listing: &Listing) -> Range<usize> {
        if self.shows_program(listing) { 0..listing.lines.len() } else { listing.function() }
    }

    pub fn need(&self, ui: &Ui, listing: &Listing) -> Need {
        const FOR_CONTROLS: f32 = 308.0;
        let lines = &listing.lines[self.shown(listing)];
        needs::code(ui, columns_of(lines), lines.len(), FOR_CONTROLS)
    }

    pub fn show(&mut self, ui: &mut Ui, listing: &Listing, lit: &Lit, app: &mut AppContext) {
        let shows_program = self.shows_program(listing);
        let shown = self.shown(listing);
        self.header(ui, listing, app);
        let lines = &listing.lines[shown.clone()];
        let columns = columns_of(lines);
        let size = font_size(ui, columns, lines.len());
        let row_height = size * LINE_HEIGHT;
        let is_lit = |line: &Line| lit.ink_of(line).is_some();
        let lit_rows = lines.iter().position(is_lit).zip(lines.iter().rposition(is_lit));
        let lit_rows = lit_rows.map(|(first, last)| first..last + 1);
        let has_moved = std::mem::replace(&mut self.followed, lit_rows.clone()) != lit_rows;
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_too_wide = size_of(ui, columns, 1, size).x > ui.available_width();
        let area = ScrollArea::new([is_too_wide, true])
            .id_salt(shows_program)
            .auto_shrink(false)
            .animated(false);
        let area = area.max_height(ui.available_height() - space::TIGHT).min_scrolled_height(0.0);
        area.show_rows(ui, row_height, shown.len(), |ui, rows| {
            if let Some(lit_rows) = lit_rows.filter(|_| has_moved) {
                panel::scroll_to_rows(ui, lit_rows, &rows, row_height);
            }
            for row in rows {
                let line = shown.start + row;
                let light = lit.ink_of(&listing.lines[line]);
                show_line(ui, coloured(ui, listing.tokens(line), size), Some(row + 1), light, size);
            }
        });
    }

    fn header(&mut self, ui: &mut Ui, listing: &Listing, app: &mut AppContext) {
        let dialects = Dialect::ALL.map(|dialect| Segment::new(dialect, dialect.label()));
        let width = segmented::small_width(ui, &dialects) + 3.0 * header::ICON;
        let is_pseudocode = listing.wording.dialect == Dialect::Pseudocode;
        header(ui, message!("pane-code"), width, |ui| {
            segmented::small(ui, &mut app.watch.code, &dialects);
            let extent = if self.shows_program {
                Action::new(Icon::FoldVertical, message!("code-function"))
            } else {
                Action::new(Icon::UnfoldVertical, message!("code-program"))
            };
            if extent.blocked_if(is_pseudocode, message!("code-no-program")).bare_icon(ui) {
                self.shows_program = !self.shows_program;
            }
            let name =
                if is_pseudocode { message!("code-copy") } else { message!("code-copy-program") };
            if Action::new(Icon::Copy, name).bare_icon(ui) {
                app.copy(ui.ctx(), listing.text());
            }
            self.is_edit_wanted = Action::new(Icon::Pencil, message!("code-edit")).bare_icon(ui);
        });
    }
}

pub fn coloured(ui: &Ui, tokens: Vec<Token>, size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for token in tokens {
        let ink = match token.kind {
            TokenKind::Plain => Ink::Given,
            TokenKind::String => Ink::Solution,
            TokenKind::Keyword => Ink::Keyword,
            TokenKind::Function => Ink::Path,
            TokenKind::Comment => Ink::Muted,
        };
        job.append(token.text, 0.0, TextFormat::simple(FontId::monospace(size), ui.ink(ink)));
    }
    job
}

/// Shows one row of code. `number` is `None` for the continuation of a wrapped line.
pub fn show_line(
    ui: &mut Ui,
    code: LayoutJob,
    number: Option<usize>,
    light: Option<Ink>,
    size: f32,
) {
    let code = ui.painter().layout_job(code);
    let gutter = GUTTER * size;
    let width = ui.available_width().max(gutter + code.size().x);
    let (rect, response) = ui.allocate_exact_size(vec2(width, size * LINE_HEIGHT), Sense::hover());
    let text = code.text();
    let name =
        if light.is_some() { ui.tr(message!("code-lit", code = text.trim())) } else { text.into() };
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    let painter = ui.painter();
    if let Some(ink) = light {
        painter.rect_filled(rect, 0, ui.ink(ink));
        // The bar tells a lit line on a projector that washes the yellow out.
        let bar = Rect::from_min_size(rect.min, vec2(3.0, rect.height()));
        painter.rect_filled(bar, 0, ui.ink(Ink::Given));
    }
    if let Some(number) = number {
        let font = FontId::monospace((0.85 * size).round().max(text::LEAST));
        let place = rect.left_center() + vec2(gutter - 0.55 * size, 0.0);
        painter.text(place, Align2::RIGHT_CENTER, number, font, ui.ink(Ink::Muted));
    }
    let corner = rect.left_center() + vec2(gutter, -code.size().y / 2.0);
    painter.galley(corner, code, ui.ink(Ink::Given));
}
