//! Health: heals, protection, stages, going down and standing up.

use super::hit::Impact;
use super::{Live, Origin, View};
use crate::ledger::{BankedHeal, HealLink};
use crate::limits::MAX_SHIELDS;
use crate::number::{self, Amount};
use crate::rule::{Dash, Regen};
use crate::time::{Flicks, NEVER};
use crate::{Credit, EffectSetting, EventKind, HealResult, HitResult, Outcome, Setting};

impl<const PLAIN: bool> View<'_, PLAIN> {
    #[inline(always)]
    pub fn healing_received(&self, amount: Amount) -> Amount {
        number::scale_up(amount, self.get(Setting::HealingMultiplier))
    }

    #[inline(always)]
    pub(super) fn gained(&self, amount: Amount) -> HealResult {
        let outcome = if amount > 0 { Outcome::Done } else { Outcome::NoEffect };
        HealResult { healed: self.points(amount), ..outcome.into() }
    }

    pub fn can_heal(&self, banked: Amount) -> bool {
        !self.state.is_down
            && self.is_on(Setting::HealingMultiplier)
            && self.health_with(banked) < self.max_health()
    }
}

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Banks a heal, even at full health: a hit later in the moment still counts before it.
    #[inline(always)]
    pub fn heal(&mut self, amount: Amount, credit: &Credit) -> HealResult {
        if self.state.is_down {
            return Outcome::Down.into();
        }
        let view = self.view();
        let amount = view.healing_received(amount);
        let shown = view.health_with(self.ledger.heals.total(self.state.latest_heal));
        let healed = amount.min(view.max_health() - shown);
        if amount > 0 {
            let Credit { source, cause, .. } = *credit;
            let heal = BankedHeal { slot: self.slot as u32, cause, source, amount };
            self.ledger.heals.deposit(&mut self.state.latest_heal, heal);
            if !PLAIN {
                self.book();
            }
        }
        self.view().gained(healed)
    }

    #[inline(always)]
    pub fn settle_heal(&mut self, heal: BankedHeal) {
        self.state.latest_heal = HealLink::NONE;
        self.add_health(heal.amount, (&Credit::new(heal.source, heal.cause)).into());
    }

    #[inline(always)]
    pub(super) fn add_health(&mut self, amount: Amount, origin: Origin) {
        let health = self.view().health();
        let healed = amount.min(self.view().max_health() - health);
        if healed > 0 {
            self.raise_amount(EventKind::Healed, healed, origin);
            self.set_health(health + healed, origin);
        }
    }

    /// Where two protections overlap, the later end holds.
    #[inline(always)]
    pub fn protect(&mut self, length: Flicks) {
        if length > 0 {
            let (old, new) = (self.state.protected_until, self.now + length);
            self.state.protected_until = if old == NEVER { new } else { old.max(new) };
        }
    }

    #[inline(always)]
    pub(super) fn set_health(&mut self, health: Amount, origin: Origin) {
        self.state.health = health;
        let (now, regenerates) = (self.now, self.view().is_on(Setting::RegenRate));
        let Some(extras) = self.general_extras() else { return };
        if regenerates {
            extras.regen.from = extras.regen.from.max(now);
        }
        if !extras.stage.holds(health) {
            self.general().follow_stage(origin);
        }
        self.general().plan();
    }
}

impl Live<'_, false> {
    /// Moves to the stage that health is in, and announces each one on the way.
    #[inline(never)]
    pub(super) fn follow_stage(&mut self, origin: Origin) {
        let new = self.view().find_stage(self.state.health);
        let Some(extras) = self.general_extras().filter(|extras| extras.stage != new) else {
            return;
        };
        let old = core::mem::replace(&mut extras.stage, new);
        let (old, new) = (usize::from(old.index), usize::from(new.index));
        for index in old..new {
            self.announce_stage(EventKind::StageLost, index, origin);
        }
        for index in (new..old).rev() {
            self.announce_stage(EventKind::StageRegained, index, origin);
        }
    }

    fn announce_stage(&mut self, kind: EventKind, index: usize, origin: Origin) {
        if self.view().at(Setting::StageSize, index) > 0 {
            self.raise_index(kind, index, origin);
        }
    }

    pub fn kill(&mut self, origin: Origin) -> HitResult {
        if self.state.is_down {
            return Outcome::Down.into();
        }
        let impact = Impact { taken: self.view().health(), downs: true, ..Impact::default() };
        self.land(&impact, origin);
        self.book();
        self.view().result(&impact)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn go_down(mut self, overkill: Amount, origin: Origin) {
        self.ledger.heals.withdraw(&mut self.state.latest_heal);
        let tuning = self.view().stamina_tuning();
        self.state.stamina.halt(self.now, &tuning);
        (self.state.is_down, self.state.protected_until) = (true, NEVER);
        if let Some(extras) = self.general_extras() {
            extras.dash.due = NEVER;
        }
        self.empty_shields();
        self.raise_amount(EventKind::Downed, overkill, origin);
        self.end_effects(|_, tuning| !tuning.is_on(EffectSetting::StaysWhenDown));
        // The timer that the extras were booked for may be gone, and a later one be next.
        self.book();
    }

    pub fn revive(&mut self) -> Outcome {
        if !self.state.is_down {
            return Outcome::NoEffect;
        }
        self.stand_up(self.get(Setting::ReviveHealth));
        self.book();
        Outcome::Done
    }

    pub fn carry_over(&mut self) {
        for heal in self.ledger.heals.withdraw(&mut self.state.latest_heal).into_iter().rev() {
            self.settle_heal(heal);
        }
        let floor = self.get(Setting::CarryOverHealth);
        if self.state.is_down {
            self.stand_up(floor);
        } else {
            self.add_health(floor - self.view().health(), Origin::NONE);
            self.empty_shields();
        }
        self.book();
    }

    fn stand_up(&mut self, health: Amount) {
        let (view, now) = (self.view(), self.now);
        let (health, tuning) = (health.min(view.max_health()), view.stamina_tuning());
        self.state.is_down = false;
        self.state.stamina.refill(now, &tuning);
        if let Some(extras) = self.general_extras() {
            (extras.dash, extras.regen) = (Dash::RESTED, Regen::idle(now));
        }
        self.protect(self.get(Setting::ProtectionTime));
        self.raise_amount(EventKind::Revived, health, Origin::NONE);
        self.set_health(health, Origin::NONE);
        self.empty_shields();
    }

    /// Layers that recharge do so after their delay.
    fn empty_shields(&mut self) {
        for layer in 0..self.view().shield_count() {
            let (delay, now) = (self.view().at(Setting::ShieldRechargeDelay, layer), self.now);
            if let Some(extras) = self.general_extras() {
                extras.shields[layer].set(0, now);
                extras.shields[layer].recharge_from = now + delay;
            }
        }
        self.plan();
    }

    /// Fills the bars of a new actor, whose effects are in place.
    pub fn begin(&mut self) {
        self.derive();
        let (view, now) = (self.view(), self.now);
        let health = number::scale(view.max_health(), view.get(Setting::StartHealth));
        let health = health.max(view.get(Setting::DownAt) + 1);
        let max_stamina = view.get(Setting::MaxStamina);
        if self.state.extras.is_some() {
            let stage = view.find_stage(health);
            let starts: [_; MAX_SHIELDS] = core::array::from_fn(|layer| {
                let start = view.at(Setting::ShieldStart, layer);
                let delay = view.at(Setting::ShieldDecayDelay, layer);
                (start.min(view.at(Setting::ShieldCap, layer)), now + delay)
            });
            if let Some(extras) = self.general_extras() {
                extras.stage = stage;
                for (shield, start) in
                    extras.shields.iter_mut().zip(starts).take(extras.shield_count.into())
                {
                    (shield.value, shield.decay_from) = start;
                    shield.recharge_from = now;
                }
            }
        }
        (self.state.health, self.state.stamina.value) = (health, max_stamina);
        self.plan();
        self.book();
    }
}
