//! Wound stages: health cut into segments, best first.

use crate::limits::MAX_STAGES;
use crate::number::{self, Amount};

/// One stage. It holds the health above `floor`, up to and including `top`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(Rust, packed(2))]
pub(crate) struct Stage {
    pub index: u8,
    pub floor: Amount,
    pub top: Amount,
}

impl Stage {
    #[inline(always)]
    pub const fn whole(max_health: Amount) -> Self {
        Self { index: 0, floor: 0, top: max_health }
    }

    /// No health at all counts as the last stage.
    #[inline(always)]
    pub fn holds(&self, health: Amount) -> bool {
        health <= self.top && (health > self.floor || self.floor == 0)
    }

    pub fn size(&self) -> Amount {
        self.top - self.floor
    }
}

/// The sizes of all stages, which are scaled to add up to max health.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stages {
    pub sizes: [Amount; MAX_STAGES],
    pub max_health: Amount,
}

impl Stages {
    /// Every stage up to the last that has a size. Without any, all health is one.
    pub fn iter(self) -> impl Iterator<Item = Stage> {
        let sum: Amount = self.sizes.iter().sum();
        let count = self.sizes.iter().rposition(|&size| size > 0).map_or(1, |last| last + 1);
        let (mut below, mut top) = (sum, self.max_health);
        (0..count).map(move |index| {
            below -= self.sizes[index];
            let floor = match sum == self.max_health {
                true => below,
                false => number::mul_div_down(below, self.max_health, sum.max(1)),
            };
            Stage { index: index as u8, floor, top: core::mem::replace(&mut top, floor) }
        })
    }

    pub fn holding(self, health: Amount) -> Stage {
        self.iter().find(|stage| stage.holds(health)).unwrap_or(Stage::whole(self.max_health))
    }
}
