//! Joins macOS libraries as `lipo` does, which only a Mac has.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use object::macho::{FAT_MAGIC, MachHeader64};
use object::{LittleEndian, read::macho::MachHeader};

/// Each part starts on a page of Apple silicon.
const PAGE_BITS: u32 = 14;

/// Writes one library that holds all of `parts`, each for a CPU of its own.
pub(super) fn write_universal(parts: &[PathBuf], universal: &Path) -> Result<()> {
    let mut header = vec![FAT_MAGIC, parts.len().try_into()?];
    let mut bytes = vec![0; 1 << PAGE_BITS];
    for part in parts {
        let part = fs::read(part)?;
        let thin = MachHeader64::<LittleEndian>::parse(&*part, 0)?;
        bytes.resize(bytes.len().next_multiple_of(1 << PAGE_BITS), 0);
        let (offset, size) = (bytes.len().try_into()?, part.len().try_into()?);
        header.extend([
            thin.cputype(LittleEndian),
            thin.cpusubtype(LittleEndian),
            offset,
            size,
            PAGE_BITS,
        ]);
        bytes.extend(part);
    }
    let header: Vec<u8> = header.into_iter().flat_map(u32::to_be_bytes).collect();
    bytes[..header.len()].copy_from_slice(&header);
    Ok(fs::write(universal, bytes)?)
}
