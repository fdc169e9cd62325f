//! What the coach is saying about the move under discussion. It asks before it tells.

use crate::model::Job;
use crate::screens::Context;
use crate::screens::board::{Demo, FirstMove, Look};
use crate::teaching::{Judge, Verdict, sentences};
use crate::ui::Colour;
use crate::words::{Phrase, coordinates, phrase};

pub enum Talk<R: Look> {
    /// The move has no verdict yet.
    Waiting,
    /// Of a move with no grade.
    Approval(Demo<R>),
    Question,
    Clue(Demo<R>),
    Judging(R::Move, Job<Option<Verdict<R::Move>>>),
    /// The player's try, and whether it will do.
    Marked(Demo<R>, bool),
    Fault(Demo<R>),
    Remedy(Demo<R>),
}

impl<R: Look> Talk<R> {
    pub fn begin(position: &R, verdict: Option<&Verdict<R::Move>>) -> Self {
        match verdict {
            None => Self::Waiting,
            Some(verdict) if verdict.grade.is_some() => Self::Question,
            Some(verdict) => {
                let shown_as = if verdict.is_excused { FirstMove::Made } else { FirstMove::Good };
                Self::Approval(Demo::new(position, sentences::approval(verdict), shown_as))
            }
        }
    }

    pub fn clue(position: &R, Verdict { best, merit, .. }: &Verdict<R::Move>) -> Self {
        let clue = sentences::clue(position, best, merit.as_ref());
        Self::Clue(Demo::new(position, clue, FirstMove::Offered))
    }

    pub fn fault(position: &R, verdict: &Verdict<R::Move>) -> Self {
        Self::Fault(Demo::new(position, sentences::fault(verdict), FirstMove::Bad))
    }

    pub fn remedy(position: &R, verdict: &Verdict<R::Move>) -> Self {
        Self::Remedy(Demo::new(position, sentences::remedy(verdict), FirstMove::Good))
    }

    pub fn marked(position: &R, tried: &Verdict<R::Move>) -> Self {
        let will_do = tried.grade.is_none();
        let opening = if will_do { FirstMove::Good } else { FirstMove::Bad };
        Self::Marked(Demo::new(position, sentences::mark(tried), opening), will_do)
    }

    /// A try is held against the review's own best move, so that the two cannot disagree.
    pub fn judge(position: &R, known: &Verdict<R::Move>, mv: R::Move, context: &Context) -> Self {
        if known.played.moves[0] == mv {
            return Self::marked(position, known);
        }
        let request = Judge { position: position.clone(), mv, best: Some(known.best.clone()) };
        Self::Judging(mv, context.ask(&request))
    }

    pub fn demo(&self) -> Option<&Demo<R>> {
        match self {
            Self::Waiting | Self::Question | Self::Judging(..) => None,
            Self::Approval(demo) | Self::Clue(demo) | Self::Marked(demo, _) => Some(demo),
            Self::Fault(demo) | Self::Remedy(demo) => Some(demo),
        }
    }

    pub fn demo_mut(&mut self) -> Option<&mut Demo<R>> {
        match self {
            Self::Waiting | Self::Question | Self::Judging(..) => None,
            Self::Approval(demo) | Self::Clue(demo) | Self::Marked(demo, _) => Some(demo),
            Self::Fault(demo) | Self::Remedy(demo) => Some(demo),
        }
    }

    /// Whether the player is looking for a move.
    pub fn is_asking(&self) -> bool {
        matches!(self, Self::Question | Self::Clue(_))
    }

    pub fn tried(&self) -> Option<R::Move> {
        match self {
            Self::Judging(mv, _) => Some(*mv),
            Self::Marked(demo, _) => demo.first_move(),
            _ => None,
        }
    }

    pub fn title(&self, position: &R, verdict: Option<&Verdict<R::Move>>) -> (Phrase, Colour) {
        let is_best = verdict.is_some_and(|it| it.is_best() && !it.is_imposed);
        match self {
            Self::Fault(_) => (phrase!(fault_title), Colour::Red),
            Self::Approval(_) | Self::Remedy(_) if is_best => {
                (phrase!(good_heading), Colour::Green)
            }
            Self::Approval(_) if verdict.is_some_and(sentences::is_praised) => {
                (phrase!(good_heading), Colour::Green)
            }
            Self::Remedy(_) => (phrase!(remedy_title), Colour::Green),
            Self::Marked(_, true) => (phrase!(try_title), Colour::Green),
            Self::Marked(_, false) => (phrase!(try_title), Colour::Red),
            Self::Clue(_) => (phrase!(clue_title), Colour::Cyan),
            _ => (phrase!(side_moves, side = position.turn()), Colour::DarkGrey),
        }
    }

    pub fn text(&self, position: &R, verdict: Option<&Verdict<R::Move>>) -> Phrase {
        let side = position.turn();
        match (self.demo(), self.tried(), verdict) {
            (Some(demo), ..) => demo.text.clone(),
            (_, Some(mv), _) => phrase!(judging_try, mv = coordinates(mv)),
            (.., Some(verdict)) if verdict.grade.is_some() => {
                phrase!(find_better, side, mv = coordinates(verdict.played.moves[0]))
            }
            (.., Some(_)) => phrase!(find_best, side),
            (.., None) => phrase!(still_to_judge),
        }
    }
}
