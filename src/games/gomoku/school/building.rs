//! Lessons on the quiet moves that make an attack possible.

use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const TWO_JOBS: Lesson = Lesson {
    key: "two-jobs",
    title: phrase!(lesson_two_jobs),
    ideas: &["far-from-fight", "only-defends"],
    drill: drill!(two_jobs_2_ask, two_jobs_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "h8 i9",
                "g8 i8 h9 h7 g9 i7 f8 j8 h10 h6 f10 j6 e8 k8 h11 h5 e11 k5",
            )
            .ringing("h8"),
            script: script!(two_jobs_1_tell, two_jobs_1_ask, two_jobs_1_right),
            slips: &[
                ("g7 f6", phrase!(two_jobs_1_slip_1)),
                ("a1 a15 o1 o15", phrase!(two_jobs_1_slip_2)),
            ],
        },
        Step {
            setting: Setting::find("h8 i9 i8 j8 h10", "h9").ringing("h8 h10 i9"),
            script: script!(two_jobs_2_tell, two_jobs_2_ask, two_jobs_2_right),
            slips: &[("h11", phrase!(two_jobs_2_slip_1))],
        },
    ],
};

pub const TWOS: Lesson = Lesson {
    key: "twos",
    title: phrase!(lesson_twos),
    ideas: &["free-two"],
    drill: drill!(twos_1_ask, twos_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h7 j9 i11", "i9 j8 j10 k8 j6 g9").ringing("h8 j9"),
            script: script!(twos_1_tell, twos_1_ask, twos_1_right),
            slips: &[("g8 h9 i8", phrase!(twos_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h9 j7 i9", "g9 j9").ringing("h9 i9"),
            script: script!(twos_2_tell, twos_2_ask, twos_2_right),
            slips: &[("g7 j6 k7", phrase!(twos_2_slip_1))],
        },
    ],
};

pub const SAVE_THREATS: Lesson = Lesson {
    key: "save-threats",
    title: phrase!(lesson_save_threats),
    ideas: &["spent-four", "missed-plan"],
    drill: drill!(save_threats_1_ask, save_threats_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g8 i8 i7 j8 j9 j10 k7", "i11 k9 m7").ringing("h8 i8 j8 j10"),
            script: script!(save_threats_1_tell, save_threats_1_ask, save_threats_1_right),
            slips: &[("k8 l8", phrase!(save_threats_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 i7 i8 h9 j11 i11", "j9 j10").ringing("h8 i8 j11"),
            script: script!(save_threats_2_tell, save_threats_2_ask, save_threats_2_right),
            slips: &[("f8 g8 j8 k8", phrase!(save_threats_2_slip_1))],
        },
    ],
};

pub const ROOM: Lesson = Lesson {
    key: "room",
    title: phrase!(lesson_room),
    ideas: &[],
    drill: drill!(room_drill_ask, room_drill_tip),
    steps: &[
        Step {
            setting: Setting::find(
                "h8 g9 f7 h9 f9 f8 e7 g7 h6 g10 g8 f11 e12 e10 g12",
                "h10 d10 f10",
            ),
            script: script!(room_1_tell, room_drill_ask, room_1_right),
            slips: &[("g11", phrase!(room_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h5 i6 j5 i5 i4 j3 k6 h3 i9", "g3 i3 k3"),
            script: script!(room_2_tell, room_drill_ask, room_2_right),
            slips: &[("i7", phrase!(room_2_slip_1))],
        },
    ],
};

pub const CLOSED_THREE: Lesson = Lesson {
    key: "closed-three",
    title: phrase!(lesson_closed_three),
    ideas: &[],
    drill: drill!(closed_three_drill_ask, closed_three_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h9 g9 f10 g8 g7 f8 e8 l12 g11 e7", "h10 d6"),
            script: script!(closed_three_1_tell, closed_three_drill_ask, closed_three_1_right),
            slips: &[("j8", phrase!(closed_three_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 h7 g7 g8 i6 d11", "i9 f6 e5 j10"),
            script: script!(closed_three_2_tell, closed_three_2_ask, closed_three_2_right),
            slips: &[("e10 f9", phrase!(closed_three_2_slip_1))],
        },
    ],
};

pub const INITIATIVE: Lesson = Lesson {
    key: "initiative",
    title: phrase!(lesson_initiative),
    ideas: &["gives-initiative"],
    drill: drill!(initiative_drill_ask, initiative_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i10 j10 i7 i8 h11", "j8"),
            script: script!(initiative_1_tell, initiative_drill_ask, initiative_1_right),
            slips: &[("f8 k8", phrase!(initiative_1_slip_1))],
        },
        Step {
            setting: Setting::find("h8 e8 h7 h9 i8 g6", "g8"),
            script: script!(initiative_2_tell, initiative_drill_ask, initiative_2_right),
            slips: &[("d9 h5", phrase!(initiative_2_slip_1))],
        },
    ],
};
