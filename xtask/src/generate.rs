//! Committed files that are made from the core: `cargo xtask generate`, and the `generated` suite.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::registry::GENERATORS;
use crate::util::root;

/// Gives each file's path from the top of the checkout, and its text.
pub type Generator = fn() -> Result<Vec<(PathBuf, String)>>;

pub fn header() -> Result<Vec<(PathBuf, String)>> {
    Ok(vec![("include/vitals.h".into(), vitals::ffi::generated::HEADER.into())])
}

fn stale_files() -> Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for generator in GENERATORS {
        files.extend(generator()?);
    }
    files.retain(|(path, text)| fs::read_to_string(root().join(path)).ok().as_ref() != Some(text));
    Ok(files)
}

pub fn write(sh: &Shell) -> Result<()> {
    for (path, text) in stale_files()? {
        sh.write_file(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

pub fn test(_: &Shell) -> Result<()> {
    let stale: Vec<PathBuf> = stale_files()?.into_iter().map(|(path, _)| path).collect();
    ensure!(stale.is_empty(), "run `cargo xtask generate`: these are out of date: {stale:?}");
    Ok(())
}
