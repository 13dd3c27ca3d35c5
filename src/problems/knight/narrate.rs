//! The course algorithms in words and pictures.

use emath::{Rect, Vec2, pos2, vec2};

use super::padded_board::{BORDER, JUMPS};
use super::path_picture::{Colouring, Path};
use super::picture;
use super::rules::{Leap, Method, Touring};
use crate::engine::Event;
use crate::grid::{Offset, Square};
use crate::i18n::{Argument, Message, joined};
use crate::message;
use crate::scene::board::{self, centre};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::backtracking::Rules;
use crate::watch::{ArrayView, ListingParams, Literal, Narrate, StepHighlight};

impl Touring {
    /// The square that a jump lands on, or `None` if it leaves the board.
    fn landing(&self, leap: Leap) -> Option<Square> {
        self.board.dimensions.shift(self.padded.square(leap.from), JUMPS[leap.jump])
    }

    fn name(&self, spot: usize) -> Argument {
        self.padded.square(spot).on(self.board.dimensions)
    }

    fn last(&self) -> usize {
        self.path[self.path.len() - 1].into()
    }

    /// Whether an earlier jump had as few exits as this one, which has just been made.
    fn wins_a_tie(&self, leap: Leap) -> bool {
        let exits = self.padded.exits(leap.to).size();
        // Two squares in reach of a third are never a jump apart, so this one changes no count.
        let mut earlier = self.padded.exits(leap.from).filter(|&jump| jump < leap.jump);
        earlier.any(|jump| self.padded.exits(self.padded.after(leap.from, jump)).size() == exits)
    }

    /// Writes on each square in reach its number of exits, which the heuristics go by.
    fn draw_exits(&self, scene: &mut Scene) {
        for spot in self.padded.exits(self.last()).map(|jump| self.padded.after(self.last(), jump))
        {
            let at = centre(self.padded.square(spot));
            // A disc would be taken for one of those that number the path.
            let tag = Rect::from_center_size(at, Vec2::splat(0.66));
            scene.tile(tag, 0.06, Ink::Trying, Pen::new(Ink::Muted, 0.03));
            let exits = self.padded.exits(spot).size();
            scene.text(at, exits, Lettering::new(Ink::Given, 0.5).bold());
        }
    }

    /// Marks the squares left unvisited by a search that has given up.
    fn mark_missed(&self, scene: &mut Scene) {
        for spot in self.padded.free_spots() {
            let square = board::cell(self.padded.square(spot));
            scene.tile(square.shrink(0.08), 0.06, Ink::RefusedTint, Pen::new(Ink::Refused, 0.1));
        }
    }
}

fn offset(leap: Leap) -> String {
    written(JUMPS[leap.jump])
}

fn written(jump: Offset) -> String {
    format!("({}, {})", jump.down, jump.right).replace('-', "−")
}

impl Narrate for Touring {
    fn level_name(&self, depth: usize) -> Option<Message> {
        Some(message!("knight-level", number = depth + 1))
    }

    fn checks_at(&self, depth: usize) -> bool {
        depth + 1 == self.board.free_squares()
    }

    fn root_label(&self) -> Option<Argument> {
        Some(self.name(self.padded.start))
    }

    fn listing_params(&self) -> ListingParams {
        /// Python stops at a thousand calls, unless it is told otherwise.
        const DEEPEST_FOR_PYTHON: usize = 900;
        let is_deep = self.board.free_squares() > DEEPEST_FOR_PYTHON;
        ListingParams::new("knight")
            .flag(if is_deep { "deep" } else { "shallow" })
            .flag(if self.board.blocked.is_empty() { "bare" } else { "edited" })
            .flag(if self.board.closed { "closed" } else { "open" })
            .value("rows", self.board.dimensions.rows)
            .value("columns", self.board.dimensions.columns)
            .value("start", self.board.start)
            .value("blocked", Literal::array(self.board.blocked.iter().copied()))
    }

    fn label(&self, leap: Leap) -> Argument {
        match self.landing(leap) {
            Some(square) => square.on(self.board.dimensions),
            None => message!("knight-off-board").into(),
        }
    }

    fn place(&self, leap: Leap) -> Option<Rect> {
        let Square { row, column } = self.padded.dimensions.at(leap.to);
        let corner = pos2(column.into(), row.into()) - Vec2::splat(BORDER.into());
        Some(Rect::from_min_size(corner, vec2(1.0, 1.0)))
    }

    fn rule(&self) -> Message {
        match self.method {
            Method::Plain => message!("knight-rule-plain"),
            Method::Greedy | Method::Warnsdorff => message!("knight-rule-exits"),
        }
    }

    fn briefing(&self) -> Vec<Message> {
        let jumps =
            joined(JUMPS.into_iter().map(|jump| written(jump).replace(' ', "\u{a0}")), ", ");
        let mut briefing = vec![message!("knight-briefing", jumps = jumps)];
        briefing.push(match self.method {
            Method::Plain => message!("knight-briefing-plain"),
            Method::Greedy | Method::Warnsdorff => message!("knight-briefing-exits"),
        });
        if self.board.closed {
            briefing.push(message!("knight-briefing-closed"));
        }
        if !self.board.blocked.is_empty() {
            briefing.push(message!("briefing-blocked"));
        }
        briefing.push(message!("knight-briefing-choice"));
        briefing
    }

    fn prompt(&self, leap: Leap) -> Message {
        message!("knight-ask", square = self.name(leap.from))
    }

    fn hint(&self) -> Message {
        match self.method {
            Method::Plain => message!("knight-hint-plain"),
            Method::Greedy | Method::Warnsdorff => message!("knight-hint-exits"),
        }
    }

    fn offers(&self, mut leaps: Vec<Leap>) -> Vec<Leap> {
        leaps.retain(|&leap| self.landing(leap).is_some());
        leaps
    }

    fn heading(&self, depth: usize, _: Option<Leap>) -> Message {
        message!("explore-call", name = "k", value = (depth + 1).to_string())
    }

    fn variables(&self, leap: Leap) -> Message {
        if self.method == Method::Plain {
            return message!("variable", name = "(di, dj)", value = offset(leap));
        }
        let Square { row, column } = self.padded.square(leap.to);
        message!("variable", name = "(x, y)", value = format!("({row}, {column})"))
    }

    fn accepted(&self, leap: Leap) -> Message {
        let square = self.name(leap.to);
        let number = self.path.len();
        let exits = self.padded.exits(leap.to).size();
        match self.method {
            Method::Plain => message!("knight-step-free", square = square, number = number),
            _ if self.wins_a_tie(leap) => {
                message!("knight-step-tie", square = square, exits = exits)
            }
            _ => message!("knight-step-ranked", square = square, number = number, exits = exits),
        }
    }

    fn refused(&self, leap: Leap) -> Message {
        let visit = self.path.iter().position(|&spot| usize::from(spot) == leap.to);
        match (self.landing(leap), visit) {
            (None, _) => message!("knight-step-off-board", jump = offset(leap)),
            (_, None) => message!("step-blocked", square = self.name(leap.to)),
            (_, Some(index)) => {
                message!("knight-step-visited", square = self.name(leap.to), number = index + 1)
            }
        }
    }

    fn undone(&self, leap: Leap) -> Message {
        message!("knight-step-back", square = self.name(leap.to), from = self.name(leap.from))
    }

    fn noticed(&self, _: Event) -> Message {
        let square = self.name(self.last());
        let count = self.path.len();
        let missed = self.board.free_squares() - count;
        if missed == 0 {
            message!("knight-step-not-closed", square = square, count = count)
        } else if self.method == Method::Greedy {
            message!("knight-step-stuck", square = square, count = count, missed = missed)
        } else {
            message!("knight-step-no-exit", square = square, count = count)
        }
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        picture::ground(&self.board, scene);
        let leaves = step.choice.is_some_and(|leap| self.landing(leap).is_none());
        let cramped = leaves && !scene.is_on(picture::BORDER);
        if !cramped {
            step.light(self, scene);
        }
        let colouring = match step.ink() {
            // With no jumps to be seen, one colour would only fill the board.
            Ink::Solution if !scene.shows_squares(self.board.dimensions) => Colouring::Ramp,
            ink => Colouring::Plain(ink),
        };
        Path { board: &self.board, squares: &self.solution(), colouring }.draw(scene);
        if let Some(leap) = step.refused()
            && let Some(place) = self.place(leap)
        {
            let pen = Pen::new(Ink::Refused, 0.05);
            let edge = board::extent(self.board.dimensions).expand(if cramped { 0.0 } else { 2.0 });
            let start = centre(self.padded.square(leap.from));
            // A jump that leaves the picture is cut short, and keeps its direction.
            let shares = (edge.clamp(place.center()) - start) / (place.center() - start);
            let end = start.lerp(place.center(), shares.min_elem());
            // It stops short of the number that is written on a square.
            let clearance = if self.landing(leap).is_some() { 0.46 } else { 0.0 };
            scene.line(start, end - (end - start).normalized() * clearance, pen.dashed());
            match self.landing(leap) {
                Some(square) => scene.blame(square, square),
                None => scene.cross(end, 0.14, pen),
            }
        }
        if self.method == Method::Greedy && step.event == Event::DeadEnd {
            self.mark_missed(scene);
        }
        if self.method != Method::Plain {
            self.draw_exits(scene);
        }
        picture::rulers(&self.board, scene);
    }

    fn arrays(&self, step: &StepHighlight<Self>) -> Vec<ArrayView> {
        let lit = step.choice.map(|leap| leap.jump);
        let row = |name: &str, part: fn(&Offset) -> String| {
            let cells = JUMPS.iter().map(|jump| part(jump).replace('-', "−").into()).collect();
            ArrayView::indexed(message!("bare", text = name), cells, lit)
        };
        let down = row("di", |jump| jump.down.to_string());
        let right = row("dj", |jump| jump.right.to_string());
        vec![down, ArrayView { first_index: None, ..right }]
    }
}
