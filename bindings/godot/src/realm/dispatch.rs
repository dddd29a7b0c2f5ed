//! Turns events into signals.
//!
//! A call emits the events that it raised, and leaves older ones to the call around it. The exception
//! is a node's own older events, which go first, so that each node's signals keep their order.

use super::{Realm, Seat};
use crate::engine::Emitter;
use crate::problem::{Checked, Problem, report};
use crate::records::{Lent, Record, VitalsEvent};
use godot::prelude::*;
use heck::ToSnakeCase;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use vitals::limits::{EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR};
use vitals::{Event, EventKind, NameKind};

/// Signals from deeper handlers than this wait until the handler returns.
const MAX_DEPTH: u32 = 16;
/// A chain reaction that is longer than this is taken for a loop.
const MAX_DEEP_COMMANDS: usize = 20_000;

struct Waiting {
    seat: Rc<Seat>,
    event: Event,
    /// Where the node's event before this one lies, if that had not been emitted.
    after: Option<usize>,
}

/// What a node keeps for dispatch.
#[derive(Default)]
pub struct Outbox {
    /// Where its latest event lies, until that is emitted.
    latest: Cell<Option<usize>>,
    /// A bit for each kind that had a listener last time, and so is emitted without asking first.
    heard: Cell<u32>,
    emissions: Cell<u32>,
}

impl Outbox {
    pub fn is_emitting(&self) -> bool {
        self.emissions.get() > 0
    }

    /// For a node that has lost its actor, whose events are skipped.
    pub fn forget(&self) {
        self.latest.take();
    }
}

pub struct Dispatch {
    /// By kind.
    signals: [Emitter; EventKind::ALL.len()],
    /// Each call under way owns a stretch of it. An entry is emptied as it is emitted.
    waiting: RefCell<Vec<Option<Waiting>>>,
    depth: Cell<u32>,
    /// The commands given at [`MAX_DEPTH`] since the outermost call began.
    deep_commands: Cell<usize>,
    is_runaway: Cell<bool>,
    /// The events of actors without a node, in a world that has nodes too.
    unclaimed: RefCell<Vec<Event>>,
    lost: Cell<f64>,
}

impl Dispatch {
    pub fn new() -> Self {
        Self {
            signals: EventKind::ALL.map(|kind| Emitter::new(&format!("{kind:?}").to_snake_case())),
            waiting: RefCell::default(),
            depth: Cell::default(),
            deep_commands: Cell::default(),
            is_runaway: Cell::default(),
            unclaimed: RefCell::default(),
            lost: Cell::default(),
        }
    }
}

impl Realm {
    /// Ends a loop of handlers by refusing their commands, so that no signal has to be dropped.
    #[inline]
    pub(super) fn check_runaway(&self) -> Checked<()> {
        let Dispatch { depth, deep_commands, is_runaway, .. } = &self.dispatch;
        if is_runaway.get() {
            return Err(Problem::KNOWN);
        }
        if depth.get() >= MAX_DEPTH {
            deep_commands.set(deep_commands.get() + 1);
            if deep_commands.get() > MAX_DEEP_COMMANDS {
                is_runaway.set(true);
                return Err("signal handlers keep setting each other off: their commands are \
                            refused until the first call returns"
                    .into());
            }
        }
        Ok(())
    }

    pub fn emit_signals(&self) {
        if self.seat_count.get() == 0 && !self.is_shared {
            return;
        }
        let Dispatch { waiting, depth, deep_commands, is_runaway, .. } = &self.dispatch;
        let start = waiting.borrow().len();
        self.deliver_events();
        if depth.get() >= MAX_DEPTH || waiting.borrow().len() == start {
            return;
        }
        depth.set(depth.get() + 1);
        for position in start.. {
            if position == waiting.borrow().len() {
                break;
            }
            self.emit_older_than(position);
            self.emit_at(position);
        }
        waiting.borrow_mut().truncate(start);
        depth.set(depth.get() - 1);
        if depth.get() == 0 {
            deep_commands.set(0);
            is_runaway.set(false);
        }
    }

    /// Hands the core's events to their nodes.
    fn deliver_events(&self) {
        let Dispatch { waiting, unclaimed, lost, .. } = &self.dispatch;
        let mut world = self.world_mut();
        let cap = EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * world.actor_count();
        for event in world.take_events() {
            match self.seat(event.actor) {
                Some(seat) => {
                    let mut waiting = waiting.borrow_mut();
                    let after = seat.outbox.latest.replace(Some(waiting.len()));
                    waiting.push(Some(Waiting { seat, event: *event, after }));
                }
                None if event.kind == EventKind::EventsLost => lost.set(lost.get() + event.amount),
                None if self.is_shared => {}
                None if unclaimed.borrow().len() < cap => unclaimed.borrow_mut().push(*event),
                None => lost.set(lost.get() + 1.0),
            }
        }
        drop(world);
        if self.is_shared && lost.get() > 0.0 {
            report(
                format!("{} signals were dropped: the event queue was full", lost.take()).into(),
            );
        }
    }

    #[inline]
    fn emit_older_than(&self, mut position: usize) {
        let (waiting, mut older) = (self.dispatch.waiting.borrow(), Vec::new());
        while let Some(Waiting { after: Some(after), .. }) = waiting[position]
            && waiting[after].is_some()
        {
            older.push(after);
            position = after;
        }
        drop(waiting);
        older.into_iter().rev().for_each(|position| self.emit_at(position));
    }

    fn emit_at(&self, position: usize) {
        let taken = self.dispatch.waiting.borrow_mut()[position].take();
        let Some(Waiting { seat, event, .. }) =
            taken.filter(|it| it.seat.actor() == it.event.actor)
        else {
            return;
        };
        let Outbox { latest, heard, emissions } = &seat.outbox;
        latest.set(latest.get().filter(|&latest| latest != position));
        let (signal, bit) = (&self.dispatch.signals[event.kind as usize], 1 << event.kind as u32);
        if heard.get() & bit != 0 || signal.may_be_heard(&seat.node) {
            emissions.set(emissions.get() + 1);
            let is_heard = self.with_argument(event, |argument| signal.emit(&seat.node, argument));
            emissions.set(emissions.get() - 1);
            heard.set(if is_heard { heard.get() | bit } else { heard.get() & !bit });
        }
    }

    /// It matches the signals that `Vitals` declares.
    fn with_argument(&self, event: Event, emit: impl FnOnce(Option<&Variant>) -> bool) -> bool {
        use EventKind::*;
        match event.kind {
            Damaged | Healed | Downed | EffectApplied | EffectEnded => {
                emit(Some(self.record(event).variant()))
            }
            Regenerated | MaxChanged | StaminaSpent => emit(Some(&event.amount.to_variant())),
            ShieldBroken | ShieldRestored | StageLost | StageRegained | DashUsed | DashRegained => {
                emit(Some(&event.index.to_variant()))
            }
            Revived | ProtectionEnded | RefillStarted | StaminaFull | WornOut | Recovered
            | DashReady | EventsLost => emit(None),
        }
    }

    pub fn record(&self, event: Event) -> Lent<VitalsEvent> {
        let damage_type = self.name(NameKind::DamageType, event.damage_type.into());
        Record::of((event, self.origin(event.source, event.cause, event.effect), damage_type))
    }

    /// The events of actors without a node, since the last take. It follows `emit_signals`.
    pub fn take_events(&self) -> Vec<Event> {
        let Dispatch { unclaimed, lost, .. } = &self.dispatch;
        let (mut events, mut world) = (unclaimed.take(), self.world_mut());
        events.extend(world.take_events());
        if lost.get() > 0.0 {
            let (kind, time) = (EventKind::EventsLost, world.time());
            events.push(Event { kind, time, amount: lost.take(), ..Event::default() });
        }
        events
    }

    pub(super) fn drop_events(&self) {
        let mut waiting = self.dispatch.waiting.borrow_mut();
        waiting.iter_mut().filter_map(Option::take).for_each(|it| it.seat.outbox.forget());
        self.dispatch.unclaimed.borrow_mut().clear();
        self.dispatch.lost.set(0.0);
    }
}
