//! Time and events.

use super::{World, out_of_line};
use crate::actor::{ActorState, Live, Path};
use crate::catalog::Catalog;
use crate::ledger::{Lane, Ledger};
use crate::limits::{MAX_TIME_STEP, MAX_WORLD_TIME};
use crate::memory::{prefetch, reserve_total};
use crate::number::is_negative;
use crate::time::{self, Flicks};
use crate::{Error, Event, EventKind, FLICKS_PER_SECOND};
use branches::likely;

const MAX_STEP: Flicks = time::flicks(MAX_TIME_STEP);
/// How many actors are asked of memory at once.
const BATCH: usize = 64;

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

    pub(super) fn reserve_woken(&mut self, slots: usize) -> Result<(), Error> {
        let length = self.woken.len().max(slots + 1);
        reserve_total(&mut self.woken, length)?;
        self.woken.resize(length, 0);
        Ok(())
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
        if ledger.events.reserve(ledger.heals.len() + bookings.iter().sum::<usize>()).is_err() {
            self.book_all();
            return Err(Error::OutOfMemory);
        }
        ledger.expect_time(end);
        let step = Step { catalog, end, allows_plain: ledger.allows_plain() };
        if ledger.heals.len() > 0 {
            step.settle_heals(states, ledger);
        }
        step.run_lane::<0>(woken, states, ledger);
        step.run_lane::<1>(woken, states, ledger);
        step.run_lane::<2>(woken, states, ledger);
        ledger.now = end;
        ledger.moment += 1;
        Ok(())
    }
}

/// One advance under way.
#[derive(Clone, Copy)]
struct Step<'a> {
    catalog: &'a Catalog,
    end: Flicks,
    allows_plain: bool,
}

impl Step<'_> {
    #[inline(never)]
    fn settle_heals(self, states: &mut [ActorState], ledger: &mut Ledger) {
        for position in 0..ledger.heals.len() {
            let Some(heal) = ledger.heals.get(position) else { continue };
            let (slot, state) = (heal.slot as usize, &mut states[heal.slot as usize]);
            if state.path == Path::Plain && self.allows_plain && ledger.events.has_room() {
                Live::<true>::new(state, slot, self.catalog, ledger).settle_heal(heal);
            } else {
                let mut live = Live::<false>::new(state, slot, self.catalog, ledger);
                out_of_line(move || live.settle_heal(heal));
            }
        }
        ledger.heals.clear();
    }

    #[inline(always)]
    fn run_lane<const LANE: usize>(
        &self,
        woken: &mut [u32],
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) {
        let lane = Lane::ALL[LANE];
        if ledger.wheel.bookings(lane) == 0 {
            return;
        }
        let count = ledger.wheel.drain(lane, woken);
        for batch in woken[..count].chunks(BATCH) {
            prefetch_batch(lane, batch, states);
            self.wake::<LANE>(batch, states, ledger);
        }
    }

    /// A lane wakes an actor only for a timer of its own, so a stale booking changes no order.
    #[inline(never)]
    fn wake<const LANE: usize>(
        &self,
        slots: &[u32],
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) {
        let (lane, Self { catalog, end, allows_plain }) = (Lane::ALL[LANE], *self);
        for &slot in slots {
            let (slot, state) = (slot as usize, &mut states[slot as usize]);
            if state.path != Path::Plain {
                if state.path == Path::General && lane == Lane::Rest {
                    Live::new(state, slot, catalog, ledger).catch_up(end);
                }
            } else if state.due_in(lane) > end {
                if ledger.wheel.is_in_this_tick(state.due_in(lane)) {
                    ledger.wheel.book(lane, slot, state.due_in(lane));
                }
            } else if likely(allows_plain && ledger.events.has_room()) {
                Live::<true>::new(state, slot, catalog, ledger).step(lane, end);
            } else {
                Live::<false>::new(state, slot, catalog, ledger).step_apart(lane, end);
            }
        }
    }
}

/// Asks for a batch of actors at once, then for their extras, and then for their effects.
#[inline(always)]
fn prefetch_batch(lane: Lane, batch: &[u32], states: &[ActorState]) {
    batch.iter().for_each(|&slot| prefetch(states.as_ptr().wrapping_add(slot as usize)));
    if lane == Lane::Rest {
        let extras = batch.iter().filter_map(|&slot| states[slot as usize].extras.as_deref());
        extras.clone().for_each(|extras| prefetch(extras));
        extras.for_each(|extras| prefetch(extras.effects.as_ptr()));
    }
}
