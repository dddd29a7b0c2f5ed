//! Committed files that are made from the core: `cargo xtask generate`, and the `generated` suite.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::registry::GENERATORS;
use crate::util::{files_under, root};

/// Gives each file's path from the top of the checkout, and its text.
pub type Generator = fn() -> Result<Vec<(PathBuf, String)>>;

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

/// The text of the files under `folder` that do not start by saying that they are generated.
pub fn hand_written(folder: impl AsRef<Path>) -> Result<String> {
    let folder = root().join(folder);
    try_each(files_under(&folder)?, |file| {
        let text = fs::read_to_string(folder.join(file))?;
        let is_generated = text.lines().take(2).any(|line| line.contains("cargo xtask generate"));
        Ok(if is_generated { String::new() } else { text })
    })
}

/// The texts of all `items`, one after the other.
pub fn each<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect()
}

pub fn try_each<T>(
    items: impl IntoIterator<Item = T>,
    text: impl FnMut(T) -> Result<String>,
) -> Result<String> {
    items.into_iter().map(text).collect()
}

/// `text` in lines that begin with `start`, and fit in 120 columns.
pub fn comment(start: &str, text: &str) -> String {
    let options = textwrap::Options::new(120).initial_indent(start).subsequent_indent(start);
    textwrap::fill(text, options) + "\n"
}

/// `start(items)end` in 120 columns. Further lines begin under the first item.
pub fn listed(start: &str, items: &[String], end: &str) -> String {
    let tabs = start.len() - start.trim_start_matches('\t').len();
    let indent = "\t".repeat(tabs) + &" ".repeat(start.len() + 1 - tabs);
    let (mut text, mut width) = (format!("{start}("), indent.len() + 3 * tabs);
    for (position, item) in items.iter().enumerate() {
        let tail = if position + 1 == items.len() { end.len() + 1 } else { 1 };
        if position > 0 && width + 2 + item.len() + tail > 120 {
            (text, width) = (format!("{text},\n{indent}"), indent.len() + 3 * tabs);
        } else if position > 0 {
            (text, width) = (text + ", ", width + 2);
        }
        (text, width) = (text + item, width + item.len());
    }
    format!("{text}){end}")
}
