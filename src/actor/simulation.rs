//! The one way to change an actor, which commits on the way out.

use super::write::{Instant, Touched};
use super::{ActorMut, ActorRef};
use crate::catalog::Catalog;
use crate::error::Error;
use crate::events::{EventQueue, HEADROOM};
use crate::limits::MAX_ACTIVE_EFFECTS;
use crate::number::Floats;
use crate::profile::Profiles;
use crate::store::{Core, Flags, Store};
use crate::time::{self, Flicks};
use crate::types::Actor;
use crate::wheel::Wheel;
use branches::unlikely;

/// What the commands on any actor use.
#[derive(Debug)]
pub(crate) struct Shared {
    pub now: Flicks,
    /// `now`, as events show it.
    pub seconds: f64,
    /// Counts advances. It is compared, never saved, so it does not depend on the frame rate.
    pub moment: u64,
    /// 1, where the compiler cannot see that.
    probe: f64,
    pub friendly_fire: bool,
    pub events: EventQueue,
    pub store: Store,
    pub catalog: Catalog,
}

impl Shared {
    /// Whether hits between these teams are refused. Team 0 is no team.
    #[inline]
    pub fn is_friendly(&self, source_team: u16, team: u16) -> bool {
        source_team != 0 && source_team == team && !self.friendly_fire
    }

    #[inline]
    pub fn set_time(&mut self, now: Flicks) {
        (self.now, self.seconds) = (now, time::seconds(now));
    }

    #[inline]
    pub fn floats(&self) -> Floats {
        Floats::probe(self.probe)
    }

    /// What the actor's clock shows.
    #[inline]
    pub fn own_time(&self, core: &Core, slot: usize) -> Flicks {
        #[cold]
        fn by_own_clock(shared: &Shared, slot: usize) -> Flicks {
            shared.store.extras(slot).clock.own_time(shared.now)
        }
        if unlikely(core.has(Flags::OWN_CLOCK)) { by_own_clock(self, slot) } else { self.now }
    }
}

/// All of a world but the actors' cores, which are lent to it one at a time.
#[derive(Debug)]
pub(crate) struct Simulation {
    pub shared: Shared,
    pub profiles: Profiles,
    pub wheel: Wheel,
}

/// Whether a change keeps what a lower max cuts off a bar, for the rest of the moment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cutting {
    ForNow,
    ForGood,
}

impl Simulation {
    pub fn new() -> Result<Self, Error> {
        let shared = Shared {
            now: 0,
            seconds: 0.0,
            moment: 1,
            probe: 1.0,
            friendly_fire: false,
            events: EventQueue::NEW,
            store: Store::default(),
            catalog: Catalog::new()?,
        };
        Ok(Self { shared, profiles: Profiles::default(), wheel: Wheel::default() })
    }

    #[inline(always)]
    pub fn view<'a>(&'a self, core: &'a Core, actor: Actor) -> ActorRef<'a> {
        let (slot, shared) = (actor.index(), &self.shared);
        let (profile, now) = (&self.profiles[core.profile], shared.own_time(core, slot));
        ActorRef { core, slot, profile, store: &shared.store, now, floats: shared.floats() }
    }

    /// Allocates for a command that may change an actor's effects or settings.
    #[inline]
    pub fn reserve_for_settings(&mut self) -> Result<(), Error> {
        let Shared { events, store, .. } = &mut self.shared;
        events.reserve(HEADROOM + store.effects.used().min(MAX_ACTIVE_EFFECTS))?;
        self.reserve_profiles(1)
    }

    /// Lets this many actors get settings that no actor has yet.
    #[inline]
    pub fn reserve_profiles(&mut self, actors: usize) -> Result<(), Error> {
        self.shared.store.extras.reserve(actors)?;
        self.profiles.reserve(actors)
    }

    /// Runs a command. Whatever it needs has been allocated.
    #[inline(always)]
    pub fn edit<T>(
        &mut self,
        core: &mut Core,
        actor: Actor,
        command: impl FnOnce(&mut ActorMut<'_>) -> T,
    ) -> T {
        self.edit_cutting(core, actor, Cutting::ForNow, command)
    }

    #[inline(always)]
    pub(super) fn edit_cutting<T>(
        &mut self,
        core: &mut Core,
        actor: Actor,
        cutting: Cutting,
        command: impl FnOnce(&mut ActorMut<'_>) -> T,
    ) -> T {
        let (shared, was_due) = (&self.shared, core.next_due());
        let now = shared.own_time(core, actor.index());
        let at = Instant { now, seconds: shared.seconds, floats: shared.floats() };
        let (result, touched) = self.run(core, actor, at, cutting, command);
        // A timer that was put off needs no booking: the early wake-up books again.
        if core.next_due() < was_due || touched.clock {
            self.book(core, actor.index());
        }
        result
    }

    /// `edit` at any instant, for a caller that books.
    #[inline(always)]
    pub(super) fn run<T>(
        &mut self,
        core: &mut Core,
        handle: Actor,
        at: Instant,
        cutting: Cutting,
        command: impl FnOnce(&mut ActorMut<'_>) -> T,
    ) -> (T, Touched) {
        let (profile, shared) = (&self.profiles[core.profile], &mut self.shared);
        let mut actor = ActorMut { core, handle, profile, shared, at, touched: Touched::default() };
        let (result, touched) = (command(&mut actor), actor.touched);
        match touched.settings {
            Some(_) => self.resolve(core, handle, at, cutting, touched),
            None => actor.plan(),
        }
        (result, touched)
    }

    /// Moves an actor to the profile of its changed settings.
    #[inline(never)]
    fn resolve(
        &mut self,
        core: &mut Core,
        handle: Actor,
        at: Instant,
        cutting: Cutting,
        touched: Touched,
    ) {
        let (old, Self { shared, profiles, .. }) = (core.profile, self);
        let rules = touched.settings.unwrap_or_default();
        let new = profiles.acquire(&shared.store.recipe(handle.index(), rules, &shared.catalog));
        debug_assert!(new.is_ok(), "room for the profile was reserved");
        core.profile = new.inspect(|_| profiles.release(old)).unwrap_or(old);
        let profile = &profiles[core.profile];
        let mut actor = ActorMut { core, handle, profile, shared, at, touched };
        if !profile.has_bars_like(&profiles[old]) {
            actor.out_of_line(|actor| actor.fit(&profiles[old], cutting));
        }
        actor.plan();
    }

    /// Books the wake-up for an actor's next timer.
    #[inline(always)]
    pub fn book(&mut self, core: &Core, slot: usize) {
        #[cold]
        fn by_own_clock(simulation: &mut Simulation, slot: usize, due: Flicks) {
            let clock = simulation.shared.store.extras(slot).clock;
            simulation.wheel.book(slot, clock.world_time(due));
        }
        match unlikely(core.has(Flags::OWN_CLOCK)) {
            true => by_own_clock(self, slot, core.next_due()),
            false => self.wheel.book(slot, core.next_due()),
        }
    }
}

impl ActorMut<'_> {
    #[inline(always)]
    fn plan(&mut self) {
        let (slot, store) = (self.slot(), &mut self.shared.store);
        if self.touched.effects {
            store.plan_effects(self.core, slot);
        }
        if self.touched.bars {
            store.plan_bars(self.core, slot, self.profile, self.at.now);
        }
    }
}
