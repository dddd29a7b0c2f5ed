//! The event queue.

use crate::limits::{EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR, MAX_ACTIVE_EFFECTS};
use crate::memory::reserve_total;
use crate::time::{self, Flicks};
use crate::{Error, Event, EventKind};
use alloc::vec::Vec;

/// More than any one command raises, with a place to report losses.
const HEADROOM: usize = 2 * MAX_ACTIVE_EFFECTS + 32;

#[derive(Debug)]
pub(crate) struct EventQueue {
    queued: Vec<Event>,
    /// The last take, which the caller may still be reading.
    taken: Vec<Event>,
    /// Below this length an event of any kind fits without a second thought.
    room: usize,
    cap: usize,
    lost: u64,
    /// One bit for each kind.
    enabled: u32,
}

impl EventQueue {
    pub const NEW: Self = Self {
        queued: Vec::new(),
        taken: Vec::new(),
        room: 0,
        cap: EVENT_QUEUE_BASE,
        lost: 0,
        enabled: u32::MAX,
    };

    pub fn set_enabled(&mut self, kind: EventKind, enabled: bool) {
        self.enabled = self.enabled & !(1 << kind as u32) | u32::from(enabled) << kind as u32;
    }

    pub fn set_actor_count(&mut self, actors: usize) {
        self.cap = EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * actors;
        self.measure_room();
    }

    /// Allocates ahead for one command and `more` events, so that a failure changes nothing.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let wanted = self.queued.len() + HEADROOM + more;
        if wanted <= self.queued.capacity() || self.grow(wanted) {
            Ok(())
        } else {
            Err(Error::OutOfMemory)
        }
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        if self.enabled >> event.kind as u32 & 1 != 0
            && (self.queued.len() < self.room || self.admit(event.kind))
        {
            self.queued.push(event);
        }
    }

    pub fn take(&mut self, now: Flicks) -> &[Event] {
        let lost = core::mem::take(&mut self.lost);
        let kind = EventKind::EventsLost;
        if lost > 0 && self.enabled >> kind as u32 & 1 != 0 && self.queued.try_reserve(1).is_ok() {
            let (amount, time) = (lost as f64, time::seconds(now));
            self.queued.push(Event { kind, amount, time, ..Event::default() });
        }
        core::mem::swap(&mut self.queued, &mut self.taken);
        self.clear();
        &self.taken
    }

    /// Drops what is queued. The last take stays as it is.
    pub fn clear(&mut self) {
        self.queued.clear();
        self.lost = 0;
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

    #[cold]
    fn admit(&mut self, kind: EventKind) -> bool {
        let length = self.queued.len();
        let fits = length < self.cap_for(kind) && self.grow(length + 2);
        self.lost += u64::from(!fits);
        fits
    }

    #[cold]
    fn grow(&mut self, wanted: usize) -> bool {
        // One place past the cap is for reporting losses.
        let (capacity, most) = (self.queued.capacity(), self.cap + 1);
        let is_enough = wanted.min(most) <= capacity
            || reserve_total(
                &mut self.queued,
                (wanted + wanted / 2).min(most.max(capacity + capacity / 8)),
            )
            .is_ok();
        self.measure_room();
        is_enough
    }

    fn measure_room(&mut self) {
        self.room = self.queued.capacity().saturating_sub(1).min(self.cap_for(EventKind::Damaged));
    }
}
