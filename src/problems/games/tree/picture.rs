//! A game tree, drawn and edited.

use std::sync::Arc;

use egui::{DragValue, Role, Ui};
use emath::{Align, Rect, pos2, vec2};

use super::{GameTree, leaf};
use crate::app::Desk;
use crate::i18n::Message;
use crate::problems::editable_tree::{Planted, rect_at};
use crate::problems::games::info::{Side, Table};
use crate::problems::games::picture::Surface;
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::search::minimax::{Game, Value};
use crate::validate::Bounds;
use crate::widgets::{Canvas, Field, Notice, Widgets};

pub struct Tools {
    selected: usize,
    field: Field,
    seed: u16,
    levels: u16,
}

impl Default for Tools {
    fn default() -> Self {
        Self { selected: 0, field: Field::default(), seed: 1, levels: 3 }
    }
}

impl GameTree {
    /// Any edit puts play back at the root.
    fn edited(&mut self) -> &mut Planted<Value> {
        self.at = 0;
        Arc::make_mut(&mut self.tree)
    }

    fn node_tools(&mut self, ui: &mut Ui, selected: &mut usize) -> Result<(), Message> {
        let node = self.tree.nodes[*selected].clone();
        if ui.action("planted-add") {
            let parent = *selected;
            *selected = self.edited().grow(parent, node.value)?;
            self.edited().nodes[parent].value = Value::DRAW;
        } else if ui.action("planted-delete") {
            *selected = self.edited().prune(*selected);
        } else if node.children.is_empty() {
            ui.end_row();
            let mut number = f64::from(node.value.0) / 1000.0;
            ui.weak(ui.word("tree-leaf"));
            number -= f64::from(ui.sign("−", "tree-leaf-less", true));
            let field =
                ui.add(DragValue::new(&mut number).fixed_decimals(0).max_decimals(3).speed(1.0));
            ui.name(field, Role::SpinButton, "tree-leaf");
            number += f64::from(ui.sign("+", "tree-leaf-more", true));
            if let Some(value) = leaf(number).filter(|&value| value != node.value) {
                self.edited().nodes[*selected].value = value;
            }
        }
        Ok(())
    }
}

impl Surface for GameTree {
    type Tools = Tools;

    fn extent(&self) -> Rect {
        let extent = self.tree.extent();
        extent.with_min_x(extent.left() - 1.2)
    }

    fn place(&self, node: &usize, rank: u16) -> Rect {
        rect_at(self.tree.places()[self.play(node, rank)])
    }

    fn draw(&self, scene: &mut Scene, &position: &usize, lit: Option<Rect>) {
        let (places, left) = (self.tree.places(), self.extent().left());
        let path: Vec<usize> = self.tree.ancestry(position).collect();
        let pen = |node| {
            if path.contains(&node) {
                Pen::new(Ink::Path, 0.09)
            } else {
                Pen::new(Ink::Muted, 0.035)
            }
        };
        for (node, sprout) in self.tree.nodes.iter().enumerate().rev() {
            let (rect, is_max) = (rect_at(places[node]), self.side(&node) == Side::First);
            if let Some(parent) = sprout.parent {
                scene.line(places[parent], places[node], pen(node));
            }
            scene.tile(
                rect,
                if is_max { 0.04 } else { 0.45 },
                if lit == Some(rect) { Ink::Trying } else { Ink::Paper },
                pen(node),
            );
            if sprout.children.is_empty() {
                let text = scene.voice.spell(&sprout.value.into());
                let size = (1.3 / text.chars().count() as f32).min(0.46);
                scene.text(rect.center(), text, Lettering::new(Ink::Given, size).bold());
            }
        }
        for depth in 0..=self.tree.nodes.iter().map(|node| node.depth).max().unwrap_or(0) {
            let name = if Side::after(depth) == Side::First { "MAX" } else { "MIN" };
            scene.text(
                pos2(left, 0.0) + vec2(0.0, 1.5) * depth as f32,
                name,
                Lettering::new(Ink::Muted, 0.34).aligned(Align::Min),
            );
        }
    }

    fn tools(&mut self, ui: &mut Ui, tools: &mut Tools, desk: &mut Desk) {
        if let Some(typed) =
            tools.field.show(ui, "planted-text", self.json(0).to_string(), Self::read)
        {
            *self = typed;
        }
        tools.selected = tools.selected.min(self.tree.nodes.len() - 1);
        if let Err(refusal) =
            ui.horizontal_wrapped(|ui| self.node_tools(ui, &mut tools.selected)).inner
        {
            desk.notice = Some(Notice::failure(refusal));
        }
        ui.separator();
        let reseeded =
            ui.horizontal(|ui| ui.stepper("seed", &mut tools.seed, Bounds::up_to(9999))).inner;
        let deepened = ui
            .horizontal(|ui| ui.stepper("tree-height", &mut tools.levels, Bounds::up_to(6)))
            .inner;
        if ui.action("tree-random") || reseeded || deepened {
            *self = Self::random(tools.seed.into(), tools.levels);
            desk.start_new_board();
        }
    }

    fn edit(&mut self, canvas: &mut Canvas, tools: &mut Tools) {
        self.tree.select(canvas, &mut tools.selected);
    }

    fn selection(&self, tools: &Tools) -> Option<Rect> {
        Some(rect_at(*self.tree.places().get(tools.selected)?).expand(0.1))
    }
}
