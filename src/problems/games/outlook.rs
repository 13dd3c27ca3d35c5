//! Values in words: who wins and how soon, said in a sentence or tagged on the board.

use emath::vec2;

use super::analysis::{Analysis, Basis, Rating, result};
use super::info::{GameInfo, player, to_move};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen, Scene};

/// Where a move leads, for the side that plays it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Win,
    Draw,
    Loss,
    /// Alpha-beta has only proved that the move is no better than an earlier one.
    NoBetter,
    /// The search did not see the end.
    Open,
}

impl<G: GameInfo> Analysis<G> {
    fn outlook(&self, rating: Rating) -> Outlook {
        match rating.value.0.signum() {
            -1 if self.is_sure(rating.value) => Outlook::Loss,
            _ if rating.is_bound => Outlook::NoBetter,
            _ if !self.is_sure(rating.value) => Outlook::Open,
            0 => Outlook::Draw,
            _ => Outlook::Win,
        }
    }

    fn rating(&self, index: u16) -> Option<Rating> {
        self.ratings.get(usize::from(index)).copied()
    }

    /// Such as "Red wins in 7 moves".
    pub fn headline(&self) -> Message {
        let start = self.game.start();
        if self.game.moves(&start) == 0 {
            return result(&self.game, &start);
        }
        let best = self.best.and_then(|best| self.rating(best));
        self.outcome(best.unwrap_or(self.value.into()))
    }

    /// The same, once a move is played. Nothing if that move has not been rated.
    pub fn outcome_of(&self, index: u16) -> Option<Message> {
        Some(self.outcome(self.rating(index)?))
    }

    /// The best move, if it is really worth more than this one.
    pub fn better_than(&self, index: u16) -> Option<u16> {
        let best = self.best?;
        let [best_rating, rating] = [self.rating(best)?, self.rating(index)?];
        (best_rating != rating).then_some(best)
    }

    fn outcome(&self, rating: Rating) -> Message {
        let mover = self.game.side(&self.game.start());
        let wins = |side| match rating.moves_to_win {
            Some(count) => message!("game-wins-in", player = player::<G>(side), count = count),
            None => message!("game-wins", player = player::<G>(side)),
        };
        match self.outlook(rating) {
            _ if !G::HAS_WINNERS => message!("game-gets", value = rating.value),
            Outlook::Win => wins(mover),
            Outlook::Loss => wins(mover.other()),
            Outlook::Draw => message!("game-drawn"),
            Outlook::NoBetter | Outlook::Open => message!("game-open"),
        }
    }

    /// The best move, and then the value that the course gives the position.
    pub fn advice(&self) -> Option<Message> {
        let start = self.game.start();
        let advice = message!(
            "game-advice",
            player = to_move(&self.game, &start),
            action = self.game.action(&start, self.best?),
            value = self.value
        );
        Some(match self.basis {
            Basis::Exact | Basis::Score => advice,
            Basis::Depth(depth) | Basis::OutOfTime(depth) => {
                message!("game-basis-depth", outlook = advice, depth = depth)
            }
        })
    }

    /// Tags each move with where it leads. The best one's tag is solid.
    pub fn draw_ratings(&self, scene: &mut Scene) {
        for (index, &rating) in (0..).zip(&self.ratings) {
            let tag = self.game.tag_place(&self.game.start(), index);
            let (fill, ink) = match self.outlook(rating) {
                Outlook::Win if self.best == Some(index) => (Ink::Solution, Ink::Paper),
                _ if self.best == Some(index) => (Ink::Given, Ink::Paper),
                _ if !G::HAS_WINNERS => (Ink::Paper, Ink::Given),
                Outlook::Win => (Ink::SolutionTint, Ink::Given),
                Outlook::Loss => (Ink::RefusedTint, Ink::Given),
                _ => (Ink::Paper, Ink::Given),
            };
            let edge = if G::HAS_WINNERS { Ink::Muted } else { fill };
            scene.tile(tag, 0.2 * tag.height(), fill, Pen::new(edge, scene.points(1.0)));
            let value = self.signed_value(rating, scene);
            let room = 0.9 * tag.width();
            if !G::HAS_WINNERS {
                scene.text_within(tag.center(), &value, room, Lettering::new(ink, 0.44).bold());
                continue;
            }
            let word = scene.localizer.tr(self.word(rating));
            let has_one_line = tag.aspect_ratio() > 3.0;
            if has_one_line {
                let lettering = Lettering::new(ink, 0.72 * tag.height()).bold();
                scene.text_within(tag.center(), &word, room, lettering);
                continue;
            }
            let detail = scene.localizer.tr(match rating.moves_to_win {
                Some(count) => message!("game-tag-in", count = count),
                None => message!("game-tag-value", value = value),
            });
            let shift = vec2(0.0, 0.21 * tag.height());
            let size = 0.36 * tag.height();
            scene.text_within(tag.center() - shift, &word, room, Lettering::new(ink, size).bold());
            scene.text_within(
                tag.center() + shift,
                &detail,
                room,
                Lettering::new(ink, 0.82 * size),
            );
        }
    }

    fn word(&self, rating: Rating) -> Message {
        match self.outlook(rating) {
            Outlook::Win => message!("game-tag-win"),
            Outlook::Draw => message!("game-tag-draw"),
            Outlook::Loss => message!("game-tag-loss"),
            Outlook::NoBetter => message!("game-tag-no-better"),
            Outlook::Open => message!("game-tag-open"),
        }
    }

    fn signed_value(&self, rating: Rating, scene: &Scene) -> String {
        let sign = match (rating.is_bound, self.game.starts_with_max()) {
            (false, _) => "",
            (true, true) => "≤",
            (true, false) => "≥",
        };
        sign.to_owned() + &scene.localizer.format_arg(&rating.value.into())
    }
}
