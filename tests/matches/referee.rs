//! A second referee, which spells each opening rule as a string and shares no code with the first.

use crate::new_match;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{Act, Beginning, Due, OPENING_RULES, Play, Player, Side, Terms};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::time::Duration;

/// A word is who acts, as `1`, `2`, `b` or `w`, and what they do. `<n` is a stone within n of the
/// centre, and `>n` one beyond it. `s` is a swap, and `/` one that may go on after the bar instead.
/// `#n` names a number up to n, `?n` offers n or the number named, and `!` picks.
fn script(key: &str) -> &'static str {
    match key {
        "swap" => "1<7 1<7 1<7 2s",
        "swap2" => "1<7 1<7 1<7 2/ | 2<7 2<7 1s",
        "pro" => "1<0 2<7 1>2",
        "long-pro" => "1<0 2<7 1>3",
        "rif" => "1<0 1<1 1<2 2s w<7 b?2 w!",
        "yamaguchi" => "1<0 1<1 1<2 1#12 2s w<7 b? w!",
        "soosorv-8" => "1<0 1<1 1<2 2s w<7 w#8 bs b? w!",
        "taraguchi-10" => "b<0 ws w<1 bs b<2 ws w<3 b/ b<4 ws | b?10 w!",
        _ => panic!("{key} has no script"),
    }
}

/// From the centre.
type Spot = (i32, i32);

#[derive(Default)]
struct Referee {
    words: Vec<&'static str>,
    other_way: Vec<&'static str>,
    stones: Vec<Spot>,
    offers: Vec<Spot>,
    named: usize,
    /// Who has Black, from 0.
    black: usize,
}

fn spot(point: Point) -> Spot {
    (i32::from(point.column()) - 7, i32::from(point.row()) - 7)
}

impl Referee {
    fn actor(&self) -> usize {
        match &self.words[0][..1] {
            "1" => 0,
            "2" => 1,
            "b" => self.black,
            _ => 1 - self.black,
        }
    }

    fn are_alike(&self, a: Spot, b: Spot) -> bool {
        let board = |last: Spot, way: u8| -> BTreeSet<_> {
            let turn = |(x, y): Spot| {
                let (x, y) = if way & 4 == 0 { (x, y) } else { (y, x) };
                (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y })
            };
            self.stones
                .iter()
                .chain([&last])
                .enumerate()
                .map(|(place, &it)| (turn(it), place % 2))
                .collect()
        };
        (0..8).any(|way| board(a, way) == board(b, 0))
    }

    /// Returns whether it is allowed.
    fn act(&mut self, by: usize, play: Play<Point>) -> bool {
        let (duty, number) =
            (&self.words[0][1..2], self.words[0][2..].parse().unwrap_or(self.named));
        let is_free = |point| !self.stones.contains(&spot(point));
        let distance = |point| spot(point).0.abs().max(spot(point).1.abs()) as usize;
        let is_allowed = by == self.actor()
            && match (duty, play) {
                ("<", Play::Move(point)) => is_free(point) && distance(point) <= number,
                (">", Play::Move(point)) => is_free(point) && distance(point) > number,
                ("s" | "/", Play::Take(_)) | ("/", Play::Branch) => true,
                ("#", Play::Declare(count)) => (1..=number).contains(&count.into()),
                ("?", Play::Offer(point)) => {
                    is_free(point) && !self.offers.iter().any(|&it| self.are_alike(it, spot(point)))
                }
                ("!", Play::Move(point)) => self.offers.contains(&spot(point)),
                _ => false,
            };
        if !is_allowed {
            return false;
        }
        match play {
            Play::Move(point) => self.stones.push(spot(point)),
            Play::Take(side) => self.black = if side == Side::Black { by } else { 1 - by },
            Play::Declare(count) => self.named = count.into(),
            Play::Offer(point) => self.offers.push(spot(point)),
            Play::Branch | Play::Pass => {}
        }
        if play == Play::Branch {
            self.words = self.other_way.clone();
        } else if duty != "?" || self.offers.len() == number {
            self.words.remove(0);
        }
        true
    }
}

#[test]
fn a_second_referee_agrees_on_random_acts_under_every_rule() {
    let (mut rng, mut mirrored) = (Rng::with_seed(1), 0);
    for rule in OPENING_RULES.into_iter().cycle().take(40 * OPENING_RULES.len()) {
        let (main, other) = script(rule.key).split_once('|').unwrap_or((script(rule.key), ""));
        let [words, other_way] = [main, other].map(|it| it.split_whitespace().collect());
        let mut referee = Referee { words, other_way, ..Referee::default() };
        let terms = Terms { beginning: Beginning::Ruled(rule), ..Terms::default() };
        let mut game = new_match(Position::new(Size::STANDARD, Rule::Renju), terms);
        while !referee.words.is_empty() {
            // Stones on the middle column make positions that have mirror images.
            let reach = rng.u8(..6);
            let column = if rng.bool() { 7 } else { rng.u8(7 - reach..=7 + reach) };
            let point = Point::new(column, rng.u8(7 - reach..=7 + reach)).unwrap();
            let side = Side::BOTH[rng.usize(..2)];
            let plays = [
                Play::Move(point),
                Play::Offer(point),
                Play::Take(side),
                Play::Branch,
                Play::Declare(rng.u8(..14)),
                Play::Pass,
            ];
            let (by, play) = (rng.usize(..2), plays[rng.usize(..plays.len())]);
            let is_mirror = referee
                .offers
                .iter()
                .any(|&it| it != spot(point) && referee.are_alike(it, spot(point)));
            mirrored += usize::from(is_mirror && play == Play::Offer(point));
            let ruling = game.act(Player::BOTH[by], Act::Play(play), Duration::ZERO);
            assert_eq!(
                ruling.is_ok(),
                referee.act(by, play),
                "{}: {play:?} after {:?}",
                rule.key,
                referee.stones
            );
        }
        let white = Player::BOTH[1 - referee.black];
        assert_eq!(
            (game.due(), game.number()),
            ((white, Due::Move), referee.stones.len()),
            "{}",
            rule.key
        );
    }
    assert!(mirrored >= 10, "{mirrored}");
}
