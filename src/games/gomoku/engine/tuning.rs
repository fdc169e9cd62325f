//! The numbers that shape the search. Depths are in plies, and margins in the score's units.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal ~ $step:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// Each number with its name, and a change that is large enough to show in play.
            pub fn dials(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to an open three costs. Other moves cost 1, and a block nothing.
    defence_cost = 0.23 ~ 0.25,
    /// The depth that a four costs.
    four_cost = 0.61 ~ 0.25,
    /// The depth that an open three costs.
    three_cost = 0.83 ~ 0.3,

    /// The weight of the errors that the network has made after the same move...
    after_move = 0.66 ~ 0.5,
    /// ...and after the same two.
    after_pair = 0.78 ~ 0.5,
    /// A node is cut when its estimate beats beta by this much...
    futility = 65.0 ~ 40.0,
    /// ...and this much for each ply...
    futility_per_ply = 98.0 ~ 25.0,
    /// ...and this much more if it faces an open three.
    futility_in_danger = 92.0 ~ 60.0,
    /// The share of its lead over beta that such a node does not claim.
    fail_high_damping = 0.58 ~ 0.35,
    /// A node is given up when its estimate falls short of alpha by this much...
    razor = 144.0 ~ 50.0,
    /// ...and this much for each ply...
    razor_per_ply = 162.0 ~ 35.0,
    /// ...less this much if it has a four to play.
    razor_with_four = 137.0 ~ 80.0,

    /// The reduction for each unit of promise by which a move trails the best.
    by_surprise = 0.87 ~ 0.18,
    /// The surprise that each move gains for each unit by which the choice is wide.
    by_width = 0.98 ~ 0.5,
    /// The reduction for the logarithm of a move's place in the order.
    by_place = 0.62 ~ 0.2,
    /// How much reductions grow with the logarithm of the depth.
    by_depth = 0.14 ~ 0.18,
    /// The reduction for each unit of log odds by which the node falls short of alpha.
    by_deficit = 0.65 ~ 0.4,
    /// The share of a reduction that applies on the principal variation...
    principal = 0.69 ~ 0.18,
    /// ...to an open three or a four...
    attack = 0.62 ~ 0.25,
    /// ...and in the face of an open three.
    defence = 1.16 ~ 0.25,
    /// The added reduction where a cut was expected and the first move did not give it.
    expected_cut = 0.09 ~ 0.45,
    /// The depth that a reduced move gets back for each unit of log odds that it gains.
    by_gain = 0.53 ~ 0.3,
    /// The depth that a node's first move gains for each unit by which the choice is narrow.
    by_narrowness = 0.2 ~ 0.3,
    /// A move is skipped once it is reduced this far below depth 0...
    skip_below = 1.93 ~ 0.5,
    /// ...less this much for each ply.
    skip_per_ply = 0.11 ~ 0.2,
    /// The depth lost by a node for which the table has no move.
    unknown = 0.33 ~ 0.35,

    /// The promise of the move that last cut at the same ply.
    killer = 0.45 ~ 0.7,
    /// The promise of a move that always cuts.
    history = 1.46 ~ 0.7,
    /// The table's move is the only one if all others are worse by this much...
    singular_margin = 132.0 ~ 40.0,
    /// ...and it is then searched this much deeper.
    singular = 0.25 ~ 0.4,
}
