//! The parts of tests, fuzzers and benchmarks that have a case for each call.

mod features;
mod fight;
mod fuzzer;

use std::path::PathBuf;

use anyhow::Result;

use crate::api::{Api, Type};
use crate::cpp::generate::NOTICE as C_NOTICE;

const NOTICE: &str = "// Generated from the core by `cargo xtask generate`. Do not edit.\n";

pub fn files() -> Result<Vec<(PathBuf, String)>> {
    let api = Api::get()?;
    let files = [
        ("tests/fight/generated/calls.rs", NOTICE, fight::rust(api)),
        ("tests/fight/generated/calls.h", C_NOTICE, fight::c(api)),
        ("tests/fight/generated/calls.hpp", C_NOTICE, fight::cpp(api)),
        ("tests/fight/generated/calls.mjs", NOTICE, fight::javascript(api)),
        ("fuzz/src/bin/calls/generated.rs", NOTICE, fuzzer::calls(api)?),
        ("benches/generated/calls.rs", NOTICE, features::rust(api)),
        ("benches/generated/calls.hpp", C_NOTICE, features::cpp(api)),
    ];
    Ok(files.map(|(path, notice, text)| (path.into(), format!("{notice}\n{text}"))).into())
}

/// What a driver calls the values of a type: it has one function that makes each.
fn noun(ty: Type) -> String {
    use heck::ToSnakeCase;
    match ty {
        Type::F64 => "number".into(),
        Type::Actor | Type::Rules | Type::Effect | Type::Text => format!("{ty:?}").to_lowercase(),
        Type::Struct(name) => name.to_snake_case(),
        _ => "whole".into(),
    }
}
