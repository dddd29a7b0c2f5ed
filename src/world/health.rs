//! Commands on health and shields.

use super::World;
use crate::actor::{Hit, Impact, Origin};
use crate::error::Error;
use crate::number::amount_up;
use crate::rule::Penetration;
use crate::settings::arguments;
use crate::types::{Actor, Credit, HealResult, HitOptions, HitResult, Outcome};
use branches::{likely, unlikely};

impl Hit {
    #[inline(always)]
    pub(super) fn new(options: &HitOptions) -> Result<Self, Error> {
        let HitOptions { source, cause, damage_type, flags, .. } = *options;
        let damage_type = arguments::DAMAGE_TYPE.check_whole(damage_type)? as u16;
        arguments::FLAGS.check_whole(flags.bits())?;
        let origin = Origin { source, cause, damage_type, ..Origin::NONE };
        let numbers = [options.penetration_share, options.penetration, options.protection_time];
        if likely(numbers.iter().fold(0, |bits, it| bits | it.to_bits()) == 0) {
            return Ok(Self { origin, flags, ..Self::ORDINARY });
        }
        let penetration = Penetration {
            share: arguments::PENETRATION_SHARE.check_rare(options.penetration_share)?,
            flat: arguments::PENETRATION.check_rare(options.penetration)?,
        };
        let protection_time = arguments::PROTECTION_TIME.check_rare(options.protection_time)?;
        Ok(Self { origin, flags, penetration, protection_time })
    }
}

impl World {
    /// An ordinary hit.
    #[inline(always)]
    pub fn hit(&mut self, actor: Actor, amount: f64) -> Result<HitResult, Error> {
        self.deal(actor, amount, &Hit::ORDINARY)
    }

    /// A hit with a source, a damage type, flags and so on.
    #[inline(always)]
    pub fn hit_with(
        &mut self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        self.deal(actor, amount, &Hit::new(options)?)
    }

    /// What [`World::hit_with`] would give, without changing anything.
    pub fn preview(
        &self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        let impact = self.work_out(actor, amount, &Hit::new(options)?)?;
        let view = self.view(actor)?;
        Ok(impact.map_or_else(HitResult::from, |impact| view.result(&impact)))
    }

    /// Downs the actor, whatever protects it.
    pub fn kill(&mut self, actor: Actor, credit: &Credit) -> Result<HitResult, Error> {
        match self.view(actor)? {
            view if view.core.is_down() => Ok(Outcome::Down.into()),
            view => self.down(actor, view.deadly_impact(), credit.into()),
        }
    }

    /// A heal from nobody. It shows in readings at once, but this moment's hits count before it.
    #[inline(always)]
    pub fn heal(&mut self, actor: Actor, amount: f64) -> Result<HealResult, Error> {
        self.heal_with(actor, amount, &Credit::new(Actor::NONE, 0))
    }

    /// A heal whose event names a source and a cause.
    #[inline(always)]
    pub fn heal_with(
        &mut self,
        actor: Actor,
        amount: f64,
        credit: &Credit,
    ) -> Result<HealResult, Error> {
        self.reserve_heals(1)?;
        let core = self.slots.get_mut(actor)?;
        let Some(amount) = amount_up(amount) else { return Ok(Outcome::NotAnAmount.into()) };
        Ok(self.simulation.edit(
            core,
            actor,
            #[inline(always)]
            |actor| actor.heal(amount, credit),
        ))
    }

    /// Whether a heal would raise health as things stand, so that a game can refuse a bandage.
    pub fn can_heal(&self, actor: Actor) -> Result<bool, Error> {
        Ok(self.view(actor)?.can_heal())
    }

    /// Stands up an actor that is down, with its revive health, stamina and dash.
    pub fn revive(&mut self, actor: Actor) -> Result<Outcome, Error> {
        self.command(actor, |actor| actor.revive())
    }

    /// Protects the actor for `seconds`, unless it is protected for longer already.
    pub fn protect(&mut self, actor: Actor, seconds: f64) -> Result<Outcome, Error> {
        let (core, length) =
            (self.slots.get_mut(actor)?, arguments::PROTECTION_TIME.check(0, seconds)?);
        if core.is_down() {
            return Ok(Outcome::Down);
        }
        let extends = self.simulation.edit(core, actor, |actor| actor.protect(length));
        Ok(if extends { Outcome::Done } else { Outcome::NoEffect })
    }

    /// Readies the actor for the next level: it keeps its health, lifted to the carry-over floor,
    /// stands up if it was down, and loses its shields.
    pub fn carry_over(&mut self, actor: Actor) -> Result<(), Error> {
        let (latest, shared) = (self.slots.get(actor)?.latest_heal, &mut self.simulation.shared);
        shared.events.reserve(shared.store.heals.of(latest).count())?;
        self.command(actor, |actor| actor.carry_over())
    }

    /// Adds to a shield layer, up to its cap.
    pub fn add_shield(
        &mut self,
        actor: Actor,
        layer: u32,
        amount: f64,
    ) -> Result<HealResult, Error> {
        let layer = arguments::LAYER.check_whole(layer)? as usize;
        self.command(actor, |actor| match amount_up(amount) {
            Some(amount) => actor.add_shield(layer, amount),
            None => Outcome::NotAnAmount.into(),
        })
    }

    /// What a hit would do, or why it would be refused.
    #[inline(always)]
    fn work_out(
        &self,
        actor: Actor,
        amount: f64,
        hit: &Hit,
    ) -> Result<Result<Impact, Outcome>, Error> {
        let view = self.view(actor)?;
        let Some(amount) = amount_up(amount) else { return Ok(Err(Outcome::NotAnAmount)) };
        let source_team = || self.slots.team_against(hit.origin.source, actor);
        let team = view.core.team;
        let is_friendly = team != 0 && self.simulation.shared.is_friendly(source_team(), team);
        Ok(match view.refusal(hit, is_friendly) {
            Some(refusal) => Err(refusal),
            None => Ok(view.impact(amount, hit)),
        })
    }

    #[inline(always)]
    pub(super) fn deal(
        &mut self,
        actor: Actor,
        amount: f64,
        hit: &Hit,
    ) -> Result<HitResult, Error> {
        self.simulation.shared.events.reserve(0)?;
        let impact = match self.work_out(actor, amount, hit)? {
            Ok(impact) if unlikely(impact.downs) => return self.down(actor, impact, hit.origin),
            Ok(impact) => impact,
            Err(refusal) => return Ok(refusal.into()),
        };
        let core = self.slots.get_mut(actor)?;
        Ok(self.simulation.edit(
            core,
            actor,
            #[inline(always)]
            |actor| {
                if likely(impact.lands()) {
                    actor.take_hit(&impact, hit);
                }
                actor.view().result(&impact)
            },
        ))
    }

    #[inline(never)]
    fn down(&mut self, actor: Actor, impact: Impact, origin: Origin) -> Result<HitResult, Error> {
        if self.simulation.shared.store.effects_of(actor.index()).next().is_some() {
            self.simulation.reserve_for_settings()?;
        }
        self.command(actor, |actor| {
            actor.take_deadly_hit(&impact, origin);
            actor.view().result(&impact)
        })
    }

    #[inline(always)]
    pub(super) fn reserve_heals(&mut self, more: usize) -> Result<(), Error> {
        let heals = &mut self.simulation.shared.store.heals;
        let has_room =
            likely(heals.has_room(more)) || heals.grow(more, &mut self.slots.cores).is_ok();
        if has_room { Ok(()) } else { Err(Error::OutOfMemory) }
    }
}
