//! The tree: following the search, or panned and zoomed freely.

use egui::{Pos2, Rect, Ui};

use super::{header, small};
use crate::engine::Target;
use crate::message;
use crate::ui::canvas::{Camera, View, ZOOM_BUTTONS};
use crate::ui::{Canvas, Desk, Widgets};
use crate::watch::{Diagram, Kind, Move};

pub const HIDE_REFUSALS: &str = "hide-refusals";

#[derive(Default)]
pub struct TreePane {
    camera: Camera,
    /// Whether all of the tree is kept in sight, however small that makes it.
    fits: bool,
}

impl TreePane {
    /// Returns the move that a click asks for.
    pub fn show(&mut self, ui: &mut Ui, diagram: &Diagram, desk: &Desk) -> Option<Move> {
        let mut asked = None;
        header(ui, "pane-tree", |ui| {
            for (key, fits) in [("tree-fit", true), ("tree-follow", false)] {
                if small(ui, key, self.camera.0.is_none() && self.fits == fits) {
                    *self = Self { camera: Camera::default(), fits };
                }
            }
            if !diagram.is_whole && small(ui, "tree-fold", false) {
                asked = Some(Move::FoldAll);
            }
        });
        let mut room = ui.available_rect_before_wrap().shrink(6.0);
        room.max.x -= ZOOM_BUTTONS;
        let (name, resting) = (ui.word("pane-tree"), self.resting_view(diagram, room));
        let mut canvas = self.camera.open(ui, &name, diagram.extent, room, resting, true);
        canvas.draw(&desk.switches, |scene| diagram.draw(scene));
        let clicked = clicked(&canvas, diagram);
        if let Some(Move::Fold { .. }) = clicked {
            canvas.hold();
        }
        canvas.finish();
        asked.or(clicked)
    }

    fn resting_view(&self, diagram: &Diagram, room: Rect) -> View {
        const LARGEST: f32 = 40.0;
        const READABLE: f32 = 25.0;
        const SMALLEST: f32 = 15.0;
        let (extent, whole) = (diagram.extent, View::fitting(diagram.extent, room));
        let scale = match whole.scale {
            scale if self.fits || (diagram.is_whole && scale >= SMALLEST) => scale.min(LARGEST),
            _ => READABLE,
        };
        // The root stays at the top, and the picture still, for as long as they can.
        let (half, point) = (room.size() / scale / 2.0, diagram.centre_of_interest());
        let x = if extent.width() > 2.0 * half.x { point.x } else { extent.center().x };
        let lowest = (point.y + 2.4).min(extent.bottom());
        View { centre: Pos2::new(x, (lowest - half.y).max(extent.top() + half.y)), scale }
    }
}

fn clicked(canvas: &Canvas, diagram: &Diagram) -> Option<Move> {
    let (window, mut asked) = (canvas.window(), None);
    for node in diagram.nodes.iter().filter(|node| window.expand(2.0).contains(node.at)) {
        let (entered, fold) = match node.kind {
            Kind::Open { entered, .. } => (entered, None),
            Kind::Finished { entered, left, .. } => (entered, Some(Move::Fold { entered, left })),
            _ => continue,
        };
        let response = canvas.hotspot(node.rect(), entered, &message!("tree-node", step = entered));
        if response.secondary_clicked() {
            asked = fold;
        } else if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            asked = Some(Move::To(Target::Step(entered)));
        }
        if let Some(triangle) = node.triangle() {
            let response =
                canvas.hotspot(triangle, [entered; 2], &message!("tree-unfold", step = entered));
            if response.on_hover_cursor(egui::CursorIcon::ZoomIn).clicked() {
                asked = fold;
            }
        }
    }
    asked
}
