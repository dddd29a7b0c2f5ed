//! The usual case of the frequent commands: a plain actor, an everyday amount, and room for what
//! follows. It makes no call, and in any other case it gives `None` and changes nothing.

use super::World;
use crate::actor::{ActorState, Live, Strike};
use crate::catalog::Catalog;
use crate::ledger::Ledger;
use crate::number::{amount_down, amount_up, is_usual};
use crate::{Actor, Credit, HealResult, HitOptions, HitResult, SpendResult};
use branches::likely;

/// A world that allows the plain path.
pub(crate) struct PlainWorld<'a> {
    pub states: &'a mut [ActorState],
    catalog: &'a Catalog,
    ledger: &'a mut Ledger,
}

impl World {
    #[inline(always)]
    pub(crate) fn plain(&mut self) -> Option<PlainWorld<'_>> {
        let Self { slots, catalog, ledger, .. } = self;
        likely(ledger.allows_plain()).then_some(PlainWorld {
            states: &mut slots.states,
            catalog,
            ledger,
        })
    }
}

impl PlainWorld<'_> {
    #[inline(always)]
    pub fn hit(&mut self, actor: Actor, amount: f64, strike: &Strike) -> Option<HitResult> {
        let mut live = self.live(actor, amount)?;
        if let Some(refusal) = live.view().hit_refusal(strike) {
            return Some(refusal.into());
        }
        let impact = live.view().impact(amount_up(amount), strike);
        likely(!impact.downs).then(
            #[inline(always)]
            || live.take_hit(&impact, strike),
        )
    }

    #[inline(always)]
    pub fn hit_with(
        &mut self,
        actor: Actor,
        amount: f64,
        options: &HitOptions,
    ) -> Option<HitResult> {
        let strike = Strike::new(options).ok()?.aimed(actor, self.states, self.ledger);
        self.hit(actor, amount, &strike)
    }

    #[inline(always)]
    pub fn heal(&mut self, actor: Actor, amount: f64, credit: &Credit) -> Option<HealResult> {
        let live = self.live(actor, amount).filter(|live| likely(live.ledger.heals.has_room(1)));
        Some(live?.heal(amount_up(amount), credit))
    }

    #[inline(always)]
    pub fn spend(&mut self, actor: Actor, cost: f64) -> Option<SpendResult> {
        Some(self.live(actor, cost)?.spend(amount_down(cost)))
    }

    #[inline(always)]
    fn live(&mut self, actor: Actor, amount: f64) -> Option<Live<'_, true>> {
        let state = self.states.get_mut(actor.index())?;
        let is_usual = state.is_plain_as(actor)
            && likely(self.ledger.events.has_room())
            && likely(is_usual(amount));
        is_usual.then(|| Live::new(state, actor.index(), self.catalog, self.ledger))
    }
}
