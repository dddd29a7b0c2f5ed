//! A timing wheel whose buckets are bitmaps over the actors' slots.
//!
//! Setting a bit allocates nothing and cannot pile up. Reading bits gives the due actors in slot
//! order, whatever happened before, so events come in the same order after a restore.
//!
//! Bits are never taken back, so the wheel may wake an actor early, but never late. A woken actor
//! runs what is due, if anything, and books its next wake-up.
//!
//! A near row holds one tick. Far row `k` holds what is at least `NEAR_ROWS << k` ticks away, and
//! is swept once in that time, a few words on every tick, so that no frame gets it all.

use crate::Error;
use crate::memory::reserve_total;
use crate::time::{Flicks, NEVER};
use crate::types::FLICKS_PER_SECOND;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// Tick `n` covers the time after `(n - 1) × TICK`, up to and including `n × TICK`.
const TICK: u64 = FLICKS_PER_SECOND as u64 / 60;
const NEAR_ROWS: usize = 128;
const FAR_ROWS: usize = 15;
/// Takes the bookings of actors that have no timer, which spares a branch. It is never read.
const IDLE_ROW: usize = NEAR_ROWS;
const FIRST_FAR_ROW: usize = IDLE_ROW + 1;
const ROWS: usize = FIRST_FAR_ROW + FAR_ROWS;

#[derive(Debug)]
pub(crate) struct Wheel {
    /// Each row is its summary words, with one bit for each word in use, and then its words.
    bits: Vec<u64>,
    summary_length: usize,
    row_length: usize,
    is_row_used: [bool; NEAR_ROWS + 1],
    far_counts: [u32; FAR_ROWS],
    /// The first tick that is not wholly past.
    cursor: u64,
    /// The last tick for which the far rows were swept.
    swept: u64,
    /// Nothing is due before this time.
    earliest: Flicks,
}

#[inline(always)]
fn tick_of(time: Flicks) -> u64 {
    (time as u64).div_ceil(TICK)
}

impl Wheel {
    pub const NEW: Self = Self {
        bits: Vec::new(),
        summary_length: 0,
        row_length: 0,
        is_row_used: [false; _],
        far_counts: [0; _],
        cursor: 1,
        swept: 0,
        earliest: NEVER,
    };

    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        let (old_summary, old_row) = (self.summary_length, self.row_length);
        let words = slots.div_ceil(64);
        if words <= old_row - old_summary {
            return Ok(());
        }
        let (summary_length, mut bits) = (words.div_ceil(64), Vec::new());
        let row_length = summary_length + words;
        reserve_total(&mut bits, ROWS * row_length)?;
        for row in 0..ROWS {
            let (summary, words) = self.bits[row * old_row..][..old_row].split_at(old_summary);
            bits.extend_from_slice(summary);
            bits.resize(row * row_length + summary_length, 0);
            bits.extend_from_slice(words);
            bits.resize((row + 1) * row_length, 0);
        }
        (self.bits, self.summary_length, self.row_length) = (bits, summary_length, row_length);
        Ok(())
    }

    /// Forgets every booking, and starts over at `now`.
    pub fn reset(&mut self, now: Flicks) {
        self.bits.fill(0);
        (self.is_row_used, self.far_counts) = ([false; _], [0; _]);
        self.move_to(now);
        self.earliest = NEVER;
    }

    /// Wakes `slot` at `due`, or before.
    #[inline(always)]
    pub fn book(&mut self, slot: usize, due: Flicks) {
        let is_idle = due == NEVER;
        let tick = select_unpredictable(is_idle, self.cursor, tick_of(due).max(self.cursor));
        self.earliest = self.earliest.min(due);
        if tick - self.cursor >= NEAR_ROWS as u64 {
            return self.book_far(slot, tick - self.cursor);
        }
        let row = select_unpredictable(is_idle, IDLE_ROW, tick as usize % NEAR_ROWS);
        self.mark(row, slot / 64, 1 << (slot % 64));
    }

    #[inline(always)]
    fn mark(&mut self, row: usize, word: usize, slots: u64) {
        let start = row * self.row_length;
        self.bits[start + self.summary_length + word] |= slots;
        self.bits[start + word / 64] |= 1 << (word % 64);
        self.is_row_used[row] = true;
    }

    #[inline(never)]
    fn book_far(&mut self, slot: usize, ticks_away: u64) {
        let far = ((ticks_away / NEAR_ROWS as u64).ilog2() as usize).min(FAR_ROWS - 1);
        let start = (FIRST_FAR_ROW + far) * self.row_length + self.summary_length;
        let (word, bit) = (&mut self.bits[start + slot / 64], 1 << (slot % 64));
        self.far_counts[far] += u32::from(*word & bit == 0);
        *word |= bit;
    }

    /// Whether an advance to `end` can leave the wheel alone.
    #[inline(always)]
    pub fn is_quiet_until(&self, end: Flicks) -> bool {
        end < self.earliest
    }

    /// Takes out every slot that may be due by `end`, in order. `due` must have room for all slots.
    pub fn collect(&mut self, end: Flicks, due: &mut Vec<u32>) {
        let last = tick_of(end).max(self.cursor);
        let target = last as usize % NEAR_ROWS;
        for tick in self.cursor.max(last.saturating_sub(NEAR_ROWS as u64 - 1))..last {
            self.merge(tick as usize % NEAR_ROWS, target);
        }
        if self.far_counts != [0; FAR_ROWS] {
            (0..FAR_ROWS).for_each(|far| self.sweep(far, last, target));
        }
        if !core::mem::take(&mut self.is_row_used[target]) {
            return;
        }
        let row = &mut self.bits[target * self.row_length..][..self.row_length];
        let (summaries, words) = row.split_at_mut(self.summary_length);
        for (group, summary) in summaries.iter_mut().enumerate() {
            // One slot a turn, so that how many share a word is no branch to mispredict.
            let mut used = core::mem::take(summary);
            while used != 0 {
                let word = group * 64 + used.trailing_zeros() as usize;
                let slots = words[word];
                due.push(word as u32 * 64 + slots.trailing_zeros());
                words[word] = slots & (slots - 1);
                used &= used - u64::from(words[word] == 0);
            }
        }
    }

    /// Follows `collect`, before the woken slots book again.
    pub fn move_to(&mut self, end: Flicks) {
        self.cursor = end as u64 / TICK + 1;
        self.swept = tick_of(end);
        self.earliest = (tick_of(end) * TICK + 1) as Flicks;
    }

    fn merge(&mut self, row: usize, target: usize) {
        if !core::mem::take(&mut self.is_row_used[row]) {
            return;
        }
        let start = row * self.row_length;
        for group in 0..self.summary_length {
            let mut used = core::mem::take(&mut self.bits[start + group]);
            while used != 0 {
                let word = group * 64 + used.trailing_zeros() as usize;
                let slots = core::mem::take(&mut self.bits[start + self.summary_length + word]);
                self.mark(target, word, slots);
                used &= used - 1;
            }
        }
    }

    /// Word `w` of a far row has its turn on the ticks that equal `w` modulo the row's period.
    fn sweep(&mut self, far: usize, last: u64, target: usize) {
        if self.far_counts[far] == 0 {
            return;
        }
        let (period, words) = (NEAR_ROWS << far, self.row_length - self.summary_length);
        let start = (FIRST_FAR_ROW + far) * self.row_length + self.summary_length;
        for tick in (self.swept + 1..=last).take(period) {
            for word in (tick as usize % period..words).step_by(period) {
                let slots = self.bits[start + word];
                if slots != 0 {
                    self.bits[start + word] = 0;
                    self.far_counts[far] -= slots.count_ones();
                    self.mark(target, word, slots);
                }
            }
        }
    }
}
