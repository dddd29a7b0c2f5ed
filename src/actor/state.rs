//! What is stored of an actor.

use super::Overrides;
use crate::catalog::Definitions;
use crate::ledger::{HealLink, Lane, Wheel};
use crate::limits::MAX_SHIELDS;
use crate::memory::Boxed;
use crate::number::Amount;
use crate::rule::{Dash, EffectTuning, Regen, RunningEffect, Shield, Stage, Stamina};
use crate::settings::overrides_for;
use crate::time::{self, Flicks, NEVER};
use crate::{Actor, Error};
use alloc::vec::Vec;
use branches::likely;

/// Which copy of the rules' code serves a slot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Path {
    Plain,
    General,
    /// The slot holds no actor.
    Vacant,
}

/// All that health and stamina need, in one cache line.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct ActorState {
    /// Without the heals of this moment, and as of `Regen::from` if it regenerates.
    pub health: Amount,
    /// `NEVER` while the actor is open to hits.
    pub protected_until: Flicks,
    pub stamina: Stamina,
    pub extras: Option<Boxed<Extras>>,
    pub latest_heal: HealLink,
    pub generation: u32,
    pub rules: u16,
    pub team: u16,
    pub is_down: bool,
    pub path: Path,
}

const _: () = assert!(size_of::<ActorState>() == 64);

/// The state of all other rules, which only the actors that use them have.
#[derive(Debug)]
#[repr(C)] // What a tick reads comes first, to share a cache line.
pub(crate) struct Extras {
    /// Oldest first.
    pub effects: Vec<RunningEffect>,
    /// The earliest tick or end of those.
    pub effects_due: Flicks,
    /// The earliest due time of shields, regeneration and dash.
    pub due: Flicks,
    /// `NEVER` unless paused.
    pub paused_at: Flicks,
    pub overrides: Overrides,
    pub regen: Regen,
    /// The stage that `ActorState::health` is in.
    pub stage: Stage,
    pub dash: Dash,
    /// The layers up to the last that has a cap.
    pub shield_count: u8,
    pub shields: [Shield; MAX_SHIELDS],
}

const _: () = assert!(size_of::<Extras>() <= 232);

impl ActorState {
    pub const fn vacant(generation: u32) -> Self {
        Self {
            health: 0,
            protected_until: NEVER,
            stamina: Stamina::full(0),
            extras: None,
            latest_heal: HealLink::NONE,
            generation,
            rules: 0,
            team: 0,
            is_down: false,
            path: Path::Vacant,
        }
    }

    /// Whether it is `actor`, which has its slot, and is on the plain path.
    #[inline(always)]
    pub fn is_plain_as(&self, actor: Actor) -> bool {
        likely(self.generation == actor.generation()) && likely(self.path == Path::Plain)
    }

    /// The actor's own time, which stands still while it is paused.
    #[inline(always)]
    pub fn local_time(&self, world_time: Flicks) -> Flicks {
        self.extras.as_ref().map_or(world_time, |extras| extras.paused_at.min(world_time))
    }

    #[inline(always)]
    pub fn overrides(&self) -> &Overrides {
        static NONE: Overrides = Overrides::NEW;
        self.extras.as_ref().map_or(&NONE, |extras| &extras.overrides)
    }

    #[inline(always)]
    pub fn is_paused(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.paused_at != NEVER)
    }

    #[inline(always)]
    pub fn extras_due(&self) -> Flicks {
        self.extras.as_ref().map_or(NEVER, |extras| extras.due.min(extras.effects_due))
    }

    /// When a plain actor's timer in `lane` falls due.
    #[inline(always)]
    pub fn due_in(&self, lane: Lane) -> Flicks {
        match lane {
            Lane::Extras => self.extras_due(),
            Lane::Protection => self.protected_until,
            _ if lane == self.stamina_lane() => self.stamina.due,
            Lane::Waiting | Lane::Moving => NEVER,
        }
    }

    #[inline(always)]
    pub fn stamina_lane(&self) -> Lane {
        if self.stamina.phase.is_waiting() { Lane::Waiting } else { Lane::Moving }
    }

    /// When the next timer falls due, in the actor's own time.
    #[inline(always)]
    pub fn next_due(&self) -> Flicks {
        self.protected_until.min(self.stamina.due).min(self.extras_due())
    }

    /// Books the actor's wake-ups. A plain actor books each timer, so that one falling due need
    /// not book the others again. Any other books only its next.
    #[inline(always)]
    pub fn book(&self, slot: usize, wheel: &mut Wheel, world_time: Flicks) {
        if self.path == Path::Plain {
            wheel.book(Lane::Protection, slot, self.protected_until);
            wheel.book(self.stamina_lane(), slot, self.stamina.due);
            wheel.book(Lane::Extras, slot, self.extras_due());
        } else if !self.is_paused() {
            // Settling a heal moves the timers of regeneration.
            let has_heal = self.latest_heal != HealLink::NONE;
            wheel.book(Lane::Extras, slot, if has_heal { world_time } else { self.next_due() });
        }
    }

    #[inline(always)]
    pub fn choose_path(&mut self, has_plain_rules: bool) {
        let is_plain = has_plain_rules && self.overrides().is_empty() && !self.is_paused();
        self.path = if is_plain { Path::Plain } else { Path::General };
    }

    /// Moves every timer by `span`.
    pub fn shift(&mut self, span: Flicks) {
        self.protected_until = time::shifted(self.protected_until, span);
        self.stamina.shift(span);
        if let Some(extras) = self.extras.as_deref_mut() {
            extras.due = time::shifted(extras.due, span);
            extras.effects_due = time::shifted(extras.effects_due, span);
            extras.dash.due = time::shifted(extras.dash.due, span);
            extras.regen.shift(span);
            let shields = &mut extras.shields[..extras.shield_count.into()];
            shields.iter_mut().for_each(|shield| shield.shift(span));
            extras.effects.iter_mut().for_each(|effect| effect.shift(span));
        }
    }
}

impl Extras {
    pub const NEW: Self = Self {
        effects: Vec::new(),
        effects_due: NEVER,
        due: NEVER,
        paused_at: NEVER,
        overrides: Overrides::NEW,
        stage: Stage::whole(0),
        regen: Regen::idle(0),
        dash: Dash::RESTED,
        shield_count: 0,
        shields: [Shield { value: 0, decay_from: 0, recharge_from: 0 }; _],
    };

    /// Makes room for all that its bases and effects can override.
    pub fn reserve_overrides(
        &mut self,
        definitions: &Definitions<EffectTuning>,
    ) -> Result<(), Error> {
        let counts =
            self.effects.iter().map(|effect| definitions.tuning(effect.index).override_count());
        let brought_along = self.overrides.bases().map(|(slot, _)| overrides_for(slot) - 1);
        self.overrides.reserve(counts.chain(brought_along).sum())
    }

    /// Follows every change of `effects`.
    pub fn plan_effects(&mut self) {
        self.effects_due = self.effects.iter().fold(NEVER, |due, effect| due.min(effect.due()));
    }

    /// Makes room for more effects, and for more overrides.
    pub fn reserve(&mut self, effects: usize, overrides: usize) -> Result<(), Error> {
        self.effects.try_reserve_exact(effects)?;
        self.overrides.reserve(overrides)
    }

    /// Makes these the extras of an actor that has used none so far, and keeps their memory.
    pub fn reset(&mut self, max_health: Amount, now: Flicks) {
        self.effects.clear();
        self.overrides.clear();
        *self = Self {
            effects: core::mem::take(&mut self.effects),
            overrides: core::mem::replace(&mut self.overrides, Overrides::NEW),
            stage: Stage::whole(max_health),
            regen: Regen::idle(now),
            ..Self::NEW
        };
    }
}
