//! Asking cargo.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{root, target_dir};

/// The version of every package.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The manifest of the crate that links the C library.
pub fn c_manifest() -> PathBuf {
    root().join("bindings/c/Cargo.toml")
}

/// Builds the shared and static C libraries as `cargo build --release` does, and gives their folder.
pub fn host_library(sh: &Shell) -> Result<PathBuf> {
    let (manifest, target) = (root().join("Cargo.toml"), target_dir());
    cmd!(sh, "cargo build --release --manifest-path {manifest} --target-dir {target}").run()?;
    Ok(target.join("release"))
}
