//! Generates the settings' types from their table, and the C header. It writes only to `OUT_DIR`.

#[path = "build/definitions.rs"]
mod definitions;
#[cfg(feature = "header")]
#[path = "build/header.rs"]
mod header;

#[expect(dead_code, reason = "the library uses the rest")]
#[path = "src/limits.rs"]
mod limits;
#[path = "src/settings"]
mod settings {
    pub mod allowed;
    pub mod info;
    pub mod table;
}

use definitions::Language;
use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("settings.rs"), definitions::source(Language::Rust))?;
    fs::write(out.join("c_settings.rs"), definitions::source(Language::C))?;
    #[cfg(feature = "header")]
    fs::write(out.join("vitals.h"), header::generate(&out.join("c_settings.rs"))?)?;
    Ok(())
}
