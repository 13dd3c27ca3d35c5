//! A tab's toolbar, and the board with its side panel.

use egui::{Align, CentralPanel, Frame, Key, Layout, Panel, RichText, TextEdit, Ui};

use super::{AnyTab, Tab};
use crate::message;
use crate::problem::Problem;
use crate::storage::Document;
use crate::storage::examples::Example;
use crate::ui::command::View;
use crate::ui::export::Export;
use crate::ui::style::GAP;
use crate::ui::watch::Watch;
use crate::ui::widgets::side_panel;
use crate::ui::{Command, Desk, Editor, Widgets};

impl<P: Problem> Tab<P> {
    fn toolbar(&mut self, ui: &mut Ui, is_wide: bool, desk: &mut Desk) {
        let (mut problem, voice) = (P::NAME, ui.voice());
        if desk.family.len() > 1
            && ui.choose(&mut problem, desk.family.clone(), 0.0, |name| voice.word(name))
        {
            desk.commands.push(Command::Turn(problem));
        }
        // Where room runs out, what the menus also have makes way.
        let has_room = self.view == View::Board && is_wide;
        for command in [Command::New, Command::Open, Command::Save] {
            if has_room && ui.action(command.key()) {
                desk.commands.push(command);
            }
        }
        let mut chosen = None;
        ui.dropdown(&ui.word("examples"), 0.0, |ui| {
            for example in &self.examples {
                if ui.button(ui.say(&example.title)).clicked() {
                    chosen = Some(example.clone());
                }
            }
        });
        if let Some(Example { title, document }) = chosen {
            self.replace(Document { title: String::new(), ..document }, None, Some(title));
        }
        if self.view == View::Board
            && let Some((board, title)) = self.puzzles.generate(ui, &self.sheet.draft.board)
        {
            self.replace(Document::of(board), None, Some(title));
        }
        for (sign, command) in [("↶", Command::Undo), ("↷", Command::Redo)] {
            if self.view == View::Board && ui.sign(sign, command.key(), self.can(&command)) {
                desk.commands.push(command);
            }
        }
        self.editor.toolbar(ui, &mut self.sheet.draft.board);
        self.absorb(desk);
        if matches!(self.view, View::Watch | View::Practise) {
            self.watch.choices(ui);
            Watch::<P>::options(ui, desk);
        }
    }

    pub(super) fn bar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_wide = ui.available_width() > 1200.0;
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let has_tree = self.view != View::Board && self.watch.snapshot().is_some();
            Export::menu(ui, has_tree, P::GENERATOR.is_some(), desk);
            let (mut view, voice) = (self.view, ui.voice());
            let name = |&view: &View| voice.word(Command::Show(view).key());
            if is_wide {
                for option in View::ALL.into_iter().rev() {
                    view = if ui.add(ui.lit(name(&option), option == self.view)).clicked() {
                        option
                    } else {
                        view
                    };
                }
            } else {
                ui.choose(&mut view, View::ALL, 0.0, name);
            }
            desk.commands.extend((view != self.view).then_some(Command::Show(view)));
            ui.vertical(|ui| ui.horizontal_wrapped(|ui| self.toolbar(ui, is_wide, desk)));
        });
        ui.add_space(2.0);
    }

    pub(super) fn board_view(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if desk.is_presenting {
            let command = if self.solver.is_busy() { Command::Stop } else { Command::Solve };
            if ui.add(ui.lit(ui.word(command.key()), true)).clicked() {
                desk.commands.push(command);
            }
        } else {
            side_panel(ui, |ui| self.side(ui, desk));
        }
        CentralPanel::default().frame(ui.card()).show(ui, |ui| self.board(ui, desk));
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(board) = self.puzzles.browse(ui) {
            self.replace(Document::of(board), None, None);
        }
        let board = &mut self.sheet.draft.board;
        self.solver.show(ui, board, desk, |ui| self.editor.status(ui, board));
        if !is_flat(board, desk) {
            self.solver.list(ui, board, 108.0);
        }
        self.editor.controls(ui, board, desk, self.solver.found());
        P::SWITCHES.iter().for_each(|switch| desk.switch(ui, switch));
        let Document { title, note, .. } = &mut self.sheet.draft;
        ui.collapsing(ui.word("title-and-note"), |ui| {
            for (field, key) in
                [(TextEdit::singleline(title), "title"), (TextEdit::multiline(note), "note")]
            {
                let field = field.hint_text(ui.word(key)).desired_width(f32::INFINITY).margin(6);
                let response = ui.add(field);
                ui.name(response, egui::Role::TextInput, key);
            }
        });
        let note = &self.sheet.draft.note;
        if note.is_empty() {
            ui.remark(&message!(format!("{}-hint", P::NAME)));
        } else {
            ui.label(note);
        }
        self.absorb(desk);
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let example = self.sheet.example().map(|title| ui.say(title));
        let caption = example.unwrap_or_else(|| self.sheet.draft.title.clone());
        if !caption.is_empty() {
            ui.add_space(GAP);
            let caption = egui::Label::new(RichText::new(caption).heading()).truncate();
            ui.vertical_centered(|ui| ui.add(caption));
        }
        let board = &self.sheet.draft.board;
        if is_flat(board, desk) && !self.solver.listed().is_empty() {
            let panel = Panel::bottom("solutions").exact_size(ui.available_height() / 2.0);
            panel
                .frame(Frame::new().inner_margin(12))
                .show(ui, |ui| self.solver.list(ui, board, f32::INFINITY));
        }
        let mut camera = self.camera;
        let mut canvas = camera.on_board(ui, self.sheet.draft.board.extent(&desk.switches));
        self.editor.input(&mut canvas, &mut self.sheet.draft.board, desk);
        self.absorb(desk);
        if canvas.keys().contains(&Key::Enter) {
            desk.commands.push(Command::Solve);
        }
        let (board, found) = (&self.sheet.draft.board, self.solver.found());
        canvas.draw(&desk.switches, |scene| self.editor.draw(scene, board, found));
        canvas.finish();
        self.camera = camera;
    }
}

/// A flat picture leaves room for the list of solutions under it.
fn is_flat<P: Problem>(board: &P, desk: &Desk) -> bool {
    board.extent(&desk.switches).aspect_ratio() > 1.7
}
