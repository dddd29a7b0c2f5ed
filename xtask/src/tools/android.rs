//! The Android NDK, which is too large, and under too strict a licence, to install unasked.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Missing;
use crate::util;

/// Android 5.1, the oldest that Unity 2021.3 runs on.
const CLANG: &str = "aarch64-linux-android22-clang";

/// The NDK's compiler for ARM64.
pub fn android_clang() -> Result<PathBuf> {
    let in_ndk = |ndk: &Path| {
        let mut hosts = fs::read_dir(ndk.join("toolchains/llvm/prebuilt")).ok()?.flatten();
        hosts.find_map(|host| which::which(host.path().join("bin").join(CLANG)).ok())
    };
    ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"]
        .into_iter()
        .find_map(|variable| in_ndk(util::env_var(variable)?.as_ref()))
        .ok_or_else(|| {
            Missing::new("the Android NDK", "install it and set ANDROID_NDK_HOME").into()
        })
}
