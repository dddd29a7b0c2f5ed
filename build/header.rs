//! Writes the C header.

use cbindgen::{Builder, Config, DocumentationStyle, Language, RenameRule, SortKey, Style};
use std::{error::Error, path::Path};

const SOURCES: [&str; 3] = ["src/limits.rs", "src/types/mod.rs", "src/ffi/mod.rs"];

const INTRODUCTION: &str = "\
/*
 * vitals: health, armor, shields and stamina for games. MIT OR Apache-2.0.
 * Generated from the Rust source by `cargo xtask generate`. Do not edit.
 *
 * - A call that can fail gives a VitalsStatus. One that fails has changed nothing, and has written
 *   no result but a size that was asked for. A hit that bounces is an outcome, not a failure.
 * - A pointer must not be null unless its function says so. An array may be null if it is empty.
 * - Text is UTF-8 and ends in a NUL. Times are in seconds. A yes or no is an integer, and 0 is no.
 * - A definition comes from its _init call. In options, all zeros is the ordinary case.
 * - There is no global state. Many threads may read a world, or one may change it.
 */";

const FOREVER: &str = "
/** The duration of an effect that lasts until it is removed. */
#define VITALS_FOREVER HUGE_VAL";

/// Enums that no signature names, because inputs are plain integers.
const INPUT_ENUMS: [&str; 8] = [
    "ArmorMode",
    "EffectSetting",
    "HitFlags",
    "ModifierOp",
    "NameKind",
    "Rounding",
    "Setting",
    "Stacking",
];

/// What cbindgen's settings cannot say, in the order of application.
const SPELLINGS: [(&str, &str); 13] = [
    ("#define Vitals", "#define VITALS_"),
    ("[Vitals", "[VITALS_"),
    ("VITALS_STATUS_OK", "VITALS_OK"),
    ("VITALS_STATUS_", "VITALS_ERROR_"),
    ("VITALS_ARMOR_MODE_", "VITALS_ARMOR_"),
    ("VITALS_EVENT_KIND_", "VITALS_EVENT_"),
    ("VITALS_HEALTH_STATE_", "VITALS_HEALTH_"),
    ("VITALS_HIT_FLAGS_", "VITALS_HIT_"),
    ("VITALS_MODIFIER_OP_", "VITALS_MODIFIER_"),
    ("VITALS_NAME_KIND_", "VITALS_NAME_"),
    ("VITALS_STAMINA_STATE_", "VITALS_STAMINA_"),
    // In C++, flags joined by `|` are an integer.
    ("  VitalsHitFlags flags;", "  uint32_t flags;"),
    // Only results hold a `bool`, and marshallers disagree about the size of C's.
    ("  bool ", "  uint8_t "),
];

pub fn generate(settings: &Path) -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut config = Config {
        language: Language::C,
        style: Style::Type,
        cpp_compat: true,
        usize_is_size_t: true,
        sort_by: SortKey::None,
        documentation_style: DocumentationStyle::Doxy,
        header: Some(INTRODUCTION.into()),
        include_guard: Some("VITALS_H".into()),
        no_includes: true,
        sys_includes: ["math.h", "stddef.h", "stdint.h"].map(String::from).into(),
        after_includes: Some(FOREVER.into()),
        ..Config::default()
    };
    config.export.prefix = Some("Vitals".into());
    config.export.include = INPUT_ENUMS.map(String::from).into();
    config.enumeration.rename_variants = RenameRule::QualifiedScreamingSnakeCase;

    let builder = SOURCES.iter().fold(Builder::new().with_config(config), Builder::with_src);
    let mut header = Vec::new();
    builder.with_src(settings).generate()?.write(&mut header);
    let header = String::from_utf8(header)?;
    Ok(SPELLINGS.iter().fold(header, |header, (from, to)| header.replace(from, to)))
}
