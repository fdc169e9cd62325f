//! Lessons on holding an attack.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const COUNTER: Lesson = Lesson {
    key: "counter",
    title: phrase!(lesson_counter),
    ideas: &[],
    drill: drill!(counter_drill_ask, counter_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i7 h9 h6 h10 h11 i9 j8", "k9"),
            script: script!(counter_1_tell, counter_drill_ask, counter_1_right),
            slips: &[("g5", phrase!(counter_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 k8 i7 j6 h7 j7 j5 e11 g8 i6", "h5"),
            script: script!(counter_2_tell, counter_drill_ask, counter_2_right),
            slips: &[("l9", phrase!(counter_2_slip_1))],
        },
    ],
};

pub const STOP_FOURS: Lesson = Lesson {
    key: "stop-fours",
    title: phrase!(lesson_stop_fours),
    ideas: &["allows-fours"],
    drill: drill!(stop_fours_drill_ask, stop_fours_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "h8 g9 g8 f8 h10 h9 i9 j10 j8 g11 i8 k8 i7 i10 k9 h6 i6 i5 d12 f7 g7",
                "h7 f9 j7 j5 k7 l6",
            ),
            script: script!(stop_fours_1_tell, stop_fours_drill_ask, stop_fours_1_right),
            slips: &[("h11 j9 l7", phrase!(stop_fours_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "h8 e8 f9 e10 h9 g9 f7 f8 e7 h7 d8 g8 g10 f6 j10 h10 i11 g7 h6 i8",
                "g6 g5 f5 j9",
            ),
            script: script!(stop_fours_2_tell, stop_fours_drill_ask, stop_fours_2_right),
            slips: &[("g13 h12 k9 l8", phrase!(stop_fours_2_slip_1))],
        },
    ],
};
