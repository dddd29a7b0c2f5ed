//! Lists of slots that share one fixed block of memory, chunk by chunk.

use crate::Error;
use crate::memory::{prefetch_at, zeroed};
use alloc::vec::Vec;
use branches::unlikely;
use core::mem::replace;

pub(super) const CHUNK: usize = 32;

#[derive(Debug, Clone, Copy)]
struct List {
    length: u32,
    last_chunk: u32,
}

#[derive(Debug)]
pub(super) struct Lists<const COUNT: usize> {
    chunks: Vec<[u32; CHUNK]>,
    /// For each chunk, the one before it in its list, or else the next free one.
    links: Vec<u32>,
    free_chunk: u32,
    used_chunks: usize,
    is_whole: bool,
    lists: [List; COUNT],
}

impl<const COUNT: usize> Lists<COUNT> {
    const EMPTY: List = List { length: 0, last_chunk: 0 };

    pub const NEW: Self = Self {
        chunks: Vec::new(),
        links: Vec::new(),
        free_chunk: 0,
        used_chunks: 0,
        is_whole: true,
        lists: [Self::EMPTY; COUNT],
    };

    /// Drops all slots, and makes room for `room` however they are spread over the lists, and for
    /// a third more.
    pub fn regrow(&mut self, room: usize) -> Result<(), Error> {
        let chunks = (room + room / 3) / CHUNK + COUNT.min(room);
        (self.chunks, self.links) = (zeroed(chunks)?, zeroed(chunks)?);
        self.clear();
        self.is_whole = false;
        Ok(())
    }

    /// Whether no slot was dropped since the last `clear`.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn clear(&mut self) {
        self.links.iter_mut().zip(1..).for_each(|(link, next)| *link = next);
        (self.lists, self.is_whole) = ([Self::EMPTY; COUNT], true);
        (self.free_chunk, self.used_chunks) = (0, 0);
    }

    #[inline(always)]
    pub fn is_crowded(&self) -> bool {
        3 * self.used_chunks > 2 * self.chunks.len()
    }

    #[inline(always)]
    pub fn len(&self, list: usize) -> usize {
        self.lists[list].length as usize
    }

    /// Starts loading the end of a list.
    #[inline(always)]
    pub fn prefetch(&self, list: usize) {
        let start = self.lists[list].last_chunk as usize * CHUNK;
        for place in [0, CHUNK / 2, CHUNK - 1] {
            prefetch_at(self.chunks.as_flattened(), start + place);
        }
    }

    /// Without room, it drops the slot.
    #[inline(always)]
    pub fn push(&mut self, list: usize, slot: usize) {
        let list = &mut self.lists[list];
        let place = list.length as usize % CHUNK;
        if unlikely(place == 0) {
            let Some(link) = self.links.get_mut(self.free_chunk as usize) else {
                self.is_whole = false;
                return;
            };
            (list.last_chunk, *link, self.free_chunk) = (self.free_chunk, list.last_chunk, *link);
            self.used_chunks += 1;
        }
        list.length += 1;
        self.chunks[list.last_chunk as usize][place] = slot as u32;
    }

    #[inline(always)]
    pub fn pop(&mut self, list: usize) -> Option<usize> {
        let List { length, last_chunk } = self.lists[list];
        self.lists[list].length = length.checked_sub(1)?;
        let place = self.len(list) % CHUNK;
        if place == 0 {
            self.lists[list].last_chunk = self.release(last_chunk);
        }
        Some(self.chunks[last_chunk as usize][place] as usize)
    }

    /// Moves the slots of one list to another, in any order.
    #[inline(always)]
    pub fn merge(&mut self, from: usize, into: usize) {
        if self.len(from) > self.len(into) {
            self.lists.swap(from, into);
        }
        while let Some(slot) = self.pop(from) {
            self.push(into, slot);
        }
    }

    /// Moves a list to the start of `into` in whole chunks, and gives its length.
    #[inline(always)]
    pub fn drain(&mut self, list: usize, into: &mut [u32]) -> usize {
        let List { length, mut last_chunk } = replace(&mut self.lists[list], Self::EMPTY);
        let chunks = &mut into.as_chunks_mut().0[..(length as usize).div_ceil(CHUNK)];
        for chunk in chunks.iter_mut().rev() {
            *chunk = self.chunks[last_chunk as usize];
            last_chunk = self.release(last_chunk);
        }
        length as usize
    }

    /// Frees a chunk, and gives the one before it.
    #[inline(always)]
    fn release(&mut self, chunk: u32) -> u32 {
        self.used_chunks -= 1;
        replace(&mut self.links[chunk as usize], replace(&mut self.free_chunk, chunk))
    }
}
