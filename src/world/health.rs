//! Commands on health and shields.

use super::World;
use super::slots::team_against;
use crate::actor::{ActorState, Origin, Strike};
use crate::ledger::{HealLink, Ledger};
use crate::number::{amount_up, is_positive};
use crate::settings::arguments;
use crate::{Actor, Credit, Error, HealResult, HitOptions, HitResult, Outcome};

impl Strike {
    #[inline(always)]
    pub(super) fn new(options: &HitOptions) -> Result<Self, Error> {
        let HitOptions { source, cause, damage_type, flags, .. } = *options;
        let damage_type = arguments::DAMAGE_TYPE.check_whole(damage_type)? as u16;
        arguments::FLAGS.check_whole(flags.bits())?;
        Ok(Self {
            origin: Origin { source, cause, damage_type, ..Origin::NONE },
            flags,
            penetration_share: arguments::PENETRATION_SHARE
                .check_rare(options.penetration_share)?,
            penetration: arguments::PENETRATION.check_rare(options.penetration)?,
            protection_time: arguments::PROTECTION_TIME.check_rare(options.protection_time)?,
            is_friendly: false,
        })
    }

    /// This strike, once it is known whom it meets.
    #[inline(always)]
    pub(super) fn aimed(self, target: Actor, states: &[ActorState], ledger: &Ledger) -> Self {
        let team = states.get(target.index()).map_or(0, |state| state.team);
        let is_friendly =
            team != 0 && ledger.is_friendly(team_against(states, self.origin.source, target), team);
        Self { is_friendly, ..self }
    }
}

impl World {
    /// An ordinary hit.
    #[inline]
    pub fn hit(&mut self, actor: Actor, amount: f64) -> Result<HitResult, Error> {
        if let Some(mut plain) = self.plain()
            && let Some(result) = plain.hit(actor, amount, &Strike::ORDINARY)
        {
            return Ok(result);
        }
        self.hit_general(actor, amount, &Strike::ORDINARY)
    }

    /// A hit with a source, a damage type, flags and so on.
    pub fn hit_with(
        &mut self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        if let Some(mut plain) = self.plain()
            && let Some(result) = plain.hit_with(actor, amount, options)
        {
            return Ok(result);
        }
        self.slots.find(actor)?;
        let strike = Strike::new(options)?.aimed(actor, &self.slots.states, &self.ledger);
        self.hit_general(actor, amount, &strike)
    }

    /// What [`World::hit_with`] would give, without changing anything.
    pub fn preview(
        &self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        let state = self.slots.get(actor)?;
        let strike = Strike::new(options)?.aimed(actor, &self.slots.states, &self.ledger);
        if !is_positive(amount) {
            return Ok(Outcome::NotAnAmount.into());
        }
        let view = self.view::<false>(state);
        Ok(match view.hit_refusal(&strike) {
            Some(refusal) => refusal.into(),
            None => view.result(&view.impact(amount_up(amount), &strike)),
        })
    }

    /// Downs the actor, whatever protects it.
    pub fn kill(&mut self, actor: Actor, credit: &Credit) -> Result<HitResult, Error> {
        let slot = self.prepare(actor)?;
        Ok(self.live(slot).kill(credit.into()))
    }

    /// A heal from nobody. It shows in readings at once, but this moment's hits count before it.
    #[inline(always)]
    pub fn heal(&mut self, actor: Actor, amount: f64) -> Result<HealResult, Error> {
        self.heal_with(actor, amount, &Credit::new(Actor::NONE, 0))
    }

    /// A heal whose event names a source and a cause.
    #[inline]
    pub fn heal_with(
        &mut self,
        actor: Actor,
        amount: f64,
        credit: &Credit,
    ) -> Result<HealResult, Error> {
        if let Some(mut plain) = self.plain()
            && let Some(result) = plain.heal(actor, amount, credit)
        {
            return Ok(result);
        }
        self.heal_general(actor, amount, credit)
    }

    /// Whether a heal would do anything, so that a game can refuse a bandage.
    pub fn can_heal(&self, actor: Actor) -> Result<bool, Error> {
        let state = self.slots.get(actor)?;
        Ok(self.view::<false>(state).can_heal(self.banked(state)))
    }

    /// Stands up an actor that is down, with its revive health, stamina and dash.
    pub fn revive(&mut self, actor: Actor) -> Result<Outcome, Error> {
        let slot = self.prepare(actor)?;
        Ok(self.live(slot).revive())
    }

    /// Protects the actor for `seconds`, unless it is protected for longer already.
    pub fn protect(&mut self, actor: Actor, seconds: f64) -> Result<Outcome, Error> {
        let (slot, length) =
            (self.slots.find(actor)?, arguments::PROTECTION_TIME.check(0, seconds)?);
        let mut live = self.live(slot);
        if live.state.is_down {
            return Ok(Outcome::Down);
        }
        let before = live.state.protected_until;
        live.protect(length);
        live.book();
        Ok(if live.state.protected_until == before { Outcome::NoEffect } else { Outcome::Done })
    }

    /// Readies the actor for the next level: it keeps its health, lifted to the carry-over floor,
    /// stands up if it was down, and loses its shields.
    pub fn carry_over(&mut self, actor: Actor) -> Result<(), Error> {
        let slot = self.prepare(actor)?;
        self.live(slot).carry_over();
        Ok(())
    }

    /// Adds to a shield layer, up to its cap.
    pub fn add_shield(
        &mut self,
        actor: Actor,
        layer: u32,
        amount: f64,
    ) -> Result<HealResult, Error> {
        let (slot, layer) = (self.prepare(actor)?, arguments::LAYER.check_whole(layer)?);
        if !is_positive(amount) {
            return Ok(Outcome::NotAnAmount.into());
        }
        Ok(self.live(slot).add_shield(layer as usize, amount_up(amount)))
    }

    #[inline(never)]
    fn hit_general(
        &mut self,
        actor: Actor,
        amount: f64,
        strike: &Strike,
    ) -> Result<HitResult, Error> {
        let slot = self.prepare(actor)?;
        Ok(self.hit_slot(slot, amount, strike))
    }

    #[inline(never)]
    pub(super) fn hit_slot(&mut self, slot: usize, amount: f64, strike: &Strike) -> HitResult {
        if !is_positive(amount) {
            return Outcome::NotAnAmount.into();
        }
        let mut live = self.live(slot);
        match live.view().hit_refusal(strike) {
            Some(refusal) => refusal.into(),
            None => live.take_hit(&live.view().impact(amount_up(amount), strike), strike),
        }
    }

    #[inline(never)]
    fn heal_general(
        &mut self,
        actor: Actor,
        amount: f64,
        credit: &Credit,
    ) -> Result<HealResult, Error> {
        let slot = self.prepare(actor)?;
        self.reserve_heals(1)?;
        Ok(self.heal_slot(slot, amount, credit))
    }

    #[inline(never)]
    pub(super) fn heal_slot(&mut self, slot: usize, amount: f64, credit: &Credit) -> HealResult {
        if !is_positive(amount) {
            return Outcome::NotAnAmount.into();
        }
        self.live(slot).heal(amount_up(amount), credit)
    }

    #[inline(always)]
    pub(super) fn reserve_heals(&mut self, more: usize) -> Result<(), Error> {
        if self.ledger.heals.has_room(more) || self.grow_heals(more).is_ok() {
            Ok(())
        } else {
            Err(Error::OutOfMemory)
        }
    }

    /// Sheds withdrawn heals first, so that a moment that never closes cannot grow without bound.
    #[cold]
    fn grow_heals(&mut self, more: usize) -> Result<(), Error> {
        let (old, new) = (&mut self.ledger.heals, &mut self.spare.heals);
        if old.is_mostly_withdrawn() {
            new.clear();
            new.reserve(old.len())?;
            let states = &mut self.slots.states;
            old.iter().for_each(|heal| states[heal.slot as usize].latest_heal = HealLink::NONE);
            old.iter()
                .for_each(|heal| new.deposit(&mut states[heal.slot as usize].latest_heal, heal));
            core::mem::swap(old, new);
        }
        old.reserve(more)
    }
}
