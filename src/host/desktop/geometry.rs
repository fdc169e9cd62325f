//! How large the window opens, and where the canvas lies in it.

use crate::ui::{Pos, Rect, SCREEN};

/// Width and height in physical pixels.
pub type Size = [u32; 2];

/// The smallest window that can be read.
pub const SMALLEST: Size = [320, 240];

pub fn scaled(scale: f32) -> Size {
    [SCREEN.width(), SCREEN.height()].map(|length| (length as f32 * scale).round() as u32)
}

pub struct Monitor {
    /// What the panels and task bars leave.
    pub room: Size,
    /// The scale of the display, which is 1 at 96 dots an inch.
    pub density: f32,
}

impl Monitor {
    const TITLE_BAR: f32 = 40.0;
    const COMFORTABLE_SCALE: f32 = 2.0;
    /// Dithering looks best at a whole scale, which is worth a window this much smaller.
    const WHOLE_SCALE_SHARE: f32 = 0.65;

    /// The size that the player left, if it still fits, or else a comfortable one.
    pub fn window_size(&self, remembered: Option<Size>) -> Size {
        let fits = |size: &Size| (0..2).all(|i| (SMALLEST[i]..=self.room[i]).contains(&size[i]));
        remembered.filter(fits).unwrap_or_else(|| {
            let across = self.room[0] as f32 / SCREEN.width() as f32;
            let down =
                (self.room[1] as f32 - Self::TITLE_BAR * self.density) / SCREEN.height() as f32;
            let scale = (Self::COMFORTABLE_SCALE * self.density).min(across).min(down).max(0.5);
            let is_near_whole = scale.floor() >= scale * Self::WHOLE_SCALE_SHARE;
            scaled(if is_near_whole { scale.floor() } else { scale })
        })
    }
}

/// The largest 4:3 area in the middle of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Size,
    pub area: Rect,
}

impl Viewport {
    /// A whole multiple is sharp, which is worth this many pixels cut off or left black. Windows
    /// reports a window of 1280 as 1279 on a display that is scaled to 150%.
    const SNAP: i32 = 2;

    pub fn new(window: Size) -> Self {
        let [width, height] = window.map(|length| length as i32);
        let spare =
            |times: i32| (width - times * SCREEN.width()).min(height - times * SCREEN.height());
        let times = (1..).take_while(|&times| spare(times) >= -Self::SNAP).last();
        let (across, down) = match times.filter(|&times| spare(times) <= Self::SNAP) {
            Some(times) => (times * SCREEN.width(), times * SCREEN.height()),
            None => (width.min(height * 4 / 3).max(1), height.min(width * 3 / 4).max(1)),
        };
        let corner = Pos::new((width - across) / 2, (height - down) / 2);
        Self { window, area: Rect::sized(corner, across, down) }
    }

    /// How many window pixels a canvas pixel takes, across and down.
    pub fn scale(self) -> [f32; 2] {
        [Rect::width, Rect::height].map(|length| length(self.area) as f32 / length(SCREEN) as f32)
    }

    /// The canvas pixel under the middle of a window pixel.
    pub fn to_canvas(self, x: f32, y: f32) -> Pos {
        let [across, down] = self.scale();
        let along = |at: f32, start: i32, scale: f32| {
            ((at.floor() + 0.5 - start as f32) / scale).floor() as i32
        };
        Pos::new(along(x, self.area.x0, across), along(y, self.area.y0, down))
    }

    /// The window pixels that take any of their colour from `part` of the canvas.
    pub fn to_window(self, part: Rect) -> Rect {
        let [across, down] = self.scale();
        let edge = |at: i32, scale: f32| (at as f32 * scale) as i32;
        let [x0, x1] = [part.x0, part.x1 + 1].map(|x| self.area.x0 + edge(x, across));
        let [y0, y1] = [part.y0, part.y1 + 1].map(|y| self.area.y0 + edge(y, down));
        Rect::new(x0, y0, x1, y1).grown(1).intersection(self.area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_comfortable_and_fits() {
        for (room, density, size) in [
            ([1366, 728], 1.0, [640, 480]),
            ([1920, 1040], 1.0, [1280, 960]),
            ([1920, 1020], 1.5, [1280, 960]),
            ([1920, 1000], 2.0, [1227, 920]),
            ([3840, 2100], 1.0, [1280, 960]),
            ([3840, 2100], 1.5, [1920, 1440]),
            ([3840, 2080], 2.0, [2560, 1920]),
            ([800, 480], 1.0, [587, 440]),
        ] {
            assert_eq!(Monitor { room, density }.window_size(None), size, "{room:?} at {density}");
        }
    }

    #[test]
    fn a_remembered_size_is_used_only_if_it_fits() {
        let monitor = Monitor { room: [1366, 728], density: 1.0 };
        assert_eq!(monitor.window_size(Some([900, 700])), [900, 700]);
        for unfit in [[2560, 1920], [0, 0], [u32::MAX, 500]] {
            assert_eq!(monitor.window_size(Some(unfit)), [640, 480]);
        }
    }

    #[test]
    fn the_canvas_is_centred_and_its_corners_can_be_clicked() {
        let viewport = Viewport::new([1920, 1080]);
        assert_eq!(viewport.area, Rect::new(240, 0, 1679, 1079));
        assert_eq!(viewport.to_canvas(240.0, 0.0), Pos::new(0, 0));
        assert_eq!(viewport.to_canvas(1679.0, 1079.0), Pos::new(639, 479));
        assert!(!SCREEN.contains(viewport.to_canvas(239.0, 500.0)));
        assert_eq!(Viewport::new([640, 1000]).area, Rect::new(0, 260, 639, 739));
        assert!(!Viewport::new([0, 0]).area.is_empty());
    }

    #[test]
    fn a_window_near_a_whole_multiple_is_drawn_at_that_multiple() {
        for window in [[1279, 960], [1278, 959], [1282, 962], [1920, 958], [1281, 1000]] {
            assert_eq!(Viewport::new(window).scale(), [2.0; 2], "{window:?}");
        }
        assert_eq!(Viewport::new([1279, 960]).area, Rect::new(0, 0, 1279, 959));
        assert_eq!(Viewport::new([1276, 960]).area.width(), 1276);
    }

    #[test]
    fn every_window_pixel_is_repainted_with_the_canvas_pixel_under_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let viewport = Viewport::new([rng.u32(100..4000), rng.u32(100..2200)]);
            let Rect { x0, y0, x1, y1 } = viewport.area;
            let pixel = Pos::new(rng.i32(x0..=x1), rng.i32(y0..=y1));
            let under = viewport.to_canvas(pixel.x as f32, pixel.y as f32);
            assert!(SCREEN.contains(under));
            assert!(viewport.to_window(Rect::sized(under, 1, 1)).contains(pixel));
        }
    }
}
