//! One interface to every processor's vector registers.

/// Unlike the instructions' own loads, this is not checked at each use in a test build.
#[repr(C, packed)]
struct Unaligned<V>(V);

/// Lanes of 16 bits, or of 32 where a method says so.
///
/// # Safety
///
/// Each method needs a processor that has the register's instructions.
pub trait Register: Copy {
    const LANES: usize = size_of::<Self>() / 2;
    /// Sums of products, in the form that is quickest to add to.
    type Tally: Copy;

    /// `row` is an array of integers that fills more than `index` registers.
    #[inline(always)]
    unsafe fn load<T>(row: &T, index: usize) -> Self {
        // SAFETY: the caller vouches for the length, and any bits are a register.
        unsafe { (*std::ptr::from_ref(row).cast::<Unaligned<Self>>().wrapping_add(index)).0 }
    }

    /// As for [`Self::load`].
    #[inline(always)]
    unsafe fn store<T>(self, row: &mut T, index: usize) {
        // SAFETY: the caller vouches for the length, and any bits are integers.
        unsafe { (*std::ptr::from_mut(row).cast::<Unaligned<Self>>().wrapping_add(index)).0 = self }
    }

    /// Lanes of 32 bits, whose total is that of the rows' products.
    #[inline(always)]
    unsafe fn products<const N: usize>(a: &[i16; N], b: &[i16; N]) -> Self {
        // SAFETY: the caller vouches for the processor, and every load lies within its row.
        unsafe {
            let mut tally = Self::no_tally();
            for i in 0..N / Self::LANES {
                tally = Self::load(a, i).tally(Self::load(b, i), tally);
            }
            Self::sums(tally)
        }
    }

    unsafe fn add(self, other: Self) -> Self;
    unsafe fn sub(self, other: Self) -> Self;
    unsafe fn min(self, other: Self) -> Self;
    unsafe fn max(self, other: Self) -> Self;
    unsafe fn scale(self, shares: Self) -> Self;
    unsafe fn no_tally() -> Self::Tally;
    /// Adds the products of the lanes.
    unsafe fn tally(self, other: Self, so_far: Self::Tally) -> Self::Tally;
    /// The products of each two neighbouring lanes summed, in lanes of 32 bits.
    unsafe fn sums(tally: Self::Tally) -> Self;
    /// In lanes of 32 bits.
    unsafe fn add_wide(self, other: Self) -> Self;
    unsafe fn repeat(pair: &[i16; 2]) -> Self;
    /// Of its lanes of 32 bits.
    unsafe fn total(self) -> i32;
    unsafe fn totals(four: [Self; 4]) -> [i32; 4];
    /// The lanes of 32 bits of both, shifted down and held within 16.
    unsafe fn narrowed(self, next: Self, shift: u32) -> Self;
}

/// Defines methods of [`Register`] as expressions of instructions.
macro_rules! methods {
    ($($name:ident($($arguments:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "most of WebAssembly's instructions are safe")]
        unsafe fn $name($($arguments)*) -> $result {
            // SAFETY: the caller vouches for the processor.
            unsafe { $body }
        }
    )*};
}
pub(super) use methods;
