//! Lessons on the opening rules of tournaments.

use super::renju::RENJU;
use crate::teaching::{Lesson, Setting, Step, drill, script};
use crate::words::phrase;

pub const SWAP2: Lesson = Lesson {
    key: "swap2",
    title: phrase!(lesson_swap2),
    ideas: &[],
    drill: drill!(swap2_ask, swap2_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i5", "l5").ringing("e5 h11 l5"),
            script: script!(swap2_1_tell, swap2_ask, swap2_right),
            slips: &[],
        },
        Step {
            setting: Setting::find("h8 j11", "f12").ringing("h9 i9 f12"),
            script: script!(swap2_2_tell, swap2_ask, swap2_right),
            slips: &[],
        },
    ],
};

pub const OFFERS: Lesson = Lesson {
    key: "offers",
    title: phrase!(lesson_offers),
    ideas: &[],
    drill: drill!(offers_ask, offers_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 g9 j6 i7", "j8").ringing("h6").from(RENJU),
            script: script!(offers_1_tell, offers_ask, offers_right),
            slips: &[],
        },
        Step {
            setting: Setting::find("h8 i7 f8 i9", "j10").ringing("j6").from(RENJU),
            script: script!(offers_2_tell, offers_ask, offers_right),
            slips: &[],
        },
    ],
};

pub const SOOSORV: Lesson = Lesson {
    key: "soosorv",
    title: phrase!(lesson_soosorv),
    ideas: &[],
    drill: drill!(soosorv_ask, soosorv_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 h7 j7 i10", "f9").ringing("i9 f10 f9").from(RENJU),
            script: script!(soosorv_1_tell, soosorv_ask, soosorv_right),
            slips: &[],
        },
        Step {
            setting: Setting::find("h8 g7 i6 i8", "g10").ringing("h6 g10 l6").from(RENJU),
            script: script!(soosorv_2_tell, soosorv_ask, soosorv_right),
            slips: &[],
        },
    ],
};

pub const TARAGUCHI: Lesson = Lesson {
    key: "taraguchi",
    title: phrase!(lesson_taraguchi),
    ideas: &[],
    drill: drill!(taraguchi_ask, taraguchi_drill_tip),
    steps: &[
        Step {
            setting: Setting::find("h8 i8 h9", "h11").ringing("e12 d8 h11").from(RENJU),
            script: script!(taraguchi_1_tell, taraguchi_ask, taraguchi_right),
            slips: &[],
        },
        Step {
            setting: Setting::find("h8 h9 j7 e5", "g4").ringing("j13 m9 g4").from(RENJU),
            script: script!(taraguchi_2_tell, taraguchi_ask, taraguchi_right),
            slips: &[],
        },
    ],
};
