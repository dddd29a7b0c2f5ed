//! `cargo xtask bench csharp`.

use anyhow::{Context, Result};
use xshell::Shell;

use super::programs::{self, Runtime};
use crate::native::{self, Scope};
use crate::util::bench::{Table, alternate};
use crate::util::{c_manifest, capture};

/// Actors, activity, and the contenders to time at those.
const BATTLES: [(&str, &str, &[&str]); 5] = [
    ("100", "0.01", &["calls"]),
    ("10000", "0.001", &["calls"]),
    ("10000", "0.01", &["calls", "batches", "handlers"]),
    ("10000", "0.1", &["calls", "batches"]),
    ("1000000", "0.001", &["calls"]),
];

pub fn bench(sh: &Shell) -> Result<()> {
    let libraries = native::build(sh, &c_manifest(), Scope::Host)?;
    let program = programs::build(sh, "Bench", libraries[0].main_file())?;
    // Or .NET may not have optimized the code by the end of the warm-up, above all on one core.
    sh.set_var("DOTNET_TC_CallCountingDelayMs", "0");
    for runtime in Runtime::both(sh)? {
        let table = Table::new(&format!("The battle on {}", runtime.name), "µs/frame");
        let mut most_garbage = 0.0;
        for (actors, activity, contenders) in BATTLES {
            let battle =
                |name| figures(&capture(runtime.run(sh, &program).args([name, actors, activity]))?);
            for &contender in contenders {
                let ours = || {
                    let [time, _, bytes] = battle(contender)?;
                    most_garbage = bytes.max(most_garbage);
                    Ok(time)
                };
                let times = alternate(ours, || Ok(battle("baseline")?[0]))?;
                table.row(&format!("{actors} actors, {activity}, {contender}"), times);
            }
        }
        println!("\nThe most garbage in any of these: {most_garbage} bytes a frame");
        println!(
            "\nEach feature on {}, in ns for each actor, by the number of actors\n",
            runtime.name
        );
        runtime.run(sh, &program).args(["features", "100", "10000", "1000000"]).quiet().run()?;
    }
    Ok(())
}

/// A battle's microseconds, events and bytes of garbage a frame.
fn figures(report: &str) -> Result<[f64; 3]> {
    let numbers: Vec<f64> =
        report.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    numbers.try_into().ok().with_context(|| format!("expected three numbers in: {report}"))
}
