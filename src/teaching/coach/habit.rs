//! One kind of fault, with the moves that show it.

use super::explain::Topic;
use super::pupil::{Stage, Subtlety};
use super::verdict::Verdict;

/// `K` says where a move was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit<K> {
    pub topic: Topic,
    /// The code of its first example's idea, by which its lesson is found.
    pub code: String,
    pub examples: Vec<K>,
    /// Of its plainest example.
    pub(super) subtlety: Subtlety,
    /// Of all its examples together.
    pub(super) worth: f32,
}

impl<K: Copy + PartialEq> Habit<K> {
    /// Each kind that the graded `moves` show, in the order in which they first show it. Each move
    /// comes with its worth as a lesson.
    pub(super) fn tally<'a, M: 'a>(
        moves: impl IntoIterator<Item = (K, &'a Verdict<M>, f32)>,
    ) -> Vec<Self> {
        let mut habits: Vec<Self> = Vec::new();
        for (key, verdict, worth) in moves {
            // A club player's mistake counts for the reason that is given, and for no other.
            let most = if verdict.stage == Stage::Club { 1 } else { usize::MAX };
            for reason in verdict.reasons.iter().take(most) {
                let (topic, subtlety) = (reason.topic.clone(), reason.subtlety);
                match habits.iter_mut().find(|it| it.topic == topic) {
                    Some(habit) if habit.examples.contains(&key) => {}
                    Some(habit) => {
                        habit.examples.push(key);
                        (habit.subtlety, habit.worth) =
                            (habit.subtlety.min(subtlety), habit.worth + worth);
                    }
                    None => {
                        let (code, examples) = (reason.code.to_string(), vec![key]);
                        habits.push(Self { topic, code, examples, subtlety, worth });
                    }
                }
            }
        }
        habits
    }

    /// The one of `habits` that lies behind this one, or else this one. Corners that were mostly
    /// lost by X-squares are cured by keeping off the X-squares.
    pub(super) fn cause<'a>(&'a self, habits: &'a [Self]) -> &'a Self {
        let is_cause = |other: &&Self| {
            let shared = self.examples.iter().filter(|it| other.examples.contains(it)).count();
            // One greedy move is no proof of greed.
            let fewest = if other.subtlety > Subtlety::Plain { 2 } else { 1 };
            let is_as_common = other.examples.len() >= self.examples.len().max(fewest);
            other.topic != self.topic && 2 * shared >= self.examples.len() && is_as_common
        };
        habits.iter().filter(is_cause).max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap_or(self)
    }
}
