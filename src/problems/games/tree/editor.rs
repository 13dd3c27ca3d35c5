//! Setting up a game tree.

use std::sync::Arc;

use egui::{DragValue, Role, Ui};
use emath::Rect;

use super::{GameTree, leaf, notation};
use crate::i18n::Message;
use crate::message;
use crate::problems::editable_tree::{EditableTree, rect_at};
use crate::problems::games::TreeMatch;
use crate::problems::games::editor::GameEditing;
use crate::search::minimax::Value;
use crate::validate::SizeRange;
use crate::widgets::tokens::size;
use crate::widgets::{
    Action, Attachment, Canvas, EditorContext, EditorRequest, Icon, Notice, TextField, TextImport,
    UiExt, panel,
};

pub struct Tools {
    selected: usize,
    field: TextField,
    seed: u16,
    levels: u16,
}

impl Default for Tools {
    fn default() -> Self {
        Self { selected: 0, field: TextField::default(), seed: 1, levels: 3 }
    }
}

impl GameTree {
    /// Any edit puts play back at the root.
    fn edited(&mut self) -> &mut EditableTree<Value> {
        self.at = 0;
        Arc::make_mut(&mut self.tree)
    }

    fn node_tools(&mut self, ui: &mut Ui, selected: &mut usize) -> Result<(), Message> {
        let node = self.tree.nodes[*selected].clone();
        if ui.tr_button(message!("planted-add")) {
            let parent = *selected;
            *selected = self.edited().grow(parent, node.value)?;
            self.edited().nodes[parent].value = Value::DRAW;
        } else if ui.tr_button(message!("planted-delete")) {
            *selected = self.edited().prune(*selected);
        }
        ui.end_row();
        let leaf_tools = ui.add_enabled_ui(node.children.is_empty(), |ui| {
            ui.set_height(size::CONTROL);
            let mut number = f64::from(node.value.0) / 1000.0;
            ui.hint_label(&message!("tree-leaf"));
            number -= f64::from(Action::new(Icon::Minus, message!("tree-leaf-less")).icon(ui));
            let field = DragValue::new(&mut number).fixed_decimals(0).max_decimals(3).speed(1.0);
            let field = ui.add(field);
            ui.name(field, Role::SpinButton, message!("tree-leaf"));
            number += f64::from(Action::new(Icon::Plus, message!("tree-leaf-more")).icon(ui));
            leaf(number).filter(|&value| value != node.value)
        });
        leaf_tools.response.on_disabled_hover_text(ui.tr(message!("tree-choose-leaf")));
        if let Some(value) = leaf_tools.inner {
            self.edited().nodes[*selected].value = value;
        }
        Ok(())
    }
}

fn import(text: &str) -> Result<Attachment, Message> {
    let game = GameTree::read(text)?;
    let notice = notation::doubt(text).map_or(Notice::done(message!("game-loaded")), Notice::news);
    Ok(Box::new(|board| {
        board.of_mut::<TreeMatch>().game = game;
        notice
    }))
}

impl GameEditing for GameTree {
    type Tools = Tools;
    const HOW_TO_PLAY: Message = message!("tree-how");
    const IMPORT: Option<TextImport> =
        Some(TextImport { read: import, claims: |text| Self::read(text).is_ok() });

    fn tools(&mut self, ui: &mut Ui, tools: &mut Tools, context: &mut EditorContext) {
        if let Some(typed) =
            tools.field.show(ui, message!("planted-text"), self.json(0).to_string(), Self::read)
        {
            *self = typed;
        }
        if let Some(doubt) = tools.field.accepted_text().and_then(notation::doubt) {
            ui.hint_label(&doubt);
        }
        tools.selected = tools.selected.min(self.tree.nodes.len() - 1);
        if let Err(refusal) =
            ui.horizontal_wrapped(|ui| self.node_tools(ui, &mut tools.selected)).inner
        {
            context.notify(Notice::failure(refusal));
        }
        panel::section(ui, message!("tree-section-random"));
        let reseeded = ui
            .horizontal(|ui| ui.stepper(message!("seed"), &mut tools.seed, SizeRange::up_to(9999)))
            .inner;
        let deepened = ui
            .horizontal(|ui| {
                ui.stepper(message!("tree-height"), &mut tools.levels, SizeRange::up_to(6))
            })
            .inner;
        if ui.tr_button(message!("tree-random")) || reseeded || deepened {
            *self = Self::random(tools.seed.into(), tools.levels);
            context.request(EditorRequest::NewBoard);
        }
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Tools, _: &mut EditorContext) {
        self.tree.select(canvas, &mut tools.selected);
    }

    fn selection(&self, tools: &Tools) -> Option<Rect> {
        Some(rect_at(*self.tree.places().get(tools.selected)?).expand(0.1))
    }
}
