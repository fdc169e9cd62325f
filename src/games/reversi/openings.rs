//! Reversi's named openings, as Robert Gatliff's list has them, turned to begin with f5.

use super::rules::Position;
use crate::teaching::{Named, Opening};
use crate::words::{Phrase, phrase};
use std::sync::LazyLock;

const OPENINGS: &[(Phrase, &str)] = &[
    (phrase!(opening_perpendicular), "f5 d6"),
    (phrase!(opening_tiger), "f5 d6 c3 d3 c4"),
    (phrase!(opening_aubrey), "f5 d6 c3 d3 c4 b3"),
    (phrase!(opening_rose_bill), "f5 d6 c3 d3 c4 f4 c5 b3 c2"),
    (phrase!(opening_central_rose_bill), "f5 d6 c3 d3 c4 f4 c5 b3 c2 b4"),
    (phrase!(opening_tamenori), "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"),
    (phrase!(opening_ishii), "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3"),
    (phrase!(opening_mainline_tiger), "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3 g6 f6 g5 d7 g3"),
    (phrase!(opening_brightwell), "f5 d6 c3 d3 c4 f4 e3"),
    (phrase!(opening_leaders_tiger), "f5 d6 c3 d3 c4 f4 e6"),
    (phrase!(opening_stephenson), "f5 d6 c3 d3 c4 f4 f6"),
    (phrase!(opening_kung), "f5 d6 c3 d3 c4 f4 f6 b4"),
    (phrase!(opening_compoth), "f5 d6 c3 d3 c4 f4 f6 f3"),
    (phrase!(opening_lightning_bolt), "f5 d6 c3 d3 c4 f4 f6 f3 e3"),
    (phrase!(opening_fat_draw), "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4 h3 h5 h7"),
    (phrase!(opening_no_kung), "f5 d6 c3 d3 c4 f4 f6 g5"),
    (phrase!(opening_bent_ganglion), "f5 d6 c3 g5"),
    (phrase!(opening_cat), "f5 d6 c4 d3 c5"),
    (phrase!(opening_berner), "f5 d6 c4 d3 c5 f4 e3 f3 c2 b4 b3"),
    (phrase!(opening_sakaguchi), "f5 d6 c4 d3 c5 f4 e3 f3 c2 c6"),
    (phrase!(opening_italian), "f5 d6 c4 d3 e6"),
    (phrase!(opening_ganglion), "f5 d6 c4 g5"),
    (phrase!(opening_swallow), "f5 d6 c4 g5 c6"),
    (phrase!(opening_no_cat), "f5 d6 c4 g5 c6 c5 d7 d3 b4 c3 e3 f3"),
    (phrase!(opening_horse), "f5 d6 c5 f4 d3"),
    (phrase!(opening_ralle), "f5 d6 c5 f4 e3 c6 d3 f3"),
    (phrase!(opening_rose), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"),
    (phrase!(opening_greenberg), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 e7"),
    (phrase!(opening_rose_birth), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4"),
    (phrase!(opening_rose_birdie), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4"),
    (phrase!(opening_brightstein), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 g5 c3 b4 e2"),
    (phrase!(opening_flat), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4"),
    (phrase!(opening_rotating_flat), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4"),
    (phrase!(opening_murakami), "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4 g6"),
    (phrase!(opening_bhagat), "f5 d6 c5 f4 e3 c6 d7"),
    (phrase!(opening_inoue), "f5 d6 c5 f4 e3 c6 e6"),
    (phrase!(opening_iago), "f5 d6 c5 f4 e3 c6 e6 f6"),
    (phrase!(opening_shaman), "f5 d6 c5 f4 e3 c6 f3"),
    (phrase!(opening_mimura), "f5 d6 c5 f4 e3 d3"),
    (phrase!(opening_parallel), "f5 f4"),
    (phrase!(opening_diagonal), "f5 f6"),
    (phrase!(opening_semi_wing), "f5 f6 c4 f4"),
    (phrase!(opening_wing), "f5 f6 d3 f4"),
    (phrase!(opening_buffalo), "f5 f6 e6 f4 c3"),
    (phrase!(opening_hokuriku_buffalo), "f5 f6 e6 f4 c3 c4"),
    (phrase!(opening_tanida_buffalo), "f5 f6 e6 f4 c3 d6 f3 c4 c5 b4"),
    (phrase!(opening_maruoka_buffalo), "f5 f6 e6 f4 c3 d7 f3"),
    (phrase!(opening_cow), "f5 f6 e6 f4 e3"),
    (phrase!(opening_rose_v_toth), "f5 f6 e6 f4 e3 c5 c4"),
    (phrase!(opening_landau), "f5 f6 e6 f4 e3 c5 c4 d3 c3"),
    (phrase!(opening_maruoka), "f5 f6 e6 f4 e3 c5 c4 d3 f3 e2"),
    (phrase!(opening_tanida), "f5 f6 e6 f4 e3 c5 c4 e7"),
    (phrase!(opening_sailboat), "f5 f6 e6 f4 e3 c5 c4 e7 b5 e2"),
    (phrase!(opening_aircraft), "f5 f6 e6 f4 e3 c5 c4 e7 g4"),
    (phrase!(opening_bat), "f5 f6 e6 f4 e3 c5 g5"),
    (phrase!(opening_kling_bat), "f5 f6 e6 f4 e3 c5 g5 f3 g4 g6 g3 d6 f7 h5 h4 h3 e7"),
    (phrase!(opening_melnikov), "f5 f6 e6 f4 e3 c5 g5 g3 g4 f3 c4"),
    (phrase!(opening_piau_bat), "f5 f6 e6 f4 e3 c5 g5 g3 g4 f3 g6"),
    (phrase!(opening_chimney), "f5 f6 e6 f4 e3 d6"),
    (phrase!(opening_rocket), "f5 f6 e6 f4 g3"),
    (phrase!(opening_lollipop), "f5 f6 e6 f4 g3 d6"),
    (phrase!(opening_hamilton), "f5 f6 e6 f4 g3 f3 g4"),
    (phrase!(opening_raccoon_dog), "f5 f6 e6 f4 g4"),
    (phrase!(opening_heath), "f5 f6 e6 f4 g5"),
    (phrase!(opening_heath_chimney), "f5 f6 e6 f4 g5 d6"),
    (phrase!(opening_iwasaki), "f5 f6 e6 f4 g5 e7 d7"),
    (phrase!(opening_heath_bat), "f5 f6 e6 f4 g5 e7 e3"),
    (phrase!(opening_mimura_ii), "f5 f6 e6 f4 g5 e7 f7 c5 e3 f3 c4 d3 c2"),
    (phrase!(opening_snake), "f5 f6 e6 f4 g6"),
    (phrase!(opening_pyramid), "f5 f6 e6 f4 g6 c5 g4 g5 f3 e3 c4"),
    (phrase!(opening_lysons), "f5 f6 e6 f4 g6 c6"),
    (phrase!(opening_x_square), "f5 f6 e6 f4 g7"),
];

impl Named for Position {
    fn openings() -> &'static [Opening<Self>] {
        static ALL: LazyLock<Vec<Opening<Position>>> = LazyLock::new(|| {
            let start = Position::default();
            OPENINGS.iter().map(|(name, moves)| Opening::new(name.clone(), start, moves)).collect()
        });
        &ALL
    }
}
