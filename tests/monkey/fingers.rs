//! A finger that lands anywhere, on whatever screen the last stroke led to.

use crate::common::Player;
use crate::{check, setting};
use black_and_white_world::ui::{Pos, Rect, SCREEN, Target, Touch};
use black_and_white_world::words::{Device, Language};
use std::collections::BTreeSet;
use std::time::Duration;

#[test]
fn a_finger_alone_reaches_the_screens_and_loses_no_game() {
    let mut rng = fastrand::Rng::with_seed(setting("BWW_MONKEY_SEED", 1));
    let (mut player, mut checked, mut seen) = (Player::default(), None, BTreeSet::new());
    for stroke in 0..6_000 {
        let controls: Vec<_> =
            player.app.targets().in_view().filter(|it| it.1 != Target::Cover).collect();
        let area =
            rng.choice(controls).filter(|_| rng.u8(..8) > 0).map_or(SCREEN, |it| it.0).grown(4);
        let mut spot =
            |area: Rect| Pos::new(rng.i32(area.x0..=area.x1), rng.i32(area.y0..=area.y1));
        let (from, far) = (spot(area), spot(SCREEN.grown(60)));
        let touches = match rng.u8(..12) {
            0 => vec![Touch::Down(from), Touch::Move(far), Touch::Up(far)],
            1 => vec![Touch::Down(from), Touch::Cancel],
            2..5 => [Touch::Down(from), Touch::Up(from)].repeat(2),
            _ => vec![Touch::Down(from), Touch::Up(from)],
        };
        touches.iter().for_each(|&touch| player.app.touch(touch, 55));
        player.tick(Duration::from_millis(450));
        player.app.stay();
        if let Err(fault) = check(&mut player, &mut checked, false) {
            panic!("after stroke {stroke}, {touches:?}: {fault}");
        }
        if seen.insert(player.app.top().name()) || stroke % 16 == 0 {
            for language in Language::ALL {
                assert_eq!(
                    player.proofread_on(Device::Touch, language).1,
                    [""; 0],
                    "stroke {stroke}"
                );
            }
        }
    }
    assert!(seen.len() >= 25, "it reached only {seen:?}");
}
