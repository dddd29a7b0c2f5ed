//! The bookings that are too far ahead for the wheel's lists.
//!
//! Row `k` is a bitmap of the bookings that are at least `nearest << k` ticks away. It is swept once
//! in that time, a few words on every tick, and what it held is woken to book again.

use crate::bits::{WORD, set_bits};
use crate::error::Error;
use crate::memory::{bytes_held, zeroed};
use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;

const ROWS: usize = 12;

#[derive(Debug, Default)]
pub(super) struct FarRows {
    words: Vec<u64>,
    words_per_row: usize,
    /// The fewest ticks that a booking here is away: a power of two.
    nearest: usize,
    /// How many bits each row has.
    counts: [u32; ROWS],
    /// A bit for each row whose count is not 0.
    used: u64,
}

impl FarRows {
    pub fn new(bookings: usize, nearest: usize) -> Result<Self, Error> {
        let words_per_row = bookings.div_ceil(WORD);
        Ok(Self { words: zeroed(ROWS * words_per_row)?, words_per_row, nearest, ..Self::default() })
    }

    pub fn memory(&self) -> usize {
        bytes_held(&self.words)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn clear(&mut self) {
        for row in set_bits(take(&mut self.used)) {
            self.words[row * self.words_per_row..][..self.words_per_row].fill(0);
        }
        self.counts = [0; _];
    }

    pub fn insert(&mut self, booking: usize, ticks_ahead: u64) {
        let row = ((ticks_ahead.ilog2() - self.nearest.ilog2()) as usize).min(ROWS - 1);
        let (word, bit) =
            (&mut self.words[row * self.words_per_row + booking / WORD], booking % WORD);
        self.counts[row] += u32::from(*word >> bit & 1 == 0);
        *word |= 1 << bit;
        self.used |= 1 << row;
    }

    /// The rows and words to sweep on these ticks. Word `w` has its turn on those that equal `w`
    /// modulo its row's period.
    pub fn turns(&self, ticks: Range<u64>) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (words, nearest) = (self.words_per_row, self.nearest);
        set_bits(self.used).flat_map(move |row| {
            let period = nearest << row;
            let firsts = ticks.clone().take(period).map(move |tick| tick as usize & (period - 1));
            firsts
                .flat_map(move |first| (first..words).step_by(period).map(move |word| (row, word)))
        })
    }

    /// Takes out the bookings of one word.
    pub fn take(&mut self, row: usize, word: usize) -> impl Iterator<Item = usize> + use<> {
        let bits = take(&mut self.words[row * self.words_per_row + word]);
        self.counts[row] -= bits.count_ones();
        self.used &= !(u64::from(self.counts[row] == 0) << row);
        set_bits(bits).map(move |bit| word * WORD + bit)
    }
}
