//! Time and events.

use super::World;
use super::wake::Step;
use crate::ledger::{Lane, Ledger};
use crate::limits::{MAX_TIME_STEP, MAX_WORLD_TIME};
use crate::memory::reserve_total;
use crate::number::is_negative;
use crate::time::{self, Flicks};
use crate::{Error, Event, EventKind, FLICKS_PER_SECOND};
use alloc::vec::Vec;

const MAX_STEP: Flicks = time::flicks(MAX_TIME_STEP);

impl World {
    /// Closes the moment and lets `seconds` pass, rounded to the nearest flick.
    #[inline]
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        match time::flicks(seconds) {
            step @ 0..=MAX_STEP if !is_negative(seconds) => self.advance_by(step),
            _ => Err(Error::BadTimeStep(seconds)),
        }
    }

    /// [`World::advance`] by a whole number of flicks. See [`FLICKS_PER_SECOND`].
    #[inline]
    pub fn advance_flicks(&mut self, flicks: i64) -> Result<(), Error> {
        match flicks {
            0..=MAX_STEP => self.advance_by(flicks),
            _ => Err(Error::BadTimeStep(flicks as f64 / FLICKS_PER_SECOND as f64)),
        }
    }

    /// The seconds that have passed.
    pub fn time(&self) -> f64 {
        time::seconds(self.ledger.now)
    }

    /// The flicks that have passed.
    pub fn flicks(&self) -> i64 {
        self.ledger.now
    }

    /// All events since the last take. Each actor's come in time order.
    #[inline]
    pub fn take_events(&mut self) -> &[Event] {
        self.ledger.events.take(self.ledger.now)
    }

    /// Switches a kind of event on or off. All are on in a new world, and saves leave this out.
    pub fn set_event_enabled(&mut self, kind: EventKind, enabled: bool) {
        self.ledger.events.set_enabled(kind, enabled);
    }

    /// Fills the wheel afresh.
    pub(super) fn book_all(&mut self) {
        let Ledger { wheel, now, .. } = &mut self.ledger;
        wheel.reset(*now);
        self.slots.iter().for_each(|(slot, state)| state.book(slot, wheel, *now));
    }

    fn advance_by(&mut self, step: Flicks) -> Result<(), Error> {
        let Self { slots, catalog, ledger, woken, .. } = self;
        let (states, end) = (&mut slots.states[..], ledger.now + step);
        if end > time::MAX_WORLD_TIME {
            return Err(Error::limit(MAX_WORLD_TIME as usize, "seconds in a world"));
        }
        let now = ledger.now;
        ledger.wheel.turn_to(end, |wheel, slot| states[slot].book(slot, wheel, now));
        let bookings = Lane::ALL.map(|lane| ledger.wheel.bookings(lane).min(states.len()));
        // Waking an actor in one lane can book it for this tick in the next.
        let most_woken: usize = bookings.iter().sum();
        let has_room = most_woken < woken.len() || grow(woken, most_woken).is_ok();
        if !has_room || ledger.events.reserve(ledger.heals.len() + most_woken).is_err() {
            self.book_all();
            return Err(Error::OutOfMemory);
        }
        ledger.expect_time(end);
        Step { catalog, end, allows_plain: ledger.allows_plain() }.run(woken, states, ledger);
        ledger.now = end;
        ledger.moment += 1;
        Ok(())
    }
}

#[cold]
fn grow(woken: &mut Vec<u32>, slots: usize) -> Result<(), Error> {
    let length = 2 * slots + 64;
    reserve_total(woken, length).map(|()| woken.resize(length, 0))
}
