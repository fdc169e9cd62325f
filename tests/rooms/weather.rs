//! Seeded games through cuts and kills at random, beside a plain list of what was acknowledged.

use crate::pair::{Pair, SERVER};
use crate::{Gomoku, Reversi};
use black_and_white_world::model::{Due, Play};
use black_and_white_world::screens::board::Look;
use black_and_white_world::ui::Key;

/// Makes any act that is due, by the keys and the board alone.
fn act<R: Look>(pair: &mut Pair, rng: &mut fastrand::Rng) {
    for player in
        [&mut pair.host, &mut pair.guest].into_iter().filter(|it| it.line().view().is_some())
    {
        let game = player.told::<R>();
        match game.due().1 {
            _ if game.is_over() || player.view().you != Some(game.due().0) => {}
            Due::Swap { .. } => player.key(Key::Char(['b', 't'][rng.usize(..2)])),
            Due::Declare { .. } => player.click(player.find_below("2", 400).unwrap_or_default()),
            _ => {
                let mut moves = game.position().legal_moves();
                rng.shuffle(&mut moves);
                let is_allowed = |mv: &&R::Move| {
                    [Play::Move(**mv), Play::Offer(**mv)]
                        .into_iter()
                        .any(|it| game.check(it).is_ok())
                };
                player.stone::<R>(&moves.iter().find(is_allowed).unwrap().to_string());
            }
        }
    }
}

fn weather<R: Look>(title: &str, choices: &[&str], seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut pair = Pair::seated(title, choices, seed.is_multiple_of(2));
    let mut acknowledged = String::new();
    for _ in 0..90 {
        act::<R>(&mut pair, &mut rng);
        match rng.u8(..24) {
            0 => pair = pair.restart_host(),
            1 => pair = pair.restart_guest(),
            2 => pair.server = pair.server.take().map(drop).map(|()| pair.network.serve(SERVER)),
            3 => pair.guest.network.set_plugged(false),
            4..=8 => pair.guest.network.set_plugged(true),
            _ => {}
        }
        pair.wait([50, 100, 100, 5_000][rng.usize(..4)]);
        for player in [&pair.host, &pair.guest].into_iter().filter(|it| it.line().view().is_some())
        {
            let moves = player.moves::<R>();
            assert!(
                moves.starts_with(&acknowledged) || acknowledged.starts_with(&moves),
                "seed {seed}"
            );
            acknowledged = if moves.len() > acknowledged.len() { moves } else { acknowledged };
        }
    }
    pair.guest.network.set_plugged(true);
    pair.wait(20_000);
    let [hosts, guests] = [&pair.host, &pair.guest].map(|it| it.moves::<R>());
    assert!(hosts == guests && hosts.starts_with(&acknowledged), "seed {seed}");
    assert!(pair.host.view().game.length >= 9, "seed {seed}: {hosts}");
}

#[test]
fn no_acknowledged_move_is_lost_under_any_rule() {
    weather::<Reversi>("Reversi", &[], 1);
    weather::<Reversi>("Reversi", &["More", "15 min"], 2);
    weather::<Gomoku>("Gomoku", &["Renju", "More", "Swap2"], 3);
    for (seed, rule) in (4..).zip(["RIF", "Yamaguchi", "Soosorv-8", "Taraguchi"]) {
        weather::<Gomoku>("Gomoku", &["More", "Other", rule], seed);
    }
}
