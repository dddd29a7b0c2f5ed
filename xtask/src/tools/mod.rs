//! Outside programs: the machine's own if it has them, or else installed on first use.

mod android;
mod catalog;
mod dotnet;
mod godot;
mod install;

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

pub use android::android_clang;
pub use catalog::*;
pub use install::Source;
pub use {
    dotnet::dotnet,
    godot::{GODOT, godot_template},
};

use crate::util;

/// The error for a tool that cannot be had. It makes a suite skip rather than fail.
#[derive(Debug)]
pub struct Missing {
    what: String,
    how: String,
}

impl Missing {
    pub fn new(what: impl Into<String>, how: impl Into<String>) -> Self {
        Self { what: what.into(), how: how.into() }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is missing: {}", self.what, self.how)
    }
}

impl std::error::Error for Missing {}

/// A program, and the ways to get it.
pub struct Tool {
    /// The program's file name.
    pub name: &'static str,
    /// A variable that names the program, or its folder, ahead of `PATH`.
    variable: Option<&'static str>,
    /// Whether a copy on `PATH` will do.
    from_path: bool,
    /// Rejects a copy of the wrong version, or one with parts missing.
    works: fn(&Path) -> bool,
    /// Tried in order.
    sources: &'static [Source],
    /// What to tell a user for whom no source works.
    hint: Option<&'static str>,
}

impl Tool {
    const fn new(name: &'static str, sources: &'static [Source]) -> Self {
        Self { name, variable: None, from_path: true, works: |_| true, sources, hint: None }
    }

    /// The program's path, after installing it if need be. Fails with [`Missing`].
    pub fn get(&self) -> Result<PathBuf> {
        if let Some(path) = self.named().or_else(|| self.find()) {
            return Ok(path);
        }
        let _lock = util::lock_cache("install")?;
        // Another process may have installed it while this one waited.
        if let Some(path) = self.find() {
            return Ok(path);
        }
        for source in self.sources.iter().filter(|source| source.is_usable()) {
            eprintln!("installing {}", self.name);
            if let Err(error) = source.install() {
                eprintln!("warning: could not install {}: {error:#}", self.name);
            } else if let Some(path) = self.find() {
                return Ok(path);
            }
        }
        Err(Missing::new(self.name, self.how_to_get()).into())
    }

    fn find(&self) -> Option<PathBuf> {
        let in_folder = |dir: PathBuf| which::which(dir.join(self.name)).ok();
        let cached = self.sources.iter().filter_map(Source::bin_dir).filter_map(in_folder);
        let on_path = which::which_all(self.name).into_iter().flatten().filter(|_| self.from_path);
        on_path.chain(cached).find(|path| (self.works)(path))
    }

    /// The copy that the user's variable points at.
    fn named(&self) -> Option<PathBuf> {
        let variable = self.variable?;
        let value = PathBuf::from(util::env_var(variable)?);
        let path = which::which(&value).or_else(|_| which::which(value.join(self.name)));
        let path = path.ok().filter(|path| (self.works)(path));
        if path.is_none() {
            eprintln!(
                "warning: ignoring {variable}, as {} is no suitable {}",
                value.display(),
                self.name
            );
        }
        path
    }

    fn how_to_get(&self) -> String {
        let commands = self.sources.iter().map(|source| format!("run `{source}`"));
        let ways: Vec<_> = self.hint.map(String::from).into_iter().chain(commands).collect();
        ways.join(", or ")
    }
}

/// What a program prints, if it runs and succeeds.
fn output_of(program: &Path, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_does_not_work_is_passed_over() {
        let cargo = Tool::new("cargo", &[]);
        assert!(cargo.find().is_some());
        assert!(Tool { works: |_| false, ..cargo }.find().is_none());
    }
}
