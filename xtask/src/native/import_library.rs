//! MinGW's own import libraries can break under MSVC's `/OPT:REF`. Both read Microsoft's format.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::Result;
use ar_archive_writer::{COFFShortExport, MachineTypes, write_import_library};

/// An import library for `functions` of the x64 DLL whose file name is `dll`.
pub(super) fn for_dll(dll: &str, functions: &BTreeSet<String>) -> Result<Vec<u8>> {
    let export = |name: &String| COFFShortExport {
        name: name.clone(),
        ext_name: None,
        symbol_name: None,
        import_name: None,
        export_as: None,
        ordinal: 0,
        noname: false,
        data: false,
        private: false,
        constant: false,
    };
    let exports: Vec<_> = functions.iter().map(export).collect();
    let (mingw, whole_archive_compat) = (false, false);
    let mut bytes = Cursor::new(Vec::new());
    write_import_library(
        &mut bytes,
        dll,
        &exports,
        MachineTypes::AMD64,
        mingw,
        whole_archive_compat,
        &[],
    )?;
    Ok(bytes.into_inner())
}
