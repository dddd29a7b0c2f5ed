//! An actor's own clock, on which its timers run.

use crate::number::{Ratio, WHOLE};
use crate::settings::arguments;
use crate::time::{Flicks, MAX_WORLD_TIME, NEVER};

/// Where a fast clock stops, to keep times from overflowing. It takes decades to get there.
const LATEST: Flicks = 2 * MAX_WORLD_TIME;

/// It showed the world's time at `since`, and has run at its own speed from then on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Clock {
    pub since: Flicks,
    /// The part of a flick that it was ahead by then, as a ratio.
    pub lead: Ratio,
    pub time_scale: Ratio,
    pub is_paused: bool,
}

impl Clock {
    /// The world's own.
    pub const WORLD: Self = Self { since: 0, lead: 0, time_scale: WHOLE, is_paused: false };

    pub fn is_own(self) -> bool {
        self.speed() != WHOLE
    }

    pub fn speed(self) -> Ratio {
        if self.is_paused { 0 } else { self.time_scale }
    }

    /// How far it has run since then, in trillionths of a flick.
    fn run(self, world_time: Flicks) -> u128 {
        (world_time - self.since) as u128 * self.speed() as u128 + self.lead as u128
    }

    pub fn own_time(self, world_time: Flicks) -> Flicks {
        self.since
            + (self.run(world_time) / WHOLE as u128).min((LATEST - self.since) as u128) as Flicks
    }

    /// The first instant of the world at which it shows `own_time`, which is not past.
    pub fn world_time(self, own_time: Flicks) -> Flicks {
        if self.speed() == 0 || own_time > LATEST {
            return NEVER;
        }
        let run =
            ((own_time - self.since) as u128 * WHOLE as u128).saturating_sub(self.lead as u128);
        self.since.saturating_add(run.div_ceil(self.speed() as u128).try_into().unwrap_or(NEVER))
    }

    /// A clock that shows 0 when the world does, and goes on as this one does from `world_time`.
    pub fn restarted(self, world_time: Flicks) -> Self {
        Self { since: 0, lead: (self.run(world_time) % WHOLE as u128) as Ratio, ..self }
    }

    pub fn is_possible(self, world_time: Flicks) -> bool {
        (0..=world_time).contains(&self.since)
            && (0..WHOLE).contains(&self.lead)
            && (self.lead == 0 || self.speed() > 0)
            && arguments::TIME_SCALE.allows(self.time_scale)
    }
}
