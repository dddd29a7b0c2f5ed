//! Asking cargo.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::{capture, root, target_dir};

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

/// What `cargo metadata` says of the package at `manifest`.
pub fn package(sh: &Shell, manifest: &Path) -> Result<Value> {
    let file =
        manifest.canonicalize().with_context(|| format!("reading {}", manifest.display()))?;
    let is_it = |package: &Value| {
        let path = package["manifest_path"].as_str().map(Path::new);
        path.is_some_and(|path| path.canonicalize().is_ok_and(|path| path == file))
    };
    let package = packages(sh, manifest)?.into_iter().find(is_it);
    package.with_context(|| format!("{} is not a package", manifest.display()))
}

/// What `cargo metadata` says of each package that `manifest` can reach.
pub fn packages(sh: &Shell, manifest: &Path) -> Result<Vec<Value>> {
    let json = capture(cmd!(sh, "cargo metadata --format-version 1 --manifest-path {manifest}"))?;
    let mut metadata: Value = serde_json::from_str(&json)?;
    serde_json::from_value(metadata["packages"].take()).context("cargo listed no packages")
}
