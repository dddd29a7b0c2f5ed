//! Links the core into `libvitals`. It is a crate of its own because a `cdylib`
//! needs a panic handler, which would keep `no_std` crates from using the core.

#![no_std]

extern crate vitals_core;

#[cfg(not(feature = "std"))]
mod bare {
    use vitals_core::ffi::{LibcAllocator, abort};

    #[global_allocator]
    static ALLOCATOR: LibcAllocator = LibcAllocator;

    // Rust's prebuilt `alloc` names this for unwinding, which never happens here.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    core::arch::global_asm!(".weak rust_eh_personality", ".hidden rust_eh_personality");

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        abort()
    }
}
