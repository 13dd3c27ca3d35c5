//! The course algorithms in words and pictures.

use emath::Rect;

use super::lines::Line;
use super::picture;
use super::rules::{LinePlace, Method, Placing};
use crate::engine::Event;
use crate::grid::Square;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Scene, board};
use crate::watch::{ArrayView, ListingParams, Literal, Narrate, StepHighlight};

impl Placing {
    pub(super) fn at(&self, spot: LinePlace) -> Square {
        self.square(spot.line, spot.place)
    }

    fn name(&self, square: Square) -> Argument {
        square.on(self.board.dimensions())
    }

    /// The first queen placed that attacks the square, and along which line.
    fn attacker(&self, square: Square) -> Option<(Square, Line)> {
        if self.board.blocked.contains(&square) {
            return None;
        }
        let signed = |Square { row, column }| [row, column].map(i32::from);
        self.queens().find_map(|queen| Some((queen, Line::between(signed(queen), signed(square))?)))
    }

    fn clash(&self) -> Option<[Square; 2]> {
        Line::clashes(self.board.size, self.queens()).next()
    }

    /// The name of the line that a call fills, and then that of the place on it.
    fn variable_names(&self) -> [&'static str; 2] {
        if self.method == Method::Columns { ["j", "i"] } else { ["i", "j"] }
    }
}

impl Narrate for Placing {
    fn level_name(&self, depth: usize) -> Option<Message> {
        let line = depth.checked_sub(1)? as u16;
        Some(if self.method == Method::Columns {
            message!("queens-level-column", column = Argument::Column(line))
        } else {
            message!("queens-level-row", row = Argument::Row(line, self.board.dimensions()))
        })
    }

    fn rule(&self) -> Message {
        match self.method {
            Method::Rows => message!("queens-rule-rows"),
            Method::Columns => message!("queens-rule-columns"),
            Method::Filter => message!("queens-rule-filter"),
        }
    }

    fn briefing(&self) -> Vec<Message> {
        let method = match self.method {
            Method::Rows => message!("queens-briefing-rows"),
            Method::Columns => message!("queens-briefing-columns"),
            Method::Filter => message!("queens-briefing-filter"),
        };
        let mut briefing = vec![message!("queens-briefing-size", size = self.board.size), method];
        if !self.board.fixed.is_empty() {
            briefing.push(message!("queens-briefing-fixed"));
        }
        if !self.board.blocked.is_empty() {
            briefing.push(message!("briefing-blocked"));
        }
        briefing
    }

    fn label_in_full(&self, spot: LinePlace) -> Argument {
        self.name(self.at(spot))
    }

    fn prompt(&self, spot: LinePlace) -> Message {
        let Square { row, column } = self.at(spot);
        if self.method == Method::Columns {
            message!("queens-ask-row", column = Argument::Column(column))
        } else {
            message!("queens-ask-column", row = Argument::Row(row, self.board.dimensions()))
        }
    }

    fn hint(&self) -> Message {
        if self.method == Method::Filter {
            message!("queens-hint-filter")
        } else {
            message!("queens-hint-safe")
        }
    }

    fn comparisons(&self, event: Event, spot: Option<LinePlace>) -> Option<u64> {
        Some(self.cost_of_step(event, spot))
    }

    fn listing_params(&self) -> ListingParams {
        let board = &self.board;
        let fixed = (0..board.size as u8).map(|line| {
            let is_fixed = |&place: &u8| board.fixed.contains(&self.square(line, place));
            (0..board.size as u8).find(is_fixed).map_or(-1, i32::from)
        });
        let is_bare = board.fixed.is_empty() && board.blocked.is_empty();
        ListingParams::new("queens")
            .flag(if is_bare { "bare" } else { "edited" })
            .flag(if board.fixed.is_empty() { "unfixed" } else { "fixed" })
            .flag(if board.blocked.is_empty() { "unblocked" } else { "blocked" })
            .value("n", board.size)
            .value("fixed", Literal::array(fixed))
            .value("blocked", Literal::array(board.blocked.iter().copied()))
    }

    fn label(&self, spot: LinePlace) -> Argument {
        match self.method {
            Method::Columns => Argument::Row(spot.place.into(), self.board.dimensions()),
            _ => Argument::Column(spot.place.into()),
        }
    }

    fn place(&self, spot: LinePlace) -> Option<Rect> {
        Some(board::cell(self.at(spot)))
    }

    fn heading(&self, depth: usize, _: Option<LinePlace>) -> Message {
        if self.method == Method::Columns {
            message!("explore-call", name = "j", value = depth)
        } else {
            message!("queens-call", line = depth)
        }
    }

    fn variables(&self, spot: LinePlace) -> Message {
        message!("variable", name = self.variable_names()[1], value = spot.place)
    }

    fn accepted(&self, spot: LinePlace) -> Message {
        if self.method == Method::Filter {
            message!("queens-step-unchecked", square = self.name(self.at(spot)))
        } else {
            message!("queens-step-safe", square = self.name(self.at(spot)))
        }
    }

    fn refused(&self, spot: LinePlace) -> Message {
        let square = self.at(spot);
        let Some((queen, line)) = self.attacker(square) else {
            return message!("step-blocked", square = self.name(square));
        };
        let line = match line {
            Line::Row => {
                message!("unit-row", row = Argument::Row(square.row, self.board.dimensions()))
            }
            Line::Column => message!("unit-column", column = Argument::Column(square.column)),
            Line::Rising | Line::Falling => message!("queens-diagonal"),
        };
        message!(
            "queens-step-attacked",
            square = self.name(square),
            queen = self.name(queen),
            line = line
        )
    }

    fn undone(&self, spot: LinePlace) -> Message {
        message!("queens-step-back", square = self.name(self.at(spot)))
    }

    fn noticed(&self, _: Event) -> Message {
        let [first, second] = self.clash().unwrap_or_default().map(|queen| self.name(queen));
        message!("queens-clash", first = first, second = second)
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        picture::ground(&self.board, scene);
        step.light(self, scene);
        picture::queens(&self.board, scene, self.queens(), step.ink());
        step.cross_out(self, scene);
        if let Some(square) = step.refused().map(|spot| self.at(spot))
            && let Some((queen, _)) = self.attacker(square)
        {
            scene.blame(queen, square);
        }
        if let Some(pair) = self.clash().filter(|_| step.event == Event::DeadEnd) {
            picture::clash(scene, pair);
        }
        scene.rulers(self.board.dimensions());
    }

    fn arrays(&self, step: &StepHighlight<Self>) -> Vec<ArrayView> {
        let size = self.board.size;
        let place = |line: usize| self.places().get(line).map_or("".into(), |&place| place.into());
        let cells = (0..size.into()).map(place).collect();
        let lit = step.choice.or(step.offers.first().copied()).map(|spot| spot.line.into());
        let named = |name: &str| message!("bare", text = name);
        if self.method != Method::Columns {
            return vec![ArrayView::indexed(named("t"), cells, lit)];
        }
        let mut arrays = vec![ArrayView::indexed(named("sol"), cells, lit)];
        for (name, line, length) in [
            ("L", Line::Row, size),
            ("D1", Line::Rising, 2 * size - 1),
            ("D2", Line::Falling, 2 * size - 1),
        ] {
            let is_free = |number| self.queens().all(|queen| line.number(queen, size) != number);
            let lit = step.choice.map(|spot| line.number(self.at(spot), size));
            arrays.push(ArrayView::of_booleans(named(name), (0..length.into()).map(is_free), lit));
        }
        arrays
    }
}
