//! The addon beside a node in typed GDScript, and each feature on its own.

use anyhow::Result;
use xshell::Shell;

use super::{addon, log, project::Project};
use crate::native::{self, Scope};
use crate::util;
use crate::util::bench::{Table, alternate, reported_time};

pub fn run(sh: &Shell) -> Result<()> {
    let library = native::build(sh, &addon::manifest(), Scope::Host)?.remove(0);
    let dir = util::fresh_dir(util::build_dir("godot")?.join("bench"))?;
    let project = Project::empty(sh, dir, library)?;
    project.add("bindings/godot/bench", "")?;
    project.add("examples/presets", "presets")?;
    project.import()?;

    let compare = |script: &str, ours: &str, arguments: &[&str]| {
        let time = |who| reported_time(project.script(script, &[&[who], arguments].concat())?);
        alternate(|| time(ours), || time("script"))
    };
    let table = Table::new("The battle in Godot, beside a node in typed GDScript", "µs/frame");
    for actors in ["100", "10000"] {
        for activity in ["0.001", "0.01", "0.1"] {
            let times = compare("battle.gd", "nodes", &[actors, activity])?;
            table.row(&format!("{actors} nodes, activity {activity}"), times);
        }
    }
    let times = compare("battle.gd", "batches", &["10000", "0.01"])?;
    table.row("10000 without nodes, activity 0.01", times);

    let table = Table::new("One hit from GDScript", "ns");
    table.row("without a listener", compare("single_hit.gd", "nodes", &["none"])?);
    table.row("with a listener", compare("single_hit.gd", "nodes", &["listener"])?);

    print!("{}", log::run(project.script("features.gd", &[])?.arg("--no-header"))?);
    Ok(())
}
