//! Effects on an actor: applying, ticking and ending them.

use super::hit::Impact;
use super::{Live, Origin, Strike};
use crate::ledger::Lane;
use crate::limits::MAX_ACTIVE_EFFECTS;
use crate::rule::{EffectTuning, RunningEffect};
use crate::time::{Flicks, NEVER};
use crate::{Effect, EffectSetting, Error, EventKind, HitFlags, Outcome, Stacking};
use branches::unlikely;

/// What applying an effect would do.
pub(crate) enum Application {
    Refused(Outcome),
    /// It joins the running effect at this position.
    Renews(usize),
    Starts,
}

fn origin(effect: &RunningEffect) -> Origin {
    let RunningEffect { source, cause, index, .. } = *effect;
    Origin { source, cause, effect: Effect::at(index), damage_type: 0 }
}

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Runs the tick that is due now, if it is all that the extras have due by `end`, and neither
    /// moves a bar nor downs the actor.
    #[inline(always)]
    pub(super) fn tick_alone(&mut self, end: Flicks) -> Option<()> {
        // Two copies, because most actors have one effect.
        match &self.state.extras.as_ref()?.effects[..] {
            [_] => self.tick_one(0, NEVER, end),
            effects => {
                let (position, others_due) = RunningEffect::earliest(effects);
                self.tick_one(position, others_due, end)
            }
        }
    }

    #[inline(always)]
    fn tick_one(&mut self, position: usize, others_due: Flicks, end: Flicks) -> Option<()> {
        let extras = self.state.extras.as_deref()?;
        let effect = extras.effects.get(position)?;
        let tuning = self.catalog.effects.tuning(effect.index);
        let next_tick = self.now + tuning.get(EffectSetting::Period);
        let effects_due = next_tick.min(effect.ends_at).min(others_due);
        let next = effects_due.min(extras.due);
        if unlikely(next <= end) || unlikely(tuning.ticks_bars()) {
            return None;
        }
        let (origin, impact) = self.tick_impact(effect, tuning);
        if unlikely(impact.is_some_and(|impact| impact.downs)) {
            return None;
        }
        let extras = self.state.extras.as_deref_mut()?;
        (extras.effects.get_mut(position)?.next_tick, extras.effects_due) =
            (next_tick, effects_due);
        if let Some(impact) = impact {
            self.land(&impact, origin);
        }
        self.ledger.wheel.book_quickly(Lane::Extras, self.slot, next);
        Some(())
    }

    /// What an effect's hit does, if it lands.
    #[inline(always)]
    fn tick_impact(
        &self,
        effect: &RunningEffect,
        tuning: &EffectTuning,
    ) -> (Origin, Option<Impact>) {
        let damage = effect.per_tick(tuning, EffectSetting::Damage);
        let damage_type = tuning.get(EffectSetting::DamageType) as u16;
        let strike = Strike {
            origin: Origin { damage_type, ..origin(effect) },
            flags: HitFlags::from_bits_retain(tuning.get(EffectSetting::HitFlags) as u32),
            is_friendly: self.ledger.is_friendly(effect.source_team, self.state.team),
            ..Strike::ORDINARY
        };
        if damage == 0 || self.view().hit_refusal(&strike).is_some() {
            return (strike.origin, None);
        }
        (strike.origin, Some(self.view().impact(damage, &strike)).filter(Impact::lands))
    }
}

impl Live<'_, false> {
    #[inline(always)]
    fn effects(&self) -> &[RunningEffect] {
        self.state.extras.as_ref().map_or(&[], |extras| &extras.effects)
    }

    /// Runs the damage ticks that are due now, oldest effect first. They start no protection.
    ///
    /// The effects stay due now if `finish_instant` has more to do.
    #[inline(always)]
    pub(super) fn tick_hits(&mut self) {
        let (mut position, mut due) = (0, NEVER);
        while let Some(extras) = self.state.extras.as_deref_mut() {
            let Some(effect) = extras.effects.get_mut(position) else {
                extras.effects_due = due;
                break;
            };
            position += 1;
            if effect.next_tick != self.now {
                due = due.min(effect.due());
                continue;
            }
            let tuning = self.catalog.effects.tuning(effect.index);
            if !tuning.ticks_bars() {
                effect.next_tick += tuning.get(EffectSetting::Period);
            }
            let effect = *effect;
            due = due.min(effect.due());
            if let (origin, Some(impact)) = self.tick_impact(&effect, tuning) {
                self.land(&impact, origin);
                // Going down ends effects, and works out `effects_due` for the rest.
                if impact.downs {
                    break;
                }
            }
        }
    }

    /// Runs the ticks that `tick_hits` left.
    pub(super) fn finish_ticks(&mut self) {
        let (now, definitions) = (self.now, &self.catalog.effects);
        for position in 0..self.effects().len() {
            let effect = self.general_extras().map(|extras| &mut extras.effects[position]);
            if let Some(effect) = effect.filter(|effect| effect.next_tick == now) {
                let tuning = definitions.tuning(effect.index);
                effect.next_tick += tuning.get(EffectSetting::Period);
                let effect = *effect;
                self.tick_bars(&effect, tuning);
            }
        }
    }

    fn tick_bars(&mut self, effect: &RunningEffect, tuning: &EffectTuning) {
        if self.state.is_down {
            return;
        }
        let healing = self.view().healing_received(effect.per_tick(tuning, EffectSetting::Healing));
        if healing > 0 {
            self.add_health(healing, origin(effect));
        }
        let stamina = effect.per_tick(tuning, EffectSetting::Stamina);
        if stamina > 0 {
            self.add_stamina(stamina);
        } else if stamina < 0 {
            // A drain takes whatever is left, and spares an actor that is worn out.
            let (cost, tuning) =
                (self.view().stamina().min(-stamina), self.view().stamina_tuning());
            let clock = self.clock();
            if let Ok(news) = self.state.stamina.spend(cost, clock, &tuning) {
                self.announce_spent(cost, news, origin(effect));
            }
        }
    }

    pub fn application(&self, index: u16) -> Result<Application, Error> {
        let (definitions, effects) = (&self.catalog.effects, self.effects());
        let tuning = definitions.tuning(index);
        let group = tuning.get(EffectSetting::Group);
        let excludes = |other: &RunningEffect| {
            other.index != index
                && definitions.tuning(other.index).get(EffectSetting::Group) == group
        };
        let same = effects.iter().position(|other| other.index == index);
        if self.state.is_down && !tuning.is_on(EffectSetting::StaysWhenDown) {
            Ok(Application::Refused(Outcome::Down))
        } else if group != 0 && effects.iter().any(excludes) {
            Ok(Application::Refused(Outcome::Excluded))
        } else if let Some(position) = same.filter(|_| tuning.stacking() != Stacking::Independent) {
            Ok(Application::Renews(position))
        } else if effects.len() < MAX_ACTIVE_EFFECTS {
            Ok(Application::Starts)
        } else {
            Err(Error::limit(MAX_ACTIVE_EFFECTS, "effects on an actor"))
        }
    }

    /// Puts an effect in place, and tells whether modifiers changed. There must be room for it.
    pub fn attach(&mut self, effect: RunningEffect, application: &Application) -> bool {
        let tuning = self.catalog.effects.tuning(effect.index);
        let Some(extras) = self.general_extras() else { return false };
        let gains_stack = if let &Application::Renews(position) = application {
            let running = &mut extras.effects[position];
            let stacks = running.stacks;
            running.renew(effect, tuning);
            running.stacks != stacks
        } else {
            extras.effects.push(effect);
            true
        };
        extras.plan_effects();
        gains_stack && !tuning.modifiers.is_empty()
    }

    pub fn announce_effect(&mut self, position: usize) {
        let effect = self.effects()[position];
        self.raise_index(EventKind::EffectApplied, effect.stacks.into(), origin(&effect));
    }

    pub fn apply(&mut self, effect: RunningEffect, application: &Application) {
        let position = match *application {
            Application::Renews(position) => position,
            _ => self.effects().len(),
        };
        let changes_modifiers = self.attach(effect, application);
        self.announce_effect(position);
        if changes_modifiers {
            self.retune(self.view().pace());
        }
        self.book();
    }

    /// Ends the effects that `should_end` picks, and counts them.
    #[inline(never)]
    pub fn end_effects(
        &mut self,
        should_end: impl Fn(&RunningEffect, &EffectTuning) -> bool,
    ) -> u32 {
        let (mut position, mut ended, mut had_modifiers) = (0, 0, false);
        while let Some(&effect) = self.effects().get(position) {
            let tuning = self.catalog.effects.tuning(effect.index);
            match self.general_extras().filter(|_| should_end(&effect, tuning)) {
                Some(extras) => {
                    extras.effects.remove(position);
                    self.raise_index(EventKind::EffectEnded, 0, origin(&effect));
                    had_modifiers |= !tuning.modifiers.is_empty();
                    ended += 1;
                }
                None => position += 1,
            }
        }
        if let Some(extras) = self.general_extras() {
            extras.plan_effects();
        }
        if had_modifiers {
            self.retune(self.view().pace());
        }
        ended
    }
}
