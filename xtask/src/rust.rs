//! The `rust` suite.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --workspace --all-features").run()?;
    // The tests turn every feature on, which would hide a stray use of `std`.
    cmd!(sh, "cargo check --package vitals --no-default-features").run()?;
    Ok(())
}
