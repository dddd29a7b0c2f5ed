//! Reading actors.

use super::World;
use crate::actor::ActorState;
use crate::number::Amount;
use crate::{ActiveEffect, Actor, Error, Hud, Reading, Setting};

impl World {
    /// The actor's health, with the heals of this moment.
    #[inline(always)]
    pub fn health(&self, actor: Actor) -> Result<f64, Error> {
        Ok(read_actor!(self, self.slots.get(actor)?, |view| view
            .points(view.health_with(self.banked(view.state)))))
    }

    /// The actor's stamina.
    #[inline(always)]
    pub fn stamina(&self, actor: Actor) -> Result<f64, Error> {
        Ok(read_actor!(self, self.slots.get(actor)?, |view| view.points(view.stamina())))
    }

    /// All of the actor's numbers.
    #[inline]
    pub fn read(&self, actor: Actor) -> Result<Reading, Error> {
        self.pass_reading(actor, Ok)
    }

    /// What a HUD shows of the actor.
    #[inline]
    pub fn hud(&self, actor: Actor) -> Result<Hud, Error> {
        self.pass_hud(actor, Ok)
    }

    /// `read`, which goes straight to where `to` puts it. Returning it first would copy it twice more.
    #[inline(always)]
    pub(crate) fn pass_reading<T>(
        &self,
        actor: Actor,
        to: impl FnOnce(Reading) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (state, moment) = (self.slots.get(actor)?, self.ledger.moment);
        read_actor!(self, state, |view| to(view.reading(self.banked(state), moment)))
    }

    /// Like `pass_reading`.
    #[inline(always)]
    pub(crate) fn pass_hud<T>(
        &self,
        actor: Actor,
        to: impl FnOnce(Hud) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let state = self.slots.get(actor)?;
        read_actor!(self, state, |view| to(view.hud(self.banked(state))))
    }

    /// The actor's effects, oldest first.
    pub fn effects(
        &self,
        actor: Actor,
    ) -> Result<impl ExactSizeIterator<Item = ActiveEffect>, Error> {
        let view = self.view::<false>(self.slots.get(actor)?);
        let effects = view.state.extras.as_ref().map_or(&[][..], |extras| &extras.effects);
        let definitions = &self.catalog.effects;
        Ok(effects
            .iter()
            .map(move |effect| view.active_effect(effect, definitions.tuning(effect.index))))
    }

    /// A setting as it holds for this actor, with its own base and its modifiers.
    pub fn setting(&self, actor: Actor, setting: Setting, index: usize) -> Result<f64, Error> {
        let view = self.view::<false>(self.slots.get(actor)?);
        setting.slot_at(index)?;
        Ok(setting.info().to_number(view.at(setting, index)))
    }

    /// A setting's base for this actor: its own if it has one, or else that of its rules.
    pub fn base(&self, actor: Actor, setting: Setting, index: usize) -> Result<f64, Error> {
        let (view, slot) = (self.view::<false>(self.slots.get(actor)?), setting.slot_at(index)?);
        let own = view.general_extras().and_then(|extras| extras.overrides.base(slot));
        Ok(setting.info().to_number(own.unwrap_or(view.rules.values.at(slot))))
    }

    #[inline(always)]
    pub(crate) fn banked(&self, state: &ActorState) -> Amount {
        self.ledger.heals.total(state.latest_heal)
    }
}
