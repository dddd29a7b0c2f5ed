//! The platforms, and what they call things.

use std::env::consts::{ARCH, OS};
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

use crate::tools::Missing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    LinuxX64,
    LinuxArm64,
    WindowsX64,
    /// One file for Apple silicon and Intel.
    MacOs,
    Ios,
    AndroidArm64,
    Wasm32,
}

use Platform::*;

impl Platform {
    /// In every package.
    pub(super) const REQUIRED: &[Self] = &[LinuxX64, WindowsX64];
    /// In a package if the toolchain is at hand.
    pub(super) const OPTIONAL: &[Self] = &[MacOs, Ios, AndroidArm64];

    pub fn host() -> Result<Self> {
        Ok(match (OS, ARCH) {
            ("linux", "x86_64") => LinuxX64,
            ("linux", "aarch64") => LinuxArm64,
            ("windows", "x86_64") => WindowsX64,
            ("macos", _) => MacOs,
            _ => bail!("there are no packages for {OS} on {ARCH}"),
        })
    }

    /// Skips a suite that runs only on this platform.
    pub fn require_as_host(self) -> Result<()> {
        match Self::host() {
            Ok(host) if host == self => Ok(()),
            _ => Err(Missing::new(format!("a {self} machine"), "run this suite on one").into()),
        }
    }

    /// A name for folders. All but `wasm32` are .NET runtime identifiers too.
    pub fn name(self) -> &'static str {
        match self {
            LinuxX64 => "linux-x64",
            LinuxArm64 => "linux-arm64",
            WindowsX64 => "win-x64",
            MacOs => "osx",
            Ios => "ios-arm64",
            AndroidArm64 => "android-arm64",
            Wasm32 => "wasm32",
        }
    }

    pub(super) fn triples(self) -> &'static [&'static str] {
        match self {
            LinuxX64 => &["x86_64-unknown-linux-gnu"],
            LinuxArm64 => &["aarch64-unknown-linux-gnu"],
            WindowsX64 => &["x86_64-pc-windows-gnu"],
            MacOs => &["x86_64-apple-darwin", "aarch64-apple-darwin"],
            Ios => &["aarch64-apple-ios"],
            AndroidArm64 => &["aarch64-linux-android"],
            Wasm32 => &["wasm32-unknown-unknown"],
        }
    }

    /// The file name of the shared library called `library`, where there is one.
    pub(super) fn shared_name(self, library: &str) -> Option<String> {
        match self {
            LinuxX64 | LinuxArm64 | AndroidArm64 => Some(format!("lib{library}.so")),
            WindowsX64 => Some(format!("{library}.dll")),
            MacOs => Some(format!("lib{library}.dylib")),
            Wasm32 => Some(format!("{library}.wasm")),
            Ios => None,
        }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The platforms to put in a package.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// This machine's, built with its own linker.
    Host,
    Exactly(Vec<Platform>),
}

impl FromStr for Choice {
    type Err = anyhow::Error;

    /// Reads `host`, `all`, or the names of shipping platforms between commas.
    fn from_str(list: &str) -> Result<Self> {
        let shipping = [Platform::REQUIRED, Platform::OPTIONAL].concat();
        let names: Vec<_> = shipping.iter().map(|platform| platform.name()).collect();
        let parse = |name: &str| {
            let found = shipping.iter().find(|platform| platform.name() == name.trim());
            found.copied().with_context(|| format!("`{name}` is not one of {}", names.join(", ")))
        };
        match list {
            "host" => Ok(Self::Host),
            "all" => Ok(Self::Exactly(shipping)),
            _ => list.split(',').map(parse).collect::<Result<_>>().map(Self::Exactly),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read() -> Result<()> {
        assert_eq!(Choice::from_str("win-x64, osx")?, Choice::Exactly(vec![WindowsX64, MacOs]));
        assert_eq!(Choice::from_str("host")?, Choice::Host);
        assert!(matches!("all".parse()?, Choice::Exactly(all) if all.contains(&AndroidArm64)));
        assert!(Choice::from_str("linux-x64,amiga").is_err());
        Ok(())
    }
}
