//! Which game a record means when it does not say.
//!
//! Nearly every Reversi game is legal Gomoku too, even one with a slip of the pen. So being
//! legal Gomoku proves little, while each legal Reversi move is strong evidence.

use super::draft::{Draft, Leaning};
use super::error::{Fault, Flaw};
use super::spot::Spot;
use super::{GameKind, Record, reversi};
use crate::model::Rules;
use crate::words::phrase;

/// This many legal Reversi moves from the start do not happen by chance.
const SURELY_REVERSI: usize = 8;

/// Judges a draft as the game that it names, or else that the user chose, or else that it fits.
pub fn judge<'a>(draft: &Draft<'a>, chosen: Option<GameKind>) -> Result<Record, Flaw<'a>> {
    if draft.labels.leaning == Some(Leaning::Go) && chosen != Some(GameKind::Gomoku) {
        let game_of_go = || Fault::Unplayable(phrase!(game_of_go)).into();
        return draft.judge(GameKind::Gomoku).ok().filter(is_won).ok_or_else(game_of_go);
    }
    match named(draft).or(chosen) {
        Some(kind) => draft.judge(kind),
        None => by_moves(draft),
    }
}

fn named(draft: &Draft) -> Option<GameKind> {
    let labels = draft.labels;
    let is_gomoku = labels.rule.is_some() || labels.size.is_some_and(|size| size != 8);
    (draft.board.map(|_| GameKind::Reversi).or(labels.kind))
        .or(is_gomoku.then_some(GameKind::Gomoku))
}

fn by_moves<'a>(draft: &Draft<'a>) -> Result<Record, Flaw<'a>> {
    let spots = || draft.steps.iter().filter_map(|step| step.spot);
    let legal = legal_in_reversi(spots());
    let fits = spots().all(|spot| spot.square().is_some());
    let has_pass = draft.steps.iter().any(|step| step.spot.is_none());
    let leans = |kind| draft.labels.leaning == Some(Leaning::Towards(kind));
    if legal >= SURELY_REVERSI || (fits && (has_pass || leans(GameKind::Reversi))) {
        return draft.judge(GameKind::Reversi);
    }
    if leans(GameKind::Gomoku) {
        return draft.judge(GameKind::Gomoku);
    }
    let opens_as_reversi = legal >= 2 || (legal == 1 && fits);
    let likely = if opens_as_reversi { GameKind::Reversi } else { GameKind::Gomoku };
    let opens_in_centre = matches!(spots().next(), Some(Spot::Named(6.., 6..)));
    match draft.judge(GameKind::Gomoku) {
        Ok(record)
            if likely == GameKind::Gomoku && (!fits || opens_in_centre || is_won(&record)) =>
        {
            Ok(record)
        }
        Ok(_) => Err(Fault::EitherGame { likely }.into()),
        Err(_) => draft.judge(likely),
    }
}

/// The kind that most games of a list surely are, if none is surely the other.
pub fn leaning_of(games: &[Vec<Spot>]) -> Option<Leaning> {
    let (mut reversi, mut gomoku) = (0, 0);
    for game in games {
        match legal_in_reversi(game.iter().copied()) {
            SURELY_REVERSI.. => reversi += 1,
            0 | 1 if game.iter().any(|spot| spot.square().is_none()) => gomoku += 1,
            _ => {}
        }
    }
    let kind = if reversi > 0 { GameKind::Reversi } else { GameKind::Gomoku };
    let is_clear = reversi.min(gomoku) == 0 && 2 * reversi.max(gomoku) >= games.len();
    is_clear.then_some(Leaning::Towards(kind))
}

fn is_won(record: &Record) -> bool {
    matches!(record, Record::Gomoku(game) if game.end().outcome().is_some())
}

/// How many of these moves are legal Reversi from the usual start.
pub fn legal_in_reversi(spots: impl Iterator<Item = Spot>) -> usize {
    let mut position = reversi::Position::default();
    let mut play = |spot: Spot| {
        if let Some(pass) = position.forced_pass() {
            position.play(pass).ok()?;
        }
        position.play(reversi::Move::Place(spot.square()?)).ok()
    };
    spots.map_while(&mut play).count()
}
