//! Lessons on double threats and forced wins.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const TWO_THREES: Lesson = Lesson {
    key: "two-threes",
    title: phrase!(lesson_two_threes),
    ideas: &["missed-double"],
    drill: drill!(two_threes_1_ask, two_threes_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g7 i8 k10 j9 i9 j10 f10", "j8")
                .ringing("h8 i8 j9 j10")
                .showing("j8 g8 j11 j12 j7"),
            script: script!(two_threes_1_tell, two_threes_1_ask, two_threes_1_right),
            slips: &[("g8 k8 j11 j7", phrase!(two_threes_1_slip_1))],
        },
        Step {
            setting: Setting::win("h8 g8 i7 g9 g7 i9 h7 f7 h10", "h9 j7 k7 f9 e6 d5 i10"),
            script: script!(two_threes_2_tell, ask_win, two_threes_2_right),
            slips: &[],
        },
    ],
};

pub const FOUR_THREE: Lesson = Lesson {
    key: "four-three",
    title: phrase!(lesson_four_three),
    ideas: &[],
    drill: drill!(four_three_1_ask, four_three_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 e11 j8 f11 k9 m6 k10 g11", "k8")
                .ringing("h8 i8 j8 k9 k10")
                .showing("k8 l8 k11 k12 k7"),
            script: script!(four_three_1_tell, four_three_1_ask, four_three_1_right),
            slips: &[
                ("l8", phrase!(four_three_1_slip_1)),
                ("d11 h11", phrase!(four_three_1_slip_2)),
            ],
        },
        Step {
            setting: Setting::win("h8 h7 i7 j6 i9 i6 g8 i8 g7 f6 g5", "g6 h6 f5 e4 j9"),
            script: script!(four_three_2_tell, ask_win, four_three_2_right),
            slips: &[],
        },
    ],
};

pub const CROSSINGS: Lesson = Lesson {
    key: "crossings",
    title: phrase!(lesson_crossings),
    ideas: &["allows-double", "leaves-double", "crossing-point", "key-point"],
    drill: drill!(crossings_drill_ask, crossings_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 h9 j8 j9 k9 i7 k10", "k8"),
            script: script!(crossings_1_tell, crossings_1_ask, crossings_1_right),
            slips: &[("i9 h6 h7", phrase!(crossings_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 g7 i8 k10 j9 i9 j10", "j8"),
            script: script!(crossings_2_tell, crossings_2_ask, crossings_2_right),
            slips: &[("f8 f7 g9", phrase!(crossings_2_slip_1))],
        },
    ],
};

pub const FOURS: Lesson = Lesson {
    key: "fours",
    title: phrase!(lesson_fours),
    ideas: &["missed-fours"],
    drill: drill!(ask_win, fours_drill_tip),
    steps: &[
        Step {
            setting: Setting::win(
                "h8 g7 h9 h7 f7 i8 g6 e8 i7 g9 h6 i6 g5 f4 j5 g8 h5",
                "f9 e10 g10 g11 d7 c6 h11",
            ),
            script: script!(fours_1_tell, ask_win, fours_1_right),
            slips: &[],
        },
        Step {
            setting: Setting::win(
                "h8 g7 g6 h7 f7 e8 e6 f6 d5 g8 f9 f8 d8 d6 e9 g9 e7 c7 e5 f5 g11 i5 j4 k7 j6 \
                 j5 h5",
                "i6 k4 i7 j7 i4 i3 i8",
            ),
            script: script!(fours_2_tell, ask_win, fours_2_right),
            slips: &[],
        },
    ],
};

pub const THREATS: Lesson = Lesson {
    key: "threats",
    title: phrase!(lesson_threats),
    ideas: &["missed-threats", "allows-threats"],
    drill: drill!(ask_win, threats_drill_tip),
    steps: &[
        Step {
            setting: Setting::win("h8 g9 i9 g7 g8 f8 e7 e9 d10 d8 h6", "f10 g11 f9 d9 f7 f6 f11"),
            script: script!(threats_1_tell, ask_win, threats_1_right),
            slips: &[],
        },
        Step {
            setting: Setting::win(
                "h8 h7 i9 g7 i7 g9 j8 g8 g6 f9",
                "i6 e10 d11 i10 h6 g10 g11 h10 f10 j10 k10 f6 g5 f4 k9",
            ),
            script: script!(threats_2_tell, ask_win, threats_2_right),
            slips: &[],
        },
    ],
};

pub const QUIET_WIN: Lesson = Lesson {
    key: "quiet-win",
    title: phrase!(lesson_quiet_win),
    ideas: &["missed-build-up", "allows-build-up", "missed-quiet-win", "allows-quiet-win"],
    drill: drill!(ask_win, quiet_win_drill_tip),
    steps: &[Step {
        setting: Setting::win(
            "h8 g9 f9 f8 h10 g7 g10 e9 d10 e8 h9 h6 i5 h11 i8 f11 e7",
            "e10 e11 c8 j7 k6 d8 d9 b7 g12",
        ),
        script: script!(quiet_win_1_tell, ask_win, quiet_win_1_right),
        slips: &[],
    }],
};

pub const TWO_FOURS: Lesson = Lesson {
    key: "two-fours",
    title: phrase!(lesson_two_fours),
    ideas: &[],
    drill: drill!(two_fours_drill_ask, two_fours_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g7 i6 f7 i7 i8 j6 g9 h6 k6 g5 j8 h5 h7 i5 f5", "k5"),
            script: script!(two_fours_1_tell, two_fours_drill_ask, two_fours_1_right),
            slips: &[("f6 l4", phrase!(two_fours_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "h8 h5 g9 g5 i7 j6 e11 f10 j5 i6 j7 g6 h6 f7 e8 f5 e5 g4 g7 f6 f8",
                "f3",
            ),
            script: script!(two_fours_2_tell, two_fours_drill_ask, two_fours_2_right),
            slips: &[("e2", phrase!(two_fours_2_slip_1))],
        },
    ],
};
