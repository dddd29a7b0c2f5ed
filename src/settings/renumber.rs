//! The places in settings that hold damage types, tags and groups, which each world numbers its way.

use super::{Shape, Slot, Unit, Values};
use crate::bits::set_bits;
use crate::types::NameKind;

impl<const SLOTS: usize> Values<SLOTS> {
    /// The same value for the damage type that `number` gives for this slot's, if it has one.
    pub fn renumber_slot(slot: Slot, mut number: impl FnMut(NameKind, u32) -> u32) -> Slot {
        let index = Self::owner(slot).1;
        match Self::info(slot).shape {
            Shape::PerDamageType => {
                slot - index + number(NameKind::DamageType, index as u32) as Slot
            }
            _ => slot,
        }
    }

    /// A slot and its value, with what `number` gives for each number in them.
    pub fn renumber(
        (slot, value): (Slot, i64),
        mut number: impl FnMut(NameKind, u32) -> u32,
    ) -> (Slot, i64) {
        let (slot, old) = (Self::renumber_slot(slot, &mut number), value as u32);
        let mut set = |kind| {
            // "All but fire" is about fire, and not about the 31 others.
            let flip = if old.count_ones() > u32::BITS / 2 { u32::MAX } else { 0 };
            let members = set_bits((old ^ flip).into()).map(|bit| number(kind, bit as u32));
            members.fold(0u32, |bits, member| bits | 1 << member) ^ flip
        };
        let new = match Self::info(slot).unit {
            Unit::DamageTypes => set(NameKind::DamageType),
            Unit::Tags => set(NameKind::Tag),
            Unit::DamageType => number(NameKind::DamageType, old),
            Unit::Group => number(NameKind::Group, old),
            _ => return (slot, value),
        };
        (slot, new.into())
    }
}
