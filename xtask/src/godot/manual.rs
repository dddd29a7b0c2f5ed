//! Runs the manual's GDScript in a new project, and in a game that is exported from it.

use anyhow::{Result, ensure};
use xshell::Shell;

use super::{log, project::Project};
use crate::native::{Library, Platform};
use crate::{tools, util};

/// The examples of every page about Godot, and of the README.
fn examples(sh: &Shell) -> Result<Vec<String>> {
    let mut pages = sh.read_dir("docs")?;
    pages.retain(|page| {
        page.file_name().is_some_and(|it| it.to_string_lossy().starts_with("godot"))
    });
    pages.extend(Some("README.md".into()).filter(|readme| sh.path_exists(readme)));
    let mut examples = Vec::new();
    for page in pages {
        examples.extend(util::code_blocks(sh, page, "gdscript")?);
    }
    ensure!(!examples.is_empty(), "the manual has no GDScript");
    Ok(examples)
}

/// An example is a whole script, or else the body of a node's `_ready`.
fn script(example: &str) -> String {
    if example.starts_with("extends ") {
        return example.into();
    }
    let body: String = example.lines().map(|line| format!("\t{line}\n")).collect();
    format!("extends Node\n\nfunc _ready() -> void:\n{body}")
}

/// A comment after a `print` says what it prints.
fn promised_lines(example: &str) -> impl Iterator<Item = &str> {
    let prints = example.lines().filter(|line| line.trim_start().starts_with("print("));
    prints.filter_map(|line| Some(line.rsplit_once("# ")?.1))
}

fn check_output(examples: &[String], output: &str) -> Result<()> {
    // GDScript prints 28 as 28.0.
    let mut lines = output.lines().map(|line| format!("{line} ").replace(".0 ", " "));
    for promised in examples.iter().flat_map(|example| promised_lines(example)) {
        let is_printed = lines.any(|line| line.trim_end() == promised);
        ensure!(is_printed, "the manual promises `{promised}`, but the output is:\n{output}");
    }
    Ok(())
}

pub fn test(sh: &Shell, library: Library) -> Result<()> {
    let (scratch, examples) = (util::scratch()?, examples(sh)?);
    let project = Project::empty(sh, scratch.path().join("project"), library)?;
    project.import()?;

    project.add("examples/presets", "presets")?;
    project.add("bindings/godot/tests/manual", "")?;
    for (number, example) in examples.iter().enumerate() {
        sh.write_file(project.dir.join(format!("examples/{number}.gd")), script(example))?;
    }
    let frames = ["--fixed-fps", "60", "--quit-after", "1000"];
    check_output(&examples, &log::run(project.headless()?.args(frames))?)?;

    if Platform::host()? != Platform::LinuxX64 {
        println!("not exporting a game: the preset is for Linux x64");
        return Ok(());
    }
    let presets = project.dir.join("export_presets.cfg");
    let template = tools::godot_template("release")?;
    let text = sh.read_file(&presets)?.replace("TEMPLATE", &template.to_string_lossy());
    sh.write_file(presets, text)?;
    let game = sh.create_dir(scratch.path().join("export"))?.join("game.x86_64");
    log::run(project.headless()?.args(["--export-release", "Linux"]).arg(&game))?;
    sh.remove_path(&project.dir)?;
    let exported = sh.cmd(game).arg("--headless").args(frames).env("XDG_DATA_HOME", scratch.path());
    check_output(&examples, &log::run(exported)?)
}
