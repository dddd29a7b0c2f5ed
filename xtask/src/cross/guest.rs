//! A program that uses the library on some platform, and the way to run it here.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

use crate::native::{self, Platform};
use crate::tools;
use crate::util;

pub struct Guest {
    pub platform: Platform,
    command_line: Vec<OsString>,
}

impl Guest {
    /// Compiles a C99 file, which may include `vitals.h`, against the shared library as it ships
    /// for Linux x64, Linux ARM64 or Windows x64.
    pub fn c_program(sh: &Shell, platform: Platform, source: &Path) -> Result<Self> {
        Platform::LinuxX64.require_as_host()?;
        let (compiler, mut command_line) = match platform {
            Platform::LinuxX64 => (tools::GCC.get()?, vec![]),
            Platform::WindowsX64 => (tools::MINGW_GCC.get()?, vec![tools::WINE.get()?.into()]),
            Platform::LinuxArm64 => {
                let gcc = tools::AARCH64_GCC.get()?;
                let qemu = vec![tools::QEMU_AARCH64.get()?.into(), "-L".into(), sysroot(sh, &gcc)?];
                (gcc, qemu)
            }
            _ => bail!("nothing here runs a C program for {platform}"),
        };

        let library = native::c_library(sh, platform)?;
        let dir = util::build_dir(&format!("cross/{platform}"))?;
        sh.copy_file(library.main_file(), &dir)?;
        let mut program = dir.join(source.file_stem().context("the source has no name")?);
        let link = match &library.import {
            Some(import) => {
                program.set_extension("exe");
                vec![import.as_os_str()]
            }
            None => vec![library.main_file().as_os_str(), "-Wl,-rpath,$ORIGIN".as_ref()],
        };
        let include = util::root().join("include");
        cmd!(sh, "{compiler} -std=c99 -O1 -Wall -Wextra -Werror -I {include} {source} {link...} -lm -o {program}").run()?;
        command_line.push(program.into());
        Ok(Self { platform, command_line })
    }

    /// A Node script, whose first argument is the path of `vitals.wasm`.
    pub fn node_script(sh: &Shell, script: &Path) -> Result<Self> {
        let (platform, node) = (Platform::Wasm32, tools::NODE.get()?);
        let module = native::c_library(sh, platform)?;
        let command_line = vec![node.into(), script.into(), module.main_file().into()];
        Ok(Self { platform, command_line })
    }

    /// The command that runs it, to which arguments can be added.
    pub fn command<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        let command = sh.cmd(&self.command_line[0]).args(&self.command_line[1..]);
        if self.platform != Platform::WindowsX64 {
            return command;
        }
        command
            .env("WINEPREFIX", util::cache_dir().join("wine-prefix"))
            .env("WINEDEBUG", "-all,err+module")
            // A new prefix would offer to download Mono and Gecko, and add to the user's menus.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
    }
}

/// The folder above a cross compiler's C library, where qemu finds the loader.
fn sysroot(sh: &Shell, gcc: &Path) -> Result<OsString> {
    let libc = cmd!(sh, "{gcc} -print-file-name=libc.so.6").read()?;
    let libc = Path::new(&libc).canonicalize().context("the cross compiler has no C library")?;
    Ok(libc.ancestors().nth(2).context("the C library lies in no sysroot")?.into())
}
