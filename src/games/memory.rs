//! Room for the engines' large tables, and quick reads from them.

/// `items`, then defaults, to a length of `len`.
pub fn large<T: Default>(len: usize, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::with_capacity(len);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(all.spare_capacity_mut());
    all.extend(items.into_iter().take(len));
    all.resize_with(len, T::default);
    all
}

/// The same, as an array.
pub fn boxed<T: Default, const N: usize>(items: impl IntoIterator<Item = T>) -> Box<[T; N]> {
    large(N, items).try_into().unwrap_or_else(|_| unreachable!("its length is N"))
}

/// Starts to bring `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// The tables are read at random, so with small pages most reads also miss the address cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    use std::ffi::{c_int, c_void};
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let bytes = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range lies inside `memory`, and this advice leaves its contents alone.
        // If it is refused, the pages just stay small.
        unsafe { madvise(start.add(skipped).cast(), bytes, MADV_HUGEPAGE) };
    }
}
