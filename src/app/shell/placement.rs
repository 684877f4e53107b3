//! Fits the window to its monitor at the start, and tells where it is afterward.

use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::store::settings::WindowPlace;

pub(super) const USUAL_SIZE: [u32; 2] = [1280, 800];
/// On a small monitor the smallest window is smaller, so that it fits half of the screen.
const SMALLEST_SIZE: [u32; 2] = [800, 600];
/// The points of a monitor's height that are left for a title bar and a taskbar. The libraries do not
/// tell the free area, so a window that needs more starts maximized, and the system then fits it.
const BARS_HEIGHT: u32 = 100;

#[derive(Clone, Copy)]
struct Monitor {
    /// In the desktop's pixels, like the size.
    corner: [i32; 2],
    size: [u32; 2],
    pixels_per_point: f64,
}

impl Monitor {
    fn of(handle: &MonitorHandle) -> Self {
        let (corner, size) = (handle.position().into(), handle.size().into());
        Self { corner, size, pixels_per_point: handle.scale_factor() }
    }

    /// The size in points of the largest window that surely fits.
    fn room(self) -> [u32; 2] {
        let [width, height] =
            self.size.map(|pixels| (f64::from(pixels) / self.pixels_per_point) as u32);
        [width, height.saturating_sub(BARS_HEIGHT)]
    }

    fn pixels(self, points: u32) -> i32 {
        (f64::from(points) * self.pixels_per_point) as i32
    }

    /// Whether the middle of the window's title bar is on this monitor, so that it can be dragged.
    fn holds(self, place: WindowPlace) -> bool {
        let Some([left, top]) = place.corner else { return false };
        let grip = [
            left.saturating_add(self.pixels(place.size[0] / 2)),
            top.saturating_add(self.pixels(10)),
        ];
        let spans = |axis: usize| {
            (0..self.pixels(self.room()[axis]))
                .contains(&grip[axis].saturating_sub(self.corner[axis]))
        };
        spans(0) && spans(1)
    }

    fn smallest_size(self) -> [u32; 2] {
        let [width, height] = self.room();
        [SMALLEST_SIZE[0].min(width / 2), SMALLEST_SIZE[1].min(height)]
    }

    /// The stored place, or else the usual one, changed as far as this monitor needs.
    fn fit(self, stored: Option<WindowPlace>) -> WindowPlace {
        let wanted =
            stored.unwrap_or(WindowPlace { corner: None, size: USUAL_SIZE, is_maximized: false });
        let (smallest, room) = (self.smallest_size(), self.room());
        // A window that the person has made taller than the room stays so, if the monitor holds it.
        let largest = if self.holds(wanted) { [room[0], room[1] + BARS_HEIGHT] } else { room };
        let size = [0, 1].map(|axis| wanted.size[axis].clamp(smallest[axis], largest[axis]));
        let is_cut = size[0] < wanted.size[0] || size[1] < wanted.size[1];
        let centered = [0, 1]
            .map(|axis| self.corner[axis] + self.pixels(room[axis].saturating_sub(size[axis]) / 2));
        WindowPlace {
            corner: if self.holds(wanted) && !is_cut { wanted.corner } else { Some(centered) },
            size,
            is_maximized: wanted.is_maximized || is_cut,
        }
    }
}

#[derive(Default)]
pub(super) struct Placement {
    /// The place that the window is to get once it is shown. X11 ignores it until then.
    wanted: Option<WindowPlace>,
}

impl Placement {
    /// Puts the window where it was, or on the main monitor if that place is gone.
    pub fn restore(window: &Window, stored: Option<WindowPlace>) -> Self {
        let handles = window.primary_monitor().into_iter().chain(window.available_monitors());
        let monitors = Vec::from_iter(handles.map(|handle| Monitor::of(&handle)));
        let own = monitors.iter().find(|monitor| stored.is_some_and(|place| monitor.holds(place)));
        let Some(monitor) = own.or(monitors.first()) else { return Self::default() };
        let place = monitor.fit(stored);
        window.set_min_inner_size(Some(LogicalSize::<u32>::from(monitor.smallest_size())));
        put(window, place);
        Self { wanted: Some(place) }
    }

    /// The window's place, if that is worth storing and differs from the `stored` one.
    pub fn change(&mut self, window: &Window, stored: Option<WindowPlace>) -> Option<WindowPlace> {
        if window.is_visible() == Some(false) {
            if self.wanted.is_some() {
                // Nothing else may ask for a frame once the window is shown.
                window.request_redraw();
            }
            return None;
        }
        if let Some(place) = self.wanted.take() {
            put(window, place);
            window.set_maximized(place.is_maximized);
            return Some(place);
        }
        if window.is_minimized() == Some(true) || window.fullscreen().is_some() {
            return None;
        }
        moved_place(window, stored)
    }
}

fn put(window: &Window, place: WindowPlace) {
    if let Some(corner) = place.corner {
        window.set_outer_position(PhysicalPosition::<i32>::from(corner));
    }
    // The new size arrives as an event too.
    let _ = window.request_inner_size(LogicalSize::<u32>::from(place.size));
}

fn moved_place(window: &Window, stored: Option<WindowPlace>) -> Option<WindowPlace> {
    let now = WindowPlace {
        corner: window.outer_position().ok().map(Into::into),
        size: window.inner_size().to_logical::<u32>(window.scale_factor()).into(),
        is_maximized: window.is_maximized(),
    };
    let place = match stored {
        Some(stored) if now.is_maximized => WindowPlace { is_maximized: true, ..stored },
        _ => now,
    };
    (Some(place) != stored).then_some(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_hd(pixels_per_point: f64) -> Monitor {
        Monitor { corner: [0, 0], size: [1920, 1080], pixels_per_point }
    }

    fn place(corner: [i32; 2], size: [u32; 2], is_maximized: bool) -> WindowPlace {
        WindowPlace { corner: Some(corner), size, is_maximized }
    }

    #[test]
    fn a_first_window_is_centered_or_else_maximized() {
        assert_eq!(full_hd(1.0).fit(None), place([320, 90], USUAL_SIZE, false));
        assert_eq!(full_hd(1.5).fit(None), place([0, 0], [1280, 620], true));
        assert_eq!(full_hd(2.0).fit(None), place([0, 0], [960, 440], true));
        assert_eq!(full_hd(2.0).smallest_size(), [480, 440]);
    }

    #[test]
    fn a_stored_place_stays_while_its_monitor_is_there() {
        let on_the_left = place([-1500, 40], [900, 1000], false);
        let left_monitor = Monitor { corner: [-1920, 0], ..full_hd(1.0) };
        assert_eq!(left_monitor.fit(Some(on_the_left)), on_the_left);
        let small = place([-1500, 40], [900, 700], false);
        assert_eq!(full_hd(1.0).fit(Some(small)), place([510, 140], [900, 700], false));
    }

    #[test]
    fn an_absurd_place_gives_a_window_on_the_screen() {
        let absurd = place([i32::MAX, i32::MIN], [u32::MAX, 0], false);
        assert_eq!(full_hd(1.0).fit(Some(absurd)), place([0, 190], [1920, 600], true));
    }
}
