//! Drills of a study whose moves are marked as good or bad.

use crate::common::Player;
use crate::seating::Reversi;
use crate::study::studying;
use black_and_white_world::ui::Key;

/// Drills these lines as Black. A sign marks the move before it.
fn drilling(lines: &[&str]) -> Player {
    let mut player = studying::<Reversi>("");
    for line in lines {
        for word in line.split(' ') {
            match word {
                "!" | "?" | "??" => player.type_text(word),
                "?!" => player.type_text("???"),
                point => player.touch::<Reversi>(point),
            }
        }
        player.key(Key::Home);
    }
    player.letters("o");
    player.key(Key::Home);
    player.letters("b");
    assert_eq!(player.app.top().name(), "drill");
    player
}

fn play(player: &mut Player, points: &str) {
    for point in points.split(' ') {
        player.touch::<Reversi>(point);
        player.wait(1_500);
    }
}

#[test]
fn a_move_that_is_marked_as_bad_is_a_slip_and_the_next_click_is_played() {
    for sign in ["?", "??", "?!"] {
        let mut player = drilling(&[&format!("f5 d6 c3 {sign} d3 c4"), "f5 d6 c5 !"]);
        play(&mut player, "f5 c3");
        player.shoot("drill-marked");
        assert!(player.sees(&format!("C3 is marked {sign} in your lines. Try again.")));
        play(&mut player, "c5");
        assert!(player.sees("The end of the line, with one slip."), "{sign}");
    }
}

#[test]
fn a_bad_move_stays_bad_when_it_transposes_to_a_good_line() {
    let mut player = drilling(&["f5 d6 c3 d3 c4", "f5 d6 c4 d3 c3 ??"]);
    play(&mut player, "f5 c4 c3");
    assert!(player.sees("C3 is marked ?? in your lines. Try again."));
    player.letters("a");
    play(&mut player, "f5 c3 c4");
    assert!(player.sees("The end of the line, with no slip. Well done!"));
}

#[test]
fn where_the_only_move_is_bad_the_engine_judges_a_better_one() {
    let mut player = drilling(&["f5 d6 c3 ??"]);
    play(&mut player, "f5");
    player.shoot("drill-find-better");
    assert!(player.sees("Your move here is marked as bad. Find a better one for Black."));
    play(&mut player, "c3 c5");
    assert!(player.sees("The end of the line, with one slip."));
}

#[test]
fn the_opponents_bad_moves_and_a_gambit_with_no_alternative_are_drilled() {
    let mut player = drilling(&["f5 f4 ?? e3 ?!"]);
    play(&mut player, "f5 e3");
    assert!(player.sees("The end of the line, with no slip. Well done!"));
}
