//! The licence texts that go into a package.

use std::path::Path;

use anyhow::Result;
use license_fetcher::prelude::{ConfigBuilder, package_list_with_licenses};
use xshell::Shell;

use super::{copy_file, root};

const HEADING: &str = "# Third-party notices

The native libraries contain the Rust standard library (MIT OR Apache-2.0, copyright The Rust
Project Contributors, <https://github.com/rust-lang/rust>), and are built with the crates below,
unmodified.
";

/// Writes `LICENSE-MIT`, `LICENSE-APACHE` and `THIRD-PARTY-NOTICES.md` for a crate into `dir`.
pub fn write_notices(sh: &Shell, manifest: &Path, dir: &Path) -> Result<()> {
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy_file(&root().join(name), &dir.join(name))?;
    }
    Ok(sh.write_file(dir.join("THIRD-PARTY-NOTICES.md"), third_party_notices(manifest)?)?)
}

fn third_party_notices(manifest: &Path) -> Result<String> {
    let config = ConfigBuilder::from_path(root().join(manifest)).build()?;
    let mut crates = package_list_with_licenses(config)?;
    crates.retain(|package| !package.name.starts_with("vitals"));
    Ok(format!("{HEADING}\n````text\n{crates}````\n"))
}

#[cfg(test)]
mod tests {
    use xshell::cmd;

    use super::*;
    use crate::util::{c_manifest, capture, shell};

    /// The notices are those of this machine's build, and so would miss another platform's crate.
    #[test]
    fn the_crates_of_every_platform_are_credited() -> Result<()> {
        let (sh, manifest) = (shell()?, c_manifest());
        let notices = third_party_notices(&manifest)?;
        let tree = cmd!(sh, "cargo tree --manifest-path {manifest} --target all --prefix none");
        for line in capture(tree.arg("--edges=normal,no-proc-macro"))?.lines() {
            let name = line.split(' ').next().unwrap_or_default();
            let is_credited = notices.contains(&format!("Package:     {name} "));
            assert_eq!(is_credited, !name.starts_with("vitals"), "{name}");
        }
        assert!(notices.contains("Permission is hereby granted"));
        Ok(())
    }
}
