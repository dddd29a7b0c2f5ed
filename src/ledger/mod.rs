//! What all actors of a world share and write to: the clock, wake-ups, banked heals and events.

mod events;
mod heals;
mod wheel;

pub(crate) use events::EventQueue;
pub(crate) use heals::{BankedHeal, HealBank, HealLink};
pub(crate) use wheel::{Lane, PerLane, Wheel};

use crate::number::{self, EXACT};
use crate::time::{self, Flicks};

#[derive(Debug)]
pub(crate) struct Ledger {
    pub now: Flicks,
    /// `now`, as events show it.
    pub seconds: f64,
    /// Counts advances. It is compared, never saved, so it does not depend on the frame rate.
    pub moment: i64,
    pub friendly_fire: bool,
    /// 1, or NaN once the clock is past the integers that an `f64` holds.
    rounding_probe: f64,
    pub events: EventQueue,
    pub heals: HealBank,
    pub wheel: Wheel,
}

impl Ledger {
    pub const NEW: Self = Self {
        now: 0,
        seconds: 0.0,
        moment: 0,
        friendly_fire: false,
        rounding_probe: 1.0,
        events: EventQueue::NEW,
        heals: HealBank::NEW,
        wheel: Wheel::NEW,
    };

    /// Tells `allows_plain` the time that the clock is about to show.
    #[inline]
    pub fn expect_time(&mut self, time: Flicks) {
        self.rounding_probe = if time < EXACT { 1.0 } else { f64::NAN };
    }

    /// Follows `expect_time`.
    #[inline]
    pub fn set_time(&mut self, time: Flicks) {
        (self.now, self.seconds) = (time, time::seconds(time));
    }

    /// Whether the processor's own division converts times and a plain actor's amounts exactly.
    #[inline(always)]
    pub fn allows_plain(&self) -> bool {
        number::rounds_to_nearest(self.rounding_probe)
    }

    /// Whether hits between these teams are refused. Team 0 is no team.
    #[inline(always)]
    pub fn is_friendly(&self, source_team: u16, team: u16) -> bool {
        branches::unlikely(source_team != 0) && source_team == team && !self.friendly_fire
    }
}
