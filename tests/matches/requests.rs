//! A request and its answer lose nothing on their way through text.

use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::host::LocalRunner;
use black_and_white_world::model::{Budget, Due, Job, News, Request, Rules, Worker};
use black_and_white_world::teaching::{Advise, Judge, Stage, Teach};
use std::fmt::Debug;

fn assert_same_either_way<Q: Request<Answer: Debug + PartialEq>>(request: Q) {
    let sent =
        Job::ask(&LocalRunner::at_once(Budget::Quick), std::slice::from_ref(&request))[0].wait();
    assert_eq!(sent, News::Done(request.run(&Worker::new(Budget::Quick), &|_| {})));
}

fn assert_random_game_travels<R: Teach>() {
    let (mut position, mut rng) = (R::default(), fastrand::Rng::with_seed(1));
    for _ in 0..50 {
        let Some(mv) = rng.choice(position.legal_moves()) else { break };
        assert_same_either_way(Judge { position: position.clone(), mv, best: None });
        assert_same_either_way(Advise::Game(position.clone(), Due::Move.into(), Stage::Beginner));
        position = position.after(mv).ok().unwrap().settled();
    }
}

#[test]
fn verdicts_and_hints_are_the_same_from_a_worker_as_from_a_call() {
    assert_random_game_travels::<gomoku::rules::Position>();
    assert_random_game_travels::<reversi::rules::Position>();
}

#[test]
fn a_request_that_no_game_lists_only_fails() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Unlisted;
    impl Request for Unlisted {
        type Answer = ();
        fn run(self, _: &Worker, _: &dyn Fn(())) {}
    }
    assert_eq!(Job::ask(&LocalRunner::on_threads(), &[Unlisted])[0].wait(), News::Failed);
}

#[test]
fn a_position_keeps_the_pass_that_led_to_it() {
    use gomoku::rules::{Position, Rule, Size};
    let passed = Position::new(Size::LARGE, Rule::Renju).passed().unwrap();
    assert_eq!(
        serde_json::from_str::<Position>(&serde_json::to_string(&passed).unwrap()).unwrap(),
        passed
    );
}

#[test]
fn each_request_of_a_list_gets_its_own_answer_although_others_are_dropped() {
    let position = reversi::rules::Position::default();
    let moves = position.legal_moves();
    let judge = |&mv| Judge { position, mv, best: None };
    let requests: Vec<_> = moves.iter().map(judge).collect();
    let jobs = Job::ask(&LocalRunner::on_threads(), &requests);
    let kept: Vec<_> = jobs.into_iter().zip(moves).skip(1).step_by(2).collect();
    assert_eq!(kept.len(), 2);
    for (job, mv) in kept {
        let News::Done(Some(verdict)) = job.wait() else { panic!("no verdict on {mv}") };
        assert_eq!(verdict.played.moves[0], mv);
    }
}
