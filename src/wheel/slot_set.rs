//! A set of slots, which gives them in order and each once.

use crate::bits::{WORD, set_bits};
use crate::error::Error;
use crate::memory::{bytes_held, zeroed};
use alloc::vec::Vec;
use core::mem::take;

/// The slots that are taken out together: few enough that their actors stay in the cache.
pub(crate) const BLOCK: usize = 4 * WORD * WORD;

#[derive(Debug, Default)]
pub(super) struct SlotSet {
    words: Vec<u64>,
    /// A bit for each word that is not 0.
    summaries: Vec<u64>,
    /// No fewer than it holds.
    pub insertions: usize,
}

impl SlotSet {
    pub fn new(slots: usize) -> Result<Self, Error> {
        let words = slots.div_ceil(WORD);
        Ok(Self { words: zeroed(words)?, summaries: zeroed(words.div_ceil(WORD))?, insertions: 0 })
    }

    pub fn memory(&self) -> usize {
        bytes_held(&self.words) + bytes_held(&self.summaries)
    }

    pub fn clear(&mut self) {
        if take(&mut self.insertions) > 0 {
            self.words.fill(0);
            self.summaries.fill(0);
        }
    }

    #[inline]
    pub fn extend(&mut self, slots: &[u32]) {
        let (words, summaries) = (&mut self.words[..], &mut self.summaries[..]);
        for &slot in slots {
            let (slot, word) = (slot as usize, slot as usize / WORD);
            words[word] |= 1 << (slot % WORD);
            summaries[word / WORD] |= 1 << (word % WORD);
        }
        self.insertions += slots.len();
    }

    /// Moves the slots of one block to `offsets`, counted from its start, and tells how many there
    /// are. It writes one place past the last.
    #[inline]
    pub fn take_block(&mut self, block: usize, offsets: &mut [u16]) -> usize {
        const SUMMARIES: usize = BLOCK / WORD / WORD;
        let (mut count, words) = (0, &mut self.words[block * BLOCK / WORD..]);
        let summaries = self.summaries[block * SUMMARIES..].iter_mut().take(SUMMARIES);
        for (summary, first_word) in summaries.zip((0..).step_by(WORD)) {
            for word in set_bits(take(summary)).map(|bit| first_word + bit) {
                let (mut bits, first) = (take(&mut words[word]), (word * WORD) as u16);
                // Two slots a turn, whether or not there is a second: most words need one turn.
                loop {
                    let rest = bits & bits.wrapping_sub(1);
                    offsets[count + 1] = first + rest.trailing_zeros() as u16;
                    offsets[count] = first + bits.trailing_zeros() as u16;
                    count += 1 + usize::from(rest != 0);
                    bits = rest & rest.wrapping_sub(1);
                    if bits == 0 {
                        break;
                    }
                }
            }
        }
        count
    }
}
