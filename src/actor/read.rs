//! An actor to read from: its settings, and its bars at one instant.

use crate::number::{Amount, Floats};
use crate::profile::Profile;
use crate::rule::Dash;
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
    pub floats: Floats,
}

impl ActorRef<'_> {
    /// Health as hits see it: without the heals of this moment.
    #[inline(always)]
    pub fn health(&self) -> Amount {
        let (stored, rate) = (self.core.health, self.profile.regen.rate);
        if rate == 0 {
            return stored;
        }
        let top = self.profile.stages.holding(stored).top;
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
        self.store.shield(self.slot, layer).level_at(self.now, &self.profile.shields[layer])
    }

    #[inline]
    pub fn dash(&self) -> Dash {
        self.store.extras(self.slot).dash
    }

    #[inline]
    pub fn points(&self, amount: Amount) -> f64 {
        self.floats.points(amount)
    }
}
