//! Nim: take any number from one heap, and whoever takes last wins.

#[cfg(feature = "gui")]
mod editor;
mod picture;

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::analysis::{Basis, GameAnalysis};
use super::info::{ExactSolver, GameFacts, GameInfo, Heuristic, Notated, Side};
use super::{DepthFlag, Match};
use crate::i18n::{Argument, Message, joined};
use crate::message;
use crate::model::{Described, Instructions, Texts};
use crate::search::minimax::{Game, Value};
use crate::validate::{FieldError, SizeRange};
use crate::watch::{ListingParams, Literal};

const MOST_HEAPS: usize = 12;
const HEAP: SizeRange = SizeRange { min: 0, max: 1000 };
const MOST_FOR_COURSE: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heaps {
    sizes: [u16; MOST_HEAPS],
    side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nim {
    now: Heaps,
    count: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    heaps: Vec<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    second_to_move: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    depth: Option<i64>,
}

#[derive(clap::Args)]
pub struct Setup {
    /// The size of each heap
    #[arg(long, default_value = "3,4,5", allow_hyphen_values = true)]
    heaps: String,
    #[command(flatten)]
    depth: DepthFlag,
}

impl Heaps {
    /// The heap that a move takes from, and how many it takes.
    #[inline(always)]
    fn taking(&self, mut index: u16) -> [u16; 2] {
        let mut heap = 0;
        while index >= self.sizes[heap] {
            index -= self.sizes[heap];
            heap += 1;
        }
        [heap as u16, index + 1]
    }

    /// By Bouton's theorem, the side to move loses exactly when the sizes' xor is 0.
    fn value(&self) -> Value {
        if self.sizes.iter().fold(0, |xor, size| xor ^ size) == 0 {
            -Value::WIN
        } else {
            Value::WIN
        }
    }
}

impl Nim {
    fn read(text: &str) -> Result<Self, Message> {
        let sizes = text.split([',', ' ']).filter(|size| !size.is_empty()).take(MOST_HEAPS + 1);
        let sizes: Vec<u16> = sizes.map(|size| HEAP.parse(size)).collect::<Result<_, _>>()?;
        if sizes.is_empty() || sizes.len() > MOST_HEAPS {
            return Err(message!("nim-error-heaps", max = MOST_HEAPS));
        }
        let now = Heaps {
            sizes: std::array::from_fn(|heap| sizes.get(heap).map_or(0, |&size| size)),
            side: Side::First,
        };
        Ok(Self { now, count: sizes.len() })
    }

    fn sizes(&self) -> &[u16] {
        &self.now.sizes[..self.count]
    }

    /// A loser who takes one from the heap with the lowest set bit forces the winner to take one
    /// too, so a lost game lasts as many moves as there are objects. The winner takes all it can.
    fn analyse(&self) -> GameAnalysis<Self> {
        let now = &self.now;
        let moves = 0..self.moves(&self.now);
        let value = |index| -self.play(now, index).value();
        let best = moves.clone().min_by_key(|&index| match now.taking(index) {
            [_, taken] if value(index) == Value::WIN => -i32::from(taken),
            [heap, taken] => {
                i32::from(taken) * 16 + now.sizes[usize::from(heap)].trailing_zeros() as i32
            }
        });
        let ratings = moves.map(|index| value(index).into()).collect();
        GameAnalysis {
            game: *self,
            value: now.value(),
            best,
            ratings,
            basis: Basis::Exact,
            position: *now,
        }
    }
}

impl Game for Nim {
    type Position = Heaps;

    fn start(&self) -> Heaps {
        self.now
    }

    #[inline(always)]
    fn moves(&self, heaps: &Heaps) -> u16 {
        heaps.sizes.iter().sum()
    }

    #[inline(always)]
    fn play(&self, heaps: &Heaps, index: u16) -> Heaps {
        let [heap, taken] = heaps.taking(index);
        let mut sizes = heaps.sizes;
        sizes[usize::from(heap)] -= taken;
        Heaps { sizes, side: heaps.side.other() }
    }

    fn evaluate(&self, heaps: &Heaps) -> Value {
        if self.moves(heaps) == 0 { -Value::WIN } else { Value::DRAW }
    }
}

impl GameInfo for Nim {
    const FACTS: &'static GameFacts = &GameFacts {
        name: "nim",
        tag: "Nim",
        players: [message!("nim-first"), message!("nim-second")],
        move_order: message!("nim-order"),
        outcomes: message!("nim-outcomes"),
        has_draws: false,
        heuristic: Some(Heuristic {
            deepest: 12,
            rule: message!("nim-rule"),
            table: None,
            explain: |_, value| message!("nim-evaluation", value = value),
        }),
    };
    const TEXTS: Texts = Texts {
        title: message!("nim"),
        tab_title: message!("games"),
        instructions: Instructions { about: message!("nim-about"), hint: message!("nim-hint") },
        help: message!("games-help"),
    };
    const SOLVER: Option<ExactSolver<Self>> = Some(|nim, _| Ok(nim.analyse()));

    type Saved = Saved;
    type Setup = Setup;

    fn example() -> Match<Self> {
        Match { game: Self::read("3,4,5").expect("small heaps"), depth: None }
    }

    fn opening(&self) -> Self {
        Self::example().game
    }

    fn at(&self, now: Heaps) -> Self {
        Self { now, ..*self }
    }

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        Ok(Match::limited(Self::read(&setup.heaps)?, setup.depth.depth)?.into())
    }

    fn from_saved(saved: Saved) -> Result<Match<Self>, FieldError> {
        let mut game =
            Self::read(&joined(saved.heaps, ",")).map_err(FieldError::in_field("heaps"))?;
        game.now.side = Side::after(saved.second_to_move.into());
        Match::limited(game, saved.depth)
    }

    fn to_saved(&self, depth: Option<u16>) -> Saved {
        let heaps = self.sizes().iter().map(|&size| size.into()).collect();
        Saved { heaps, second_to_move: self.now.side == Side::Second, depth: depth.map(i64::from) }
    }

    fn fits_course(&self) -> Result<(), Message> {
        if self.moves(&self.now) > MOST_FOR_COURSE {
            Err(message!("nim-too-large", max = MOST_FOR_COURSE))
        } else {
            Ok(())
        }
    }

    /// One match goes from a heap to another, and the heaps change places.
    fn varied(&self, rng: &mut Pcg32) -> Self {
        let mut game = *self;
        let heaps = &mut game.now.sizes[..self.count];
        heaps.shuffle(rng);
        if let [giver, taker, ..] = heaps
            && *giver > 1
            && *taker < HEAP.max
        {
            *giver -= 1;
            *taker += 1;
        }
        game
    }

    fn side(&self, heaps: &Heaps) -> Side {
        heaps.side
    }

    fn notate(&self, heaps: &Heaps, index: u16) -> Notated {
        Notated::Taking(heaps.taking(index))
    }

    /// In a line, a move is named by the heaps that it leaves.
    fn label_in_line(&self, heaps: &Heaps, index: u16) -> Argument {
        format!("({})", joined(&self.play(heaps, index).sizes[..self.count], ",")).into()
    }

    fn action(&self, heaps: &Heaps, index: u16) -> Message {
        let [heap, taken] = heaps.taking(index);
        message!("nim-action", heap = heap, taken = taken)
    }

    fn listing_params(&self) -> ListingParams {
        ListingParams::new("games").value("heaps", Literal::array(self.sizes().iter().copied()))
    }

    fn drawing(&self) -> String {
        let line = |(heap, &size): (usize, &u16)| {
            format!("{heap}: {} ({size})\n", "|".repeat(size.min(60).into()))
        };
        self.sizes().iter().enumerate().map(line).collect()
    }
}
