//! The save of a whole world. It is exact: going on from it equals never having saved.

use super::catalog::{read_catalog, write_catalog};
use super::ensure;
use super::envelope::{Reader, Save, Sink};
use super::possible::rebuild_bare;
use super::records::*;
use crate::actor::{ActorState, Extras, Live, Path};
use crate::catalog::{Catalog, RulesTuning};
use crate::ledger::{BankedHeal, HealBank, Ledger};
use crate::limits::MAX_ACTORS;
use crate::number::HUGE;
use crate::rule::{Clock, Phase};
use crate::settings::RULE_SLOTS;
use crate::time::{Flicks, MAX_WORLD_TIME};
use crate::world::{ExtrasPool, Slots};
use crate::{Actor, Error, World};
use zerocopy::little_endian::{U16, U32};

pub(crate) struct WorldSave<'a>(pub &'a World);

impl Save for WorldSave<'_> {
    const MAGIC: [u8; 8] = *b"VITALS-W";

    fn write_body(&self, sink: &mut impl Sink) {
        let World { catalog, slots, ledger, .. } = self.0;
        sink.put(WorldRecord {
            now: ledger.now.into(),
            slots: (slots.states.len() as u32).into(),
            vacant: (slots.vacant.len() as u32).into(),
            heals: (ledger.heals.iter().count() as u32).into(),
            friendly_fire: ledger.friendly_fire.into(),
        });
        write_catalog(catalog, sink);
        slots.states.iter().for_each(|state| write_slot(state, ledger.moment, sink));
        slots.vacant.iter().for_each(|&slot| sink.put(U32::new(slot)));
        for BankedHeal { slot, cause, source, amount } in ledger.heals.iter() {
            let (source, amount) = (source.to_bits().into(), amount.into());
            sink.put(HealRecord { slot: slot.into(), cause: cause.into(), source, amount });
        }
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
    let record: &WorldRecord = reader.take()?;
    ensure((0..=MAX_WORLD_TIME).contains(&record.now.get()), "time")?;
    ensure(record.friendly_fire <= 1, "friendly fire")?;
    (snapshot.now, snapshot.friendly_fire) = (record.now.get(), record.friendly_fire == 1);
    read_catalog(&mut reader, &mut snapshot.catalog)?;
    read_slots(&mut reader, record, snapshot, pool, ledger)?;
    read_vacant(&mut reader, record, &mut snapshot.slots)?;
    read_heals(&mut reader, record, snapshot)?;
    reader.finish()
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
    slots.states.drain(count.min(slots.states.len())..).for_each(|mut it| pool.reclaim(&mut it));
    slots.reserve(count)?;
    slots.states.resize_with(count, || ActorState::vacant(0));
    let (mut slot, mut actor_count, mut retired) = (0, 0, 0);
    let clock = Clock { now: *now, moment: ledger.moment };
    loop {
        let bare = read_bare_run(reader, &mut slots.states[slot..], catalog, clock)?;
        (slot, actor_count) = (slot + bare, actor_count + bare);
        let Some(state) = slots.states.get_mut(slot) else { break };
        // The pool gives the last extras first, so a slot gets those back that have room for it.
        pool.reclaim(state);
        let record: &SlotRecord = reader.take()?;
        if record.rules == 0 {
            let generation = record.generation.get();
            ensure((2..=Slots::RETIRED).contains(&generation), "generation")?;
            retired += usize::from(generation == Slots::RETIRED);
            *state = ActorState::vacant(generation);
        } else {
            let (rules, actor) = (record.fill(state, catalog)?, reader.take::<ActorRecord>()?);
            actor.fill(state, actor.phase()?, clock.moment)?;
            if actor.has(ActorRecord::HAS_EXTRAS) {
                read_extras(reader, pool.equip(state, (0, 0), catalog, *now)?, catalog)?;
                let (now, world_time) = (state.local_time(*now), *now);
                Live::<false> { state, slot, rules, catalog, ledger, now, world_time }.rebuild()?;
            } else {
                rebuild_bare(state, rules, clock.now)?;
            }
            actor_count += 1;
        }
        slot += 1;
    }
    slots.actor_count = actor_count;
    ensure(record.vacant.get() as usize == count - actor_count - retired, "number of vacant slots")
}

impl SlotRecord {
    /// For a slot that is not vacant.
    #[inline(always)]
    fn fill<'a>(
        &self,
        state: &mut ActorState,
        catalog: &'a Catalog,
    ) -> Result<&'a RulesTuning, Error> {
        (state.generation, state.rules) = (self.generation.get(), self.rules.get() - 1);
        ensure((1..Slots::RETIRED).contains(&state.generation), "generation")?;
        let rules = catalog.rules.0.get(usize::from(state.rules));
        rules.map(|rules| &rules.tuning).ok_or(Error::ImpossibleSave("rules"))
    }
}

/// Reads and counts the actors that come next and need no extras made or freed. Without any call,
/// this loop stays in registers.
#[inline(never)]
fn read_bare_run(
    reader: &mut Reader<'_>,
    states: &mut [ActorState],
    catalog: &Catalog,
    clock: Clock,
) -> Result<usize, Error> {
    let mut count = 0;
    for (BareRecord { slot, actor }, state) in reader.peek_all().iter().zip(states) {
        if slot.rules == 0 || actor.has(ActorRecord::HAS_EXTRAS) || state.extras.is_some() {
            break;
        }
        let rules = slot.fill(state, catalog)?;
        read_bare(actor, state, rules, clock)?;
        count += 1;
    }
    reader.skip::<BareRecord>(count);
    Ok(count)
}

/// Each arm gets its own copy of the checks, with only those left that concern its phase.
#[inline(always)]
fn read_bare(
    record: &ActorRecord,
    state: &mut ActorState,
    rules: &RulesTuning,
    clock: Clock,
) -> Result<(), Error> {
    macro_rules! by_phase {
        ($($phase:ident),*) => {
            match record.phase()? {$(
                Phase::$phase => {
                    record.fill(state, Phase::$phase, clock.moment)?;
                    rebuild_bare(state, rules, clock.now)
                }
            )*}
        };
    }
    by_phase!(Full, Waiting, Sprinting, Halted, WornWaiting, WornRefilling, Refilling)
}

fn read_extras(
    reader: &mut Reader<'_>,
    extras: &mut Extras,
    catalog: &Catalog,
) -> Result<(), Error> {
    let record: &ExtrasRecord = reader.take()?;
    record.fill(extras)?;
    for shield in &mut extras.shields[..record.shields.into()] {
        *shield = reader.take::<ShieldRecord>()?.into();
    }
    for _ in 0..record.effects {
        let EffectOriginRecord { effect, cause, source } = reader.take()?;
        ensure(usize::from(effect.get()) < catalog.effects.0.len(), "effect")?;
        let running: &EffectRecord = reader.take()?;
        extras.effects.push(running.to_effect(
            effect.get(),
            Actor::from_bits(source.get()),
            cause.get(),
        ));
    }
    let mut previous = None;
    for _ in 0..record.bases.get() {
        let slot = reader.take::<ValueRecord>()?.set_as_base(extras)?;
        ensure(previous.replace(slot) < Some(slot), "base")?;
    }
    extras.reserve_overrides(&catalog.effects)
}

fn read_vacant(
    reader: &mut Reader<'_>,
    record: &WorldRecord,
    slots: &mut Slots,
) -> Result<(), Error> {
    slots.vacant.clear();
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
    // The bank has joined any that it would never have kept apart.
    ensure(snapshot.heals.len() == count, "heal")
}
