//! The one kind of bar, under stamina, shields, regeneration and dash charges.

use crate::number::{self, Amount, HUGE, MAX_AMOUNT};
use crate::time::{self, EARLIEST, Flicks, MAX_DURATION, NEVER};
use crate::types::FLICKS_PER_SECOND;
use core::hint::select_unpredictable;

/// A level that holds until a time, and from then on moves smoothly or in steps.
///
/// Nothing ticks it. Its rule knows how it moves, and sets it anew only for a command or at a due
/// time, which is why the frame rate does not matter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Bar {
    pub level: Amount,
    /// It lies ahead during a delay, and is `NEVER` for a bar that stands still.
    pub since: Flicks,
}

impl Bar {
    pub const fn still(level: Amount) -> Self {
        Self { level, since: NEVER }
    }

    /// How far `rate` has moved it. One with no `distance` to go may have rested for years.
    #[inline]
    fn moved(self, rate: Amount, distance: Amount, now: Flicks) -> Amount {
        let span = select_unpredictable(distance > 0, number::most(now - self.since, 0), 0);
        let (rate, span, second) = (rate as u64, span as u64, FLICKS_PER_SECOND as u64);
        let moved = match rate.checked_mul(span) {
            Some(product) => product / second,
            None => (rate / second).saturating_mul(span).saturating_add(
                rate % second * (span / second) + rate % second * (span % second) / second,
            ),
        };
        select_unpredictable(moved < distance as u64, moved as Amount, distance)
    }

    #[inline]
    pub fn risen(self, rate: Amount, top: Amount, now: Flicks) -> Amount {
        self.level + self.moved(rate, top - self.level, now)
    }

    #[inline]
    pub fn fallen(self, rate: Amount, now: Flicks) -> Amount {
        self.level - self.moved(rate, self.level, now)
    }

    /// The first instant at which `rate`, which is above zero, has moved it by `distance`.
    #[inline]
    pub fn arrival(self, distance: Amount, rate: Amount) -> Flicks {
        match number::mul_div_up(distance, FLICKS_PER_SECOND, rate) {
            HUGE => NEVER,
            span => self.since.saturating_add(span),
        }
    }

    /// When `rate` lifts it to `top`, unless it is there.
    #[inline]
    pub fn full_at(self, rate: Amount, top: Amount) -> Flicks {
        if rate > 0 && self.level < top { self.arrival(top - self.level, rate) } else { NEVER }
    }

    #[inline]
    pub fn next_step(self, period: Flicks) -> Flicks {
        self.since.saturating_add(period)
    }

    /// A bar whose next step is `due`.
    pub fn stepping(level: Amount, due: Flicks, period: Flicks) -> Self {
        Self { level, since: time::shifted(due, -period) }
    }

    /// How far the next step has come, from 0 to 1.
    pub fn progress(self, period: Flicks, now: Flicks) -> f64 {
        number::quotient((now - self.since).max(0), period.max(1))
    }

    /// The next step keeps its progress while the period changes, and a delay keeps its end.
    pub fn with_period(self, old: Flicks, new: Flicks, now: Flicks) -> Self {
        if self.since >= now || old == new {
            return self;
        }
        Self { since: now - number::mul_div_down(now - self.since, new, old.max(1)), ..self }
    }

    pub fn shifted(self, span: Flicks) -> Self {
        Self { since: time::shifted(self.since, span), ..self }
    }

    /// Whether it is in range under some tuning, which keeps its arithmetic from overflowing.
    #[inline]
    pub fn is_possible(self, now: Flicks) -> bool {
        let is_timed = (EARLIEST..=now + 2 * MAX_DURATION).contains(&self.since);
        (0..=MAX_AMOUNT).contains(&self.level) & (is_timed | (self.since == NEVER))
    }
}

/// What a lower max has cut off a bar in this moment. It comes back if the max does, so that
/// swapping one piece of gear for another costs nothing.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Cut(pub Amount);

impl Cut {
    /// What `level` becomes when its max goes from `old` to `new`.
    pub fn fit(&mut self, level: Amount, old: Amount, new: Amount) -> Amount {
        let fitted = (level + self.0.min(new - old).max(0)).min(new);
        self.0 = (self.0 + level - fitted).min(MAX_AMOUNT);
        fitted
    }
}
