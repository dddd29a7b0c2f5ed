//! Commands on stamina, dash and shields, and pausing.

use super::{Live, Origin};
use crate::number::{self, Amount};
use crate::rule::StaminaNews;
use crate::time::NEVER;
use crate::{EventKind, HealResult, Outcome, Setting, SpendResult};

impl<const PLAIN: bool> Live<'_, PLAIN> {
    #[inline(always)]
    pub fn spend(&mut self, cost: Amount) -> SpendResult {
        if self.state.is_down {
            return Outcome::Down.into();
        }
        let cost = number::scale(cost, self.get(Setting::MoveCostMultiplier));
        if cost == 0 {
            return Outcome::NoEffect.into();
        }
        let (tuning, clock) = (self.view().stamina_tuning(), self.clock());
        match self.state.stamina.spend(cost, clock, &tuning) {
            Ok(news) => {
                self.book_only(self.state.stamina_lane(), self.state.stamina.due);
                self.announce_spent(cost, news, Origin::NONE);
                SpendResult { spent: self.view().points(cost), ..Outcome::Done.into() }
            }
            Err(refusal) => refusal.into(),
        }
    }

    #[inline(always)]
    pub(super) fn announce_spent(&mut self, cost: Amount, news: StaminaNews, origin: Origin) {
        self.raise_amount(EventKind::StaminaSpent, cost, origin);
        self.announce(news);
    }
}

impl Live<'_, false> {
    /// For a wish that has changed.
    pub fn set_sprinting(&mut self, wish: bool) {
        let (tuning, stamina) = (self.view().stamina_tuning(), &mut self.state.stamina);
        stamina.wants_to_sprint = wish;
        if tuning.sprint_cost > 0 && !stamina.phase.is_worn_out() {
            let news = stamina.resume(stamina.level(self.now, &tuning), self.now, &tuning);
            self.announce(news);
            self.book();
        }
    }

    pub fn add_stamina(&mut self, amount: Amount) -> HealResult {
        if self.state.is_down {
            return Outcome::Down.into();
        }
        let (level, tuning) = (self.view().stamina(), self.view().stamina_tuning());
        let added = amount.min(tuning.max - level);
        if added > 0 {
            let news = self.state.stamina.resume(level + added, self.now, &tuning);
            self.announce(news);
        }
        self.view().gained(added)
    }

    /// Why a dash would be refused, if it would.
    pub fn dash_refusal(&self) -> Option<Outcome> {
        let view = self.view();
        let cost =
            number::scale(view.get(Setting::DashCost), view.get(Setting::MoveCostMultiplier));
        if self.state.is_down {
            Some(Outcome::Down)
        } else if view.dash().charges(&view.dash_tuning()) == 0 {
            Some(Outcome::NoCharge)
        } else if cost > 0 {
            { self.state.stamina }.spend(cost, self.clock(), &view.stamina_tuning()).err()
        } else {
            None
        }
    }

    /// For an actor that has extras, and no `dash_refusal`.
    pub fn dash(&mut self) -> SpendResult {
        let spent = self.spend(self.get(Setting::DashCost)).spent;
        let (tuning, now) = (self.view().dash_tuning(), self.now);
        if let Some(extras) = self.general_extras() {
            extras.dash.use_charge(now, &tuning);
        }
        self.protect(self.get(Setting::DashProtectionTime));
        let charges = self.view().dash().charges(&tuning);
        self.raise_index(EventKind::DashUsed, charges.into(), Origin::NONE);
        self.plan();
        self.book();
        SpendResult { spent, ..Outcome::Done.into() }
    }

    /// It restarts the decay's delay even when the layer is full.
    pub fn add_shield(&mut self, layer: usize, amount: Amount) -> HealResult {
        if self.state.is_down {
            return Outcome::Down.into();
        }
        let (view, now) = (self.view(), self.now);
        let (level, cap) = (view.shield(layer), view.at(Setting::ShieldCap, layer));
        let (added, delay) = (amount.min(cap - level), view.at(Setting::ShieldDecayDelay, layer));
        if let Some(extras) = self.general_extras().filter(|_| added > 0 || cap.min(delay) > 0) {
            extras.shields[layer].set(level + added, now);
            extras.shields[layer].decay_from = now + delay;
            if added > 0 && level + added == cap {
                self.raise_index(EventKind::ShieldRestored, layer, Origin::NONE);
            }
            self.plan();
            self.book();
        }
        self.view().gained(added)
    }

    /// For an actor that has extras.
    pub fn set_paused(&mut self, paused: bool) {
        let (now, world_time) = (self.now, self.ledger.now);
        if let Some(extras) = self.general_extras() {
            extras.paused_at = if paused { now } else { NEVER };
        }
        if !paused {
            self.state.shift(world_time - now);
        }
        self.state.choose_path(self.rules.is_plain);
        self.book();
    }
}
