//! The licence texts that go into a package.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::{capture, copy_file, packages, root};

const HEADING: &str = "# Third-party notices

The native libraries contain the Rust standard library (MIT OR Apache-2.0, copyright The Rust
Project Contributors, <https://github.com/rust-lang/rust>) and the crates below, unmodified.
";

/// Writes `LICENSE-MIT`, `LICENSE-APACHE` and `THIRD-PARTY-NOTICES.md` for a crate into `dir`.
pub fn write_notices(sh: &Shell, manifest: &Path, dir: &Path) -> Result<()> {
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy_file(&root().join(name), &dir.join(name))?;
    }
    Ok(sh.write_file(dir.join("THIRD-PARTY-NOTICES.md"), third_party_notices(sh, manifest)?)?)
}

/// Markdown that credits each outside crate linked into the one at `manifest`.
fn third_party_notices(sh: &Shell, manifest: &Path) -> Result<String> {
    // `cargo metadata` alone would add what only build scripts, macros and other members use.
    let tree = cmd!(
        sh,
        "cargo tree --manifest-path {manifest} --edges normal,no-proc-macro --target all --prefix none"
    );
    let tree = capture(tree)?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();

    let mut notices = HEADING.to_owned();
    let mut printed = BTreeSet::new();
    for package in packages(sh, manifest)? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        if package["source"].is_null() || !linked.contains(&(name, version)) {
            continue;
        }
        writeln!(notices, "\n## {name} {version}\n\nLicence: {}", field("license"))?;
        if !field("repository").is_empty() {
            writeln!(notices, "\nSource: <{}>", field("repository"))?;
        }
        for (file, text) in licence_files(&package)? {
            if printed.insert(text.clone()) {
                writeln!(notices, "\n### {file}\n\n````text\n{}\n````", text.trim_end())?;
            } else {
                writeln!(notices, "\nIts {file} has the same text as one above.")?;
            }
        }
    }
    Ok(notices)
}

fn licence_files(package: &Value) -> Result<BTreeSet<(String, String)>> {
    let manifest = package["manifest_path"].as_str().map(Path::new);
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(manifest.and_then(Path::parent).context("a package has no folder")?)?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_licence = ["LICEN", "COPYING", "NOTICE"]
            .iter()
            .any(|start| name.to_uppercase().starts_with(start));
        if is_licence && entry.path().is_file() {
            files.insert((name, fs::read_to_string(entry.path())?));
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::{c_manifest, shell};

    #[test]
    fn linked_crates_are_credited_and_macros_are_not() -> Result<()> {
        let notices = third_party_notices(&shell()?, &c_manifest())?;
        assert!(
            notices.contains("## toml_parser ") && notices.contains("Permission is hereby granted")
        );
        assert!(!notices.contains("## syn ") && !notices.contains("## vitals "));
        Ok(())
    }
}
