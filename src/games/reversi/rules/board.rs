//! The discs as a search sees them: the mover's and the opponent's, with no colours.

use super::Square;
use crate::model::Symmetry;

/// The two sets never share a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    #[inline(always)]
    pub const fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub const fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The board that the opponent faces after a disc on `square` turns `flips`.
    #[inline(always)]
    pub const fn after(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ square.bit() }
    }

    #[inline(always)]
    pub const fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The mover's margin if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub const fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The symmetries that leave the board as it is.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(move |&symmetry| self.transformed(symmetry) == self)
    }

    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self { own: symmetry.apply(self.own), other: symmetry.apply(self.other) }
    }
}

impl Symmetry {
    /// The turns that take a1 to a1, h1, h8 and a8.
    pub const TURNS: [Self; 4] = [Self(0), Self(6), Self(3), Self(5)];

    pub const fn apply(self, mut bits: u64) -> u64 {
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
            bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
            bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
        }
        bits
    }

    pub const fn square(self, square: Square) -> Square {
        Square::from_index(self.apply(square.bit()).trailing_zeros())
    }
}

/// Swaps the bits of `mask` with those `distance` above them.
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ (bits >> distance)) & mask;
    bits ^ differing ^ (differing << distance)
}
