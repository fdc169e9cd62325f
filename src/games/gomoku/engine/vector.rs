//! Vector instructions, chosen when the program runs.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// Runs `work`, compiled for AVX2 where the processor has it. Both builds give the same
/// results. Only what is inlined into `work` gains.
#[inline(always)]
pub fn widest<R>(work: impl FnOnce(Vectors) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce(Vectors) -> R) -> R {
            work(Vectors::Avx2(Detected(())))
        }
        // SAFETY: the processor has AVX2, as was just checked.
        return unsafe { with_avx2(work) };
    }
    plain(work)
}

#[inline(never)]
fn plain<R>(work: impl FnOnce(Vectors) -> R) -> R {
    work(Vectors::Plain)
}

/// The instructions at hand.
#[derive(Clone, Copy)]
pub enum Vectors {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2(Detected),
}

/// Only [`widest`] makes one, and only on a processor with AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Detected(());

/// A layer of weights in fixed point. `IN` is even, and `OUT` is a multiple of 8.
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

/// Defines an operation on each two values of two rows.
macro_rules! lanewise {
    ($name:ident, $instruction:ident, $plain:expr) => {
        #[inline(always)]
        pub fn $name<const N: usize>(self, mut a: [i16; N], b: &[i16; N]) -> [i16; N] {
            match self {
                Self::Plain => a.iter_mut().zip(b).for_each(|(a, &b)| *a = $plain(*a, b)),
                #[cfg(target_arch = "x86_64")]
                // SAFETY: the processor has AVX2, and each load and store covers one array of 16.
                Self::Avx2(_) => unsafe {
                    let (a, b) = (a.as_chunks_mut::<16>().0, b.as_chunks::<16>().0);
                    for i in 0..N / 16 {
                        let value = $instruction(load(&a[i]), load(&b[i]));
                        store(&mut a[i], value);
                    }
                },
            }
            a
        }
    };
}

/// Sums wrap around, in both builds alike. `N` is a multiple of 16.
impl Vectors {
    /// The layer's bias, plus each row times its input.
    #[inline(always)]
    pub fn apply<const IN: usize, const OUT: usize>(
        self,
        layer: &Dense<IN, OUT>,
        inputs: &[i16; IN],
    ) -> [i32; OUT] {
        let mut sums = layer.bias;
        for (pair, rows) in inputs.as_chunks::<2>().0.iter().zip(layer.rows.as_chunks::<2>().0) {
            let rows = rows.as_flattened();
            match self {
                Self::Plain => {
                    for (sum, weights) in sums.iter_mut().zip(rows.as_chunks::<2>().0) {
                        *sum = sum.wrapping_add(plain_dot(pair, weights));
                    }
                }
                #[cfg(target_arch = "x86_64")]
                // SAFETY: the processor has AVX2, and each load and store covers one whole array.
                Self::Avx2(_) => unsafe {
                    let pair = _mm256_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
                    let blocks = sums.as_chunks_mut::<8>().0.iter_mut();
                    for (sums, weights) in blocks.zip(rows.as_chunks::<16>().0) {
                        let terms = _mm256_madd_epi16(pair, load(weights));
                        store(sums, _mm256_add_epi32(load(sums), terms));
                    }
                },
            }
        }
        sums
    }

    /// The sum of the products.
    #[inline(always)]
    pub fn dot<const N: usize>(self, a: &[i16; N], b: &[i16; N]) -> i32 {
        match self {
            Self::Plain => plain_dot(a, b),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2, and each load covers one array of 16.
            Self::Avx2(_) => unsafe {
                let mut sum = _mm256_setzero_si256();
                for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
                    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(a), load(b)));
                }
                let sum =
                    _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
                let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b1110>(sum));
                _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b01>(sum)))
            },
        }
    }

    lanewise!(add, _mm256_add_epi16, i16::wrapping_add);
    lanewise!(sub, _mm256_sub_epi16, i16::wrapping_sub);
    lanewise!(min, _mm256_min_epi16, i16::min);
    lanewise!(max, _mm256_max_epi16, i16::max);
    lanewise!(scale, _mm256_mulhrs_epi16, scaled);

    /// Each value halved `SHIFT` times, and held within 16 bits.
    #[inline(always)]
    pub fn narrowed<const SHIFT: u32, const N: usize>(self, values: &[i32; N]) -> [i16; N] {
        let mut narrow = [0; N];
        match self {
            Self::Plain => {
                for (narrow, value) in narrow.iter_mut().zip(values) {
                    *narrow = (value >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                }
            }
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2, and each load and store covers one whole array.
            Self::Avx2(_) => unsafe {
                let (shift, halves) = (_mm_cvtsi32_si128(SHIFT as i32), values.as_chunks::<8>().0);
                let blocks = narrow.as_chunks_mut::<16>().0.iter_mut();
                for (narrow, [low, high]) in blocks.zip(halves.as_chunks().0) {
                    let low = _mm256_sra_epi32(load(low), shift);
                    let both = _mm256_packs_epi32(low, _mm256_sra_epi32(load(high), shift));
                    store(narrow, _mm256_permute4x64_epi64::<0b11_01_10_00>(both));
                }
            },
        }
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

/// Unlike the instructions' own functions, this is not checked at each use in a test build.
#[cfg(target_arch = "x86_64")]
#[repr(C, packed)]
struct Unaligned(__m256i);

/// # Safety
///
/// The processor has AVX2, and `T` is an array of 32 bytes of integers.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn load<T>(from: &T) -> __m256i {
    const { assert!(size_of::<T>() == 32) };
    // SAFETY: the caller vouches for both.
    unsafe { (*std::ptr::from_ref(from).cast::<Unaligned>()).0 }
}

/// # Safety
///
/// As for [`load`].
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn store<T>(to: &mut T, value: __m256i) {
    const { assert!(size_of::<T>() == 32) };
    // SAFETY: the caller vouches for both.
    unsafe { (*std::ptr::from_mut(to).cast::<Unaligned>()).0 = value }
}

/// Starts to bring `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
