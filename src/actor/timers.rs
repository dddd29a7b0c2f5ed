//! Running an actor's timers up to a time.

use super::simulation::Cutting;
use super::write::Instant;
use super::{ActorMut, Origin, Simulation};
use crate::number::{Floats, Ratio};
use crate::rule::Clock;
use crate::store::{Core, Flags};
use crate::time::{Flicks, NEVER};
use crate::types::{Actor, EventKind, FLICKS_PER_SECOND};
use branches::unlikely;

impl Simulation {
    /// Runs all that falls due up to and including `end`, and books the next wake-up.
    #[inline(always)]
    pub fn catch_up(&mut self, core: &mut Core, slot: usize, end: Flicks, floats: Floats) {
        let handle = Actor::new(slot, core.generation);
        if unlikely(core.has(Flags::OWN_CLOCK)) {
            return self.catch_up_on_own_clock(core, handle, end);
        }
        let mut now = core.next_due();
        while now <= end {
            let at = Instant { now, seconds: floats.quotient(now, FLICKS_PER_SECOND), floats };
            if core.details_due == now {
                self.run_all_timers(core, handle, at, end);
            } else {
                self.run(
                    core,
                    handle,
                    at,
                    Cutting::ForGood,
                    #[inline(always)]
                    |actor| {
                        actor.end_protection_if_due();
                        actor.move_stamina_if_due();
                    },
                );
            }
            now = core.next_due();
        }
        self.wheel.book(slot, now);
    }

    #[cold]
    fn catch_up_on_own_clock(&mut self, core: &mut Core, handle: Actor, end: Flicks) {
        let (clock, floats) =
            (self.shared.store.extras(handle.index()).clock, self.shared.floats());
        while let (now, world_time) = (core.next_due(), clock.world_time(core.next_due()))
            && world_time <= end
        {
            // A slow clock shows one time for several of the world's.
            let seconds = floats.quotient(world_time.max(self.shared.now), FLICKS_PER_SECOND);
            self.run_all_timers(
                core,
                handle,
                Instant { now, seconds, floats },
                clock.own_time(end),
            );
        }
        self.book(core, handle.index());
    }

    /// Runs one instant. `end` is that of the advance, on the actor's clock.
    #[inline(never)]
    fn run_all_timers(&mut self, core: &mut Core, handle: Actor, at: Instant, end: Flicks) {
        if unlikely(self.reserve_profiles(1).is_err()) {
            // An effect might end, and there is no memory for the settings that it leaves.
            return self.shared.store.shift(core, handle.index(), end + 1 - at.now);
        }
        self.run(
            core,
            handle,
            at,
            Cutting::ForGood,
            #[inline(always)]
            |actor| {
                actor.end_protection_if_due();
                let details = actor.shared.store.details(actor.slot());
                let (are_effects_due, are_bars_due) =
                    (details.effects_due == at.now, details.bars_due == at.now);
                let are_effects_left = are_effects_due && actor.tick_damage();
                actor.move_stamina_if_due();
                if are_effects_left || are_bars_due {
                    actor.out_of_line(move |actor| {
                        actor.finish_instant(are_effects_left, are_bars_due)
                    });
                }
            },
        );
    }
}

impl ActorMut<'_> {
    #[inline(always)]
    fn end_protection_if_due(&mut self) {
        if self.core.protected_until == self.at.now {
            self.core.protected_until = NEVER;
            self.raise(EventKind::ProtectionEnded);
        }
    }

    #[inline(always)]
    fn move_stamina_if_due(&mut self) {
        if self.core.stamina.due == self.at.now {
            let wish = self.core.has(Flags::WANTS_TO_SPRINT);
            let events = self.core.stamina.fall_due(wish, &self.profile.stamina);
            self.announce(events);
        }
    }

    /// Healing and stamina ticks, shields, regeneration and dash, and then expiries.
    fn finish_instant(&mut self, are_effects_due: bool, are_bars_due: bool) {
        let now = self.at.now;
        if are_effects_due {
            self.tick_bars();
        }
        if are_bars_due {
            self.touched.bars = true;
            self.restore_shields();
            self.regenerate();
            self.regain_dash();
        }
        if are_effects_due {
            self.end_effects(|effect, _| effect.ends_at == now);
        }
    }

    fn restore_shields(&mut self) {
        let (slot, now) = (self.slot(), self.at.now);
        for (layer, tuning) in self.profile.layers().iter().enumerate() {
            let shield = self.bars_mut().shield_mut(slot, layer);
            if shield.full_at(tuning) == now {
                shield.set(tuning.cap, now);
                self.raise_index(EventKind::ShieldRestored, layer, Origin::NONE);
            }
        }
    }

    fn regenerate(&mut self) {
        let (tuning, health) = (&self.profile.regen, self.view().health());
        let top = self.profile.stages.holding(health).top;
        if health == top {
            if self.core.health < top {
                self.bank_regeneration(top);
            }
        } else if tuning.step > 0
            && self.details_mut().regen.steps().next_step(tuning.period) == self.at.now
        {
            let step = tuning.step.min(top - health);
            self.bank_regeneration(health);
            self.details_mut().regen.step_since = NEVER;
            self.raise_amount(EventKind::Regenerated, step, Origin::NONE);
            self.set_health(health + step, Origin::NONE);
        }
    }

    fn regain_dash(&mut self) {
        let (tuning, slot, now) = (&self.profile.dash, self.slot(), self.at.now);
        if self.view().dash().due(tuning) == now {
            self.bars_mut().extras_mut(slot).dash.regain_charge(now);
            let charges = self.view().dash().charges(tuning);
            self.raise_index(EventKind::DashRegained, charges as usize, Origin::NONE);
            if charges == 1 {
                self.raise(EventKind::DashReady);
            }
        }
    }

    /// Changes the speed of the actor's clock, and sets it to the world's time. Timers keep their
    /// time left.
    pub fn set_clock(&mut self, time_scale: Ratio, is_paused: bool) {
        let (slot, since, store) = (self.slot(), self.shared.now, &mut self.shared.store);
        let clock = Clock { since, lead: 0, time_scale, is_paused };
        store.shift(self.core, slot, since - self.at.now);
        store.extras_mut(slot).clock = if clock.is_own() { clock } else { Clock::WORLD };
        self.core.flags.set(Flags::OWN_CLOCK, clock.is_own());
        (self.at.now, self.touched.clock) = (since, true);
    }
}
