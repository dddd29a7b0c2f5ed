//! The hit pipeline: working a hit out, and then letting it land.

use super::{Live, View};
use crate::ledger::Lane;
use crate::limits::MAX_SHIELDS;
use crate::number::{self, Amount, EXACT, Ratio, points};
use crate::rule::damage;
use crate::time::{Flicks, NEVER};
use crate::{Actor, ArmorMode, Credit, Effect, Event, EventKind, HitFlags, HitResult};
use crate::{Outcome, Setting};
use branches::unlikely;

/// What events say of where a change came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Origin {
    pub source: Actor,
    pub cause: u32,
    pub effect: Effect,
    pub damage_type: u16,
}

impl Origin {
    pub const NONE: Self =
        Self { source: Actor::NONE, cause: 0, effect: Effect::NONE, damage_type: 0 };
}

impl From<&Credit> for Origin {
    #[inline(always)]
    fn from(credit: &Credit) -> Self {
        Self { source: credit.source, cause: credit.cause, ..Self::NONE }
    }
}

/// A checked hit, less its amount.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Strike {
    pub origin: Origin,
    pub flags: HitFlags,
    pub penetration_share: Ratio,
    pub penetration: Amount,
    /// 0 for the actor's own protection time.
    pub protection_time: Flicks,
    /// Whether it comes from a teammate in a world that forbids that.
    pub is_friendly: bool,
}

impl Strike {
    pub const ORDINARY: Self = Self {
        origin: Origin::NONE,
        flags: HitFlags::empty(),
        penetration_share: 0,
        penetration: 0,
        protection_time: 0,
        is_friendly: false,
    };
}

/// What a hit that is not refused would do.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Impact {
    pub health_left: Amount,
    pub taken: Amount,
    pub absorbed_by: [Amount; MAX_SHIELDS],
    pub absorbed: Amount,
    pub blocked: Amount,
    pub overkill: Amount,
    pub downs: bool,
}

impl Impact {
    #[inline(always)]
    pub fn lands(&self) -> bool {
        self.taken > 0 || self.absorbed > 0
    }
}

impl<const PLAIN: bool> View<'_, PLAIN> {
    #[inline(always)]
    pub fn result(&self, impact: &Impact) -> HitResult {
        // It is not bounded by the actor's health.
        let blocked = impact.blocked;
        HitResult {
            taken: self.points(impact.taken),
            absorbed: self.points(impact.absorbed),
            blocked: if blocked < EXACT { self.points(blocked) } else { points(blocked) },
            overkill: if impact.downs { points(impact.overkill) } else { 0.0 },
            downed: impact.downs,
            ..if impact.lands() { Outcome::Done } else { Outcome::NoEffect }.into()
        }
    }

    /// Works out a hit of `amount`, which is above zero, and has no `hit_refusal`.
    #[inline(always)]
    pub fn impact(&self, amount: Amount, strike: &Strike) -> Impact {
        let mut damage = self.after_defences(amount, strike);
        let mut impact = Impact { blocked: (amount - damage).max(0), ..Impact::default() };

        if !strike.flags.contains(HitFlags::PAST_SHIELDS) {
            for layer in 0..self.shield_count() {
                if self.at(Setting::ShieldTypes, layer) >> strike.origin.damage_type & 1 == 1 {
                    let (level, share) = (self.shield(layer), self.at(Setting::ShieldShare, layer));
                    let absorbed = damage::absorbed(damage, level, share, self.rounding());
                    impact.absorbed_by[layer] = absorbed;
                    impact.absorbed += absorbed;
                    damage -= absorbed;
                }
            }
        }

        let health = self.health();
        let is_lethal =
            !strike.flags.contains(HitFlags::NON_LETHAL) && !self.is_on(Setting::Unkillable);
        let shatters = is_lethal && self.is_on(Setting::Fragile) && damage + impact.absorbed > 0;
        let mut floor = if is_lethal { 0 } else { self.get(Setting::NonLethalFloor).min(health) };
        if self.is_on(Setting::StopAtStageEnd) && !shatters {
            floor = floor.max(self.stage().floor);
        }
        impact.taken = if shatters { health } else { damage.min(health - floor) };
        impact.health_left = health - impact.taken;
        impact.downs = impact.taken > 0 && impact.health_left <= self.get(Setting::DownAt);
        let excess = (damage - impact.taken).max(0);
        impact.overkill = if impact.downs { excess } else { 0 };
        impact.blocked += excess - impact.overkill;
        impact
    }

    /// Why a hit would be refused, if it would.
    #[inline(always)]
    pub fn hit_refusal(&self, strike: &Strike) -> Option<Outcome> {
        let is_protected = self.state.protected_until != NEVER;
        if self.state.is_down {
            Some(Outcome::Down)
        } else if strike.is_friendly {
            Some(Outcome::FriendlyFire)
        } else if self.is_on(Setting::Invulnerable) {
            Some(Outcome::Invulnerable)
        } else if is_protected && !strike.flags.contains(HitFlags::PAST_PROTECTION) {
            Some(Outcome::Protected)
        } else {
            None
        }
    }

    /// Armor, the minimum damage, multipliers and rounding, in that order.
    #[inline(always)]
    fn after_defences(&self, mut amount: Amount, strike: &Strike) -> Amount {
        if !strike.flags.contains(HitFlags::PAST_ARMOR) {
            let armor = self.get(Setting::Armor);
            let armor = damage::penetrated(armor, strike.penetration_share, strike.penetration);
            amount = if self.get(Setting::ArmorMode) == ArmorMode::Curve as i64 {
                damage::after_curve(amount, armor, self.get(Setting::ArmorCurve))
            } else {
                amount - armor
            };
            amount = amount.max(self.get(Setting::MinDamage));
        }
        let by_type = self.at(Setting::TypeMultiplier, strike.origin.damage_type.into());
        let multiplier = number::scale(by_type, self.get(Setting::DamageMultiplier));
        damage::rounded(number::scale_up(amount, multiplier), self.rounding())
    }
}

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Lets a hit that is not refused take its course.
    #[inline(always)]
    pub fn take_hit(&mut self, impact: &Impact, strike: &Strike) -> HitResult {
        if impact.lands() {
            if !impact.downs && !strike.flags.contains(HitFlags::NO_PROTECTION) {
                self.protect(match strike.protection_time {
                    0 => self.get(Setting::ProtectionTime),
                    own => own,
                });
            }
            let protected_until = self.state.protected_until;
            self.land(impact, strike.origin);
            self.book_only(Lane::Protection, protected_until);
        }
        self.view().result(impact)
    }

    #[inline(always)]
    pub(super) fn land(&mut self, impact: &Impact, origin: Origin) {
        let (amount, absorbed) =
            (self.view().points(impact.taken), self.view().points(impact.absorbed));
        self.push(Event { amount, absorbed, ..self.event(EventKind::Damaged, origin) });
        for layer in 0..self.view().shield_count() {
            self.strike_shield(layer, impact.absorbed_by[layer], origin);
        }
        let (regen_delay, now) = (self.get(Setting::RegenDelay), self.now);
        if let Some(extras) = self.general_extras() {
            extras.regen.interrupt(regen_delay, now);
        }
        self.set_health(impact.health_left, origin);
        if unlikely(impact.downs) {
            self.general().go_down(impact.overkill, origin);
        }
    }

    #[inline(always)]
    fn strike_shield(&mut self, layer: usize, absorbed: Amount, origin: Origin) {
        let (view, now) = (self.view(), self.now);
        let is_affected = absorbed > 0 || view.at(Setting::ShieldRechargeRate, layer) > 0;
        let left = is_affected.then(|| (view.shield(layer) - absorbed).max(0));
        let recharge_from = now + view.at(Setting::ShieldRechargeDelay, layer);
        let Some(extras) = self.general_extras() else { return };
        if let Some(left) = left {
            extras.shields[layer].set(left, now);
        }
        extras.shields[layer].recharge_from = recharge_from;
        if absorbed > 0 && left == Some(0) {
            self.raise_index(EventKind::ShieldBroken, layer, origin);
        }
    }
}
