//! Timing a workload beside its baseline.

use anyhow::{Context, Result};
use xshell::Cmd;

use super::capture;

const ROUNDS: usize = 3;

/// The median times of both contenders. They take turns, so that a busy spell slows both.
pub fn alternate(
    mut ours: impl FnMut() -> Result<f64>,
    mut baseline: impl FnMut() -> Result<f64>,
) -> Result<(f64, f64)> {
    let mut times = ([0.0; ROUNDS], [0.0; ROUNDS]);
    for round in 0..ROUNDS {
        times.0[round] = ours()?;
        times.1[round] = baseline()?;
    }
    Ok((median(times.0), median(times.1)))
}

/// Runs a program that times itself, and reads the number that starts its last line.
pub fn reported_time(command: Cmd<'_>) -> Result<f64> {
    let output = capture(command)?;
    let time = output
        .trim_end()
        .lines()
        .last()
        .and_then(|line| line.split_whitespace().next()?.parse().ok());
    time.with_context(|| format!("the last line does not start with a time:\n{output}"))
}

fn median(mut times: [f64; ROUNDS]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

/// Prints results as they come, as a Markdown table.
pub struct Table(());

impl Table {
    /// Prints the heading. `unit` is that of the times, such as `µs/frame`.
    pub fn new(title: &str, unit: &str) -> Self {
        println!("\n{title}, in {unit} (ratio = baseline / vitals; above 1, vitals is faster)\n");
        println!("| {:<40} | {:>12} | {:>12} | {:>8} |", "workload", "vitals", "baseline", "ratio");
        println!("|{:-<42}|{:->14}|{:->14}|{:->10}|", "", ":", ":", ":");
        Self(())
    }

    pub fn row(&self, workload: &str, (ours, baseline): (f64, f64)) {
        let ratio = baseline / ours;
        println!("| {workload:<40} | {ours:>12.3} | {baseline:>12.3} | {ratio:>8.2} |");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_does_not_count() -> Result<()> {
        let mut ours = [900.0, 1.0, 2.0].into_iter();
        assert_eq!(alternate(|| ours.next().context("too many rounds"), || Ok(5.0))?, (2.0, 5.0));
        Ok(())
    }
}
