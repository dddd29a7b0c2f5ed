//! The benchmarks that go through the shared library.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{build, shared};
use crate::tools;
use crate::util::bench::{Table, alternate, reported_time};
use crate::util::{self, capture};

const SIZES: [&str; 3] = ["100", "10000", "1000000"];
const RAID_SIZES: [&str; 3] = ["100", "10000", "200000"];
const ACTIVITIES: [&str; 3] = ["0.001", "0.01", "0.1"];
/// Sizes and activities that have no goal, as a check on tuning to those that have.
const OTHER_CASES: [(&str, &str); 3] = [("1500", "0.02"), ("70000", "0.004"), ("250000", "0.03")];

/// Every contender is compiled as the baseline asks to be.
fn program(sh: &Shell, name: &str) -> Result<PathBuf> {
    let (source, link) = (format!("benches/c/{name}.cpp"), shared(&util::host_library(sh)?));
    build(sh, &tools::GXX.get()?, name, &["-std=c++17", "-O3", "-march=native", &source], &link)
}

pub fn battle(sh: &Shell) -> Result<()> {
    workload(sh, "battle", "baseline", &SIZES)
}

pub fn raid(sh: &Shell) -> Result<()> {
    workload(sh, "raid", "raid_baseline", &RAID_SIZES)
}

fn workload(sh: &Shell, name: &str, baseline: &str, sizes: &[&'static str]) -> Result<()> {
    let (baseline, batched) = (program(sh, baseline)?, program(sh, &format!("{name}_batched"))?);
    let contenders = [("single calls", program(sh, name)?), ("batched", batched)];
    let title = format!("The {name} through the C API, beside hand-written AVX2");
    let table = Table::new(&title, "µs/frame");
    let usual = sizes.iter().flat_map(|&actors| ACTIVITIES.map(|activity| (actors, activity)));
    for (actors, activity) in usual.chain(OTHER_CASES) {
        for (how, ours) in &contenders {
            let time = |program| reported_time(sh.cmd(program).args([actors, activity]));
            let times = alternate(|| time(ours), || time(&baseline))?;
            table.row(&format!("{actors}, activity {activity}, {how}"), times);
        }
    }
    Ok(())
}

pub fn stress(sh: &Shell) -> Result<()> {
    let program = program(sh, "stress")?;
    let outputs = SIZES.map(|actors| capture(cmd!(sh, "{program} {actors}")));
    let outputs = outputs.into_iter().collect::<Result<Vec<_>>>()?;
    println!("\nThe hard cases through the C API. The baseline has no counterpart for them.\n");
    println!("| {:<46} | {:>9} | {:>9} | {:>9} |", "actors", SIZES[0], SIZES[1], SIZES[2]);
    println!("|{:-<48}|{:->11}|{:->11}|{:->11}|", "", ":", ":", ":");
    for (row, line) in outputs[0].lines().enumerate() {
        print!("| {:<46} |", line.split_once(' ').context("a line has no name")?.1);
        for output in &outputs {
            let figure = output.lines().nth(row).and_then(|line| line.split(' ').next());
            print!(" {:>9.1} |", figure.context("a line is missing")?.parse::<f64>()?);
        }
        println!();
    }
    Ok(())
}
