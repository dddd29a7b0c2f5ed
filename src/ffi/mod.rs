//! The C interface. `include/vitals.h` is generated from it, and states its conventions.
//!
//! # Safety
//!
//! For every function: each pointer is null, or aligned and valid for what its comment describes;
//! text ends in a NUL; and no other thread uses a world while one changes it.

#![expect(clippy::missing_safety_doc, reason = "the contract above holds for all")]

mod actors;
#[cfg(any(unix, windows))]
mod allocator;
mod batch;
mod commands;
mod definitions;
mod effects;
mod growing;
mod guard;
mod pointers;
mod readings;
mod saves;
mod settings;
mod world;

pub use actors::*;
#[cfg(any(unix, windows))]
pub use allocator::{LibcAllocator, abort};
pub use batch::*;
pub use commands::*;
pub use definitions::*;
pub use effects::*;
pub use guard::World;
pub use readings::*;
pub use saves::*;
pub use settings::*;
pub use world::*;

/// It rises when a program built against an older header could no longer run.
pub const ABI_VERSION: u32 = 1;

/// What the build script generated, for the tools that keep the committed files current.
/// cbindgen:ignore
#[doc(hidden)]
pub mod generated {
    /// The Rust source of the C structs and enums that mirror the settings table.
    pub const SETTINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/c_settings.rs"));
    /// The text of `include/vitals.h`.
    #[cfg(feature = "header")]
    pub const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/vitals.h"));
}
