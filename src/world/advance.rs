//! Time and events.

use super::{World, out_of_line};
use crate::actor::{Live, Path};
use crate::limits::{MAX_TIME_STEP, MAX_WORLD_TIME};
use crate::memory::prefetch;
use crate::number::is_negative;
use crate::time::{self, Flicks};
use crate::{Error, Event, EventKind, FLICKS_PER_SECOND};

const MAX_STEP: Flicks = time::flicks(MAX_TIME_STEP);
/// Above this many slots, actors no longer fit the cache and are worth asking for ahead.
const CACHED_SLOTS: usize = 16384;
const LOOKAHEAD: usize = 8;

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

    fn advance_by(&mut self, step: Flicks) -> Result<(), Error> {
        let end = self.ledger.now + step;
        if end > time::MAX_WORLD_TIME {
            return Err(Error::limit(MAX_WORLD_TIME as usize, "seconds in a world"));
        }
        let is_quiet = self.ledger.wheel.is_quiet_until(end);
        if !is_quiet {
            self.ledger.wheel.collect(end, &mut self.woken);
        }
        let expected_events = self.ledger.heals.len() + self.woken.len();
        if let Err(error) = self.ledger.events.reserve(expected_events) {
            let now = self.ledger.now;
            self.woken.drain(..).for_each(|slot| self.ledger.wheel.book(slot as usize, now));
            return Err(error);
        }
        self.settle_heals();
        if !is_quiet {
            self.ledger.wheel.move_to(end);
            self.wake(end);
        }
        self.ledger.now = end;
        self.ledger.moment += 1;
        Ok(())
    }

    fn settle_heals(&mut self) {
        for position in 0..self.ledger.heals.len() {
            if let Some(heal) = self.ledger.heals.get(position) {
                change_actor!(self, heal.slot as usize, |live| live.settle_heal(heal));
            }
        }
        self.ledger.heals.clear();
    }

    fn wake(&mut self, end: Flicks) {
        let Self { slots, catalog, ledger, woken, .. } = self;
        let (states, catalog) = (&mut slots.states[..], &*catalog);
        let is_large = states.len() > CACHED_SLOTS;
        for (position, &slot) in woken.iter().enumerate() {
            if is_large {
                // An actor leads to its extras and those to its effects, so each comes a stage later.
                let ahead =
                    |stages| woken.get(position + stages * LOOKAHEAD).map(|&slot| slot as usize);
                if let Some(slot) = ahead(3) {
                    prefetch(states.as_ptr().wrapping_add(slot));
                }
                if let Some(extras) = ahead(2).and_then(|slot| states[slot].extras.as_deref()) {
                    prefetch(extras);
                }
                if let Some(extras) = ahead(1).and_then(|slot| states[slot].extras.as_deref()) {
                    prefetch(extras.effects.as_ptr());
                }
            }
            let (slot, state) = (slot as usize, &mut states[slot as usize]);
            match (state.path, &state.extras) {
                (Path::Plain, None) => {
                    Live::<true>::new(state, slot, catalog, ledger).catch_up_bare(end)
                }
                (Path::Plain, Some(_)) => {
                    Live::<true>::new(state, slot, catalog, ledger).catch_up(end)
                }
                (Path::General, _) => {
                    out_of_line(|| Live::<false>::new(state, slot, catalog, ledger).catch_up(end));
                }
                (Path::Vacant, _) => {}
            }
        }
        woken.clear();
    }
}
