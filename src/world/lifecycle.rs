//! Spawning and despawning, and what an actor belongs to.

use super::World;
use crate::actor::{ActorState, Application, Live, Path};
use crate::limits::{MAX_ACTIVE_EFFECTS, MAX_ACTORS};
use crate::settings::arguments;
use crate::{Actor, ApplyOptions, Effect, Error, Rules};

impl World {
    /// Adds an actor that plays by `rules`.
    pub fn spawn(&mut self, rules: Rules) -> Result<Actor, Error> {
        self.spawn_with(rules, &[])
    }

    /// Adds an actor that has `effects` from the start, so that they can shape its starting health.
    pub fn spawn_with(&mut self, rules: Rules, effects: &[Effect]) -> Result<Actor, Error> {
        let rules = self.catalog.rules_index(rules)?;
        if effects.len() > MAX_ACTIVE_EFFECTS {
            return Err(Error::limit(MAX_ACTIVE_EFFECTS, "effects on an actor"));
        }
        self.make_room_for_actor()?;
        let mut state = ActorState { rules, path: Path::General, ..ActorState::vacant(0) };
        if self.catalog.rules.tuning(rules).needs_extras || !effects.is_empty() {
            self.endow(&mut state, effects).inspect_err(|_| self.pool.reclaim(&mut state))?;
        }
        let effect_count = state.extras.as_ref().map_or(0, |extras| extras.effects.len());
        let actor = self.admit(state);
        let mut live = self.live(actor.index());
        (0..effect_count).for_each(|position| live.announce_effect(position));
        live.begin();
        Ok(actor)
    }

    /// Gives extras and effects to an actor that is not in the world yet.
    fn endow(&mut self, state: &mut ActorState, effects: &[Effect]) -> Result<(), Error> {
        let mut modifiers = 0;
        for &effect in effects {
            modifiers += self.catalog.effect_of(effect)?.tuning.override_count();
        }
        self.pool.equip(state, (effects.len(), modifiers), &self.catalog, self.ledger.now)?;
        for &effect in effects {
            let running =
                self.start_effect(effect, &ApplyOptions::default(), Actor::NONE, self.ledger.now)?;
            let mut live = Live::<false>::new(state, 0, &self.catalog, &mut self.ledger);
            match live.application(running.index)? {
                Application::Refused(_) => return Err(Error::Excluded),
                application => live.attach(running, &application),
            };
        }
        Ok(())
    }

    /// Removes an actor, and voids its handle. Its queued events stay.
    pub fn despawn(&mut self, actor: Actor) -> Result<(), Error> {
        let mut state = self.slots.remove(self.slots.find(actor)?);
        self.ledger.heals.withdraw(&mut state.latest_heal);
        self.pool.reclaim(&mut state);
        self.ledger.events.set_actor_count(self.slots.actor_count);
        Ok(())
    }

    /// Allocates for `more` new actors at once, rather than as they spawn.
    #[inline]
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let (needed, capacity) = (self.slots.needed_for(more)?, self.slots.states.capacity());
        if needed <= capacity {
            return Ok(());
        }
        // Growing by an eighth keeps a plain actor's share of memory under 128 bytes.
        self.grow_slots(needed.max(capacity + capacity / 8 + 16).min(MAX_ACTORS))
    }

    /// Whether the actor exists.
    #[inline]
    pub fn exists(&self, actor: Actor) -> bool {
        self.slots.get(actor).is_ok()
    }

    /// The number of actors.
    pub fn actor_count(&self) -> usize {
        self.slots.actor_count
    }

    /// Every actor, in the order of [`Actor::index`].
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        self.slots.iter().map(|(slot, state)| Actor::new(slot, state.generation))
    }

    /// Puts the actor on a team. Team 0 is none.
    pub fn set_team(&mut self, actor: Actor, team: u32) -> Result<(), Error> {
        let slot = self.slots.find(actor)?;
        self.slots.states[slot].team = arguments::TEAM.check_whole(team)? as u16;
        Ok(())
    }

    /// Stops all of the actor's timers, or lets them run on. It still takes commands.
    pub fn set_paused(&mut self, actor: Actor, paused: bool) -> Result<(), Error> {
        let slot = self.slots.find(actor)?;
        if self.slots.states[slot].is_paused() != paused {
            self.equip(slot, (0, 0))?;
            self.live(slot).set_paused(paused);
        }
        Ok(())
    }

    /// Lets the actor play by other rules, as if its own had been retuned.
    pub fn set_rules(&mut self, actor: Actor, rules: Rules) -> Result<(), Error> {
        let (slot, rules) = (self.prepare(actor)?, self.catalog.rules_index(rules)?);
        if self.catalog.rules.tuning(rules).needs_extras {
            self.equip(slot, (0, 0))?;
        }
        let pace = self.view(&self.slots.states[slot]).pace();
        self.slots.states[slot].rules = rules;
        self.live(slot).follow_definitions(pace);
        Ok(())
    }

    pub(super) fn equip(&mut self, slot: usize, room: (usize, usize)) -> Result<(), Error> {
        self.pool
            .equip(&mut self.slots.states[slot], room, &self.catalog, self.ledger.now)
            .map(drop)
    }

    pub(super) fn make_room_for_actor(&mut self) -> Result<(), Error> {
        self.reserve(1)?;
        self.ledger.events.reserve(0)
    }

    /// The slots come last, so that their capacity vouches for the rest.
    #[cold]
    fn grow_slots(&mut self, slots: usize) -> Result<(), Error> {
        self.ledger.wheel.reserve(slots)?;
        if !self.ledger.wheel.is_whole() {
            self.book_all(self.ledger.now);
        }
        self.slots.reserve(slots)
    }

    /// Follows `make_room_for_actor`.
    pub(super) fn admit(&mut self, state: ActorState) -> Actor {
        let actor = self.slots.insert(state);
        self.ledger.events.set_actor_count(self.slots.actor_count);
        actor
    }
}
