//! A world's actors and vacant slots in its save.

use super::Snapshot;
use super::ensure;
use super::envelope::{Reader, Sink};
use super::possible::{check_ranges, rebuild_bare};
use super::records::*;
use crate::actor::{ActorState, Extras, Live, Path};
use crate::bits::{WORD, set_bits};
use crate::catalog::{Catalog, RulesTuning};
use crate::ledger::Ledger;
use crate::limits::MAX_ACTORS;
use crate::memory::prefetch;
use crate::rule::{Clock, Phase};
use crate::settings::RULE_SLOTS;
use crate::world::{ExtrasPool, Slots};
use crate::{Actor, Error};
use zerocopy::little_endian::{U16, U32};

#[inline(always)]
pub(super) fn write_slot(state: &ActorState, moment: i64, sink: &mut impl Sink) {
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

pub(super) fn read_slots(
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
                check_ranges(state, *now)?;
                let now = state.local_time(*now);
                Live { now, ..Live::new(state, slot, catalog, ledger) }.rebuild()?;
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

/// Reads and counts the actors that come next and need no extras made or freed. It takes each block
/// of them phase by phase, because a neighbour's phase is a branch that cannot be predicted.
#[inline(never)]
fn read_bare_run(
    reader: &mut Reader<'_>,
    states: &mut [ActorState],
    catalog: &Catalog,
    clock: Clock,
) -> Result<usize, Error> {
    let mut total = 0;
    for (records, states) in reader.peek_all().chunks(WORD).zip(states.chunks_mut(WORD)) {
        let (mut in_phase, mut count) = ([0u64; Phase::ALL.len()], 0);
        for (BareRecord { slot, actor }, state) in records.iter().zip(&*states) {
            if slot.rules == 0 || actor.has(ActorRecord::HAS_EXTRAS) || state.extras.is_some() {
                break;
            }
            prefetch(core::ptr::from_ref(state).wrapping_add(WORD));
            prefetch(core::ptr::from_ref(actor).wrapping_byte_add(WORD * size_of::<BareRecord>()));
            in_phase[actor.phase()? as usize] |= 1 << count;
            count += 1;
        }
        // Each phase gets its own copy of the checks, with only those left that concern it.
        macro_rules! read_phases {
            ($($phase:ident),*) => {
                let _is_every_phase = |phase| match phase { $(Phase::$phase)|* => () };
                $(read_phase(Phase::$phase, &in_phase, records, states, catalog, clock)?;)*
            };
        }
        read_phases!(Full, Waiting, Sprinting, Halted, WornWaiting, WornRefilling, Refilling);
        total += count;
        if count < WORD {
            break;
        }
    }
    reader.skip::<BareRecord>(total);
    Ok(total)
}

/// `in_phase` has a bit for each of the `records` in each phase.
#[inline(always)]
fn read_phase(
    phase: Phase,
    in_phase: &[u64],
    records: &[BareRecord],
    states: &mut [ActorState],
    catalog: &Catalog,
    clock: Clock,
) -> Result<(), Error> {
    for position in set_bits(in_phase[phase as usize]) {
        let (BareRecord { slot, actor }, state) = (&records[position], &mut states[position]);
        let rules = slot.fill(state, catalog)?;
        actor.fill(state, phase, clock.moment)?;
        rebuild_bare(state, rules, clock.now)?;
    }
    Ok(())
}

fn read_extras(
    reader: &mut Reader<'_>,
    extras: &mut Extras,
    catalog: &Catalog,
) -> Result<(), Error> {
    let record = ExtrasRecord::read(reader, extras)?;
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

pub(super) fn read_vacant(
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
