//! The names of the raw imports.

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
