//! A newcomer who only ever clicks Go, for thirty days.

use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::games::gomoku::rules::Threats;
use black_and_white_world::model::{Engine, Level, Rules, Stop, Turn};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{Goal, Task, Term};
use black_and_white_world::ui::Key;
use fastrand::Rng;
use std::time::Duration;

const DAYS: usize = 30;
/// With a game, so many positions take about ten minutes.
const MOST_POSITIONS: usize = 16;

/// The lessons that a position's answer uses, as read from the board and not from its label.
type Needs<R> = fn(&Task<R>) -> Vec<&'static str>;

fn gomoku_needs(task: &Task<Gomoku>) -> Vec<&'static str> {
    let (position, mv, side) = (task.position(), task.answers()[0], task.side);
    if position.wins_at(mv, side) {
        return vec!["five"];
    }
    let blocks = [(position.wins_at(mv, side.other()), "block-four")];
    let Threats { fours, open_four, open_threes } = position.threats(mv, side);
    let is_attack = task.goal == Goal::Win && !open_four;
    let attacks = [
        (task.goal == Goal::Win && open_four, "open-four"),
        (task.goal == Goal::Defend && !blocks[0].0, "block-three"),
        (is_attack && fours == 0 && open_threes > 1, "two-threes"),
        (is_attack && fours == 1 && open_threes > 0, "four-three"),
        (is_attack && fours > 1, "two-fours"),
        (is_attack && fours == 1 && open_threes == 0, "fours"),
        (is_attack && fours == 0 && open_threes == 1, "threats"),
        (is_attack && fours + open_threes == 0, "quiet-win"),
        (position.rule() != Default::default(), "fouls"),
    ];
    blocks.into_iter().chain(attacks).filter(|it| it.0).map(|it| it.1).collect()
}

fn reversi_needs(task: &Task<Reversi>) -> Vec<&'static str> {
    let (position, mv) = (task.position(), task.answers()[0]);
    let (next, name) = (position.after(mv).unwrap(), mv.to_string());
    let corners = ["a1", "h1", "a8", "h8"];
    let beside = ["b2", "g2", "b7", "g7"].iter().position(|it| *it == name);
    let is_empty = |corner: &str| position.at(corner.parse().unwrap()).is_none();
    let needs = [
        (corners.contains(&name.as_str()), "corners"),
        (beside.is_some_and(|it| is_empty(corners[it])), "diagonal"),
        (next.forced_pass().is_some(), "passing"),
        (task.goal == Goal::Win && task.line().len() > 3, "counting"),
    ];
    needs.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

/// Does what is on the screen, and gets one position in four wrong at first. Returns how many there were.
fn practise<R: Look>(
    player: &mut Player,
    taught: &mut Vec<&str>,
    needs: Needs<R>,
    rng: &mut Rng,
) -> usize {
    let mut count = 0;
    while player.app.top().name() == "exercise" {
        let exercise = player.exercise::<R>();
        let (task, said) = (exercise.task(), exercise.commentary().1.to_string());
        let begun = R::LESSONS.iter().find(|it| it.steps[0].script.tell.to_string() == said);
        taught.extend(begun.map(|lesson| lesson.key));
        let terms = Term::find(R::TERMS, &said).into_iter().map(|(_, term)| term.lesson);
        let label = exercise.problem().map(|it| it.lesson.as_str());
        let mut needed: Vec<&str> =
            needs(task).into_iter().filter(|_| label.is_some()).chain(terms).collect();
        needed.extend(label);
        needed.retain(|key| !taught.contains(key));
        assert_eq!(needed, [""; 0], "{said} {:?}", exercise.problem());
        if task.position().legal_moves().len() > task.answers().len()
            && task.goal != Goal::Win
            && rng.u8(..4) == 0
        {
            player.slip::<R>();
            if player.exercise::<R>().is_refuted() {
                player.right_click();
            }
        }
        player.solve_next::<R>(1);
        count += 1;
    }
    count
}

fn play<R: Look>(player: &mut Player, level: Level, rng: &mut Rng) {
    let mut engine = R::Engine::compact();
    loop {
        player.wait_until(|it| {
            it.open_game::<R>().is_persons_turn() || it.open_game::<R>().is_over()
        });
        let position = player.open_game::<R>().position().clone();
        match engine.choose(&position, &Turn::new(level, rng.u64(..), &Stop::default())) {
            Some(mv) => player.place(&position, mv),
            None => return,
        }
    }
}

fn walk<R: Look>(needs: Needs<R>) {
    let mut player = Player::at_school::<R>(Store::in_memory(), Pace::Instant);
    let (mut taught, mut rng) = (Vec::new(), Rng::with_seed(1));
    for day in 0..DAYS {
        let mut positions = 0;
        while player.app.top().name() == R::SCHOOL {
            player.key(Key::Enter);
            positions += practise::<R>(&mut player, &mut taught, needs, &mut rng);
            assert!((1..=MOST_POSITIONS).contains(&positions), "day {day}: {positions}");
        }
        play::<R>(&mut player, Level::LADDER[1 + day / 8], &mut rng);
        player.key(Key::Ctrl('l'));
        assert!(player.sees("all for today"), "day {day}");
        player.tick(Duration::from_secs(24 * 3_600));
    }
    assert!(player.sees(&format!("{DAYS} days")));
    assert!(taught.iter().eq(R::LESSONS.iter().map(|lesson| &lesson.key)));
    player.shoot(&format!("{}-after-a-month", R::NAME));
}

#[test]
fn no_step_of_a_month_of_gomoku_needs_an_idea_that_was_not_taught() {
    walk::<Gomoku>(gomoku_needs);
}

#[test]
fn no_step_of_a_month_of_reversi_needs_an_idea_that_was_not_taught() {
    walk::<Reversi>(reversi_needs);
}
