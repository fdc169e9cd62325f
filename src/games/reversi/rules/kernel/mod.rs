//! Finding moves and flips: with AVX2 where the processor has it, and portably elsewhere.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod interface;
mod portable;
mod rays;

#[cfg(target_arch = "x86_64")]
pub use interface::Avx2;
pub use interface::Kernel;
pub use portable::Portable;
pub(crate) use rays::RAYS;

/// Evaluates an expression with a name bound to the fastest kernel that this processor runs.
#[doc(hidden)]
#[macro_export]
macro_rules! with_reversi_kernel {
    ($kernel:ident => $work:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::games::reversi::rules::kernel::Avx2::detect() {
                break 'done $work;
            }
            let $kernel = $crate::games::reversi::rules::kernel::Portable;
            break 'done $work;
        }
    };
}
pub use with_reversi_kernel as with_kernel;
