//! What a build without `std` takes from the C library.

use core::alloc::{GlobalAlloc, Layout};

/// A global allocator on the C library's heap.
pub struct LibcAllocator;

#[cfg(unix)]
unsafe impl GlobalAlloc for LibcAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (mut memory, alignment) =
            (core::ptr::null_mut(), layout.align().max(size_of::<usize>()));
        let error = unsafe { libc::posix_memalign(&mut memory, alignment, layout.size()) };
        if error == 0 { memory.cast() } else { core::ptr::null_mut() }
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        unsafe { libc::free(memory.cast()) }
    }
}

#[cfg(windows)]
unsafe impl GlobalAlloc for LibcAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { libc::aligned_malloc(layout.size(), layout.align()).cast() }
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        unsafe { libc::aligned_free(memory.cast()) }
    }
}

/// Ends the process, which is all that a panic can do without `std`.
pub fn abort() -> ! {
    unsafe { libc::abort() }
}
