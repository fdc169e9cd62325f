//! Whether the review finds the habit that was planted in a scripted child.

use crate::games::review;
use crate::pupils::Scripted;
use crate::{share, spell};
use black_and_white_world::teaching::{Findings, Habits, Pupil, Stage};

const GAMES_TOGETHER: usize = 5;

/// Of all tries, those in which the habit was one of the first two named, and the very first.
#[derive(Clone, Copy, Default)]
struct Tally {
    named: usize,
    first: usize,
    all: usize,
}

impl Tally {
    fn add(&mut self, place: Option<usize>) {
        self.named += usize::from(place.is_some_and(|it| it < 2));
        self.first += usize::from(place == Some(0));
        self.all += 1;
    }
}

fn print(name: &str, tallies: [Tally; 2]) {
    let [alone, together] =
        tallies.map(|it| format!("{}, {} first", share(it.named, it.all), it.first));
    println!("{name:22} {alone}   together {together}");
}

pub fn count<R: Scripted>(games: usize, first_seed: u64) {
    let mut totals = [Tally::default(); 2];
    for quirk in R::QUIRKS {
        let (mut tallies, mut reports) = ([Tally::default(); 2], Vec::new());
        let mut add = |kind: usize, place| {
            [&mut tallies, &mut totals].into_iter().for_each(|it| it[kind].add(place))
        };
        for lost in quirk.lost_games(first_seed).take(games) {
            let pupil = Pupil { side: Some(lost.side), stage: Some(Stage::Beginner) };
            let report =
                review(Findings::new(&lost.game, lost.game.tree.main_end(), pupil).only(lost.side));
            let place = quirk.place_in(&lost, &report);
            if place.is_none() {
                let planted: Vec<_> = lost.planted.iter().map(|index| index + 1).collect();
                let (moves, outline) = (spell(&lost.game.moves()), report.outline().join("\n"));
                eprintln!("{}, at {planted:?}: {moves}\n{outline}", quirk.topic);
            }
            add(0, place);
            reports.push((lost.side, report));
        }
        for reports in reports.chunks_exact(GAMES_TOGETHER) {
            let games: Vec<_> = reports.iter().map(|(side, report)| (*side, report)).collect();
            let faults = Habits::across(&games).faults;
            add(1, quirk.place_among(faults.iter().map(|it| it.topic.name.to_string())));
        }
        print(quirk.topic, tallies);
    }
    print("All", totals);
}
