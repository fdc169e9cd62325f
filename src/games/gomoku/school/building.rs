//! Lessons on the quiet moves that make an attack possible.

use crate::teaching::{Lesson, Setting, Step, script};
use crate::words::phrase;

pub const TWO_JOBS: Lesson = Lesson {
    key: "two-jobs",
    title: phrase!(lesson_two_jobs),
    ideas: &["far-from-fight", "only-defends"],
    steps: &[
        Step {
            setting: Setting::find(
                "h8 i9",
                "g8 i8 h9 h7 g9 i7 f8 j8 h10 h6 f10 j6 e8 k8 h11 h5 e11 k5",
            )
            .ringing("h8"),
            script: script!(two_jobs_1_tell, two_jobs_1_ask, two_jobs_1_right),
            slips: &[
                ("g7 f6", phrase!(two_jobs_1_slip_1)),
                ("a1 a15 o1 o15", phrase!(two_jobs_1_slip_2)),
            ],
        },
        Step {
            setting: Setting::find("h8 i9 i8 j8 h10", "h9").ringing("h8 h10 i9"),
            script: script!(two_jobs_2_tell, two_jobs_2_ask, two_jobs_2_right),
            slips: &[("h11", phrase!(two_jobs_2_slip_1))],
        },
    ],
};

pub const TWOS: Lesson = Lesson {
    key: "twos",
    title: phrase!(lesson_twos),
    ideas: &["gives-initiative", "free-two"],
    steps: &[
        Step {
            setting: Setting::find("h8 h7 j9 i11", "i9 j8 j10 k8 j6 g9").ringing("h8 j9"),
            script: script!(twos_1_tell, twos_1_ask, twos_1_right),
            slips: &[("g8 h9 i8", phrase!(twos_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 j7 i9", "g9 j9").ringing("h9 i9"),
            script: script!(twos_2_tell, twos_2_ask, twos_2_right),
            slips: &[("g7 j6 k7", phrase!(twos_2_slip_1))],
        },
    ],
};

pub const SAVE_THREATS: Lesson = Lesson {
    key: "save-threats",
    title: phrase!(lesson_save_threats),
    ideas: &["spent-four", "missed-plan"],
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 i7 j8 j9 j10 k7", "i11 k9 m7").ringing("h8 i8 j8 j10"),
            script: script!(save_threats_1_tell, save_threats_1_ask, save_threats_1_right),
            slips: &[("k8 l8", phrase!(save_threats_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 i7 i8 h9 j11 i11", "j9 j10").ringing("h8 i8 j11"),
            script: script!(save_threats_2_tell, save_threats_2_ask, save_threats_2_right),
            slips: &[("f8 g8 j8 k8", phrase!(save_threats_2_slip_1))],
        },
    ],
};
