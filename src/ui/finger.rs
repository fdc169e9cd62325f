//! Turns what a finger does into the events of a mouse and the arrow keys.

use super::{Canvas, Colour, Event, Key, Mouse, NOWHERE, Pos, Rect, SCREEN, Target, Targets};

/// A tap counts for a button from no further than this, since text beside it may take taps too.
const LONGEST_REACH: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down(Pos),
    Move(Pos),
    Up(Pos),
    /// The system has taken the finger for a gesture of its own.
    Cancel,
}

/// What the finger that is down is doing. That is settled by where it lands.
#[derive(Clone, Copy)]
enum Gesture {
    /// The left button is held under the finger.
    Mouse,
    /// It is held on the middle of a button, unless the finger slides well away.
    Button {
        from: Pos,
        centre: Pos,
    },
    TakeBack {
        from: Pos,
    },
    /// The finger may slide about a board, and chooses a point as it lifts.
    Aim {
        board: Rect,
        pitch: i32,
    },
    /// `done` is `None` while it may yet be a tap.
    Scroll {
        from: Pos,
        height: i32,
        done: Option<i32>,
    },
    Swipe {
        from: Pos,
        is_chained: bool,
        last: Option<Key>,
    },
}

impl Gesture {
    /// Where the left button is held, if it is, with the finger `at`.
    fn pointer(self, at: Pos, tip: i32) -> Option<Pos> {
        match self {
            Self::Button { from, centre } if distance(from, at) < tip / 2 => Some(centre),
            Self::Button { .. } | Self::Mouse => Some(at),
            _ => None,
        }
    }
}

/// The point that one tap has chosen, and the next will play.
#[derive(Clone, Copy, PartialEq)]
struct Aim {
    centre: Pos,
    board: Rect,
    pitch: i32,
}

impl Aim {
    fn at(at: Pos, board: Rect, pitch: i32) -> Option<Self> {
        let middle = |at: i32, start: i32| at - (at - start) % pitch + pitch / 2;
        let centre = Pos::new(middle(at.x, board.x0), middle(at.y, board.y0));
        board.contains(at).then_some(Self { centre, board, pitch })
    }
}

#[derive(Default)]
pub struct Finger {
    gesture: Option<Gesture>,
    aim: Option<Aim>,
}

impl Finger {
    /// `tip` is the width of a fingertip, in the canvas's pixels.
    pub fn follow(&mut self, touch: Touch, tip: i32, targets: &Targets) -> Vec<Event> {
        match touch {
            Touch::Down(at) => self.land(at, tip, targets),
            Touch::Move(at) => self.slide(at, tip),
            Touch::Up(at) => [self.slide(at, tip), self.lift(at, tip)].concat(),
            Touch::Cancel => {
                let was_held = matches!(
                    std::mem::take(self).gesture,
                    Some(Gesture::Mouse | Gesture::Button { .. })
                );
                vec![if was_held {
                    Event::Release(Mouse::Left, NOWHERE)
                } else {
                    Event::Move(NOWHERE)
                }]
            }
        }
    }

    fn land(&mut self, at: Pos, tip: i32, targets: &Targets) -> Vec<Event> {
        let button = nearest_button(targets, at, (tip / 2).min(LONGEST_REACH));
        // A swipe may begin in the margin beside the screen.
        let gesture = match (targets.topmost(nearest_in(SCREEN, at)), button) {
            (Some((board, Target::Points { pitch })), _) => Gesture::Aim { board, pitch },
            (Some((_, Target::Rows { height })), _) => {
                Gesture::Scroll { from: at, height, done: None }
            }
            (Some((_, Target::Field | Target::Plain)), _) => Gesture::Mouse,
            (_, Some((_, Target::TakeBack))) => Gesture::TakeBack { from: at },
            (_, Some((area, _))) => Gesture::Button { from: at, centre: area.centre() },
            (Some((_, Target::Swipes { is_chained })), _) => {
                Gesture::Swipe { from: at, is_chained, last: None }
            }
            _ => Gesture::Mouse,
        };
        self.gesture = Some(gesture);
        self.aim = self.aim.filter(|_| matches!(gesture, Gesture::Aim { .. }));
        match gesture.pointer(at, tip) {
            Some(at) => vec![Event::Move(at), Event::Press(Mouse::Left, at)],
            None => self.slide(at, tip),
        }
    }

    fn slide(&mut self, at: Pos, tip: i32) -> Vec<Event> {
        let event = match &mut self.gesture {
            Some(Gesture::Aim { .. }) => Some(Event::Move(at)),
            Some(Gesture::Scroll { from, height, done })
                if done.is_some() || distance(*from, at) > tip / 4 =>
            {
                let rows = (from.y - at.y) / *height;
                Some(Event::Scroll(*from, rows - done.replace(rows).unwrap_or(0)))
            }
            Some(Gesture::Swipe { from, is_chained, last })
                if distance(*from, at) > tip / 2 && (*is_chained || last.is_none()) =>
            {
                let key = arrow(std::mem::replace(from, at), at);
                (last.replace(key) != Some(key)).then_some(Event::Key(key))
            }
            gesture => gesture.and_then(|it| it.pointer(at, tip)).map(Event::Move),
        };
        event.into_iter().collect()
    }

    fn lift(&mut self, at: Pos, tip: i32) -> Vec<Event> {
        let click = |mouse, at| vec![Event::Press(mouse, at), Event::Release(mouse, at)];
        let mut events = match self.gesture.take() {
            Some(Gesture::TakeBack { from }) if distance(from, at) < tip / 2 => {
                click(Mouse::Right, NOWHERE)
            }
            Some(Gesture::Aim { board, pitch }) => {
                match (Aim::at(at, board, pitch), self.aim.take()) {
                    (Some(aim), earlier) if pitch >= tip || earlier == Some(aim) => {
                        click(Mouse::Left, aim.centre)
                    }
                    (aim, _) => {
                        self.aim = aim;
                        Vec::new()
                    }
                }
            }
            Some(
                Gesture::Scroll { from, done: None, .. } | Gesture::Swipe { from, last: None, .. },
            ) => click(Mouse::Left, from),
            gesture => {
                let held = gesture.and_then(|it| it.pointer(at, tip));
                held.map(|at| Event::Release(Mouse::Left, at)).into_iter().collect()
            }
        };
        // A finger that has lifted hovers over nothing.
        events.push(Event::Move(self.aim.map_or(NOWHERE, |aim| aim.centre)));
        events
    }

    pub fn has_aim(&self) -> bool {
        self.aim.is_some()
    }

    pub fn forget_aim(&mut self) {
        self.aim = None;
    }

    /// Whether a stone can still be placed at the point that is aimed at.
    pub fn is_aim_open(&self, targets: &Targets) -> bool {
        self.aim.is_some_and(|Aim { centre, board, pitch }| {
            targets.topmost(centre) == Some((board, Target::Points { pitch }))
        })
    }

    /// Cross-hairs, which show beyond the finger.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(Aim { centre, board, pitch }) = self.aim else { return };
        let frame = Rect::around(centre, pitch / 2 + 1);
        let across = Rect { y0: centre.y - 1, y1: centre.y + 1, ..board };
        let down = Rect { x0: centre.x - 1, x1: centre.x + 1, ..board };
        for at in across.positions().chain(down.positions()).filter(|&at| !frame.contains(at)) {
            if canvas.targets().topmost(at).is_some_and(|(area, _)| area == board) {
                canvas.set(at, Colour::LightCyan);
            }
        }
        (0..2).for_each(|by| canvas.outline(frame.grown(by), Colour::LightCyan));
    }
}

fn distance(one: Pos, other: Pos) -> i32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

fn nearest_in(area: Rect, at: Pos) -> Pos {
    Pos::new(at.x.clamp(area.x0, area.x1), at.y.clamp(area.y0, area.y1))
}

fn nearest_button(targets: &Targets, at: Pos, reach: i32) -> Option<(Rect, Target)> {
    let gap = |area| distance(nearest_in(area, at), at);
    let buttons = targets.in_view().filter(|it| matches!(it.1, Target::Button | Target::TakeBack));
    buttons.filter(|it| gap(it.0) <= reach).min_by_key(|it| gap(it.0))
}

fn arrow(from: Pos, to: Pos) -> Key {
    let (across, down) = (to.x - from.x, to.y - from.y);
    match across.abs() > down.abs() {
        true if across < 0 => Key::Left,
        true => Key::Right,
        false if down < 0 => Key::Up,
        false => Key::Down,
    }
}
