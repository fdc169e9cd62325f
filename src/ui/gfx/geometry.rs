//! Pixel positions and boxes.

pub const SCREEN: Rect = Rect::new(0, 0, 639, 479);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

/// A box that includes both ends, as the original's coordinates do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl Rect {
    pub const fn new(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        Self { x0, y0, x1, y1 }
    }

    pub const fn sized(top_left: Pos, width: i32, height: i32) -> Self {
        Self::new(top_left.x, top_left.y, top_left.x + width - 1, top_left.y + height - 1)
    }

    pub const fn centred(centre: Pos, width: i32, height: i32) -> Self {
        Self::sized(centre.offset(-width / 2, -height / 2), width, height)
    }

    /// The square that reaches `reach` pixels each way from `centre`.
    pub const fn around(centre: Pos, reach: i32) -> Self {
        Self::centred(centre, 2 * reach + 1, 2 * reach + 1)
    }

    pub const fn width(self) -> i32 {
        self.x1 - self.x0 + 1
    }

    pub const fn height(self) -> i32 {
        self.y1 - self.y0 + 1
    }

    pub const fn top_left(self) -> Pos {
        Pos::new(self.x0, self.y0)
    }

    pub const fn centre(self) -> Pos {
        Pos::new(self.x0 + self.width() / 2, self.y0 + self.height() / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.x1 < self.x0 || self.y1 < self.y0
    }

    pub const fn contains(self, at: Pos) -> bool {
        self.x0 <= at.x && at.x <= self.x1 && self.y0 <= at.y && at.y <= self.y1
    }

    /// This box, larger by `by` on every side, or smaller if that is negative.
    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x0 + dx, self.y0 + dy, self.x1 + dx, self.y1 + dy)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        Self::new(x0, y0, self.x1.min(other.x1), self.y1.min(other.y1))
    }

    /// Every pixel, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.y0..=self.y1).flat_map(move |y| (self.x0..=self.x1).map(move |x| Pos::new(x, y)))
    }
}
