//! Integer time, and amounts that change with it.

use crate::limits;
use crate::number::{self, Amount};
use crate::types::FLICKS_PER_SECOND;

/// An instant or a span, in 705,600,000ths of a second.
pub(crate) type Flicks = i64;

/// When a timer that is not running falls due.
pub(crate) const NEVER: Flicks = i64::MAX;
pub(crate) const MAX_DURATION: Flicks = flicks(limits::MAX_DURATION);
pub(crate) const MAX_WORLD_TIME: Flicks = flicks(limits::MAX_WORLD_TIME);

#[inline]
pub(crate) const fn flicks(seconds: f64) -> Flicks {
    number::nearest(seconds, FLICKS_PER_SECOND)
}

#[inline(always)]
pub(crate) fn seconds(time: Flicks) -> f64 {
    number::quotient(time, FLICKS_PER_SECOND)
}

/// What `rate` amounts to between two instants. It is nothing until `from`.
#[inline(always)]
pub(crate) fn gain(rate: Amount, from: Flicks, to: Flicks) -> Amount {
    number::mul_div_down(rate, (to - from).max(0), FLICKS_PER_SECOND)
}

/// The first instant at which `rate`, which is above zero, has amounted to `amount`.
#[inline(always)]
pub(crate) fn reached_at(amount: Amount, rate: Amount, from: Flicks) -> Flicks {
    let span = number::mul_div_up(amount, FLICKS_PER_SECOND, rate);
    if span == number::HUGE { NEVER } else { from.saturating_add(span) }
}

/// Whether a bar of this size can use `modest_gain` and `modest_reached_at`.
pub(crate) fn is_modest(size: Amount) -> bool {
    size < number::HUGE / 2 / FLICKS_PER_SECOND
}

/// `gain` over a span in which a modest bar does not run past its end, so that nothing overflows.
#[inline(always)]
pub(crate) fn modest_gain(rate: Amount, span: Flicks) -> Amount {
    ((rate * span) as u64 / FLICKS_PER_SECOND as u64) as Amount
}

#[inline(always)]
pub(crate) fn modest_reached_at(amount: Amount, rate: Amount, from: Flicks) -> Flicks {
    from + ((amount * FLICKS_PER_SECOND + rate - 1) as u64 / rate as u64) as Flicks
}

/// `time`, moved by `span` if it is running.
pub(crate) fn shifted(time: Flicks, span: Flicks) -> Flicks {
    if time == NEVER { NEVER } else { time.saturating_add(span) }
}

/// How far along a timer of length `period` is, from 0 to 1.
pub(crate) fn progress(due: Flicks, period: Flicks, now: Flicks) -> f64 {
    number::quotient((period - (due - now)).max(0), period.max(1))
}

/// When a timer falls due if it keeps its progress while its length changes.
pub(crate) fn rescaled(due: Flicks, old: Flicks, new: Flicks, now: Flicks) -> Flicks {
    if due == NEVER || old == new {
        return due;
    }
    // What is left beyond one period is a delay, which keeps its length.
    let left = (due - now).min(old);
    due - left + number::mul_div_up(left, new, old.max(1))
}
