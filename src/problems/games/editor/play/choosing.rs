//! How the user points at a move, and plays it.

use egui::Event;

use crate::message;
use crate::problems::games::editor::GameEditing;
use crate::problems::games::info::Notated;
use crate::widgets::{Canvas, Click, EditorContext, Notice};

#[derive(Default)]
pub struct Choosing {
    /// The move that the arrows have chosen.
    cursor: Option<usize>,
    /// The move that the arrows have chosen, or else the one under the pointer.
    pub intent: Option<u16>,
}

impl Choosing {
    /// The move that the user plays: by a click, by the arrows and Space, or by its number.
    pub fn chosen<G: GameEditing>(
        &mut self,
        canvas: &mut Canvas,
        game: &G,
        context: &mut EditorContext,
    ) -> Option<u16> {
        let start = game.start();
        let moves = 0..game.moves(&start);
        let places = Vec::from_iter(moves.clone().map(|index| game.reach(&start, index).center()));
        let is_pressed = canvas.browse(&places, &mut self.cursor) == Some(Click::Main);
        self.intent = self.cursor.map(|index| index as u16);
        let mut chosen = self.intent.filter(|_| is_pressed);
        let window = canvas.window();
        for index in moves.clone().filter(|&index| window.intersects(game.reach(&start, index))) {
            let name = message!("game-move", choice = game.label(&start, index));
            let response = canvas.hotspot(game.reach(&start, index), index, &name);
            if response.hovered() && self.cursor.is_none() {
                self.intent = Some(index);
            }
            if response.clicked() {
                self.cursor = None;
                chosen = Some(index);
            }
        }
        // A digit is read from the physical key, so that a French keyboard needs no Shift.
        let digit = |event| match event {
            Event::Key { key, physical_key, .. } => physical_key.unwrap_or(key).name().parse().ok(),
            _ => None,
        };
        let typed = canvas.typed().into_iter().find_map(digit).map(Notated::Place);
        let chosen = chosen
            .or_else(|| moves.clone().find(|&index| Some(game.notate(&start, index)) == typed));
        if let Some(reason) = G::NO_ROOM
            && chosen.is_none()
            && !moves.is_empty()
            && is_aimed_at_board(&game.opening(), canvas, typed)
        {
            context.notify(Notice::aside(reason));
        }
        chosen
    }
}

/// Whether the user has clicked or typed what would be a move on the empty board.
fn is_aimed_at_board<G: GameEditing>(empty: &G, canvas: &Canvas, typed: Option<Notated>) -> bool {
    let start = empty.start();
    let click = canvas.response.interact_pointer_pos().filter(|_| canvas.response.clicked());
    let click = click.map(|point| canvas.to_screen().inverse() * point);
    (0..empty.moves(&start)).any(|index| {
        typed == Some(empty.notate(&start, index))
            || click.is_some_and(|point| empty.reach(&start, index).contains(point))
    })
}
