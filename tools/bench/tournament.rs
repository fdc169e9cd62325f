//! Whole games of Master against itself: on the clock, and under the opening rules.

use crate::common::{Pace, Player};
use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position as Gomoku, Rule, Size};
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::model::{
    self, Act, Beginning, Cause, Due, Engine, Game, Level, Match, OpeningRule, Outcome, Play,
    Rules, SWAP2, Scoresheet, Seat, Side, Stop, Tree, Turn,
};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Pos;
use std::collections::HashSet;
use std::io::{Write, stdout};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const GAMES: u64 = 100;
const COMPUTER: Pos = Pos::new(375, 250);
/// So many tables at once keep every core busy, many times over.
const TABLES: usize = 25;
/// For each move once the colours are settled. The opening has Master's usual time.
const SWAP2_MOVE: Duration = Duration::from_millis(200);
/// Most games from an even renju opening fill much of the board.
const RENJU_MOVE: Duration = Duration::from_millis(30);

/// The results of `play` for each number, from `tables` threads.
fn all_games<T: Send>(tables: usize, play: impl Fn(u64) -> Result<T> + Sync) -> Result<Vec<T>> {
    let next = AtomicU64::new(0);
    let table = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.take_while(|&number| number < GAMES).map(&play).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..tables).map(|_| scope.spawn(table)).collect();
        threads.into_iter().flat_map(|it| it.join().expect("no game has panicked")).collect()
    })
}

pub fn clock() -> Result<()> {
    let play = |seed: u64| {
        if seed.is_multiple_of(2) { timed::<Gomoku>(seed) } else { timed::<Reversi>(seed) }
    };
    let games = all_games(TABLES, play)?;
    let lost = games.iter().filter(|game| game.0 == Cause::Time).count();
    let least = games.iter().map(|game| game.1).min().unwrap_or_default();
    let longest = games.iter().map(|game| game.2).max().unwrap_or_default();
    Ok(writeln!(
        stdout(),
        "{lost} of {GAMES} lost on time; least left {least:.1?}; longest {longest} moves"
    )?)
}

/// A game at the real table, in real time: how it ended, the least time left, and its length.
fn timed<R: Look>(seed: u64) -> Result<(Cause, Duration, usize)> {
    let mut player = Player::new(Store::in_memory(), seed, Pace::Real);
    for label in [&R::TITLE.to_string(), "Master", "Watch", "More", "1 min", "Balanced"] {
        player.click(player.find_below(label, 320).context("a button is missing")?);
    }
    player.click(COMPUTER);
    let start = Instant::now();
    loop {
        std::thread::sleep(player.app.wake_after());
        player.tick(start.elapsed().saturating_sub(player.app.context().now));
        let open = player.game::<PlayScreen<R>>().context("there is no game")?.open_game();
        let open = open.as_match().context("it is no match")?;
        if let Some(ending) = open.ending() {
            let clocks = Side::BOTH.into_iter().filter_map(|side| open.clock(side));
            let least = clocks.map(|clock| clock.left).min().context("there is no clock")?;
            return Ok((ending.cause, least, open.number()));
        }
    }
}

/// The rules take turns.
pub fn swap2() -> Result<()> {
    let games = ruled(&SWAP2, &Rule::ALL, SWAP2_MOVE)?;
    let chosen = |act| games.iter().filter(|game| game.first_choice == Some(act)).count();
    let [black, white, more] =
        [Play::Take(Side::Black), Play::Take(Side::White), Play::Branch].map(chosen);
    Ok(writeln!(stdout(), "the second player: {black} Black, {white} White, {more} two more")?)
}

pub fn renju(rule: &'static OpeningRule) -> Result<()> {
    ruled(rule, &[Rule::Renju], RENJU_MOVE).map(drop)
}

struct Played {
    /// The opener's half points.
    points: u8,
    first_choice: Option<Play<Point>>,
    /// The position after three stones, under symmetry.
    opening: String,
    slowest_step: Duration,
}

fn ruled(rule: &'static OpeningRule, rules: &[Rule], time: Duration) -> Result<Vec<Played>> {
    let play = |seed| ruled_game(rule, rules[seed as usize % rules.len()], time, seed);
    let games = all_games(std::thread::available_parallelism()?.get(), play)?;
    let count = |points| games.iter().filter(|game| game.points == points).count();
    let [lost, drawn, won] = [0, 1, 2].map(count);
    let score = 50.0 * (2 * won + drawn) as f64 / GAMES as f64;
    let openings = games.iter().map(|game| &game.opening).collect::<HashSet<_>>().len();
    let slowest = games.iter().map(|game| game.slowest_step).max().unwrap_or_default();
    writeln!(
        stdout(),
        "{}, the opener: {won} won, {drawn} drawn, {lost} lost: {score:.1}%",
        rule.name
    )?;
    writeln!(stdout(), "{openings} openings; the slowest step took {slowest:.1?}")?;
    Ok(games)
}

fn ruled_game(
    opening: &'static OpeningRule,
    rule: Rule,
    time: Duration,
    seed: u64,
) -> Result<Played> {
    let start = Gomoku::new(Size::STANDARD, rule);
    let mut game = Game::new(Tree::new(start), [Seat::Computer(Level::MASTER); 2]);
    game.terms.beginning = Beginning::Ruled(opening);
    let (mut open, stop) =
        (Match::new(Scoresheet::new(game, Default::default())), &Stop::default());
    let (mut engines, mut random) =
        (<[GomokuEngine; 2]>::default(), fastrand::Rng::with_seed(seed));
    let mut slowest_step = Duration::ZERO;
    while !open.is_over() {
        let (position, turn) = (open.position(), Turn::new(Level::MASTER, random.u64(..), stop));
        let ((player, due), began) = (open.due(), Instant::now());
        let engine = &mut engines[player as usize];
        let play = match due {
            Due::Move => engine.choose(position, &turn.within(time)).map(Play::Move),
            _ => engine.open(position, &open.ask(), &turn),
        };
        slowest_step = slowest_step.max(began.elapsed());
        let news = play.and_then(|play| open.act(player, Act::Play(play), Duration::ZERO).ok());
        news.context("the engine failed")?;
    }
    let points = match open.position().outcome() {
        Some(Outcome::Win(side)) => 2 * u8::from(side == open.side_of(model::Player::First)),
        _ => 1,
    };
    let first_choice =
        open.line().into_iter().filter_map(|node| open.tree().play(node)).find(|it| it.is_choice());
    open.show_main(3);
    Ok(Played {
        points,
        first_choice,
        opening: open.position().canonical_hash().to_string(),
        slowest_step,
    })
}
