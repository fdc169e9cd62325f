//! The computer's part in an opening rule: laying even positions, and judging the opponent's.

use super::prepared;
use crate::games::gomoku::rules::{Point, Position};
use crate::lots::Lots;
use crate::model::{
    Ask, Due, Engine, Level, Limits, Line, Play, Query, Rules, Side, Stop, Turn, Zone, better_side,
};
use fastrand::Rng;
use std::collections::HashSet;
use std::time::Duration;
use web_time::Instant;

/// The rounds that sift the stones: Master's nodes for each, and how many are left in.
const ROUNDS: [(u64, usize); 4] = [(400, 24), (6_000, 8), (35_000, 3), (220_000, 1)];
/// Master's nodes for judging an opening.
const JUDGING: u64 = 1_200_000;
/// For a judgement that a later step can put right, and for each of several offers.
const GLANCE: u64 = JUDGING / 8;
/// A fourth stone is chosen among this many, each weighed with the fifth stones that it allows.
const FOURTHS: usize = 6;
/// With a chance this close to even, neither colour is worth taking.
const EVEN: f32 = 0.04;
/// How far a stone that is laid freely lies from the others.
const REACH: u8 = 3;

/// One decision, and the means for it.
pub struct Opener<'a, E> {
    pub engine: &'a mut E,
    pub level: Level,
    pub time: Duration,
    /// Whether the time waits for the nodes of the rungs below Master, as it may with no clock.
    pub is_patient: bool,
    pub random: Rng,
    pub stop: &'a Stop,
}

impl<'a, E: Engine<Position>> Opener<'a, E> {
    pub fn new(engine: &'a mut E, &Turn { level, time, seed, stop, .. }: &Turn<'a>) -> Self {
        Self { engine, level, time, is_patient: false, random: Rng::with_seed(seed), stop }
    }

    /// `None` if the game is over, or the opening is.
    pub fn decide(&mut self, position: &Position, ask: &Ask<Point>) -> Option<Play<Point>> {
        Some(match (ask.due, ask.counts) {
            (Due::Move, _) => return None,
            (Due::Lay { zone, number, last }, _) => {
                Play::Move(self.lay(position, ask, zone, last - number)?)
            }
            (Due::Swap { may_branch }, None) => {
                let chance = self.chance(position, JUDGING, self.time)?;
                let is_even = may_branch && (chance - 0.5).abs() < EVEN;
                if is_even && self.random.bool() {
                    Play::Branch
                } else {
                    Play::Take(better_side(chance))
                }
            }
            (Due::Swap { may_branch }, Some((fewest, most))) if may_branch || fewest == most => {
                let worst = *self.fifth_chances(position, most, JUDGING)?.last()?;
                // If Black cannot afford every offer, it is better to choose last than to lay the stone.
                match (worst > 0.5, may_branch) {
                    (true, true) => Play::Branch,
                    (true, false) => Play::Take(Side::Black),
                    (false, _) => Play::Take(Side::White),
                }
            }
            (Due::Swap { .. }, Some(_)) => {
                let chance = self.chance(position, GLANCE, self.time)?;
                Play::Take(if chance > 0.5 { position.turn() } else { position.turn().other() })
            }
            (Due::Declare { most }, _) => {
                let (count, _) = evenest_count(&self.fifth_chances(position, most, JUDGING)?)?;
                Play::Declare(count)
            }
            (Due::Offer { left }, _) => {
                let nodes = (JUDGING / (ask.offers.len() + left) as u64).max(GLANCE);
                let lines = self.distinct_lines(position, ask.offers.len() + 1, nodes, self.time);
                let hash = |point| position.after(point).ok().map(|it| it.canonical_hash());
                let made: Vec<_> = ask.offers.iter().map(|&point| hash(point)).collect();
                let mut points =
                    lines.iter().map(|line| line.moves[0]).chain(position.legal_moves());
                Play::Offer(points.find(|&point| !made.contains(&hash(point)))?)
            }
            (Due::Pick, _) => {
                let shares = ask.offers.len() as u32;
                let chances = ask.offers.iter().filter_map(|&point| {
                    let (nodes, time) = (JUDGING / u64::from(shares), self.time / shares);
                    Some((self.chance(&position.after(point).ok()?, nodes, time)?, point))
                });
                Play::Move(chances.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
            }
        })
    }

    /// `more` stones follow before anyone chooses.
    fn lay(
        &mut self,
        position: &Position,
        ask: &Ask<Point>,
        zone: Zone,
        more: usize,
    ) -> Option<Point> {
        let is_inside = |&point: &Point| {
            Position::place(point).is_some_and(|it| zone.contains(it, position.lines()))
        };
        let mut points = position.legal_moves();
        points.retain(is_inside);
        self.random.mix(&mut points);
        if !ask.is_swap_ahead {
            let turn = Turn::new(self.level, self.random.u64(..), self.stop).within(self.time / 2);
            let own = self.engine.choose(position, &turn).filter(is_inside);
            return own.or_else(|| {
                self.time /= 2;
                self.sift(position, points, |chance| chance)
            });
        }
        if self.level == Level::MASTER
            && ask.counts.is_none()
            && zone == Zone::Anywhere
            && let Some(point) = self.random.pick(prepared::next_stones(position))
        {
            return Some(point);
        }
        match ask.counts {
            Some((fewest, most)) if fewest < most && position.stones() == 3 => {
                self.fourth(position, points, most)
            }
            // Any of the 26 openings will do, since the number of offers can make it even.
            Some((fewest, most)) if fewest < most => points.pop(),
            _ if more > 0 => any_near(position, points),
            Some(_) => self.fairly_even(position, points),
            None => self.sift(position, points, |chance| (chance - 0.5).abs()),
        }
    }

    /// The lower levels look less far, and so misjudge more.
    fn lines(
        &mut self,
        position: &Position,
        lines: usize,
        nodes: u64,
        time: Duration,
    ) -> Vec<Line<Point>> {
        let experts = nodes / 8;
        let least_nodes = if self.is_patient { experts } else { 0 };
        let nodes = match self.level {
            Level::MASTER => nodes,
            level if level >= Level::EXPERT => experts,
            _ => nodes / 200,
        };
        let limits = Limits { nodes: Some(nodes), time: Some(time), depth: None, least_nodes };
        self.engine
            .analyse(position, &Query { lines, also: None, limits }, self.stop, &mut |_| {})
            .lines
    }

    /// The mover's.
    fn chance(&mut self, position: &Position, nodes: u64, time: Duration) -> Option<f32> {
        Some(self.lines(position, 1, nodes, time).first()?.chance)
    }

    /// The best moves, of which no two are alike under symmetry.
    fn distinct_lines(
        &mut self,
        position: &Position,
        count: usize,
        nodes: u64,
        time: Duration,
    ) -> Vec<Line<Point>> {
        let hash = |point| position.after(point).ok().map(|it| it.canonical_hash());
        let moves = position.legal_moves();
        let is_symmetrical =
            moves.iter().map(|&it| hash(it)).collect::<HashSet<_>>().len() < moves.len();
        let (mut lines, mut seen) = (
            self.lines(position, count << usize::from(is_symmetrical), nodes, time),
            HashSet::new(),
        );
        lines.retain(|line| seen.insert(hash(line.moves[0])));
        lines.truncate(count);
        lines
    }

    /// Black's chance with one offer, with two, and so on, since White keeps the worst. If the
    /// fourth stone is still to come, it is taken to be White's best.
    fn fifth_chances(&mut self, position: &Position, most: u8, nodes: u64) -> Option<Vec<f32>> {
        let time = self.time.min(Duration::from_secs(3_600)).mul_f64(nodes as f64 / JUDGING as f64);
        let mut position = position.clone();
        if position.turn() == Side::White {
            position = position
                .after(self.lines(&position, 1, nodes / 4, time / 4).first()?.moves[0])
                .ok()?;
        }
        let lines = self.distinct_lines(&position, most.into(), nodes, time * 3 / 4);
        Some(lines.iter().map(|line| line.chance).collect())
    }

    /// A stone after which some number of offers, up to `most`, leaves the game even.
    fn fourth(&mut self, position: &Position, mut points: Vec<Point>, most: u8) -> Option<Point> {
        points.retain(|&point| is_near(position, point));
        let chances = self.chances_after(position, points, ROUNDS[1].0);
        // Offers can only bring Black's chance down, and not far.
        let mut likely: Vec<_> =
            chances.into_iter().map(|(chance, point)| ((chance - 0.68).abs(), point)).collect();
        likely.sort_by(|a, b| a.0.total_cmp(&b.0));
        let weighed = likely.into_iter().take(FOURTHS).filter_map(|(_, point)| {
            let chances = self.fifth_chances(&position.after(point).ok()?, most, GLANCE)?;
            Some((evenest_count(&chances)?.1, point))
        });
        Some(weighed.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// One of the more even third, by lot, so that the openings vary.
    fn fairly_even(&mut self, position: &Position, points: Vec<Point>) -> Option<Point> {
        let mut chances = self.chances_after(position, points, ROUNDS[2].0);
        chances.sort_by(|a, b| (a.0 - 0.5).abs().total_cmp(&(b.0 - 0.5).abs()));
        chances.truncate(chances.len().div_ceil(3));
        Some(self.random.pick(chances)?.1)
    }

    /// The next mover's, after each point. Together they take at most a quarter of the time.
    fn chances_after(
        &mut self,
        position: &Position,
        points: Vec<Point>,
        nodes: u64,
    ) -> Vec<(f32, Point)> {
        let time = self.time / (4 * points.len().max(1) as u32);
        let chance = |point| Some((self.chance(&position.after(point).ok()?, nodes, time)?, point));
        points.into_iter().filter_map(chance).collect()
    }

    /// The point that costs least, by the chance that it leaves the next mover.
    fn sift(
        &mut self,
        position: &Position,
        mut points: Vec<Point>,
        cost: fn(f32) -> f32,
    ) -> Option<Point> {
        let start = Instant::now();
        let mut nodes_left: u64 = ROUNDS
            .iter()
            .scan(points.len(), |count, &(nodes, kept)| {
                Some(nodes * std::mem::replace(count, kept) as u64)
            })
            .sum();
        for (nodes, kept) in ROUNDS {
            let mut judged = Vec::new();
            for &point in &points {
                let time = self.time.saturating_sub(start.elapsed());
                let is_late = time.is_zero() && !self.is_patient;
                if (is_late || self.stop.is_raised()) && !judged.is_empty() {
                    break;
                }
                let share = time
                    .min(Duration::from_secs(3_600))
                    .mul_f64(nodes as f64 / nodes_left.max(nodes) as f64);
                nodes_left = nodes_left.saturating_sub(nodes);
                let chance =
                    position.after(point).ok().and_then(|it| self.chance(&it, nodes, share));
                judged.push((chance.map_or(1.0, cost), point));
            }
            judged.sort_by(|a, b| a.0.total_cmp(&b.0));
            points = judged.into_iter().take(kept).map(|(_, point)| point).collect();
        }
        points.first().copied()
    }
}

/// The number of offers that leaves the game most even, and how far from even that is.
fn evenest_count(chances: &[f32]) -> Option<(u8, f32)> {
    let gaps = (1..).zip(chances.iter().map(|chance| (chance - 0.5).abs()));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1))
}

fn is_near(position: &Position, point: Point) -> bool {
    let reach = |stone: Point| {
        stone.column().abs_diff(point.column()).max(stone.row().abs_diff(point.row()))
    };
    position.points().any(|stone| position.at(stone).is_some() && reach(stone) <= REACH)
}

/// These stones give the variety, and the one after them makes up for it.
fn any_near(position: &Position, points: Vec<Point>) -> Option<Point> {
    let inner = 1..position.size().get() - 1;
    points.into_iter().max_by_key(|&point| {
        (is_near(position, point), inner.contains(&point.column()) && inner.contains(&point.row()))
    })
}
