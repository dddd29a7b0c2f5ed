//! The headers that mirror the core's enums, structs and settings, for C++ and for Unreal.

mod header;
mod unreal;
mod wrapper;

use std::path::{Path, PathBuf};

use anyhow::Result;
use heck::ToUpperCamelCase;
use vitals::{EffectSetting, Setting, SettingInfo};

use crate::generate::{comment, each};
use header::Header;

const NOTICE: &str = "// Generated from the core by `cargo xtask generate`. Do not edit.
// clang-format off
#pragma once
";

/// The structs that single calls give back.
const RESULTS: [&str; 5] = ["HitResult", "HealResult", "SpendResult", "Reading", "Hud"];

pub fn files() -> Result<Vec<(PathBuf, String)>> {
    let header = Header::of_core()?;
    let place = |folder: &'static str| {
        move |(name, text): (&str, String)| {
            (Path::new(folder).join(name), format!("{NOTICE}{text}"))
        }
    };
    let wrapper = wrapper::files(&header).map(place("bindings/cpp/include/vitals"));
    let unreal =
        unreal::files(&header).map(place("bindings/cpp/unreal/Vitals/Source/Vitals/Public"));
    Ok(wrapper.into_iter().chain(unreal).collect())
}

/// `RulesDef` and `EffectDef`, with their settings.
fn definitions() -> [(&'static str, Vec<&'static SettingInfo>); 2] {
    [
        ("RulesDef", Setting::ALL.map(Setting::info).into()),
        ("EffectDef", EffectSetting::ALL.map(EffectSetting::info).into()),
    ]
}

fn pascal(name: &str) -> String {
    name.to_upper_camel_case()
}
