//! The events of actors without a node, as packed arrays.

use super::VitalsWorld;
use crate::arguments::handle;
use crate::problem::{Checked, Report, main_thread};
use crate::records::{Pooled, Record, VitalsEvent, record};
use crate::simulation::Simulation;
use godot::prelude::*;
use std::cell::OnceCell;
use std::rc::{Rc, Weak};
use vitals::Event;

/// A column is made when it is first read.
#[derive(Default)]
pub struct Taken {
    events: Vec<Event>,
    simulation: Weak<Simulation>,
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
        let Taken { events, simulation, .. } = &self.raw;
        let record = || -> Checked<_> {
            main_thread()?;
            let event = usize::try_from(position).ok().and_then(|position| events.get(position));
            let event = event.ok_or_else(|| format!("no event {position} in {}", events.len()))?;
            let sim = simulation.upgrade().ok_or("the events' world is gone")?;
            Ok(VitalsEvent::resolved(*event, &*sim).to_godot())
        };
        record().or_report()
    }
}

#[godot_api(secondary)]
impl VitalsWorld {
    /// The events since the last take, of the actors that have no node to emit them.
    #[func(gd_self)]
    fn take_events(this: Gd<Self>) -> Pooled<VitalsEvents> {
        events_of(&this, Simulation::take_events)
    }

    /// Those events since the last peek or take, which stay queued for the next take.
    #[func(gd_self)]
    fn peek_events(this: Gd<Self>) -> Pooled<VitalsEvents> {
        events_of(&this, Simulation::peek_events)
    }
}

fn events_of(world: &Gd<VitalsWorld>, get: fn(&Simulation) -> Vec<Event>) -> Pooled<VitalsEvents> {
    let Some(sim) = world.bind().simulation().or_report() else { return Pooled::default() };
    sim.emit_signals();
    Record::of(Taken { events: get(&sim), simulation: Rc::downgrade(&sim), ..Taken::default() })
}
