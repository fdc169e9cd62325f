//! What must hold of both ratings, whatever a player has done.

use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::model::Level;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{
    Difficulty, Progress, RatedGame, Rating, Success, Teach, Try, Wish,
};
use fastrand::Rng;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Games,
    Problems,
}

/// How a player chooses whom to play.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Always(Level),
    Extremes,
    Any,
    /// Forty games against the first rung, forty against the last, and so on.
    Binges,
}

impl Habit {
    const ALL: [Self; 6] = [
        Self::Always(Level::LADDER[0]),
        Self::Always(Level::CLUB),
        Self::Always(Level::MASTER),
        Self::Extremes,
        Self::Any,
        Self::Binges,
    ];

    fn choose(self, game: usize, rng: &mut Rng) -> Level {
        let ends = [Level::LADDER[0], Level::MASTER];
        match self {
            Self::Always(level) => level,
            Self::Extremes => ends[rng.usize(..2)],
            Self::Any => Level::LADDER[rng.usize(..Level::LADDER.len())],
            Self::Binges => ends[game / 40 % 2],
        }
    }
}

impl Kind {
    /// A problem is as hard as the rung, and a draw with it is a failure.
    fn add<R: Teach>(self, progress: &mut Progress<R>, level: Level, result: Success) {
        let id = (progress.games.len() + progress.tries.len()).to_string();
        match self {
            Self::Games => {
                progress.games.push(RatedGame { id, day: Default::default(), level, result })
            }
            Self::Problems => progress.tries.push(Try {
                at: Default::default(),
                problem: id,
                theme: R::THEMES[0].key.into(),
                rating: points::<R>(level),
                solved: result == Success::Won,
            }),
        }
    }

    fn rating<R: Teach>(self, progress: &Progress<R>) -> Rating {
        match self {
            Self::Games => progress.rating(),
            Self::Problems => progress.problem_rating(),
        }
    }
}

fn points<R: Teach>(level: Level) -> i32 {
    R::RATINGS[level.index()]
}

fn play<R: Teach>(strength: i32, level: Level, rng: &mut Rng) -> Success {
    let chance = 1.0 / (1.0 + 10f64.powf(f64::from(points::<R>(level) - strength) / 400.0));
    if rng.f64() < chance { Success::Won } else { Success::Lost }
}

fn after<R: Teach>(kind: Kind, results: &[(Level, Success)]) -> Progress<R> {
    let mut progress = Progress::default();
    results.iter().for_each(|&(level, result)| kind.add(&mut progress, level, result));
    progress
}

/// Holds one result to every rule. Returns its cost, if it was a loss to a far stronger opponent.
#[track_caller]
fn check_step<R: Teach>(before: i32, now: i32, level: Level, result: Success, case: &str) -> i32 {
    let case = || format!("{case}: {before} to {now}, {result:?} against {}", level.rung());
    assert!((0..=points::<R>(Level::MASTER) + 300).contains(&now), "{}", case());
    assert!(result != Success::Won || now >= before, "{}", case());
    assert!(result != Success::Lost || now <= before, "{}", case());
    let is_foregone = result == Success::Lost && points::<R>(level) >= before + 1_000;
    let cost = if is_foregone { before - now } else { 0 };
    assert!(cost <= 10, "{}", case());
    cost
}

#[test]
fn every_history_of_three_results_is_rated_soundly() {
    fn check<R: Teach>() {
        let outcomes = [Success::Won, Success::Drawn, Success::Lost];
        let all: Vec<_> = Level::LADDER.iter().flat_map(|&it| outcomes.map(|o| (it, o))).collect();
        let mut dearest = 0;
        for number in 0..all.len().pow(3) {
            let results = [0, 1, 2].map(|digit| all[number / all.len().pow(digit) % all.len()]);
            let ratings = after::<R>(Kind::Games, &results).ratings();
            for (pair, (level, result)) in ratings.windows(2).zip(results) {
                let cost = check_step::<R>(pair[0].points(), pair[1].points(), level, result, "");
                dearest = dearest.max(cost);
            }
        }
        println!("{}: a foregone loss costs at most {dearest}", R::SCHOOL);
    }
    check::<Gomoku>();
    check::<Reversi>();
}

#[test]
fn both_ratings_are_sound_for_players_who_choose_badly() {
    fn check<R: Teach>(kind: Kind) {
        let mut rng = Rng::with_seed(1);
        for habit in Habit::ALL {
            // The last is two people who share a computer.
            for strengths in [[-500; 2], [300; 2], [1_500; 2], [4_500; 2], [100, 3_800]] {
                let mut progress = Progress::<R>::default();
                let mut before = kind.rating(&progress).points();
                for game in 0..120 {
                    let level = habit.choose(game, &mut rng);
                    let result = play::<R>(strengths[rng.usize(..2)], level, &mut rng);
                    kind.add(&mut progress, level, result);
                    let now = kind.rating(&progress).points();
                    let case = format!("{kind:?}, {habit:?}, {strengths:?}, game {game}");
                    check_step::<R>(before, now, level, result, &case);
                    before = now;
                }
            }
        }
    }
    for kind in [Kind::Games, Kind::Problems] {
        check::<Gomoku>(kind);
        check::<Reversi>(kind);
    }
}

#[test]
fn a_win_against_club_outlasts_any_number_of_losses_to_master() {
    for kind in [Kind::Games, Kind::Problems] {
        let mut progress = after::<Gomoku>(kind, &[(Level::CLUB, Success::Won)]);
        let first = kind.rating(&progress).points();
        assert!((points::<Gomoku>(Level::CLUB)..points::<Gomoku>(Level::EXPERT)).contains(&first));
        kind.add(&mut progress, Level::MASTER, Success::Lost);
        assert!(first - kind.rating(&progress).points() <= 1);
        (0..1_000).for_each(|_| kind.add(&mut progress, Level::MASTER, Success::Lost));
        assert!(kind.rating(&progress).points() > points::<Gomoku>(Level::CLUB));
    }
}

#[test]
fn a_few_results_at_an_end_of_the_ladder_stay_near_it_and_provisional() {
    for (level, result) in [(Level::LADDER[0], Success::Lost), (Level::MASTER, Success::Won)] {
        let ratings = after::<Gomoku>(Kind::Games, &[(level, result); 4]).ratings();
        assert!((ratings[1].points() - points::<Gomoku>(level)).abs() < 100, "{ratings:?}");
        assert!(ratings.iter().all(|rating| rating.is_provisional()), "{ratings:?}");
    }
}

#[test]
fn a_rating_is_provisional_until_even_games_have_tested_it() {
    for kind in [Kind::Games, Kind::Problems] {
        let rating = |results: &[_]| kind.rating(&after::<Reversi>(kind, results));
        let even = [(Level::CLUB, Success::Won), (Level::CLUB, Success::Lost)];
        let foregone = [(Level::LADDER[0], Success::Won), (Level::MASTER, Success::Lost)];
        assert!(rating(&[]).is_provisional() && rating(&even).is_provisional());
        assert!(rating(&foregone.repeat(50)).is_provisional());
        for pairs in [5, 500] {
            let settled = rating(&even.repeat(pairs));
            assert!(!settled.is_provisional());
            assert!((settled.points() - points::<Reversi>(Level::CLUB)).abs() < 50, "{settled:?}");
        }
    }
}

/// The mean error, in points, after so many games against the rung nearest to the rating.
fn error_after(kind: Kind, stages: &[(i32, usize)]) -> i32 {
    const PLAYERS: i32 = 20;
    let mut rng = Rng::with_seed(2);
    let errors = (0..PLAYERS).map(|_| {
        let mut progress = Progress::<Gomoku>::default();
        for &(strength, games) in stages {
            for _ in 0..games {
                let rating = kind.rating(&progress).points();
                let distance = |level: &Level| (points::<Gomoku>(*level) - rating).abs();
                let level = Level::LADDER.into_iter().min_by_key(distance).unwrap();
                kind.add(&mut progress, level, play::<Gomoku>(strength, level, &mut rng));
            }
        }
        (kind.rating(&progress).points() - stages[stages.len() - 1].0).abs()
    });
    errors.sum::<i32>() / PLAYERS
}

#[test]
fn both_ratings_follow_a_learner() {
    let climb: Vec<_> = (0..100).map(|game| (400 + 10 * game, 1)).collect();
    for kind in [Kind::Games, Kind::Problems] {
        let steady = error_after(kind, &[(1_200, 60)]);
        let leap = error_after(kind, &[(600, 100), (1_200, 30)]);
        let late = error_after(kind, &[(-500, 100), (800, 40)]);
        let gradual = error_after(kind, &climb);
        println!("{kind:?}: steady {steady}, leap {leap}, late {late}, gradual {gradual}");
        assert!(steady < 100 && leap < 150 && late < 150 && gradual < 150);
    }
}

#[test]
fn games_do_not_move_the_problem_rating() {
    let tries = [(Level::CLASSIC, Success::Won), (Level::CLUB, Success::Lost)];
    let mut progress = after::<Reversi>(Kind::Problems, &tries);
    let wish = Wish { theme: None, difficulty: Some(Difficulty::Medium) };
    let next =
        |progress: &Progress<Reversi>| progress.next_problem(wish, &[], &mut Rng::with_seed(1));
    let before = (progress.problem_rating(), next(&progress));
    for result in [Success::Won, Success::Lost] {
        Kind::Games.add(&mut progress, Level::MASTER, result);
        assert_eq!((progress.problem_rating(), next(&progress)), before);
    }
}

#[test]
fn a_good_player_does_not_begin_with_the_easiest_problems() {
    let even = [(Level::CLUB, Success::Won), (Level::CLUB, Success::Lost)];
    let first = after::<Reversi>(Kind::Games, &even).next_problem(
        Default::default(),
        &[],
        &mut Rng::with_seed(1),
    );
    assert!(first.unwrap().rating > points::<Reversi>(Level::CLASSIC));
}

#[test]
fn a_first_result_suggests_no_leap() {
    fn check<R: Teach>() {
        let next = |level, result| after::<R>(Kind::Games, &[(level, result)]).opponent();
        assert_eq!(Progress::<R>::default().opponent(), Level::LADDER[0]);
        assert_eq!(next(Level::LADDER[0], Success::Won).rung(), 4);
        assert_eq!(next(Level::NOVICE, Success::Won), Level::CLASSIC);
        assert_eq!(next(Level::NOVICE, Success::Lost).rung(), 1);
        assert_eq!(next(Level::MASTER, Success::Lost), Level::NOVICE);
    }
    check::<Gomoku>();
    check::<Reversi>();
}

/// The share of newcomers, of every strength, whose sixth opponent is at most a rung from their own.
fn share_placed<R: Teach>() -> f64 {
    let mut rng = Rng::with_seed(1);
    let newcomers = Level::LADDER.repeat(400);
    let placed = newcomers.iter().filter(|&&own| {
        let mut progress = Progress::<R>::default();
        for _ in 0..5 {
            let level = progress.opponent();
            Kind::Games.add(&mut progress, level, play::<R>(points::<R>(own), level, &mut rng));
        }
        progress.opponent().rung().abs_diff(own.rung()) <= 1
    });
    placed.count() as f64 / newcomers.len() as f64
}

#[test]
fn five_games_find_most_newcomers_an_even_opponent() {
    let shares = [share_placed::<Gomoku>(), share_placed::<Reversi>()];
    println!("{shares:?}");
    assert!(shares.iter().all(|&share| share >= 0.81), "{shares:?}");
}

#[test]
fn ten_thousand_games_and_tries_are_rated_soundly() {
    let mut rng = Rng::with_seed(3);
    let mut progress = Progress::<Reversi>::default();
    for game in 0..10_000 {
        let level = Habit::Any.choose(game, &mut rng);
        let result = play::<Reversi>(1_500, level, &mut rng);
        Kind::Games.add(&mut progress, level, result);
        Kind::Problems.add(&mut progress, level, result);
    }
    let (ratings, at_problems) = (progress.ratings(), progress.problem_rating());
    for (pair, game) in ratings.windows(2).zip(&progress.games) {
        check_step::<Reversi>(pair[0].points(), pair[1].points(), game.level, game.result, "long");
    }
    assert_eq!(ratings[10_000], at_problems);
    assert!((at_problems.points() - 1_500).abs() < 250 && !at_problems.is_provisional());
}

#[test]
fn a_settled_rating_is_shown_as_a_plain_figure() {
    let even = [(Level::CLUB, Success::Won), (Level::CLUB, Success::Lost)];
    let progress = after::<Reversi>(Kind::Games, &even.repeat(6));
    let mut store = Store::in_memory();
    for game in &progress.games {
        Progress::<Reversi>::add_game(&mut store, game.clone());
    }
    let mut player = Player::at_school::<Reversi>(store, Pace::Instant);
    player.click_label("Opponents");
    assert!(player.sees(&format!("{}, from 12 games", progress.rating().points())));
    player.shoot("school-settled");
}
