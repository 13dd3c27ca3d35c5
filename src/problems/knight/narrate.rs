//! The textbook algorithms in words and pictures.

use emath::{Rect, Vec2, pos2, vec2};

use super::padded_board::{BORDER, JUMPS};
use super::path_picture::{Colouring, Path};
use super::picture;
use super::rules::{Leap, Method, Touring};
use crate::engine::Event;
use crate::grid::Square;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::board::{self, centre};
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::backtracking::Rules;
use crate::watch::{ListingParams, Literal, Narrate, StepHighlight};

impl Touring {
    /// Nothing for a jump off the board.
    fn landing(&self, leap: Leap) -> Option<Square> {
        self.board.dimensions.shift(self.padded.square(leap.from), JUMPS[leap.jump])
    }

    fn name(&self, spot: usize) -> Argument {
        self.padded.square(spot).on(self.board.dimensions)
    }

    fn last(&self) -> usize {
        self.path[self.path.len() - 1].into()
    }

    /// On each square in reach, the number that the heuristics go by.
    fn draw_exits(&self, scene: &mut Scene) {
        for spot in self.padded.exits(self.last()).map(|jump| self.padded.after(self.last(), jump))
        {
            let at = centre(self.padded.square(spot));
            scene.disc(at, 0.24, Ink::Trying, None);
            scene.text(at, self.padded.exits(spot).size(), Lettering::new(Ink::Given, 0.32));
        }
    }
}

fn offset(leap: Leap) -> String {
    format!("({}, {})", JUMPS[leap.jump].down, JUMPS[leap.jump].right).replace('-', "−")
}

impl Narrate for Touring {
    fn node_width(&self) -> f32 {
        if self.board.dimensions.rows.max(self.board.dimensions.columns) > 10 { 1.9 } else { 1.3 }
    }

    fn root_label(&self) -> Option<Argument> {
        Some(self.name(self.padded.start))
    }

    fn listing_params(&self) -> ListingParams {
        ListingParams::new("knight")
            .flag(if self.board.closed { "closed" } else { "open" })
            .value("rows", self.board.dimensions.rows)
            .value("columns", self.board.dimensions.columns)
            .value("start", self.board.start)
            .value("blocked", Literal::array(self.board.blocked.iter().copied()))
    }

    fn label(&self, leap: Leap) -> Argument {
        self.landing(leap).map_or("–".into(), |square| square.on(self.board.dimensions))
    }

    fn place(&self, leap: Leap) -> Option<Rect> {
        let Square { row, column } = self.padded.dimensions.at(leap.to);
        let corner = pos2(column.into(), row.into()) - Vec2::splat(BORDER.into());
        Some(Rect::from_min_size(corner, vec2(1.0, 1.0)))
    }

    fn is_offered(&self, leap: Leap) -> bool {
        self.landing(leap).is_some()
    }

    fn heading(&self, depth: usize) -> Message {
        let Square { row, column } = self.padded.square(self.path[depth].into());
        message!("knight-call", row = row, column = column, number = (depth + 1).to_string())
    }

    fn variables(&self, leap: Leap) -> Message {
        message!("knight-loop", jump = offset(leap))
    }

    fn accepted(&self, leap: Leap) -> Message {
        let exits = self.padded.exits(leap.to).size();
        if self.method == Method::Plain {
            message!("knight-step-free", square = self.name(leap.to), number = self.path.len())
        } else {
            message!(
                "knight-step-ranked",
                square = self.name(leap.to),
                number = self.path.len(),
                exits = exits
            )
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
        match self.method {
            _ if self.path.len() == self.board.free_squares() => message!(
                "knight-step-not-closed",
                square = self.name(self.last()),
                count = self.path.len()
            ),
            Method::Greedy => message!(
                "knight-step-stuck",
                square = self.name(self.last()),
                count = self.path.len()
            ),
            _ => message!(
                "knight-step-no-exit",
                square = self.name(self.last()),
                count = self.path.len()
            ),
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
            Ink::Solution => Colouring::Ramp,
            ink => Colouring::Plain(ink),
        };
        Path { board: &self.board, squares: &self.solution(), colouring }.draw(scene);
        if let Some(leap) = step.refused()
            && let Some(place) = self.place(leap)
        {
            let pen = Pen::new(Ink::Refused, 0.05);
            let edge = board::extent(self.board.dimensions).expand(if cramped { 0.0 } else { 2.0 });
            let end = edge.clamp(place.center());
            scene.line(centre(self.padded.square(leap.from)), end, pen.dashed());
            match self.landing(leap) {
                Some(square) => scene.blame(square, square),
                None => scene.cross(end, 0.14, pen),
            }
        }
        if self.method != Method::Plain {
            self.draw_exits(scene);
        }
        picture::rulers(&self.board, scene);
    }
}
