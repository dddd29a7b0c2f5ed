//! The event queue.

use crate::limits::{EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR, MAX_ACTIVE_EFFECTS};
use crate::memory::reserve_total;
use crate::{Error, Event, EventKind};
use alloc::vec::Vec;

/// More than one command raises, or one instant of a plain actor.
const HEADROOM: usize = 2 * MAX_ACTIVE_EFFECTS + 32;

#[derive(Debug)]
pub(crate) struct EventQueue {
    /// Filled to its capacity, so that writing an event needs no branch.
    buffer: Vec<Event>,
    length: usize,
    peeked: usize,
    /// Below this length, `HEADROOM` more events of any kind fit.
    room: usize,
    /// The last take, which the caller may still be reading.
    taken: Vec<Event>,
    cap: usize,
    lost: u64,
    /// 1 for each kind that is queued, and 0 for the others.
    enabled: [u8; EventKind::ALL.len()],
}

impl EventQueue {
    pub const NEW: Self = Self {
        buffer: Vec::new(),
        length: 0,
        peeked: 0,
        room: 0,
        taken: Vec::new(),
        cap: EVENT_QUEUE_BASE,
        lost: 0,
        enabled: [1; _],
    };

    pub fn set_enabled(&mut self, kind: EventKind, enabled: bool) {
        self.enabled[kind as usize] = enabled.into();
    }

    pub fn set_actor_count(&mut self, actors: usize) {
        self.cap = EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * actors;
        self.measure_room();
    }

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.length < self.room
    }

    /// Allocates ahead for one command and `more` events, so that a failure changes nothing.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let fits = self.length + more < self.room || self.grow(self.length + more + HEADROOM + 1);
        if fits { Ok(()) } else { Err(Error::OutOfMemory) }
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        if self.has_room() || self.admit(event.kind) {
            self.push_into_room(event);
        }
    }

    /// `push`, for the first `HEADROOM` events after `has_room`.
    #[inline(always)]
    pub fn push_into_room(&mut self, event: Event) {
        let length = self.length;
        self.length = length + usize::from(self.enabled[event.kind as usize]);
        self.buffer[length] = event;
    }

    #[inline]
    pub fn take(&mut self, time: f64) -> &[Event] {
        if self.lost > 0 && self.length < self.buffer.len() {
            let amount = self.lost as f64;
            self.push_into_room(Event {
                kind: EventKind::EventsLost,
                amount,
                time,
                ..Event::default()
            });
        }
        let length = self.length;
        core::mem::swap(&mut self.buffer, &mut self.taken);
        self.clear();
        &self.taken[..length]
    }

    pub fn peek(&mut self) -> &[Event] {
        &self.buffer[core::mem::replace(&mut self.peeked, self.length)..self.length]
    }

    pub fn memory(&self) -> usize {
        (self.buffer.capacity() + self.taken.capacity()) * size_of::<Event>()
    }

    /// Drops what is queued. The last take stays as it is.
    #[inline]
    pub fn clear(&mut self) {
        (self.length, self.peeked, self.lost) = (0, 0, 0);
        self.measure_room();
    }

    /// The length at which `kind` is dropped. Lesser kinds leave the last eighths to greater ones.
    fn cap_for(&self, kind: EventKind) -> usize {
        use EventKind::*;
        let eighths = match kind {
            Downed | Revived => 8,
            ShieldBroken | ShieldRestored | StageLost | StageRegained | MaxChanged => 7,
            EffectApplied | EffectEnded => 7,
            _ => 6,
        };
        self.cap / 8 * eighths
    }

    /// It leaves a place free, to report losses.
    #[cold]
    fn admit(&mut self, kind: EventKind) -> bool {
        if self.enabled[kind as usize] == 0 {
            return false;
        }
        let fits = self.length < self.cap_for(kind) && self.grow(self.length + 2);
        self.lost += u64::from(!fits);
        fits
    }

    #[cold]
    fn grow(&mut self, wanted: usize) -> bool {
        let (size, most) = (self.buffer.len(), self.cap + 1);
        if wanted.min(most) > size {
            // The last step overshoots, so that a cap that creeps up with each spawn costs no copy.
            let new_size = if 2 * wanted > most { most + most / 8 } else { wanted + wanted / 2 };
            if reserve_total(&mut self.buffer, new_size).is_err() {
                return false;
            }
            self.buffer.resize(new_size, Event::default());
            self.measure_room();
        }
        true
    }

    #[inline]
    fn measure_room(&mut self) {
        self.room =
            self.buffer.len().min(self.cap_for(EventKind::Damaged)).saturating_sub(HEADROOM);
    }
}
