//! The raw imports, by csbindgen.

use std::fs;

use anyhow::{Result, anyhow, ensure};
use vitals::ffi;
use vitals::limits::MAX_MODIFIERS;

use super::text::NOTICE;
use crate::util::{files_under, root, scratch};

const LINKED_STATICALLY: &str = "(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR";
const OPAQUE_WORLD: &str = "/// A world, which is only ever pointed to.\npub struct World;";

/// Readings of one actor, which neither allocate nor block. .NET need not let the garbage collector
/// run during these. A command may allocate.
const BRIEF: [&str; 7] = ["exists", "health", "stamina", "read", "hud", "can_heal", "preview"];

/// The name that a Rust type has in C#.
pub fn type_name(rust: String) -> String {
    match rust.as_str() {
        // `Actor` is the handle together with its world, and Unity has an `Event` of its own.
        "Actor" => "ActorId".into(),
        "Event" => "VitalsEvent".into(),
        "World" | "RulesDef" | "EffectDef" | "Modifier" | "SettingInfo" => format!("Native{rust}"),
        _ => rust,
    }
}

/// The functions, and the structs that only they use. The other types are in `types.rs`, because
/// csbindgen's `bool` fields are not blittable.
pub fn source() -> Result<String> {
    let scratch = scratch()?;
    let (settings, output) = (scratch.path().join("settings.rs"), scratch.path().join("out.cs"));
    // A fixed buffer in C# can hold only numbers.
    let (array, words) = (format!("[Modifier; {MAX_MODIFIERS}]"), size_of::<ffi::Modifier>() / 8);
    ensure!(ffi::generated::SETTINGS.contains(&array), "EffectDef has no {array}");
    let buffer = format!("[u64; {}]", words * MAX_MODIFIERS);
    fs::write(&settings, ffi::generated::SETTINGS.replace(&array, &buffer) + OPAQUE_WORLD)?;

    let folder = root().join("src/ffi");
    let inputs = files_under(&folder)?.into_iter().map(|file| folder.join(file));
    inputs
        .filter(|file| {
            fs::read_to_string(file).is_ok_and(|text| {
                text.contains("extern \"C\" fn vitals_") || text.contains("const ABI_VERSION")
            })
        })
        .chain([settings])
        .fold(csbindgen::Builder::new(), |builder, file| builder.input_extern_file(file))
        .always_included_types(["Modifier"])
        .csharp_file_header(format!("{NOTICE}\n#pragma warning disable CS1591"))
        .csharp_namespace("Vitals.Interop")
        .csharp_class_accessibility("public")
        .csharp_dll_name("vitals")
        .csharp_dll_name_if(LINKED_STATICALLY, "__Internal")
        .csharp_type_rename(type_name)
        .csharp_generate_const_filter(|name| matches!(name, "ABI_VERSION" | "DEFAULT_RULES"))
        .generate_csharp_file(&output)
        .map_err(|error| anyhow!("csbindgen: {error}"))?;
    let lines = fs::read_to_string(output)?;
    let mut text: String = lines.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    for call in BRIEF {
        let import = format!("        [DllImport(__DllName, EntryPoint = \"vitals_actor_{call}\"");
        ensure!(text.contains(&import), "there is no vitals_actor_{call}");
        text = text.replace(&import, &format!("        [SuppressGCTransition]\n{import}"));
    }
    Ok(text)
}
