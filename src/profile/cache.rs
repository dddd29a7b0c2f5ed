//! A world's profiles, found by the digest of their recipe.
//!
//! A digest covers the settings themselves, so no retune or restore can make a profile wrong. One
//! that nobody uses stays until its place is needed, because effects come and go.

use super::{Profile, Recipe};
use crate::error::Error;
use crate::memory::{bytes_held, grown, is_oversized, reserve_total};
use crate::rule::EffectTuning;
use crate::settings::{Digest, RuleValues, Slot};
use alloc::vec::Vec;
use core::ops::Index;
use hashbrown::HashTable;

/// Up to about this many profiles, a world keeps as many unused ones as it has in use.
const FEW: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct ProfileId(u32);

#[derive(Debug)]
struct Usage {
    digest: Digest,
    actors: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Profiles {
    profiles: Vec<Profile>,
    /// For each of those.
    usage: Vec<Usage>,
    by_digest: HashTable<(Digest, ProfileId)>,
    in_use: usize,
    /// How many all three have room for.
    capacity: usize,
    /// Where the search for an unused one goes on.
    hand: usize,
}

impl Index<ProfileId> for Profiles {
    type Output = Profile;

    #[inline]
    fn index(&self, id: ProfileId) -> &Profile {
        &self.profiles[id.0 as usize]
    }
}

impl Profiles {
    pub fn memory(&self) -> usize {
        bytes_held(&self.profiles) + bytes_held(&self.usage) + self.by_digest.allocation_size()
    }

    /// Makes sure that `more` profiles can be acquired.
    #[inline]
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        if self.in_use + more <= self.capacity { Ok(()) } else { self.grow(self.in_use + more) }
    }

    /// The profile of a recipe, for one more actor.
    #[inline(always)]
    pub fn acquire<'a>(
        &mut self,
        recipe: Recipe<
            'a,
            impl Iterator<Item = (&'a EffectTuning, u16)> + Clone,
            impl Iterator<Item = (Slot, i64)> + Clone,
        >,
    ) -> Result<ProfileId, Error> {
        let digest = recipe.digest();
        let id = match self.find(digest) {
            Some(id) => id,
            None => self.insert(digest, recipe.rules, &move || recipe.values())?,
        };
        let usage = &mut self.usage[id.0 as usize];
        self.in_use += usize::from(usage.actors == 0);
        usage.actors += 1;
        Ok(id)
    }

    #[inline]
    pub fn release(&mut self, id: ProfileId) {
        let usage = &mut self.usage[id.0 as usize];
        usage.actors -= 1;
        self.in_use -= usize::from(usage.actors == 0);
    }

    pub fn release_all(&mut self) {
        self.usage.iter_mut().for_each(|usage| usage.actors = 0);
        self.in_use = 0;
    }

    #[cold]
    fn insert(
        &mut self,
        digest: Digest,
        rules: u16,
        values: &dyn Fn() -> RuleValues,
    ) -> Result<ProfileId, Error> {
        let count = self.profiles.len();
        if count == self.capacity
            && count < self.in_use + (self.in_use + 16).min(FEW) + self.in_use / 4
        {
            // Without memory to keep more, an unused one makes way.
            self.grow(count + count.clamp(1, FEW)).or_else(|_| self.reserve(1))?;
        }
        let (profile, usage) = (Profile::new(rules, &values()), Usage { digest, actors: 0 });
        let place = if count < self.capacity {
            self.profiles.push(profile);
            self.usage.push(usage);
            count
        } else {
            let place = self.evict();
            (self.profiles[place], self.usage[place]) = (profile, usage);
            place
        };
        Ok(self.index_by_digest(place))
    }

    #[inline(always)]
    fn find(&self, digest: Digest) -> Option<ProfileId> {
        self.by_digest.find(digest.short(), |it| it.0 == digest).map(|it| it.1)
    }

    fn index_by_digest(&mut self, place: usize) -> ProfileId {
        let entry = (self.usage[place].digest, ProfileId(place as u32));
        self.by_digest.insert_unique(hash(&entry), entry, hash);
        entry.1
    }

    fn evict(&mut self) -> usize {
        loop {
            self.hand = (self.hand + 1) % self.usage.len();
            let Usage { digest, actors } = self.usage[self.hand];
            if actors == 0 {
                let entry = self.by_digest.find_entry(digest.short(), |it| it.0 == digest);
                _ = entry.map(|entry| entry.remove());
                return self.hand;
            }
        }
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Error> {
        let capacity = grown(self.capacity, needed);
        // A table that is half empty clears out what was removed without allocating.
        let more = 2 * capacity - self.by_digest.len();
        self.by_digest.try_reserve(more, hash).or(Err(Error::OutOfMemory))?;
        reserve_total(&mut self.usage, capacity)?;
        reserve_total(&mut self.profiles, capacity)?;
        self.capacity = capacity;
        Ok(())
    }

    pub fn is_oversized(&self) -> bool {
        is_oversized(&self.profiles, self.in_use + FEW)
    }

    /// Keeps only the profiles that `users` hold, which must be all that are in use.
    pub fn compact<'a>(&mut self, users: impl Iterator<Item = &'a mut ProfileId>) {
        let mut kept = Self::default();
        if kept.grow(self.in_use + 1).is_err() {
            return;
        }
        for id in users {
            let Usage { digest, actors } = self.usage[id.0 as usize];
            *id = kept.find(digest).unwrap_or_else(|| {
                kept.profiles.push(self[*id].clone());
                kept.usage.push(Usage { digest, actors });
                kept.index_by_digest(kept.usage.len() - 1)
            });
        }
        *self = Self { in_use: self.in_use, ..kept };
    }
}

fn hash((digest, _): &(Digest, ProfileId)) -> u64 {
    digest.short()
}
