//! The verdict on a choice that an opening rule asked for.

use super::analyst::{Analyst, Effort};
use crate::model::{Ask, Due, Game, NodeId, Play, Request, Side, Worker};
use crate::teaching::teach::Teach;
use crate::words::{Phrase, coordinates, phrase};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// A choice that gives away less chance than this is as good as any.
const FINE: f32 = 0.1;

/// A swap, a number, the offers together, or the pick.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct JudgeChoice<R: Teach> {
    position: R,
    ask: Ask<R::Move>,
    play: Play<R::Move>,
}

impl<R: Teach> JudgeChoice<R> {
    /// Those on the way to `end`, each with the node that it was made at.
    pub fn along(game: &Game<R>, end: NodeId) -> Vec<(NodeId, Self)> {
        let choice = |pair: &[NodeId]| {
            let (ask, play) = (game.opening(pair[0]).ask(), game.tree.play(pair[1])?);
            let is_whole =
                !matches!(ask.due, Due::Move | Due::Lay { .. } | Due::Offer { left: 2.. });
            is_whole.then(|| {
                (pair[0], Self { position: game.tree.position(pair[0]).clone(), ask, play })
            })
        };
        game.tree.line(end).windows(2).filter_map(choice).collect()
    }

    /// Black's best fifth moves that are not alike, with Black's chance after each. If the fourth is
    /// still to come, it is taken to be White's best.
    fn fifths(&self, most: u8, analyst: &mut Analyst<R>) -> Option<Vec<(R::Move, f32)>> {
        let mut position = self.position.clone();
        if position.turn() == Side::White {
            position = position.after(analyst.favourite(&position)?.moves[0]).ok()?;
        }
        let (lines, mut seen) =
            (analyst.best_lines(&position, 2 * usize::from(most))?, HashSet::new());
        let is_new = |&(mv, _): &(R::Move, f32)| {
            position.after(mv).is_ok_and(|it| seen.insert(it.canonical_hash()))
        };
        Some(
            lines
                .iter()
                .map(|line| (line.moves[0], line.chance))
                .filter(is_new)
                .take(most.into())
                .collect(),
        )
    }

    /// With best play, through whatever steps remain.
    fn blacks_chance(&self, analyst: &mut Analyst<R>) -> Option<f32> {
        let chance = analyst.favourite(&self.position)?.chance;
        let black = if self.position.turn() == Side::Black { chance } else { 1.0 - chance };
        Some(match self.ask.counts {
            Some((fewest, most)) if fewest == most => self.fifths(most, analyst)?.last()?.1,
            // A later step can make the game even, but can never help Black.
            Some(_) => black.min(0.5),
            None => black,
        })
    }

    fn swap(&self, may_branch: bool, analyst: &mut Analyst<R>) -> Option<Phrase> {
        let black = self.blacks_chance(analyst)?;
        let mut options =
            vec![(Play::Take(Side::Black), black), (Play::Take(Side::White), 1.0 - black)];
        if may_branch {
            let offered =
                self.ask.counts.and_then(|(_, most)| Some(self.fifths(most, analyst)?.last()?.1));
            options.push((Play::Branch, offered.unwrap_or(0.5)));
        }
        let name = |play: Play<R::Move>| match play {
            Play::Take(side) => phrase!(taking, side),
            _ if self.ask.counts.is_some() => phrase!(offering_ten),
            _ => phrase!(adding_two),
        };
        verdict(options.iter().map(|&(play, chance)| (name(play), chance, play == self.play)))
    }

    /// The other player takes the better side, so whoever names the number is left the worse.
    fn declaration(&self, most: u8, analyst: &mut Analyst<R>) -> Option<Phrase> {
        let options = (1..).zip(self.fifths(most, analyst)?).map(|(count, (_, chance))| {
            (
                phrase!(asking_for, count),
                chance.min(1.0 - chance),
                self.play == Play::Declare(count),
            )
        });
        verdict(options)
    }

    /// Black's chance after each.
    fn tested(
        &self,
        offers: impl Iterator<Item = R::Move>,
        analyst: &mut Analyst<R>,
    ) -> Option<Vec<(R::Move, f32)>> {
        offers.map(|mv| Some((mv, analyst.test(&self.position, mv)?.chance))).collect()
    }

    /// A set of offers is worth its worst.
    fn offers(&self, last: R::Move, analyst: &mut Analyst<R>) -> Option<Phrase> {
        let made: Vec<_> = self.ask.offers.iter().copied().chain([last]).collect();
        let worst =
            |offers: Vec<(R::Move, f32)>| offers.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        let (weakest, chance) = worst(self.tested(made.iter().copied(), analyst)?)?;
        let best: Vec<_> =
            self.fifths(made.len() as u8, analyst)?.into_iter().map(|it| it.0).collect();
        let (_, due) = worst(self.tested(best.iter().copied(), analyst)?)?;
        let moves = best
            .into_iter()
            .map(coordinates)
            .reduce(|first, second| phrase!(two_items, first, second))?;
        let own = (phrase!(offering_down_to, mv = coordinates(weakest)), chance, true);
        verdict([own, (phrase!(offering, moves), due, false)].into_iter())
    }

    fn pick(&self, analyst: &mut Analyst<R>) -> Option<Phrase> {
        let option = |(mv, chance): (R::Move, f32)| {
            (phrase!(keeping, mv = coordinates(mv)), 1.0 - chance, self.play == Play::Move(mv))
        };
        verdict(self.tested(self.ask.offers.iter().copied(), analyst)?.into_iter().map(option))
    }
}

/// Each option has its name, the chance that it leaves whoever chose, and whether it was chosen.
fn verdict(options: impl Iterator<Item = (Phrase, f32, bool)>) -> Option<Phrase> {
    let options: Vec<_> = options.collect();
    let (choice, chance, _) = options.iter().find(|it| it.2)?.clone();
    let (better, due, _) = options.iter().max_by(|a, b| a.1.total_cmp(&b.1))?.clone();
    let [percent, best] = [chance, due].map(|it| ((100.0 * it).round() as i32).clamp(1, 99));
    Some(match due - chance < FINE {
        true => phrase!(choice_fine, choice, percent),
        false => phrase!(choice_poor, choice, percent, better, best),
    })
}

impl<R: Teach> Request for JudgeChoice<R> {
    /// `None` if the search was stopped.
    type Answer = Option<Phrase>;

    fn run(self, worker: &Worker, _: &dyn Fn(Self::Answer)) -> Self::Answer {
        let analyst = &mut Analyst::new(Effort::Ponder, worker);
        match (self.ask.due, self.play) {
            (Due::Swap { may_branch }, _) => self.swap(may_branch, analyst),
            (Due::Declare { most }, _) => self.declaration(most, analyst),
            (_, Play::Offer(last)) => self.offers(last, analyst),
            _ => self.pick(analyst),
        }
    }
}
