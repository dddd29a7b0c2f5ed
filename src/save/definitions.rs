//! Rules and effects in saves. Only settings off their defaults are written, so that a save from
//! before a setting was added simply gives it its default.

use super::ensure;
use super::envelope::{Counter, Reader, Sink};
use super::records::{ModifierRecord, ValueRecord};
use crate::catalog::{Catalog, Definitions, RulesTuning};
use crate::error::Error;
use crate::limits::MAX_MODIFIERS;
use crate::rule::EffectTuning;
use crate::settings::{EFFECT_SLOTS, RULE_SLOTS, RuleValues, Slot, SlotModifier, Values};
use crate::types::{ModifierOp, NameKind};
use arrayvec::ArrayVec;
use zerocopy::little_endian::U16;

const BAD_SETTING: Error = Error::ImpossibleSave("setting");

/// Gives the number that stands for one of the game's numbers elsewhere.
pub(crate) trait Renumber: FnMut(NameKind, u32) -> u32 {}

impl<F: FnMut(NameKind, u32) -> u32> Renumber for F {}

impl ValueRecord {
    pub fn new<const SLOTS: usize>((slot, value): (Slot, i64)) -> Self {
        let (setting, index) = Values::<SLOTS>::owner(slot);
        Self { setting: (setting as u16).into(), index: (index as u16).into(), value: value.into() }
    }

    fn slot<const SLOTS: usize>(&self) -> Result<Slot, Error> {
        Values::<SLOTS>::slot_of(self.setting.get().into(), self.index.get().into())
            .ok_or(BAD_SETTING)
    }

    pub fn to_base(self) -> Result<(Slot, i64), Error> {
        let (slot, value) = (self.slot::<RULE_SLOTS>()?, self.value.get());
        let info = RuleValues::info(slot);
        ensure(info.modifiable && info.allows(value), "base").map(|()| (slot, value))
    }
}

/// Writes values in the order of the slots that they get.
pub(super) fn write_values<const SLOTS: usize>(
    values: impl Iterator<Item = (Slot, i64)>,
    mut number: impl Renumber,
    sink: &mut impl Sink,
) {
    let mut sorted = ArrayVec::<_, SLOTS>::new();
    sorted.extend(values.map(|value| Values::<SLOTS>::renumber(value, &mut number)));
    sorted.sort_unstable();
    sorted.iter().for_each(|&value| sink.put(ValueRecord::new::<SLOTS>(value)));
}

fn read_values<const SLOTS: usize>(
    records: &[ValueRecord],
    mut number: impl Renumber,
) -> Result<Values<SLOTS>, Error> {
    let (mut values, defaults, mut previous) = (Values::DEFAULT, Values::<SLOTS>::DEFAULT, None);
    for record in records {
        let (slot, value) = (record.slot::<SLOTS>()?, record.value.get());
        let is_changed = value != defaults.at(slot) && Values::<SLOTS>::info(slot).allows(value);
        ensure(previous.replace(slot) < Some(slot) && is_changed, "setting")?;
        let (slot, value) = Values::<SLOTS>::renumber((slot, value), &mut number);
        values.set(slot, value);
    }
    Ok(values)
}

/// A definition as a save holds it.
#[derive(Clone, Copy)]
pub(crate) struct Contents<'a> {
    values: &'a [ValueRecord],
    modifiers: &'a [ModifierRecord],
}

impl<'a> Contents<'a> {
    pub(super) fn read<T: Definition>(reader: &mut Reader<'a>) -> Result<Self, Error> {
        let count = reader.take::<U16>()?.get();
        let values = reader.take_many(count.into())?;
        let count = if T::HAS_MODIFIERS { *reader.take::<u8>()? } else { 0 };
        Ok(Self { values, modifiers: reader.take_many(count.into())? })
    }
}

/// Rules or an effect.
pub(crate) trait Definition: Default + PartialEq {
    const KIND: &str;
    const HAS_MODIFIERS: bool;

    fn among(catalog: &Catalog) -> &Definitions<Self>;

    fn among_mut(catalog: &mut Catalog) -> &mut Definitions<Self>;

    fn write(&self, number: impl Renumber, sink: &mut impl Sink);

    fn read(contents: Contents<'_>, number: impl Renumber) -> Result<Self, Error>;

    /// Shows `see` each of the game's numbers in it.
    fn for_each_number(&self, see: impl Renumber) {
        self.write(see, &mut Counter::default());
    }
}

impl Definition for RulesTuning {
    const KIND: &str = "rules";
    const HAS_MODIFIERS: bool = false;

    fn among(catalog: &Catalog) -> &Definitions<Self> {
        &catalog.rules
    }

    fn among_mut(catalog: &mut Catalog) -> &mut Definitions<Self> {
        &mut catalog.rules
    }

    fn write(&self, number: impl Renumber, sink: &mut impl Sink) {
        sink.put(U16::new(self.changed().count() as u16));
        write_values::<RULE_SLOTS>(self.changed(), number, sink);
    }

    fn read(contents: Contents<'_>, number: impl Renumber) -> Result<Self, Error> {
        let values = read_values(contents.values, number)?;
        ensure(values.check_rules() == Ok(values), "setting")?;
        Self::new(values)
    }
}

impl Definition for EffectTuning {
    const KIND: &str = "effect";
    const HAS_MODIFIERS: bool = true;

    fn among(catalog: &Catalog) -> &Definitions<Self> {
        &catalog.effects
    }

    fn among_mut(catalog: &mut Catalog) -> &mut Definitions<Self> {
        &mut catalog.effects
    }

    fn write(&self, mut number: impl Renumber, sink: &mut impl Sink) {
        sink.put(U16::new(self.values.changed().count() as u16));
        write_values::<EFFECT_SLOTS>(self.values.changed(), &mut number, sink);
        sink.put(self.modifiers.len() as u8);
        for &SlotModifier { slot, op, value } in &self.modifiers {
            let slot = RuleValues::renumber_slot(slot.into(), &mut number);
            sink.put(ModifierRecord {
                op: op as u8,
                change: ValueRecord::new::<RULE_SLOTS>((slot, value)),
            });
        }
    }

    fn read(contents: Contents<'_>, mut number: impl Renumber) -> Result<Self, Error> {
        let mut tuning = Self::new(read_values(contents.values, &mut number)?);
        ensure(contents.modifiers.len() <= MAX_MODIFIERS, "modifier")?;
        for ModifierRecord { op, change } in contents.modifiers {
            let op =
                ModifierOp::ALL.get(usize::from(*op)).ok_or(Error::ImpossibleSave("modifier"))?;
            let slot = RuleValues::renumber_slot(change.slot::<RULE_SLOTS>()?, &mut number) as u16;
            let modifier = SlotModifier { slot, op: *op, value: change.value.get() };
            ensure(modifier.is_possible(), "modifier")?;
            tuning.add_checked(modifier)?;
        }
        Ok(tuning)
    }
}
