//! The first lessons: fives, fours and threes.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const FIVE: Lesson = Lesson {
    key: "five",
    title: phrase!(lesson_five),
    ideas: &["missed-five"],
    drill: drill!(five_1_ask, five_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 h9 j8 i9 k8 j7", "l8").ringing("h8 i8 j8 k8"),
            script: script!(five_1_tell, five_1_ask, five_1_right),
            slips: &[("m8 f8", phrase!(five_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 g7 f6 j10 g8 k11 j9", "i9").ringing("g7 h8 j10 k11"),
            script: script!(five_2_tell, five_2_ask, five_2_right),
            slips: &[("l12", phrase!(five_2_slip_1))],
        },
    ],
};

pub const BLOCK_FOUR: Lesson = Lesson {
    key: "block-four",
    title: phrase!(lesson_block_four),
    ideas: &["ignored-four"],
    drill: drill!(block_four_drill_ask, block_four_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 h9 j8 i9 k8", "l8").ringing("h8 i8 j8 k8"),
            script: script!(block_four_1_tell, block_four_1_ask, block_four_1_right),
            slips: &[("g9 j9", phrase!(block_four_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 g7 f6 j10 g8 k11", "i9"),
            script: script!(block_four_2_tell, block_four_2_ask, block_four_2_right),
            slips: &[("l12", phrase!(block_four_2_slip_1))],
        },
        Step {
            setting: Setting::find("h8 g8 i8 h9 j8 i9 g9 j9 i10 k9 k8", "l9"),
            script: script!(block_four_3_tell, block_four_3_ask, block_four_3_right),
            slips: &[("l8", phrase!(block_four_3_slip_1))],
        },
    ],
};

pub const OPEN_FOUR: Lesson = Lesson {
    key: "open-four",
    title: phrase!(lesson_open_four),
    ideas: &["missed-open-four"],
    drill: drill!(open_four_1_ask, open_four_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h9 i8 i7 j8 k10", "g8 k8")
                .ringing("h8 i8 j8")
                .showing("k8 l8 g8"),
            script: script!(open_four_1_tell, open_four_1_ask, open_four_1_right),
            slips: &[("f8 l8", phrase!(open_four_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 i9 g8 k11 j9", "j10")
                .ringing("h8 i9 k11")
                .showing("j10 l12 g7"),
            script: script!(open_four_2_tell, open_four_2_ask, open_four_2_right),
            slips: &[("g7 l12", phrase!(open_four_2_slip_1))],
        },
    ],
};

pub const BLOCK_THREE: Lesson = Lesson {
    key: "block-three",
    title: phrase!(lesson_block_three),
    ideas: &["ignored-three"],
    drill: drill!(block_three_2_ask, block_three_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h9 i8 i9 f11 i10 j8", "g8 k8").ringing("h8 i8 j8"),
            script: script!(block_three_1_tell, block_three_1_ask, block_three_1_right),
            slips: &[
                ("g9 j9", phrase!(block_three_1_slip_1)),
                ("f8 l8", phrase!(block_three_1_slip_2)),
            ],
        },
        Step {
            setting: Setting::find("h8 i7 i9 j8 e11 j9 k11", "j10 g7 l12"),
            script: script!(block_three_2_tell, block_three_2_ask, block_three_2_right),
            slips: &[("h6 k9 j7", phrase!(block_three_2_slip_1))],
        },
    ],
};

pub const WHICH_END: Lesson = Lesson {
    key: "which-end",
    title: phrase!(lesson_which_end),
    ideas: &["wrong-end", "idle-block"],
    drill: drill!(which_end_2_ask, which_end_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i7 g8 i8 i9 g7 h7 h6 f9 e10 g9", "h9").ringing("f9 g9 i9"),
            script: script!(which_end_1_tell, which_end_1_ask, which_end_1_right),
            slips: &[("e9 j9", phrase!(which_end_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 i8 h10 k10 h9 h7 h12 h11", "j9").ringing("h7 i8 k10"),
            script: script!(which_end_2_tell, which_end_2_ask, which_end_2_right),
            slips: &[("g6 l11", phrase!(which_end_2_slip_1))],
        },
    ],
};
