//! Effects: their checked definition, and one that is running on an actor.

use crate::limits::MAX_MODIFIERS;
use crate::number::{Amount, HUGE};
use crate::settings::{EffectValues, SlotModifier, overrides_for};
use crate::time::{self, Flicks, NEVER};
use crate::{Actor, EffectDef, EffectSetting, Error, Modifier, Stacking};
use arrayvec::ArrayVec;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct EffectTuning {
    pub values: EffectValues,
    pub modifiers: ArrayVec<SlotModifier, MAX_MODIFIERS>,
}

impl EffectTuning {
    pub fn new(values: EffectValues) -> Self {
        Self { values, modifiers: ArrayVec::new() }
    }

    pub fn from_def(def: &EffectDef) -> Result<Self, Error> {
        let mut tuning = Self::new(def.values()?);
        def.modifiers.iter().try_for_each(|&modifier| tuning.add_modifier(modifier))?;
        Ok(tuning)
    }

    pub fn add_modifier(&mut self, modifier: Modifier) -> Result<(), Error> {
        self.modifiers.try_push(SlotModifier::new(modifier)?).or(Err(Error::TOO_MANY_MODIFIERS))
    }

    #[inline(always)]
    pub fn get(&self, setting: EffectSetting) -> i64 {
        self.values.get(setting)
    }

    pub fn is_on(&self, setting: EffectSetting) -> bool {
        self.get(setting) != 0
    }

    /// The most overrides that it can give an actor.
    pub fn override_count(&self) -> usize {
        self.modifiers.iter().map(|modifier| overrides_for(modifier.slot.into())).sum()
    }

    pub fn stacking(&self) -> Stacking {
        Stacking::ALL[self.get(EffectSetting::Stacking) as usize]
    }

    pub fn max_stacks(&self) -> u16 {
        if self.stacking() == Stacking::Stack {
            self.get(EffectSetting::MaxStacks) as u16
        } else {
            1
        }
    }

    /// Whether its ticks do anything but damage.
    #[inline(always)]
    pub fn ticks_bars(&self) -> bool {
        self.is_on(EffectSetting::Healing) || self.is_on(EffectSetting::Stamina)
    }

    /// An effect that only carries modifiers has no ticks, and so costs nothing while it lasts.
    pub fn first_tick(&self, now: Flicks) -> Flicks {
        let ticks = self.is_on(EffectSetting::Damage) || self.ticks_bars();
        if ticks { now + self.get(EffectSetting::Period) } else { NEVER }
    }
}

#[derive(Debug, Clone, Copy)]
#[repr(Rust, packed(2))]
pub(crate) struct RunningEffect {
    pub next_tick: Flicks,
    pub ends_at: Flicks,
    pub source: Actor,
    pub cause: u32,
    /// Where its definition lies among the world's.
    pub index: u16,
    pub stacks: u16,
    /// The source's team when it applied this, so that ticks stay friendly after it is gone.
    pub source_team: u16,
}

impl RunningEffect {
    #[inline(always)]
    pub fn due(&self) -> Flicks {
        self.next_tick.min(self.ends_at)
    }

    /// The position of the effect that is due first, and when any other is.
    #[inline(always)]
    pub fn earliest(effects: &[Self]) -> (usize, Flicks) {
        let (mut earliest, mut first_due, mut second_due) = (0, NEVER, NEVER);
        for (position, due) in effects.iter().map(Self::due).enumerate() {
            second_due = second_due.min(due.max(first_due));
            (earliest, first_due) =
                if due < first_due { (position, due) } else { (earliest, first_due) };
        }
        (earliest, second_due)
    }

    /// What one tick gives or takes, over all stacks.
    #[inline(always)]
    pub fn per_tick(&self, tuning: &EffectTuning, setting: EffectSetting) -> Amount {
        let each = tuning.get(setting);
        if branches::likely(self.stacks == 1) {
            each
        } else {
            each.saturating_mul(self.stacks.into()).clamp(-HUGE, HUGE)
        }
    }

    /// Takes in a new application of the same effect. The later end holds.
    pub fn renew(&mut self, again: Self, tuning: &EffectTuning) {
        let restarts = tuning.is_on(EffectSetting::RestartPeriod);
        *self = Self {
            next_tick: if restarts { again.next_tick } else { self.next_tick },
            ends_at: self.ends_at.max(again.ends_at),
            stacks: (self.stacks + 1).min(tuning.max_stacks()),
            ..again
        };
    }

    /// Follows a changed definition. The time left stays.
    pub fn retune(&mut self, tuning: &EffectTuning, now: Flicks) {
        self.stacks = self.stacks.min(tuning.max_stacks());
        self.next_tick = match tuning.first_tick(now) {
            NEVER => NEVER,
            latest => self.next_tick.min(latest),
        };
    }

    pub fn shift(&mut self, span: Flicks) {
        self.next_tick = time::shifted(self.next_tick, span);
        self.ends_at = time::shifted(self.ends_at, span);
    }
}
