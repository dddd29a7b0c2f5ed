//! Running programs.

use std::env;
use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::{root, target_dir};

/// A shell at the top of the checkout.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    let target = target_dir();
    if env_var("CARGO_TARGET_DIR").is_some() {
        // A relative one would move with the shell's folder.
        sh.set_var("CARGO_TARGET_DIR", &target);
    }
    // `cargo run` adds target/debug, whose libvitals would be loaded in place of the one under test.
    for variable in ["LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        if let Some(paths) = env_var(variable) {
            let others = env::split_paths(&paths).filter(|path| !path.starts_with(&target));
            sh.set_var(variable, env::join_paths(others)?);
        }
    }
    Ok(sh)
}

/// A variable's value, unless it is unset or empty.
pub fn env_var(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Runs a command quietly and gives its standard output. An error carries all that it printed.
pub fn capture(command: Cmd<'_>) -> Result<String> {
    let command = command.ignore_status();
    let output = command.output()?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{command}` ended with {}\n{stdout}{stderr}", output.status);
    Ok(stdout.replace("\r\n", "\n"))
}
