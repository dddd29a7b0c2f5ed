//! The heals of the open moment, held back so that its hits count first.

use crate::Actor;
use crate::limits::MAX_CREDITED_HEALS;
use crate::number::{Amount, HUGE};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use branches::{likely, unlikely};

/// Where an actor's latest heal lies in the bank, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct HealLink(u32);

impl HealLink {
    pub const NONE: Self = Self(0);

    /// That of `NONE` is past every entry.
    #[inline(always)]
    fn position(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct BankedHeal {
    pub slot: u32,
    pub cause: u32,
    pub source: Actor,
    /// Not cut to the max, because a later hit may make room. It is 0 once withdrawn.
    pub amount: Amount,
}

#[derive(Debug, Clone, Copy)]
struct Entry {
    heal: BankedHeal,
    /// The sum of this heal and the actor's earlier ones.
    total: Amount,
    earlier: HealLink,
    earlier_count: u32,
}

#[derive(Debug)]
pub(crate) struct HealBank {
    entries: Vec<Entry>,
    withdrawn: usize,
}

impl HealBank {
    pub const NEW: Self = Self { entries: Vec::new(), withdrawn: 0 };

    /// The number of entries, withdrawn ones included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline(always)]
    pub fn has_room(&self, more: usize) -> bool {
        self.entries.capacity() - self.entries.len() >= more
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), crate::Error> {
        Ok(self.entries.try_reserve(more)?)
    }

    pub fn is_mostly_withdrawn(&self) -> bool {
        self.withdrawn > self.entries.len() / 2
    }

    #[inline(always)]
    pub fn total(&self, latest: HealLink) -> Amount {
        if likely(latest == HealLink::NONE) { 0 } else { self.entries[latest.position()].total }
    }

    /// Adds to an actor's heals. There must be room for one entry.
    #[inline(always)]
    pub fn deposit(&mut self, latest: &mut HealLink, heal: BankedHeal) {
        let mut entry = Entry { heal, total: heal.amount, earlier: *latest, earlier_count: 0 };
        if unlikely(*latest != HealLink::NONE) {
            let last = &mut self.entries[latest.position()];
            entry.total = last.total.saturating_add(heal.amount).min(HUGE);
            entry.earlier_count = last.earlier_count + 1;
            let is_same_credit = (last.heal.source, last.heal.cause) == (heal.source, heal.cause);
            if is_same_credit || entry.earlier_count as usize == MAX_CREDITED_HEALS {
                last.heal.amount = last.heal.amount.saturating_add(heal.amount).min(HUGE);
                last.total = entry.total;
                return;
            }
        }
        self.entries.push(entry);
        *latest = HealLink(self.entries.len() as u32);
    }

    /// Takes out an actor's heals, latest first.
    pub fn withdraw(&mut self, latest: &mut HealLink) -> ArrayVec<BankedHeal, MAX_CREDITED_HEALS> {
        let mut heals = ArrayVec::new();
        while let Some(entry) = self.entries.get_mut(latest.position()) {
            heals.push(entry.heal);
            entry.heal.amount = 0;
            self.withdrawn += 1;
            *latest = entry.earlier;
        }
        heals
    }

    /// The heal at `position`, unless it was withdrawn.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<BankedHeal> {
        self.entries.get(position).map(|entry| entry.heal).filter(|heal| heal.amount > 0)
    }

    /// The heals that stand, in the order in which they were made.
    pub fn iter(&self) -> impl Iterator<Item = BankedHeal> + Clone {
        (0..self.len()).filter_map(|position| self.get(position))
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.withdrawn = 0;
    }
}
