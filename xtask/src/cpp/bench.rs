//! `cargo xtask bench cpp`: the wrapper beside plain C calls, both through the shared library.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::compiler::Compiler;
use crate::tools;
use crate::util::bench::{Table, alternate, reported_time};
use crate::util::{self, capture};

const SIZES: [&str; 3] = ["100", "10000", "1000000"];

pub fn bench(sh: &Shell) -> Result<()> {
    let (library, out) = (util::host_library(sh)?, util::build_dir("cpp")?);
    let build = |name: &str, source: &str, flags: &[&str]| {
        let (compiler, program) = (Compiler::new(tools::GXX.get()?), out.join(name));
        let compiler = compiler.with(["-O2"]).with(flags);
        compiler.build(&[format!("benches/{source}").into()], &library, &program).map(|()| program)
    };
    let plain = build("c-battle", "c/battle.cpp", &[])?;
    let wrapper = build("battle", "cpp/battle.cpp", &[])?;
    let with_results = build("battle-with-results", "cpp/battle.cpp", &["-DWITH_RESULTS"])?;
    let features = build("features", "cpp/features.cpp", &[])?;

    let table = Table::new("The battle in C++, beside C calls that ask for no results", "µs/frame");
    for (ours, how, sizes) in [(&wrapper, "", &SIZES[..]), (&with_results, ", results", &["10000"])]
    {
        for actors in sizes {
            for activity in ["0.001", "0.01", "0.1"] {
                let time = |program| reported_time(sh.cmd(program).args([actors, activity]));
                let times = alternate(|| time(ours), || time(&plain))?;
                table.row(&format!("{actors} actors, activity {activity}{how}"), times);
            }
        }
    }

    for actors in SIZES {
        let table = Table::new(&format!("Each feature in C++ and C, {actors} actors"), "ns/actor");
        for line in capture(cmd!(sh, "{features} {actors}"))?.lines() {
            let mut parts = line.splitn(3, ' ');
            let mut next = || parts.next().with_context(|| format!("reading `{line}`"));
            let times = (next()?.parse()?, next()?.parse()?);
            table.row(next()?, times);
        }
    }
    Ok(())
}
