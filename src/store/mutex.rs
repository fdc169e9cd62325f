//! Locking within the process.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere is when saving matters most, so a poisoned lock is used all the same.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
