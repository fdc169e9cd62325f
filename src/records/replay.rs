//! Playing a record's moves through the rules, into a tree.

use super::error::{Fault, Flaw, excerpt};
use super::spot::{Spot, Step};
use super::{gomoku, reversi};
use crate::model::marks::{CROSS, LABEL};
use crate::model::{NodeId, Play, Rules, Tree};
use crate::words::{Phrase, phrase, verbatim};
use std::time::Duration;

/// A position in which a record's spots can be played.
pub trait Recorded: Rules {
    /// Why a pass that is not forced is refused.
    fn why_no_pass(&self) -> Phrase;

    fn move_on(&self, spot: Spot) -> Result<Self::Move, Phrase>;

    /// Two letters, or none for a pass.
    fn sgf_point(&self, mv: Self::Move) -> String;
}

impl Recorded for reversi::Position {
    fn why_no_pass(&self) -> Phrase {
        phrase!(needless_pass)
    }

    fn move_on(&self, spot: Spot) -> Result<reversi::Move, Phrase> {
        spot.square().map(reversi::Move::Place).ok_or(phrase!(square_off_board))
    }

    fn sgf_point(&self, mv: reversi::Move) -> String {
        let reversi::Move::Place(square) = mv else { return String::new() };
        letters(square.column(), square.row())
    }
}

impl Recorded for gomoku::Position {
    fn why_no_pass(&self) -> Phrase {
        phrase!(no_pass_in_gomoku)
    }

    fn move_on(&self, spot: Spot) -> Result<gomoku::Point, Phrase> {
        let size = self.size();
        spot.point(size).ok_or_else(|| phrase!(point_off_this_board, size = verbatim(size)))
    }

    fn sgf_point(&self, point: gomoku::Point) -> String {
        letters(point.column(), self.size().get() - 1 - point.row())
    }
}

fn letters(column: u8, row: u8) -> String {
    [column, row].into_iter().map(|number| char::from(b'a' + number)).collect()
}

/// How far one line has come. Its passes may be written or left out.
#[derive(Clone, Copy)]
pub struct Replay {
    pub node: NodeId,
    has_written_pass: bool,
}

impl Replay {
    pub const START: Self = Self { node: NodeId::ROOT, has_written_pass: false };

    /// Notes the time that the last step left. A forced pass has no node to hold it.
    pub fn time<R: Rules>(self, tree: &mut Tree<R>, left: Duration) {
        if !self.has_written_pass && self.node != NodeId::ROOT {
            tree.set_left(self.node, Some(left));
        }
    }

    pub fn play<'a, R: Recorded>(
        &mut self,
        tree: &mut Tree<R>,
        step: Step<'a>,
    ) -> Result<(), Flaw<'a>> {
        let (number, position) = (tree.number(self.node) + 1, tree.position(self.node));
        let illegal =
            |square, reason| Flaw::new(step.written, Fault::Illegal { number, square, reason });
        let passer = tree.passer(self.node).filter(|_| !self.has_written_pass);
        let Some(spot) = step.spot else {
            if passer.is_none() && position.outcome().is_none() {
                let side = position.turn();
                if step.side == Some(side.other()) && position.passed().is_some() {
                    return Err(illegal("pass".into(), phrase!(other_sides_turn, side)));
                }
                let refusal = illegal("pass".into(), position.why_no_pass());
                self.node = tree.add_play(self.node, Play::Pass).ok_or(refusal)?;
                return Ok(());
            }
            self.has_written_pass = true;
            return Ok(());
        };
        let mv = position.move_on(spot).map_err(|reason| illegal(excerpt(step.written), reason))?;
        if step.side == Some(position.turn().other()) && position.outcome().is_none() {
            let stuck = passer.and_then(|_| tree.before_pass(self.node));
            let reason = stuck.and_then(|stuck| stuck.after(mv).err()).map(Into::into);
            let reason =
                reason.unwrap_or_else(|| phrase!(other_sides_turn, side = position.turn()));
            return Err(illegal(mv.to_string(), reason));
        }
        let is_past_foul = position.outcome().is_some();
        let node = tree.add_recorded(self.node, mv).map_err(|reason| {
            let foul = foul_at(tree, self.node).map(|fault| Flaw::new(step.written, fault));
            foul.unwrap_or_else(|| illegal(mv.to_string(), reason.into()))
        })?;
        if is_past_foul {
            mark_foul(tree, self.node);
        }
        *self = Self { node, has_written_pass: false };
        Ok(())
    }
}

/// Crosses out the foul at `node`, which play went on past, unless an earlier reading has.
fn mark_foul<R: Recorded>(tree: &mut Tree<R>, node: NodeId) {
    let Some(mv) = tree.last_move(node) else { return };
    let cross = (CROSS.into(), tree.start().sgf_point(mv));
    let note = tree.note_mut(node);
    if !note.properties.contains(&cross) {
        note.properties.push(cross);
        note.say(&phrase!(unclaimed_foul).in_writing());
    }
}

/// Whether play goes on past a foul on the main line.
pub fn has_unclaimed_foul<R: Rules>(tree: &Tree<R>) -> bool {
    let line = tree.line(tree.main_end());
    line[..line.len() - 1].iter().any(|&node| foul_at(tree, node).is_some())
}

/// An overline ends the game, so where play goes on past one, it is the foul that is to blame.
fn foul_at<R: Rules>(tree: &Tree<R>, node: NodeId) -> Option<Fault> {
    let mv = tree.last_move(node)?;
    let reason = tree.position(tree.parent(node)?).after(mv).err()?.into();
    Some(Fault::Illegal { number: tree.number(node), square: mv.to_string(), reason })
}

/// The tree of a single line. `times` are what was left after some of the steps, in order.
pub fn replay<'a, R: Recorded>(
    start: R,
    steps: &[Step<'a>],
    times: &[(usize, Duration)],
) -> Result<Tree<R>, Flaw<'a>> {
    let (mut tree, mut replay, mut times) =
        (Tree::new(start), Replay::START, times.iter().peekable());
    for (index, &step) in steps.iter().enumerate() {
        replay.play(&mut tree, step)?;
        while let Some(&(_, left)) = times.next_if(|time| time.0 == index) {
            replay.time(&mut tree, left);
        }
    }
    Ok(tree)
}

/// Letters the fifth stones that were offered, on the main line's position of four stones. Labels
/// are what every reader of SGF shows.
pub fn label_offers<R: Recorded>(tree: &mut Tree<R>, offers: &[Spot]) {
    let line = tree.line(tree.main_end());
    let Some(node) = line.into_iter().find(|&node| tree.number(node) == 4) else { return };
    let position = tree.position(node);
    let moves = offers.iter().filter_map(|&spot| position.move_on(spot).ok());
    let labels = offer_labels(position, moves.filter(|&mv| position.after(mv).is_ok()));
    tree.note_mut(node).properties.extend(labels);
}

pub fn offer_labels<R: Recorded>(
    position: &R,
    offers: impl Iterator<Item = R::Move>,
) -> Vec<(String, String)> {
    let labels = offers.zip('A'..='Z');
    labels
        .map(|(mv, letter)| (LABEL.into(), format!("{}:{letter}", position.sgf_point(mv))))
        .collect()
}
