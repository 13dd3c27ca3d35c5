//! Corrects the clicks that would land where the user did not aim, before the toolkit sees them.

use egui::{Context, Event, Id, Plugin, Pos2, RawInput, Response, Ui};

pub fn install(context: &Context) {
    context.add_plugin(DoubleClicks::default());
    context.add_plugin(ZoomedClicks { zoom_at_move: context.zoom_factor() });
}

/// A click carries the place of the pointer's last move, in the points of that time. After a change
/// of zoom, as by F5, those points are somewhere else on the screen.
struct ZoomedClicks {
    zoom_at_move: f32,
}

impl Plugin for ZoomedClicks {
    fn debug_name(&self) -> &'static str {
        "zoomed clicks"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let zoom = context.zoom_factor();
        for event in &mut input.events {
            match event {
                Event::PointerMoved(_) => self.zoom_at_move = zoom,
                Event::PointerButton { pos, .. } => *pos *= self.zoom_at_move / zoom,
                _ => {}
            }
        }
    }
}

/// Many people double-click everything. When the first click closes a menu, the help or a banner,
/// the second would fall on the board behind it, so it is dropped.
#[derive(Default)]
struct DoubleClicks {
    last_click: Option<PastClick>,
    /// Whether a press was dropped, whose release is still to come.
    drops_release: bool,
}

struct PastClick {
    control: Id,
    place: Pos2,
    /// The time of the click, in seconds.
    time: f64,
    /// Whether the control is no longer at that place.
    has_control_gone: bool,
}

impl PastClick {
    /// Windows' own limit for a double click, in seconds.
    const LONGEST_DELAY: f64 = 0.5;
    /// How far apart the two clicks of a double click may be, in points.
    const LARGEST_DRIFT: f32 = 6.0;

    fn is_repeated_by(&self, place: Pos2, time: f64) -> bool {
        time - self.time < Self::LONGEST_DELAY && place.distance(self.place) < Self::LARGEST_DRIFT
    }
}

impl DoubleClicks {
    fn keeps(&mut self, event: &Event, now: f64) -> bool {
        let &Event::PointerButton { pos, pressed, .. } = event else { return true };
        if !pressed {
            let is_dropped = std::mem::take(&mut self.drops_release);
            return !is_dropped;
        }
        self.drops_release = self
            .last_click
            .as_ref()
            .is_some_and(|click| click.has_control_gone && click.is_repeated_by(pos, now));
        !self.drops_release
    }
}

impl Plugin for DoubleClicks {
    fn debug_name(&self) -> &'static str {
        "double clicks"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let predicted = context.input(|last| last.time) + f64::from(input.predicted_dt);
        let now = input.time.unwrap_or(predicted);
        input.events.retain(|event| self.keeps(event, now));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let context = ui.ctx();
        if let Some(control) = context.interaction_snapshot(|snapshot| snapshot.clicked)
            && let Some(place) = context.pointer_interact_pos()
        {
            let time = context.input(|input| input.time);
            self.last_click = Some(PastClick { control, place, time, has_control_gone: false });
        }
        if let Some(click) = &mut self.last_click {
            let control =
                context.viewport(|viewport| viewport.this_pass.widgets.get(click.control).copied());
            let is_there = control.is_some_and(|control| {
                control.interact_rect.expand(PastClick::LARGEST_DRIFT).contains(click.place)
            });
            click.has_control_gone = !is_there;
        }
    }
}

/// Whether a control was clicked, and not for the second time of a double click. It is for controls
/// that stay in their place and change their meaning.
pub fn is_first_click(response: &Response) -> bool {
    response.clicked() && !response.double_clicked() && !response.triple_clicked()
}
