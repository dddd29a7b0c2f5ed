//! The save of a whole world. It is exact: going on from it equals never having saved.

use super::catalog::{read_catalog, write_catalog};
use super::ensure;
use super::envelope::{Reader, Save, Sink};
use super::records::*;
use super::slots::{read_slots, read_vacant, write_slot};
use crate::actor::{ActorState, Path};
use crate::catalog::Catalog;
use crate::ledger::{BankedHeal, HealBank, Ledger};
use crate::number::HUGE;
use crate::time::{Flicks, MAX_WORLD_TIME};
use crate::world::{ExtrasPool, Slots};
use crate::{Actor, Error, World};
use zerocopy::little_endian::U32;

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
