//! Lessons on the first moves.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const CENTRE: Lesson = Lesson {
    key: "centre",
    title: phrase!(lesson_centre),
    ideas: &[],
    drill: drill!(centre_drill_ask, centre_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("c4 e3 f2 c6 e6 f3 f4", "d3 f5"),
            script: script!(centre_1_tell, centre_drill_ask, centre_1_right),
            slips: &[("b3 f7 g2", phrase!(centre_1_slip_1))],
        },
        Step {
            setting: Setting::find("d3 c5 d6 e3 f3", "f4"),
            script: script!(centre_2_tell, centre_drill_ask, centre_2_right),
            slips: &[("c7 d2 d7 e7 f2", phrase!(centre_2_slip_1))],
        },
    ],
};

pub const FIRST_OPENINGS: Lesson = Lesson {
    key: "first-openings",
    title: phrase!(lesson_first_openings),
    ideas: &[],
    drill: drill!(first_openings_drill_ask, first_openings_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("f5", "d6 f6"),
            script: script!(first_openings_1_tell, first_openings_1_ask, first_openings_1_right),
            slips: &[("f4", phrase!(first_openings_1_slip_1))],
        },
        Step {
            setting: Setting::find("f5 f6 d3 c3", "e6 c4"),
            script: script!(
                first_openings_2_tell,
                first_openings_drill_ask,
                first_openings_2_right
            ),
            slips: &[("b3 f7", phrase!(first_openings_2_slip_1))],
        },
    ],
};
