//! Lists of bookings that share one fixed block of memory, chunk by chunk.

use super::Booking;
use crate::error::Error;
use crate::memory::{bytes_held, zeroed};
use alloc::vec::Vec;
use branches::unlikely;
use core::hint::select_unpredictable;
use core::mem::{replace, take};

const CHUNK: usize = 32;

#[derive(Debug, Clone, Copy, Default)]
struct List {
    length: u32,
    last_chunk: u32,
}

#[derive(Debug, Default)]
pub(super) struct Lists {
    /// The first list and the first chunk take what is not wanted.
    lists: Vec<List>,
    chunks: Vec<[Booking; CHUNK]>,
    /// For each chunk, the one before it in its list, or else the next free one.
    links: Vec<u32>,
    free_chunk: u32,
}

impl Lists {
    /// `count` lists with room for `room` bookings, however those are spread over them.
    pub fn new(count: usize, room: usize) -> Result<Self, Error> {
        let chunks = 1 + room / CHUNK + count.min(room);
        let (lists, chunks, links) = (zeroed(1 + count)?, zeroed(chunks)?, zeroed(chunks)?);
        let mut lists = Self { lists, chunks, links, free_chunk: 0 };
        lists.clear();
        Ok(lists)
    }

    pub fn memory(&self) -> usize {
        bytes_held(&self.lists) + bytes_held(&self.chunks) + bytes_held(&self.links)
    }

    pub fn clear(&mut self) {
        self.links.iter_mut().zip(1..).for_each(|(link, next)| *link = next);
        self.lists.fill(List::default());
        self.lists.iter_mut().take(1).for_each(|list| list.length = 1);
        self.free_chunk = 1;
    }

    #[inline]
    pub fn is_empty(&self, list: usize) -> bool {
        self.lists.get(list + 1).is_none_or(|list| list.length == 0)
    }

    /// Adds `booking` if it `is_wanted`, without a branch on that. It tells whether there was room.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, list: usize, booking: Booking) -> bool {
        let list = &mut self.lists[select_unpredictable(is_wanted, list + 1, 0)];
        let place = list.length as usize % CHUNK;
        if unlikely(place == 0) {
            let Some(link) = self.links.get_mut(self.free_chunk as usize) else { return false };
            (list.last_chunk, *link, self.free_chunk) = (self.free_chunk, list.last_chunk, *link);
        }
        list.length += u32::from(is_wanted);
        self.chunks[list.last_chunk as usize][place] = booking;
        true
    }

    /// Empties a list, and passes its bookings to `each` in pieces.
    #[inline]
    pub fn drain(&mut self, list: usize, mut each: impl FnMut(&[Booking])) {
        let List { length, mut last_chunk } =
            self.lists.get_mut(list + 1).map(take).unwrap_or_default();
        let mut left = length as usize;
        while left > 0 {
            let (chunk, filled) = (last_chunk as usize, (left - 1) % CHUNK + 1);
            each(&self.chunks[chunk][..filled]);
            last_chunk = replace(&mut self.links[chunk], replace(&mut self.free_chunk, last_chunk));
            left -= filled;
        }
    }
}
