//! The C# that is made from the core.

mod definitions;
mod imports;
mod inspector;
mod text;
mod types;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::FOLDER;
use definitions::Table;
use text::file;

pub fn files() -> Result<Vec<(PathBuf, String)>> {
    let library = |name: &str| Path::new(FOLDER).join(format!("Vitals/Generated/{name}.g.cs"));
    let unity = |name: &str| Path::new(FOLDER).join(format!("Unity/Engine/Generated/{name}.g.cs"));
    let items = types::items()?;
    let mut files = vec![
        (library("Enums"), file("Vitals", &["System"], &types::enums(&items)?)),
        (
            library("Structs"),
            file("Vitals", &["System", "System.Runtime.InteropServices"], &types::structs(&items)?),
        ),
        (library("Limits"), file("Vitals", &[], &types::limits(&items)?)),
        (library("ActorEvents"), file("Vitals", &["System"], &types::actor_events(&items)?)),
    ];
    for table in Table::both() {
        let (kind, def, fields) = (table.kind, table.def(), inspector::fields(&table));
        files.push((library(&format!("{kind}Def")), file("Vitals", &["Vitals.Interop"], &def)));
        files.push((
            unity(&format!("{kind}Fields")),
            file("Vitals.Unity", &["System", "System.Collections.Generic", "UnityEngine"], &fields),
        ));
    }
    Ok(files)
}
