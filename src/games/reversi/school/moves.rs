//! Lessons on the fight for moves.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const FEW_DISCS: Lesson = Lesson {
    key: "few-discs",
    title: phrase!(lesson_few_discs),
    ideas: &["greed"],
    drill: drill!(few_discs_1_ask, few_discs_drill_tip),
    steps: &[Step {
        setting: Setting::find(
            "d3 c5 f6 f5 d6 e3 f4 c6 c4 e6 b5 g3 e7 g5 d7 f7 f2 e2 f1 d8 f3 c8 g4 h3 g6 \
                 h5 f8",
            "c7",
        ),
        script: script!(few_discs_1_tell, few_discs_1_ask, few_discs_1_right),
        slips: &[
            ("d2", phrase!(few_discs_1_slip_1)),
            ("c3 b4 b6 e1 c2 a5", phrase!(few_discs_1_slip_2)),
        ],
    }],
};

pub const QUIET_MOVES: Lesson = Lesson {
    key: "quiet-moves",
    title: phrase!(lesson_quiet_moves),
    ideas: &["missed-quiet", "key-square", "gives-tempo"],
    drill: drill!(quiet_moves_drill_ask, quiet_moves_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("f5 f6 f7 c5 c3 f3 e3 d3 b5 g7 h8 b6", "c4").ringing("d4"),
            script: script!(quiet_moves_1_tell, quiet_moves_1_ask, quiet_moves_1_right),
            slips: &[("c2 d2 e2 g3 g2", phrase!(quiet_moves_1_slip_1))],
        },
        Step {
            setting: Setting::find("f5 d6 c4 f4 c5 f6 d7 d3 f3 f2 e2 c3", "e3"),
            script: script!(quiet_moves_2_tell, quiet_moves_2_ask, quiet_moves_2_right),
            slips: &[
                ("g3 g4 g5 g6 g2 c2 b3", phrase!(quiet_moves_2_slip_1)),
                ("e6", phrase!(quiet_moves_2_slip_2)),
            ],
        },
    ],
};

pub const WALLS: Lesson = Lesson {
    key: "walls",
    title: phrase!(lesson_walls),
    ideas: &["breaks-wall"],
    drill: drill!(walls_drill_ask, walls_drill_tip),
    steps: &[Step {
        setting: Setting::find("f5 d6 c7 d7 c3 f4 d8 g5 h5 h6 h7 c4 e3 e6 b4 c8 f7", "e8")
            .ringing("b4 c4 d4 e4 f4 f5 g5 h5"),
        script: script!(walls_1_tell, walls_1_ask, walls_1_right),
        slips: &[
            ("d3 g4", phrase!(walls_1_slip_1)),
            ("b7", phrase!(walls_1_slip_2)),
            ("c6", phrase!(walls_1_slip_3)),
        ],
    }],
};

pub const TEMPO: Lesson = Lesson {
    key: "tempo",
    title: phrase!(lesson_tempo),
    ideas: &["runs-out"],
    drill: drill!(tempo_drill_ask, tempo_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("e6 f6 g6 e7 e8 d6 c4 h6 d7 c3 d3 e3 e2 d8 f8", "g8"),
            script: script!(tempo_1_tell, tempo_1_ask, tempo_1_right),
            slips: &[("d2 c5 c6 f3", phrase!(tempo_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "d3 c5 d6 e3 f4 f6 f3 g4 e6 f5 c4 d7 e7 c7 c6 b6 c8 c3 b3 f8 d8 c2 d2 b4 d1 \
                 f2 a6 e2 a5 a4",
                "a3",
            ),
            script: script!(tempo_2_tell, tempo_2_ask, tempo_2_right),
            slips: &[("g3 g5 g6 h3 h5 f7", phrase!(tempo_2_slip_1))],
        },
    ],
};

pub const DIAGONAL: Lesson = Lesson {
    key: "diagonal",
    title: phrase!(lesson_diagonal),
    ideas: &[],
    drill: drill!(diagonal_2_ask, diagonal_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "f5 d6 c3 f3 d3 f4 f6 c4 e3 b3 g4 h4 e2 d2 g3 h3 f2 d1 e1 f1 c6 g5 e6 g6",
                "g2",
            )
            .ringing("f3 e4 d5 c6"),
            script: script!(diagonal_1_tell, diagonal_1_ask, diagonal_1_right),
            slips: &[("h2", phrase!(diagonal_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "c4 c3 d3 e3 e2 b4 f3 f2 f1 c5 b3 c2 b5 d2 e1 c1 f6 a6 d1 g1 f4 a5",
                "b2",
            ),
            script: script!(diagonal_2_tell, diagonal_2_ask, diagonal_2_right),
            slips: &[("g2", phrase!(diagonal_2_slip_1))],
        },
    ],
};

pub const FRONTIER: Lesson = Lesson {
    key: "frontier",
    title: phrase!(lesson_frontier),
    ideas: &["frontier"],
    drill: drill!(frontier_drill_ask, frontier_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("e6 d6 c6 f6 g6 d7 c4", "c5"),
            script: script!(frontier_1_tell, frontier_drill_ask, frontier_1_right),
            slips: &[("h6", phrase!(frontier_1_slip_1))],
        },
        Step {
            setting: Setting::find("f5 f6 e6 f4 g5 e7 e3 e2 d6 g6 f3", "d3"),
            script: script!(frontier_2_tell, frontier_drill_ask, frontier_2_right),
            slips: &[("g4", phrase!(frontier_2_slip_1))],
        },
    ],
};

pub const SQUEEZE: Lesson = Lesson {
    key: "squeeze",
    title: phrase!(lesson_squeeze),
    ideas: &["opens-moves"],
    drill: drill!(squeeze_drill_ask, squeeze_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("c4 c3 f5 d6 c7 c5 b4 f3 c2 a4 a3", "a2"),
            script: script!(squeeze_1_tell, squeeze_drill_ask, squeeze_1_right),
            slips: &[("b2 b5 b6 c1 c6 e6 f6 g5", phrase!(squeeze_1_slip_1))],
        },
        Step {
            setting: Setting::find("e6 f4 d3 c4 e3 f7 c5 e2 f5 g6 f3 b5 f6 f2 g4 h4 c3", "b2"),
            script: script!(squeeze_2_tell, squeeze_drill_ask, squeeze_2_right),
            slips: &[("b3 c2 d6", phrase!(squeeze_2_slip_1))],
        },
    ],
};
