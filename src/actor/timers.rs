//! Running an actor's timers up to a time.

use super::{ActorState, Extras, Live, Origin};
use crate::ledger::Lane;
use crate::time::{Flicks, NEVER};
use crate::{EventKind, Setting};
use branches::unlikely;

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Runs a plain actor's timer in `lane`, which is due by `end`, once the lanes before it have run.
    ///
    /// Whatever is more involved than that one step is left to `catch_up`.
    #[inline(always)]
    pub fn step(mut self, lane: Lane, end: Flicks) {
        let due = self.state.due_in(lane);
        (self.now, self.world_time) = (due, due);
        let ActorState { protected_until, stamina, ref extras, .. } = *self.state;
        let next = match (lane, extras.as_deref()) {
            (Lane::Rest, Some(&Extras { due: others_due, .. }))
                if due < others_due && protected_until.min(stamina.due) > end =>
            {
                self.tick_hits().min(others_due)
            }
            (Lane::Protection, _) if due <= stamina.due => return self.end_protection(),
            (Lane::Stamina, _) => {
                self.run_stamina();
                self.state.stamina.due
            }
            _ => return self.general().catch_up(end),
        };
        if unlikely(next <= end) {
            if lane == Lane::Rest && next == due {
                self.general().finish_instant();
            }
            return self.general().catch_up(end);
        }
        self.ledger.wheel.book(lane, self.slot, next);
    }

    #[inline(always)]
    fn end_protection(&mut self) {
        self.state.protected_until = NEVER;
        self.raise(EventKind::ProtectionEnded);
    }

    #[inline(always)]
    fn run_stamina(&mut self) {
        let tuning = self.view().stamina_tuning();
        let news = self.state.stamina.fall_due(&tuning);
        self.announce(news);
    }
}

impl Live<'_, false> {
    /// `step` for when the plain path is not allowed. The order of events must not depend on that.
    #[cold]
    #[inline(never)]
    pub fn step_apart(self, lane: Lane, end: Flicks) {
        self.step(lane, end);
    }

    /// Runs everything that falls due up to and including `end`, and books the next wake-up.
    #[inline(never)]
    pub fn catch_up(mut self, end: Flicks) {
        if self.state.is_paused() {
            return;
        }
        while let due = self.state.next_due()
            && due <= end
        {
            (self.now, self.world_time) = (due, due);
            if self.state.protected_until == self.now {
                self.end_protection();
            }
            if self.view().general_extras().is_some_and(|extras| extras.effects_due == self.now) {
                self.tick_hits();
            }
            if self.state.stamina.due == self.now {
                self.run_stamina();
            }
            if self.state.extras_due() == self.now {
                self.general().finish_instant();
            }
        }
        self.book();
    }

    /// Works out when shields, regeneration or dash next fall due.
    pub fn plan(&mut self) {
        let (view, now) = (self.view(), self.now);
        let Some(extras) = view.general_extras() else { return };
        let (mut regen, mut due) = (extras.regen, NEVER);
        let (health, top, tuning) = (view.state.health, extras.stage.top, view.regen_tuning());
        regen.plan_step(health < top && !view.state.is_down, &tuning, now);
        if !view.state.is_down {
            due = regen.full_at(health, top, tuning.rate).min(regen.next_step).min(extras.dash.due);
            for layer in 0..view.shield_count() {
                due = due.min(extras.shields[layer].full_at(&view.shield_tuning(layer)));
            }
        }
        if let Some(extras) = self.general_extras() {
            (extras.regen, extras.due) = (regen, due);
        }
    }

    /// Heals and regeneration, and then expiries.
    #[inline(never)]
    fn finish_instant(mut self) {
        let now = self.now;
        let has_effects_due = self.general_extras().is_some_and(|extras| extras.effects_due == now);
        if has_effects_due {
            self.finish_ticks();
        }
        if self.general_extras().is_some_and(|extras| extras.due == now) {
            self.run_extras();
        }
        if has_effects_due {
            self.end_effects(|effect, _| effect.ends_at == now);
        }
    }

    fn run_extras(&mut self) {
        let now = self.now;
        for layer in 0..self.view().shield_count() {
            let tuning = self.view().shield_tuning(layer);
            if let Some(extras) = self.general_extras()
                && extras.shields[layer].full_at(&tuning) == now
            {
                extras.shields[layer].set(tuning.cap, now);
                self.raise_index(EventKind::ShieldRestored, layer, Origin::NONE);
            }
        }
        self.regenerate();
        self.regain_dash();
        self.plan();
    }

    fn regenerate(&mut self) {
        let (view, now) = (self.view(), self.now);
        let (stored, health, top) = (view.state.health, view.health(), view.stage().top);
        let step = view.get(Setting::RegenStep).min(top - health);
        let Some(extras) = self.general_extras() else { return };
        if health == top && stored < top {
            self.raise_amount(EventKind::Regenerated, top - stored, Origin::NONE);
            self.set_health(top, Origin::NONE);
        } else if extras.regen.next_step == now {
            extras.regen.next_step = NEVER;
            self.raise_amount(EventKind::Regenerated, step, Origin::NONE);
            self.set_health(health + step, Origin::NONE);
        }
    }

    fn regain_dash(&mut self) {
        let (tuning, now) = (self.view().dash_tuning(), self.now);
        if let Some(extras) = self.general_extras().filter(|extras| extras.dash.due == now) {
            extras.dash.fall_due(&tuning);
            let charges = extras.dash.charges(&tuning);
            self.raise_index(EventKind::DashRegained, charges.into(), Origin::NONE);
            if charges == 1 {
                self.raise(EventKind::DashReady);
            }
        }
    }
}
