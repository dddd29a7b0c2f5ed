//! Effects: their checked definition, and one that is running on an actor.

use crate::error::Error;
use crate::limits::MAX_MODIFIERS;
use crate::memory::{try_clone, try_push};
use crate::number::{Amount, HUGE};
use crate::settings::{Digest, EffectDef, EffectSetting, EffectValues, Modifier};
use crate::settings::{SlotModifier, Stacking};
use crate::time::{self, Flicks, NEVER, is_timer};
use crate::types::Actor;
use alloc::vec::Vec;

#[derive(Debug, PartialEq, Default)]
pub(crate) struct EffectTuning {
    pub values: EffectValues,
    pub modifiers: Vec<SlotModifier>,
    /// Of its modifiers.
    pub digest: Digest,
}

impl EffectTuning {
    pub fn new(values: EffectValues) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn from_def(def: &EffectDef) -> Result<Self, Error> {
        let mut tuning = Self::new(def.values()?);
        def.modifiers.iter().try_for_each(|&modifier| tuning.add_modifier(modifier))?;
        Ok(tuning)
    }

    pub fn add_modifier(&mut self, modifier: Modifier) -> Result<(), Error> {
        self.add_checked(SlotModifier::new(modifier)?)
    }

    pub fn add_checked(&mut self, modifier: SlotModifier) -> Result<(), Error> {
        if self.modifiers.len() == MAX_MODIFIERS {
            return Err(Error::TOO_MANY_MODIFIERS);
        }
        try_push(&mut self.modifiers, modifier)?;
        self.digest = self.digest + Digest::of_modifier(modifier);
        Ok(())
    }

    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { modifiers: try_clone(&self.modifiers)?, ..*self })
    }

    #[inline]
    pub fn get(&self, setting: EffectSetting) -> i64 {
        self.values.get(setting)
    }

    #[inline]
    pub fn is_on(&self, setting: EffectSetting) -> bool {
        self.get(setting) != 0
    }

    #[inline]
    pub fn is_hostile(&self) -> bool {
        self.is_on(EffectSetting::Damage) || self.is_on(EffectSetting::Hostile)
    }

    /// The most stacks of one copy, or the most copies.
    #[inline]
    pub fn most(&self, of: Stacking) -> u16 {
        let applies = self.get(EffectSetting::Stacking) == of as i64;
        if applies { self.get(EffectSetting::MaxStacks) as u16 } else { 1 }
    }

    /// Whether its ticks do anything but damage.
    #[inline]
    pub fn ticks_bars(&self) -> bool {
        self.get(EffectSetting::Healing) | self.get(EffectSetting::Stamina) != 0
    }

    /// An effect that only carries modifiers has no ticks, and so costs nothing while it lasts.
    #[inline]
    pub fn first_tick(&self, now: Flicks) -> Flicks {
        let ticks = self.is_on(EffectSetting::Damage) | self.ticks_bars();
        if ticks { now + self.get(EffectSetting::Period) } else { NEVER }
    }
}

/// Packed, so that its place in a list takes 40 bytes.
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
    #[inline]
    pub fn due(&self) -> Flicks {
        self.next_tick.min(self.ends_at)
    }

    /// What one tick gives or takes, over all stacks.
    #[inline]
    pub fn per_tick(&self, tuning: &EffectTuning, setting: EffectSetting) -> Amount {
        let each = tuning.get(setting);
        if branches::likely(self.stacks == 1) {
            each
        } else {
            each.saturating_mul(self.stacks.into()).clamp(-HUGE, HUGE)
        }
    }

    /// Takes in a new application of the same effect. The later end holds.
    #[inline]
    pub fn renew(&mut self, again: Self, tuning: &EffectTuning) {
        let restarts = tuning.is_on(EffectSetting::RestartPeriod);
        *self = Self {
            next_tick: if restarts { again.next_tick } else { self.next_tick },
            ends_at: self.ends_at.max(again.ends_at),
            stacks: (self.stacks + 1).min(tuning.most(Stacking::Stack)),
            ..again
        };
    }

    /// Follows a changed definition. The time left stays.
    #[inline]
    pub fn fit(&mut self, tuning: &EffectTuning, now: Flicks) {
        self.fit_stacks(tuning);
        self.fit_tick(tuning, now);
    }

    #[inline]
    pub fn fit_stacks(&mut self, tuning: &EffectTuning) {
        self.stacks = self.stacks.min(tuning.most(Stacking::Stack));
    }

    #[inline]
    pub fn fit_tick(&mut self, tuning: &EffectTuning, now: Flicks) {
        self.next_tick = match tuning.first_tick(now) {
            NEVER => NEVER,
            latest => self.next_tick.min(latest),
        };
    }

    pub fn shifted(self, span: Flicks) -> Self {
        let [next_tick, ends_at] = [self.next_tick, self.ends_at].map(|it| time::shifted(it, span));
        Self { next_tick, ends_at, ..self }
    }

    #[inline]
    pub fn is_possible(self, tuning: &EffectTuning, now: Flicks) -> bool {
        let mut fitted = self;
        fitted.fit(tuning, now);
        ((fitted.stacks.max(1), fitted.next_tick) == (self.stacks, self.next_tick))
            & is_timer(self.next_tick, now)
            & is_timer(self.ends_at, now)
    }
}
