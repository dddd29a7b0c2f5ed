//! Whether an actor from a save is one that commands could have made.

use super::ensure;
use crate::Error;
use crate::actor::{ActorState, Extras, Live};
use crate::catalog::Catalog;
use crate::limits::{MAX_DASH_CHARGES, MAX_STACKS};
use crate::number::MAX_AMOUNT;
use crate::rule::Phase;
use crate::time::{Flicks, MAX_DURATION, NEVER};

/// The furthest that a timer reaches is a delay and then a period.
#[inline(always)]
fn is_timer(due: Flicks, now: Flicks) -> bool {
    (due == NEVER) | (now..=now + 2 * MAX_DURATION).contains(&due)
}

fn is_start(from: Flicks, now: Flicks) -> bool {
    (0..=now + MAX_DURATION).contains(&from)
}

/// Checks what holds under any tuning, which is enough to keep all arithmetic in range.
#[inline(always)]
pub(super) fn check_ranges(state: &ActorState, world_time: Flicks) -> Result<(), Error> {
    let (now, stamina) = (state.local_time(world_time), state.stamina);
    if let Some(extras) = &state.extras {
        ensure(extras.paused_at == NEVER || (0..=world_time).contains(&extras.paused_at), "pause")?;
        check_extras(extras, state.is_down, now)?;
    }
    ensure((i64::from(!state.is_down)..=MAX_AMOUNT).contains(&state.health), "health")?;
    let protection = state.protected_until;
    ensure(is_timer(protection, now) & (!state.is_down | (protection == NEVER)), "protection")?;
    let is_timed = (stamina.phase.is_waiting() == (stamina.due != NEVER))
        & (!stamina.phase.is_moving() | (0..=now).contains(&{ stamina.since }))
        & is_timer(stamina.due, now);
    ensure(is_timed & (0..=MAX_AMOUNT).contains(&{ stamina.value }), "stamina")
}

fn check_extras(extras: &Extras, is_down: bool, now: Flicks) -> Result<(), Error> {
    let Extras { regen, dash, .. } = extras;
    ensure(is_start(regen.from, now) && is_timer(regen.next_step, now), "regeneration")?;
    let recharges = dash.used > 0 && !is_down;
    let is_dash_timed = recharges == (dash.due != NEVER) && is_timer(dash.due, now);
    ensure(is_dash_timed && usize::from(dash.used) <= MAX_DASH_CHARGES, "dash")?;
    for shield in &extras.shields {
        let is_timed = is_start(shield.decay_from, now) && is_start(shield.recharge_from, now);
        ensure(is_timed && (0..=MAX_AMOUNT).contains(&shield.value), "shield")?;
    }
    for effect in &extras.effects {
        let is_timed = is_timer(effect.next_tick, now) && is_timer(effect.ends_at, now);
        ensure(is_timed && (1..=MAX_STACKS).contains(&effect.stacks.into()), "effect")?;
    }
    Ok(())
}

pub(super) fn reserve_modifiers(extras: &mut Extras, catalog: &Catalog) -> Result<(), Error> {
    let tunings = extras.effects.iter().map(|effect| catalog.effects.tuning(effect.index));
    let modifiers = tunings.map(|tuning| tuning.modifiers.len()).sum();
    extras.reserve(0, modifiers)
}

impl<const PLAIN: bool> Live<'_, PLAIN> {
    /// Works out what a world's save leaves out, and checks the rest against the tuning.
    #[inline(always)]
    pub(super) fn rebuild(&mut self) -> Result<(), Error> {
        if self.state.extras.is_some() {
            self.general().rebuild_extras()?;
        } else {
            ensure(!self.rules.needs_extras, "extras")?;
            self.state.choose_path(self.rules.is_plain);
        }
        ensure(self.state.health <= self.view().max_health(), "health")?;
        let (tuning, stamina) = (self.view().stamina_tuning(), &mut self.state.stamina);
        let (phase, value) = (stamina.phase, stamina.value);
        let (lowest, highest) = match phase {
            Phase::Full => (tuning.max, tuning.max),
            Phase::Waiting => (1, tuning.max - 1),
            Phase::Sprinting => (1, tuning.max),
            Phase::Halted => (0, tuning.max),
            Phase::WornWaiting | Phase::WornRefilling => (0, tuning.recover_at - 1),
            Phase::Refilling => (0, tuning.max - 1),
        };
        let drains = stamina.is_sprinting() && stamina.would_drain(&tuning);
        ensure(
            (lowest..=highest).contains(&value) && drains == (phase == Phase::Sprinting),
            "stamina",
        )?;
        if phase.is_moving() {
            stamina.run(phase, value, stamina.since, &tuning);
        }
        ensure(self.state.next_due() >= self.now, "timer")
    }
}

impl Live<'_, false> {
    #[inline(never)]
    fn rebuild_extras(mut self) -> Result<(), Error> {
        let saved = self
            .view()
            .general_extras()
            .map(|extras| (extras.shield_count, extras.regen.next_step));
        self.derive();
        let (view, health) = (self.view(), self.state.health);
        ensure(health <= view.max_health(), "health")?;
        let stage = view.stages().holding(health);
        ensure(view.dash().used <= view.dash_tuning().charges, "dash")?;
        if let Some(extras) = view.general_extras() {
            for layer in 0..view.shield_count() {
                ensure(extras.shields[layer].value <= view.shield_tuning(layer).cap, "shield")?;
            }
            for effect in &extras.effects {
                let mut retuned = *effect;
                retuned.retune(self.catalog.effects.tuning(effect.index), self.now);
                ensure(
                    (retuned.stacks, retuned.next_tick) == (effect.stacks, effect.next_tick),
                    "effect",
                )?;
            }
        }
        if let Some(extras) = self.general_extras() {
            extras.stage = stage;
        }
        self.plan();
        let built = self
            .view()
            .general_extras()
            .map(|extras| (extras.shield_count, extras.regen.next_step));
        ensure(built == saved, "extras")
    }
}
