//! Running an actor's timers up to a time.

use super::{ActorState, Live, Origin};
use crate::ledger::Lane;
use crate::time::{Flicks, NEVER};
use crate::{EventKind, Setting};

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Runs a plain actor's timer in `lane`, which is `due` by `end`, after the lanes before it.
    ///
    /// It takes one usual step at most, and tells whether that was all. `catch_up` does the rest.
    #[inline(always)]
    pub fn step(&mut self, lane: Lane, due: Flicks, end: Flicks) -> bool {
        self.skip_to(due);
        let ActorState { protected_until, stamina, .. } = *self.state;
        match lane {
            Lane::Extras => {
                protected_until > end && stamina.due > end && self.tick_alone(end).is_some()
            }
            Lane::Protection if due <= stamina.due => {
                self.end_protection();
                true
            }
            Lane::Protection => false,
            Lane::Waiting | Lane::Moving => {
                let tuning = self.view().stamina_tuning();
                let Some(news) = self.state.stamina.fall_due_refilling(&tuning) else {
                    return false;
                };
                let next = self.state.stamina.due;
                self.announce(news);
                self.ledger.wheel.book_quickly(Lane::Moving, self.slot, next);
                next > end
            }
        }
    }

    #[inline(always)]
    fn end_protection(&mut self) {
        self.state.protected_until = NEVER;
        self.raise(EventKind::ProtectionEnded);
    }
}

impl Live<'_, false> {
    /// Runs everything that falls due up to and including `end`, and books the next wake-up.
    #[inline(always)]
    pub fn catch_up(mut self, end: Flicks) {
        if self.state.is_paused() {
            return;
        }
        while let due = self.state.next_due()
            && due <= end
        {
            self.skip_to(due);
            if self.state.protected_until == self.now {
                self.end_protection();
            }
            if self.view().general_extras().is_some_and(|extras| extras.effects_due == self.now) {
                self.tick_hits();
            }
            if self.state.stamina.due == self.now {
                let tuning = self.view().stamina_tuning();
                let news = self.state.stamina.fall_due(&tuning);
                self.announce(news);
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
