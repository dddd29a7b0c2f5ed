//! Commands on effects and on an actor's own settings.

use super::World;
use crate::actor::Application;
use crate::error::Error;
use crate::rule::{EffectTuning, RunningEffect};
use crate::settings::{EffectSetting, Setting, arguments};
use crate::store::Placement;
use crate::types::{Actor, ApplyOptions, Effect, Outcome};

impl World {
    /// Applies an effect as it is defined, from nobody.
    #[inline]
    pub fn apply(&mut self, actor: Actor, effect: Effect) -> Result<Outcome, Error> {
        self.apply_with(actor, effect, &ApplyOptions::default())
    }

    /// Applies an effect with a source, a cause or a duration of its own.
    pub fn apply_with(
        &mut self,
        actor: Actor,
        effect: Effect,
        options: &ApplyOptions,
    ) -> Result<Outcome, Error> {
        self.simulation.shared.store.prefetch_details(actor.index());
        self.slots.get(actor)?;
        self.apply_checked(actor, self.application(effect, options)?)
    }

    /// Ends an effect with all its stacks and copies, and counts the copies.
    pub fn remove_effect(&mut self, actor: Actor, effect: Effect) -> Result<u32, Error> {
        let index = self.catalog().effect_index(effect)?;
        self.end_effects(actor, |running, _| running.index == index)
    }

    /// Ends the effects that have any of `tags`, one bit each, and counts them.
    pub fn remove_tagged(&mut self, actor: Actor, tags: u32) -> Result<u32, Error> {
        self.end_effects(actor, |_, tuning| tuning.get(EffectSetting::Tags) & i64::from(tags) != 0)
    }

    /// Ends all of the actor's effects, and counts them.
    pub fn clear_effects(&mut self, actor: Actor) -> Result<u32, Error> {
        self.end_effects(actor, |_, _| true)
    }

    /// Gives one actor its own base for a setting, as a level-up does. Modifiers apply on top.
    ///
    /// `index` is the setting's layer, stage or damage type, or else 0.
    pub fn set_base(
        &mut self,
        actor: Actor,
        setting: Setting,
        index: usize,
        value: f64,
    ) -> Result<(), Error> {
        let down_at = self.view(actor)?.profile.down_at;
        let (slot, base) = (setting.modifiable_slot(index)?, setting.info().check(index, value)?);
        if Setting::STANDING_LEVELS.contains(&setting) {
            setting.check_above_down(base, down_at)?;
        }
        self.simulation.shared.store.bases.reserve(1)?;
        self.settings_command(actor, |actor| actor.set_base(slot, Some(base)))
    }

    /// Lets the actor's base for a setting follow its rules again.
    pub fn clear_base(
        &mut self,
        actor: Actor,
        setting: Setting,
        index: usize,
    ) -> Result<(), Error> {
        let (view, slot) = (self.view(actor)?, setting.modifiable_slot(index)?);
        if !view.store.bases(view.slot).any(|base| base.0 == slot) {
            return Ok(());
        }
        self.settings_command(actor, |actor| actor.set_base(slot, None))
    }

    #[inline]
    fn end_effects(
        &mut self,
        actor: Actor,
        should_end: impl Fn(&RunningEffect, &EffectTuning) -> bool,
    ) -> Result<u32, Error> {
        let (core, simulation) = (self.slots.get_mut(actor)?, &mut self.simulation);
        simulation.reserve_for_settings()?;
        Ok(simulation.edit(core, actor, |actor| actor.end_effects(should_end)))
    }

    #[inline]
    pub(super) fn application(
        &self,
        effect: Effect,
        &ApplyOptions { source, cause, duration, .. }: &ApplyOptions,
    ) -> Result<Application, Error> {
        let index = self.catalog().effect_index(effect)?;
        Ok(Application {
            index,
            duration: arguments::DURATION.check_rare(duration)?,
            source,
            cause,
        })
    }

    #[inline(always)]
    pub(super) fn apply_checked(
        &mut self,
        actor: Actor,
        it: Application,
    ) -> Result<Outcome, Error> {
        let (core, shared) = (self.slots.get(actor)?, &mut self.simulation.shared);
        let (slot, source_team) =
            (actor.index(), self.slots.team_against(it.source, actor, shared.now));
        let tuning = shared.catalog.effects.tuning(it.index);
        if core.is_down() && !tuning.is_on(EffectSetting::StaysWhenDown) {
            return Ok(Outcome::Down);
        } else if shared.is_friendly(source_team, core.team) && tuning.is_hostile() {
            return Ok(Outcome::FriendlyFire);
        }
        let placement = shared.store.placement(slot, it.index, &shared.catalog.effects)?;
        if let Placement::Excluded = placement {
            return Ok(Outcome::Excluded);
        }
        shared.store.effects.reserve(1)?;
        self.settings_command(
            actor,
            #[inline(always)]
            |actor| actor.apply(it, source_team, placement),
        )?;
        Ok(Outcome::Done)
    }
}
