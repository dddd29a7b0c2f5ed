//! Dash charges, which come back one after another.

use super::Bar;
use crate::number::Amount;
use crate::time::{Flicks, NEVER, is_timer};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct DashTuning {
    pub charges: i64,
    pub recharge_time: Flicks,
    pub cost: Amount,
    pub protection_time: Flicks,
}

/// The charges that are used, as a bar that falls in steps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Dash(pub Bar);

impl Dash {
    pub const RESTED: Self = Self(Bar::still(0));

    pub fn charges(self, tuning: &DashTuning) -> i64 {
        tuning.charges - self.0.level
    }

    pub fn due(self, tuning: &DashTuning) -> Flicks {
        self.0.next_step(tuning.recharge_time)
    }

    pub fn progress(self, now: Flicks, tuning: &DashTuning) -> f64 {
        if self.0.level == 0 { 1.0 } else { self.0.progress(tuning.recharge_time, now) }
    }

    pub fn use_charge(&mut self, now: Flicks) {
        let since = if self.0.level == 0 { now } else { self.0.since };
        self.0 = Bar { level: self.0.level + 1, since };
    }

    pub fn regain_charge(&mut self, now: Flicks) {
        let used = self.0.level - 1;
        self.0 = Bar { level: used, since: if used == 0 { NEVER } else { now } };
    }

    pub fn halt(&mut self) {
        self.0.since = NEVER;
    }

    /// Charges that are gained arrive ready, and a recharge keeps its progress.
    pub fn fit(&mut self, old: &DashTuning, new: &DashTuning, now: Flicks) {
        let bar = self.0.with_period(old.recharge_time, new.recharge_time, now);
        *self = match bar.level.min(new.charges) {
            0 => Self::RESTED,
            level => Self(Bar { level, ..bar }),
        };
    }

    pub fn is_possible(self, tuning: &DashTuning, is_down: bool, now: Flicks) -> bool {
        let recharges = self.0.level > 0 && !is_down;
        self.0.level <= tuning.charges
            && recharges == (self.0.since != NEVER)
            && is_timer(self.due(tuning), now)
    }
}
