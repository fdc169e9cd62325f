//! Lessons on the first moves.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const DIRECT: Lesson = Lesson {
    key: "direct",
    title: phrase!(lesson_direct),
    ideas: &[],
    drill: drill!(twos_1_ask, direct_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h9", "g9 i9"),
            script: script!(direct_1_tell, direct_1_ask, direct_1_right),
            slips: &[("h10", phrase!(direct_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 i9 g7", "j8 i7 i8"),
            script: script!(direct_2_tell, twos_1_ask, direct_2_right),
            slips: &[("e8 e11 f8 f10 f12 g8 g9 g11 i6 i10 i11 i12", phrase!(direct_2_slip_1))],
        },
    ],
};

pub const INDIRECT: Lesson = Lesson {
    key: "indirect",
    title: phrase!(lesson_indirect),
    ideas: &[],
    drill: drill!(two_jobs_2_ask, indirect_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i9", "i7 g9"),
            script: script!(indirect_1_tell, indirect_1_ask, indirect_1_right),
            slips: &[("f6", phrase!(indirect_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 i9 i7", "g9"),
            script: script!(indirect_2_tell, two_jobs_2_ask, indirect_2_right),
            slips: &[("e11 f10 j6 k5 l4", phrase!(indirect_2_slip_1))],
        },
    ],
};
