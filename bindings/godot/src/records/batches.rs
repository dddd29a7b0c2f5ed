//! What batches give back: packed arrays with an entry for each actor or event.

use super::{Lent, Record, VitalsEvent};
use crate::arguments::handle;
use crate::problem::{Checked, Report, main_thread};
use crate::realm::Realm;
use godot::prelude::*;
use std::cell::OnceCell;
use std::rc::Weak;
use vitals::Event;

record! {
    /// What a batch of commands did, in the order of its actors.
    VitalsResults(it: (PackedFloat64Array, PackedByteArray))
    /// What each had taken, healed or spent.
    get_amounts: PackedFloat64Array = it.0.clone();
    /// Each one's `Vitals.Outcome`.
    get_outcomes: PackedByteArray = it.1.clone();
}

record! {
    /// A batch of readings, in the order of its actors. One that does not exist reads as 0.
    VitalsLevels(it: (PackedFloat64Array, PackedFloat64Array))
    /// Each one's health.
    get_health: PackedFloat64Array = it.0.clone();
    /// Each one's stamina.
    get_stamina: PackedFloat64Array = it.1.clone();
}

/// A column is made when it is first read.
#[derive(Default)]
pub struct Taken {
    events: Vec<Event>,
    realm: Weak<Realm>,
    kinds: OnceCell<PackedByteArray>,
    actors: OnceCell<PackedInt64Array>,
    sources: OnceCell<PackedInt64Array>,
    amounts: OnceCell<PackedFloat64Array>,
}

impl Taken {
    fn column<T: godot::meta::PackedElement>(
        &self,
        cache: &OnceCell<PackedArray<T>>,
        value: impl Fn(&Event) -> T,
    ) -> PackedArray<T> {
        cache.get_or_init(|| self.events.iter().map(value).collect()).clone()
    }
}

record! {
    /// The events of a world's actors that have no node. Each actor's come in time order.
    VitalsEvents(it: Taken)
    /// How many there are.
    get_count: i64 = it.events.len() as i64;
    /// Each one's `Vitals.EventKind`.
    get_kinds: PackedByteArray = it.column(&it.kinds, |event| event.kind as u8);
    /// The actor that each happened to.
    get_actors: PackedInt64Array = it.column(&it.actors, |event| handle(event.actor));
    /// Each one's source actor, or 0.
    get_source_actors: PackedInt64Array = it.column(&it.sources, |event| handle(event.source));
    /// Each one's amount.
    get_amounts: PackedFloat64Array = it.column(&it.amounts, |event| event.amount);
}

#[godot_api(secondary)]
impl VitalsEvents {
    /// One event in full.
    #[func]
    fn at(&self, position: i64) -> Option<Gd<VitalsEvent>> {
        let Taken { events, realm, .. } = &self.raw;
        let record = || -> Checked<_> {
            main_thread()?;
            let event = usize::try_from(position).ok().and_then(|position| events.get(position));
            let event = event.ok_or_else(|| format!("no event {position} in {}", events.len()))?;
            Ok(realm.upgrade().ok_or("the events' world is gone")?.record(*event).to_godot())
        };
        record().or_report()
    }
}

impl VitalsEvents {
    pub fn taken(events: Vec<Event>, realm: Weak<Realm>) -> Lent<Self> {
        Self::of(Taken { events, realm, ..Taken::default() })
    }
}
