//! The events of actors without a node. They wait here if the core's queue was emptied for the sake
//! of those that have one.

use super::Simulation;
use vitals::limits::{EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR};
use vitals::{Event, EventKind};

#[derive(Default)]
pub struct Unclaimed {
    events: Vec<Event>,
    peeked: usize,
    lost: f64,
}

impl Unclaimed {
    pub fn push(&mut self, event: Event, _now: f64, actors: usize) {
        if event.kind == EventKind::EventsLost {
            self.lost += event.amount;
        } else if self.events.len() < EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * actors {
            self.events.push(event);
        } else {
            self.lost += 1.0;
        }
    }
}

impl Simulation {
    /// It follows `emit_signals`.
    pub fn take_events(&self) -> Vec<Event> {
        let (Unclaimed { mut events, lost, .. }, mut world) =
            (self.unclaimed.take(), self.world_mut());
        events.extend(world.take_events());
        if lost > 0.0 {
            let (kind, time) = (EventKind::EventsLost, world.time());
            events.push(Event { kind, time, amount: lost, ..Event::default() });
        }
        events
    }

    /// It follows `emit_signals`.
    pub fn peek_events(&self) -> Vec<Event> {
        self.deliver_events();
        let Unclaimed { events, peeked, .. } = &mut *self.unclaimed.borrow_mut();
        events[std::mem::replace(peeked, events.len())..].into()
    }
}
