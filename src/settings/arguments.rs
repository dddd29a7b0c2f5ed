//! The ranges of commands' arguments, which are checked and reported like settings.

use super::info::{Round, SettingInfo, Unit, setting};
use super::table::HIT_FLAGS;
use crate::limits::{MAX_SHIELDS, MAX_TEAM, MAX_TIME_SCALE};

const fn argument(name: &'static str, unit: Unit) -> SettingInfo {
    setting("", name, unit, 0.0)
}

pub(crate) const DAMAGE_TYPE: SettingInfo = argument("damage_type", Unit::DamageType);
pub(crate) const FLAGS: SettingInfo = argument("flags", Unit::Flags(&HIT_FLAGS));
pub(crate) const PENETRATION_SHARE: SettingInfo =
    argument("penetration_share", Unit::Ratio).to(1.0);
pub(crate) const PENETRATION: SettingInfo = argument("penetration", Unit::Amount);
pub(crate) const PROTECTION_TIME: SettingInfo = argument("protection_time", Unit::Seconds);
pub(crate) const DURATION: SettingInfo =
    argument("duration", Unit::Seconds).or_forever().rounded(Round::Up);
pub(crate) const LAYER: SettingInfo = argument("layer", Unit::Count).to((MAX_SHIELDS - 1) as f64);
pub(crate) const TEAM: SettingInfo = argument("team", Unit::Count).to(MAX_TEAM as f64);
pub(crate) const MULTIPLY: SettingInfo = argument("a modifier's multiplier", Unit::Ratio);
pub(crate) const TIME_SCALE: SettingInfo = argument("time_scale", Unit::Ratio).to(MAX_TIME_SCALE);
