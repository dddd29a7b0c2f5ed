//! Tells worlds that a resource was edited, without a signal connection for each.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static CLOCK: AtomicU64 = AtomicU64::new(1);
static EDITS_IN_USE: AtomicU64 = AtomicU64::new(0);
static EDITS_IN_NODES: AtomicU64 = AtomicU64::new(0);

/// Changes whenever a resource that a world has used is edited.
#[inline]
pub fn edits_in_use() -> u64 {
    EDITS_IN_USE.load(Relaxed)
}

/// Changes whenever the rules or the rules file of a node are edited.
pub fn edits_in_nodes() -> u64 {
    EDITS_IN_NODES.load(Relaxed)
}

/// When a resource was last edited. No two resources have the same.
pub struct Stamp {
    time: Cell<u64>,
    is_in_use: Cell<bool>,
    is_in_node: Cell<bool>,
}

impl Default for Stamp {
    fn default() -> Self {
        Self {
            time: CLOCK.fetch_add(1, Relaxed).into(),
            is_in_use: false.into(),
            is_in_node: false.into(),
        }
    }
}

impl Stamp {
    pub fn renew(&self) {
        self.time.set(CLOCK.fetch_add(1, Relaxed));
        if self.is_in_node.get() {
            EDITS_IN_NODES.fetch_add(1, Relaxed);
        }
        if self.is_in_use.get() {
            EDITS_IN_USE.fetch_add(1, Relaxed);
        }
    }

    /// Reads it, and asks to hear of later edits.
    pub fn watch(&self) -> u64 {
        self.is_in_use.set(true);
        self.time.get()
    }

    /// Like `watch`, and later edits also make worlds look through their nodes.
    pub fn watch_for_node(&self) -> u64 {
        self.is_in_node.set(true);
        self.watch()
    }
}
