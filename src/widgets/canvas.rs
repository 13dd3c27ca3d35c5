//! A picture in a pane: fitted, or panned and zoomed, with places to click.

use std::hash::Hash;

use egui::emath::TSTransform;
use egui::{
    Align, CursorIcon, Event, EventFilter, Key, Layout, Pos2, Rect, Response, Role, Sense, Ui,
    UiBuilder, Vec2, WidgetInfo,
};

use super::keys::{self, Owner};
use super::tokens::space;
use super::{Action, Click, Icon, UiExt, motion};
use crate::i18n::Message;
use crate::message;
use crate::scene::{Scene, Switches, board};

/// The width of the zoom buttons, at the right of a picture that can be moved.
const ZOOM_BUTTONS: f32 = 34.0;

/// The side of a square that needs no zoom, in points.
const COMFORTABLE: f32 = 30.0;

fn inside_rulers(ui: &Ui, margin: f32) -> Rect {
    let pane = ui.available_rect_before_wrap();
    Rect::from_min_max(pane.min + Vec2::splat(board::RULER + 2.0), pane.max - Vec2::splat(margin))
}

/// What part of a picture is in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub centre: Pos2,
    /// Points of screen for one unit of the picture.
    pub scale: f32,
}

impl Viewport {
    const CLOSEST: f32 = 260.0;

    pub fn fitting(extent: Rect, room: Rect) -> Self {
        let scale = (room.size() / extent.size()).min_elem().clamp(1e-4, Self::CLOSEST);
        Self { centre: extent.center(), scale }
    }

    fn to_screen(self, room: Rect) -> TSTransform {
        TSTransform::new(room.center().to_vec2() - self.centre.to_vec2() * self.scale, self.scale)
    }
}

/// The user's own view, if they have panned or zoomed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera(pub Option<Viewport>);

/// Where a piece that is being dragged has got to, in the picture's units.
#[derive(Clone, Copy)]
pub struct Drag {
    pub place: Pos2,
    pub is_dropped: bool,
}

pub struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub response: Response,
    camera: &'a mut Camera,
    viewport: Viewport,
    extent: Rect,
    room: Rect,
    movable: bool,
}

impl Camera {
    /// Opens a canvas for a board, leaving room for the zoom buttons. The board can only be panned
    /// and zoomed if its squares are small.
    pub fn on_board<'a>(&'a mut self, ui: &'a mut Ui, extent: Rect) -> Canvas<'a> {
        let mut room = inside_rulers(ui, 10.0);
        let scale = Viewport::fitting(extent, room).scale;
        let room_below = (room.height() - extent.height() * scale) / 2.0;
        if scale < COMFORTABLE && room_below < 2.0 * ZOOM_BUTTONS {
            room.max.x -= ZOOM_BUTTONS;
        }
        let name = ui.tr(message!("board"));
        let whole = Viewport::fitting(extent, room);
        self.forget_view_of_larger_board(extent, whole);
        self.open(ui, &name, extent, room, whole, scale < COMFORTABLE)
    }

    /// Like [`Self::on_board`], with no room left for buttons. See [`Canvas::finish_when_wanted`].
    pub fn filling<'a>(&'a mut self, ui: &'a mut Ui, extent: Rect) -> Canvas<'a> {
        let room = inside_rulers(ui, space::PADDING);
        self.within(ui, message!("board"), extent, room)
    }

    /// Like [`Self::filling`], for a picture that has no rulers.
    pub fn on_picture<'a>(&'a mut self, ui: &'a mut Ui, extent: Rect) -> Canvas<'a> {
        let room = ui.available_rect_before_wrap().shrink(space::SNUG);
        self.within(ui, message!("picture"), extent, room)
    }

    fn within<'a>(
        &'a mut self,
        ui: &'a mut Ui,
        name: Message,
        extent: Rect,
        room: Rect,
    ) -> Canvas<'a> {
        let whole = Viewport::fitting(extent, room);
        let name = ui.tr(name);
        self.forget_view_of_larger_board(extent, whole);
        self.open(ui, &name, extent, room, whole, whole.scale < 0.7 * COMFORTABLE)
    }

    /// A user cannot pan off a board, nor zoom out beyond the whole of it. Such a view is left over
    /// from a larger board, and would show little or nothing of this one.
    fn forget_view_of_larger_board(&mut self, extent: Rect, whole: Viewport) {
        self.0 = self.0.filter(|view| extent.contains(view.centre) && view.scale >= whole.scale);
    }

    /// Opens a canvas on the rest of the pane. `resting` is the view until the user moves it.
    pub fn open<'a>(
        &'a mut self,
        ui: &'a mut Ui,
        name: &str,
        extent: Rect,
        room: Rect,
        resting: Viewport,
        movable: bool,
    ) -> Canvas<'a> {
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        self.0 = self.0.filter(|_| movable);
        let viewport = self.0.unwrap_or(resting);
        let mut canvas = Canvas { ui, response, camera: self, viewport, extent, room, movable };
        if movable {
            canvas.follow_pointer();
        }
        canvas
    }
}

impl Canvas<'_> {
    fn follow_pointer(&mut self) {
        if self.response.dragged() {
            let centre = self.viewport.centre - self.response.drag_delta() / self.viewport.scale;
            self.look(Viewport { centre, ..self.viewport });
        }
        if self.response.contains_pointer() {
            let (zoom, pointer) = self.ui.input(|input| {
                let wheel = (input.smooth_scroll_delta.y / 250.0).exp();
                (input.zoom_delta() * wheel, input.pointer.hover_pos())
            });
            if let Some(pointer) = pointer.filter(|_| zoom != 1.0) {
                self.zoom(zoom, self.to_screen().inverse() * pointer);
            }
        }
    }

    fn look(&mut self, viewport: Viewport) {
        self.viewport = Viewport { centre: self.extent.clamp(viewport.centre), ..viewport };
        self.camera.0 = Some(self.viewport);
    }

    fn zoom(&mut self, factor: f32, still: Pos2) {
        let farthest = Viewport::fitting(self.extent, self.room).scale.min(self.viewport.scale);
        let scale = (self.viewport.scale * factor).clamp(farthest, Viewport::CLOSEST);
        let centre = still + (self.viewport.centre - still) * self.viewport.scale / scale;
        self.look(Viewport { centre, scale });
    }

    /// Pans to a point that is out of sight.
    pub fn reveal(&mut self, point: Pos2) {
        if self.movable && !self.room.contains(self.to_screen() * point) {
            self.look(Viewport { centre: point, ..self.viewport });
        }
    }

    pub fn to_screen(&self) -> TSTransform {
        self.viewport.to_screen(self.room)
    }

    pub fn window(&self) -> Rect {
        self.to_screen().inverse() * self.response.rect
    }

    /// A part of the picture that can be clicked, and has a name.
    pub fn hotspot(&self, rect: Rect, id: impl Hash + std::fmt::Debug, name: &Message) -> Response {
        let rect = (self.to_screen() * rect).intersect(self.response.rect);
        let response = self.ui.interact(rect, self.response.id.with(id), Sense::CLICK);
        let localizer = self.ui.localizer();
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, localizer.tr(name)));
        response
    }

    /// Lets a part of the picture be dragged. Call it before the hotspots, which take the clicks.
    pub fn handle(&self, rect: Rect, id: impl Hash + std::fmt::Debug) -> Option<Drag> {
        let rect = (self.to_screen() * rect).intersect(self.response.rect);
        let id = self.response.id.with("handle").with(id);
        let response = self.ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        if response.dragged() {
            self.ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if response.contains_pointer() {
            self.ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let is_dropped = response.drag_stopped();
        let pointer =
            response.interact_pointer_pos().filter(|_| response.dragged() || is_dropped)?;
        Some(Drag { place: self.to_screen().inverse() * pointer, is_dropped })
    }

    /// Whether keys are for the picture: no other control has taken them.
    pub fn has_keys(&self) -> bool {
        let owner = Owner::of(self.ui.ctx());
        owner == Owner::View || owner == Owner::Control(self.response.id)
    }

    /// Takes the focus from a control: someone who types on the picture wants the arrows too.
    pub fn take_keys(&self) {
        if let Owner::Control(control) = Owner::of(self.ui.ctx()) {
            self.ui.memory_mut(|memory| memory.surrender_focus(control));
        }
    }

    /// What is typed in this frame, unless a menu, a dialog or a text field takes it. A button
    /// that has the focus has no use for letters and digits, so they come here too.
    pub fn typed(&self) -> Vec<Event> {
        keys::typed(self.ui)
    }

    /// The keys pressed for the picture in this frame, in order.
    pub fn keys(&self) -> Vec<Key> {
        if self.has_keys() { keys::pressed(self.ui) } else { Vec::new() }
    }

    /// Moves a cursor among `places` by the arrows. Returns the click that a key makes on it.
    pub fn browse(&mut self, places: &[Pos2], cursor: &mut Option<usize>) -> Option<Click> {
        *cursor = cursor.zip(places.len().checked_sub(1)).map(|(index, last)| index.min(last));
        for key in self.keys().into_iter().filter(|_| !places.is_empty()) {
            if let Some(direction) = keys::direction(key) {
                let next =
                    |index| keys::neighbour(places, places[index], direction).unwrap_or(index);
                self.reveal(places[*cursor.insert(cursor.map_or(0, next))]);
            } else if let Some(click) = Click::of(key).filter(|_| cursor.is_some()) {
                return Some(click);
            }
        }
        None
    }

    /// Pans by the arrows while the picture has the focus. For pictures that have no cursor.
    pub fn pan_by_keys(&mut self) {
        if self.camera.0.is_some() && self.response.has_focus() {
            for direction in self.keys().into_iter().filter_map(keys::direction) {
                let centre = self.viewport.centre + direction * self.window().size() / 4.0;
                self.look(Viewport { centre, ..self.viewport });
            }
        }
    }

    pub fn draw(&self, switches: &Switches, draw: impl FnOnce(&mut Scene)) {
        let mut scene =
            Scene::new(self.window(), self.viewport.scale, self.ui.localizer(), switches);
        draw(&mut scene);
        motion::animate(self.ui, self.response.id, self.extent, &mut scene);
        let painter = self.ui.painter_at(self.response.rect.shrink(2.0));
        super::paint::paint(&painter, scene.shapes, self.to_screen(), self.ui.palette());
    }

    /// Shows the zoom buttons only while the picture is pointed at, focused or moved, because they
    /// would cover a picture that fills its pane.
    pub fn finish_when_wanted(self) {
        let has_keyboard =
            keys::focused(self.ui).is_some_and(|it| self.response.rect.contains_rect(it.rect));
        let has_pointer = self.ui.rect_contains_pointer(self.response.rect)
            && !super::resting_pointer::is_resting(self.ui.ctx());
        if has_keyboard || has_pointer || self.camera.0.is_some() {
            self.finish();
        }
    }

    /// Shows the zoom buttons over the picture.
    pub fn finish(mut self) {
        if !self.movable {
            return;
        }
        let corner = UiBuilder::new().max_rect(self.response.rect.shrink(8.0));
        let mut ui = self.ui.new_child(corner.layout(Layout::bottom_up(Align::Max)));
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        if Action::new(Icon::ZoomOut, message!("picture-smaller")).icon(&mut ui) {
            self.zoom(0.5, self.viewport.centre);
        }
        if Action::new(Icon::ZoomIn, message!("picture-larger")).icon(&mut ui) {
            self.zoom(2.0, self.viewport.centre);
        }
        let reset = Action::new(Icon::Scan, message!("picture-reset"));
        if self.camera.0.is_some() && reset.icon(&mut ui) {
            self.camera.0 = None;
        }
    }
}
