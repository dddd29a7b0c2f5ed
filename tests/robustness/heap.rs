//! An allocator that measures the calling thread, and fails it on request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::Range;

#[derive(Debug, Clone, Copy)]
pub struct Usage {
    /// The allocations asked for, failed ones included.
    pub requests: usize,
    /// The bytes allocated less those freed.
    pub held: isize,
    /// The highest that `held` was.
    pub peak: isize,
}

const UNUSED: Usage = Usage { requests: 0, held: 0, peak: 0 };

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(UNUSED) };
    static FAILING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    failing(0..0, work)
}

/// Runs `work`, and fails the allocations whose numbers, from 0, are in `requests`.
pub fn failing<T>(requests: Range<usize>, work: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.set(UNUSED);
    FAILING.set((requests.start, requests.end));
    let result = work();
    FAILING.set((0, 0));
    (result, USAGE.get())
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (Usage { requests, held, peak }, (first, end)) = (USAGE.get(), FAILING.get());
        let fails = (first..end).contains(&requests);
        let held = if fails { held } else { held + layout.size() as isize };
        USAGE.set(Usage { requests: requests + 1, held, peak: peak.max(held) });
        if fails { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        let usage = USAGE.get();
        USAGE.set(Usage { held: usage.held - layout.size() as isize, ..usage });
        unsafe { System.dealloc(memory, layout) }
    }
}
