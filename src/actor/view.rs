//! An actor to read from: its settings, and its bars at one instant.

use super::{ActorState, Extras};
use crate::catalog::RulesTuning;
use crate::number::{self, Amount, POINT};
use crate::rule::{Dash, DashTuning, RegenTuning, ShieldTuning, Stage, Stages, StaminaTuning};
use crate::settings::{RuleValues, STAGE_SLOTS};
use crate::time::Flicks;
use crate::{Rounding, Setting};
use branches::likely;

#[derive(Clone, Copy)]
pub(crate) struct View<'a, const PLAIN: bool> {
    pub state: &'a ActorState,
    pub rules: &'a RulesTuning,
    /// The actor's own time.
    pub now: Flicks,
}

impl<'a, const PLAIN: bool> View<'a, PLAIN> {
    #[inline(always)]
    pub fn get(&self, setting: Setting) -> i64 {
        self.at(setting, 0)
    }

    #[inline(always)]
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    #[inline(always)]
    pub fn at(&self, setting: Setting, index: usize) -> i64 {
        if PLAIN && !setting.info().plain {
            return RuleValues::DEFAULT.at(setting.slot());
        }
        let (slot, shared) = (setting.slot() + index, &self.rules.values);
        if PLAIN { shared.at(slot) } else { self.state.overrides().get(slot, shared) }
    }

    /// The extras, unless the actor is plain and so has no use for its shields, stages and so on.
    #[inline(always)]
    pub fn general_extras(&self) -> Option<&'a Extras> {
        if PLAIN { None } else { self.state.extras.as_deref() }
    }

    /// `number::quotient` of this actor's health or stamina.
    #[inline(always)]
    pub fn quotient(&self, numerator: i64, denominator: i64) -> f64 {
        match PLAIN {
            true => numerator as f64 / denominator as f64,
            false => number::quotient(numerator, denominator),
        }
    }

    /// Some of this actor's health or stamina, as callers see it.
    #[inline(always)]
    pub fn points(&self, amount: Amount) -> f64 {
        self.quotient(amount, POINT)
    }

    #[inline(always)]
    pub fn max_health(&self) -> Amount {
        self.get(Setting::MaxHealth)
    }

    /// Health as hits see it: without the heals of this moment.
    #[inline(always)]
    pub fn health(&self) -> Amount {
        let health = self.state.health;
        match self.general_extras() {
            Some(extras) if !self.state.is_down => {
                extras.regen.level(health, extras.stage.top, self.get(Setting::RegenRate), self.now)
            }
            _ => health,
        }
    }

    /// Health as readings show it.
    #[inline(always)]
    pub fn health_with(&self, banked: Amount) -> Amount {
        let health = self.health();
        if likely(banked == 0) { health } else { (health + banked).min(self.max_health()) }
    }

    #[inline(always)]
    pub fn stage(&self) -> Stage {
        self.general_extras().map_or(Stage::whole(self.max_health()), |extras| extras.stage)
    }

    #[inline(always)]
    pub fn stage_holding(&self, health: Amount) -> Stage {
        let stage = self.stage();
        if PLAIN || stage.holds(health) { stage } else { self.find_stage(health) }
    }

    /// The stage that `health` is in, whatever the actor has on record.
    #[inline(always)]
    pub fn find_stage(&self, health: Amount) -> Stage {
        self.stages().map_or(Stage::whole(self.max_health()), |stages| stages.holding(health))
    }

    /// `None` stands for one stage that is all health.
    #[inline(always)]
    pub fn stages(&self) -> Option<Stages> {
        let may_have_any =
            self.rules.has_stages || { STAGE_SLOTS }.any(|slot| self.state.overrides().has(slot));
        (!PLAIN && may_have_any).then(|| Stages {
            sizes: core::array::from_fn(|stage| self.at(Setting::StageSize, stage)),
            max_health: self.max_health(),
        })
    }

    #[inline(always)]
    pub fn stamina(&self) -> Amount {
        self.state.stamina.level(self.now, &self.stamina_tuning())
    }

    #[inline(always)]
    pub fn shield_count(&self) -> usize {
        self.general_extras().map_or(0, |extras| extras.shield_count.into())
    }

    #[inline(always)]
    pub fn shield(&self, layer: usize) -> Amount {
        match self.general_extras() {
            Some(extras) if !self.state.is_down => {
                extras.shields[layer].level(self.now, &self.shield_tuning(layer))
            }
            _ => 0,
        }
    }

    pub fn dash(&self) -> Dash {
        self.state.extras.as_ref().map_or(Dash::RESTED, |extras| extras.dash)
    }

    #[inline(always)]
    pub fn rounding(&self) -> Rounding {
        let number = self.get(Setting::Rounding) as usize;
        if likely(number == Rounding::None as usize) {
            Rounding::None
        } else {
            Rounding::ALL[number]
        }
    }

    #[inline(always)]
    pub fn stamina_tuning(&self) -> StaminaTuning {
        let max = self.get(Setting::MaxStamina);
        StaminaTuning {
            max,
            refill_rate: self.get(Setting::StaminaRefillRate),
            refill_delay: self.get(Setting::StaminaRefillDelay),
            sprint_cost: self.get(Setting::SprintCost),
            recover_at: self.get(Setting::StaminaRecoverAt).min(max),
            is_modest: PLAIN,
        }
    }

    #[inline(always)]
    pub fn shield_tuning(&self, layer: usize) -> ShieldTuning {
        ShieldTuning {
            cap: self.at(Setting::ShieldCap, layer),
            decay_rate: self.at(Setting::ShieldDecayRate, layer),
            recharge_rate: self.at(Setting::ShieldRechargeRate, layer),
        }
    }

    #[inline(always)]
    pub fn regen_tuning(&self) -> RegenTuning {
        RegenTuning {
            rate: self.get(Setting::RegenRate),
            step: self.get(Setting::RegenStep),
            period: self.get(Setting::RegenPeriod),
        }
    }

    #[inline(always)]
    pub fn dash_tuning(&self) -> DashTuning {
        DashTuning {
            charges: self.get(Setting::DashCharges) as u16,
            recharge_time: self.get(Setting::DashRechargeTime),
        }
    }
}
