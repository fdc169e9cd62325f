//! The first lessons: the rules, and the corners.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const FLIPPING: Lesson = Lesson {
    key: "flipping",
    title: phrase!(lesson_flipping),
    ideas: &[],
    drill: drill!(flipping_drill_ask, flipping_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("", "d3 c4 f5 e6"),
            script: script!(flipping_1_tell, flipping_1_ask, flipping_1_right),
            slips: &[("c3 f6 c5 d6 e3 f4", phrase!(flipping_1_slip_1))],
        },
        Step {
            setting: Setting::find("e6 f4 e3 f6 g5 d6 e7 f5", "c5"),
            script: script!(flipping_2_tell, flipping_2_ask, flipping_2_right),
            slips: &[
                ("c3 c7 g4 g6", phrase!(flipping_2_slip_1)),
                ("c4 c6", phrase!(flipping_2_slip_2)),
            ],
        },
    ],
};

pub const PASSING: Lesson = Lesson {
    key: "passing",
    title: phrase!(lesson_passing),
    ideas: &["missed-pass", "forced-to-pass"],
    drill: drill!(passing_drill_ask, passing_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "e6 f4 c3 c6 e3 d3 g4 h4 c4 f6 g6 b5 f5 d7 f7 f8 e8 d8 g5 h5 h3 h2 c8 b8 a4 \
                 a6 h6 h7 f3 g3 c5 b3 a5 a3 b4 c7 b6 a7 e7 d6 c2 c1 e2 f1 e1 d1 d2 b2 f2 g1 \
                 a2 a1",
                "b1",
            ),
            script: script!(passing_1_tell, passing_1_ask, passing_1_right),
            slips: &[("b7 g2", phrase!(passing_1_slip_1))],
        },
        Step {
            setting: Setting::win(
                "d3 c3 c4 e3 d2 b4 f4 f3 f5 f6 b3 b5 a5 e6 b6 a3 e2 c2 c1 f1 g4 g5 a4 a6 c5 \
                 d6 c6 a2 e1 d7 g3 f2 h6 a7 g6 h5 h4 h2 h3 h7 b7 d1 g2 b1 e8 b2 e7 f7 a1 a8 \
                 f8 h1 g7 d8 g1 h8 g8",
                "b8 c8 c7",
            ),
            script: script!(passing_2_tell, ask_win, passing_2_right),
            slips: &[("c7 c8", phrase!(passing_2_slip_1))],
        },
    ],
};

pub const CORNERS: Lesson = Lesson {
    key: "corners",
    title: phrase!(lesson_corners),
    ideas: &["missed-corner"],
    drill: drill!(corners_1_ask, corners_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("f5 f6 e6 f4 g5 g6 e7 d6 c5 c4 f7 f8 h6 e8 f3 h7", "h8")
                .ringing("a1 h1 a8 h8"),
            script: script!(corners_1_tell, corners_1_ask, corners_1_right),
            slips: &[("g7", phrase!(corners_1_slip_1))],
        },
        Step {
            setting: Setting::find("f5 d6 c7 g5 d3 b8 h5 d2 c6 g6 d1 c5 b5 e6 c8 a5", "a8"),
            script: script!(corners_2_tell, corners_2_ask, corners_2_right),
            slips: &[("b6 a4 f3 c4 f6 d7 f4 f7", phrase!(corners_2_slip_1))],
        },
    ],
};

pub const GUARD: Lesson = Lesson {
    key: "guard",
    title: phrase!(lesson_guard),
    ideas: &["gives-corner", "unguarded-corner", "loses-corner"],
    drill: drill!(guard_drill_ask, guard_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("e6 f4 g3 d6 c6 f5 f6 g5 h4 f3 e3 g4 h5 h3 h2 h6", "h7")
                .ringing("h1"),
            script: script!(guard_1_tell, guard_1_ask, guard_1_right),
            slips: &[("g6 c3 c4 c5 d3", phrase!(guard_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "c4 c3 d3 e3 f3 d6 c6 b4 d2 c5 f4 e2 e6 c1 c2 b3 d1 b6 b1 e1",
                "f1",
            ),
            script: script!(guard_2_tell, guard_2_ask, guard_2_right),
            slips: &[("f5 b5 a6 a3 a2 a4 f2", phrase!(guard_2_slip_1))],
        },
    ],
};

pub const X_SQUARES: Lesson = Lesson {
    key: "x-squares",
    title: phrase!(lesson_x_squares),
    ideas: &["x-square"],
    drill: drill!(x_squares_drill_ask, x_squares_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("f5 f6 f7 c5 c3 f3 e3 d3 b5", "f4 c6 e6 g6 b3 d6 b6")
                .ringing("b2 g2 b7 g7"),
            script: script!(x_squares_1_tell, x_squares_1_ask, x_squares_1_right),
            slips: &[("b2 g7", phrase!(x_squares_1_slip_1))],
        },
        Step {
            setting: Setting::find("d3 c3 b3 b2 f5 a3", "a1").ringing("b2"),
            script: script!(x_squares_2_tell, x_squares_2_ask, x_squares_2_right),
            slips: &[],
        },
    ],
};

pub const C_SQUARES: Lesson = Lesson {
    key: "c-squares",
    title: phrase!(lesson_c_squares),
    ideas: &["c-square", "early-c-square"],
    drill: drill!(c_squares_drill_ask, c_squares_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "f5 f6 e6 f4 g5 g6 e7 d6 c5 c4 f7 f8 h6 e8 f3",
                "c7 g4 d7 g3 f2 h4 h5 c6 b6 b5 b4",
            )
            .ringing("g8 h7"),
            script: script!(c_squares_1_tell, c_squares_1_ask, c_squares_1_right),
            slips: &[("h7", phrase!(c_squares_1_slip_1)), ("g7 g2", phrase!(c_squares_1_slip_2))],
        },
        Step {
            setting: Setting::find(
                "e6 f4 d3 c4 f5 f6 g5 d2 e3 f2 g6 d6 c5 c6 e2 f3 c3 c2 g4 g3 f1 h5 c1 d7 h3 \
                 e7 h6 h4 f7 g1 h1 h2 g2 g8",
                "f8",
            )
            .ringing("g8"),
            script: script!(c_squares_2_tell, c_squares_2_ask, c_squares_2_right),
            slips: &[("d8 c8 e8", phrase!(c_squares_2_slip_1))],
        },
    ],
};

pub const STABLE: Lesson = Lesson {
    key: "stable",
    title: phrase!(lesson_stable),
    ideas: &["sweep"],
    drill: drill!(stable_drill_ask, stable_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "f5 d6 c7 d7 c3 f4 d8 g5 h5 h6 h7 c4 e3 e6 b4 c8 f7 e8 e7 c6 b8 a8 b6 c5 b7 \
                 a6 b5 g6 a7 a5 g8 a4 a3 f3 f2 f6 d3 f8 g7 h8",
                "h4",
            )
            .ringing("h8"),
            script: script!(stable_1_tell, stable_1_ask, stable_1_right),
            slips: &[("g4", phrase!(stable_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "f5 d6 c6 f4 d3 c3 c4 c5 f6 b6 f3 d2 b5 b4 c7 d7 c2 e2 e3 f2 e6 b3 e7 g3 e1 \
                 f1 c1 c8 h3 g2 a6 a5 h1 d1 g1 d8 b1 e8 a3 a7 f7 g4 g6 g5 f8 b7 a8 b8",
                "a4",
            ),
            script: script!(stable_2_tell, stable_2_ask, stable_2_right),
            slips: &[("h4 h5 h6 g7", phrase!(stable_2_slip_1))],
        },
    ],
};

pub const SAFE_MOVES: Lesson = Lesson {
    key: "safe-moves",
    title: phrase!(lesson_safe_moves),
    ideas: &[],
    drill: drill!(safe_moves_drill_ask, safe_moves_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("c4 c3 c2 d6 c6 c5 f6 c1 c7 c8 b5 a4 a5 a6 b3 a3", "b6"),
            script: script!(safe_moves_1_tell, safe_moves_drill_ask, safe_moves_1_right),
            slips: &[("a2 b2 b7 b8", phrase!(safe_moves_1_slip_1))],
        },
        Step {
            setting: Setting::find("d3 c5 b6 c3 f5 e3 f2 f3 g2 g1 b3", "f4"),
            script: script!(safe_moves_2_tell, safe_moves_drill_ask, safe_moves_2_right),
            slips: &[("g3", phrase!(safe_moves_2_slip_1))],
        },
    ],
};
