//! The code in the manual's pages.

use anyhow::{Context, Result};
use xshell::Shell;

use crate::util::code_blocks;

/// The first block in `language` of the C++ page that holds `text`.
pub fn block_with(sh: &Shell, language: &str, text: &str) -> Result<String> {
    let found = code_blocks(sh, CPP_PAGE, language)?.into_iter().find(|block| block.contains(text));
    found.with_context(|| format!("{CPP_PAGE} has no {language} block with `{text}`"))
}

/// The C++ page's first program, with every later block added to its `main`.
pub fn tour(sh: &Shell) -> Result<String> {
    let blocks = code_blocks(sh, CPP_PAGE, "cpp")?;
    let (program, rest) = blocks.split_first().context("the page has no C++")?;
    let start = program.trim_end().strip_suffix('}').context("the first block is no program")?;
    Ok(format!("{start}{}}}\n", rest.concat()))
}

const CPP_PAGE: &str = "docs/cpp.md";
