//! An actor to change, with the parts of its world that it needs.

use super::{ActorState, Extras, Origin, View};
use crate::catalog::{Catalog, RulesTuning};
use crate::ledger::{Lane, Ledger};
use crate::number::Amount;
use crate::rule::{Clock, StaminaNews};
use crate::time::Flicks;
use crate::{Actor, Event, EventKind, FLICKS_PER_SECOND, Setting};

pub(crate) struct Live<'a, const PLAIN: bool> {
    pub state: &'a mut ActorState,
    pub slot: usize,
    pub rules: &'a RulesTuning,
    pub catalog: &'a Catalog,
    pub ledger: &'a mut Ledger,
    /// The actor's own time.
    pub now: Flicks,
    /// The world's time, as events show it.
    pub seconds: f64,
}

impl<'a, const PLAIN: bool> Live<'a, PLAIN> {
    #[inline(always)]
    pub fn new(
        state: &'a mut ActorState,
        slot: usize,
        catalog: &'a Catalog,
        ledger: &'a mut Ledger,
    ) -> Self {
        let (rules, seconds) = (catalog.rules.tuning(state.rules), ledger.seconds);
        let now = if PLAIN { ledger.now } else { state.local_time(ledger.now) };
        Self { state, slot, rules, catalog, ledger, now, seconds }
    }

    /// The same actor on the general path, which keeps rare work out of the plain one.
    #[inline(always)]
    pub fn general(&mut self) -> Live<'_, false> {
        let Self { slot, rules, catalog, now, seconds, .. } = *self;
        Live { state: self.state, slot, rules, catalog, ledger: self.ledger, now, seconds }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_, PLAIN> {
        View { state: self.state, rules: self.rules, now: self.now }
    }

    #[inline(always)]
    pub fn get(&self, setting: Setting) -> i64 {
        self.view().get(setting)
    }

    #[inline(always)]
    pub fn general_extras(&mut self) -> Option<&mut Extras> {
        if PLAIN { None } else { self.state.extras.as_deref_mut() }
    }

    /// Moves on to a time within an advance.
    #[inline(always)]
    pub fn skip_to(&mut self, time: Flicks) {
        (self.now, self.seconds) = (time, self.view().quotient(time, FLICKS_PER_SECOND));
    }

    #[inline(always)]
    pub fn clock(&self) -> Clock {
        Clock { now: self.now, moment: self.ledger.moment }
    }

    /// Books wake-ups after a command.
    #[inline(always)]
    pub fn book(&mut self) {
        self.state.book(self.slot, &mut self.ledger.wheel, self.ledger.now);
    }

    /// `book`, when only the timer in `lane` has moved, to `due`.
    #[inline(always)]
    pub fn book_only(&mut self, lane: Lane, due: Flicks) {
        if PLAIN { self.ledger.wheel.book_quickly(lane, self.slot, due) } else { self.book() }
    }

    #[inline(always)]
    pub fn event(&self, kind: EventKind, origin: Origin) -> Event {
        Event {
            kind,
            actor: Actor::new(self.slot, self.state.generation),
            time: self.seconds,
            source: origin.source,
            cause: origin.cause,
            effect: origin.effect,
            damage_type: origin.damage_type,
            ..Event::default()
        }
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        if PLAIN {
            self.ledger.events.push_into_room(event)
        } else {
            self.ledger.events.push(event)
        }
    }

    #[inline(always)]
    pub fn raise(&mut self, kind: EventKind) {
        self.push(self.event(kind, Origin::NONE));
    }

    #[inline(always)]
    pub fn raise_amount(&mut self, kind: EventKind, amount: Amount, origin: Origin) {
        self.push(Event { amount: self.view().points(amount), ..self.event(kind, origin) });
    }

    #[inline]
    pub fn raise_index(&mut self, kind: EventKind, index: usize, origin: Origin) {
        self.push(Event { index: index as u16, ..self.event(kind, origin) });
    }

    #[inline(always)]
    pub fn announce(&mut self, news: StaminaNews) {
        if news.worn_out {
            self.raise(EventKind::WornOut);
        }
        if news.recovered {
            self.raise(EventKind::Recovered);
        }
        if news.refill_started {
            self.raise(EventKind::RefillStarted);
        }
        if news.full {
            self.raise(EventKind::StaminaFull);
        }
    }
}
