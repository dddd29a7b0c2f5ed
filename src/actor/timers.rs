//! Running an actor's timers up to a time.

use super::{Live, Origin};
use crate::time::{Flicks, NEVER};
use crate::{EventKind, Setting};

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Runs everything that falls due up to and including `end`, and books the next wake-up.
    #[inline(always)]
    pub fn catch_up(&mut self, end: Flicks) {
        if !PLAIN && self.state.is_paused() {
            return;
        }
        let mut due = self.state.next_due();
        while due <= end {
            (self.now, self.world_time) = (due, due);
            self.end_protection();
            self.tick_hits();
            self.run_stamina();
            let has_expiry = self.finish_ticks();
            if self.state.extras.as_ref().is_some_and(|extras| extras.due == due) {
                self.general().run_extras();
            }
            if has_expiry {
                self.general().end_effects(|effect, _| effect.ends_at == due);
            }
            due = self.state.next_due();
        }
        self.ledger.wheel.book(self.slot, due);
    }

    /// `catch_up` for an actor without extras.
    #[inline(always)]
    pub fn catch_up_bare(&mut self, end: Flicks) {
        let mut due = self.state.own_due();
        while due <= end {
            (self.now, self.world_time) = (due, due);
            if !self.end_protection() {
                self.run_stamina();
            }
            due = self.state.own_due();
        }
        self.ledger.wheel.book(self.slot, due);
    }

    #[inline(always)]
    fn end_protection(&mut self) -> bool {
        let ends = self.state.protected_until == self.now;
        if ends {
            self.state.protected_until = NEVER;
            self.raise(EventKind::ProtectionEnded);
        }
        ends
    }

    #[inline(always)]
    fn run_stamina(&mut self) {
        if self.state.stamina.due == self.now {
            let tuning = self.view().stamina_tuning();
            let news = self.state.stamina.fall_due(&tuning);
            self.announce(news);
        }
    }
}

impl Live<'_, false> {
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

    #[inline(never)]
    fn run_extras(mut self) {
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
