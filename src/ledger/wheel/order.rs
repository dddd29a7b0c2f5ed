//! Putting woken slots in order, and dropping repeats, with few branches to mispredict.

use crate::Error;
use crate::bits::{WORD, set_bits};
use crate::memory::zeroed;
use alloc::vec::Vec;
use core::array::from_fn;
use core::mem::take;
use wide::{i16x8, i32x8};

/// The most slots that are ranked against each other. More go through a bitmap.
pub(super) const MOST_RANKED: usize = 48;
const GROUP: usize = WORD * WORD;

/// A bit for each of `GROUP` slots.
#[derive(Debug, Clone)]
struct Group {
    words: [u64; WORD],
    /// A bit for each word that is not 0.
    summary: u64,
}

impl Default for Group {
    fn default() -> Self {
        Self { words: [0; _], summary: 0 }
    }
}

#[derive(Debug)]
pub(super) struct Sorter {
    /// All their bits are 0 between calls.
    groups: Vec<Group>,
    /// The low bits of a slot that must go for it to fit an `i16`.
    dropped_bits: u32,
}

impl Sorter {
    pub const NEW: Self = Self { groups: Vec::new(), dropped_bits: 0 };

    pub fn new(slots: usize) -> Result<Self, Error> {
        let dropped_bits = (slots / (i16::MAX as usize + 1) + 1).next_power_of_two().ilog2();
        Ok(Self { groups: zeroed(slots.div_ceil(GROUP))?, dropped_bits })
    }

    /// Sorts the first `count` slots, and counts those that are left. It needs `MOST_RANKED` more
    /// places to write over.
    #[inline(always)]
    pub fn sort(&mut self, slots: &mut [u32], count: usize) -> usize {
        let is_sorted = match count {
            0..2 => true,
            2..=8 => self.rank::<1>(slots, count),
            9..=32 => self.rank::<4>(slots, count),
            33..=MOST_RANKED => self.rank::<6>(slots, count),
            // Games often go through their actors in order.
            _ => is_in_order(&slots[..count]),
        };
        if is_sorted { count } else { self.sort_by_bitmap(slots, count) }
    }

    /// Puts each slot behind as many as are lower, which the compiler counts with vectors. It
    /// refuses slots that are too close to tell apart.
    #[inline(never)]
    fn rank<const VECTORS: usize>(&self, slots: &mut [u32], count: usize) -> bool {
        let Some(slots) = slots.as_chunks_mut::<8>().0.first_chunk_mut::<VECTORS>() else {
            return false;
        };
        let unsorted = *slots;
        let keys: [i16x8; VECTORS] = from_fn(|vector| {
            let places = i16x8::from([0, 1, 2, 3, 4, 5, 6, 7]) + i16x8::splat(8 * vector as i16);
            let key = i16x8::from_i32x8_saturate(
                i32x8::from(unsorted[vector].map(|slot| slot as i32)) >> self.dropped_bits,
            );
            key.max(places.simd_gt(i16x8::splat(count as i16 - 1)) & i16x8::splat(i16::MAX))
        });
        let mut ranks = [i16x8::ZERO; VECTORS];
        for others in keys.iter().take(count.div_ceil(8)) {
            for other in others.to_array().map(i16x8::splat) {
                ranks.iter_mut().zip(keys).for_each(|(rank, key)| *rank -= other.simd_lt(key));
            }
        }
        // Each tie makes the sum less.
        let sum = ranks.iter().sum::<i16x8>().reduce_add() as usize;
        let is_clear = sum == count * (count - 1) / 2 + count * (8 * VECTORS - count);
        if is_clear {
            let (slots, ranks) = (slots.as_flattened_mut(), ranks.map(i16x8::to_array));
            for (&slot, &rank) in unsorted.as_flattened().iter().zip(ranks.as_flattened()) {
                slots[rank as usize] = slot;
            }
        }
        is_clear
    }

    #[inline(never)]
    fn sort_by_bitmap(&mut self, slots: &mut [u32], count: usize) -> usize {
        for &slot in &slots[..count] {
            let (slot, word) = (slot as usize, slot as usize / WORD % WORD);
            let group = &mut self.groups[slot / GROUP];
            group.words[word] |= 1 << (slot % WORD);
            group.summary |= 1 << word;
        }
        let mut count = 0;
        for (group, first) in self.groups.iter_mut().zip((0..).step_by(GROUP)) {
            for index in set_bits(take(&mut group.summary)) {
                let (mut word, first) = (take(&mut group.words[index]), first + index * WORD);
                // Two slots a turn, whether or not there is a second: most words need one turn.
                loop {
                    let rest = word & word.wrapping_sub(1);
                    slots[count + 1] = first as u32 + rest.trailing_zeros();
                    slots[count] = first as u32 + word.trailing_zeros();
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
}

#[inline(always)]
pub(super) fn is_in_order(slots: &[u32]) -> bool {
    slots.is_sorted_by(|a, b| a < b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_equals_sorting_and_dropping_repeats() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [1u32, 50, 32_767, 32_768, 65_536, 1_000_000] {
            let mut sorter = Sorter::new(size as usize).unwrap();
            for round in 0..2000 {
                // Every other round, the slots crowd at the top, where they tie with the padding.
                let lowest = if round % 2 == 0 { 0 } else { size.saturating_sub(300) };
                let count = rng.usize(..2 * MOST_RANKED);
                let mut slots: Vec<_> =
                    (0..count + MOST_RANKED).map(|_| rng.u32(lowest..size)).collect();
                let mut expected = slots[..count].to_vec();
                expected.sort();
                expected.dedup();
                let left = sorter.sort(&mut slots, count);
                assert_eq!(slots[..left], expected);
            }
        }
    }
}
