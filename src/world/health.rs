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
    pub(super) fn new(options: &HitOptions) -> Result<Self, Error> {
        arguments::DAMAGE_TYPE.check_whole(options.damage_type)?;
        arguments::FLAGS.check_whole(options.flags.bits())?;
        let penetration = Penetration {
            share: arguments::PENETRATION_SHARE.check_rare(options.penetration_share)?,
            flat: arguments::PENETRATION.check_rare(options.penetration)?,
        };
        let protection_time = arguments::PROTECTION_TIME.check_rare(options.protection_time)?;
        Ok(Self { penetration, protection_time, ..Self::without_numbers(options) })
    }

    /// Whether `new` would find nothing to refuse or to convert.
    #[inline(always)]
    pub(super) fn is_simple(options: &HitOptions) -> bool {
        let numbers = [options.penetration_share, options.penetration, options.protection_time];
        (numbers.iter().fold(0, |bits, it| bits | it.to_bits()) == 0)
            & arguments::DAMAGE_TYPE.check_whole(options.damage_type).is_ok()
            & arguments::FLAGS.check_whole(options.flags.bits()).is_ok()
    }

    #[inline(always)]
    fn without_numbers(&HitOptions { source, cause, damage_type, flags, .. }: &HitOptions) -> Self {
        let origin = Origin { source, cause, damage_type: damage_type as u16, ..Origin::NONE };
        Self { origin, flags, ..Self::ORDINARY }
    }
}

impl World {
    /// An ordinary hit.
    #[inline]
    pub fn hit(&mut self, actor: Actor, amount: f64) -> Result<HitResult, Error> {
        let mut result = HitResult::default();
        self.pass_hit(actor, amount, None, Some(|it| result = it)).map(|()| result)
    }

    /// A hit with a source, a damage type, flags and so on.
    #[inline]
    pub fn hit_with(
        &mut self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        let mut result = HitResult::default();
        self.pass_hit(actor, amount, Some(options), Some(|it| result = it)).map(|()| result)
    }

    /// What [`World::hit_with`] would give, without changing anything.
    pub fn preview(
        &self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Result<HitResult, Error> {
        let (hit, view) = (Hit::new(options)?, self.view(actor)?);
        let impact = view.work_out(amount, &hit, self.is_friendly(&hit, actor, view.core.team));
        Ok(impact.map_or_else(HitResult::from, |impact| view.result(&impact)))
    }

    /// Downs the actor, whatever protects it.
    pub fn kill(&mut self, actor: Actor, credit: &Credit) -> Result<HitResult, Error> {
        match self.view(actor)? {
            view if view.core.is_down() => Ok(Outcome::Down.into()),
            view => {
                let impact = view.deadly_impact();
                let result = view.result(&impact);
                self.down(actor, &impact, credit.into()).map(|()| result)
            }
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
        self.simulation.shared.store.prefetch_details(actor.index());
        self.reserve_heals(1)?;
        let core = self.slots.get_mut(actor)?;
        let Some(amount) = amount_up(amount) else { return Ok(Outcome::NotAnAmount.into()) };
        Ok(self.simulation.edit_often(
            core,
            actor,
            #[inline(always)]
            move |actor| actor.heal(amount, credit),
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

    /// A hit whose result goes straight `to` its place, and is not worked out if it has none.
    #[inline(always)]
    pub(crate) fn pass_hit(
        &mut self,
        actor: Actor,
        amount: f64,
        options: Option<&HitOptions>,
        to: Option<impl FnOnce(HitResult)>,
    ) -> Result<(), Error> {
        match options {
            None => self.deal(actor, amount, Hit::ORDINARY, to),
            Some(it) if likely(Hit::is_simple(it)) => {
                self.deal(actor, amount, Hit::without_numbers(it), to)
            }
            Some(it) => self.deal_with_numbers(actor, amount, it, to),
        }
    }

    #[inline(never)]
    fn deal_with_numbers(
        &mut self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
        to: Option<impl FnOnce(HitResult)>,
    ) -> Result<(), Error> {
        self.deal(actor, amount, Hit::new(options)?, to)
    }

    #[inline(always)]
    fn deal(
        &mut self,
        actor: Actor,
        amount: f64,
        hit: Hit,
        to: Option<impl FnOnce(HitResult)>,
    ) -> Result<(), Error> {
        self.simulation.shared.store.prefetch_details(actor.index());
        self.simulation.shared.events.reserve(0)?;
        let is_friendly = self.is_friendly(&hit, actor, self.slots.get(actor)?.team);
        let deadly = self.simulation.edit_often(
            self.slots.get_mut(actor)?,
            actor,
            #[inline(always)]
            move |actor| {
                match actor.view().work_out(amount, &hit, is_friendly) {
                    Ok(impact) if unlikely(impact.downs) => return Some(to),
                    Ok(impact) => {
                        if let Some(to) = to {
                            to(actor.view().result(&impact));
                        }
                        if likely(impact.lands()) {
                            actor.take_hit(&impact, &hit);
                        }
                    }
                    Err(refusal) => to.into_iter().for_each(|to| to(refusal.into())),
                }
                None
            },
        );
        deadly.map_or(Ok(()), |to| self.deal_deadly(actor, amount, &{ hit }, to))
    }

    /// Going down ends effects, which may take memory.
    #[inline(never)]
    fn deal_deadly(
        &mut self,
        actor: Actor,
        amount: f64,
        hit: &Hit,
        to: Option<impl FnOnce(HitResult)>,
    ) -> Result<(), Error> {
        let view = self.view(actor)?;
        let impact = view.work_out(amount, hit, false).unwrap_or_default();
        let result = view.result(&impact);
        self.down(actor, &impact, hit.origin).map(|()| to.into_iter().for_each(|to| to(result)))
    }

    fn down(&mut self, actor: Actor, impact: &Impact, origin: Origin) -> Result<(), Error> {
        if self.simulation.shared.store.effects_of(actor.index()).next().is_some() {
            self.simulation.reserve_for_settings()?;
        }
        self.command(actor, |actor| actor.take_deadly_hit(impact, origin))
    }

    #[inline(always)]
    fn is_friendly(&self, hit: &Hit, target: Actor, team: u16) -> bool {
        let source_team = || self.slots.team_against(hit.origin.source, target, self.flicks());
        team != 0 && self.simulation.shared.is_friendly(source_team(), team)
    }

    #[inline(always)]
    pub(super) fn reserve_heals(&mut self, more: usize) -> Result<(), Error> {
        let heals = &mut self.simulation.shared.store.heals;
        let has_room =
            likely(heals.has_room(more)) || heals.grow(more, &mut self.slots.cores).is_ok();
        if has_room { Ok(()) } else { Err(Error::OutOfMemory) }
    }
}
