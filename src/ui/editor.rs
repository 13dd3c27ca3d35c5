//! What a problem's editor is given, and the cursor that editors of squares share.

use egui::{Key, PointerButton, Ui};

use super::{Canvas, Command, Notice, Widgets};
use crate::message;
use crate::problem::{Found, Problem};
use crate::scene::board::{self, Sight};
use crate::scene::{Scene, Switches};
use crate::square::{Dimensions, Offset, Square};
use crate::text::Message;

/// Edits a board in place. The tab notices the change, records it for undo, and ends the run.
pub trait Editor<P: Problem>: Default {
    /// The board's main settings, shown in every view.
    fn toolbar(&mut self, ui: &mut Ui, board: &mut P);

    /// What to say about a board that is not being solved.
    fn status(&mut self, ui: &mut Ui, _board: &P) {
        ui.label(ui.word(&format!("{}-about", P::NAME)));
    }

    /// The tools under Solve.
    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut P,
        desk: &mut Desk,
        found: Option<Found<P::Solution>>,
    );

    /// Clicks and keys on the picture.
    fn input(&mut self, _canvas: &mut Canvas, _board: &mut P, _desk: &mut Desk) {}

    /// Takes in the text of the file that it asked for with [`Command::Attach`].
    fn attach(_text: &str, _board: &mut P) -> Result<(), Message> {
        Ok(())
    }

    /// The board as shown, without the cursor.
    fn print(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        board.draw(scene, found);
    }

    fn draw(&self, scene: &mut Scene, board: &P, found: Option<Found<P::Solution>>) {
        self.print(scene, board, found);
    }
}

/// What the tabs share with the shell.
#[derive(Default)]
pub struct Desk {
    pub switches: Switches,
    /// The problems that share the current tab.
    pub family: Vec<&'static str>,
    pub is_presenting: bool,
    pub notice: Option<Notice>,
    /// To be carried out once the frame is drawn.
    pub commands: Vec<Command>,
}

impl Desk {
    /// A check box for an option that is remembered.
    pub fn switch(&mut self, ui: &mut Ui, key: &str) {
        if ui.tick(&mut self.switches.contains(key), key) {
            self.toggle(key);
        }
    }

    /// A check box that is ticked while the option is off.
    pub fn reversed_switch(&mut self, ui: &mut Ui, switch: &str, key: &str) {
        if ui.tick(&mut !self.switches.contains(switch), key) {
            self.toggle(switch);
        }
    }

    fn toggle(&mut self, switch: &str) {
        if !self.switches.remove(switch) {
            self.switches.insert(switch.to_owned());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// The main button, or Space.
    Main,
    /// The other button, a long touch, or Delete.
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub square: Square,
    /// Whether it was last moved by keys, and so needs to be seen.
    pub by_keys: bool,
}

impl Cursor {
    /// Follows the keys and the pointer, and tells of each click, in order.
    pub fn clicks(&mut self, canvas: &mut Canvas, board: Dimensions) -> Vec<(Square, Click)> {
        let mut clicks = Vec::new();
        self.square = board.clamp(self.square);
        for key in canvas.keys() {
            self.steer(canvas, board, key);
            if matches!(key, Key::Space | Key::Delete) {
                self.by_keys = true;
                clicks.push((
                    self.square,
                    if key == Key::Space { Click::Main } else { Click::Other },
                ));
            }
        }
        clicks.extend(self.point(canvas, board).map(|click| (self.square, click)));
        clicks
    }

    /// Moves by an arrow. False for any other key.
    pub fn steer(&mut self, canvas: &mut Canvas, board: Dimensions, key: Key) -> bool {
        let offset = match key {
            Key::ArrowUp => Offset::new(-1, 0),
            Key::ArrowDown => Offset::new(1, 0),
            Key::ArrowLeft => Offset::new(0, -1),
            Key::ArrowRight => Offset::new(0, 1),
            _ => return false,
        };
        if canvas.has_keys() {
            let square = board.clamp(self.square);
            *self = Self { square: board.shift(square, offset).unwrap_or(square), by_keys: true };
            canvas.reveal(board::centre(self.square));
        }
        true
    }

    /// Moves to a square that is clicked.
    pub fn point(&mut self, canvas: &Canvas, board: Dimensions) -> Option<Click> {
        let (square, click) = pointed(canvas, board)?;
        *self = Self { square, by_keys: false };
        Some(click)
    }

    pub fn draw(self, scene: &mut Scene, board: Dimensions) {
        if self.by_keys {
            scene.cursor(board.clamp(self.square));
        }
    }
}

/// The square that was clicked. Where they are few, each is a named control.
fn pointed(canvas: &Canvas, board: Dimensions) -> Option<(Square, Click)> {
    const MOST_NAMED: usize = 625;
    let sight = Sight::new(board, canvas.window());
    let mut clicked = None;
    if sight.area() <= MOST_NAMED {
        for square in sight.squares() {
            let name = message!("square", square = square.on(board));
            let response = canvas.hotspot(board::cell(square), square, &name);
            if response.secondary_clicked() {
                clicked = Some((square, Click::Other));
            } else if response.clicked() {
                clicked = Some((square, Click::Main));
            }
        }
        return clicked;
    }
    let point = canvas.to_screen().inverse() * canvas.response.interact_pointer_pos()?;
    let square = board::square_at(board, point)?;
    if canvas.response.secondary_clicked() {
        return Some((square, Click::Other));
    }
    canvas.response.clicked_by(PointerButton::Primary).then_some((square, Click::Main))
}
