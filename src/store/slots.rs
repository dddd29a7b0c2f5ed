//! Where actors' cores lie, and how handles find them.

use super::{Core, Departed, Departure, Flags};
use crate::error::Error;
use crate::limits::MAX_ACTORS;
use crate::memory::{bytes_held, reserve_total};
use crate::time::Flicks;
use crate::types::Actor;
use alloc::vec::Vec;
use branches::likely;

#[derive(Debug, Default)]
pub(crate) struct Slots {
    pub cores: Vec<Core>,
    /// The vacant slots, of which the last is used next. It has room for all.
    pub vacant: Vec<u32>,
    pub actor_count: usize,
    pub departed: Departed,
}

impl Slots {
    /// A slot that reaches this generation is never used again, so that no handle repeats.
    pub const RETIRED: u32 = 1 << 31;

    pub fn memory(&self) -> usize {
        bytes_held(&self.cores) + bytes_held(&self.vacant) + self.departed.memory()
    }

    #[inline]
    pub fn get(&self, actor: Actor) -> Result<&Core, Error> {
        self.cores.get(actor.index()).filter(|core| is_it(core, actor)).ok_or(Error::StaleActor)
    }

    #[inline]
    pub fn get_mut(&mut self, actor: Actor) -> Result<&mut Core, Error> {
        self.cores.get_mut(actor.index()).filter(|core| is_it(core, actor)).ok_or(Error::StaleActor)
    }

    /// An actor has no team when it is long gone, or when it hurts itself.
    #[inline]
    pub fn team_against(&self, source: Actor, target: Actor, now: Flicks) -> u16 {
        match self.get(source) {
            _ if source == target || source == Actor::NONE => 0,
            Ok(core) => core.team,
            Err(_) => self.departed.team(source, now),
        }
    }

    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        reserve_total(&mut self.vacant, slots)?;
        reserve_total(&mut self.cores, slots)
    }

    /// The slots that it takes to hold `more` new actors.
    #[inline]
    pub fn needed_for(&self, more: usize) -> Result<usize, Error> {
        let needed = self.cores.len().saturating_add(more.saturating_sub(self.vacant.len()));
        if needed <= MAX_ACTORS { Ok(needed) } else { Err(Error::limit(MAX_ACTORS, "actors")) }
    }

    /// The handle that the next actor gets.
    #[inline]
    pub fn next_handle(&self) -> Actor {
        let slot = self.vacant.last().map_or(self.cores.len(), |&slot| slot as usize);
        Actor::new(slot, self.cores.get(slot).map_or(1, |vacant| vacant.generation))
    }

    /// Stores the actor of `next_handle`. There must be room for it.
    #[inline]
    pub fn insert(&mut self, core: Core) {
        match self.vacant.pop() {
            Some(slot) => self.cores[slot as usize] = core,
            None => self.cores.push(core),
        }
        self.actor_count += 1;
    }

    pub fn remove(&mut self, actor: Actor, time: Flicks) -> Result<Core, Error> {
        let team = self.get(actor)?.team;
        if team != 0 {
            self.departed.add(Departure { actor, team, time })?;
        }
        let generation = actor.generation().wrapping_add(1);
        let core = core::mem::replace(self.get_mut(actor)?, Core::vacant(generation));
        if generation < Self::RETIRED {
            self.vacant.push(actor.index() as u32);
        }
        self.actor_count -= 1;
        Ok(core)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Actor, &Core)> {
        let living = self.cores.iter().enumerate().filter(|(_, core)| !core.has(Flags::VACANT));
        living.map(|(slot, core)| (Actor::new(slot, core.generation), core))
    }
}

#[inline]
fn is_it(core: &Core, actor: Actor) -> bool {
    likely(core.generation == actor.generation()) && likely(!core.has(Flags::VACANT))
}
