//! Integer time.

use crate::limits;
use crate::number;
use crate::types::FLICKS_PER_SECOND;

/// An instant or a span, in 705,600,000ths of a second.
pub(crate) type Flicks = i64;

/// When a timer that is not running falls due.
pub(crate) const NEVER: Flicks = i64::MAX;
pub(crate) const MAX_DURATION: Flicks = flicks(limits::MAX_DURATION);
pub(crate) const MAX_WORLD_TIME: Flicks = flicks(limits::MAX_WORLD_TIME);
/// An actor that moves to a younger world has a past before that world's start.
pub(crate) const EARLIEST: Flicks = -MAX_WORLD_TIME;

#[inline]
pub(crate) const fn flicks(seconds: f64) -> Flicks {
    number::nearest(seconds, FLICKS_PER_SECOND)
}

#[inline]
pub(crate) fn seconds(time: Flicks) -> f64 {
    number::quotient(time, FLICKS_PER_SECOND)
}

/// `time`, moved by `span` if it is running.
#[inline]
pub(crate) fn shifted(time: Flicks, span: Flicks) -> Flicks {
    if time == NEVER { NEVER } else { time.saturating_add(span).max(EARLIEST) }
}

/// Whether a timer can be due then. The furthest that one reaches is a delay and a period.
#[inline]
pub(crate) fn is_timer(due: Flicks, now: Flicks) -> bool {
    (due == NEVER) | ((due >= now) & (due <= now + 2 * MAX_DURATION))
}
