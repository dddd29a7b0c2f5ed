//! Rules and effects in saves. Only settings off their defaults are written, so that a save from
//! before a setting was added simply gives it its default.

use super::ensure;
use super::envelope::{Reader, Sink};
use super::records::{ModifierRecord, ValueRecord};
use crate::catalog::RulesTuning;
use crate::rule::EffectTuning;
use crate::settings::{RULE_SLOTS, Slot, SlotModifier, Values};
use crate::{Error, ModifierOp};
use zerocopy::little_endian::U16;

const BAD_SETTING: Error = Error::ImpossibleSave("setting");

impl ValueRecord {
    pub fn new<const SLOTS: usize>(slot: Slot, value: i64) -> Self {
        let (setting, index) = Values::<SLOTS>::owner(slot);
        Self { setting: (setting as u16).into(), index: (index as u16).into(), value: value.into() }
    }

    pub fn slot<const SLOTS: usize>(&self) -> Result<Slot, Error> {
        Values::<SLOTS>::slot_of(self.setting.get().into(), self.index.get().into())
            .ok_or(BAD_SETTING)
    }
}

fn write_values<const SLOTS: usize>(values: &Values<SLOTS>, sink: &mut impl Sink) {
    sink.put(U16::new(values.changed().count() as u16));
    values.changed().for_each(|(slot, value)| sink.put(ValueRecord::new::<SLOTS>(slot, value)));
}

fn read_values<const SLOTS: usize>(reader: &mut Reader<'_>) -> Result<Values<SLOTS>, Error> {
    let (mut values, mut previous) = (Values::DEFAULT, None);
    for _ in 0..reader.take::<U16>()?.get() {
        let record: &ValueRecord = reader.take()?;
        let (slot, value) = (record.slot::<SLOTS>()?, record.value.get());
        ensure(previous.replace(slot) < Some(slot) && value != values.at(slot), "setting")?;
        values.try_set(slot, value).ok_or(BAD_SETTING)?;
    }
    Ok(values)
}

pub(super) trait Saved: Sized {
    const KIND: &str;

    fn write(&self, sink: &mut impl Sink);

    fn read(reader: &mut Reader<'_>) -> Result<Self, Error>;
}

impl Saved for RulesTuning {
    const KIND: &str = "rules";

    fn write(&self, sink: &mut impl Sink) {
        write_values(&self.values, sink);
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let values = read_values(reader)?;
        Self::new(values).ok().filter(|tuning| tuning.values == values).ok_or(BAD_SETTING)
    }
}

impl Saved for EffectTuning {
    const KIND: &str = "effect";

    fn write(&self, sink: &mut impl Sink) {
        write_values(&self.values, sink);
        sink.put(self.modifiers.len() as u8);
        for modifier in &self.modifiers {
            let change = ValueRecord::new::<RULE_SLOTS>(modifier.slot.into(), modifier.value);
            sink.put(ModifierRecord { op: modifier.op as u8, change });
        }
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let mut tuning = Self::new(read_values(reader)?);
        for _ in 0..*reader.take::<u8>()? {
            let &ModifierRecord { op, change } = reader.take()?;
            let op =
                *ModifierOp::ALL.get(usize::from(op)).ok_or(Error::ImpossibleSave("modifier"))?;
            let slot = change.slot::<RULE_SLOTS>()? as u16;
            let modifier = SlotModifier { slot, op, value: change.value.get() };
            ensure(
                modifier.is_possible() && tuning.modifiers.try_push(modifier).is_ok(),
                "modifier",
            )?;
        }
        Ok(tuning)
    }
}
