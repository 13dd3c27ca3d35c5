//! The true shape of the tree, stretched to fill its pane.

use egui::{FontId, Pos2, Rect, Ui, vec2};

use super::{Tooltip, TreeRequest};
use crate::engine::Target;
use crate::i18n::Message;
use crate::message;
use crate::scene::{Ink, Switches};
use crate::watch::Seek;
use crate::watch::tree::{ShapePicture, TreeShape};
use crate::widgets::canvas::{Camera, Viewport};
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, fitted, legend, panel};

/// How far from a node the pointer may be, in points.
const REACH: f32 = 12.0;
const CAPTION: f32 = 20.0;

fn caption(shape: &TreeShape, node: u64, hides_total: bool) -> Message {
    if hides_total && shape.first_node == 1 {
        message!("shape-so-far", count = node)
    } else if shape.is_whole() {
        message!("shape-whole", count = shape.last_node)
    } else {
        let last = if hides_total { node } else { shape.last_node };
        message!("shape-part", first = shape.first_node, last = last)
    }
}

/// `foot` is the room for the legend.
pub(super) fn show(
    ui: &mut Ui,
    camera: &mut Camera,
    tooltip: &mut Tooltip,
    foot: Rect,
    is_in_lesson: bool,
) -> Option<TreeRequest> {
    let snapshot = tooltip.snapshot;
    let counters = snapshot.step_view.counters();
    let is_asking = snapshot.needs.tree.is_asking;
    let hides_total = is_asking || (is_in_lesson && !snapshot.step_view.is_finished());
    let pane = ui.available_rect_before_wrap();
    let (top, below) = pane.split_top_bottom_at_y(pane.top() + CAPTION);
    let shape = snapshot.shape.as_deref();
    let text =
        shape.map_or(message!("shape-recording"), |it| caption(it, counters.nodes, hides_total));
    let font = FontId::proportional(text::SMALL);
    fitted::write(ui, top.shrink2(vec2(space::PADDING, 0.0)), &ui.tr(text), font, Ink::Muted);
    let shape = shape?;
    let step = Some(counters.step);
    let picture = ShapePicture { shape, extent: Rect::ZERO, step, shows_future: !is_asking };
    let entries = picture.legend();
    let foot = foot.with_min_y(foot.bottom() - legend::height_for(ui, foot.width(), &entries));
    legend::show(ui, foot, &entries);
    let below = below.with_max_y(foot.top());
    let room = below.shrink(space::PADDING);
    let extent = Rect::from_min_size(Pos2::ZERO, room.size().max(vec2(1.0, 1.0)));
    let picture = ShapePicture { extent, ..picture };
    let ui = &mut panel::region(ui, "shape", below);
    let name = ui.tr(shape.kind.title());
    let mut canvas = camera.open(ui, &name, extent, room, Viewport::fitting(extent, room), true);
    canvas.pan_by_keys();
    let to_picture = canvas.to_screen().inverse();
    let pointer = canvas.response.hover_pos().map(|pointer| to_picture * pointer);
    let pointed =
        pointer.and_then(|pointer| picture.node_near(pointer, REACH * to_picture.scaling));
    if let Some(node) = pointed {
        tooltip.show(&canvas.response, node.entered);
    }
    let clicked = pointed.filter(|_| canvas.response.clicked() && !is_asking);
    canvas.draw(&Switches::default(), |scene| picture.draw(scene));
    canvas.finish_when_wanted();
    clicked.map(|node| TreeRequest::Go(Seek::To(Target::Step(node.entered))))
}
