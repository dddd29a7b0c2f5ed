//! Commands on stamina and dash.

use super::World;
use crate::number::{amount_down, amount_up, is_positive};
use crate::{Actor, Error, HealResult, Outcome, SpendResult};

impl World {
    /// Pays for a move in full, or refuses it. A cost of zero or less is free.
    #[inline]
    pub fn spend(&mut self, actor: Actor, cost: f64) -> Result<SpendResult, Error> {
        if let Some(mut plain) = self.plain()
            && let Some(result) = plain.spend(actor, cost)
        {
            return Ok(result);
        }
        self.spend_general(actor, cost)
    }

    /// Holds or drops the wish to sprint. Calling it on every frame costs next to nothing.
    #[inline]
    pub fn set_sprinting(&mut self, actor: Actor, wish: bool) -> Result<(), Error> {
        if self.slots.get(actor)?.stamina.wants_to_sprint != wish {
            let slot = self.prepare(actor)?;
            self.live(slot).set_sprinting(wish);
        }
        Ok(())
    }

    /// Gives stamina back, as a potion does. It can end being worn out.
    pub fn add_stamina(&mut self, actor: Actor, amount: f64) -> Result<HealResult, Error> {
        let slot = self.prepare(actor)?;
        if !is_positive(amount) {
            return Ok(Outcome::NotAnAmount.into());
        }
        let mut live = self.live(slot);
        let result = live.add_stamina(amount_up(amount));
        live.book();
        Ok(result)
    }

    /// Uses a dash charge and pays its cost. A refused dash costs nothing.
    pub fn dash(&mut self, actor: Actor) -> Result<SpendResult, Error> {
        let slot = self.prepare(actor)?;
        if let Some(refusal) = self.live(slot).dash_refusal() {
            return Ok(refusal.into());
        }
        self.equip(slot, (0, 0))?;
        Ok(self.live(slot).dash())
    }

    #[inline(never)]
    fn spend_general(&mut self, actor: Actor, cost: f64) -> Result<SpendResult, Error> {
        let slot = self.prepare(actor)?;
        Ok(self.spend_slot(slot, cost))
    }

    #[inline(never)]
    pub(super) fn spend_slot(&mut self, slot: usize, cost: f64) -> SpendResult {
        let cost = if is_positive(cost) {
            amount_down(cost)
        } else if cost.is_finite() {
            0
        } else {
            return Outcome::NotAnAmount.into();
        };
        self.live(slot).spend(cost)
    }
}
