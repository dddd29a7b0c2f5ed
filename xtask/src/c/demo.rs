//! `cargo xtask demo`: a scene in the terminal for each preset.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::{STRICT, build, shared};
use crate::{tools, util};

pub(super) fn program(sh: &Shell) -> Result<PathBuf> {
    let sources = ["examples/c/demo/main.c", "examples/c/demo/stage.c"];
    let link = shared(&util::host_library(sh)?);
    build(sh, &tools::GCC.get()?, "demo", &[&STRICT[..], &sources].concat(), &link)
}

pub(super) fn scene<'a>(sh: &'a Shell, program: &Path, preset: &str) -> Cmd<'a> {
    cmd!(sh, "{program} {preset} examples/presets/{preset}.toml").quiet()
}

pub fn play(sh: &Shell, preset: &str) -> Result<()> {
    Ok(scene(sh, &program(sh)?, preset).run()?)
}
