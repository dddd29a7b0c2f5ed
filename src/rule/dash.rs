//! Dash charges, which come back one after another.

use crate::time::{self, Flicks, NEVER};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct DashTuning {
    pub charges: u16,
    pub recharge_time: Flicks,
}

#[derive(Debug, Clone, Copy)]
#[repr(Rust, packed(2))]
pub(crate) struct Dash {
    pub used: u16,
    /// When the next charge is back.
    pub due: Flicks,
}

impl Dash {
    pub const RESTED: Self = Self { used: 0, due: NEVER };

    pub fn charges(&self, tuning: &DashTuning) -> u16 {
        tuning.charges - self.used
    }

    pub fn use_charge(&mut self, now: Flicks, tuning: &DashTuning) {
        if self.used == 0 {
            self.due = now + tuning.recharge_time;
        }
        self.used += 1;
    }

    pub fn fall_due(&mut self, tuning: &DashTuning) {
        self.used -= 1;
        self.due = if self.used == 0 { NEVER } else { self.due + tuning.recharge_time };
    }

    /// Charges that are gained arrive ready, and a recharge keeps its progress.
    pub fn retune(&mut self, old: &DashTuning, new: &DashTuning, now: Flicks) {
        self.used = self.used.min(new.charges);
        self.due = match self.used {
            0 => NEVER,
            _ => time::rescaled(self.due, old.recharge_time, new.recharge_time, now),
        };
    }

    pub fn progress(&self, now: Flicks, tuning: &DashTuning) -> f64 {
        if self.used == 0 { 1.0 } else { time::progress(self.due, tuning.recharge_time, now) }
    }
}
