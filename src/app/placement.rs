//! The window's size: remembered, and fitted to the screen.

use egui::{Context, Vec2, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::Window;

pub const FIRST_SIZE: Vec2 = vec2(1280.0, 720.0);
pub const SMALLEST_SIZE: Vec2 = vec2(800.0, 500.0);

/// The toolkit tells a screen's size but not its work area, so room is left for the largest usual
/// borders, title bar and task bar.
const FRAME: Vec2 = vec2(16.0, 40.0);
const TASK_BAR: Vec2 = vec2(0.0, 48.0);

/// The window's size in the system's points, whatever the zoom. The settings keep it, so it is a
/// released format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlacement {
    /// The inner size while the window is not maximised.
    width: f32,
    height: f32,
    is_maximised: bool,
}

impl WindowPlacement {
    fn new(size: Vec2, is_maximised: bool) -> Self {
        Self { width: size.x, height: size.y, is_maximised }
    }

    fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// A first window that is too large is maximised, which fills the work area exactly.
    fn fitted(remembered: Option<Self>, screen: Vec2) -> Self {
        let room = screen - FRAME - TASK_BAR;
        let is_too_large = FIRST_SIZE.min(room) != FIRST_SIZE;
        let remembered = remembered.filter(|placement| placement.size().is_finite());
        let wanted = remembered.unwrap_or(Self::new(FIRST_SIZE, is_too_large));
        Self::new(wanted.size().max(SMALLEST_SIZE).min(room), wanted.is_maximised)
    }

    /// Sizes and centres the window, which is still hidden.
    pub fn apply(remembered: Option<Self>, window: &Window, context: &Context) {
        let Some(monitor) = window.current_monitor().or_else(|| window.primary_monitor()) else {
            // Wayland names no screen for a hidden window, and fits the window itself.
            Self::fitted(remembered, Vec2::INFINITY).resize(window, context);
            return;
        };
        let scale = window.scale_factor() as f32;
        let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale;
        let placement = Self::fitted(remembered, screen);
        placement.resize(window, context);
        let margin = (screen - TASK_BAR - FRAME - placement.size()) / 2.0 * scale;
        let corner = monitor.position();
        window.set_outer_position(PhysicalPosition::new(
            corner.x + margin.x as i32,
            corner.y + margin.y as i32,
        ));
    }

    fn resize(self, window: &Window, context: &Context) {
        let smallest = SMALLEST_SIZE.min(self.size());
        window.set_min_inner_size(Some(LogicalSize::new(smallest.x, smallest.y)));
        // The size that is granted comes with the first frame.
        let _ = window.request_inner_size(LogicalSize::new(self.width, self.height));
        if self.is_maximised {
            // This takes effect once the window is shown: X11 ignores it before.
            context.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }
}

/// Follows the window from frame to frame.
#[derive(Default)]
pub struct PlacementTracker {
    /// The size before the last change.
    earlier_size: Option<Vec2>,
}

impl PlacementTracker {
    pub fn update(&mut self, placement: &mut Option<WindowPlacement>, context: &Context) {
        let (is_maximised, is_fullscreen) =
            context.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if let Some(is_maximised) = is_maximised.filter(|_| is_fullscreen != Some(true)) {
            let size = (context.viewport_rect().size() * context.zoom_factor()).round();
            *placement = Some(self.next(*placement, size, is_maximised));
        }
    }

    fn next(
        &mut self,
        known: Option<WindowPlacement>,
        size: Vec2,
        is_maximised: bool,
    ) -> WindowPlacement {
        let known_size = known.map_or(size, WindowPlacement::size);
        if !is_maximised {
            if size != known_size {
                self.earlier_size = Some(known_size);
            }
            return WindowPlacement::new(size, false);
        }
        // The new size can come a frame before the news that the window is maximised.
        let normal_size = self.earlier_size.take().filter(|_| size == known_size);
        WindowPlacement::new(normal_size.unwrap_or(known_size), true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: Vec2 = vec2(1920.0, 1080.0);

    #[test]
    fn the_first_window_is_maximised_where_it_would_overflow() {
        assert_eq!(WindowPlacement::fitted(None, FULL_HD), WindowPlacement::new(FIRST_SIZE, false));
        assert_eq!(
            WindowPlacement::fitted(None, FULL_HD / 1.5),
            WindowPlacement::new(vec2(1264.0, 632.0), true)
        );
        assert_eq!(
            WindowPlacement::fitted(None, FULL_HD / 2.0),
            WindowPlacement::new(vec2(944.0, 452.0), true)
        );
    }

    #[test]
    fn a_remembered_size_is_kept_unless_the_screen_has_shrunk() {
        let remembered = WindowPlacement::new(vec2(1700.0, 600.0), false);
        assert_eq!(WindowPlacement::fitted(Some(remembered), FULL_HD), remembered);
        let on_projector = WindowPlacement::fitted(Some(remembered), vec2(1024.0, 768.0));
        assert_eq!(on_projector, WindowPlacement::new(vec2(1008.0, 600.0), false));
    }

    #[test]
    fn maximising_keeps_the_normal_size_whichever_news_comes_first() {
        let normal = vec2(900.0, 600.0);
        for is_size_first in [false, true] {
            let mut tracker = PlacementTracker::default();
            let mut placement = tracker.next(None, normal, false);
            placement = tracker.next(Some(placement), FULL_HD, !is_size_first);
            placement = tracker.next(Some(placement), FULL_HD, true);
            assert_eq!(placement, WindowPlacement::new(normal, true));
        }
    }
}
