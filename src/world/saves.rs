//! Saving and restoring worlds and single actors.

use super::World;
use crate::actor::{ActorState, Origin};
use crate::save::{self, ActorSave, Save, WorldSave};
use crate::{Actor, Error, EventKind};
use alloc::vec::Vec;
use core::mem::swap;

impl World {
    /// All that is needed to go on in a fresh world, on any platform. Events are not part of it.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        WorldSave(self).to_vec()
    }

    /// The size of a save, as things stand.
    pub fn save_size(&self) -> usize {
        WorldSave(self).size()
    }

    /// Writes a save without allocating, and gives its size.
    pub fn save_into(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        WorldSave(self).write_into(buffer)
    }

    /// A hash of all that a save holds. Worlds that had the same calls have the same one.
    pub fn checksum(&self) -> u64 {
        WorldSave(self).hash()
    }

    /// Becomes the world of a save. It drops queued events and voids handles made after the save.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), Error> {
        save::read_world(bytes, &mut self.spare, &mut self.pool, &mut self.ledger)?;
        self.ledger.wheel.reserve(self.spare.slots.states.capacity())?;

        let Self { catalog, slots, ledger, spare, .. } = self;
        swap(catalog, &mut spare.catalog);
        swap(slots, &mut spare.slots);
        swap(&mut ledger.heals, &mut spare.heals);
        ledger.friendly_fire = spare.friendly_fire;
        ledger.events.set_actor_count(slots.actor_count);
        ledger.events.clear();
        ledger.expect_time(spare.now);
        ledger.set_time(spare.now);
        self.book_all(self.ledger.now);
        Ok(())
    }

    /// One actor, for a save game or a client. The bytes hold names, never this world's handles.
    pub fn save_actor(&self, actor: Actor) -> Result<Vec<u8>, Error> {
        ActorSave(self, self.slots.get(actor)?).to_vec()
    }

    /// The size of an actor's save, as things stand.
    pub fn save_actor_size(&self, actor: Actor) -> Result<usize, Error> {
        Ok(ActorSave(self, self.slots.get(actor)?).size())
    }

    /// Writes an actor's save without allocating, and gives its size.
    pub fn save_actor_into(&self, actor: Actor, buffer: &mut [u8]) -> Result<usize, Error> {
        ActorSave(self, self.slots.get(actor)?).write_into(buffer)
    }

    /// Spawns a saved actor. Its rules and effects are matched by name, and take this world's tuning.
    pub fn load_actor(&mut self, bytes: &[u8]) -> Result<Actor, Error> {
        self.make_room_for_actor()?;
        let state = self.read_actor(bytes)?;
        let actor = self.admit(state);
        self.live(actor.index()).book();
        Ok(actor)
    }

    /// Overwrites an actor with a saved one, as a client does with a server's. The handle stays.
    ///
    /// The only events that it raises are `Downed` and `Revived`, if that has changed.
    pub fn restore_actor(&mut self, actor: Actor, bytes: &[u8]) -> Result<(), Error> {
        let slot = self.prepare(actor)?;
        let new = ActorState { generation: actor.generation(), ..self.read_actor(bytes)? };
        let mut old = core::mem::replace(&mut self.slots.states[slot], new);
        self.ledger.heals.withdraw(&mut old.latest_heal);
        self.pool.reclaim(&mut old);
        let mut live = self.live(slot);
        match (old.is_down, live.state.is_down) {
            (false, true) => live.raise(EventKind::Downed),
            (true, false) => live.raise_amount(EventKind::Revived, live.state.health, Origin::NONE),
            _ => {}
        }
        live.book();
        Ok(())
    }

    fn read_actor(&mut self, bytes: &[u8]) -> Result<ActorState, Error> {
        save::read_actor(bytes, &mut self.catalog, &mut self.pool, &mut self.ledger)
    }
}
