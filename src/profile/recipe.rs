//! How rules, bases and modifiers give an actor's settings.

use crate::catalog::RulesTuning;
use crate::number::{Fraction, Product};
use crate::rule::EffectTuning;
use crate::settings::{Digest, RULE_SLOTS, RuleValues, STAGE_SLOTS, Setting, Slot, SlotModifier};
use crate::types::ModifierOp;

const MAX_HEALTH: Slot = Setting::MaxHealth.slot();

/// All that decides an actor's settings.
pub(crate) struct Recipe<'a, Effects, Bases> {
    pub rules: u16,
    pub tuning: &'a RulesTuning,
    /// Each with its stacks.
    pub effects: Effects,
    pub bases: Bases,
}

impl<'a, Effects, Bases> Recipe<'a, Effects, Bases>
where
    Effects: Iterator<Item = (&'a EffectTuning, u16)> + Clone,
    Bases: Iterator<Item = (Slot, i64)> + Clone,
{
    #[inline(always)]
    pub fn digest(&self) -> Digest {
        let rules = Digest::of_handle(self.rules) + self.tuning.digest;
        let sum = self.effects.clone().fold(rules, |sum, (it, stacks)| sum + it.digest * stacks);
        self.bases.clone().fold(sum, |sum, (slot, base)| sum + Digest::of_base(slot, base))
    }

    pub fn values(&self) -> RuleValues {
        let modified = self.modifiers().map(|(modifier, _)| modifier.slot.into());
        let (mut values, mut is_done) = (self.tuning.values(), [false; RULE_SLOTS]);
        for slot in self.bases.clone().map(|base| base.0).chain(modified) {
            let brought_along = STAGE_SLOTS.contains(&slot).then_some(MAX_HEALTH);
            for slot in [slot].into_iter().chain(brought_along) {
                if !core::mem::replace(&mut is_done[slot], true) {
                    values.set(slot, self.value(slot));
                }
            }
        }
        values
    }

    pub fn own_base(&self, slot: Slot) -> Option<i64> {
        self.bases.clone().find(|base| base.0 == slot).map(|base| base.1)
    }

    /// It is worked out from the base each time, so removing a modifier restores the base exactly.
    pub fn value(&self, slot: Slot) -> i64 {
        let base = self.own_base(slot).unwrap_or_else(|| self.shared_base(slot));
        let (mut sum, mut product) = (i128::from(base), Product::ONE);
        for (modifier, stacks) in self.modifiers().filter(|it| Slot::from(it.0.slot) == slot) {
            match modifier.op {
                ModifierOp::Add => sum += i128::from(modifier.value) * i128::from(stacks),
                ModifierOp::Multiply => product.multiply(Fraction::of(modifier.value), stacks),
            }
        }
        let value = RuleValues::clamp(slot, product.times(sum));
        let must_stand = Setting::STANDING_LEVELS.contains(&Setting::of_slot(slot).0);
        if must_stand { value.max(self.tuning.at(Setting::DownAt.slot()) + 1) } else { value }
    }

    /// Max health rests on the sizes of the stages, if there are any.
    fn shared_base(&self, slot: Slot) -> i64 {
        let stages = || STAGE_SLOTS.map(|stage| self.value(stage)).sum();
        (slot == MAX_HEALTH).then(stages).filter(|&sum| sum > 0).unwrap_or(self.tuning.at(slot))
    }

    fn modifiers(&self) -> impl Iterator<Item = (&'a SlotModifier, u16)> {
        let each =
            |(it, stacks): (&'a EffectTuning, _)| it.modifiers.iter().map(move |it| (it, stacks));
        self.effects.clone().flat_map(each)
    }
}
