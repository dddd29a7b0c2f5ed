//! Compiling C++ as strictly as the wrapper promises, on every core.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use xshell::{Cmd, Shell};

use super::INCLUDES;
use crate::util;

pub const STRICT: &[&str] = &[
    "-Wall",
    "-Wextra",
    "-Wpedantic",
    "-Wconversion",
    "-Wshadow",
    "-Wundef",
    "-Werror",
    "-fno-exceptions",
    "-fno-rtti",
];

pub const SANITIZERS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// A line that includes a file of the checkout.
pub fn include(file: &Path) -> String {
    format!("#include \"{}\"\n", util::root().join(file).display())
}

/// A compiler with its flags.
pub struct Compiler {
    program: PathBuf,
    flags: Vec<String>,
}

impl Compiler {
    /// For C++17, with the checkout's headers.
    pub fn new(program: PathBuf) -> Self {
        Self { program, flags: vec!["-std=c++17".into()] }
            .with(INCLUDES.map(|folder| format!("-I{folder}")))
    }

    pub fn with(mut self, flags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.flags.extend(flags.into_iter().map(|flag| flag.as_ref().to_owned()));
        self
    }

    pub fn command<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        sh.cmd(&self.program).args(&self.flags)
    }

    /// Builds `program` against the shared library in the folder `library`.
    pub fn build(&self, sources: &[PathBuf], library: &Path, program: &Path) -> Result<()> {
        let scratch = util::scratch()?;
        let compile = |(number, source): (usize, &PathBuf)| {
            let (sh, object) = (util::shell()?, scratch.path().join(format!("{number}.o")));
            util::capture(self.command(&sh).arg("-c").arg(source).arg("-o").arg(&object))?;
            Ok(object)
        };
        let objects: Vec<_> = sources.par_iter().enumerate().map(compile).collect::<Result<_>>()?;
        let (sh, library) = (util::shell()?, library.display());
        let link = [format!("-L{library}"), format!("-Wl,-rpath,{library}"), "-lvitals".into()];
        let link = self.command(&sh).args(objects).args(link).arg("-pthread");
        util::capture(link.arg("-o").arg(program)).map(drop)
    }

    /// Compiles without output, for the warnings alone.
    pub fn check(&self, sources: &[PathBuf]) -> Result<()> {
        sources.par_iter().try_for_each(|source| {
            util::capture(self.command(&util::shell()?).arg("-fsyntax-only").arg(source)).map(drop)
        })
    }
}
