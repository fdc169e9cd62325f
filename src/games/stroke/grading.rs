//! How hard a board is for a careful player who does not plan.
//!
//! That player starts on a dead end if there is one, likes to hug walls, and never takes a step
//! that at once cuts circles off or leaves two dead ends. What defeats such a player needs thought.

use super::circles::Circles;
use super::rules::Board;

/// How many unfinished lines are followed at once.
const BEAM_WIDTH: usize = 1500;

/// An unfinished line, and the chance that the player draws it.
#[derive(Clone, Copy)]
struct Walk {
    left: Circles,
    head: Circles,
    chance: f64,
}

/// The difficulty in bits: the careful player succeeds once in 2^bits tries. It is exact on
/// small boards and an estimate on large ones. `None` if no try succeeded.
pub fn grade(board: &Board) -> Option<f64> {
    estimate(board.free, BEAM_WIDTH)
}

pub(super) fn estimate(free: Circles, beam_width: usize) -> Option<f64> {
    let starts = if free.dead_ends().is_empty() { free } else { free.dead_ends() };
    let mut walks = Vec::new();
    branch(free, starts, 1.0, &mut walks);
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 1..free.len() {
        for walk in resample(merge(std::mem::take(&mut walks)), beam_width, rng.f64()) {
            branch(walk.left, walk.left.beside(walk.head), walk.chance, &mut walks);
        }
    }
    let chance: f64 = walks.iter().map(|walk| walk.chance).sum();
    (chance > 0.0).then(|| libm::log2(chance.recip()).max(0.0))
}

/// Shares `chance` among the `steps` that look safe, twice as much for each way on that is shut.
fn branch(left: Circles, steps: Circles, chance: f64, walks: &mut Vec<Walk>) {
    let first = walks.len();
    for head in steps.singles() {
        let rest = left - head;
        if (left.dead_ends() - head).len() <= 1 && rest.is_connected() {
            let weight = f64::from(16 >> rest.beside(head).len());
            walks.push(Walk { left: rest, head, chance: weight });
        }
    }
    let total: f64 = walks[first..].iter().map(|walk| walk.chance).sum();
    walks[first..].iter_mut().for_each(|walk| walk.chance *= chance / total);
}

/// Lines with the same head and the same circles left have the same future.
fn merge(mut walks: Vec<Walk>) -> Vec<Walk> {
    walks.sort_by_key(|walk| (walk.left, walk.head));
    walks.dedup_by(|later, kept| {
        let same = (later.left, later.head) == (kept.left, kept.head);
        if same {
            kept.chance += later.chance;
        }
        same
    });
    walks
}

/// Draws lots among the unlikely lines. The winners inherit the losers' chances, so that the
/// total stays right on average. `luck` is from 0 to 1.
fn resample(mut walks: Vec<Walk>, beam_width: usize, luck: f64) -> Vec<Walk> {
    if walks.len() > beam_width {
        let share = walks.iter().map(|walk| walk.chance).sum::<f64>() / beam_width as f64;
        let mut pot = luck * share;
        walks.retain_mut(|walk| {
            if walk.chance >= share {
                return true;
            }
            pot += std::mem::replace(&mut walk.chance, share);
            let wins = pot >= share;
            if wins {
                pot -= share;
            }
            wins
        });
    }
    walks
}
