//! One shield layer: a bar that decays, recharges or both. Then it moves at the difference.

use super::{Bar, Cut};
use crate::number::{Amount, Fraction, most};
use crate::time::{self, Flicks, NEVER};
use branches::likely;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ShieldTuning {
    pub cap: Amount,
    pub decay_rate: Amount,
    pub recharge_rate: Amount,
    pub recharge_delay: Flicks,
    pub share: Fraction,
    /// A bit for each damage type that it stops.
    pub types: u32,
    pub decay_delay: Flicks,
    pub start: Amount,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Shield {
    /// It holds until the earlier of the two times.
    pub level: Amount,
    pub decays_from: Flicks,
    pub recharges_from: Flicks,
}

impl Shield {
    pub const HALTED: Self = Self::empty(NEVER);

    pub const fn empty(since: Flicks) -> Self {
        Self { level: 0, decays_from: since, recharges_from: since }
    }

    pub fn spawned(tuning: &ShieldTuning, now: Flicks) -> Self {
        let level = tuning.start.min(tuning.cap);
        Self { level, decays_from: now + tuning.decay_delay, recharges_from: now }
    }

    #[inline]
    fn decaying(self) -> Bar {
        Bar { level: self.level, since: self.decays_from }
    }

    #[inline]
    fn recharging(self) -> Bar {
        Bar { level: self.level, since: self.recharges_from }
    }

    #[inline(always)]
    pub fn level_at(self, now: Flicks, tuning: &ShieldTuning) -> Amount {
        if likely(tuning.decay_rate == 0) {
            self.recharging().risen(tuning.recharge_rate, tuning.cap, now)
        } else {
            self.level_with_decay(now, tuning)
        }
    }

    fn level_with_decay(self, now: Flicks, tuning: &ShieldTuning) -> Amount {
        if tuning.recharge_rate == 0 {
            return self.decaying().fallen(tuning.decay_rate, now);
        }
        match (self.opposed(now, tuning), tuning.recharge_rate - tuning.decay_rate) {
            (bar, net @ 0..) => bar.risen(net, tuning.cap, now),
            (bar, net) => bar.fallen(-net, now),
        }
    }

    /// The bar from when both run, as far as it has got there by `now`.
    fn opposed(self, now: Flicks, tuning: &ShieldTuning) -> Bar {
        let since = self.decays_from.max(self.recharges_from);
        let level = self.recharging().risen(tuning.recharge_rate, tuning.cap, now.min(since));
        let level = Self { level, ..self }.decaying().fallen(tuning.decay_rate, now.min(since));
        Bar { level, since }
    }

    /// When the recharge fills the layer.
    #[inline(always)]
    pub fn full_at(self, tuning: &ShieldTuning) -> Flicks {
        let unopposed = self.recharging().full_at(tuning.recharge_rate, tuning.cap);
        if likely(tuning.decay_rate == 0) || unopposed <= self.decays_from {
            return unopposed;
        }
        self.opposed(NEVER, tuning).full_at(tuning.recharge_rate - tuning.decay_rate, tuning.cap)
    }

    /// Whether no part of a millionth is under way, so that setting its level anew loses nothing.
    pub fn is_at_rest(self, now: Flicks, tuning: &ShieldTuning) -> bool {
        match (tuning.decay_rate, tuning.recharge_rate) {
            (0, 0) => true,
            (0, _) => self.level == tuning.cap,
            (_, 0) => self.level_at(now, tuning) == 0,
            _ => false,
        }
    }

    /// Goes on from `level`. Delays that are running keep their ends.
    #[inline]
    pub fn set(&mut self, level: Amount, now: Flicks) {
        self.level = level;
        self.decays_from = most(self.decays_from, now);
        self.recharges_from = most(self.recharges_from, now);
    }

    /// Any damage restarts the recharge's delay, whether or not it takes the layer from `level` down
    /// to `left`.
    #[inline]
    pub fn strike(&mut self, level: Amount, left: Amount, now: Flicks, tuning: &ShieldTuning) {
        if (tuning.recharge_rate > 0) | (left < level) {
            self.set(left, now);
        }
        self.recharges_from = now + tuning.recharge_delay;
    }

    pub fn fit(&mut self, old: &ShieldTuning, new: &ShieldTuning, cut: &mut Cut, now: Flicks) {
        let motion = |it: &ShieldTuning| (it.cap, it.decay_rate, it.recharge_rate);
        if motion(old) != motion(new) {
            self.set(cut.fit(self.level_at(now, old), old.cap, new.cap), now);
        }
    }

    pub fn shifted(self, span: Flicks) -> Self {
        let [decays_from, recharges_from] =
            [self.decays_from, self.recharges_from].map(|it| time::shifted(it, span));
        Self { decays_from, recharges_from, ..self }
    }

    #[inline]
    pub fn is_possible(self, tuning: &ShieldTuning, is_down: bool, now: Flicks) -> bool {
        let is_timed = |bar: Bar| bar.is_possible(now) & (bar.since != NEVER);
        match is_down {
            true => self == Self::HALTED,
            false => {
                is_timed(self.decaying()) & is_timed(self.recharging()) & (self.level <= tuning.cap)
            }
        }
    }
}
