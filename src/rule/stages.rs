//! Wound stages: health cut into segments, best first.

use crate::limits::MAX_STAGES;
use crate::number::{self, Amount};

/// One stage. It holds the health above `floor`, up to and including `top`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stage {
    pub index: usize,
    pub floor: Amount,
    pub top: Amount,
}

impl Stage {
    pub fn size(&self) -> Amount {
        self.top - self.floor
    }
}

/// Without any stages, all health is one.
#[derive(Debug, Clone, PartialEq)]
#[repr(C)] // What an actor without stages reads comes first.
pub(crate) struct Stages {
    pub count: u8,
    /// A bit for each stage that has a size.
    sized: u8,
    /// Max health, and then the floor of each stage.
    bounds: [Amount; MAX_STAGES + 1],
}

impl Stages {
    /// The sizes are scaled to add up to max health.
    pub fn new(sizes: [Amount; MAX_STAGES], max_health: Amount) -> Self {
        let (mut stages, sum) = (Self { count: 1, sized: 0, bounds: [0; _] }, sizes.iter().sum());
        let mut below: Amount = sum;
        stages.bounds[0] = max_health;
        for (index, size) in sizes.into_iter().enumerate().filter(|_| sum > 0) {
            below -= size;
            stages.bounds[index + 1] = number::mul_div_down(below, max_health, sum);
            if size > 0 {
                (stages.count, stages.sized) = (index as u8 + 1, stages.sized | 1 << index);
            }
        }
        stages
    }

    #[inline]
    pub fn max_health(&self) -> Amount {
        self.bounds[0]
    }

    #[inline]
    pub fn whole(&self) -> Stage {
        Stage { index: 0, floor: 0, top: self.max_health() }
    }

    pub fn has_size(&self, index: usize) -> bool {
        self.sized >> index & 1 == 1
    }

    #[inline]
    fn stage(&self, index: usize) -> Stage {
        Stage { index, floor: self.bounds[index + 1], top: self.bounds[index] }
    }

    pub fn iter(&self) -> impl Iterator<Item = Stage> {
        (0..self.count.into()).map(|index| self.stage(index))
    }

    /// No health at all counts as the last stage that holds any.
    #[inline]
    pub fn holding(&self, health: Amount) -> Stage {
        if self.count == 1 {
            return self.whole();
        }
        let floors = &self.bounds[1..MAX_STAGES];
        self.stage(floors.iter().filter(|&&floor| floor >= health.max(1)).count())
    }
}
