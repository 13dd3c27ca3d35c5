//! Setting up a position by playing or editing, and playing against the computer.

mod marks;

use egui::{Key, Slider, SliderClamping, Ui};
use emath::Rect;

use super::Match;
use super::analysis::{Analysis, result};
use super::info::{GameInfo, Side, player, to_move};
use crate::i18n::Message;
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Ink, Pen, Scene, Switches};
use crate::search::{Goal, Request};
use crate::widgets::{
    Attachment, Canvas, Click, Editable, Editor, EditorContext, EditorRequest, Tone, UiExt,
};
use crate::worker::solving::{Solving, Status};

/// How the positions of a game are set up by hand.
pub trait GameEditing: GameInfo {
    /// What the editor remembers for [`Self::tools`] and [`Self::edit`].
    type Tools: Default;
    /// How the game is read from a pasted text, if it can be.
    const READ: Option<ReadGame<Self>> = None;

    /// Why a text that has been read may not give the game that was meant.
    fn doubt_about_text(_text: &str) -> Option<Message> {
        None
    }

    fn tools(&mut self, ui: &mut Ui, tools: &mut Self::Tools, context: &mut EditorContext);

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Self::Tools);

    /// The place that is being edited.
    fn selection(&self, _tools: &Self::Tools) -> Option<Rect> {
        None
    }
}

pub type ReadGame<G> = fn(&str) -> Result<G, Message>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    BothSides,
    Edit,
    Opponent,
}

/// What the computer does when it is its turn.
enum Opponent<G: GameEditing> {
    Ready,
    /// After Stop or Undo it waits to be asked, or it would at once play again.
    Held,
    Thinking(Box<Solving<Analysis<G>>>),
}

impl<G: GameEditing> Opponent<G> {
    fn release(&mut self) {
        if let Self::Held = self {
            *self = Self::Ready;
        }
    }

    /// Drops a search that is no longer for this position.
    fn forget_search(&mut self) {
        if let Self::Thinking(_) = self {
            *self = Self::Ready;
        }
    }
}

pub struct GameEditor<G: GameEditing> {
    mode: Mode,
    tools: G::Tools,
    /// The move that the arrows have chosen.
    cursor: Option<usize>,
    /// The positions before each move played here, the latest last.
    earlier: Vec<G>,
    /// Where those moves led. Any other board has been changed from elsewhere.
    latest: Option<G>,
    last_place: Option<Rect>,
    computer: Side,
    opponent: Opponent<G>,
    /// What the computer said of the move that it has just played.
    comment: Option<Message>,
}

impl<G: GameEditing> Default for GameEditor<G> {
    fn default() -> Self {
        Self {
            mode: if G::HAS_WINNERS { Mode::BothSides } else { Mode::Edit },
            tools: G::Tools::default(),
            cursor: None,
            earlier: Vec::new(),
            latest: None,
            last_place: None,
            computer: Side::Second,
            opponent: Opponent::Ready,
            comment: None,
        }
    }
}

/// Whether one move leads from a position to the other.
fn leads_to<G: GameEditing>(before: &G, after: &G) -> bool {
    let start = before.start();
    before.check().is_ok()
        && (0..before.moves(&start)).any(|index| before.at(before.play(&start, index)) == *after)
}

impl<G: GameEditing> GameEditor<G> {
    fn reset_to(&mut self, game: &G) {
        self.latest = Some(game.clone());
        self.opponent = Opponent::Ready;
        self.comment = None;
        self.last_place = None;
    }

    fn notice_changes(&mut self, game: &G) {
        if self.latest.as_ref() == Some(game) {
            return;
        }
        // After Undo or Redo, the moves that led to this position can still be taken back.
        match self.latest.take() {
            Some(latest) if leads_to(&latest, game) => self.earlier.push(latest),
            _ => {
                let kept = self.earlier.iter().rposition(|earlier| earlier == game).unwrap_or(0);
                self.earlier.truncate(kept);
            }
        }
        self.reset_to(game);
        self.cursor = None;
        self.opponent = Opponent::Held;
    }

    fn play(&mut self, game: &mut G, index: u16) {
        let before = game.clone();
        let place = game.place(&game.start(), index);
        *game = game.at(game.play(&game.start(), index));
        self.earlier.push(before);
        self.reset_to(game);
        self.last_place = Some(place);
    }

    fn take_back(&mut self, game: &mut G) {
        if let Some(before) = self.earlier.pop() {
            *game = before;
            self.reset_to(game);
        }
    }

    /// Takes back the user's last move, with the computer's answer if there was one.
    fn take_back_turn(&mut self, game: &mut G) {
        self.take_back(game);
        if self.is_computers_turn(game) {
            self.take_back(game);
        }
        if self.is_computers_turn(game) {
            self.opponent = Opponent::Held;
        }
    }

    fn is_computers_turn(&self, game: &G) -> bool {
        let start = game.start();
        self.mode == Mode::Opponent
            && game.side(&start) == self.computer
            && game.moves(&start) > 0
            && game.check().is_ok()
    }

    fn think(&mut self, canvas: &Canvas, board: &mut Match<G>) {
        if canvas.response.clicked() || canvas.keys().contains(&Key::Space) {
            self.opponent.release();
        }
        let thinking = match &mut self.opponent {
            Opponent::Held => return,
            // A reply is never played in the frame that asks for it, which may be leaving for Watch.
            Opponent::Ready => {
                let request = Request::in_class(Goal::First);
                let search =
                    Solving::start(board.clone(), Match::opponent(), request, canvas.ui.wake());
                self.opponent = Opponent::Thinking(Box::new(search));
                return;
            }
            Opponent::Thinking(thinking) => thinking,
        };
        thinking.poll();
        if let Some(analysis @ Analysis { best: Some(index), .. }) = thinking.solutions.pop() {
            self.play(&mut board.game, index);
            self.comment = Some(analysis.verdict());
            canvas.ui.ctx().request_repaint();
        }
    }

    fn tell_of_thinking(&mut self, ui: &mut Ui) {
        if let Opponent::Held = self.opponent {
            if ui.tr_button(message!("game-let-it-move")) {
                self.opponent.release();
            }
        } else if let Opponent::Thinking(thinking) = &self.opponent
            && let Status::Failed(cause) = &thinking.status
        {
            ui.error_label(cause);
        } else {
            ui.horizontal(|ui| {
                ui.label(ui.tr(message!("game-thinking")));
                if ui.tr_button(message!("stop")) {
                    self.stop();
                }
            });
        }
    }

    fn playing(&mut self, ui: &mut Ui, board: &mut Match<G>, context: &mut EditorContext) {
        if self.mode == Mode::Opponent {
            let before = self.computer;
            let [first, second] = [Side::First, Side::Second].map(player::<G>);
            ui.weak(ui.tr(message!("game-computer-plays")));
            ui.segments(&mut self.computer, &[(Side::First, first), (Side::Second, second)]);
            if self.computer != before {
                self.opponent.release();
            }
        }
        if self.is_computers_turn(&board.game) {
            self.tell_of_thinking(ui);
        }
        ui.horizontal_wrapped(|ui| {
            let take_back = egui::Button::new(ui.tr(message!("take-back")));
            if ui.add_enabled(!self.earlier.is_empty(), take_back).clicked() {
                self.take_back_turn(&mut board.game);
            }
            if self.comment.is_some() && ui.tr_button(message!("game-why")) {
                self.take_back(&mut board.game);
                context.request(EditorRequest::OpenWatch);
            }
        });
        if let Some(comment) = &self.comment {
            ui.hint_label(comment);
        }
    }
}

impl<G: GameEditing> Editable for Match<G> {
    type Editor = GameEditor<G>;
}

impl<G: GameEditing> Editor<Match<G>> for GameEditor<G> {
    const TAKES_ATTACHMENTS: bool = G::READ.is_some();

    fn claims(text: &str) -> bool {
        G::READ.is_some_and(|read| read(text).is_ok())
    }

    fn attach(text: &str) -> Result<Attachment<Match<G>>, Message> {
        let game = G::READ.ok_or(message!("error-no-board"))?(text)?;
        let said = G::doubt_about_text(text).unwrap_or(message!("game-loaded"));
        Ok(Box::new(|board| {
            board.game = game;
            said
        }))
    }

    fn toolbar(&mut self, ui: &mut Ui, board: &mut Match<G>, _: &mut EditorContext) {
        if G::DEEPEST == 0 {
            return;
        }
        // The notch after the last is "no limit".
        let mut notch = board.depth.map_or(G::DEEPEST + 1, |depth| depth.min(G::DEEPEST));
        ui.weak(ui.tr(message!("game-depth")));
        ui.spacing_mut().slider_width = 96.0;
        let slider = Slider::new(&mut notch, 1..=G::DEEPEST + 1).clamping(SliderClamping::Edits);
        if ui.slider(slider, message!("game-depth")).changed() {
            board.depth = (notch <= G::DEEPEST).then_some(notch);
            self.opponent.forget_search();
        }
        let depth = board.depth.map_or("∞".into(), |depth| depth.to_string());
        ui.add_sized([22.0, 30.0], egui::Label::new(depth))
            .on_hover_text(ui.tr(message!("game-depth-help")));
    }

    fn enter_solves(&self, _: &Switches) -> bool {
        false
    }

    fn follow(&mut self, board: &Match<G>) {
        self.notice_changes(&board.game);
    }

    fn start_afresh(&mut self) {
        self.earlier.clear();
    }

    fn is_between_turns(&self, board: &Match<G>) -> bool {
        self.is_computers_turn(&board.game) && !self.earlier.is_empty()
    }

    fn is_busy(&self) -> bool {
        matches!(self.opponent, Opponent::Thinking(_))
    }

    fn stop(&mut self) {
        if self.is_busy() {
            self.opponent = Opponent::Held;
        }
    }

    fn status(&mut self, ui: &mut Ui, Match { game, .. }: &Match<G>) {
        let start = game.start();
        if game.moves(&start) == 0 {
            ui.headline(Tone::Good, &result(game, &start));
        } else {
            ui.headline(Tone::Plain, &message!("game-to-move", player = to_move(game, &start)));
        }
        ui.hint_label(&G::TEXTS.instructions.about);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Match<G>,
        context: &mut EditorContext,
        _: Option<Found<Analysis<G>>>,
    ) {
        self.notice_changes(&board.game);
        let before = self.mode;
        ui.segments(
            &mut self.mode,
            &[
                (Mode::BothSides, message!("game-both-sides")),
                (Mode::Edit, message!("game-edit")),
                (Mode::Opponent, message!("game-play")),
            ],
        );
        if self.mode != before {
            self.opponent = Opponent::Ready;
        }
        if self.mode == Mode::Edit {
            board.game.tools(ui, &mut self.tools, context);
        } else {
            self.playing(ui, board, context);
        }
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Match<G>, _: &mut EditorContext) {
        self.notice_changes(&board.game);
        if self.is_computers_turn(&board.game) {
            return self.think(canvas, board);
        }
        self.opponent.forget_search();
        let game = &mut board.game;
        if self.mode == Mode::Edit {
            game.edit(canvas, &mut self.tools);
            return self.notice_changes(game);
        }
        let start = game.start();
        let window = canvas.window();
        let moves = game.moves(&start);
        if moves == 0 || game.check().is_err() {
            return;
        }
        let mut chosen = (0..moves)
            .filter(|&index| window.intersects(game.reach(&start, index)))
            .find(|&index| {
                let name = message!("game-move", choice = game.label(&start, index));
                canvas.hotspot(game.reach(&start, index), index, &name).clicked()
            });
        let places = Vec::from_iter((0..moves).map(|index| game.reach(&start, index).center()));
        if canvas.browse(&places, &mut self.cursor) == Some(Click::Main) {
            chosen = self.cursor.map(|index| index as u16);
        }
        if let Some(index) = chosen {
            self.play(game, index);
            canvas.ui.ctx().request_repaint();
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Match<G>, found: Option<Found<Analysis<G>>>) {
        let game = &board.game;
        let start = board.game.start();
        if found.is_some() {
            board.draw(scene, found);
        } else {
            game.draw(scene, &start, self.last_place);
        }
        let chosen = self
            .cursor
            .zip(game.moves(&start).checked_sub(1))
            .map(|(index, last)| game.place(&start, last.min(index as u16)));
        if let Some(rect) =
            if self.mode == Mode::Edit { game.selection(&self.tools) } else { chosen }
        {
            scene.outline(rect, Pen::new(Ink::Path, scene.points(3.0)));
        }
    }
}
