//! What a problem's editor does, and what it is given.

use egui::{Context, Ui};

use super::{Canvas, Command, Notice, Widgets};
use crate::message;
use crate::problem::{Found, Problem};
use crate::scene::{Scene, Switches};
use crate::text::Message;

/// Edits a board in place. The tab notices the change, records it for undo, and ends the run.
pub trait Editor<P: Problem>: Default {
    /// The board's main settings, offered in every view. They may be in a closed menu.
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

    /// Clicks and keys on the picture. Unlike the tools, it is there in a presentation too.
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
    pub fn copy(&mut self, context: &Context, text: String) {
        context.copy_text(text);
        self.notice = Some(Notice::done(message!("copied")));
    }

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
