//! The Gomoku engine.

mod board;
mod cell;
mod cell_list;
mod evaluator;
mod features;
mod forcing;
mod fouls;
mod fours;
mod glance;
mod levels;
mod network;
mod opener;
mod order;
mod prepared;
mod root;
mod rough;
mod score;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;
pub mod training;
mod tuning;
pub mod vector;

use super::rules::{Point, Position, Rule};
use crate::model::{Analysis, Ask, Engine, Forcing, Level, Limits, Line, Play, Query, Stop, Turn};
use forcing::Attack;
use levels::Style;
use network::Network;
use opener::Opener;
use root::{Goal, Root, RootMove};
use score::Value;
use search::{Context, Errors, Pool, Search};
use std::time::Duration;
use table::HashTable;
use tuning::Tuning;
use web_time::Instant;

const TABLE_BYTES: usize = 32 << 20;
const COMPACT_TABLE_BYTES: usize = 2 << 20;
/// The table of the levels below Master. It is new for each move, so the seed fixes the move.
const SMALL_TABLE_BYTES: usize = 256 << 10;
const TABLE_BYTES_A_NODE: usize = 8;
/// Until there are this many stones, near-equal moves are drawn by lot.
const OPENING_STONES: usize = 6;
const OPENING_NOISE: Value = 40;

/// The computer player and analyst.
pub struct GomokuEngine {
    threads: usize,
    table_bytes: usize,
    /// Made when it is first needed, and kept from one search to the next.
    table: Option<HashTable>,
    /// Whether an analysis has the prover's help.
    proves: bool,
}

impl Default for GomokuEngine {
    fn default() -> Self {
        Self::with_threads(1)
    }
}

impl GomokuEngine {
    /// How long Master thinks when nobody sets a clock.
    pub const MASTER_TIME: Duration = Duration::from_millis(1_800);

    pub fn with_threads(threads: usize) -> Self {
        Self { threads, table_bytes: TABLE_BYTES, table: None, proves: true }
    }

    /// Its analyses are by alpha-beta alone, as the levels' moves are.
    pub fn without_prover(self) -> Self {
        Self { proves: false, ..self }
    }

    /// Keeps the whole program within `bytes`, as far as a smaller hash table can.
    pub fn limit_memory(&mut self, bytes: Option<usize>) {
        let rest = (12 << 20) + self.threads * (1 << 20);
        let room = bytes.map_or(TABLE_BYTES, |bytes| bytes.saturating_sub(rest));
        let table_bytes = room.clamp(SMALL_TABLE_BYTES, TABLE_BYTES);
        if table_bytes != self.table_bytes {
            (self.table_bytes, self.table) = (table_bytes, None);
        }
    }

    /// Sets up the tables now, so that the next search need not spend its time on them.
    pub fn prepare(&mut self, level: Level, rule: Rule) {
        Network::built_in(rule);
        if level == Level::MASTER {
            self.table.get_or_insert_with(|| HashTable::new(self.table_bytes));
        }
    }

    /// As [`Engine::choose`], but Master takes all of the turn's time, however long.
    pub fn choose_within(&mut self, position: &Position, turn: &Turn) -> Option<Point> {
        self.choose_after(0, position, turn)
    }

    /// The turn's time does not run out before `least_nodes`.
    fn choose_after(
        &mut self,
        least_nodes: u64,
        position: &Position,
        turn: &Turn,
    ) -> Option<Point> {
        let &Turn { level, time, seed, stop, progress } = turn;
        if !position.has_move() {
            return None;
        }
        if position.stones() == 0 {
            return Some(position.size().centre());
        }
        let (limits, noise) = match levels::style(level) {
            Style::Glances(eye) => return eye.choose(position, seed),
            Style::Searches { limits, noise } => {
                (Limits { time: Some(time), least_nodes, ..limits }, noise)
            }
        };
        let is_opening = position.stones() < OPENING_STONES;
        let noise = if is_opening { noise.max(OPENING_NOISE) } else { noise };
        let goal =
            Goal { lines: 1, also: None, limits, move_only: true, noise, seed, ..Goal::default() };
        let report = |_: &mut Root, depth, _: &[RootMove]| progress(depth);
        let best = if level == Level::MASTER {
            self.search(position, goal, stop, report)
        } else {
            let bytes = TABLE_BYTES_A_NODE * limits.nodes.unwrap_or(0) as usize;
            let table_bytes = bytes.clamp(SMALL_TABLE_BYTES, self.table_bytes);
            Self { table_bytes, ..Self::default() }.search(position, goal, stop, report)
        };
        Some(best)
    }

    /// As [`Engine::open`], but it may take all of the turn's time.
    pub fn open_within(
        &mut self,
        position: &Position,
        ask: &Ask<Point>,
        turn: &Turn,
    ) -> Option<Play<Point>> {
        self.decide_opening(position, ask, turn, false)
    }

    fn decide_opening(
        &mut self,
        position: &Position,
        ask: &Ask<Point>,
        turn: &Turn,
        is_patient: bool,
    ) -> Option<Play<Point>> {
        // An opening is weighed by estimates, for which the prover would leave fewer nodes.
        let proves = std::mem::take(&mut self.proves);
        let play = Opener { is_patient, ..Opener::new(self, turn) }.decide(position, ask);
        self.proves = proves;
        play
    }

    fn lines(
        &mut self,
        position: &Position,
        goal: Goal,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<Point>),
    ) -> Analysis<Point> {
        let mut analysis = Analysis { depth: 0, lines: Vec::new() };
        if position.has_move() {
            let goal = Goal { proves: self.proves, ..goal };
            self.search(position, goal, stop, |root, depth, scored| {
                let line = |&mv: &RootMove| Line {
                    moves: root.variation(mv, depth),
                    score: score::to_score(mv.value),
                    chance: score::chance(mv.value),
                };
                analysis = Analysis { depth, lines: scored.iter().map(line).collect() };
                progress(&analysis);
            });
        }
        analysis
    }

    /// Searches on this thread, and any others take moves that it offers. Where each move is weighed,
    /// they begin at other moves instead, and help by the table.
    fn search(
        &mut self,
        position: &Position,
        goal: Goal,
        stop: &Stop,
        report: impl FnMut(&mut Root, u32, &[RootMove]),
    ) -> Point {
        let start = Instant::now();
        let table = self.table.get_or_insert_with(|| HashTable::new(self.table_bytes));
        table.grow_older();
        let (network, tuning) = (Network::built_in(position.rule()), &Tuning::default());
        let (errors, pool, done) = (&Errors::new(), &Pool::default(), &Stop::default());
        let offers = (self.threads > 1 && !goal.each).then_some(pool);
        let context = Context { network, tuning, table, errors, stop, pool: offers };
        let help = |share: f32| {
            if goal.each {
                let context = Context { errors: &Errors::new(), stop: done, ..context };
                let mut root = Root::new(context, position, goal);
                root.begin_at(share);
                root.deepen(start, |_, _, _| {});
            } else {
                Search::new(context, position).help(pool);
            }
        };
        std::thread::scope(|scope| {
            let _session = pool.session();
            for share in (1..self.threads).map(|helper| helper as f32 / self.threads as f32) {
                // Without another thread the search is only slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || help(share));
            }
            let mut root = Root::new(context, position, goal);
            root.deepen(start, report);
            done.raise();
            root.best().point()
        })
    }
}

impl Engine<Position> for GomokuEngine {
    fn compact() -> Self {
        Self { table_bytes: COMPACT_TABLE_BYTES, ..Self::default() }
    }

    /// Most games are decided within 20 moves a side, and any may go on for as long again.
    fn moves_ahead(_: &Position) -> u32 {
        20
    }

    fn open(&mut self, position: &Position, ask: &Ask<Point>, turn: &Turn) -> Option<Play<Point>> {
        let is_patient = turn.time >= Self::MASTER_TIME;
        self.decide_opening(position, ask, &turn.within(Self::MASTER_TIME), is_patient)
    }

    fn choose(&mut self, position: &Position, turn: &Turn) -> Option<Point> {
        if turn.level != Level::MASTER || turn.time < Self::MASTER_TIME {
            return self.choose_within(position, turn);
        }
        // The first moves are a matter of taste, and nobody wants to wait for them.
        let share = (position.stones() + 1).min(OPENING_STONES) as u32;
        let usual = turn.within(Self::MASTER_TIME * share / OPENING_STONES as u32);
        self.choose_after(levels::RUNG_14_NODES, position, &usual)
    }

    fn analyse(
        &mut self,
        position: &Position,
        query: &Query<Point>,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<Point>),
    ) -> Analysis<Point> {
        let &Query { lines, also, limits } = query;
        self.lines(position, Goal { lines, also, limits, ..Goal::default() }, stop, progress)
    }

    fn weigh_each(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<Point>),
    ) -> Analysis<Point> {
        self.lines(position, Goal { each: true, limits, ..Goal::default() }, stop, progress)
    }

    fn force(
        &mut self,
        position: &Position,
        forcing: Forcing,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis<Point>),
    ) -> Analysis<Point> {
        match position.has_move() {
            true => Attack::new(position, forcing, limits, stop).deepen(progress),
            false => Analysis { depth: 0, lines: Vec::new() },
        }
    }

    fn set_threads(&mut self, threads: usize) -> usize {
        std::mem::replace(&mut self.threads, threads)
    }
}
