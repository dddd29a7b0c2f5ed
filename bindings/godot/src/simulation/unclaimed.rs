//! The events of actors without a node. They wait here if the core's queue was emptied for the sake
//! of those that have one.

use super::Simulation;
use std::mem::replace;
use vitals::limits::{EVENT_GRACE_TIME, EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR};
use vitals::limits::{MAX_EVENTS_BASE, MAX_EVENTS_PER_ACTOR};
use vitals::{Event, EventKind};

#[derive(Default)]
pub struct Unclaimed {
    events: Vec<Event>,
    /// How many of the first events a peek has shown, and how many have passed the cap.
    peeked: usize,
    capped: usize,
    lost: f64,
    /// The world's time when the first event arrived, and when the last ones did.
    first_and_last: Option<(f64, f64)>,
    peeked_at: Option<f64>,
}

impl Unclaimed {
    pub fn push(&mut self, event: Event, actors: usize) {
        let most = MAX_EVENTS_PER_ACTOR.saturating_mul(actors).saturating_add(MAX_EVENTS_BASE);
        if event.kind == EventKind::EventsLost {
            self.lost += event.amount;
        } else if self.events.len() < most && self.events.try_reserve(1).is_ok() {
            self.events.push(event);
        } else {
            self.lost += 1.0;
        }
    }

    /// It follows the events of a call that ended at `now`. As in the core, the cap is only for a
    /// game that had neglected them before time last moved, and spares what a peek is yet to show.
    pub fn cap_if_neglected(&mut self, now: f64, actors: usize) {
        let (first, last) = self.first_and_last.unwrap_or((now, now));
        self.first_and_last = Some((first, now));
        if now > last && last - first > EVENT_GRACE_TIME {
            let is_peeking = self.peeked_at.is_some_and(|time| last - time <= EVENT_GRACE_TIME);
            self.cap(if is_peeking { self.peeked } else { self.events.len() }, actors);
        }
    }

    /// Drops those of the events before `end` that lie past their kind's part of the cap.
    fn cap(&mut self, end: usize, actors: usize) {
        let eighth = (EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * actors) / 8;
        let (end, peeked) = (end.max(self.capped), self.peeked);
        for position in self.capped..end {
            let event = self.events[position];
            if self.capped < eighth * event.kind.eighths_of_cap() {
                self.events[self.capped] = event;
                self.capped += 1;
            } else if position < peeked {
                self.peeked -= 1;
            }
        }
        self.lost += self.events.drain(self.capped..end).len() as f64;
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
        let Unclaimed { events, peeked, peeked_at, .. } = &mut *self.unclaimed.borrow_mut();
        *peeked_at = Some(self.world().time());
        events[replace(peeked, events.len())..].into()
    }
}
