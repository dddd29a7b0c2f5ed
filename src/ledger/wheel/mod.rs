//! A timing wheel, which finds the actors that are due.
//!
//! Bookings are never taken back, so the wheel may wake an actor that has nothing due, but it never
//! wakes one late. It gives actors in slot order, whatever happened before, so events come in the
//! same order after a restore.
//!
//! Near bookings go into lists, and far ones into bitmaps, which are slower but cannot pile up.
//! Booking allocates nothing: while stale bookings crowd the lists, less counts as near, and if they
//! still fill them, the wheel is filled afresh.

mod far;
mod lists;
mod order;

use crate::Error;
use crate::time::{Flicks, NEVER};
use crate::types::FLICKS_PER_SECOND;
use far::{FAR_TICKS, FarRows};
use lists::Lists;
use order::{Sorter, is_in_order};

/// Tick `n` covers the time after `(n - 1) × TICK`, up to and including `n × TICK`.
const TICK: Flicks = FLICKS_PER_SECOND / 60;
/// The ticks ahead for which each lane has a list.
const NEAR_TICKS: usize = 256;
/// The list of the slots that are yet to be booked in a far row.
const PUT_OFF: usize = Lane::ALL.len() * NEAR_TICKS;
/// Extras, protection and stamina.
const TIMERS_PER_SLOT: usize = 3;

/// Each kind of timer has lists of its own, because waking like after like spares the processor
/// most of its mispredicted branches. An advance runs the lanes in this order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Lane {
    /// A plain actor's extras, and whatever is next for any other actor. It goes first, so that the
    /// other lanes need not look at extras.
    Extras,
    /// A plain actor's protection.
    Protection,
    /// A plain actor's stamina, while it waits to refill.
    Waiting,
    /// A plain actor's stamina, while it rises or falls.
    Moving,
}

impl Lane {
    pub const ALL: [Self; 4] = [Self::Extras, Self::Protection, Self::Waiting, Self::Moving];

    #[inline(always)]
    const fn list(self, tick: u64) -> usize {
        self as usize * NEAR_TICKS + tick as usize % NEAR_TICKS
    }
}

/// A value for each of `Lane::ALL`.
pub(crate) type PerLane<T> = [T; Lane::ALL.len()];

const _: () = assert!(Wheel::SPARE >= lists::CHUNK, "lists are drained in whole chunks");

#[derive(Debug)]
pub(crate) struct Wheel {
    /// The tick that holds the present.
    tick: u64,
    /// The first instant of that tick.
    tick_start: Flicks,
    /// How far from then on a booking is near.
    reach: u64,
    slots: usize,
    near: Lists<{ PUT_OFF + 1 }>,
    far: FarRows,
    sorter: Sorter,
}

impl Wheel {
    pub const NEW: Self = Self {
        tick: 0,
        tick_start: 1 - TICK,
        reach: NEAR_TICKS as u64 * TICK as u64,
        slots: 0,
        near: Lists::NEW,
        far: FarRows::NEW,
        sorter: Sorter::NEW,
    };

    /// What `drain` may write past its last slot.
    pub const SPARE: usize = order::MOST_RANKED;

    /// Makes room for this many slots. A wheel that grows is no longer whole.
    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        if slots > self.slots {
            let (far, sorter) = (FarRows::new(slots)?, Sorter::new(slots)?);
            self.near.regrow(slots * TIMERS_PER_SLOT)?;
            (self.far, self.sorter, self.slots) = (far, sorter, slots);
        }
        Ok(())
    }

    /// Whether it holds every booking since the last `reset`.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        self.near.is_whole()
    }

    /// Forgets every booking, and starts over at `now`. It then has room to book each slot once.
    pub fn reset(&mut self, now: Flicks) {
        self.near.clear();
        self.far.clear();
        self.move_to(now);
    }

    /// Wakes `slot` in the advance that reaches `due`. A time that is past counts as now.
    #[inline(always)]
    pub fn book(&mut self, lane: Lane, slot: usize, due: Flicks) {
        match self.near_list(lane, due) {
            Some(list) => self.near.push(list, slot),
            None if due == NEVER => {}
            None => self.book_outside(lane, slot, due),
        }
    }

    /// `book` without a call, for the plain path. What is not near waits for `turn_to`.
    #[inline(always)]
    pub fn book_quickly(&mut self, lane: Lane, slot: usize, due: Flicks) {
        match self.near_list(lane, due) {
            Some(list) => self.near.push(list, slot),
            None if due == NEVER => {}
            None => self.near.push(PUT_OFF, slot),
        }
    }

    /// Whether a slot that was woken too early for `due` has thereby used up its booking.
    #[inline(always)]
    pub fn is_in_this_tick(&self, due: Flicks) -> bool {
        due < self.tick_start + TICK
    }

    /// Gathers all that may be due by `end` in that time's tick. Slots that are to be booked again
    /// go to `rebook`.
    #[inline(always)]
    pub fn turn_to(&mut self, end: Flicks, mut rebook: impl FnMut(&mut Self, usize)) {
        let first = self.tick;
        self.move_to(end);
        let is_left = |lane: &Lane| self.near.len(lane.list(first)) > 0;
        if self.tick - first > 1 || Lane::ALL.iter().any(is_left) {
            self.gather_from(first);
        }
        if self.near.len(PUT_OFF) > 0 || !self.far.is_empty() {
            self.bring_nearer(first, &mut rebook);
        }
    }

    /// No fewer than the slots that are booked for this tick, in all lanes.
    #[inline(always)]
    pub fn bookings(&self) -> usize {
        Lane::ALL.iter().map(|lane| self.near.len(lane.list(self.tick))).sum()
    }

    /// Moves the slots that are booked for this tick to `due`, lane after lane, and counts them.
    ///
    /// `due` has a place for each of `bookings`, and `SPARE` more.
    #[inline(always)]
    pub fn drain(&mut self, mut due: &mut [u32]) -> PerLane<usize> {
        let mut counts = [0; _];
        for lane in Lane::ALL {
            if self.near.len(lane.list(self.tick)) > 0 {
                let booked = self.near.drain(lane.list(self.tick), due);
                // Effects that tick together are booked again in order.
                let is_sorted = lane == Lane::Extras && is_in_order(&due[..booked]);
                let count = if is_sorted { booked } else { self.sorter.sort(due, booked) };
                (counts[lane as usize], due) = (count, &mut due[count..]);
                self.near.prefetch(lane.list(self.tick + 1));
            }
        }
        counts
    }

    #[inline(always)]
    fn move_to(&mut self, now: Flicks) {
        self.tick = (now + TICK - 1) as u64 / TICK as u64;
        self.tick_start = (self.tick as Flicks - 1) * TICK + 1;
        let ticks = if self.near.is_crowded() { FAR_TICKS } else { NEAR_TICKS };
        self.reach = ticks as u64 * TICK as u64;
    }

    #[inline(always)]
    fn near_list(&self, lane: Lane, due: Flicks) -> Option<usize> {
        let ahead = due.wrapping_sub(self.tick_start) as u64;
        let is_near = branches::likely(ahead < self.reach);
        is_near.then(|| lane.list(self.tick + u64::from(ahead as u32 / TICK as u32)))
    }

    #[inline(never)]
    fn book_outside(&mut self, lane: Lane, slot: usize, due: Flicks) {
        match u64::try_from(due - self.tick_start) {
            Ok(ahead) => self.far.insert(slot, ahead / TICK as u64),
            Err(_) => self.near.push(lane.list(self.tick), slot),
        }
    }

    /// Moves the bookings of the ticks from `first` on into this one.
    #[inline(never)]
    fn gather_from(&mut self, first: u64) {
        for tick in first.max(self.tick.saturating_sub(NEAR_TICKS as u64 - 1))..self.tick {
            for lane in Lane::ALL {
                self.near.merge(lane.list(tick), lane.list(self.tick));
            }
        }
    }

    #[inline(never)]
    fn bring_nearer(&mut self, first: u64, rebook: &mut impl FnMut(&mut Self, usize)) {
        for (row, word) in self.far.turns(first + 1..self.tick + 1) {
            self.far.take(row, word).for_each(|slot| rebook(self, slot));
        }
        while let Some(slot) = self.near.pop(PUT_OFF) {
            rebook(self, slot);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec;

    /// Filling the wheel afresh would be one slow frame among light ones.
    #[test]
    fn timers_that_keep_moving_never_fill_it() {
        const SLOTS: usize = 20_000;
        let (mut wheel, mut rng) = (Wheel::NEW, fastrand::Rng::with_seed(1));
        let (mut dues, mut woken) = (vec![NEVER; SLOTS], vec![0; 8 * SLOTS]);
        wheel.reserve(SLOTS).unwrap();
        wheel.reset(0);
        for now in (0..900).map(|tick| tick * TICK) {
            for _ in 0..if now < 600 * TICK { SLOTS / 20 } else { 0 } {
                let slot = rng.usize(..SLOTS);
                dues[slot] = now + rng.i64(100..250) * TICK;
                wheel.book_quickly(Lane::Moving, slot, dues[slot]);
            }
            let end = now + TICK;
            wheel.turn_to(end, |wheel, slot| wheel.book(Lane::Moving, slot, dues[slot]));
            assert!(wheel.is_whole(), "at tick {}", now / TICK);
            let count = wheel.drain(&mut woken)[Lane::Moving as usize];
            for &slot in &woken[..count] {
                let due = &mut dues[slot as usize];
                assert!(*due >= end);
                *due = if *due == end { NEVER } else { *due };
            }
        }
        assert!(dues.iter().all(|&due| due == NEVER));
    }
}
