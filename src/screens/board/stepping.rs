//! Moving along a line with the wheel and the paging keys.

use crate::model::NodeId;
use crate::ui::{Event, Key};

const PAGE: isize = 10;

/// Where `event` leads from the node `from` of `line`, if it is one that steps.
pub fn step_along(line: &[NodeId], from: NodeId, event: Event) -> Option<NodeId> {
    let step = match event {
        Event::Wheel(notches) => notches as isize,
        Event::Key(Key::Home) => isize::MIN,
        Event::Key(Key::End) => isize::MAX,
        Event::Key(Key::PageUp) => -PAGE,
        Event::Key(Key::PageDown) => PAGE,
        _ => return None,
    };
    let place = line.iter().position(|&node| node == from)?;
    line.get(place.saturating_add_signed(step)).or(line.last()).copied()
}
