//! Locking within the process.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A poisoned lock is used all the same: play and saving must outlive a panic elsewhere.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
