//! An actor to read from: its settings, and its bars at one instant.

use crate::number::{self, Amount, POINT};
use crate::profile::Profile;
use crate::rule::{Dash, Features};
use crate::store::{Core, Store};
use crate::time::Flicks;
use branches::likely;

#[derive(Clone, Copy)]
pub(crate) struct ActorRef<'a> {
    pub core: &'a Core,
    pub slot: usize,
    pub profile: &'a Profile,
    pub store: &'a Store,
    /// On the actor's clock.
    pub now: Flicks,
    pub uses: Features,
}

impl ActorRef<'_> {
    /// Health as hits see it: without the heals of this moment.
    #[inline(always)]
    pub fn health(&self) -> Amount {
        let (stored, rate) = (self.core.health, self.profile.regen.rate);
        if !self.uses.has(Features::REGEN) {
            return stored;
        }
        let top = self.profile.stage(stored, self.uses).top;
        self.store.details(self.slot).regen.smooth(stored).risen(rate, top, self.now)
    }

    /// Health as readings show it.
    #[inline(always)]
    pub fn health_with_heals(&self) -> Amount {
        let (health, banked) = (self.health(), self.store.heals.total(self.core.latest_heal));
        if likely(banked == 0) { health } else { (health + banked).min(self.profile.max_health()) }
    }

    #[inline(always)]
    pub fn stamina(&self) -> Amount {
        self.core.stamina.level(self.now, &self.profile.stamina)
    }

    /// For a layer that is in use.
    #[inline(always)]
    pub fn shield(&self, layer: usize) -> Amount {
        self.store
            .shield(self.slot, layer)
            .level_at(self.now, &self.profile.shield(layer, self.uses))
    }

    #[inline]
    pub fn dash(&self) -> Dash {
        self.store.extras(self.slot).dash
    }

    /// The quotient of two amounts that are no larger than the actor's bars.
    #[inline(always)]
    pub fn quotient(&self, numerator: Amount, denominator: Amount) -> f64 {
        match self.uses.has(Features::CAREFUL_FLOATS) {
            true => number::quotient(numerator, denominator),
            false => numerator as f64 / denominator as f64,
        }
    }

    /// An amount that is no larger than the actor's bars, as callers see it.
    #[inline(always)]
    pub fn points(&self, amount: Amount) -> f64 {
        self.quotient(amount, POINT)
    }
}
