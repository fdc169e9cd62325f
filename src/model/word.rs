//! A play as one word of a stored game.

use super::node::Play;
use super::side::Side;
use std::fmt::{Display, Write};
use std::str::FromStr;

fn words<M>() -> [(&'static str, Play<M>); 4] {
    [
        ("pass", Play::Pass),
        ("take-black", Play::Take(Side::Black)),
        ("take-white", Play::Take(Side::White)),
        ("add-two", Play::Branch),
    ]
}

pub fn write<M: Display + Copy + Eq>(play: Play<M>, text: &mut String) {
    match play {
        Play::Move(mv) => _ = write!(text, "{mv}"),
        Play::Declare(count) => _ = write!(text, "declare-{count}"),
        Play::Offer(mv) => _ = write!(text, "offer-{mv}"),
        _ => text.extend(words().iter().filter(|it| it.1 == play).map(|it| it.0)),
    }
}

pub fn read<M: FromStr>(word: &str) -> Option<Play<M>> {
    if let Some(count) = word.strip_prefix("declare-") {
        count.parse().ok().map(Play::Declare)
    } else if let Some(mv) = word.strip_prefix("offer-") {
        mv.parse().ok().map(Play::Offer)
    } else {
        let named = words().into_iter().find(|it| it.0 == word).map(|it| it.1);
        named.or_else(|| word.parse().ok().map(Play::Move))
    }
}
