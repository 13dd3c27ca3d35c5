//! Setting up a position.

mod marks;
mod play;

use egui::{Slider, SliderClamping, Ui};
use emath::Rect;

pub use self::marks::MarkTools;
use super::Match;
use super::analysis::{GameAnalysis, result};
use super::info::{GameInfo, Heuristic, to_move};
use crate::i18n::Message;
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Ink, Pen, Scene, Switches};
use crate::widgets::tokens::size;
use crate::widgets::{
    Canvas, Card, Editable, Editor, EditorContext, Icon, Searched, Shown, TextImport, Tone, UiExt,
    panel,
};

/// How the positions of a game are set up by hand.
pub trait GameEditing: GameInfo {
    /// What the editor remembers for [`Self::tools`] and [`Self::edit`].
    type Tools: Default;
    /// How the game is read from a pasted text, if it can be.
    const IMPORT: Option<TextImport> = None;
    const HOW_TO_PLAY: Message;
    /// Whether a game begins on an empty board.
    const STARTS_EMPTY: bool = false;
    /// Why a place of the empty board no longer takes a piece.
    const NO_ROOM: Option<Message> = None;

    fn tools(&mut self, ui: &mut Ui, tools: &mut Self::Tools, context: &mut EditorContext);

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Self::Tools, context: &mut EditorContext);

    /// The place that is being edited.
    fn selection(&self, tools: &Self::Tools) -> Option<Rect>;
}

pub struct GameEditor<G: GameEditing> {
    tools: G::Tools,
}

impl<G: GameEditing> Default for GameEditor<G> {
    fn default() -> Self {
        Self { tools: G::Tools::default() }
    }
}

impl<G: GameEditing> Editable for Match<G> {
    const ICON: Icon = Icon::Swords;

    type Editor = GameEditor<G>;
    type Player = play::GamePlayer<G>;
}

impl<G: GameEditing> Editor<Match<G>> for GameEditor<G> {
    const IMPORT: Option<TextImport> = G::IMPORT;
    const EMPTYING: Option<Message> =
        if G::STARTS_EMPTY { Some(message!("empty-board")) } else { None };

    fn toolbar(&mut self, ui: &mut Ui, board: &mut Match<G>, _: &mut EditorContext) {
        let Some(Heuristic { deepest, .. }) = G::FACTS.heuristic else { return };
        // The notch after the last is "no limit".
        let mut notch = board.depth.map_or(deepest + 1, |depth| depth.min(deepest));
        ui.hint_label(&message!("game-depth"));
        ui.spacing_mut().slider_width = 84.0;
        let slider = Slider::new(&mut notch, 1..=deepest + 1).clamping(SliderClamping::Edits);
        let help = ui.tr(message!("game-depth-help"));
        if ui.slider(slider, message!("game-depth")).on_hover_text(&help).changed() {
            board.depth = (notch <= deepest).then_some(notch);
        }
        let depth = board.depth.map_or("∞".into(), |depth| depth.to_string());
        ui.add_sized([22.0, size::CONTROL], egui::Label::new(depth)).on_hover_text(help);
    }

    fn enter_solves(&self, _: &Switches) -> bool {
        false
    }

    fn status(&mut self, ui: &mut Ui, Match { game, .. }: &Match<G>) {
        let start = game.start();
        let card = if game.moves(&start) == 0 {
            Card::new(Tone::Good, result(game, &start))
        } else {
            Card::new(Tone::Plain, message!("game-to-move", player = to_move(game, &start)))
        };
        card.saying(G::TEXTS.instructions.about).saying(message!("game-solve-or-play")).show(ui);
    }

    fn explain(
        &mut self,
        _: &Ui,
        _: &Match<G>,
        searched: &Searched<GameAnalysis<G>>,
    ) -> Option<Card> {
        let analysis = searched.first?;
        Some(Card::new(Tone::Good, analysis.headline()).saying(analysis.advice()))
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Match<G>,
        context: &mut EditorContext,
        _: Option<Found<GameAnalysis<G>>>,
    ) {
        panel::instruction(ui, message!("game-section-position"), &G::TEXTS.instructions.hint);
        board.game.tools(ui, &mut self.tools, context);
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Match<G>, context: &mut EditorContext) {
        board.game.edit(canvas, &mut self.tools, context);
    }

    fn draw(
        &self,
        scene: &mut Scene,
        board: &Match<G>,
        Shown { found, .. }: Shown<GameAnalysis<G>>,
    ) {
        board.draw(scene, found);
        if let Some(rect) = board.game.selection(&self.tools) {
            scene.outline(rect, Pen::new(Ink::Path, scene.points(3.0)));
        }
    }
}
