//! The threads that solvers run on.

use std::num::NonZero;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// A thread with enough stack for the fast solvers, which recurse about once for each row or cell.
pub fn solver_thread() -> thread::Builder {
    const STACK_BYTES: usize = 16 << 20;
    thread::Builder::new().name("worker".into()).stack_size(STACK_BYTES)
}
