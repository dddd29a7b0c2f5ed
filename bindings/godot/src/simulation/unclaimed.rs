//! The events of actors without a node. They wait here if the core's queue was emptied for the sake
//! of those that have one.

use super::Simulation;
use vitals::limits::{EVENT_GRACE_TIME, EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR, MAX_EVENTS_BASE};
use vitals::{Event, EventKind};

#[derive(Default)]
pub struct Unclaimed {
    events: Vec<Event>,
    peeked: usize,
    lost: f64,
    /// The world's time when the first event arrived, and when the last ones did.
    first_and_last: Option<(f64, f64)>,
}

impl Unclaimed {
    /// How many may wait once the events of a call that ended at `now` are added. As in the core,
    /// the cap is only for a game that had neglected them before that call.
    pub fn room(&mut self, now: f64, actors: usize) -> usize {
        let (first, last) = self.first_and_last.unwrap_or((now, now));
        self.first_and_last = Some((first, now));
        let is_neglected = last - first > EVENT_GRACE_TIME;
        EVENT_QUEUE_PER_ACTOR * actors
            + if is_neglected { EVENT_QUEUE_BASE } else { MAX_EVENTS_BASE }
    }

    pub fn push(&mut self, event: Event, room: usize) {
        if event.kind == EventKind::EventsLost {
            self.lost += event.amount;
        } else if self.events.len() < room && self.events.try_reserve(1).is_ok() {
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
