//! The `cross` suite: the library as Windows x64, Linux ARM64 and WebAssembly code.

mod guest;

use anyhow::{Result, ensure};
use xshell::Shell;

pub use guest::Guest;

use crate::native::Platform;
use crate::util;

pub fn test(sh: &Shell) -> Result<()> {
    let fixtures = util::root().join("xtask/fixtures");
    let c_program = |platform| Guest::c_program(sh, platform, &fixtures.join("abi_version.c"));
    let expected = util::capture(c_program(Platform::host()?)?.command(sh))?;
    for guest in [
        c_program(Platform::WindowsX64)?,
        c_program(Platform::LinuxArm64)?,
        Guest::node_script(sh, &fixtures.join("abi_version.mjs"))?,
    ] {
        let (platform, output) = (guest.platform, util::capture(guest.command(sh))?);
        ensure!(output == expected, "{platform} printed {output:?}, not {expected:?}");
        print!("{platform}: {output}");
    }
    Ok(())
}
