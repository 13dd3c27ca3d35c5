//! The tree: following the search, or panned and zoomed freely.

use egui::{CursorIcon, Pos2, Rect, Ui, Vec2};

use super::header::{header, small};
use crate::app::AppContext;
use crate::engine::Target;
use crate::message;
use crate::scene::{Ink, Pen};
use crate::watch::{Diagram, Kind, LEVEL, Node, Seek};
use crate::widgets::canvas::{Camera, Viewport, ZOOM_BUTTONS};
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
    /// Where the arrows take it to be: a triangle counts as a child.
    place: Pos2,
    fold: Option<Seek>,
}

#[derive(Default)]
pub struct TreePane {
    camera: Camera,
    /// Whether all of the tree is kept in sight, however small that makes it.
    fits: bool,
    /// Where the keyboard is, while the tree has the focus.
    cursor: Option<Handle>,
}

impl TreePane {
    /// Returns the move that a click asks for.
    pub fn show(&mut self, ui: &mut Ui, diagram: &Diagram, app: &AppContext) -> Option<Seek> {
        let mut asked = None;
        header(ui, message!("pane-tree"), |ui| {
            for (label, fits) in [(message!("tree-fit"), true), (message!("tree-follow"), false)] {
                if small(ui, label, self.camera.0.is_none() && self.fits == fits) {
                    self.camera = Camera::default();
                    self.fits = fits;
                }
            }
            if !diagram.is_whole && small(ui, message!("tree-fold"), false) {
                asked = Some(Seek::FoldAll);
            }
        });
        let mut room = ui.available_rect_before_wrap().shrink(6.0);
        room.max.x -= ZOOM_BUTTONS;
        let name = ui.tr(message!("pane-tree"));
        let resting = self.resting_view(diagram, room);
        let mut canvas = self.camera.open(ui, &name, diagram.full_extent(), room, resting, true);
        let parts = Vec::from_iter(diagram.nodes.iter().flat_map(parts_of));
        let clicked =
            browse(&mut canvas, &parts, &mut self.cursor, diagram).or(point(&canvas, &parts));
        canvas.draw(&app.switches, |scene| {
            diagram.draw(scene);
            if let Some(part) = parts.iter().find(|part| Some(part.handle) == self.cursor) {
                scene.outline(part.rect.expand(0.14), Pen::new(Ink::Given, scene.points(2.5)));
            }
        });
        if let Some(Seek::Fold { .. }) = clicked {
            canvas.hold();
        }
        canvas.finish();
        asked.or(clicked)
    }

    fn resting_view(&self, diagram: &Diagram, room: Rect) -> Viewport {
        const LARGEST: f32 = 40.0;
        const READABLE: f32 = 25.0;
        const SMALLEST: f32 = 15.0;
        /// How far the current call stays from the sides, so that its children are seen.
        const CLEARANCE: f32 = 9.0;
        let extent = diagram.full_extent();
        let whole = Viewport::fitting(extent, room);
        let scale = match whole.scale {
            scale if self.fits || (diagram.is_whole && scale >= SMALLEST) => scale.min(LARGEST),
            _ => READABLE,
        };
        // The root stays at the top, and the picture still, for as long as they can.
        let half = room.size() / scale / 2.0;
        let point = diagram.centre_of_interest();
        let slack = (half.x - CLEARANCE).max(0.0);
        let towards_root = diagram.nodes[0].at.x.clamp(point.x - slack, point.x + slack);
        let x = if extent.width() > 2.0 * half.x { towards_root } else { extent.center().x };
        let lowest = (point.y + 2.4).min(extent.bottom());
        Viewport { centre: Pos2::new(x, (lowest - half.y).max(extent.top() + half.y)), scale }
    }
}

fn parts_of(node: &Node) -> Vec<Part> {
    let (entered, fold) = match node.kind {
        Kind::Open { entered, .. } => (entered, None),
        Kind::Finished { entered, left, .. } => (entered, Some(Seek::Fold { entered, left })),
        _ => return Vec::new(),
    };
    let part = |rect, is_triangle| {
        let place = node.at + Vec2::DOWN * if is_triangle { LEVEL } else { 0.0 };
        Part { handle: Handle { entered, is_triangle }, rect, place, fold }
    };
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

fn point(canvas: &Canvas, parts: &[Part]) -> Option<Seek> {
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
    let click = canvas.browse(&Vec::from_iter(parts.iter().map(|part| part.place)), &mut index);
    let part = &parts[index?];
    *cursor = Some(part.handle);
    part.answer(click?)
}
