//! The Godot editor and its export templates.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Missing, Source, Tool, output_of};
use crate::util;

pub const GODOT: Tool = Tool {
    variable: Some("GODOT"),
    works: |godot| version(godot).is_some_and(|version| is_supported(&version)),
    hint: Some("install Godot 4.3 or later and set GODOT to its path"),
    ..Tool::new("godot", &[Source::DebianGodot])
};

/// The Linux export template for `profile` (`debug` or `release`), for a preset's `custom_template`.
pub fn godot_template(profile: &str) -> Result<PathBuf> {
    let godot = GODOT.get()?;
    let version = version(&godot).context("Godot did not give its version")?;
    let from_debian = godot.with_file_name(format!("godot-template-{profile}"));
    let from_editor = util::user_dir("XDG_DATA_HOME", ".local/share")
        .join("godot/export_templates")
        .join(templates_folder(&version))
        .join(format!("linux_{profile}.{}", std::env::consts::ARCH));
    let how = "install it in the editor, under Editor > Manage Export Templates";
    [from_debian, from_editor]
        .into_iter()
        .find(|path| path.is_file())
        .ok_or_else(|| Missing::new("Godot's Linux export template", how).into())
}

/// For example `4.3.stable.official.77dcf97d8`.
fn version(godot: &Path) -> Option<String> {
    Some(output_of(godot, &["--headless", "--version"])?.lines().last()?.to_owned())
}

fn is_supported(version: &str) -> bool {
    let minor =
        version.strip_prefix("4.").and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
    minor.is_some_and(|minor| minor >= 3)
}

/// The version's numbers and status, and `mono` for the .NET editor.
fn templates_folder(version: &str) -> String {
    let parts: Vec<_> = version.split('.').collect();
    let numbers = parts.iter().take_while(|part| part.parse::<u32>().is_ok()).count();
    let length = numbers + 1 + usize::from(parts.contains(&"mono"));
    parts[..length.min(parts.len())].join(".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read() {
        assert!(is_supported("4.3.stable.official.77dcf97d8") && is_supported("4.10.1.stable"));
        assert!(!is_supported("4.2.2.stable") && !is_supported("3.6.stable"));
        assert_eq!(templates_folder("4.3.stable.official.77dcf97d8"), "4.3.stable");
        assert_eq!(templates_folder("4.4.1.stable.mono.official.49a5bc7b6"), "4.4.1.stable.mono");
    }
}
