//! Health, armor, shields and stamina for games.

/// The version of the C interface.
#[cfg(feature = "ffi")]
#[unsafe(no_mangle)]
pub extern "C" fn vitals_abi_version() -> u32 {
    1
}
