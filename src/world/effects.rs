//! Commands on effects and on an actor's own settings.

use super::World;
use super::slots::team_against;
use crate::actor::Application;
use crate::rule::{EffectTuning, RunningEffect};
use crate::settings::{Slot, arguments, overrides_for};
use crate::time::{self, Flicks};
use crate::{Actor, ApplyOptions, Effect, EffectSetting, Error, Outcome, Setting};

impl World {
    /// Applies an effect as it is defined, from nobody.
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
        let slot = self.prepare(actor)?;
        let now = self.slots.states[slot].local_time(self.ledger.now);
        let running = self.start_effect(effect, options, actor, now)?;
        let application = self.live(slot).application(running.index)?;
        match application {
            Application::Refused(outcome) => return Ok(outcome),
            Application::Renews(_) => {}
            Application::Starts => {
                self.equip(slot, (1, self.catalog.effects.tuning(running.index).override_count()))?;
            }
        }
        self.live(slot).apply(running, &application);
        Ok(Outcome::Done)
    }

    /// Ends an effect with all its stacks and copies, and counts the copies.
    pub fn remove_effect(&mut self, actor: Actor, effect: Effect) -> Result<u32, Error> {
        let index = self.catalog.effect_index(effect)?;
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
        let slot = self.prepare(actor)?;
        let (setting_slot, base) =
            (setting.modifiable_slot(index)?, setting.info().check(index, value)?);
        if Setting::STANDING_LEVELS.contains(&setting) {
            self.live(slot).rules.values.check_above_down(setting, base)?;
        }
        let has_base = self.own_base(slot, setting_slot).is_some();
        self.equip(slot, (0, if has_base { 0 } else { overrides_for(setting_slot) }))?;
        self.change_base(slot, setting_slot, Some(base));
        Ok(())
    }

    /// Lets the actor's base for a setting follow its rules again.
    pub fn clear_base(
        &mut self,
        actor: Actor,
        setting: Setting,
        index: usize,
    ) -> Result<(), Error> {
        let (slot, setting_slot) = (self.prepare(actor)?, setting.modifiable_slot(index)?);
        if self.own_base(slot, setting_slot).is_some() {
            self.change_base(slot, setting_slot, None);
        }
        Ok(())
    }

    fn own_base(&self, slot: usize, setting_slot: Slot) -> Option<i64> {
        self.slots.states[slot].extras.as_ref()?.overrides.base(setting_slot)
    }

    fn change_base(&mut self, slot: usize, setting_slot: Slot, base: Option<i64>) {
        let mut live = self.live(slot);
        let pace = live.view().pace();
        if let Some(extras) = live.general_extras() {
            extras.overrides.set_base(setting_slot, base);
        }
        live.retune(pace);
        live.book();
    }

    fn end_effects(
        &mut self,
        actor: Actor,
        should_end: impl Fn(&RunningEffect, &EffectTuning) -> bool,
    ) -> Result<u32, Error> {
        let slot = self.prepare(actor)?;
        let mut live = self.live(slot);
        let ended = live.end_effects(should_end);
        live.book();
        Ok(ended)
    }

    /// `effect` as it would run on `target` from `now` on.
    #[inline(always)]
    pub(super) fn start_effect(
        &self,
        effect: Effect,
        options: &ApplyOptions,
        target: Actor,
        now: Flicks,
    ) -> Result<RunningEffect, Error> {
        let index = self.catalog.effect_index(effect)?;
        let tuning = self.catalog.effects.tuning(index);
        let duration = match arguments::DURATION.check_rare(options.duration)? {
            0 => tuning.get(EffectSetting::Duration),
            own => own,
        };
        Ok(RunningEffect {
            next_tick: tuning.first_tick(now),
            ends_at: time::shifted(duration, now),
            source: options.source,
            cause: options.cause,
            index,
            stacks: 1,
            source_team: team_against(&self.slots.states, options.source, target),
        })
    }
}
