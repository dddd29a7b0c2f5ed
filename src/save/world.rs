//! The save of a whole world. It is exact: going on from it equals never having saved.

use super::definitions::Saved;
use super::ensure;
use super::envelope::{Reader, Save, Sink};
use super::possible::{check_ranges, reserve_modifiers};
use super::records::*;
use crate::actor::{ActorState, Extras, Live, Path};
use crate::catalog::{Catalog, Definitions};
use crate::ledger::{BankedHeal, HealBank, Ledger};
use crate::limits::{MAX_ACTORS, MAX_DEFINITIONS};
use crate::number::HUGE;
use crate::settings::RULE_SLOTS;
use crate::time::{Flicks, MAX_WORLD_TIME};
use crate::world::{ExtrasPool, Slots};
use crate::{Actor, Error, NameKind, World};
use zerocopy::little_endian::{U16, U32};

pub(crate) struct WorldSave<'a>(pub &'a World);

impl Save for WorldSave<'_> {
    const MAGIC: [u8; 8] = *b"VITALS-W";

    fn write_body(&self, sink: &mut impl Sink) {
        let World { catalog, slots, ledger, .. } = self.0;
        sink.put(WorldRecord {
            now: ledger.now.into(),
            rules: (catalog.rules.0.len() as u16).into(),
            effects: (catalog.effects.0.len() as u16).into(),
            slots: (slots.states.len() as u32).into(),
            vacant: (slots.vacant.len() as u32).into(),
            heals: (ledger.heals.iter().count() as u32).into(),
            friendly_fire: ledger.friendly_fire.into(),
        });
        for names in &catalog.names {
            sink.put(U16::new(names.len() as u16));
            names.iter().for_each(|name| sink.put_name(name));
        }
        write_definitions(&catalog.rules, sink);
        write_definitions(&catalog.effects, sink);
        slots.states.iter().for_each(|state| write_slot(state, ledger.moment, sink));
        slots.vacant.iter().for_each(|&slot| sink.put(U32::new(slot)));
        for BankedHeal { slot, cause, source, amount } in ledger.heals.iter() {
            let (source, amount) = (source.to_bits().into(), amount.into());
            sink.put(HealRecord { slot: slot.into(), cause: cause.into(), source, amount });
        }
    }
}

fn write_definitions<T: Saved>(definitions: &Definitions<T>, sink: &mut impl Sink) {
    for definition in &definitions.0 {
        sink.put_name(&definition.name);
        definition.tuning.write(sink);
    }
}

#[inline(always)]
fn write_slot(state: &ActorState, moment: i64, sink: &mut impl Sink) {
    let generation = state.generation.into();
    if state.path == Path::Vacant {
        return sink.put(SlotRecord { generation, rules: U16::ZERO });
    }
    sink.put(SlotRecord { generation, rules: (state.rules + 1).into() });
    sink.put(ActorRecord::new(state, moment));
    let Some(extras) = &state.extras else { return };
    sink.put(ExtrasRecord::new(extras));
    for &shield in &extras.shields[..extras.shield_count.into()] {
        sink.put(ShieldRecord::from(shield));
    }
    for effect in &extras.effects {
        let (cause, source) = (effect.cause.into(), effect.source.to_bits().into());
        sink.put(EffectOriginRecord { effect: effect.index.into(), cause, source });
        sink.put(EffectRecord::new(effect));
    }
    for (slot, base) in extras.overrides.bases() {
        sink.put(ValueRecord::new::<RULE_SLOTS>(slot, base));
    }
}

/// What a save holds, read and checked.
#[derive(Debug)]
pub(crate) struct Snapshot {
    pub catalog: Catalog,
    pub slots: Slots,
    pub heals: HealBank,
    pub now: Flicks,
    pub friendly_fire: bool,
}

impl Snapshot {
    pub const EMPTY: Self = Self {
        catalog: Catalog::EMPTY,
        slots: Slots::NEW,
        heals: HealBank::NEW,
        now: 0,
        friendly_fire: false,
    };
}

/// Reads a save into `snapshot`, and reuses its memory. It leaves `ledger` as it is.
pub(crate) fn read_world(
    bytes: &[u8],
    snapshot: &mut Snapshot,
    pool: &mut ExtrasPool,
    ledger: &mut Ledger,
) -> Result<(), Error> {
    let mut reader = Reader::open(bytes, WorldSave::MAGIC)?;
    let record: WorldRecord = reader.take()?;
    ensure((0..=MAX_WORLD_TIME).contains(&record.now.get()), "time")?;
    ensure(record.friendly_fire <= 1, "friendly fire")?;
    (snapshot.now, snapshot.friendly_fire) = (record.now.get(), record.friendly_fire == 1);
    read_catalog(&mut reader, &record, &mut snapshot.catalog)?;
    read_slots(&mut reader, &record, snapshot, pool, ledger)?;
    read_vacant(&mut reader, &record, &mut snapshot.slots)?;
    read_heals(&mut reader, &record, snapshot)?;
    reader.finish()
}

fn read_catalog(
    reader: &mut Reader<'_>,
    record: &WorldRecord,
    catalog: &mut Catalog,
) -> Result<(), Error> {
    catalog.clear();
    for kind in NameKind::ALL {
        let count = reader.take::<U16>()?.get();
        ensure(usize::from(count) <= kind.limit(), "number of names")?;
        for _ in 0..count {
            let name = reader.take_name()?;
            ensure(!name.is_none(), "name")?;
            catalog.add_name(kind, name)?;
        }
    }
    ensure(record.rules > 0 && catalog.name_of(NameKind::DamageType, 0).is_some(), "defaults")?;
    read_definitions(reader, record.rules.get(), &mut catalog.rules)?;
    read_definitions(reader, record.effects.get(), &mut catalog.effects)
}

fn read_definitions<T: Saved>(
    reader: &mut Reader<'_>,
    count: u16,
    definitions: &mut Definitions<T>,
) -> Result<(), Error> {
    ensure(usize::from(count) <= MAX_DEFINITIONS, "number of definitions")?;
    (0..count).try_for_each(|_| definitions.add(reader.take_name()?, T::read(reader)?).map(drop))
}

fn read_slots(
    reader: &mut Reader<'_>,
    record: &WorldRecord,
    Snapshot { catalog, slots, now, .. }: &mut Snapshot,
    pool: &mut ExtrasPool,
    ledger: &mut Ledger,
) -> Result<(), Error> {
    let count = reader.count_of::<SlotRecord>(record.slots.get())?;
    ensure(count <= MAX_ACTORS, "number of actors")?;
    // Backwards, so that each slot gets the extras back that have room for it.
    slots.states.drain(..).rev().for_each(|mut state| pool.reclaim(&mut state));
    slots.vacant.clear();
    slots.actor_count = 0;
    slots.reserve(count)?;
    for slot in 0..count {
        let SlotRecord { generation, rules } = reader.take()?;
        let (generation, rules) = (generation.get(), rules.get());
        let Some(rules) = rules.checked_sub(1) else {
            ensure((2..=Slots::RETIRED).contains(&generation), "generation")?;
            slots.states.push(ActorState::vacant(generation));
            continue;
        };
        ensure((1..Slots::RETIRED).contains(&generation), "generation")?;
        ensure(usize::from(rules) < catalog.rules.0.len(), "rules")?;
        let actor: ActorRecord = reader.take()?;
        slots.states.push(ActorState { generation, ..actor.to_state(rules, ledger.moment)? });
        slots.actor_count += 1;
        let state = &mut slots.states[slot];
        if actor.has(ActorRecord::HAS_EXTRAS) {
            read_extras(reader, pool.equip(state, (0, 0), catalog, *now)?, catalog)?;
        }
        check_ranges(state, *now)?;
        let (rules, world_time, now) = (catalog.rules.tuning(rules), *now, state.local_time(*now));
        Live::<false> { state, slot, rules, catalog, ledger, now, world_time }.rebuild()?;
    }
    Ok(())
}

#[inline(never)]
fn read_extras(
    reader: &mut Reader<'_>,
    extras: &mut Extras,
    catalog: &Catalog,
) -> Result<(), Error> {
    let record: ExtrasRecord = reader.take()?;
    record.fill(extras)?;
    for shield in &mut extras.shields[..record.shields.into()] {
        *shield = reader.take::<ShieldRecord>()?.into();
    }
    for _ in 0..record.effects {
        let EffectOriginRecord { effect, cause, source } = reader.take()?;
        ensure(usize::from(effect.get()) < catalog.effects.0.len(), "effect")?;
        let running: EffectRecord = reader.take()?;
        extras.effects.push(running.to_effect(
            effect.get(),
            Actor::from_bits(source.get()),
            cause.get(),
        ));
    }
    for _ in 0..record.bases.get() {
        reader.take::<ValueRecord>()?.set_as_base(extras)?;
    }
    reserve_modifiers(extras, catalog)
}

fn read_vacant(
    reader: &mut Reader<'_>,
    record: &WorldRecord,
    slots: &mut Slots,
) -> Result<(), Error> {
    for _ in 0..record.vacant.get() {
        let slot = reader.take::<U32>()?.get();
        let is_free = |state: &&mut ActorState| {
            state.path == Path::Vacant && state.generation < Slots::RETIRED
        };
        let state = slots.states.get_mut(slot as usize).filter(is_free);
        // Marked for now, so that no slot is listed twice.
        state.ok_or(Error::ImpossibleSave("vacant slot"))?.path = Path::Plain;
        slots.vacant.push(slot);
    }
    slots.vacant.iter().for_each(|&slot| slots.states[slot as usize].path = Path::Vacant);
    Ok(())
}

fn read_heals(
    reader: &mut Reader<'_>,
    record: &WorldRecord,
    snapshot: &mut Snapshot,
) -> Result<(), Error> {
    let count = reader.count_of::<HealRecord>(record.heals.get())?;
    snapshot.heals.clear();
    snapshot.heals.reserve(count)?;
    for _ in 0..count {
        let HealRecord { slot, cause, source, amount } = reader.take()?;
        let (slot, source, amount) = (slot.get(), Actor::from_bits(source.get()), amount.get());
        let can_heal = |state: &&mut ActorState| state.path != Path::Vacant && !state.is_down;
        let state = snapshot.slots.states.get_mut(slot as usize).filter(can_heal);
        let state =
            state.filter(|_| (1..=HUGE).contains(&amount)).ok_or(Error::ImpossibleSave("heal"))?;
        snapshot.heals.deposit(
            &mut state.latest_heal,
            BankedHeal { slot, cause: cause.get(), source, amount },
        );
    }
    Ok(())
}
