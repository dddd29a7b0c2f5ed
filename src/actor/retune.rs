//! Following a change of settings, be it a modifier, a base, other rules or retuned ones.

use super::{Live, Origin, View};
use crate::limits::MAX_SHIELDS;
use crate::number::{self, Amount};
use crate::rule::{DashTuning, RegenTuning, Shield, ShieldTuning, StaminaTuning};
use crate::{EventKind, Setting, time};

/// The settings that an actor's bars have been moving by.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    max_health: Amount,
    stamina: StaminaTuning,
    shields: [ShieldTuning; MAX_SHIELDS],
    regen: RegenTuning,
    dash: DashTuning,
}

impl View<'_, false> {
    pub fn pace(&self) -> Pace {
        let mut shields = [ShieldTuning::default(); MAX_SHIELDS];
        for (layer, tuning) in shields.iter_mut().enumerate().take(self.shield_count()) {
            *tuning = self.shield_tuning(layer);
        }
        Pace {
            max_health: self.max_health(),
            stamina: self.stamina_tuning(),
            shields,
            regen: self.regen_tuning(),
            dash: self.dash_tuning(),
        }
    }
}

impl Live<'_, false> {
    /// Works out the actor's settings afresh, and what follows from them alone.
    pub fn derive(&mut self) {
        if let Some(extras) = self.state.extras.as_deref_mut() {
            extras.plan_effects();
            let values = &self.rules.values;
            extras.overrides.derive(values, &extras.effects, &self.catalog.effects);
            let cap = |layer| extras.overrides.get(Setting::ShieldCap.slot() + layer, values);
            let last = (0..MAX_SHIELDS).rposition(|layer| cap(layer) > 0);
            let count = last.map_or(0, |layer| layer as u8 + 1);
            // Layers that come or go start afresh, so that saves need only those in use.
            extras.shields[count.min(extras.shield_count).into()..].fill(Shield::default());
            extras.shield_count = count;
        }
        self.state.choose_path(self.rules.is_plain);
    }

    /// Takes up the current settings. Only the bars whose pace differs from `old` are re-based.
    #[inline(never)]
    pub fn retune(&mut self, old: Pace) {
        self.derive();
        let (new, now) = (self.view().pace(), self.now);
        if let Some(extras) = self.general_extras() {
            let shields = &mut extras.shields[..extras.shield_count.into()];
            for ((shield, old), new) in shields.iter_mut().zip(old.shields).zip(new.shields) {
                if old != new {
                    shield.set(shield.level(now, &old).min(new.cap), now);
                }
            }
            let (regen, dash) = (&mut extras.regen, &mut extras.dash);
            regen.next_step =
                time::rescaled(regen.next_step, old.regen.period, new.regen.period, now);
            dash.retune(&old.dash, &new.dash, now);
        }
        self.retune_health(&old, &new);
        if old.stamina != new.stamina {
            let stamina = &mut self.state.stamina;
            let news = stamina.resume(stamina.level(now, &old.stamina), now, &new.stamina);
            self.announce(news);
        }
        self.plan();
    }

    fn retune_health(&mut self, old: &Pace, new: &Pace) {
        let (stored, now, is_down) = (self.state.health, self.now, self.state.is_down);
        let (stage, mut health) = (self.view().find_stage(stored), stored);
        if let Some(extras) = self.general_extras() {
            let is_unchanged = (old.max_health, old.regen.rate, extras.stage.top)
                == (new.max_health, new.regen.rate, stage.top);
            if !is_unchanged && !is_down {
                health = extras.regen.level(stored, extras.stage.top, old.regen.rate, now);
                extras.regen.from = extras.regen.from.max(now);
            }
        }
        if old.max_health != new.max_health {
            if self.view().is_on(Setting::KeepHealthRatio) && !is_down {
                let standing = health.min(self.get(Setting::DownAt) + 1);
                health = number::mul_div_nearest(health, new.max_health, old.max_health);
                health = health.max(standing);
            }
            self.raise_amount(EventKind::MaxChanged, new.max_health, Origin::NONE);
        }
        self.state.health = health.min(new.max_health);
        self.follow_stage(Origin::NONE);
    }

    /// Takes up retuned rules and effects, or other rules.
    pub fn follow_definitions(&mut self, old: Pace) {
        if let Some(extras) = self.state.extras.as_deref_mut() {
            for effect in &mut extras.effects {
                effect.retune(self.catalog.effects.tuning(effect.index), self.now);
            }
        }
        self.retune(old);
        self.book();
    }
}
