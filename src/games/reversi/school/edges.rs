//! Lessons on the edges and the ending.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const WEDGES: Lesson = Lesson {
    key: "wedges",
    title: phrase!(lesson_wedges),
    ideas: &["wedge", "loses-edge"],
    drill: drill!(wedges_1_ask, wedges_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "c4 c3 d3 e3 d2 b4 f3 c5 b3 f4 b6 d1 a3 e2 f2 g3 c2 e1 d6 e6 f5 f6 e7 c7 d7 \
                 c8 d8 b1",
                "c1",
            )
            .ringing("b1 d1")
            .showing("c1 b2 a1"),
            script: script!(wedges_1_tell, wedges_1_ask, wedges_1_right),
            slips: &[("f7 h3 b8 g6 g4 g7 h2", phrase!(wedges_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "f5 d6 c4 d3 c3 f4 f6 f3 e3 b4 b5 e6 g5 f2 f1 c2 e2 d2 c5 b3 d1 c6 a3 a6 c1 \
                 e1 a5",
                "a4",
            ),
            script: script!(wedges_2_tell, wedges_2_ask, wedges_2_right),
            slips: &[("b6 g6 g4 h6 g3 a2 g7 g2 g1", phrase!(wedges_2_slip_1))],
        },
    ],
};

pub const UNBALANCED: Lesson = Lesson {
    key: "unbalanced",
    title: phrase!(lesson_unbalanced),
    ideas: &[],
    drill: drill!(unbalanced_drill_ask, unbalanced_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "f5 d6 c3 f4 e6 g5 f6 d7 g6 e7 f3 e3 c5 g4 f7 h6 e8 c4 h3 d8 f8 b5 h5 g8 h4 \
                 h2",
                "g7",
            )
            .ringing("h2 h3 h4 h5 h6"),
            script: script!(unbalanced_1_tell, unbalanced_1_ask, unbalanced_1_right),
            slips: &[("e2 d2 c7 a5 b4 c6", phrase!(unbalanced_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "f5 d6 c3 f4 e6 g5 f6 d7 g6 e7 f3 e3 c5 g4 f7 h6 e8 c4 h3 d8 f8 b5 h5 g8 h4 \
                 h2 g7 h8",
                "h7",
            )
            .ringing("h6 h8")
            .showing("h7 g2 h1"),
            script: script!(unbalanced_2_tell, unbalanced_2_ask, unbalanced_2_right),
            slips: &[("b3 d2 c7 e2 b4 c6 a5 c8", phrase!(unbalanced_2_slip_1))],
        },
    ],
};

pub const PARITY: Lesson = Lesson {
    key: "parity",
    title: phrase!(lesson_parity),
    ideas: &["parity", "last-move"],
    drill: drill!(ask_win, parity_drill_tip),
    steps: &[
        Step {
            setting: Setting::win(
                "d3 c5 f6 f5 e6 e3 c3 f3 c4 b4 b3 d6 c7 c2 f4 g4 h3 g5 h4 h6 g6 d7 c8 e7 d8 \
                 f8 c6 f7 a3 a5 a4 b6 e8 b8 d2 d1 e2 g8 b5 g3 a6 e1 f2 h7 f1 g1 b1 h2 h1 c1 \
                 g2 a1 b2 h5 h8 g7 a8",
                "a2 b7 a7",
            )
            .ringing("a2 a7 b7"),
            script: script!(parity_1_tell, ask_win, parity_1_right),
            slips: &[("a7 b7", phrase!(parity_1_slip_1))],
        },
        Step {
            setting: Setting::win(
                "d3 c3 c4 e3 f6 c6 c5 e6 c7 c8 f4 d6 e2 f1 e1 g3 c2 c1 g4 h4 f5 d1 h3 g5 h6 \
                 h5 e7 f8 d8 d7 f3 e8 b3 f7 b4 b5 a5 a6 b6 d2 f2 a3 a4 g1 g6 g7 a7 a8 b8 h2 \
                 h1 b7 b1 b2",
                "g2 h7 a2 a1 h8 g8",
            ),
            script: script!(parity_2_tell, ask_win, parity_2_right),
            slips: &[("a2", phrase!(parity_2_slip_1))],
        },
    ],
};

pub const WAITING: Lesson = Lesson {
    key: "waiting",
    title: phrase!(lesson_waiting),
    ideas: &["private-region", "corner-too-soon", "corner-could-wait"],
    drill: drill!(waiting_drill_ask, waiting_drill_tip),
    steps: &[
        Step {
            setting: Setting::win(
                "c4 e3 f5 c6 c5 b4 c3 d2 a4 f6 c2 d6 d3 f3 f4 b5 a6 b3 e1 a3 a5 a7 e6 d1 d7 \
                 c7 b6 f1 c8 e8 e2 f7 d8 e7 f2 g6 g4 g1 b1 h4 g3 b8 b2 a1 c1 a2 g5 h3 h6 h5 \
                 h1 g7 h2 g2 g8",
                "f8 a8 b7 h8 h7",
            )
            .ringing("h8"),
            script: script!(waiting_1_tell, ask_win, waiting_1_right),
            slips: &[("h8", phrase!(waiting_1_slip_1))],
        },
        Step {
            setting: Setting::win(
                "f5 d6 c3 g5 g6 f3 d3 e3 f4 f6 e2 c4 c5 d1 e7 d7 f1 b5 b6 b4 h4 e1 c1 f8 g4 \
                 h6 e6 c2 c7 f7 g3 c6 h5 c8 a5 a4 a3 a6 g7 h8 h7 d2 a7 b3 g8 g2 h3 h2 f2 b7 \
                 d8 e8 b1 h1",
                "a2 b2 a1 b8 g1 a8",
            ),
            script: script!(waiting_2_tell, ask_win, waiting_2_right),
            slips: &[("a8", phrase!(waiting_2_slip_1))],
        },
    ],
};

pub const OWN_GAP: Lesson = Lesson {
    key: "own-gap",
    title: phrase!(lesson_own_gap),
    ideas: &[],
    drill: drill!(own_gap_drill_ask, own_gap_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "c4 c3 d3 c5 f6 e3 c2 f5 e2 e1 f1 c1 d1 g1 d6 c6 f2 f3 d2 d7 b2 a1 b3",
                "b1",
            ),
            script: script!(own_gap_1_tell, own_gap_drill_ask, own_gap_1_right),
            slips: &[("a4 f7 g7", phrase!(own_gap_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "d3 c5 f6 d2 c3 f5 d1 c4 c6 b4 e3 b5 a6 b3 a3 f2 f3 e6 g5 b2 a1 c2",
                "a2",
            ),
            script: script!(own_gap_2_tell, own_gap_drill_ask, own_gap_2_right),
            slips: &[("a4 a5 d6 d7 e7 f1 f7 g1", phrase!(own_gap_2_slip_1))],
        },
    ],
};

pub const CUT_IN: Lesson = Lesson {
    key: "cut-in",
    title: phrase!(lesson_cut_in),
    ideas: &["loses-corner-later", "missed-corner-line"],
    drill: drill!(cut_in_drill_ask, cut_in_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("c4 e3 f6 b4 c3 c2 a4 c6 c1 d3 f3 d2 b7 f4 f5", "e6"),
            script: script!(cut_in_1_tell, cut_in_drill_ask, cut_in_1_right),
            slips: &[("a5 b2 b3 g5 g7", phrase!(cut_in_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "e6 f4 d3 c2 d2 c4 b1 f6 e3 f2 f3 e2 g1 f5 c3 g4 g3 d6 g6 d1 g5",
                "f1",
            ),
            script: script!(cut_in_2_tell, cut_in_drill_ask, cut_in_2_right),
            slips: &[("c1", phrase!(cut_in_2_slip_1))],
        },
    ],
};

pub const COUNTING: Lesson = Lesson {
    key: "counting",
    title: phrase!(lesson_counting),
    ideas: &[],
    drill: drill!(ask_win, counting_drill_tip),
    steps: &[
        Step {
            setting: Setting::win(
                "e6 f6 g6 d6 c6 d7 c3 h6 d8 e3 f5 f4 f3 c7 c8 b6 g3 h3 a6 d3 e2 b2 g4 f2 g5 \
                 h5 a1 h4 f1 d1 c2 c4 b5 c5 f7 e1 c1 f8 h7 h8 g8 e8 b4 e7 g1 b3 a4 b1 g2 h1 \
                 d2 a3 g7 a5 a2 a7 h2",
                "b7 a8 b8",
            ),
            script: script!(counting_1_tell, ask_win, counting_1_right),
            slips: &[("b8", phrase!(counting_1_slip_1))],
        },
        Step {
            setting: Setting::win(
                "d3 c3 c4 e3 c2 b4 c5 d6 e2 c1 f3 f1 b6 g3 b2 a1 e7 f8 f2 e1 f4 f5 e6 f6 c6 \
                 a6 g4 h3 g5 h4 d2 d1 h6 b5 f7 g6 b3 a3 c7 c8 d7 g8 a4 e8 b8 a5 d8 a8 h5 h7 \
                 b1 b7 a7 a2 g1 h1",
                "h2 g2 h8 g7",
            ),
            script: script!(counting_2_tell, ask_win, counting_2_right),
            slips: &[("g2 g7", phrase!(counting_2_slip_1))],
        },
    ],
};
