//! How many mistakes get a reason, and whether what is said is true.

use crate::games::positions;
use crate::plain::{Checked, check, remarks};
use crate::share;
use black_and_white_world::host::LocalRunner;
use black_and_white_world::model::{Engine, Game, Limits, Query, Stop};
use black_and_white_world::teaching::{Findings, Grade, sentences};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Default)]
struct Tally(usize, usize);

impl Tally {
    fn add(&mut self, holds: bool) {
        (self.0, self.1) = (self.0 + usize::from(holds), self.1 + 1);
    }
}

pub fn count<R: Checked>(games: impl Iterator<Item = Game<R>>, refute_ms: Option<u64>) {
    let [mut explained, mut turning, mut turned, mut praised, mut wrong, mut refuted] =
        <[Tally; 6]>::default();
    let mut codes = BTreeMap::<_, usize>::new();
    for game in games {
        let findings =
            Findings::start(&game, game.tree.main_end(), &LocalRunner::on_threads()).finished();
        turned.add(findings.turning_point().is_some());
        praised.add(findings.summary().is_some_and(|it| it.good_move.is_some()));
        for ((index, verdict), position) in findings.judged().zip(positions(&game)) {
            for remark in remarks(position, verdict) {
                let result = check(position, [&verdict.played, &verdict.best], &remark);
                wrong.add(
                    result
                        .inspect_err(|why| println!("{}\n{why}", spell(&game.moves()[..index])))
                        .is_err(),
                );
            }
            if findings.turning_point() == Some(index) {
                turning.add(verdict.reason.is_some());
            }
            let is_mistake = verdict.grade >= Some(Grade::Mistake);
            if verdict.reason.is_none() && (is_mistake || findings.turning_point() == Some(index)) {
                let (moves, account) =
                    (spell(&game.moves()[..=index]), sentences::account(verdict));
                let (from, to) = (verdict.best.chance, verdict.played.chance);
                let turns = if findings.turning_point() == Some(index) { ", turning" } else { "" };
                eprintln!("{moves} ({from:.2} to {to:.2}{turns}): {account}");
            }
            if is_mistake {
                explained.add(verdict.reason.is_some());
                verdict
                    .reason
                    .iter()
                    .for_each(|reason| *codes.entry(reason.code.clone()).or_default() += 1);
            }
            if let Some(time) =
                refute_ms.filter(|_| verdict.grade.is_some() && !verdict.best.is_lost())
            {
                refuted.add(loses(&position.after(verdict.best.moves[0]).unwrap(), time));
            }
        }
    }
    for (code, &count) in &codes {
        println!("  {code:20} {}", share(count, explained.0));
    }
    let rows = [
        ("Mistakes and blunders with a reason", explained),
        ("Turning moves with a reason", turning),
        ("Games with a turning move", turned),
        ("Games with a good move", praised),
        ("Sentences that fail the plain check", wrong),
        ("Advised moves that a longer search refutes", refuted),
    ];
    for (name, Tally(part, whole)) in rows.into_iter().filter(|row| row.1.1 > 0) {
        println!("{name:44} {}", share(part, whole));
    }
}

/// Whether the side that has just moved is proved lost within `milliseconds`.
fn loses<R: Checked>(position: &R, milliseconds: u64) -> bool {
    let limits = Limits { time: Some(Duration::from_millis(milliseconds)), ..Limits::default() };
    let query = Query { lines: 1, also: None, limits };
    let answer = R::Engine::default().analyse(position, &query, &Stop::default(), &mut |_| {});
    answer.lines.first().is_some_and(|line| line.is_won())
}

fn spell<M: ToString>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}
