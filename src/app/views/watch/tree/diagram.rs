//! The diagram: fitted to its pane, or panned and zoomed freely.

use egui::{CursorIcon, Pos2, Rect, Ui};

use super::{Tooltip, TreeRequest};
use crate::engine::Target;
use crate::message;
use crate::scene::{Ink, Pen, Switches};
use crate::watch::Seek;
use crate::watch::tree::{Diagram, Kind, Node};
use crate::widgets::canvas::{Camera, Viewport};
use crate::widgets::tokens::space;
use crate::widgets::{Canvas, Click, UiExt};

/// A call in the picture, or the triangle under it.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
struct Handle {
    entered: u64,
    is_triangle: bool,
}

struct Part {
    handle: Handle,
    rect: Rect,
    fold: Option<Seek>,
}

#[derive(Default)]
pub struct DiagramView {
    /// Where the keyboard is, while the tree has the focus.
    cursor: Option<Handle>,
    /// The call that was last unfolded, and the step at which it was. It is kept in sight.
    unfolded: Option<Unfolding>,
}

#[derive(Clone, Copy)]
struct Unfolding {
    entered: u64,
    step: u64,
}

impl DiagramView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        camera: &mut Camera,
        tooltip: &mut Tooltip,
    ) -> Option<TreeRequest> {
        let snapshot = tooltip.snapshot;
        let diagram = &snapshot.diagram;
        let step = snapshot.step_view.counters().step;
        let parts = Vec::from_iter(diagram.nodes.iter().flat_map(parts_of));
        let unfolded = self.unfolded.filter(|unfolding| unfolding.step == step);
        let unfolded =
            unfolded.and_then(|it| parts.iter().find(|part| part.handle.entered == it.entered));
        let interest = unfolded.map_or(diagram.centre_of_interest(), |part| part.rect.center());
        let room = ui.available_rect_before_wrap().shrink(space::TIGHT);
        let resting = resting_view(diagram, room, interest);
        let name = ui.tr(diagram.kind.title());
        let mut canvas = camera.open(ui, &name, diagram.extent, room, resting, true);
        let seek = browse(&mut canvas, &parts, &mut self.cursor, diagram);
        let seek = point(&canvas, &parts, tooltip).or(seek);
        // In Practise, the search only moves by the answers.
        let is_asking = snapshot.needs.tree.is_asking;
        let seek = seek.filter(|seek| !is_asking || matches!(seek, Seek::Fold { .. }));
        if let Some(Seek::Fold { entered, .. }) = seek {
            self.unfolded = Some(Unfolding { entered, step });
        }
        let answer = is_asking.then(|| branch_clicked(&canvas, diagram)).flatten();
        canvas.draw(&Switches::default(), |scene| {
            diagram.draw(scene);
            if let Some(part) = parts.iter().find(|part| Some(part.handle) == self.cursor) {
                scene.outline(part.rect.expand(0.14), Pen::new(Ink::Given, scene.points(2.5)));
            }
        });
        canvas.finish_when_wanted();
        answer.map(TreeRequest::Answer).or(seek.map(TreeRequest::Go))
    }
}

/// A diagram that fits hangs from the top. One that does not is moved to show a point.
fn resting_view(diagram: &Diagram, room: Rect, interest: Pos2) -> Viewport {
    let extent = diagram.extent;
    let half = room.size() / diagram.scale / 2.0;
    let x = if extent.width() <= 2.0 * half.x + 0.1 {
        extent.center().x
    } else {
        interest.x.clamp(extent.left() + half.x, extent.right() - half.x)
    };
    let lowest = (interest.y + 4.5).min(extent.bottom());
    let y = (lowest - half.y).max(extent.top() + half.y);
    Viewport { centre: Pos2::new(x, y), scale: diagram.scale }
}

/// The branch that is clicked, among the current call's unsearched children drawn as nodes.
fn branch_clicked(canvas: &Canvas, diagram: &Diagram) -> Option<u16> {
    let mut children =
        diagram.current_children().filter(|it| it.kind == Kind::Ahead && !it.is_mark);
    children.find_map(|child| {
        let branch = *child.route.first()?;
        let name = message!("tree-branch-to", label = child.label.as_str());
        canvas.hotspot(child.rect(), branch, &name).clicked().then_some(branch)
    })
}

fn parts_of(node: &Node) -> Vec<Part> {
    let (entered, fold) = match node.kind {
        Kind::Open { entered, .. } => (entered, None),
        Kind::Finished { entered, left, .. } => (entered, Some(Seek::Fold { entered, left })),
        _ => return Vec::new(),
    };
    let part = |rect, is_triangle| Part { handle: Handle { entered, is_triangle }, rect, fold };
    std::iter::once(part(node.rect(), false))
        .chain(node.triangle().map(|rect| part(rect, true)))
        .collect()
}

impl Part {
    fn answer(&self, click: Click) -> Option<Seek> {
        if self.handle.is_triangle || click == Click::Other {
            self.fold
        } else {
            Some(Seek::To(Target::Step(self.handle.entered)))
        }
    }
}

fn point(canvas: &Canvas, parts: &[Part], tooltip: &mut Tooltip) -> Option<Seek> {
    let window = canvas.window();
    let mut asked = None;
    for part in parts.iter().filter(|part| window.intersects(part.rect)) {
        let step = part.handle.entered;
        let (name, icon) = if part.handle.is_triangle {
            (message!("tree-unfold", step = step), CursorIcon::ZoomIn)
        } else {
            (message!("tree-node", step = step), CursorIcon::PointingHand)
        };
        let response = canvas.hotspot(part.rect, part.handle, &name).on_hover_cursor(icon);
        if response.hovered() && !part.handle.is_triangle {
            tooltip.show(&response, step);
        }
        asked = Click::on(&response).and_then(|click| part.answer(click)).or(asked);
    }
    asked
}

/// The arrows are the tree's only while it has the focus. They start from the current call.
fn browse(
    canvas: &mut Canvas,
    parts: &[Part],
    cursor: &mut Option<Handle>,
    diagram: &Diagram,
) -> Option<Seek> {
    let before = cursor.take();
    if !canvas.response.has_focus() {
        return None;
    }
    let find = |handle: Handle| parts.iter().position(|part| part.handle == handle);
    // A triangle that has been unfolded leaves its call.
    let kept =
        before.and_then(|handle| find(handle).or(find(Handle { is_triangle: false, ..handle })));
    let current = diagram.centre_of_interest();
    let mut index = kept.or(parts.iter().position(|part| part.rect.contains(current)));
    let places = Vec::from_iter(parts.iter().map(|part| part.rect.center()));
    let click = canvas.browse(&places, &mut index);
    let part = &parts[index?];
    *cursor = Some(part.handle);
    part.answer(click?)
}
