//! The teams of despawned actors, so that an arrow that is still in flight spares its archer's side.

use crate::error::Error;
use crate::limits::TEAM_MEMORY_TIME;
use crate::time::{self, Flicks};
use crate::types::Actor;
use alloc::collections::VecDeque;
use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Departure {
    pub actor: Actor,
    pub team: u16,
    pub time: Flicks,
}

impl Departure {
    pub fn is_recent(&self, now: Flicks) -> bool {
        (now - time::flicks(TEAM_MEMORY_TIME)..=now).contains(&self.time)
    }
}

/// Old departures go only now and then, so every reading checks their time.
#[derive(Debug, Default)]
pub(crate) struct Departed {
    oldest_first: VecDeque<Departure>,
    by_actor: HashTable<Departure>,
}

impl Departed {
    pub fn memory(&self) -> usize {
        self.oldest_first.capacity() * size_of::<Departure>() + self.by_actor.allocation_size()
    }

    #[cold]
    pub fn team(&self, actor: Actor, now: Flicks) -> u16 {
        let found = self.by_actor.find(hash(actor), |it| it.actor == actor);
        found.filter(|it| it.is_recent(now)).map_or(0, |it| it.team)
    }

    pub fn recent(&self, now: Flicks) -> impl Iterator<Item = &Departure> + Clone {
        self.oldest_first.iter().filter(move |it| it.is_recent(now))
    }

    /// For an actor that is not listed, and a time that is no earlier than the last.
    pub fn add(&mut self, departure: Departure) -> Result<(), Error> {
        self.forget_old(departure.time);
        self.oldest_first.try_reserve(1)?;
        self.by_actor.try_reserve(1, |it| hash(it.actor)).or(Err(Error::OutOfMemory))?;
        self.oldest_first.push_back(departure);
        self.by_actor.insert_unique(hash(departure.actor), departure, |it| hash(it.actor));
        Ok(())
    }

    pub fn clear(&mut self) {
        self.oldest_first.clear();
        self.by_actor.clear();
    }

    /// Gives back the memory of a peak.
    pub fn trim(&mut self, now: Flicks) {
        self.forget_old(now);
        let mut smaller = Self::default();
        if self.oldest_first.capacity() > 4096 + 8 * self.oldest_first.len()
            && self.oldest_first.iter().all(|&it| smaller.add(it).is_ok())
        {
            *self = smaller;
        }
    }

    fn forget_old(&mut self, now: Flicks) {
        while let Some(&old) = self.oldest_first.front().filter(|it| !it.is_recent(now)) {
            let entry = self.by_actor.find_entry(hash(old.actor), |it| it.actor == old.actor);
            _ = entry.map(|entry| entry.remove());
            self.oldest_first.pop_front();
        }
    }
}

fn hash(actor: Actor) -> u64 {
    xxh3_64(&actor.to_bits().to_le_bytes())
}
