//! What all actors of a world share and write to: the clock, wake-ups, banked heals and events.

mod events;
mod heals;
mod wheel;

pub(crate) use events::EventQueue;
pub(crate) use heals::{BankedHeal, HealBank, HealLink};
pub(crate) use wheel::Wheel;

use crate::time::Flicks;

#[derive(Debug)]
pub(crate) struct Ledger {
    pub now: Flicks,
    /// Counts advances. It is compared, never saved, so it does not depend on the frame rate.
    pub moment: i64,
    pub friendly_fire: bool,
    pub events: EventQueue,
    pub heals: HealBank,
    pub wheel: Wheel,
}

impl Ledger {
    pub const NEW: Self = Self {
        now: 0,
        moment: 0,
        friendly_fire: false,
        events: EventQueue::NEW,
        heals: HealBank::NEW,
        wheel: Wheel::NEW,
    };

    /// Whether hits between these teams are refused. Team 0 is no team.
    #[inline(always)]
    pub fn is_friendly(&self, source_team: u16, team: u16) -> bool {
        team != 0 && source_team == team && !self.friendly_fire
    }
}
