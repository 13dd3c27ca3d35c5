//! Editing the tree or the letters, and choosing the word list.

use egui::{Event, Key, Rect, Ui};

use super::dictionary::{DictionaryKind, plain};
use super::{Dictionary, Word, WordSource, Words, marks, picture, samples};
use crate::i18n::{Language, Message, excerpt, joined};
use crate::message;
use crate::model::{Algorithm, Found, Problem};
use crate::problems::editable_tree::EditableTree;
use crate::scene::{Ink, Lettering, Scene};
use crate::search::Outcome;
use crate::widgets::{
    Attachment, Canvas, Card, Editable, Editor, EditorContext, EditorRequest, Icon, NoPlayer,
    Notice, Searched, Shown, TextField, TextImport, UiExt, dropdown, panel,
};

#[derive(Default)]
pub struct WordsEditor {
    selected: usize,
    field: TextField,
    /// The board with the tree while letters are in use, and the other way round.
    set_aside: Option<Words>,
    /// The last list of the user's own, which stays on offer while a built-in one is tried.
    own_list: Option<Dictionary>,
    /// Whether the user has changed the letters of this board.
    has_typed: bool,
}

impl WordsEditor {
    fn grow(&mut self, tree: &mut EditableTree<char>, context: &mut EditorContext) {
        match tree.grow(self.selected, 'a') {
            Ok(child) => self.selected = child,
            Err(refusal) => context.notify(Notice::failure(refusal)),
        }
    }

    /// Renames the selected node, or adds to the letters.
    fn write(&mut self, letter: char, source: &mut WordSource, context: &mut EditorContext) {
        match source {
            WordSource::Tree(tree) => {
                if self.selected == 0 {
                    self.grow(tree, context);
                }
                if self.selected > 0 {
                    tree.nodes[self.selected].value = letter;
                }
            }
            WordSource::Letters(letters) => {
                // The opening letters are only a sample, which the user's own replace.
                let is_sample = !self.has_typed && samples::are_opening_letters(letters);
                let kept = if is_sample { String::new() } else { source.text() };
                match WordSource::read_letters(&format!("{kept}{letter}")) {
                    Ok(longer) => *source = longer,
                    Err(refusal) => context.notify(Notice::failure(refusal)),
                }
            }
        }
        self.has_typed = true;
    }

    fn erase(&mut self, source: &mut WordSource) {
        match source {
            WordSource::Tree(tree) => self.selected = tree.prune(self.selected),
            WordSource::Letters(letters) => letters.truncate(letters.len().saturating_sub(1)),
        }
        self.has_typed = true;
    }

    fn keep_selection(&mut self, source: &WordSource) {
        if let WordSource::Tree(tree) = source {
            self.selected = self.selected.min(tree.nodes.len() - 1);
        }
    }

    fn keyboard(&mut self, ui: &mut Ui, source: &mut WordSource, context: &mut EditorContext) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
            for row in ["abcdefghij", "klmnopqrst", "uvwxyzàâçé", "èêëîïôöùûü"] {
                let letters: Vec<char> = row.chars().collect();
                ui.row_of(letters.len(), 30.0, |ui, index, size| {
                    if ui.key(letters[index], size).clicked() {
                        self.write(letters[index], source, context);
                    }
                });
            }
        });
        ui.horizontal(|ui| {
            if let WordSource::Tree(tree) = source
                && ui.tr_button(message!("planted-add"))
            {
                self.grow(tree, context);
            }
            if ui.tr_button(message!("planted-delete")) {
                self.erase(source);
            }
        });
    }
}

fn name(dictionary: &Dictionary) -> Message {
    match dictionary.kind {
        DictionaryKind::French => message!("words-french", count = dictionary.size()),
        DictionaryKind::English => message!("words-english", count = dictionary.size()),
        DictionaryKind::Own if samples::is_of_an_example(dictionary) => {
            message!("words-of-example", count = dictionary.size())
        }
        DictionaryKind::Own => message!("words-own", count = dictionary.size()),
    }
}

fn choose_dictionary(
    ui: &mut Ui,
    dictionary: &mut Dictionary,
    own_list: Option<Dictionary>,
    context: &mut EditorContext,
) {
    let label = ui.tr(name(dictionary));
    let entries = |ui: &mut Ui| {
        for offered in own_list.into_iter().chain([Dictionary::french(), Dictionary::english()]) {
            let label = ui.tr(name(&offered));
            ui.selectable_value(dictionary, offered, label);
        }
        if ui.tr_button(message!("words-load")) {
            context.request(EditorRequest::LoadFile);
        }
    };
    dropdown::of_width(ui, &label, ui.available_width(), Box::new(entries));
    if dictionary.kind == DictionaryKind::Own && dictionary.size() <= 12 {
        ui.weak(joined(dictionary.words().iter().map(|word| excerpt(word)), ", "));
    }
}

impl Editable for Words {
    const ICON: Icon = Icon::SpellCheck;

    type Editor = WordsEditor;
    type Player = NoPlayer;
}

fn read_list(text: &str) -> Result<Attachment, Message> {
    let dictionary = Dictionary::read(text)?;
    let news = message!("words-loaded", count = dictionary.size());
    Ok(Box::new(|board| {
        board.of_mut::<Words>().dictionary = dictionary;
        Notice::done(news)
    }))
}

impl Editor<Words> for WordsEditor {
    const IMPORT: Option<TextImport> = Some(TextImport { read: read_list, claims: |_| false });

    fn toolbar(&mut self, ui: &mut Ui, board: &mut Words, context: &mut EditorContext) {
        let mut wants_tree = board.is_tree();
        let localizer = ui.localizer();
        let label = |&tree: &bool| {
            localizer.tr(if tree {
                message!("words-kind-tree")
            } else {
                message!("words-kind-letters")
            })
        };
        if ui.choose(&mut wants_tree, [true, false], label) {
            let earlier = self.set_aside.take().filter(|earlier| earlier.is_tree() == wants_tree);
            let other =
                earlier.unwrap_or_else(|| samples::of_other_kind(board, localizer.language));
            self.set_aside = Some(std::mem::replace(board, other));
            context.request(EditorRequest::NewBoard);
        }
    }

    fn follow(&mut self, board: &Words) {
        if samples::is_users_own(&board.dictionary) {
            self.own_list = Some(board.dictionary.clone());
        }
    }

    fn start_afresh(&mut self) {
        self.has_typed = false;
    }

    fn drops_work(before: &Words, after: &Words) -> bool {
        before.dictionary != after.dictionary && samples::is_users_own(&before.dictionary)
    }

    fn emptied(board: &Words, language: Language) -> Words {
        Words { dictionary: samples::real_dictionary(board, language), ..board.emptied() }
    }

    /// A word that everyone knows can be missing from the list in use, so the list is named.
    fn explain(&mut self, _: &Ui, board: &Words, searched: &Searched<Word>) -> Option<Card> {
        let is_impossible = matches!(searched.report.outcome, Outcome::Impossible(_));
        let none = || message!("words-none-in-list", list = name(&board.dictionary));
        is_impossible.then(|| searched.card(board.caution().unwrap_or_else(none)))
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Words,
        context: &mut EditorContext,
        _: Option<Found<Word>>,
    ) {
        panel::instruction(ui, message!("words-section-letters"), &board.instructions().hint);
        let text = board.source.text();
        let typed = if board.is_tree() {
            self.field.show(ui, message!("planted-text"), text, WordSource::read_tree)
        } else {
            self.field.show(ui, message!("words-letters"), text, WordSource::read_letters)
        };
        if let Some(source) = typed {
            board.source = source;
            self.has_typed = true;
        }
        if !board.is_tree() && self.field.is_submitted() {
            context.request(EditorRequest::Solve);
        }
        self.keep_selection(&board.source);
        self.keyboard(ui, &mut board.source, context);
        panel::section(ui, message!("words-section-list"));
        choose_dictionary(ui, &mut board.dictionary, self.own_list.clone(), context);
    }

    fn print(&self, scene: &mut Scene, board: &Words, shown: Shown<Word>) {
        board.draw(scene, shown.found);
        let (WordSource::Tree(tree), Some(searched)) = (&board.source, shown.searched) else {
            return;
        };
        // Nodes are numbered in the order in which the search meets them.
        let last_met = match searched.report.outcome {
            Outcome::Solved { exhaustive: true } | Outcome::Impossible(_) => tree.nodes.len(),
            _ => searched.last.map_or(0, |word| word.node as usize),
        };
        let prunes = *searched.algorithm == Algorithm::<Words>::usual().info();
        marks::draw(scene, tree, &marks::fates(tree, &board.dictionary, prunes, last_met));
    }

    fn miniature_extent(board: &Words) -> Rect {
        let letters = match &board.source {
            WordSource::Tree(tree) => tree.nodes.iter().map(|node| node.depth).max().unwrap_or(0),
            WordSource::Letters(letters) => letters.len(),
        };
        Rect::from_x_y_ranges(0.0..=0.8 * letters.max(4) as f32, 0.0..=1.0)
    }

    fn draw_miniature(scene: &mut Scene, board: &Words, word: &Word) {
        let extent = Self::miniature_extent(board);
        let lettering = Lettering::new(Ink::Solution, 0.7).bold();
        scene.text_within(extent.center(), &word.text, extent.width(), lettering);
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Words, context: &mut EditorContext) {
        if let WordSource::Tree(tree) = &board.source {
            tree.select(canvas, &mut self.selected);
        }
        if !canvas.has_keys() {
            return;
        }
        for event in canvas.typed() {
            match (event, &mut board.source) {
                (Event::Text(text), WordSource::Tree(tree)) if text == " " => {
                    self.grow(tree, context)
                }
                (Event::Text(text), source) => {
                    plain(&text)
                        .chars()
                        .filter(|symbol| symbol.is_alphabetic())
                        .for_each(|symbol| self.write(symbol, source, context));
                }
                (Event::Key { key: Key::Delete | Key::Backspace, .. }, source) => {
                    self.erase(source)
                }
                _ => {}
            }
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Words, shown: Shown<Word>) {
        if board.is_tree() {
            let selected = picture::rect(&board.source, self.selected as u32);
            scene.disc(selected.center(), 0.56, Ink::Trying, None);
        }
        self.print(scene, board, shown);
    }
}
