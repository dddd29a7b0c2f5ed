//! Regeneration: health as a bar that rises smoothly, in steps or both. `top` is that of its stage.

use super::Bar;
use crate::number::{Amount, most};
use crate::time::{self, Flicks, MAX_DURATION, NEVER, is_timer};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RegenTuning {
    pub rate: Amount,
    pub step: Amount,
    pub period: Flicks,
    pub delay: Flicks,
}

impl RegenTuning {
    /// A delay counts, since an effect may bring regeneration while it runs.
    #[inline]
    pub fn is_used(&self) -> bool {
        self.rate | self.step | self.delay != 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Regen {
    /// When health was last set, or when the delay after damage ends.
    pub since: Flicks,
    /// When the wait for the next step began, or `NEVER` if none is coming.
    pub step_since: Flicks,
}

impl Regen {
    pub const HALTED: Self = Self::starting(NEVER);

    pub const fn starting(since: Flicks) -> Self {
        Self { since, step_since: NEVER }
    }

    #[inline]
    pub fn smooth(self, level: Amount) -> Bar {
        Bar { level, since: self.since }
    }

    #[inline]
    pub fn steps(self) -> Bar {
        Bar { level: 0, since: self.step_since }
    }

    /// Health was set. A delay that is running keeps its end.
    #[inline]
    pub fn rebase(&mut self, now: Flicks) {
        self.since = most(self.since, now);
    }

    /// Without a delay, damage leaves the next step's progress alone.
    #[inline]
    pub fn interrupt(&mut self, tuning: &RegenTuning, now: Flicks) {
        if tuning.delay > 0 {
            *self = Self::starting(now + tuning.delay);
        }
    }

    /// Starts or stops the steps, and tells when anything is due. Steps keep their rhythm.
    #[inline(always)]
    pub fn plan(
        &mut self,
        health: Amount,
        top: Amount,
        tuning: &RegenTuning,
        now: Flicks,
    ) -> Flicks {
        let due = self.smooth(health).full_at(tuning.rate, top);
        if tuning.step == 0 || health == top {
            self.step_since = NEVER;
            return due;
        } else if self.step_since == NEVER {
            self.step_since = self.since.max(now);
        }
        due.min(self.steps().next_step(tuning.period))
    }

    /// `start` is when regeneration that is new to the actor starts.
    pub fn fit(&mut self, old: &RegenTuning, new: &RegenTuning, start: Flicks, now: Flicks) {
        if old.is_used() {
            self.step_since = self.steps().with_period(old.period, new.period, now).since;
        } else {
            *self = Self::starting(start);
        }
    }

    pub fn shifted(self, span: Flicks) -> Self {
        let [since, step_since] = [self.since, self.step_since].map(|it| time::shifted(it, span));
        Self { since, step_since }
    }

    #[inline(always)]
    pub fn is_possible(self, tuning: &RegenTuning, is_down: bool, now: Flicks) -> bool {
        self.smooth(0).is_possible(now)
            & (is_down == (self.since == NEVER))
            & (is_down | (self.since <= now + MAX_DURATION))
            & (!is_down | (self.step_since == NEVER))
            & is_timer(self.steps().next_step(tuning.period), now)
    }
}
