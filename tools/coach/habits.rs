//! Whether the review finds the habit that was planted in a scripted child.

use crate::games::review;
use crate::pupils::Scripted;
use crate::{share, spell};
use black_and_white_world::teaching::{Findings, Habits, Pupil, Report, Stage};

const GAMES_TOGETHER: usize = 5;

pub fn count<R: Scripted>(games: usize, first_seed: u64) {
    let mut totals = [0; 3];
    for quirk in R::QUIRKS {
        let (mut found, mut reports) = (0, Vec::new());
        for lost in quirk.lost_games(first_seed).take(games) {
            let pupil = Pupil { side: Some(lost.side), stage: Some(Stage::Beginner) };
            let findings =
                Findings::new(&lost.game, lost.game.tree.main_end(), pupil).only(lost.side);
            let report = review(findings);
            if quirk.is_found(&lost, &report) == [true; 2] {
                found += 1;
            } else {
                let planted: Vec<_> = lost.planted.iter().map(|index| index + 1).collect();
                let (moves, outline) = (spell(&lost.game.moves()), report.outline().join("\n"));
                eprintln!("{}, at {planted:?}: {moves}\n{outline}", quirk.topic);
            }
            reports.push((lost.side, report));
        }
        let is_named = |reports: &&[(_, Report<_>)]| {
            let games: Vec<_> = reports.iter().map(|(side, report)| (*side, report)).collect();
            let faults = Habits::across(&games).faults;
            quirk.is_named(faults.iter().map(|it| it.topic.name.to_string()))
        };
        let together = reports.chunks_exact(GAMES_TOGETHER).filter(is_named).count();
        let sets = games / GAMES_TOGETHER;
        println!("{:22} {}   together {}", quirk.topic, share(found, games), share(together, sets));
        totals = [totals[0] + found, totals[1] + together, totals[2] + sets];
    }
    let (all, together) = (share(totals[0], games * R::QUIRKS.len()), share(totals[1], totals[2]));
    println!("{:22} {all}   together {together}", "All");
}
