//! Reads what a compiled library offers and asks for.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolScope};

/// The names that a shared library exports.
pub fn exports(library: &Path) -> Result<BTreeSet<String>> {
    let bytes = fs::read(library)?;
    let exports = File::parse(&*bytes)?.exports()?;
    Ok(exports.iter().map(|export| String::from_utf8_lossy(export.name()).into_owned()).collect())
}

/// The names that a static library defines, of those whose scope is `wanted`.
pub(super) fn definitions(
    archive: &Path,
    wanted: fn(SymbolScope) -> bool,
) -> Result<BTreeSet<String>> {
    let bytes = fs::read(archive)?;
    let mut names = BTreeSet::new();
    for member in ArchiveFile::parse(&*bytes)?.members() {
        for symbol in File::parse(member?.data(&*bytes)?)?.symbols() {
            if !symbol.is_undefined() && wanted(symbol.scope()) {
                names.insert(symbol.name()?.to_owned());
            }
        }
    }
    Ok(names)
}

/// The largest page size that an ELF library can be loaded with.
pub(super) fn segment_alignment(library: &Path) -> Result<u64> {
    let bytes = fs::read(library)?;
    let alignment = File::parse(&*bytes)?.segments().map(|segment| segment.align()).min();
    alignment.context("the library has no segments")
}

/// The oldest glibc that can load an ELF library.
pub(super) fn glibc_needed(library: &Path) -> Result<Vec<u32>> {
    let bytes = fs::read(library)?;
    let file = File::parse(&*bytes)?;
    let strings = file.section_by_name(".dynstr").context("the library is not dynamic")?.data()?;
    let strings = String::from_utf8_lossy(strings);
    let versions = strings.split('\0').filter_map(|name| name.strip_prefix("GLIBC_"));
    let versions = versions.map(parse_version).collect::<Result<Vec<_>>>()?;
    versions.into_iter().max().context("the library does not use glibc")
}

pub(super) fn parse_version(version: &str) -> Result<Vec<u32>> {
    version
        .split('.')
        .map(|part| part.parse().with_context(|| format!("`{version}` is not a version")))
        .collect()
}
