//! The world: the public face of the library. It checks handles and arguments, and allocates what
//! a call needs before anything changes.

mod advance;
mod batch;
mod definitions;
mod effects;
mod health;
mod lifecycle;
mod readings;
mod retune;
mod saves;
mod stamina;
mod wake;

use crate::actor::{ActorMut, ActorRef, Simulation};
use crate::catalog::Catalog;
use crate::error::Error;
use crate::memory::Boxed;
use crate::save::Snapshot;
use crate::store::Slots;
use crate::types::Actor;
use crate::wheel::Batch;
use advance::Trimming;

/// Actors, the rules and effects that they share, a clock and a queue of events.
///
/// Worlds share nothing, so each can run on its own thread.
#[derive(Debug)]
pub struct World {
    slots: Slots,
    simulation: Simulation,
    woken: Batch,
    trimming: Trimming,
    /// Where a save is read to, so that a bad one changes nothing and a good one reuses memory.
    snapshot: Option<Boxed<Snapshot>>,
}

impl World {
    /// An empty world at time 0, with the default rules. It fails only when memory runs out.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            slots: Slots::default(),
            simulation: Simulation::new()?,
            woken: [0; _],
            trimming: Trimming::NEW,
            snapshot: None,
        })
    }

    /// Lets teammates hurt each other, or not. It is off in a new world.
    pub fn set_friendly_fire(&mut self, allowed: bool) {
        self.simulation.shared.friendly_fire = allowed;
    }

    /// Whether teammates can hurt each other.
    pub fn friendly_fire(&self) -> bool {
        self.simulation.shared.friendly_fire
    }

    /// About how many bytes of memory the world holds.
    pub fn memory(&self) -> usize {
        let Simulation { shared, profiles, wheel } = &self.simulation;
        let actors = self.slots.memory() + shared.store.memory() + profiles.memory();
        let timers = wheel.memory() + shared.events.memory();
        let snapshot = self.snapshot.as_ref().map_or(0, |snapshot| snapshot.memory());
        size_of::<Self>() + actors + timers + snapshot + shared.catalog.memory()
    }

    fn catalog(&self) -> &Catalog {
        &self.simulation.shared.catalog
    }

    #[inline(always)]
    fn view(&self, actor: Actor) -> Result<ActorRef<'_>, Error> {
        let core = self.slots.get(actor)?;
        Ok(self.simulation.view(core, actor.index(), self.simulation.features(core)))
    }

    /// `view` for the readings that games take by the thousand. See `Features::specialize`.
    #[inline(always)]
    fn view_often<'a, T>(
        &'a self,
        actor: Actor,
        read: impl FnOnce(ActorRef<'a>) -> T,
    ) -> Result<T, Error> {
        let (core, simulation) = (self.slots.get(actor)?, &self.simulation);
        Ok(simulation.features(core).specialize(
            #[inline(always)]
            move |uses| read(simulation.view(core, actor.index(), uses)),
        ))
    }

    /// Runs a command that leaves the actor's effects and settings alone, or has reserved for that.
    #[inline(always)]
    fn command<T>(
        &mut self,
        actor: Actor,
        command: impl FnOnce(&mut ActorMut<'_>) -> T,
    ) -> Result<T, Error> {
        let core = self.slots.get_mut(actor)?;
        self.simulation.shared.events.reserve(0)?;
        Ok(self.simulation.edit(core, actor, command))
    }

    /// Runs a command that may change anything of the actor, but adds no effect or base.
    #[inline(always)]
    fn settings_command<T>(
        &mut self,
        actor: Actor,
        command: impl FnOnce(&mut ActorMut<'_>) -> T,
    ) -> Result<T, Error> {
        let core = self.slots.get_mut(actor)?;
        self.simulation.shared.store.reserve_details(actor.index())?;
        self.simulation.reserve_for_settings()?;
        Ok(self.simulation.edit(core, actor, command))
    }
}
