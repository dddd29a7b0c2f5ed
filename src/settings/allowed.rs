//! Puts a setting's range and default into words. The build script reads this file too.

use super::info::{Options, SettingInfo, Unit};
use core::fmt::{self, Display, Formatter};

/// Displays what a setting allows, such as "a number from 0 to 1".
#[derive(Debug, Clone, Copy)]
pub struct Allowed<'a>(&'a SettingInfo);

impl SettingInfo {
    /// What the setting allows, in words.
    pub fn allowed(&self) -> Allowed<'_> {
        Allowed(self)
    }

    /// The setting's default, in words.
    pub fn default_text(&self) -> impl Display {
        DefaultText(self)
    }
}

struct DefaultText<'a>(&'a SettingInfo);

impl Display for DefaultText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SettingInfo { unit, default, .. } = *self.0;
        match unit {
            Unit::Choice(options) => write!(f, "\"{}\"", options.values[default as usize].0),
            Unit::Switch => write!(f, "{}", default != 0.0),
            Unit::DamageTypes => f.write_str("all"),
            Unit::Flags(_) | Unit::Tags => f.write_str("none"),
            _ => write!(f, "{default}"),
        }
    }
}

impl Display for Allowed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (min, max) = (Brief(self.0.min), Brief(self.0.max));
        match self.0.unit {
            Unit::Amount | Unit::Ratio => write!(f, "a number from {min} to {max}"),
            Unit::Rate => write!(f, "from {min} to {max} a second"),
            Unit::Seconds if self.0.may_be_forever => {
                write!(f, "from {min} to {max} seconds, or forever")
            }
            Unit::Seconds => write!(f, "from {min} to {max} seconds"),
            Unit::Count => write!(f, "a whole number from {min} to {max}"),
            Unit::Switch => f.write_str("true or false"),
            Unit::Choice(options) => write!(f, "one of {options}"),
            Unit::Flags(options) => write!(f, "any of {options}"),
            Unit::DamageType => write!(f, "a damage type from {min} to {max}"),
            Unit::DamageTypes => f.write_str("a set of damage types"),
            Unit::Tags => f.write_str("a set of tags"),
            Unit::Group => write!(f, "a group from {min} to {max}"),
        }
    }
}

impl Display for Options {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (name, _) in self.values {
            write!(f, "{separator}\"{name}\"")?;
            separator = ", ";
        }
        Ok(())
    }
}

/// Displays a number, with an exponent rather than a long row of zeros.
pub(crate) struct Brief(pub f64);

impl Display for Brief {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.0.abs();
        let is_round = size >= 1e6 && (size as u64).is_multiple_of(1_000_000);
        let is_short = size == 0.0 || ((1e-7..1e16).contains(&size) && !is_round);
        if is_short { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}
