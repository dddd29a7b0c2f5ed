//! An actor's state as records, which both kinds of save share.

use super::ensure;
use super::envelope::Reader;
use super::records::{ActorRecord, EffectRecord, ExtrasRecord, ShieldRecord, ValueRecord};
use crate::actor::{ActorState, Extras, Path};
use crate::ledger::HealLink;
use crate::limits::{MAX_ACTIVE_EFFECTS, MAX_SHIELDS};
use crate::rule::{Dash, Phase, Regen, RunningEffect, Shield, Stamina};
use crate::settings::{RULE_SLOTS, RuleValues, Slot};
use crate::time::NEVER;
use crate::{Actor, Error};

impl ActorRecord {
    #[inline(always)]
    pub fn new(state: &ActorState, moment: i64) -> Self {
        let Stamina { value, since, due, phase, wants_to_sprint } = state.stamina;
        let has_spent = (phase == Phase::Waiting) & (since == moment);
        let time = since * i64::from(phase.is_moving()) + due * i64::from(phase.is_waiting());
        Self {
            health: state.health.into(),
            protected_until: state.protected_until.into(),
            stamina: value.into(),
            stamina_time: time.into(),
            team: state.team.into(),
            stamina_phase: phase as u8,
            flags: (u8::from(wants_to_sprint) * Self::WANTS_TO_SPRINT)
                | (u8::from(has_spent) * Self::SPENT_THIS_MOMENT)
                | (u8::from(state.extras.is_some()) * Self::HAS_EXTRAS),
        }
    }

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    #[inline(always)]
    pub fn phase(&self) -> Result<Phase, Error> {
        let phase = Phase::ALL.get(usize::from(self.stamina_phase));
        phase.copied().ok_or(Error::ImpossibleSave("stamina"))
    }

    /// Fills in all but the generation, rules and extras, and the due time of a moving stamina bar.
    #[inline(always)]
    pub fn fill(&self, state: &mut ActorState, phase: Phase, moment: i64) -> Result<(), Error> {
        ensure(self.flags < 2 * Self::HAS_EXTRAS, "actor flags")?;
        let time = self.stamina_time.get();
        let (is_moving, is_waiting) = (phase.is_moving(), phase.is_waiting());
        let has_spent = self.has(Self::SPENT_THIS_MOMENT);
        let is_timed = is_moving | is_waiting;
        ensure((is_timed | (time == 0)) & (!has_spent | (phase == Phase::Waiting)), "stamina")?;
        let spent_in = if has_spent { moment } else { Stamina::NO_MOMENT };
        state.stamina = Stamina {
            value: self.stamina.get(),
            since: if is_moving { time } else { spent_in },
            due: if is_waiting { time } else { NEVER },
            phase,
            wants_to_sprint: self.has(Self::WANTS_TO_SPRINT),
        };
        (state.health, state.protected_until) = (self.health.get(), self.protected_until.get());
        (state.team, state.is_down) = (self.team.get(), phase == Phase::Halted);
        (state.latest_heal, state.path) = (HealLink::NONE, Path::General);
        Ok(())
    }
}

impl ExtrasRecord {
    pub fn new(extras: &Extras) -> Self {
        Self {
            paused_at: extras.paused_at.into(),
            regen_from: extras.regen.from.into(),
            next_regen_step: extras.regen.next_step.into(),
            dash_due: extras.dash.due.into(),
            dashes_used: extras.dash.used.into(),
            bases: (extras.overrides.bases().count() as u16).into(),
            shields: extras.shield_count,
            effects: extras.effects.len() as u8,
        }
    }

    /// Reads one and its shields into `extras`, and makes room for the effects and bases that follow.
    pub fn read<'a>(reader: &mut Reader<'a>, extras: &mut Extras) -> Result<&'a Self, Error> {
        let record: &Self = reader.take()?;
        record.fill(extras)?;
        for shield in &mut extras.shields[..record.shields.into()] {
            *shield = reader.take::<ShieldRecord>()?.into();
        }
        Ok(record)
    }

    fn fill(&self, extras: &mut Extras) -> Result<(), Error> {
        let (effects, bases) = (usize::from(self.effects), usize::from(self.bases.get()));
        ensure(usize::from(self.shields) <= MAX_SHIELDS, "number of shields")?;
        ensure(effects <= MAX_ACTIVE_EFFECTS, "number of effects")?;
        extras.paused_at = self.paused_at.get();
        extras.regen = Regen { from: self.regen_from.get(), next_step: self.next_regen_step.get() };
        extras.dash = Dash { used: self.dashes_used.get(), due: self.dash_due.get() };
        extras.shield_count = self.shields;
        extras.reserve(effects, bases)
    }
}

impl From<Shield> for ShieldRecord {
    fn from(Shield { value, decay_from, recharge_from }: Shield) -> Self {
        Self {
            value: value.into(),
            decay_from: decay_from.into(),
            recharge_from: recharge_from.into(),
        }
    }
}

impl From<&ShieldRecord> for Shield {
    fn from(ShieldRecord { value, decay_from, recharge_from }: &ShieldRecord) -> Self {
        Self {
            value: value.get(),
            decay_from: decay_from.get(),
            recharge_from: recharge_from.get(),
        }
    }
}

impl EffectRecord {
    pub fn new(effect: &RunningEffect) -> Self {
        Self {
            next_tick: effect.next_tick.into(),
            ends_at: effect.ends_at.into(),
            stacks: effect.stacks.into(),
            source_team: effect.source_team.into(),
        }
    }

    pub fn to_effect(self, index: u16, source: Actor, cause: u32) -> RunningEffect {
        RunningEffect {
            next_tick: self.next_tick.get(),
            ends_at: self.ends_at.get(),
            source,
            cause,
            index,
            stacks: self.stacks.get(),
            source_team: self.source_team.get(),
        }
    }
}

impl ValueRecord {
    pub fn set_as_base(&self, extras: &mut Extras) -> Result<Slot, Error> {
        let (slot, value) = (self.slot::<RULE_SLOTS>()?, self.value.get());
        let info = RuleValues::info(slot);
        ensure(info.modifiable && info.allows(value), "base")?;
        extras.overrides.set_base(slot, Some(value));
        Ok(slot)
    }
}
