//! One shield layer. While it both decays and recharges, it moves at the difference.

use crate::number::Amount;
use crate::time::{self, Flicks, NEVER};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct ShieldTuning {
    pub cap: Amount,
    pub decay_rate: Amount,
    pub recharge_rate: Amount,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Shield {
    /// The level until the earlier of the two times.
    pub value: Amount,
    pub decay_from: Flicks,
    pub recharge_from: Flicks,
}

impl Shield {
    #[inline]
    pub fn level(&self, now: Flicks, tuning: &ShieldTuning) -> Amount {
        let ShieldTuning { cap, decay_rate, recharge_rate } = *tuning;
        let rise = |level: Amount, rate, from, to| (level + time::gain(rate, from, to)).min(cap);
        let fall = |level: Amount, rate, from, to| (level - time::gain(rate, from, to)).max(0);
        if recharge_rate == 0 {
            return fall(self.value, decay_rate, self.decay_from, now);
        } else if decay_rate == 0 {
            return rise(self.value, recharge_rate, self.recharge_from, now);
        }
        let both = self.decay_from.max(self.recharge_from);
        let level = rise(self.value, recharge_rate, self.recharge_from, now.min(both));
        let level = fall(level, decay_rate, self.decay_from, now.min(both));
        match recharge_rate - decay_rate {
            net @ 0.. => rise(level, net, both, now),
            net => fall(level, -net, both, now),
        }
    }

    /// When the recharge fills the layer.
    #[inline]
    pub fn full_at(&self, tuning: &ShieldTuning) -> Flicks {
        let ShieldTuning { cap, decay_rate, recharge_rate } = *tuning;
        let filled = |level: Amount, rate: Amount, from: Flicks| {
            if level < cap && rate > 0 { time::reached_at(cap - level, rate, from) } else { NEVER }
        };
        let unopposed = filled(self.value, recharge_rate, self.recharge_from);
        if decay_rate == 0 || recharge_rate == 0 || unopposed <= self.decay_from {
            return unopposed;
        }
        let both = self.decay_from.max(self.recharge_from);
        filled(self.level(both, tuning), recharge_rate - decay_rate, both)
    }

    /// Goes on from `level`. Delays that are running keep their ends.
    pub fn set(&mut self, level: Amount, now: Flicks) {
        self.value = level;
        self.decay_from = self.decay_from.max(now);
        self.recharge_from = self.recharge_from.max(now);
    }

    pub fn shift(&mut self, span: Flicks) {
        self.decay_from += span;
        self.recharge_from += span;
    }
}
