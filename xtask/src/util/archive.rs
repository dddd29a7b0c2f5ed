//! Archives whose bytes depend only on the files' names and contents.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::files_under;

/// Zips the files under `dir`, with `prefix` (which may be empty) as their folder.
pub fn zip(dir: &Path, prefix: &str, archive: &Path) -> Result<()> {
    let entries = entries(dir, prefix)?;
    let mut zip = ZipWriter::new(File::create(archive)?);
    for (file, name) in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file)?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}

/// Like [`zip()`], for a `.tar.gz`.
pub fn tar_gz(dir: &Path, prefix: &str, archive: &Path) -> Result<()> {
    let entries = entries(dir, prefix)?;
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive)?, Compression::default()));
    tar.mode(tar::HeaderMode::Deterministic);
    for (file, name) in entries {
        tar.append_path_with_name(file, name)?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

/// Listed before the archive is created, so that a new one may lie in `dir`.
fn entries(dir: &Path, prefix: &str) -> Result<Vec<(PathBuf, String)>> {
    let name = |file: &Path| Path::new(prefix).join(file).to_string_lossy().replace('\\', "/");
    Ok(files_under(dir)?.iter().map(|file| (dir.join(file), name(file))).collect())
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;
    use crate::util::{scratch, shell};

    #[test]
    fn archives_unpack_to_the_same_files() -> Result<()> {
        let (sh, scratch) = (shell()?, scratch()?);
        let at = |name| scratch.path().join(name);
        sh.write_file(at("in/deep/file"), "text")?;

        zip(&at("in"), "", &at("a.zip"))?;
        zip::ZipArchive::new(File::open(at("a.zip"))?)?.extract(at("zip"))?;
        assert_eq!(sh.read_file(at("zip/deep/file"))?, "text");

        tar_gz(&at("in"), "package", &at("a.tgz"))?;
        tar::Archive::new(GzDecoder::new(File::open(at("a.tgz"))?)).unpack(at("tar"))?;
        assert_eq!(sh.read_file(at("tar/package/deep/file"))?, "text");
        Ok(())
    }
}
