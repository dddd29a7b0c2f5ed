//! The code in the manual's pages.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

/// The fenced blocks in `language` of the page at `path`, in order.
pub fn code_blocks(sh: &Shell, path: impl AsRef<Path>, language: &str) -> Result<Vec<String>> {
    let (page, opening) = (sh.read_file(path)?, format!("{language}\n"));
    let fenced = page.split("```").skip(1).step_by(2);
    Ok(fenced.filter_map(|block| block.strip_prefix(&opening)).map(String::from).collect())
}
