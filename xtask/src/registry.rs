//! Everything that the commands can run, in order. An area adds one line per command.

use crate::runner::Task;

/// `cargo xtask test`
#[rustfmt::skip]
pub const TESTS: &[Task] = &[
    Task::new("lint", "Formatting, clippy and rustdoc", crate::lint::test),
    Task::new("rust", "The Rust tests", crate::rust::test),
];

/// `cargo xtask bench`
#[rustfmt::skip]
pub const BENCHES: &[Task] = &[
];

/// `cargo xtask demo`; the first is the default.
#[rustfmt::skip]
pub const DEMOS: &[Task] = &[
];

/// `cargo xtask dist`
#[rustfmt::skip]
pub const PACKAGES: &[Task] = &[
];
