//! Finding moves and flips: with the widest vectors that the processor has, or else portably.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod eight;
mod interface;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
mod paired;
mod portable;
mod rays;

#[cfg(target_arch = "x86_64")]
pub(crate) use eight::{Boards, Eight, Lanes};
pub use interface::Kernel;
#[cfg(target_arch = "x86_64")]
pub use interface::{Avx2, Avx512};
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
pub use paired::{Paired, Paired as Standard};
pub use portable::Portable;
#[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
pub use portable::Portable as Standard;
pub(crate) use rays::RAYS;

/// Evaluates an expression with a name bound to the fastest kernel that this processor runs.
#[doc(hidden)]
#[macro_export]
macro_rules! with_reversi_kernel {
    ($kernel:ident => $work:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::games::reversi::rules::kernel::Avx512::detect() {
                break 'done $work;
            }
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::games::reversi::rules::kernel::Avx2::detect() {
                break 'done $work;
            }
            let $kernel = $crate::games::reversi::rules::kernel::Standard;
            break 'done $work;
        }
    };
}
pub use with_reversi_kernel as with_kernel;
