use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::model::{Line, Worker};
use black_and_white_world::screens::board::Look;
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{Analyst, Effort, Goal, Step, Task, Teach};
use black_and_white_world::ui::{Colour, Key};

fn slips<R: Look>(step: &Step) -> impl Iterator<Item = (Vec<R::Move>, String)> {
    step.slips.iter().map(|(moves, text)| (Task::<R>::moves(moves).unwrap(), text.to_string()))
}

/// The pixels from the middle of `mv`'s point to just past the edge of a stone there.
fn spoke<R: Look>(player: &Player, mv: R::Move) -> Vec<Colour> {
    let (position, canvas) = (player.exercise::<R>().task().position(), player.canvas());
    let centre = player.on_board(position, &mv.to_string());
    (0..=position.grid().radius + 1).filter_map(|x| canvas.get(centre.offset(x, 0))).collect()
}

/// Takes every lesson in turn, with each kind of wrong move before the right one, and its drill.
fn replay<R: Look>() {
    let mut player = Player::at_school::<R>(Store::in_memory(), Pace::Instant);
    for lesson in R::LESSONS {
        player.open_stop::<R>(lesson.key);
        for (number, step) in (1..).zip(lesson.steps) {
            let name = format!("lesson-{}-{number}", lesson.key);
            let said = |player: &Player| player.exercise::<R>().commentary().1.to_string();
            assert_eq!(said(&player), step.script.tell.to_string(), "{name}");
            player.shoot(&name);
            let asked = player.exercise::<R>().task().position().clone();
            for (slip, (moves, text)) in slips::<R>(step).enumerate() {
                player.answer::<R>(moves[0]);
                assert_eq!(said(&player), text, "{name}");
                if text.contains("ringed") {
                    let rings = Task::<R>::moves(step.setting.rings).unwrap();
                    let is_ringed = |&mv| spoke::<R>(&player, mv).ends_with(&[Colour::LightCyan]);
                    assert!(!rings.is_empty() && rings.iter().all(is_ringed), "{name}");
                }
                player.shoot(&format!("{name}-slip-{slip}"));
            }
            // The last wrong move is still being answered.
            player.answer::<R>(player.exercise::<R>().task().answers()[0]);
            let exercise = player.exercise::<R>();
            assert!(exercise.is_solved() || exercise.task().position() != &asked, "{name}");
            player.solve::<R>();
            assert_eq!(said(&player), step.script.praise.to_string(), "{name}");
            player.shoot(&format!("{name}-right"));
            player.key(Key::Enter);
        }
        for (number, step) in (1..).zip(lesson.drill_steps::<R>()) {
            assert!(player.sees(&step.script.ask.to_string()), "{}", lesson.key);
            player.solve::<R>();
            if number == 1 {
                player.shoot(&format!("drill-{}", lesson.key));
            }
            player.key(Key::Enter);
        }
    }
    let count = R::LESSONS.len();
    assert!(count >= 24 && player.sees(&format!("{0} of {0}", 3 * count)));
    player.shoot(&format!("{}-lessons", R::NAME));
}

#[test]
fn every_gomoku_lesson_plays_through() {
    replay::<Gomoku>();
}

#[test]
fn every_reversi_lesson_plays_through() {
    replay::<Reversi>();
}

/// Where the engine disagrees with a lesson.
fn doubts<R: Look>() -> Vec<String> {
    let (worker, mut doubts) = (Worker::default(), Vec::new());
    for lesson in R::LESSONS {
        for (number, step) in (1..).zip(lesson.steps) {
            let name = format!("{} {number}", lesson.key);
            let task = Task::<R>::set(step.setting).unwrap_or_else(|| panic!("{name} is illegal"));
            assert!(Task::<R>::moves(step.setting.rings).is_some(), "{name}");
            let mut analyst = Analyst::new(Effort::Look, &worker);
            let position = task.position();
            let legal =
                slips::<R>(step).flat_map(|it| it.0).filter(|&mv| position.after(mv).is_ok());
            let wrong: Vec<_> = legal.map(|mv| analyst.test(position, mv).unwrap()).collect();
            analyst.effort = Effort::Judge;
            let right = analyst.test(position, task.answers()[0]).unwrap();
            if task.goal == Goal::Win && !right.is_won() {
                doubts.push(format!("{name}: no win is proved"));
            }
            let is_as_good = |slip: &Line<_>, right: &Line<_>| {
                slip.score.rank() >= right.score.rank() || (task.goal == Goal::Win && slip.is_won())
            };
            // A lead grows with the depth, so a close call gets two long searches.
            analyst.effort = Effort::Ponder;
            for close in wrong.iter().filter(|slip| is_as_good(slip, &right)) {
                let [slip, right] =
                    [close, &right].map(|it| analyst.test(position, it.moves[0]).unwrap());
                if is_as_good(&slip, &right) {
                    let (mv, scores) = (slip.moves[0], [slip.score, right.score]);
                    doubts.push(format!("{name}: {mv} and the answer score {scores:?}"));
                }
            }
        }
    }
    doubts
}

#[test]
fn the_engines_agree_that_the_answer_shown_is_better_than_each_slip() {
    assert_eq!([doubts::<Gomoku>(), doubts::<Reversi>()].concat(), [""; 0]);
}

#[test]
fn every_idea_of_the_coach_has_one_lesson() {
    fn check<R: Teach>(others: &[&str]) {
        let mut taught: Vec<_> = R::LESSONS.iter().flat_map(|it| it.ideas).copied().collect();
        let mut ideas: Vec<_> =
            R::IDEAS.iter().map(|it| it.code).chain(others.iter().copied()).collect();
        taught.sort_unstable();
        ideas.sort_unstable();
        assert_eq!(taught, ideas);
    }
    check::<Gomoku>(&["foul"]);
    check::<Reversi>(&[]);
}

#[test]
fn a_lesson_goes_on_at_the_step_where_it_was_left() {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Thorough);
    player.key(Key::Enter);
    player.solve::<Gomoku>();
    let mut player = player.restart();
    player.key(Key::Enter);
    assert!(player.sees("Step 2 of 2"));
}

#[test]
fn a_move_that_no_slip_foresaw_still_gets_an_answer() {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Thorough);
    player.key(Key::Enter);
    player.answer::<Gomoku>("a1".parse().unwrap());
    let said = player.exercise::<Gomoku>().commentary().1.to_string();
    assert_eq!(said, "Black has a four (ringed), and can make five at once. a1 misses it.");
}

#[test]
fn the_legal_moves_stay_marked_while_an_illegal_one_is_answered() {
    let mut player = Player::at_school::<Reversi>(Store::in_memory(), Pace::Thorough);
    player.key(Key::Enter);
    let look = |player: &Player, square: &str| spoke::<Reversi>(player, square.parse().unwrap());
    let marked = look(&player, "d3");
    assert_ne!(marked, look(&player, "b3"));
    player.answer::<Reversi>("c3".parse().unwrap());
    assert!(player.exercise::<Reversi>().is_refuted());
    assert_eq!(look(&player, "d3"), marked);
}

#[test]
fn a_click_on_the_wrong_move_or_on_an_old_stone_puts_the_position_back() {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Thorough);
    player.key(Key::Enter);
    for point in ["m8", "h8"] {
        player.answer::<Gomoku>("m8".parse().unwrap());
        assert!(player.exercise::<Gomoku>().is_refuted());
        player.answer::<Gomoku>(point.parse().unwrap());
        assert!(player.exercise::<Gomoku>().is_asking());
    }
}

#[test]
fn a_win_by_another_way_is_not_praised_as_the_lessons_own() {
    let mut player = Player::at_school::<Gomoku>(Store::in_memory(), Pace::Real);
    player.open_stop::<Gomoku>("fours");
    player.answer::<Gomoku>("g10".parse().unwrap());
    player.solve::<Gomoku>();
    player.shoot("lesson-another-win");
    let said = player.exercise::<Gomoku>().commentary().1.to_string();
    assert_eq!(said, "You found another way to win. The lesson's way begins with f9.");
}
