//! A timing wheel whose rows are bitmaps over the actors' slots.
//!
//! Setting a bit allocates nothing and cannot pile up. Reading bits gives the due actors in slot
//! order, whatever happened before, so events come in the same order after a restore.
//!
//! Bits are never taken back, so the wheel may wake an actor that has nothing due, but it never
//! wakes one late.
//!
//! A near row holds one tick of one lane. Far row `k` holds what is at least `FAR_PERIOD << k` ticks
//! away. It is swept once in that time, a few words on every tick, and what it held is booked again.

use crate::Error;
use crate::memory::{prefetch, reserve_total};
use crate::time::{Flicks, NEVER};
use crate::types::FLICKS_PER_SECOND;
use alloc::vec::Vec;
use core::mem::take;

/// Tick `n` covers the time after `(n - 1) × TICK`, up to and including `n × TICK`.
const TICK: Flicks = FLICKS_PER_SECOND / 60;
const NEAR_ROWS: usize = Lane::Rest.first_row() + Lane::Rest.rows();
const FAR_ROWS: usize = 16;
const FAR_PERIOD: usize = 64;

/// Each kind of timer has rows of its own. Waking like after like spares the processor most of its
/// mispredicted branches.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Lane {
    /// A plain actor's protection.
    Protection,
    /// A plain actor's stamina.
    Stamina,
    /// A plain actor's extras, and whatever is next for any other actor.
    Rest,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Protection, Self::Stamina, Self::Rest];

    /// A power of two, and at least `FAR_PERIOD`. Each costs a bit for every actor.
    const fn rows(self) -> usize {
        if matches!(self, Self::Stamina) { 128 } else { 64 }
    }

    const fn first_row(self) -> usize {
        match self {
            Self::Protection => 0,
            Self::Stamina => Self::Protection.rows(),
            Self::Rest => Self::Protection.rows() + Self::Stamina.rows(),
        }
    }

    #[inline(always)]
    const fn row(self, tick: u64) -> usize {
        self.first_row() + tick as usize % self.rows()
    }
}

#[derive(Debug)]
pub(crate) struct Wheel {
    /// Each row is its words, and then its summaries, which have a bit for each word that is not 0.
    bits: Vec<u64>,
    words_per_row: usize,
    row_length: usize,
    /// How often each near row was booked since it was last emptied.
    bookings: [usize; NEAR_ROWS],
    /// Where the row starts that each lane was last booked in, which is likely to be the next too.
    last_rows: [usize; Lane::ALL.len()],
    /// How many bits each far row has. They do without summaries.
    far_counts: [u32; FAR_ROWS],
    /// A bit for each far row whose count is not 0.
    used_far_rows: u32,
    /// The tick that holds the present.
    tick: u64,
    /// The first instant of that tick.
    tick_start: Flicks,
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}

impl Wheel {
    pub const NEW: Self = Self {
        bits: Vec::new(),
        words_per_row: 0,
        row_length: 0,
        bookings: [0; _],
        last_rows: [0; _],
        far_counts: [0; _],
        used_far_rows: 0,
        tick: 0,
        tick_start: 1 - TICK,
    };

    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        let words_per_row = slots.div_ceil(64);
        if words_per_row <= self.words_per_row {
            return Ok(());
        }
        let (row_length, mut bits) = (words_per_row + words_per_row.div_ceil(64), Vec::new());
        reserve_total(&mut bits, (NEAR_ROWS + FAR_ROWS) * row_length)?;
        for row in 0..NEAR_ROWS + FAR_ROWS {
            let (words, summaries) = self.row(row);
            bits.extend_from_slice(words);
            bits.resize(row * row_length + words_per_row, 0);
            bits.extend_from_slice(summaries);
            bits.resize((row + 1) * row_length, 0);
        }
        (self.bits, self.words_per_row, self.row_length) = (bits, words_per_row, row_length);
        Ok(())
    }

    /// Forgets every booking, and starts over at `now`.
    pub fn reset(&mut self, now: Flicks) {
        let near = (0..NEAR_ROWS).filter(|&row| take(&mut self.bookings[row]) > 0);
        let far = set_bits(take(&mut self.used_far_rows).into()).map(|far| NEAR_ROWS + far);
        for row in near.chain(far) {
            self.bits[row * self.row_length..][..self.row_length].fill(0);
        }
        self.far_counts = [0; _];
        self.move_to(now);
    }

    /// Wakes `slot` in the advance that reaches `due`. A time that is past counts as now.
    #[inline(always)]
    pub fn book(&mut self, lane: Lane, slot: usize, due: Flicks) {
        let ahead = due.wrapping_sub(self.tick_start) as u64;
        if ahead < lane.rows() as u64 * TICK as u64 {
            let row = lane.row(self.tick + u64::from(ahead as u32 / TICK as u32));
            self.last_rows[lane as usize] = row * self.row_length;
            self.mark(row, slot);
        } else if due != NEVER {
            self.book_outside(lane, slot, due);
        }
    }

    /// Asks memory for the word that a booking of `slot` is likely to need.
    #[inline(always)]
    pub fn prefetch(&self, lane: Lane, slot: usize) {
        prefetch(self.bits.as_ptr().wrapping_add(self.last_rows[lane as usize] + slot / 64));
    }

    /// Whether a slot that was woken too early for `due` has thereby used up its booking.
    #[inline(always)]
    pub fn is_in_this_tick(&self, due: Flicks) -> bool {
        due < self.tick_start + TICK
    }

    /// Gathers all that may be due by `end` in that time's tick. Each slot that leaves a far row
    /// goes to `rebook`.
    #[inline(always)]
    pub fn turn_to(&mut self, end: Flicks, mut rebook: impl FnMut(&mut Self, usize)) {
        let first = self.tick;
        self.move_to(end);
        let is_next_tick = self.tick - first <= 1;
        if !is_next_tick || Lane::ALL.iter().any(|lane| self.bookings[lane.row(first)] > 0) {
            self.merge_from(first);
        }
        for far in set_bits(self.used_far_rows.into()) {
            self.sweep(far, first + 1, &mut rebook);
        }
    }

    /// No fewer than the slots that are booked for this tick.
    #[inline(always)]
    pub fn bookings(&self, lane: Lane) -> usize {
        self.bookings[lane.row(self.tick)]
    }

    /// Moves the slots that are booked for this tick to `due`, in order, and counts them.
    ///
    /// `due` has a place for each, and one to spare.
    #[inline(never)]
    pub fn drain(&mut self, lane: Lane, due: &mut [u32]) -> usize {
        let (row, mut count) = (lane.row(self.tick), 0);
        self.bookings[row] = 0;
        let (words, summaries) = self.row(row);
        for (group, summary) in summaries.iter_mut().enumerate() {
            for index in set_bits(take(summary)).map(|word| group * 64 + word) {
                let (mut word, first_slot) = (take(&mut words[index]), index as u32 * 64);
                // Two slots a turn, whether or not there is a second: most words need one turn.
                loop {
                    let rest = word & word.wrapping_sub(1);
                    let pair = [word, rest].map(|bits| first_slot + bits.trailing_zeros());
                    due[count..count + 2].copy_from_slice(&pair);
                    count += 1 + usize::from(rest != 0);
                    word = rest & rest.wrapping_sub(1);
                    if word == 0 {
                        break;
                    }
                }
            }
        }
        count
    }

    #[inline(always)]
    fn move_to(&mut self, now: Flicks) {
        self.tick = (now + TICK - 1) as u64 / TICK as u64;
        self.tick_start = (self.tick as Flicks - 1) * TICK + 1;
    }

    /// A row's words and summaries.
    #[inline(always)]
    fn row(&mut self, row: usize) -> (&mut [u64], &mut [u64]) {
        self.bits[row * self.row_length..][..self.row_length].split_at_mut(self.words_per_row)
    }

    #[inline(always)]
    fn mark(&mut self, row: usize, slot: usize) {
        self.bookings[row] += 1;
        let (start, word) = (row * self.row_length, slot / 64);
        self.bits[start + word] |= 1 << (slot % 64);
        self.bits[start + self.words_per_row + word / 64] |= 1 << (word % 64);
    }

    #[cold]
    #[inline(never)]
    fn book_outside(&mut self, lane: Lane, slot: usize, due: Flicks) {
        if due < self.tick_start {
            return self.mark(lane.row(self.tick), slot);
        }
        let periods = due.abs_diff(self.tick_start) / (FAR_PERIOD as u64 * TICK as u64);
        let (far, bit) = ((periods.ilog2() as usize).min(FAR_ROWS - 1), 1 << (slot % 64));
        let word = &mut self.bits[(NEAR_ROWS + far) * self.row_length + slot / 64];
        self.far_counts[far] += u32::from(*word & bit == 0);
        *word |= bit;
        self.used_far_rows |= 1 << far;
    }

    /// Moves the bookings of the ticks from `first` on into this one.
    #[inline(never)]
    fn merge_from(&mut self, first: u64) {
        for lane in Lane::ALL {
            let target = lane.row(self.tick);
            for tick in first.max(self.tick.saturating_sub(lane.rows() as u64 - 1))..self.tick {
                let row = lane.row(tick);
                if self.bookings[row] > 0 {
                    self.bookings[target] += take(&mut self.bookings[row]);
                    self.merge(row * self.row_length, target * self.row_length);
                }
            }
        }
    }

    fn merge(&mut self, from: usize, to: usize) {
        for (group, summary) in (self.words_per_row..self.row_length).enumerate() {
            let used = take(&mut self.bits[from + summary]);
            self.bits[to + summary] |= used;
            for word in set_bits(used).map(|word| group * 64 + word) {
                self.bits[to + word] |= take(&mut self.bits[from + word]);
            }
        }
    }

    /// Word `w` of a far row has its turn on the ticks that equal `w` modulo the row's period.
    #[inline(never)]
    fn sweep(&mut self, far: usize, first_tick: u64, rebook: &mut impl FnMut(&mut Self, usize)) {
        let (period, start) = (FAR_PERIOD << far, (NEAR_ROWS + far) * self.row_length);
        for tick in first_tick..(self.tick + 1).min(first_tick + period as u64) {
            let mut word = tick as usize & (period - 1);
            while word < self.words_per_row {
                for bit in set_bits(take(&mut self.bits[start + word])) {
                    self.far_counts[far] -= 1;
                    rebook(self, word * 64 + bit);
                }
                word += period;
            }
        }
        self.used_far_rows &= !(u32::from(self.far_counts[far] == 0) << far);
    }
}
