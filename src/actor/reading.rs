//! An actor's numbers, as callers read them.

use super::View;
use crate::number::{self, Amount};
use crate::rule::{EffectTuning, RunningEffect};
use crate::time::{self, NEVER};
use crate::{ActiveEffect, Effect, EffectSetting, HealthState, Reading, Rules, Setting};

impl<const PLAIN: bool> View<'_, PLAIN> {
    #[inline(always)]
    pub fn reading(&self, banked: Amount, moment: i64) -> Reading {
        let (state, health) = (self.state, self.health_with(banked));
        let (stage, max_stamina) = (self.stage_holding(health), self.get(Setting::MaxStamina));
        let (dash, dash_tuning) = (self.dash(), self.dash_tuning());
        let (health_state, protection_left) = match state.protected_until {
            NEVER if state.is_down => (HealthState::Down, 0),
            NEVER => (HealthState::Open, 0),
            until => (HealthState::Protected, until - self.now),
        };
        let mut reading = Reading {
            health: self.points(health),
            max_health: self.points(self.max_health()),
            stamina: self.points(self.stamina()),
            max_stamina: self.points(max_stamina),
            protection_left: time::seconds(protection_left),
            stage_health: self.points(health - stage.floor),
            stage_max: self.points(stage.size()),
            regen_progress: self.regen_progress(),
            dash_progress: dash.progress(self.now, &dash_tuning),
            health_state,
            stamina_state: state.stamina.state(moment, max_stamina),
            stage: stage.index.into(),
            dash_charges: dash.charges(&dash_tuning).into(),
            max_dash_charges: dash_tuning.charges.into(),
            team: state.team.into(),
            rules: Rules::at(state.rules),
            sprinting: state.stamina.is_sprinting(),
            paused: !PLAIN && state.is_paused(),
            ..Reading::default()
        };
        for layer in 0..self.shield_count() {
            reading.shields[layer] = self.points(self.shield(layer));
        }
        reading
    }

    /// Health and stamina.
    #[inline(always)]
    pub fn levels(&self, banked: Amount) -> (f64, f64) {
        (self.points(self.health_with(banked)), self.points(self.stamina()))
    }

    #[inline(always)]
    pub(super) fn regen_progress(&self) -> f64 {
        let period = self.get(Setting::RegenPeriod);
        self.general_extras().map_or(0.0, |extras| extras.regen.progress(period, self.now))
    }

    pub fn active_effect(&self, effect: &RunningEffect, tuning: &EffectTuning) -> ActiveEffect {
        let (time_left, fraction_left) = match effect.ends_at {
            NEVER => (f64::INFINITY, 1.0),
            end => {
                let (left, duration) = (end - self.now, tuning.get(EffectSetting::Duration));
                let whole = if duration == NEVER { left } else { duration.max(left) };
                (time::seconds(left), number::quotient(left, whole.max(1)))
            }
        };
        ActiveEffect {
            effect: Effect::at(effect.index),
            stacks: effect.stacks.into(),
            time_left,
            fraction_left,
            source: effect.source,
            cause: effect.cause,
            reserved: 0,
        }
    }
}
