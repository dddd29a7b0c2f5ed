//! The single rules. Each knows its own state and tuning, and nothing of actors or worlds.

pub(crate) mod damage;
mod dash;
mod effect;
mod regen;
mod shield;
mod stages;
mod stamina;

pub(crate) use dash::{Dash, DashTuning};
pub(crate) use effect::{EffectTuning, RunningEffect};
pub(crate) use regen::{Regen, RegenTuning};
pub(crate) use shield::{Shield, ShieldTuning};
pub(crate) use stages::{Stage, Stages};
pub(crate) use stamina::{Clock, Phase, Stamina, StaminaNews, StaminaTuning};
