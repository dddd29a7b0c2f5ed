//! What `libvitals` takes from the C library.

use core::alloc::{GlobalAlloc, Layout};

/// A global allocator on the C library's heap.
pub struct LibcAllocator;

#[cfg(unix)]
unsafe impl GlobalAlloc for LibcAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (mut memory, alignment) =
            (core::ptr::null_mut(), layout.align().max(size_of::<usize>()));
        let error = unsafe { libc::posix_memalign(&mut memory, alignment, layout.size()) };
        if error != 0 {
            return core::ptr::null_mut();
        }
        #[cfg(target_os = "linux")]
        unsafe {
            ask_for_huge_pages(memory.cast(), layout.size())
        };
        memory.cast()
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        unsafe { libc::free(memory.cast()) }
    }
}

/// In a large world, nearly every command would else miss the processor's cache of pages.
#[cfg(target_os = "linux")]
unsafe fn ask_for_huge_pages(memory: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = memory.align_offset(HUGE_PAGE);
    let length = size.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // It is only advice, so a refusal does not matter.
        unsafe { libc::madvise(memory.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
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
