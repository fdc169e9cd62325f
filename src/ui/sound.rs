//! What the game sounds like: a PC speaker, with one square wave at a time.

use std::time::Duration;

/// The volume as a share of full scale. A square wave is loud.
const VOLUME: f32 = 0.09;
/// How long a note takes to start and to stop, without which it would click.
const EDGE: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    /// The computer's stone, in two notes, so that it is heard from another window.
    Reply,
    /// This many discs turn over.
    Flips(usize),
    Pass,
    /// A clock is nearly out of time.
    Hurry,
    TakeBack,
    /// A friend at another screen wants an answer, or has said something.
    Knock,
    Saying,
    Refusal,
    Win,
    Loss,
    Draw,
    /// The day's practice is over.
    DayDone,
    Bite,
    Throw,
    Shatter,
    Splash,
    /// A step of a line that is this many per cent done.
    Step(usize),
    /// Holds the next sound back until its picture has caught up.
    Rest(Duration),
}

impl Sound {
    /// Each note's pitch in hertz, which is 0 for silence, and its length in milliseconds.
    fn notes(self) -> Vec<(u16, u16)> {
        match self {
            Self::Stone => vec![(784, 35)],
            Self::Reply => vec![(392, 35), (523, 45)],
            Self::Flips(count) => {
                let ticks = (0..count.min(8) as u16).map(|disc| [(0, 22), (1175 + 90 * disc, 12)]);
                ticks.flatten().collect()
            }
            Self::Pass => vec![(0, 120), (659, 90), (0, 40), (659, 90), (494, 150)],
            Self::Hurry => vec![(1568, 50), (0, 70), (1568, 50), (0, 70), (1568, 50)],
            Self::TakeBack => vec![(523, 25), (392, 30)],
            Self::Knock => vec![(294, 45), (0, 90), (294, 45), (0, 90), (392, 90)],
            Self::Saying => vec![(988, 30), (1175, 45)],
            Self::Refusal => vec![(131, 110)],
            Self::Win => {
                vec![(0, 120), (523, 90), (659, 90), (784, 90), (1047, 140), (784, 70), (1047, 280)]
            }
            Self::Loss => vec![(0, 120), (392, 150), (370, 150), (349, 150), (262, 340)],
            Self::Draw => vec![(0, 120), (523, 140), (0, 50), (523, 220)],
            Self::DayDone => {
                let tune = [
                    (659, 1),
                    (784, 1),
                    (880, 2),
                    (784, 1),
                    (659, 1),
                    (587, 2),
                    (659, 1),
                    (784, 1),
                    (1175, 2),
                    (1047, 4),
                ];
                let notes =
                    tune.into_iter().flat_map(|(hertz, beats)| [(hertz, 130 * beats), (0, 15)]);
                [(0, 250)].into_iter().chain(notes).collect()
            }
            Self::Bite => vec![(880, 25), (1319, 40)],
            Self::Throw => vec![(220, 20), (262, 20), (311, 20)],
            Self::Shatter => vec![(2093, 14), (1397, 14), (2637, 14), (1568, 14), (2349, 20)],
            Self::Splash => vec![(587, 30), (440, 30), (330, 35), (247, 40), (185, 60)],
            Self::Step(percent) => vec![(440 + 440 * percent.min(100) as u16 / 100, 30)],
            Self::Rest(time) => vec![(0, time.as_millis() as u16)],
        }
    }
}

/// The wave of `sounds`, one after another, at `rate` samples a second.
pub fn samples(sounds: &[Sound], rate: u32) -> Vec<f32> {
    let wave = |(hertz, milliseconds): (u16, u16)| {
        let length = f32::from(milliseconds) / 1000.0;
        (0..rate * u32::from(milliseconds) / 1000).map(move |sample| {
            let time = sample as f32 / rate as f32;
            let is_high = (time * f32::from(hertz)).fract() < 0.5;
            let level = if hertz == 0 { 0.0 } else { (time.min(length - time) / EDGE).min(1.0) };
            VOLUME * if is_high { level } else { -level }
        })
    };
    sounds.iter().flat_map(|sound| sound.notes()).flat_map(wave).collect()
}

#[test]
fn a_note_has_its_pitch_and_length_and_a_rest_is_silent() {
    let wave = samples(&[Sound::Rest(Duration::from_millis(10)), Sound::Refusal], 48_000);
    let (rest, note) = wave.split_at(480);
    let falls = note.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count();
    assert!(rest.iter().all(|&sample| sample == 0.0));
    // 131 Hz for 110 ms.
    assert_eq!((note.len(), falls), (5280, 14));
    assert!(note[0] == 0.0 && note.iter().all(|sample| sample.abs() <= VOLUME));
}
