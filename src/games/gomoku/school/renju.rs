//! Lessons on renju's fouls.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const RENJU: &str = "renju 15 black";

pub const FOULS: Lesson = Lesson {
    key: "fouls",
    title: phrase!(lesson_fouls),
    ideas: &["foul"],
    drill: drill!(four_three_1_ask, fouls_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "h8 g8 i8 m6 j8 c9 k9 m12 k10 i3 d4 e11 e4 b7 f5 h13 f6 l3",
                "k8",
            )
            .showing("k8 l8 k11 k12 k7")
            .from(RENJU),
            script: script!(fouls_1_tell, fouls_1_ask, fouls_1_right),
            slips: &[("f4", phrase!(fouls_1_slip_1))],
        },
        Step {
            setting: Setting::find(
                "e8 d8 f8 k8 g8 c12 j8 f9 i8 g7 d12 i9 e12 e11 f12 g10 g12 h10",
                "h12",
            )
            .from(RENJU),
            script: script!(fouls_2_tell, fouls_2_ask, fouls_2_right),
            slips: &[("h8", phrase!(fouls_2_slip_1))],
        },
    ],
};

pub const FOUL_TRAPS: Lesson = Lesson {
    key: "foul-traps",
    title: phrase!(lesson_foul_traps),
    ideas: &["allows-foul", "missed-foul"],
    drill: drill!(ask_win, foul_traps_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i7 h7 j8 g6 k9 l10 j10 f6", "g5").ringing("h6").from(RENJU),
            script: script!(foul_traps_1_tell, foul_traps_1_ask, foul_traps_1_right),
            slips: &[("h6", phrase!(foul_traps_1_slip_1))],
        },
        Step {
            setting: Setting::win(
                "h8 h7 i8 g8 i6 i7 j7 k8 k6 h9 j6 h6 j8 j9 i10 i9 g9 k9 l9 k10 k11 m6 j5 j4 \
                 l7 i4 l5 m4 i5",
                "k4 l4 h4 g4 h3 d1 h5",
            )
            .from(RENJU),
            script: script!(foul_traps_2_tell, ask_win, foul_traps_2_right),
            slips: &[],
        },
    ],
};
