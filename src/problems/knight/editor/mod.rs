//! Choosing the start and the blocked squares, and replaying a tour.

mod display;
mod other_starts;
mod play;

use egui::{DragValue, Role, Ui};

use self::other_starts::OtherStarts;
use super::path_picture::{Colouring, GLYPH};
use super::{Knight, SIDES, Tour};
use crate::grid::{Dimensions, Square};
use crate::i18n::Message;
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::Scene;
use crate::search::Outcome;
use crate::widgets::tokens::{size, space};
use crate::widgets::{
    Action, Canvas, Card, Carry, Click, Cursor, Editable, Editor, EditorContext, EditorRequest,
    Icon, MoveReplay, Notice, Searched, Shown, Tone, UiExt, panel, stepper,
};

#[derive(Default)]
pub struct KnightEditor {
    cursor: Cursor,
    carry: Carry,
    /// Whether the main button blocks a square, for users who have no other button.
    blocking: bool,
    /// Whether the rows and the columns change independently, even on a square board.
    are_sides_apart: bool,
    replay: MoveReplay,
    /// Where a replay has left the knight, which can be dragged from there too.
    end_of_path: Option<Square>,
    other_starts: Option<OtherStarts>,
}

impl KnightEditor {
    /// The squares so far, or `None` if the tour is shown whole.
    fn replayed<'a>(&self, tour: &'a [Square]) -> Option<&'a [Square]> {
        tour.get(..=self.replay.made()? as usize)
    }

    fn choose_size(&mut self, ui: &mut Ui, dimensions: &mut Dimensions) {
        ui.hint_label(&message!("size"));
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        // Sides that are being changed apart must not lock together as one passes the other.
        self.are_sides_apart |= dimensions.rows != dimensions.columns;
        let is_linked = !self.are_sides_apart;
        if stepper::show(ui, message!("rows"), &mut dimensions.rows, SIDES) && is_linked {
            dimensions.columns = dimensions.rows;
        }
        let link = if is_linked {
            Action::new(Icon::Link, message!("knight-unlink"))
        } else {
            Action::new(Icon::Unlink, message!("knight-link"))
        };
        if link.bare_icon(ui) {
            self.are_sides_apart = is_linked;
            dimensions.columns = dimensions.rows;
        }
        if stepper::show(ui, message!("columns"), &mut dimensions.columns, SIDES) && is_linked {
            dimensions.rows = dimensions.columns;
        }
    }
}

fn start_on(board: &mut Knight, square: Square) {
    board.blocked.remove(&square);
    board.start = square;
}

/// Shows fields for the start's row and column, named as the rulers name them.
fn type_start(ui: &mut Ui, board: &mut Knight) {
    let localizer = ui.localizer();
    let dimensions = board.dimensions;
    let Square { mut row, mut column } = board.start;
    ui.horizontal(|ui| {
        ui.label(ui.tr(message!("knight-start")));
        ui.hint_label(&message!("knight-row"));
        let name_row = |row| localizer.row(row, dimensions);
        line_field(ui, message!("knight-start-row"), &mut row, dimensions.rows, name_row);
        ui.hint_label(&message!("knight-column"));
        let name_column = |column| localizer.column(column);
        line_field(
            ui,
            message!("knight-start-column"),
            &mut column,
            dimensions.columns,
            name_column,
        );
    });
    if Square::new(row, column) != board.start {
        start_on(board, Square::new(row, column));
    }
}

/// Shows a field for a row or a column. A name that no line has leaves the value as it is.
fn line_field(
    ui: &mut Ui,
    label: Message,
    line: &mut u16,
    count: u16,
    name: impl Fn(u16) -> String,
) {
    let named = |text: &str| (0..count).find(|&line| name(line).eq_ignore_ascii_case(text.trim()));
    let field = DragValue::new(line)
        .range(0..=count - 1)
        .speed(0.05)
        .update_while_editing(false)
        .custom_formatter(|line, _| name(line as u16))
        .custom_parser(|text| named(text).map(f64::from));
    let response = ui.add_sized([size::LARGE_CONTROL, size::CONTROL], field);
    ui.name(response, Role::SpinButton, label);
}

impl Editable for Knight {
    const ICON: Icon = Icon::ChessKnight;

    type Editor = KnightEditor;
    type Player = play::KnightPlayer;
}

impl Editor<Knight> for KnightEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Knight, context: &mut EditorContext) {
        let before = board.dimensions;
        self.choose_size(ui, &mut board.dimensions);
        let dimensions = board.dimensions;
        if dimensions == before {
            return;
        }
        let start_before = board.start;
        let blocks_before = board.blocked.len();
        board.start = dimensions.clamp(board.start);
        board.blocked.retain(|&square| dimensions.contains(square) && square != board.start);
        let has_lost_blocks = board.blocked.len() < blocks_before;
        if has_lost_blocks && board.blocked.is_empty() {
            context.request(EditorRequest::NewBoard);
        } else if has_lost_blocks || board.start != start_before {
            context.report_cropped();
        }
    }

    fn follow(&mut self, _: &Knight) {
        self.replay.go_to_end();
        self.other_starts = None;
    }

    fn start_afresh(&mut self) {
        self.are_sides_apart = false;
    }

    fn is_busy(&self) -> bool {
        self.replay.is_playing()
    }

    fn stop(&mut self) {
        self.replay.pause();
    }

    fn explain(&mut self, ui: &Ui, board: &Knight, searched: &Searched<Tour>) -> Option<Card> {
        // A closed tour goes through every square, so its start makes no difference.
        if matches!(searched.report.outcome, Outcome::Impossible(_)) && !board.closed {
            let advice =
                self.other_starts.get_or_insert_with(|| OtherStarts::of(board, ui)).advice();
            return Some(match advice {
                // The advice comes first, since a long proof would push it out of sight.
                Some(advice) => Card::new(
                    Tone::of(&searched.report.outcome),
                    message!("knight-impossible-here"),
                )
                .saying(advice)
                .saying(searched.report.explanation()),
                None => searched.card(searched.report.explanation()),
            });
        }
        let end = *searched.stopped_at()?.last()?;
        let [from, to] = [board.start, end].map(|square| square.on(board.dimensions));
        Some(searched.card(if board.closed {
            message!("knight-solved-closed", from = from, to = to)
        } else {
            message!("knight-solved-open", from = from, to = to)
        }))
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Knight,
        context: &mut EditorContext,
        found: Option<Found<Tour>>,
    ) {
        let tour = found.filter(|found| found.whole).map(|found| found.solution);
        // The counter follows the numbers on the board, from 1 at the start.
        let counter =
            |made, total| message!("knight-replay-counter", made = made + 1, total = total + 1);
        self.replay.show(ui, tour.map(|tour| tour.len() as u64 - 1), counter);
        self.end_of_path = tour.and_then(|tour| self.replayed(tour)?.last().copied());
        panel::instruction(ui, message!("section-edit-board"), &Knight::TEXTS.instructions.hint);
        ui.segments(
            &mut self.blocking,
            &[(false, message!("knight-tool-start")), (true, message!("tool-block"))],
        );
        type_start(ui, board);
        ui.tr_checkbox(&mut board.closed, message!("knight-closed"));
        display::section(ui, context.switches);
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Knight, context: &mut EditorContext) {
        let pieces =
            [board.start].into_iter().chain(self.end_of_path.filter(|&end| end != board.start));
        if let Some(carried) = self.carry.follow(canvas, board.dimensions, pieces) {
            start_on(board, carried.to);
        }
        if self.cursor.place().is_none() {
            // The arrows set out from the knight.
            self.cursor.square = board.start;
        }
        for (square, click) in self.cursor.clicks(canvas, board.dimensions) {
            if !self.blocking && click == Click::Main {
                start_on(board, square);
            } else if board.blocked.remove(&square) {
                // A second click frees the square.
            } else if square == board.start {
                context.notify(Notice::failure(message!("knight-cannot-block-start")));
            } else {
                board.blocked.insert(square);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Knight, shown: Shown<Tour>) {
        let is_searched = shown.searched.is_some();
        self.print(scene, board, shown);
        if let Some(starts) = self.other_starts.as_ref().filter(|_| is_searched) {
            starts.draw(scene);
        }
        self.cursor.draw(scene, board.dimensions);
        self.carry.draw(scene, board.dimensions, GLYPH);
    }

    fn print(&self, scene: &mut Scene, board: &Knight, Shown { found, .. }: Shown<Tour>) {
        match found.filter(|found| found.whole).and_then(|found| self.replayed(found.solution)) {
            Some(squares) => board.draw_path(scene, squares, Colouring::Ramp),
            None => board.draw(scene, found),
        }
    }
}
