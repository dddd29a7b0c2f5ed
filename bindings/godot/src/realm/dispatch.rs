//! Turns events into signals.
//!
//! Each node queues its own events, so that they come in order even when a handler raises more.
//! A call emits for the nodes that it touched, and leaves the rest to the call around it.

use super::{Realm, Seat};
use crate::engine::has_listeners;
use crate::problem::{Checked, Problem, report};
use crate::records::{Record, VitalsEvent};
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

pub struct Dispatch {
    /// By kind.
    signals: [StringName; EventKind::ALL.len()],
    /// The nodes that have events to emit. Each call under way owns a stretch of it.
    waiting: RefCell<Vec<Rc<Seat>>>,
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
            signals: EventKind::ALL
                .map(|kind| StringName::from(&format!("{kind:?}").to_snake_case())),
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
            let Some(seat) = waiting.borrow().get(position).cloned() else { break };
            while let Some(event) = seat.next_event() {
                self.emit(&seat, event);
            }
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
                    seat.queue_event(*event);
                    waiting.borrow_mut().push(seat);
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

    fn emit(&self, seat: &Seat, event: Event) {
        use EventKind::*;
        let signal = &self.dispatch.signals[event.kind as usize];
        if !has_listeners(&seat.node, signal) {
            return;
        }
        let argument = match event.kind {
            Damaged | Healed | Downed | EffectApplied | EffectEnded => {
                Some(self.record(event).to_variant())
            }
            Regenerated | MaxChanged | StaminaSpent => Some(event.amount.to_variant()),
            ShieldBroken | ShieldRestored | StageLost | StageRegained | DashUsed | DashRegained => {
                Some(event.index.to_variant())
            }
            Revived | ProtectionEnded | RefillStarted | StaminaFull | WornOut | Recovered
            | DashReady | EventsLost => None,
        };
        seat.emit(signal, argument.as_slice());
    }

    pub fn record(&self, event: Event) -> Gd<VitalsEvent> {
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
        self.dispatch.unclaimed.borrow_mut().clear();
        self.dispatch.lost.set(0.0);
    }
}
