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

    /// Brings to the front a habit that lies behind the first. Corners that were mostly lost by
    /// X-squares are cured by keeping off the X-squares.
    pub(super) fn put_cause_first(habits: &mut [Self]) {
        let Some((first, rest)) = habits.split_first() else { return };
        let is_cause = |other: &Self| {
            let shared = first.examples.iter().filter(|it| other.examples.contains(it)).count();
            2 * shared >= first.examples.len()
                && other.examples.len() >= first.examples.len().max(2)
        };
        let causes = rest.iter().enumerate().filter(|it| is_cause(it.1));
        if let Some((place, _)) = causes.max_by(|a, b| a.1.worth.total_cmp(&b.1.worth)) {
            habits[..=place + 1].rotate_right(1);
        }
    }
}
