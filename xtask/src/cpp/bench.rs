//! `cargo xtask bench cpp`: the wrapper beside plain C calls, both through the shared library.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::compiler::Compiler;
use crate::tools;
use crate::util::bench::{Table, alternate, reported_time};
use crate::util::{self, capture};

pub fn bench(sh: &Shell) -> Result<()> {
    let (library, out) = (util::host_library(sh)?, util::build_dir("cpp")?);
    let compiler = Compiler::new(tools::GXX.get()?).with(["-O2"]);
    let build = |name: &str| {
        let program = out.join(name.replace('/', "-"));
        compiler
            .build(&[format!("benches/{name}.cpp").into()], &library, &program)
            .map(|()| program)
    };
    let (wrapper, plain, features) =
        (build("cpp/battle")?, build("c/battle")?, build("cpp/features")?);

    let table = Table::new("The battle in C++, with plain C calls as the baseline", "µs/frame");
    for actors in ["100", "10000", "1000000"] {
        for activity in ["0.001", "0.01", "0.1"] {
            let time = |program| reported_time(sh.cmd(program).args([actors, activity]));
            let times = alternate(|| time(&wrapper), || time(&plain))?;
            table.row(&format!("{actors} actors, activity {activity}"), times);
        }
    }

    for actors in ["100", "10000", "1000000"] {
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
