//! A match's score, its error, and the sequential probability ratio test (SPRT).
//!
//! The two games of an opening are not independent, so everything is taken over the pairs.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Either verdict is wrong one time in twenty: the logarithm of 0.95 / 0.05.
const EVIDENCE: f64 = 2.944;
/// With fewer pairs, their variance is too loosely known for a verdict.
const FEWEST_PAIRS: usize = 16;

/// The two leads, in Elo, between which a match decides.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lead = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1_000.0);
        let leads = text.split_once(',').and_then(|(low, high)| lead(low).zip(lead(high)));
        let sprt = leads.map(|(low, high)| Self { low, high }).filter(|it| it.low < it.high);
        sprt.ok_or("it must be two leads in Elo, the lower first, such as 0,20")
    }
}

pub struct Tally {
    pairs: Vec<[i32; 2]>,
    sprt: Option<Sprt>,
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self { pairs: Vec::new(), sprt }
    }

    /// A pair that ends after the verdict is left out, so that the verdict stands.
    pub fn add(&mut self, margins: [i32; 2]) {
        if !self.is_decided() {
            self.pairs.push(margins);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub fn is_decided(&self) -> bool {
        self.evidence().is_some_and(|evidence| evidence.abs() >= EVIDENCE)
            && self.pairs.len() >= FEWEST_PAIRS
    }

    /// The mean of `value` over the games, and its standard error.
    fn mean(&self, value: fn(i32) -> f64) -> (f64, f64) {
        let values = self.pairs.iter().map(|&[a, b]| (value(a) + value(b)) / 2.0);
        let count = (self.pairs.len() as f64).max(1.0);
        let mean = values.clone().sum::<f64>() / count;
        let squares = values.map(|value| (value - mean).powi(2)).sum::<f64>();
        (mean, (squares / (count - 1.0).max(1.0) / count).sqrt())
    }

    fn score(&self) -> (f64, f64) {
        self.mean(|margin| f64::from(1 + margin.signum()) / 2.0)
    }

    /// The log-likelihood ratio of the higher lead to the lower, with the mean taken as normal.
    fn evidence(&self) -> Option<f64> {
        let expected = |elo: f64| 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        let (low, high) = self.sprt.map(|sprt| (expected(sprt.low), expected(sprt.high)))?;
        let (score, error) = self.score();
        // Pairs that all end alike say no more than if one had differed by a draw.
        let error = error.max(0.25 / (self.pairs.len() as f64).max(1.0));
        Some((high - low) * (score - (low + high) / 2.0) / error.powi(2))
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let margins = self.pairs.as_flattened();
        let [won, drawn, lost] =
            [1, 0, -1].map(|sign| margins.iter().filter(|it| it.signum() == sign).count());
        let (score, error) = self.score();
        write!(f, "{won} won, {drawn} drawn, {lost} lost: ")?;
        write!(f, "{:.1}% +/- {:.1}", 100.0 * score, 100.0 * error)?;
        if margins.iter().any(|margin| margin.abs() > 1) {
            let (discs, error) = self.mean(f64::from);
            write!(f, ", {discs:+.1} +/- {error:.1} discs a game")?;
        }
        let Some(evidence) = self.evidence() else { return Ok(()) };
        let verdict = match (self.is_decided(), evidence > 0.0) {
            (false, _) => "undecided",
            (true, true) => "passed",
            (true, false) => "failed",
        };
        write!(f, "; SPRT {verdict} ({evidence:+.2} of {EVIDENCE:.2})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 tests of 0 against 40 Elo pass, for a player who wins with `chance`.
    fn passes(chance: f64) -> usize {
        let mut random = fastrand::Rng::with_seed(1);
        let passed = (0..200).filter(|_| {
            let mut tally = Tally::new("0,40".parse().ok());
            while !tally.is_decided() {
                tally.add([(); 2].map(|()| if random.f64() < chance { 1 } else { -1 }));
            }
            tally.to_string().contains("passed")
        });
        passed.count()
    }

    #[test]
    fn the_sequential_test_is_wrong_about_one_time_in_twenty() {
        assert!((2..=20).contains(&passes(0.5)), "{}", passes(0.5));
        assert!((180..=198).contains(&passes(0.5573)), "{}", passes(0.5573));
    }

    #[test]
    fn the_error_is_taken_over_pairs() {
        let mut tally = Tally::new(None);
        [[1, -1], [-1, 1], [0, 0]].into_iter().for_each(|pair| tally.add(pair));
        assert_eq!(tally.to_string(), "2 won, 2 drawn, 2 lost: 50.0% +/- 0.0");
    }

    #[test]
    fn leads_must_be_two_numbers_in_order() {
        assert!("-10, 5".parse::<Sprt>().is_ok());
        assert!(["20,0", "5", "0,inf", "a,b"].iter().all(|text| text.parse::<Sprt>().is_err()));
    }
}
