//! A game that is being played, and who is playing it.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::message;
use crate::problems::games::GameInfo;
use crate::problems::games::editor::GameEditing;
use crate::problems::games::info::{Side, after_move, player};
use crate::scene::{Switch, Switches};
use crate::widgets::{UiExt, panel};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    SetUp,
    EmptyBoard,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Where the game begins, or `None` until the user has chosen.
    pub start: Option<Start>,
    /// The moves played, each as an index among the legal moves.
    pub moves: Vec<u16>,
}

impl Record {
    /// The position that a tab opens on is there to be solved. People expect a game to begin empty.
    pub fn start<G: GameEditing>(&self, set_up: &G) -> Start {
        self.start.unwrap_or_else(|| {
            let is_sample = G::STARTS_EMPTY && *set_up == G::example().game;
            if is_sample { Start::EmptyBoard } else { Start::SetUp }
        })
    }

    /// The game after its first `count` moves, or `None` if one of them is illegal.
    pub fn after<G: GameEditing>(&self, set_up: &G, count: usize) -> Option<G> {
        let first = match self.start(set_up) {
            Start::SetUp => set_up.clone(),
            Start::EmptyBoard => set_up.opening(),
        };
        self.moves[..count].iter().try_fold(first, |game, &index| {
            (index < game.moves(&game.start())).then(|| after_move(&game, index))
        })
    }

    /// [`Self::after`], for a record that is known to be legal.
    pub fn position<G: GameEditing>(&self, set_up: &G, count: usize) -> G {
        self.after(set_up, count).unwrap_or_else(|| set_up.clone())
    }
}

const TWO_PEOPLE: &Switch = &Switch::new(message!("game-against-person"));
const COMPUTER_FIRST: &Switch = &Switch::new(message!("game-computer-plays"));
const EASY: &Switch = &Switch::new(message!("game-level-easy"));
const MEDIUM: &Switch = &Switch::new(message!("game-level-medium"));
pub const SWITCHES: &[&Switch] = &[TWO_PEOPLE, COMPUTER_FIRST, EASY, MEDIUM];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Strong,
}

impl Level {
    /// How many moves ahead the computer looks, or `None` for as far as it can.
    pub fn depth(self) -> Option<u16> {
        match self {
            Self::Easy => Some(1),
            Self::Medium => Some(4),
            Self::Strong => None,
        }
    }
}

/// These choices are kept with the settings, so Undo leaves them alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Players {
    pub has_computer: bool,
    does_computer_start: bool,
    pub level: Level,
}

impl Players {
    pub fn of(switches: &Switches) -> Self {
        let level = match switches.is_on(EASY) {
            true => Level::Easy,
            false if switches.is_on(MEDIUM) => Level::Medium,
            false => Level::Strong,
        };
        let has_computer = !switches.is_on(TWO_PEOPLE);
        Self { has_computer, does_computer_start: switches.is_on(COMPUTER_FIRST), level }
    }

    /// Whether the computer plays the move that follows the first `ply` moves.
    pub fn is_computers(self, ply: usize) -> bool {
        self.has_computer && ply.is_multiple_of(2) == self.does_computer_start
    }

    /// `first` is the side that made the record's first move.
    pub fn choose<G: GameInfo>(ui: &mut Ui, first: Side, switches: &mut Switches) {
        let mut players = Self::of(switches);
        panel::section(ui, message!("game-section-opponent"));
        let opponents =
            [(true, message!("game-against-computer")), (false, TWO_PEOPLE.label.clone())];
        ui.segments(&mut players.has_computer, &opponents);
        let options = ui.add_enabled_ui(players.has_computer, |ui| {
            let levels = [
                (Level::Easy, EASY.label.clone()),
                (Level::Medium, MEDIUM.label.clone()),
                (Level::Strong, message!("game-level-strong")),
            ];
            ui.segments(&mut players.level, &levels);
            let sides = [Side::First, Side::Second].map(|side| (side == first, player::<G>(side)));
            ui.horizontal(|ui| {
                ui.hint_label(&COMPUTER_FIRST.label);
                ui.segments(&mut players.does_computer_start, &sides);
            });
        });
        options.response.on_disabled_hover_text(ui.tr(message!("game-no-computer")));
        switches.set(TWO_PEOPLE, !players.has_computer);
        switches.set(COMPUTER_FIRST, players.does_computer_start);
        switches.set(EASY, players.level == Level::Easy);
        switches.set(MEDIUM, players.level == Level::Medium);
    }
}
