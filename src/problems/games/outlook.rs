//! Values in words: who wins and how soon, said in a sentence or tagged on the board.

use emath::{Rect, vec2};

use super::analysis::{Basis, GameAnalysis, Rating, result};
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

/// How a tag gives a value that is only an estimate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Estimates {
    /// For a student, who works the numbers out.
    AsNumbers,
    /// For a player, to whom they mean nothing.
    InWords,
}

impl<G: GameInfo> GameAnalysis<G> {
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

    /// The position's outcome, such as "Red wins in 7 moves".
    pub fn headline(&self) -> Message {
        let start = self.game.start();
        if self.game.moves(&start) == 0 {
            return result(&self.game, &start);
        }
        let best = self.best.and_then(|best| self.rating(best));
        self.outcome(best.unwrap_or(self.value.into()))
    }

    /// The outcome once a move is played, or `None` if that move has not been rated.
    pub fn outcome_of(&self, index: u16) -> Option<Message> {
        Some(self.outcome(self.rating(index)?))
    }

    /// The best move, if it is really worth more than this one.
    pub fn better_than(&self, index: u16) -> Option<u16> {
        let best = self.best?;
        let [best_rating, rating] = [self.rating(best)?, self.rating(index)?];
        (best_rating != rating).then_some(best)
    }

    /// Whether the comparison of two moves rests on a proved result, and not on evaluations alone.
    pub fn is_proved_better(&self, best: u16, other: u16) -> bool {
        let is_sure = |index| self.rating(index).is_some_and(|rating| self.is_sure(rating.value));
        is_sure(best) || is_sure(other)
    }

    /// How many moves ahead the search has looked, or `None` if the position's value is proved.
    pub fn horizon(&self) -> Option<u16> {
        match self.basis {
            Basis::Depth(depth) | Basis::OutOfTime(depth) if !self.is_sure(self.value) => {
                Some(depth)
            }
            _ => None,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.outlook(self.value.into()) == Outlook::Loss
    }

    pub fn is_won(&self) -> bool {
        self.outlook(self.value.into()) == Outlook::Win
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
    pub fn draw_ratings(&self, scene: &mut Scene, estimates: Estimates) {
        let start = self.game.start();
        for (index, &rating) in (0..).zip(&self.ratings) {
            let tag = self.game.tag_place(&start, index);
            let is_best = self.best.and_then(|best| self.rating(best)) == Some(rating);
            if G::HAS_WINNERS {
                self.draw_tag(scene, tag, rating, is_best, estimates);
            } else {
                self.draw_amount(scene, tag, rating, is_best);
            }
        }
        if let Some(place) = self.game.value_place(&start).filter(|_| self.best.is_some()) {
            self.draw_amount(scene, place, self.value.into(), true);
        }
    }

    /// A disc fits in a node, whether that is square or round.
    fn draw_amount(&self, scene: &mut Scene, node: Rect, rating: Rating, is_best: bool) {
        let (fill, ink) =
            if is_best { (Ink::Solution, Ink::Paper) } else { (Ink::Paper, Ink::Given) };
        scene.disc(node.center(), node.width() / 2.0, fill, None);
        let value = self.signed_value(rating, scene);
        let lettering = Lettering::new(ink, 0.44).bold();
        scene.text_within(node.center(), &value, 0.9 * node.width(), lettering);
    }

    fn draw_tag(
        &self,
        scene: &mut Scene,
        tag: Rect,
        rating: Rating,
        is_best: bool,
        estimates: Estimates,
    ) {
        let outlook = self.outlook(rating);
        let (fill, ink) = match outlook {
            Outlook::Win if is_best => (Ink::Solution, Ink::Paper),
            _ if is_best => (Ink::Given, Ink::Paper),
            Outlook::Win => (Ink::SolutionTint, Ink::Given),
            Outlook::Loss => (Ink::RefusedTint, Ink::Given),
            _ => (Ink::Paper, Ink::Given),
        };
        scene.tile(tag, 0.2 * tag.height(), fill, Pen::new(Ink::Muted, scene.points(1.0)));
        let room = 0.9 * tag.width();
        let is_in_words = outlook == Outlook::Open && estimates == Estimates::InWords;
        let word = if is_in_words { message!("game-tag-seems") } else { self.word(rating) };
        let word = scene.localizer.tr(word);
        let has_one_line = tag.aspect_ratio() > 3.0;
        if has_one_line {
            let lettering = Lettering::new(ink, 0.72 * tag.height()).bold();
            return scene.text_within(tag.center(), &word, room, lettering);
        }
        let value = self.signed_value(rating, scene);
        let detail = match rating.moves_to_win {
            Some(count) => scene.localizer.tr(message!("game-tag-in", count = count)),
            None if is_in_words && is_best => scene.localizer.tr(message!("game-tag-best")),
            None if is_in_words => scene.localizer.tr(message!("game-tag-weaker")),
            // A lone 0 would look like an O. A longer number needs all the room.
            None if value.chars().count() > 3 => value,
            None => scene.localizer.tr(message!("game-tag-value", value = value)),
        };
        let shift = vec2(0.0, 0.21 * tag.height());
        let size = 0.36 * tag.height();
        scene.text_within(tag.center() - shift, &word, room, Lettering::new(ink, size).bold());
        scene.text_within(tag.center() + shift, &detail, room, Lettering::new(ink, 0.9 * size));
    }

    fn word(&self, rating: Rating) -> Message {
        match self.outlook(rating) {
            Outlook::Win => message!("game-tag-win"),
            Outlook::Draw => message!("game-tag-draw"),
            Outlook::Loss => message!("game-tag-loss"),
            Outlook::NoBetter => message!("game-tag-no-better"),
            Outlook::Open => message!("game-tag-estimate"),
        }
    }

    fn signed_value(&self, rating: Rating, scene: &Scene) -> String {
        let sign = match (rating.is_bound, self.game.starts_with_max()) {
            (false, _) => "",
            (true, true) => "≤\u{a0}",
            (true, false) => "≥\u{a0}",
        };
        sign.to_owned() + &scene.localizer.format_arg(&rating.value.into())
    }
}
