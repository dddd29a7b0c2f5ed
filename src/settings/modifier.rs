//! Modifiers: what an effect does to a setting.

use super::{RuleValues, Setting, SettingInfo, Slot, arguments};
use crate::error::Error;
use crate::types::ModifierOp;

/// A change to one setting, for as long as an effect lasts.
///
/// A setting's value is its base plus every addition, times every multiplier, cut to its range.
/// Each stack counts again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Modifier {
    /// The setting to change.
    pub setting: Setting,
    /// Its layer, stage or damage type, or else 0.
    pub index: usize,
    /// Whether `value` adds or multiplies.
    pub op: ModifierOp,
    /// The addition, in the setting's unit, or the multiplier.
    pub value: f64,
}

impl Modifier {
    /// Adds to a setting. Adding 1 turns a switch on.
    pub const fn add(setting: Setting, value: f64) -> Self {
        Self { setting, index: 0, op: ModifierOp::Add, value }
    }

    /// Multiplies a setting.
    pub const fn multiply(setting: Setting, value: f64) -> Self {
        Self { setting, index: 0, op: ModifierOp::Multiply, value }
    }

    /// The same change to another layer, stage or damage type.
    #[must_use]
    pub const fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }
}

/// A checked modifier in integer form.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct SlotModifier {
    pub slot: u16,
    pub op: ModifierOp,
    pub value: i64,
}

impl SlotModifier {
    pub fn new(modifier: Modifier) -> Result<Self, Error> {
        let Modifier { setting, index, op, value } = modifier;
        let slot = setting.modifiable_slot(index)?;
        let integer = match op {
            ModifierOp::Multiply => arguments::MULTIPLY.check(0, value)?,
            ModifierOp::Add => {
                let size = SettingInfo { min: 0.0, ..*setting.info() };
                let integer = size.convert(value);
                if !size.allows(integer.abs()) || (size.unit.is_whole() && integer as f64 != value)
                {
                    return Err(Error::BadAddition { setting, value });
                }
                integer
            }
        };
        Ok(Self { slot: slot as u16, op, value: integer })
    }

    /// Whether `new` could have made this.
    pub fn is_possible(self) -> bool {
        let slot = Slot::from(self.slot);
        slot < super::RULE_SLOTS
            && RuleValues::info(slot).modifiable
            && match self.op {
                ModifierOp::Multiply => arguments::MULTIPLY.allows(self.value),
                ModifierOp::Add => {
                    let info = RuleValues::info(slot);
                    self.value.unsigned_abs() <= info.to_integer(info.max) as u64
                }
            }
    }

    pub fn to_modifier(self) -> Modifier {
        let (setting, index) = Setting::of_slot(self.slot.into());
        let unit = if self.op == ModifierOp::Add { setting.info() } else { &arguments::MULTIPLY };
        Modifier { setting, index, op: self.op, value: unit.to_number(self.value) }
    }
}
