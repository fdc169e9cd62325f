//! The computer's part in an opening rule: laying even positions, and judging the opponent's.

use super::prepared;
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Due, Engine, Level, Limits, Play, Query, Rules, Stop, better_side};
use fastrand::Rng;
use std::time::Duration;
use web_time::Instant;

/// The rounds that find the most even stone: Master's nodes for each, and how many are left in.
const ROUNDS: [(u64, usize); 4] = [(400, 24), (6_000, 8), (35_000, 3), (220_000, 1)];
/// Master's nodes for judging an opening.
const JUDGING: u64 = 1_200_000;
/// With a chance this close to even, neither colour is worth taking.
const EVEN: f32 = 0.04;
/// How far a stone that is laid freely lies from the others.
const REACH: u8 = 3;

/// One decision, and the means for it.
pub struct Opener<'a, E> {
    pub engine: &'a mut E,
    pub level: Level,
    pub time: Duration,
    pub random: Rng,
    pub stop: &'a Stop,
}

impl<E: Engine<Position>> Opener<'_, E> {
    /// What to do when `due` is asked for. `None` if the game is over, or for a step that no
    /// rule on offer has.
    pub fn decide(&mut self, position: &Position, due: Due) -> Option<Play<Point>> {
        if self.level == Level::MASTER
            && matches!(due, Due::Lay { .. })
            && let Some(point) = self.random.choice(prepared::next_stones(position))
        {
            return Some(Play::Move(point));
        }
        Some(match due {
            Due::Lay { number, last, .. } if number == last => Play::Move(self.evenest(position)?),
            Due::Lay { .. } => Play::Move(self.any_near(position)?),
            Due::Swap { may_branch } => {
                let chance = self.chance(position, JUDGING, self.time)?;
                let is_even = may_branch && (chance - 0.5).abs() < EVEN;
                if is_even && self.random.bool() {
                    Play::Branch
                } else {
                    Play::Take(better_side(chance))
                }
            }
            _ => return None,
        })
    }

    /// The mover's. The lower levels look less far, and so misjudge more.
    fn chance(&mut self, position: &Position, nodes: u64, time: Duration) -> Option<f32> {
        let nodes = match self.level {
            Level::MASTER => nodes,
            level if level >= Level::EXPERT => nodes / 8,
            _ => nodes / 200,
        };
        let limits = Limits { nodes: Some(nodes), time: Some(time), depth: None };
        let query = Query { lines: 1, also: None, limits };
        Some(self.engine.analyse(position, &query, self.stop, &mut |_| {}).lines.first()?.chance)
    }

    /// These stones give the variety, and the one after them makes up for it.
    fn any_near(&mut self, position: &Position) -> Option<Point> {
        let stones: Vec<_> = position.points().filter(|&it| position.at(it).is_some()).collect();
        let is_near = |a: Point, b: &Point| {
            a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) <= REACH
        };
        let inner = 1..position.size().get() - 1;
        let mut points = position.legal_moves();
        self.random.shuffle(&mut points);
        points.into_iter().max_by_key(|&point| {
            let is_inner = inner.contains(&point.column()) && inner.contains(&point.row());
            (stones.iter().any(|stone| is_near(point, stone)), is_inner)
        })
    }

    fn evenest(&mut self, position: &Position) -> Option<Point> {
        let (start, mut points) = (Instant::now(), position.legal_moves());
        self.random.shuffle(&mut points);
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
                if (time.is_zero() || self.stop.is_raised()) && !judged.is_empty() {
                    break;
                }
                let share = time
                    .min(Duration::from_secs(3_600))
                    .mul_f64(nodes as f64 / nodes_left.max(nodes) as f64);
                nodes_left = nodes_left.saturating_sub(nodes);
                let chance =
                    position.after(point).ok().and_then(|it| self.chance(&it, nodes, share));
                judged.push((chance.map_or(1.0, |chance| (chance - 0.5).abs()), point));
            }
            judged.sort_by(|a, b| a.0.total_cmp(&b.0));
            points = judged.into_iter().take(kept).map(|(_, point)| point).collect();
        }
        points.first().copied()
    }
}
