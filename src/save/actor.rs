//! The save of one actor. It holds bars as they stand, times from now, and names for numbers, so
//! that it means the same in any world.

use super::definitions::Saved;
use super::ensure;
use super::envelope::{Hasher, Reader, Save, Sink};
use super::possible::check_ranges;
use super::records::*;
use crate::actor::{ActorState, Extras, Live, View};
use crate::catalog::{Catalog, Definitions};
use crate::ledger::Ledger;
use crate::rule::{Shield, Stamina};
use crate::settings::{RULE_SLOTS, RuleValues};
use crate::time::{self, NEVER};
use crate::world::ExtrasPool;
use crate::{Actor, Error, Name, NameKind, Setting, Shape, World};
use zerocopy::little_endian::{I64, U32, U64};

pub(crate) struct ActorSave<'a>(pub &'a World, pub &'a ActorState);

impl Save for ActorSave<'_> {
    const MAGIC: [u8; 8] = *b"VITALS-A";

    fn write_body(&self, sink: &mut impl Sink) {
        let &Self(world, state) = self;
        let (view, mut record) =
            (world.view::<false>(state), ActorRecord::new(state, world.ledger.moment));
        record.health = view.health_with(world.banked(state)).into();
        record.stamina = view.stamina().into();
        record.protected_until = from_now(record.protected_until, &view);
        record.stamina_time = (record.stamina_time.get() - view.now).max(0).into();
        record.flags &= !ActorRecord::SPENT_THIS_MOMENT;
        write_reference(&world.catalog.rules, state.rules, sink);
        sink.put(record);
        if let Some(extras) = &state.extras {
            write_extras(extras, &view, &world.catalog, sink);
        }
    }
}

/// A time that is past counts as now.
fn from_now(time: I64, view: &View<'_, false>) -> I64 {
    time::shifted(time.get(), -view.now).max(0).into()
}

fn write_extras(extras: &Extras, view: &View<'_, false>, catalog: &Catalog, sink: &mut impl Sink) {
    let mut record = ExtrasRecord::new(extras);
    for time in [
        &mut record.paused_at,
        &mut record.regen_from,
        &mut record.next_regen_step,
        &mut record.dash_due,
    ] {
        *time = from_now(*time, view);
    }
    sink.put(record);
    for (layer, &shield) in extras.shields.iter().enumerate().take(view.shield_count()) {
        let mut shield: Shield = shield;
        shield.set(view.shield(layer), view.now);
        shield.shift(-view.now);
        sink.put(ShieldRecord::from(shield));
    }
    for mut effect in extras.effects.iter().copied() {
        effect.shift(-view.now);
        write_reference(&catalog.effects, effect.index, sink);
        write_number(catalog, NameKind::Cause, effect.cause, sink);
        sink.put(EffectRecord::new(&effect));
    }
    write_bases(extras, catalog, sink);
}

/// Those of named damage types go by name, and in the order of their names.
fn write_bases(extras: &Extras, catalog: &Catalog, sink: &mut impl Sink) {
    let mut bases = arrayvec::ArrayVec::<_, RULE_SLOTS>::new();
    for (slot, base) in extras.overrides.bases() {
        let (mut record, index) =
            (ValueRecord::new::<RULE_SLOTS>(slot, base), RuleValues::owner(slot).1);
        let is_per_type = RuleValues::info(slot).shape == Shape::PerDamageType;
        let name = catalog.name_of(NameKind::DamageType, index as u32).filter(|_| is_per_type);
        if name.is_some() {
            record.index.set(0);
        }
        bases.push((name.unwrap_or(&Name::NONE), record));
    }
    bases.sort_unstable_by_key(|(name, record)| {
        (record.setting.get(), name.as_bytes(), record.index.get())
    });
    for (name, record) in bases {
        sink.put_name(name);
        sink.put(record);
    }
}

fn fingerprint(tuning: &impl Saved) -> u64 {
    let mut hasher = Hasher::default();
    tuning.write(&mut hasher);
    hasher.finish()
}

/// A definition goes by its name or, without one, by a hash of its settings.
fn write_reference<T: Saved>(definitions: &Definitions<T>, index: u16, sink: &mut impl Sink) {
    let definition = &definitions.0[usize::from(index)];
    sink.put_name(&definition.name);
    if definition.name.is_none() {
        sink.put(U64::new(fingerprint(&definition.tuning)));
    }
}

fn read_reference<T: Saved>(
    reader: &mut Reader<'_>,
    definitions: &Definitions<T>,
) -> Result<u16, Error> {
    let name = reader.take_name()?;
    if !name.is_none() {
        return definitions
            .find(name.as_str())
            .ok_or(Error::MissingDefinition { kind: T::KIND, name });
    }
    let wanted = reader.take::<U64>()?.get();
    let matches =
        definitions.0.iter().zip(0..).filter(|(known, _)| fingerprint(&known.tuning) == wanted);
    let best = matches.min_by_key(|(known, _)| !known.name.is_none());
    best.map(|(_, index)| index).ok_or(Error::MissingUnnamed(T::KIND))
}

fn write_number(catalog: &Catalog, kind: NameKind, number: u32, sink: &mut impl Sink) {
    let name = catalog.name_of(kind, number);
    sink.put_name(name.unwrap_or(&Name::NONE));
    if name.is_none() {
        sink.put(U32::new(number));
    }
}

/// Reads an actor and fits it to this world. On success only, `catalog` gains the names it brings.
pub(crate) fn read_actor(
    bytes: &[u8],
    catalog: &mut Catalog,
    pool: &mut ExtrasPool,
    ledger: &mut Ledger,
) -> Result<ActorState, Error> {
    let mut reader = Reader::open(bytes, ActorSave::MAGIC)?;
    let rules = read_reference(&mut reader, &catalog.rules)?;
    let record: &ActorRecord = reader.take()?;
    let mut state = ActorState { rules, ..ActorState::vacant(0) };
    record.fill(&mut state, record.phase()?, Stamina::NO_MOMENT)?;
    let may_be_empty = state.is_down || state.stamina.phase.is_worn_out();
    ensure(may_be_empty || state.stamina.value > 0, "stamina")?;
    let name_counts = catalog.names.each_ref().map(|names| names.len());
    let read_rest = || {
        if record.has(ActorRecord::HAS_EXTRAS) {
            read_extras(&mut reader, pool.equip(&mut state, (0, 0), catalog, 0)?, catalog)?;
        } else if catalog.rules.tuning(rules).needs_extras {
            pool.equip(&mut state, (0, 0), catalog, 0)?;
        }
        reader.finish().and_then(|()| check_ranges(&state, 0))
    };
    if let Err(error) = read_rest() {
        catalog.names.iter_mut().zip(name_counts).for_each(|(names, count)| names.truncate(count));
        pool.reclaim(&mut state);
        return Err(error);
    }
    state.shift(ledger.now);
    if let Some(extras) = state.extras.as_mut().filter(|extras| extras.paused_at != NEVER) {
        extras.paused_at = ledger.now;
    }
    Live::new(&mut state, 0, catalog, ledger).fit();
    Ok(state)
}

fn read_extras(
    reader: &mut Reader<'_>,
    extras: &mut Extras,
    catalog: &mut Catalog,
) -> Result<(), Error> {
    let record = ExtrasRecord::read(reader, extras)?;
    for _ in 0..record.effects {
        let index = read_reference(reader, &catalog.effects)?;
        let cause = match reader.take_name()? {
            Name::NONE => reader.take::<U32>()?.get(),
            name => catalog.intern(NameKind::Cause, name.as_str())?,
        };
        extras.effects.push(reader.take::<EffectRecord>()?.to_effect(index, Actor::NONE, cause));
    }
    for _ in 0..record.bases.get() {
        let (name, mut base) = (reader.take_name()?, *reader.take::<ValueRecord>()?);
        if !name.is_none() {
            base.index.set(catalog.intern(NameKind::DamageType, name.as_str())? as u16);
        }
        base.set_as_base(extras)?;
    }
    extras.reserve_overrides(&catalog.effects)
}

impl Live<'_, false> {
    /// Cuts a loaded actor's bars to this world's tuning, and sets them moving by it.
    fn fit(&mut self) {
        let (now, definitions) = (self.now, &self.catalog.effects);
        if let Some(extras) = self.general_extras() {
            extras
                .effects
                .iter_mut()
                .for_each(|effect| effect.retune(definitions.tuning(effect.index), now));
        }
        self.derive();
        let view = self.view();
        let health = view.state.health.min(view.max_health());
        let (stage, stamina, dash) =
            (view.find_stage(health), view.stamina_tuning(), view.dash_tuning());
        let caps: [_; crate::limits::MAX_SHIELDS] =
            core::array::from_fn(|layer| view.at(Setting::ShieldCap, layer));
        if let Some(extras) = self.general_extras() {
            extras.stage = stage;
            extras.dash.retune(&dash, &dash, now);
            for (shield, cap) in extras.shields.iter_mut().zip(caps) {
                shield.set(shield.value.min(cap), now);
            }
        }
        self.state.health = health;
        self.state.stamina.resume(self.state.stamina.value, now, &stamina);
        self.plan();
    }
}
