//! Where actors are stored, and how handles find them.

use crate::actor::{ActorState, Path};
use crate::limits::MAX_ACTORS;
use crate::memory::reserve_total;
use crate::{Actor, Error};
use alloc::vec::Vec;
use branches::likely;

#[derive(Debug)]
pub(crate) struct Slots {
    pub states: Vec<ActorState>,
    /// The vacant slots, of which the last is used next. It has room for all.
    pub vacant: Vec<u32>,
    pub actor_count: usize,
}

impl Slots {
    pub const NEW: Self = Self { states: Vec::new(), vacant: Vec::new(), actor_count: 0 };
    /// A slot that reaches this generation is never used again, so that no handle repeats.
    pub const RETIRED: u32 = 1 << 31;

    #[inline(always)]
    pub fn get(&self, actor: Actor) -> Result<&ActorState, Error> {
        living(&self.states, actor).ok_or(Error::StaleActor)
    }

    #[inline(always)]
    pub fn find(&self, actor: Actor) -> Result<usize, Error> {
        self.get(actor).map(|_| actor.index())
    }

    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        reserve_total(&mut self.vacant, slots)?;
        reserve_total(&mut self.states, slots)
    }

    /// The slots that it takes to hold `more` new actors.
    pub fn needed_for(&self, more: usize) -> Result<usize, Error> {
        let needed = self.states.len().saturating_add(more.saturating_sub(self.vacant.len()));
        if needed <= MAX_ACTORS { Ok(needed) } else { Err(Error::limit(MAX_ACTORS, "actors")) }
    }

    /// Stores a new actor under a fresh handle. There must be room for it.
    pub fn insert(&mut self, state: ActorState) -> Actor {
        let slot = self.vacant.pop().map_or(self.states.len(), |slot| slot as usize);
        let generation = self.states.get(slot).map_or(1, |vacant| vacant.generation);
        let state = ActorState { generation, ..state };
        match self.states.get_mut(slot) {
            Some(vacant) => *vacant = state,
            None => self.states.push(state),
        }
        self.actor_count += 1;
        Actor::new(slot, generation)
    }

    pub fn remove(&mut self, slot: usize) -> ActorState {
        let generation = self.states[slot].generation + 1;
        if generation < Self::RETIRED {
            self.vacant.push(slot as u32);
        }
        self.actor_count -= 1;
        core::mem::replace(&mut self.states[slot], ActorState::vacant(generation))
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &ActorState)> {
        self.states.iter().enumerate().filter(|(_, state)| state.path != Path::Vacant)
    }
}

#[inline(always)]
fn living(states: &[ActorState], actor: Actor) -> Option<&ActorState> {
    let is_it =
        |state: &&ActorState| state.generation == actor.generation() && state.path != Path::Vacant;
    states.get(actor.index()).filter(|state| likely(is_it(state)))
}

/// An actor has no team when it is gone, or when it hurts itself.
#[inline(always)]
pub(super) fn team_against(states: &[ActorState], source: Actor, target: Actor) -> u16 {
    living(states, source).filter(|_| source != target).map_or(0, |state| state.team)
}
