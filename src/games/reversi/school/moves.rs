//! Lessons on the fight for moves.

use crate::teaching::{Lesson, Setting, Step, script};
use crate::words::phrase;

pub const FEW_DISCS: Lesson = Lesson {
    key: "few-discs",
    title: phrase!(lesson_few_discs),
    ideas: &["greed", "frontier"],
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
    ideas: &["breaks-wall", "opens-moves"],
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
