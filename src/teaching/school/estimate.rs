//! What a player's results say of their strength: a Bayesian filter on a grid of strengths.

use super::rating::{Rating, Success};
use crate::model::Level;
use crate::teaching::teach::Teach;

/// The points between two strengths of the grid, which begins at 0.
const STEP: f64 = 50.0;
/// How far the grid goes above Master.
const HEADROOM: f64 = 300.0;
/// The prior falls by a factor of e in so many points, since a newcomer may belong on any rung.
const PRIOR_SCALE: f64 = 1_800.0;
/// The width of its rounded peak. On a flat top, the slightest evidence would move the rating far.
const PRIOR_PEAK: f64 = 200.0;
/// Beyond the ladder it falls as a bell curve this wide, so that one game leads to neither end.
const PRIOR_EDGE: f64 = 200.0;
/// The standard deviation above which a rating may well be out by a whole rung.
const UNSURE: f64 = 160.0;
/// An end of the grid narrows the chances too, but so few results are never enough.
const FEWEST_RESULTS: usize = 5;
/// The standard deviation of the drift before a result that was thought impossible. It is half of
/// this before an even game, and nothing before a foregone conclusion, which teaches nothing and
/// so should not wear away what is known.
const DRIFT: f64 = 70.0;
/// The most that one pass of the drift gives to each neighbour. More would make a second peak.
const MOST_SHARED: f64 = 0.25;
/// No strength is ever ruled out by underflow.
const LEAST_CHANCE: f64 = 1e-100;

pub struct Estimate {
    /// Of each strength of the grid. They add up to 1.
    chances: Vec<f64>,
    points: f64,
    results: usize,
}

fn strength(index: usize) -> f64 {
    index as f64 * STEP
}

/// Of a win by a player who is so many points stronger.
fn odds(lead: f64) -> f64 {
    10f64.powf(lead / 400.0)
}

impl Estimate {
    /// Of a player of whom nothing is known, who is likeliest to be a novice.
    pub fn newcomer<R: Teach>() -> Self {
        let points = f64::from(R::RATINGS[Level::NOVICE.index()]);
        let [weakest, master] =
            [Level::LADDER[0], Level::MASTER].map(|level| f64::from(R::RATINGS[level.index()]));
        let prior = |strength: f64| {
            let beyond = (strength - strength.clamp(weakest, master)) / PRIOR_EDGE;
            (-PRIOR_PEAK.hypot(strength - points) / PRIOR_SCALE - beyond.powi(2) / 2.0).exp()
        };
        let grid = (0..=((master + HEADROOM) / STEP) as usize).map(strength);
        let mut estimate = Self { chances: grid.map(prior).collect(), points, results: 0 };
        estimate.normalise();
        estimate
    }

    /// Takes in a result against an opponent, or a problem, of that rating.
    pub fn add(&mut self, opponent: i32, success: Success) {
        let wins = self.chances_of_beating(opponent);
        let expected: f64 = self.chances.iter().zip(&wins).map(|(chance, win)| chance * win).sum();
        let (score, likelihood): (f64, fn(f64) -> f64) = match success {
            Success::Won => (1.0, |win| win),
            Success::Drawn => (0.5, |win| (win * (1.0 - win)).sqrt()),
            Success::Lost => (0.0, |win| 1.0 - win),
        };
        self.drift(DRIFT * (score - expected).abs());
        for (chance, win) in self.chances.iter_mut().zip(wins) {
            *chance = (*chance * likelihood(win)).max(LEAST_CHANCE);
        }
        self.normalise();
        self.results += 1;
        // The result moves the peak its own way, but drift can nudge a lopsided peak the other.
        self.points = match success {
            Success::Won => self.mode().max(self.points),
            Success::Drawn => self.mode(),
            Success::Lost => self.mode().min(self.points),
        };
    }

    /// The likeliest strength. Unlike the mean, it owes nothing to strengths that are merely not
    /// yet ruled out, so ruling them out by a loss to a far stronger opponent costs next to nothing.
    pub fn rating(&self) -> Rating {
        let mean = self.average(|strength| strength);
        let deviation = self.average(|strength| (strength - mean).powi(2)).sqrt();
        Rating::new(self.points, deviation > UNSURE || self.results < FEWEST_RESULTS)
    }

    /// The player is as likely to be above this as below, so a game at it teaches the most.
    pub fn median(&self) -> i32 {
        let mut rest = 0.5;
        for (index, &chance) in self.chances.iter().enumerate() {
            if chance >= rest {
                return (strength(index) + STEP * (rest / chance - 0.5)).round() as i32;
            }
            rest -= chance;
        }
        unreachable!("the chances add up to 1")
    }

    /// For each strength of the grid.
    fn chances_of_beating(&self, opponent: i32) -> Vec<f64> {
        let (against, per_step) = (odds(opponent.into()), odds(-STEP));
        let all = std::iter::successors(Some(against), |against| Some(against * per_step));
        all.take(self.chances.len()).map(|against| 1.0 / (1.0 + against)).collect()
    }

    /// Lets the strength wander by so many points, within the grid.
    fn drift(&mut self, deviation: f64) {
        let whole_share = (deviation / STEP).powi(2) / 2.0;
        let passes = (whole_share / MOST_SHARED).ceil();
        let share = whole_share / passes;
        for _ in 0..passes as usize {
            let mut below = self.chances[0];
            for index in 0..self.chances.len() {
                let here = self.chances[index];
                let above = self.chances.get(index + 1).copied().unwrap_or(here);
                self.chances[index] += share * (below + above - 2.0 * here);
                below = here;
            }
        }
    }

    fn normalise(&mut self) {
        let total: f64 = self.chances.iter().sum();
        self.chances.iter_mut().for_each(|chance| *chance /= total);
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.chances.iter().enumerate().map(|(index, chance)| chance * of(strength(index))).sum()
    }

    /// The top of the bell curve through the likeliest strength of the grid and its neighbours.
    fn mode(&self) -> f64 {
        let (chances, last) = (&self.chances, self.chances.len() - 1);
        let peak = (0..=last).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0);
        let middle = peak.clamp(1, last - 1);
        let [below, here, above] = [middle - 1, middle, middle + 1].map(|it| chances[it].ln());
        let bend = 2.0 * here - below - above;
        if bend <= 0.0 {
            return strength(peak);
        }
        (strength(middle) + STEP * (above - below) / (2.0 * bend)).clamp(0.0, strength(last))
    }
}
