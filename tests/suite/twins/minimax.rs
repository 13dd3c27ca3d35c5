use ariane::engine::Event;
use ariane::problems::games::{GameInfo, Match};
use ariane::search::minimax::Value;
use serde_json::json;

use super::Witness;

struct Search<'a, G> {
    game: &'a G,
    prunes: bool,
}

impl<G: GameInfo> Search<'_, G> {
    fn best(
        &self,
        at: G::Position,
        depth: u16,
        is_max: bool,
        [mut alpha, mut beta]: [Value; 2],
        witness: &mut impl Witness,
    ) -> (Value, Option<u16>) {
        let moves = if depth == 0 { 0 } else { self.game.moves(&at) };
        let mut best = match (moves, is_max) {
            (0, true) => (self.game.evaluate(&at), None),
            (0, false) => (-self.game.evaluate(&at), None),
            (_, true) => (-Value::INFINITE, None),
            (_, false) => (Value::INFINITE, None),
        };
        for index in 0..moves {
            if self.prunes && alpha >= beta {
                witness.sees(Event::Cut);
                return best;
            }
            witness.sees(Event::Call);
            let (value, _) =
                self.best(self.game.play(&at, index), depth - 1, !is_max, [alpha, beta], witness);
            witness.sees(Event::Return);
            if is_max && value > best.0 {
                best = (value, Some(index));
                alpha = alpha.max(value);
            } else if !is_max && value < best.0 {
                best = (value, Some(index));
                beta = beta.min(value);
            }
        }
        witness.sees(Event::Value);
        best
    }
}

pub fn minimax<G: GameInfo>(
    Match { game, depth }: &Match<G>,
    algorithm: &str,
    witness: &mut impl Witness,
) {
    let search = Search { game, prunes: algorithm == "alphabeta" };
    let window = [-Value::INFINITE, Value::INFINITE];
    witness.call(|witness| {
        let (value, best) =
            search.best(game.start(), depth.unwrap_or(u16::MAX), true, window, witness);
        witness.finds(
            || json!({"value": value, "best": best.map(|index| game.notate(&game.start(), index))}),
        );
    });
}
