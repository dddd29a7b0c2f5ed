//! Building a C# program once, and running it on both runtimes.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::source;
use crate::tools;
use crate::util::{VERSION, build_dir, capture, copy_file};

pub struct Runtime {
    pub name: &'static str,
    host: PathBuf,
}

impl Runtime {
    pub fn both(sh: &Shell) -> Result<[Self; 2]> {
        let dotnet = Self { name: ".NET 8", host: tools::dotnet(sh)? };
        Ok([dotnet, Self { name: "Mono", host: tools::MONO.get()? }])
    }

    pub fn run<'a>(&self, sh: &'a Shell, program: &Path) -> Cmd<'a> {
        sh.cmd(&self.host).arg(program)
    }
}

/// `dotnet build` or `dotnet pack` of a project in `bindings/csharp`. Its analyzers run too.
pub fn msbuild<'a>(sh: &'a Shell, verb: &str, project: &str) -> Result<Cmd<'a>> {
    let (dotnet, project, out) = (tools::dotnet(sh)?, source(project), build_dir("csharp")?);
    Ok(cmd!(sh, "{dotnet} {verb} {project} -c Release --artifacts-path {out} -p:Version={VERSION}"))
}

/// Builds a program, puts the native library beside it, and gives its path.
pub fn build(sh: &Shell, project: &str, library: &Path) -> Result<PathBuf> {
    capture(msbuild(sh, "build", project)?)?;
    let folder = build_dir("csharp")?.join("bin").join(project).join("release");
    copy_file(library, &folder.join(library.file_name().context("the library has no name")?))?;
    Ok(folder.join(format!("{project}.dll")))
}
