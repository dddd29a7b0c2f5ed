//! The settings in which one actor differs from its rules: its own bases, and modifiers.

use crate::catalog::Definitions;
use crate::memory::reserve_total;
use crate::number::{self, HUGE, Ratio, WHOLE};
use crate::rule::{EffectTuning, RunningEffect};
use crate::settings::{RULE_SLOTS, RuleValues, STAGE_SLOTS, Slot};
use crate::{Error, ModifierOp, Setting};
use alloc::vec::Vec;
use branches::unlikely;

#[derive(Debug, Clone, Copy)]
struct Entry {
    slot: u16,
    has_base: bool,
    base: i64,
    value: i64,
}

#[derive(Debug)]
pub(crate) struct Overrides {
    /// A bit for the slot of every entry, so that most look-ups need no search.
    slots: [u8; RULE_SLOTS.div_ceil(8)],
    /// In slot order.
    entries: Vec<Entry>,
}

const MAX_HEALTH: Slot = Setting::MaxHealth.slot();

impl Overrides {
    pub const NEW: Self = Self { slots: [0; _], entries: Vec::new() };

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.slots = [0; _];
    }

    /// The value of `slot` for this actor.
    #[inline(always)]
    pub fn get(&self, slot: Slot, rules: &RuleValues) -> i64 {
        if unlikely(self.has(slot)) { self.search(slot) } else { rules.at(slot) }
    }

    #[inline(always)]
    pub fn has(&self, slot: Slot) -> bool {
        self.slots[slot / 8] >> (slot % 8) & 1 == 1
    }

    #[inline(never)]
    fn search(&self, slot: Slot) -> i64 {
        let entry = self.entries.iter().find(|entry| usize::from(entry.slot) == slot);
        entry.map_or(0, |entry| entry.value)
    }

    /// Makes room for `more` entries, as `overrides_for` counts them, so that nothing below allocates.
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let wanted = self.entries.len() + more;
        reserve_total(&mut self.entries, wanted.min(RULE_SLOTS))
    }

    pub fn bases(&self) -> impl Iterator<Item = (Slot, i64)> + Clone {
        let bases = self.entries.iter().filter(|entry| entry.has_base);
        bases.map(|entry| (entry.slot.into(), entry.base))
    }

    pub fn base(&self, slot: Slot) -> Option<i64> {
        self.bases().find(|base| base.0 == slot).map(|base| base.1)
    }

    /// It shows in `get` after the next `derive`.
    pub fn set_base(&mut self, slot: Slot, base: Option<i64>) {
        let entry = self.entry(slot);
        (entry.has_base, entry.base) = (base.is_some(), base.unwrap_or(0));
    }

    /// Works out every value afresh, so that removing a modifier restores the base exactly.
    pub fn derive(
        &mut self,
        rules: &RuleValues,
        effects: &[RunningEffect],
        definitions: &Definitions<EffectTuning>,
    ) {
        let modifiers = effects.iter().flat_map(|effect| {
            definitions
                .tuning(effect.index)
                .modifiers
                .iter()
                .map(|modifier| (modifier, effect.stacks))
        });
        self.entries.retain(|entry| entry.has_base);
        for (modifier, _) in modifiers.clone() {
            self.entry(modifier.slot.into());
        }
        if self.entries.iter().any(|entry| STAGE_SLOTS.contains(&entry.slot.into())) {
            self.entry(MAX_HEALTH);
        }
        self.slots = [0; _];
        for slot in self.entries.iter().map(|entry| usize::from(entry.slot)) {
            self.slots[slot / 8] |= 1 << (slot % 8);
        }

        // Backwards, because max health, the first slot, rests on the stages' sizes.
        for position in (0..self.entries.len()).rev() {
            let Entry { slot, has_base, base, .. } = self.entries[position];
            let base = if has_base { base } else { self.shared_base(slot.into(), rules) };
            let (mut sum, mut factor) = (i128::from(base), WHOLE);
            for (modifier, stacks) in modifiers.clone().filter(|(it, _)| it.slot == slot) {
                match modifier.op {
                    ModifierOp::Add => sum += i128::from(modifier.value) * i128::from(stacks),
                    ModifierOp::Multiply => factor = times_power(factor, modifier.value, stacks),
                }
            }
            let size = number::scale(sum.abs().min(HUGE.into()) as i64, factor);
            self.entries[position].value = allowed(slot.into(), size * sum.signum() as i64, rules);
        }
    }

    fn shared_base(&self, slot: Slot, rules: &RuleValues) -> i64 {
        let stages = || STAGE_SLOTS.map(|stage| self.get(stage, rules)).sum();
        (slot == MAX_HEALTH).then(stages).filter(|&sum| sum > 0).unwrap_or(rules.at(slot))
    }

    fn entry(&mut self, slot: Slot) -> &mut Entry {
        let slot = slot as u16;
        let found = self.entries.binary_search_by_key(&slot, |entry| entry.slot);
        let position = found.unwrap_or_else(|position| {
            self.entries.insert(position, Entry { slot, has_base: false, base: 0, value: 0 });
            position
        });
        &mut self.entries[position]
    }
}

/// `factor × ratio ^ exponent`.
fn times_power(mut factor: Ratio, mut ratio: Ratio, mut exponent: u16) -> Ratio {
    while exponent > 1 {
        if exponent % 2 == 1 {
            factor = number::scale(factor, ratio);
        }
        (ratio, exponent) = (number::scale(ratio, ratio), exponent / 2);
    }
    number::scale(ratio, factor)
}

/// `value`, cut to what `slot` allows.
fn allowed(slot: Slot, value: i64, rules: &RuleValues) -> i64 {
    let must_stand = Setting::STANDING_LEVELS.contains(&Setting::of_slot(slot).0);
    let value = RuleValues::clamp(slot, value);
    if must_stand { value.max(rules.get(Setting::DownAt) + 1) } else { value }
}
