//! Helpers that every area shares.

pub mod archive;
pub mod bench;
mod cargo;
mod files;
mod git;
mod markdown;
mod notices;
mod paths;
mod process;

pub use {cargo::*, files::*, git::*, markdown::*, notices::*, paths::*, process::*};
