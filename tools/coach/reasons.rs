//! Which reasons the coach gives, whom it takes its pupils for, and whether what it says is true.

use crate::games::positions;
use crate::plain::{Checked, check_all};
use crate::{review, share, spell};
use black_and_white_world::model::{Game, Side};
use black_and_white_world::teaching::Grade;
use std::collections::BTreeMap;

pub fn count<R: Checked>(games: impl Iterator<Item = Game<R>>) {
    let (mut codes, mut stages) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    let (mut sentences, mut wrong) = (0, 0);
    for game in games {
        let findings = review(&game);
        Side::BOTH.iter().for_each(|&side| *stages.entry(findings.stage(side)).or_default() += 1);
        for (index, position) in positions(&game).into_iter().enumerate() {
            let verdict = findings.whole(index).expect("the engine judges every move");
            for result in check_all(position, verdict) {
                let complain = |why: &String| println!("{}\n{why}", spell(&game.moves()[..index]));
                sentences += 1;
                wrong += usize::from(result.inspect_err(complain).is_err());
            }
            if verdict.grade >= Some(Grade::Mistake) {
                let code = verdict.reason().map_or("none".into(), |reason| reason.code.clone());
                *codes.entry(code).or_default() += 1;
            }
        }
    }
    for (code, &count) in &codes {
        println!("  {code:20} {}", share(count, codes.values().sum()));
    }
    println!("Stages read from the play: {stages:?}");
    println!("Sentences that fail the plain check {}", share(wrong, sentences));
}
