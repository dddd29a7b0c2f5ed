//! Regeneration, smooth and in steps. `top` is the top of the current stage.

use crate::number::Amount;
use crate::time::{self, Flicks, NEVER};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RegenTuning {
    pub rate: Amount,
    pub step: Amount,
    pub period: Flicks,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Regen {
    /// When health was last set, or when the delay after damage ends.
    pub from: Flicks,
    pub next_step: Flicks,
}

impl Regen {
    pub const fn idle(now: Flicks) -> Self {
        Self { from: now, next_step: NEVER }
    }

    #[inline]
    pub fn level(&self, health: Amount, top: Amount, rate: Amount, now: Flicks) -> Amount {
        (health + time::gain(rate, self.from, now)).min(top)
    }

    /// When smooth regeneration reaches the top.
    #[inline]
    pub fn full_at(&self, health: Amount, top: Amount, rate: Amount) -> Flicks {
        if rate > 0 && health < top {
            time::reached_at(top - health, rate, self.from)
        } else {
            NEVER
        }
    }

    /// Without a delay, damage leaves the next step's progress alone.
    #[inline]
    pub fn interrupt(&mut self, delay: Flicks, now: Flicks) {
        if delay > 0 {
            *self = Self::idle(now + delay);
        }
    }

    /// Starts or stops the steps. Those that go on keep their rhythm.
    #[inline]
    pub fn plan_step(&mut self, is_lacking: bool, tuning: &RegenTuning, now: Flicks) {
        if !is_lacking || tuning.step == 0 {
            self.next_step = NEVER;
        } else if self.next_step == NEVER {
            self.next_step = self.from.max(now) + tuning.period;
        }
    }

    pub fn progress(&self, period: Flicks, now: Flicks) -> f64 {
        if self.next_step == NEVER { 0.0 } else { time::progress(self.next_step, period, now) }
    }

    pub fn shift(&mut self, span: Flicks) {
        self.from += span;
        self.next_step = time::shifted(self.next_step, span);
    }
}
