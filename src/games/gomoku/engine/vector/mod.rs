//! Vector instructions, chosen when the program runs.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod register;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "aarch64")]
use neon::Narrow;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
use register::Register;
#[cfg(target_feature = "simd128")]
use wasm::Narrow;
#[cfg(target_arch = "x86_64")]
use x86::{Narrow, Wide};

/// How many channels go through all of a layer's steps together. A browser has few registers, and
/// would spill a wider strip to memory.
pub const STRIP: usize = if cfg!(target_feature = "simd128") { 8 } else { 32 };
/// How many of a layer's sums are kept in registers together.
const BLOCK: usize = if cfg!(target_arch = "x86_64") { 96 } else { 32 };

/// Runs `work`, compiled for the best instructions that the processor has. All builds give the
/// same results. Only what is inlined into `work` gains.
#[inline(always)]
pub fn widest<R>(work: impl FnOnce(Vectors) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if *x86::HAS_AVX512 {
        #[target_feature(enable = "avx512vbmi2,avx512vl,avx512vnni,bmi1,bmi2,popcnt")]
        fn with_avx512<R>(work: impl FnOnce(Vectors) -> R) -> R {
            work(Vectors::Avx512(Detected(())))
        }
        // SAFETY: the processor has them all, as was just checked.
        return unsafe { with_avx512(work) };
    }
    usual(work)
}

/// As [`widest`], but with AVX2 at most.
#[inline(always)]
pub fn usual<R>(work: impl FnOnce(Vectors) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if *x86::HAS_AVX2 {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce(Vectors) -> R) -> R {
            work(Vectors::Avx2(Detected(())))
        }
        // SAFETY: the processor has them all, as was just checked.
        return unsafe { with_avx2(work) };
    }
    basic(work)
}

/// With what the program was compiled for.
#[inline(never)]
fn basic<R>(work: impl FnOnce(Vectors) -> R) -> R {
    #[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
    return work(Vectors::Standard);
    #[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
    work(Vectors::Plain)
}

/// The instructions at hand.
#[derive(Clone, Copy)]
pub enum Vectors {
    Plain,
    /// NEON's or WebAssembly's.
    #[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
    Standard,
    #[cfg(target_arch = "x86_64")]
    Avx2(Detected),
    #[cfg(target_arch = "x86_64")]
    Avx512(Detected),
}

/// Only [`widest`] and [`usual`] make one, and only for instructions that the processor has.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Detected(());

/// A layer of weights in fixed point. `IN` is even, and `OUT` is a multiple of 16.
#[repr(C, align(64))]
pub struct Dense<const IN: usize, const OUT: usize> {
    /// Each two rows are interleaved, as the multiply-and-add instruction reads them.
    rows: [[i16; OUT]; IN],
    bias: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    pub fn new(mut rows: [[i16; OUT]; IN], bias: [i32; OUT]) -> Self {
        for pair in rows.as_chunks_mut::<2>().0 {
            let apart = *pair;
            for (at, weight) in pair.as_flattened_mut().iter_mut().enumerate() {
                *weight = apart[at % 2][at / 2];
            }
        }
        Self { rows, bias }
    }
}

/// Does `$plain`, or else `$vector` with `V` as the widest register that a `$row` fills evenly.
macro_rules! choose {
    ($vectors:expr, $row:ty, $plain:expr, $vector:expr) => {
        match $vectors {
            Vectors::Plain => $plain,
            #[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
            Vectors::Standard => {
                type V = Narrow;
                // SAFETY: the whole program is compiled for these instructions.
                unsafe { $vector }
            }
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(_) if size_of::<$row>().is_multiple_of(size_of::<Wide>()) => {
                type V = Wide;
                // SAFETY: AVX-512 was detected.
                unsafe { $vector }
            }
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(_) | Vectors::Avx512(_) => {
                const { assert!(size_of::<$row>().is_multiple_of(size_of::<Narrow>())) };
                type V = Narrow;
                // SAFETY: AVX2 was detected, or AVX-512, which includes it.
                unsafe { $vector }
            }
        }
    };
}

/// Defines an operation on each two values of two rows.
macro_rules! lanewise {
    ($name:ident, $plain:expr) => {
        #[inline(always)]
        pub fn $name<const N: usize>(self, mut a: [i16; N], b: &[i16; N]) -> [i16; N] {
            choose!(
                self,
                [i16; N],
                a.iter_mut().zip(b).for_each(|(a, &b)| *a = $plain(*a, b)),
                for i in 0..N / V::LANES {
                    V::load(&a, i).$name(V::load(b, i)).store(&mut a, i);
                }
            );
            a
        }
    };
}

/// Sums wrap around, in all builds alike. `N` is a multiple of 16, or of [`STRIP`].
impl Vectors {
    /// The layer's bias, plus each row times its input.
    #[inline(always)]
    pub fn apply<const IN: usize, const OUT: usize>(
        self,
        layer: &Dense<IN, OUT>,
        inputs: &[i16; IN],
    ) -> [i32; OUT] {
        self.apply_each(layer, [inputs])[0]
    }

    /// The same for `N` sets of inputs. A narrow layer alone would wait on its few sums.
    #[inline(always)]
    pub fn apply_each<const IN: usize, const OUT: usize, const N: usize>(
        self,
        layer: &Dense<IN, OUT>,
        inputs: [&[i16; IN]; N],
    ) -> [[i32; OUT]; N] {
        const { assert!(N * OUT <= BLOCK || (N * OUT).is_multiple_of(BLOCK)) };
        let mut sums = [layer.bias; N];
        let pair = |set: usize, number: usize| &inputs[set].as_chunks::<2>().0[number];
        let rows = || layer.rows.as_chunks::<2>().0.iter().enumerate();
        choose!(
            self,
            [i32; OUT],
            for (set, sums) in sums.iter_mut().enumerate() {
                for (number, rows) in rows() {
                    for (sum, weights) in sums.iter_mut().zip(rows.as_flattened().as_chunks().0) {
                        *sum = sum.wrapping_add(plain_dot(pair(set, number), weights));
                    }
                }
            },
            for block in 0..(N * OUT).div_ceil(BLOCK) {
                let (across, count) = (2 * OUT / V::LANES, 2 * BLOCK.min(N * OUT) / V::LANES);
                let (first, mut tallies) = (block * count, [V::no_tally(); 2 * BLOCK / V::LANES]);
                for (number, rows) in rows() {
                    for (i, tally) in tallies[..count].iter_mut().enumerate() {
                        let (set, part) = ((first + i) / across, (first + i) % across);
                        *tally = V::repeat(pair(set, number)).tally(V::load(rows, part), *tally);
                    }
                }
                for (i, &tally) in tallies[..count].iter().enumerate() {
                    V::load(&sums, first + i).add_wide(V::sums(tally)).store(&mut sums, first + i);
                }
            }
        );
        sums
    }

    /// The sum of the products.
    #[inline(always)]
    pub fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
        choose!(self, [i16; N], plain_dot(a, b), V::products(a, b).total())
    }

    /// The same, for four rows at once, which share the work of summing their lanes. Each `row` is
    /// made as it is needed, so that it stays in registers.
    #[inline(always)]
    pub fn dots<const N: usize>(self, row: impl Fn(usize) -> [i16; N], b: &[i16; N]) -> [i32; 4] {
        choose!(self, [i16; N], std::array::from_fn(|i| plain_dot(&row(i), b)), {
            let mut sums = [V::sums(V::no_tally()); 4];
            for (i, sum) in sums.iter_mut().enumerate() {
                *sum = V::products(&row(i), b);
            }
            V::totals(sums)
        })
    }

    lanewise!(add, i16::wrapping_add);
    lanewise!(sub, i16::wrapping_sub);
    lanewise!(min, i16::min);
    lanewise!(max, i16::max);
    lanewise!(scale, scaled);

    /// Each value halved `SHIFT` times, and held within 16 bits.
    #[inline(always)]
    pub fn narrowed<const SHIFT: u32, const N: usize>(self, values: &[i32; N]) -> [i16; N] {
        let mut narrow = [0; N];
        choose!(
            self,
            [i16; N],
            for (narrow, value) in narrow.iter_mut().zip(values) {
                *narrow = (value >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            },
            for i in 0..N / V::LANES {
                let (low, high) = (V::load(values, 2 * i), V::load(values, 2 * i + 1));
                low.narrowed(high, SHIFT).store(&mut narrow, i);
            }
        );
        narrow
    }
}

/// A value times its share of 2^15, rounded.
#[inline(always)]
fn scaled(value: i16, share: i16) -> i16 {
    ((i32::from(value) * i32::from(share) + (1 << 14)) >> 15) as i16
}

#[inline(always)]
fn plain_dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}
