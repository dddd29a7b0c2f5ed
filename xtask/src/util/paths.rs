//! Where things are. Every path is absolute.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use tempfile::TempDir;

use super::{env_var, fresh_dir};

/// The top of the checkout.
pub fn root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        // Read at run time first, because checkouts can share a target folder.
        let xtask = env_var("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        Path::new(&xtask).parent().expect("xtask lies in the checkout").to_owned()
    });
    &ROOT
}

/// Cargo's target folder.
pub fn target_dir() -> PathBuf {
    env_var("CARGO_TARGET_DIR")
        .and_then(|dir| std::path::absolute(dir).ok())
        .unwrap_or_else(|| root().join("target"))
}

/// `target/xtask/NAME`, for an area's build products. It is kept between runs.
pub fn build_dir(name: &str) -> Result<PathBuf> {
    let dir = target_dir().join("xtask").join(name);
    fs::create_dir_all(&dir)?;
    Ok(dir)
}

/// `target/dist/PACKAGE`, emptied.
pub fn dist_dir(package: &str) -> Result<PathBuf> {
    fresh_dir(target_dir().join("dist").join(package))
}

/// An empty folder outside the checkout, removed when dropped.
pub fn scratch() -> Result<TempDir> {
    Ok(TempDir::with_prefix("vitals-")?)
}

/// The per-user folder that tools are installed into.
pub fn cache_dir() -> PathBuf {
    user_dir("XDG_CACHE_HOME", ".cache").join("vitals")
}

/// The folder that an XDG variable names, or its default under the home folder.
pub fn user_dir(variable: &str, default: &str) -> PathBuf {
    let home = || std::env::home_dir().unwrap_or_else(std::env::temp_dir);
    env_var(variable).map_or_else(|| home().join(default), PathBuf::from)
}

/// Keeps other processes out of one part of the cache until the result is dropped.
pub fn lock_cache(part: &str) -> Result<File> {
    fs::create_dir_all(cache_dir())?;
    let file = File::create(cache_dir().join(format!("{part}.lock")))?;
    file.lock()?;
    Ok(file)
}
