//! The working tree as git sees it, uncommitted changes included.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{capture, copy_file, root};

/// The files that match git `pathspecs` (all, if there are none) and are not ignored.
/// They are relative to the top of the checkout.
pub fn source_files(sh: &Shell, pathspecs: &[&str]) -> Result<Vec<PathBuf>> {
    let root = root();
    let list = capture(cmd!(
        sh,
        "git -C {root} ls-files -z --cached --others --exclude-standard -- {pathspecs...}"
    ))?;
    Ok(list
        .split_terminator('\0')
        .map(PathBuf::from)
        .filter(|file| root.join(file).is_file())
        .collect())
}

/// Commits the working tree to `main` of a new repository in `dir`, and gives its URL.
pub fn git_url(sh: &Shell, dir: &Path) -> Result<String> {
    let repository = dir.join("vitals.git");
    for file in source_files(sh, &[])? {
        copy_file(&root().join(&file), &repository.join(&file))?;
    }
    let git = || {
        cmd!(
            sh,
            "git -C {repository} -c user.name=xtask -c user.email=xtask@localhost -c commit.gpgsign=false"
        )
    };
    capture(git().args(["init", "--initial-branch=main"]))?;
    capture(git().args(["add", "--all", "--force"]))?;
    capture(git().args(["commit", "--message=Snapshot"]))?;
    let path = repository.to_string_lossy().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::{scratch, shell};

    #[test]
    fn the_snapshot_can_be_cloned() -> Result<()> {
        let (sh, dir) = (shell()?, scratch()?);
        let (url, clone) = (git_url(&sh, dir.path())?, dir.path().join("clone"));
        capture(cmd!(sh, "git clone --branch main {url} {clone}"))?;
        assert!(clone.join("xtask/src/util/git.rs").exists());
        assert!(!clone.join("target").exists());
        Ok(())
    }
}
