//! The tree of the calls, to draw on ruled levels. A blank tree would give every backtrack away.

use emath::{Rect, Vec2, pos2, vec2};

use super::study::Study;
use super::{Exercise, RULED, Writer};
use crate::export::flow::{Flow, REMARK};
use crate::export::picture::legend;
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Lettering, Pen};
use crate::watch::tree::{Diagram, NodeShape, TreeKind};

/// What is left of a page under the title and the task of an exercise.
fn tallest(flow: &Flow) -> f32 {
    flow.body.height() - 110.0
}

/// The size of a diagram on the page, with at most `unit` points for a node.
pub fn size_of(diagram: &Diagram, flow: &Flow, unit: f32) -> Vec2 {
    let size = diagram.extent.size();
    size * (vec2(flow.width(), tallest(flow)) / size).min_elem().min(unit)
}

pub fn draw(flow: &mut Flow, diagram: &Diagram, size: Vec2) {
    let room = Rect::from_center_size(flow.take(size.y).center(), size);
    flow.page().figure(room, diagram.extent, |scene| diagram.draw(scene));
}

pub struct TreeTask<'a> {
    /// The tree on the key.
    pub diagram: &'a Diagram,
    pub levels: usize,
    pub level_names: &'a [Option<Message>],
    pub task: Vec<Message>,
}

impl<'a> TreeTask<'a> {
    pub fn of(study: &'a Study) -> Self {
        let calls = &study.record.calls[..study.call_tree.calls];
        Self {
            diagram: &study.call_tree.diagram,
            levels: calls.iter().map(|call| call.depth + 1).max().unwrap_or(1),
            level_names: &study.record.level_names,
            task: task(study),
        }
    }
}

fn task(study: &Study) -> Vec<Message> {
    let mut task = vec![match study.record.kind {
        TreeKind::Search => message!("task-tree-search"),
        TreeKind::Game => message!("task-tree-values"),
        TreeKind::Calls => message!("task-tree-moves"),
    }];
    if study.call_tree.calls < study.record.calls.len() {
        task.push(message!("task-tree-shorter", number = study.call_tree.calls + 1));
    } else {
        task.extend(study.where_to_stop());
    }
    task
}

pub fn exercise(writer: &mut Writer, tree: &TreeTask) {
    const NODE: f32 = 19.0;
    const LEVEL: f32 = 32.0;
    /// Deeper levels have no name, and one is spare, or they would tell how deep the search goes.
    const NAMED_LEVELS: usize = 2;
    let diagram = tree.diagram;
    if writer.is_key() {
        let size = size_of(diagram, &writer.flow, NODE);
        writer.begin(Exercise::Tree, &[], size.y + 20.0);
        draw(&mut writer.flow, diagram, size);
        return legend(&mut writer.flow, &diagram.legend());
    }
    let levels = tree.levels + 1;
    let task = [&tree.task[..], &[message!("task-tree-spare")]].concat();
    let pitch = LEVEL.min(tallest(&writer.flow) / levels as f32);
    writer.begin(Exercise::Tree, &task, pitch * levels as f32);
    let frame = writer.flow.take(pitch * levels as f32);
    let name = |name: &Option<Message>| name.as_ref().map(|it| writer.tr(it)).unwrap_or_default();
    let names = Vec::from_iter(tree.level_names.iter().take(NAMED_LEVELS).map(name));
    let margin = names.iter().map(|name| REMARK.width(name)).fold(0.0, f32::max) + 12.0;
    let root = &diagram.nodes[0].label;
    let radius = if diagram.nodes[0].shape == NodeShape::Round { NODE / 2.0 } else { 1.0 };
    writer.flow.ink(|scene| {
        scene.outline(frame, RULED);
        for level in 0..levels {
            let y = frame.top() + (level as f32 + 0.5) * pitch;
            if let Some(name) = names.get(level) {
                scene.text(pos2(frame.left() + 5.0, y), name, REMARK);
            }
            let guide = Pen::new(Ink::Rule, 0.4).dashed();
            scene.line(pos2(frame.left() + margin, y), pos2(frame.right() - 5.0, y), guide);
        }
        let lettering = Lettering::new(Ink::Given, 9.0).bold();
        let size = vec2(NODE.max(lettering.width(root) + 8.0), NODE);
        let node = Rect::from_center_size(frame.center_top() + vec2(margin, pitch) / 2.0, size);
        scene.tile(node, radius, Ink::Paper, Pen::new(Ink::Given, 0.8));
        scene.text(node.center(), root, lettering);
    });
}
