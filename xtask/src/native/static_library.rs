//! Hides Rust's runtime inside a static library. Left bare, it clashes with the copy in any
//! other Rust library that a game links.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use ar_archive_writer::{
    ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember, write_archive_to_stream,
};
use object::SymbolScope;
use xshell::{Shell, cmd};

use super::symbols;
use super::toolchain::Rust;
use crate::util;

/// What a program links along with the Linux static library (`rustc --print native-static-libs`).
pub const LINUX_SYSTEM_LIBS: &[&str] = &["gcc_s", "util", "rt", "pthread", "m", "dl"];

/// Links `raw` into one object in which only `exports` are global.
pub(super) fn seal_elf(
    sh: &Shell,
    rust: &Rust,
    raw: &Path,
    exports: &BTreeSet<String>,
    sealed: &Path,
) -> Result<()> {
    let (lld, objcopy) = (
        rust.llvm_tool(sh, "rust-lld")?,
        rust.llvm_tool(sh, "rust-objcopy")?,
    );
    let scratch = util::scratch()?;
    let object = scratch.path().join("vitals.o");
    // A section group would still be merged with another library's, by its name.
    let link = cmd!(
        sh,
        "{lld} -flavor gnu -r --force-group-allocation --gc-sections -o {object} {raw}"
    );
    util::capture(link.args(exports.iter().map(|name| format!("--undefined={name}"))))?;
    let hide = cmd!(
        sh,
        "{objcopy} --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd {object}"
    );
    util::capture(
        hide.args(
            exports
                .iter()
                .map(|name| format!("--keep-global-symbol={name}")),
        ),
    )?;

    let members = [NewArchiveMember::new(
        fs::read(object)?,
        &DEFAULT_OBJECT_READER,
        "vitals.o".into(),
    )];
    Ok(write_archive_to_stream(
        &mut File::create(sealed)?,
        &members,
        ArchiveKind::Gnu,
        false,
        None,
    )?)
}

/// Only Apple's linker can merge Mach-O objects, so this prefixes the runtime's names instead.
pub(super) fn seal_macho(
    sh: &Shell,
    rust: &Rust,
    raw: &Path,
    library: &str,
    sealed: &Path,
) -> Result<()> {
    let objcopy = rust.llvm_tool(sh, "rust-objcopy")?;
    let is_runtime = |name: &&String| {
        ["_rust_", "___rust", "__ZN", "__R"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let public = symbols::definitions(raw, |scope| scope == SymbolScope::Dynamic)?;
    let renames = public
        .iter()
        .filter(is_runtime)
        .map(|name| format!("--redefine-sym={name}=_{library}_private{name}"));
    // Xcode refuses bitcode from a newer LLVM than its own.
    let copy = cmd!(
        sh,
        "{objcopy} --remove-section=__LLVM,__bitcode --remove-section=__LLVM,__cmdline {raw} {sealed}"
    );
    util::capture(copy.args(renames)).map(drop)
}
