//! Time and events.

use super::World;
use super::wake::{SPARE, Step};
use crate::actor::Path;
use crate::bits::{WORD, set_bits};
use crate::ledger::{Lane, Ledger};
use crate::limits::{MAX_TIME_STEP, MAX_WORLD_TIME};
use crate::memory::{prefetch_at, zeroed};
use crate::number::is_negative;
use crate::time::{self, Flicks, NEVER};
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
        self.ledger.seconds
    }

    /// The flicks that have passed.
    pub fn flicks(&self) -> i64 {
        self.ledger.now
    }

    /// All events since the last take. Each actor's come in time order.
    #[inline]
    pub fn take_events(&mut self) -> &[Event] {
        self.ledger.events.take(self.ledger.seconds)
    }

    /// The events since the last peek or take, which stay queued for the next take.
    pub fn peek_events(&mut self) -> &[Event] {
        self.ledger.events.peek()
    }

    /// About how many bytes of memory the world holds.
    pub fn memory(&self) -> usize {
        let slots = self.slots.states.capacity() * size_of::<crate::actor::ActorState>();
        size_of::<Self>() + slots + self.ledger.events.memory()
    }

    /// Switches a kind of event on or off. All are on in a new world, and saves leave this out.
    pub fn set_event_enabled(&mut self, kind: EventKind, enabled: bool) {
        self.ledger.events.set_enabled(kind, enabled);
    }

    /// Fills the wheel afresh, for a present that is `time`.
    #[inline(never)]
    pub(super) fn book_all(&mut self, time: Flicks) {
        let Ledger { wheel, now, .. } = &mut self.ledger;
        wheel.reset(time);
        for (block, states) in self.slots.states.chunks(WORD).enumerate() {
            // Whether a neighbour's timer runs is a branch that cannot be predicted.
            let (mut protected, mut tired) = (0, 0);
            for (place, state) in states.iter().enumerate() {
                prefetch_at(states, place + WORD);
                if state.path == Path::Plain && state.extras.is_none() {
                    protected |= u64::from(state.protected_until != NEVER) << place;
                    tired |= u64::from(state.stamina.due != NEVER) << place;
                } else if state.path != Path::Vacant {
                    state.book(block * WORD + place, wheel, *now);
                }
            }
            for place in set_bits(protected) {
                wheel.book(Lane::Protection, block * WORD + place, states[place].protected_until);
            }
            for place in set_bits(tired) {
                let state = &states[place];
                wheel.book(state.stamina_lane(), block * WORD + place, state.stamina.due);
            }
        }
    }

    fn advance_by(&mut self, step: Flicks) -> Result<(), Error> {
        let (now, end) = (self.ledger.now, self.ledger.now + step);
        if end > time::MAX_WORLD_TIME {
            return Err(Error::limit(MAX_WORLD_TIME as usize, "seconds in a world"));
        }
        let states = &self.slots.states;
        self.ledger.wheel.turn_to(end, |wheel, slot| states[slot].book(slot, wheel, now));
        if !self.ledger.wheel.is_whole() {
            self.book_all(end);
        }
        let Self { slots, catalog, ledger, woken, .. } = self;
        let (bookings, heals) = (ledger.wheel.bookings(), ledger.heals.len());
        ledger.expect_time(end);
        if bookings + heals > 0 {
            let most_woken = bookings.min(Lane::ALL.len() * slots.states.len());
            let has_room = bookings + SPARE <= woken.len() || grow(woken, bookings).is_ok();
            if !has_room || ledger.events.reserve(most_woken + heals).is_err() {
                self.book_all(now);
                return Err(Error::OutOfMemory);
            }
            let step = Step { catalog, end, allows_plain: ledger.allows_plain() };
            step.run(woken, &mut slots.states, ledger);
        }
        ledger.set_time(end);
        ledger.moment += 1;
        Ok(())
    }
}

#[cold]
fn grow(woken: &mut Vec<u32>, slots: usize) -> Result<(), Error> {
    zeroed(2 * (slots + SPARE)).map(|larger| *woken = larger)
}
