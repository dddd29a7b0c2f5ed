//! Whether an actor from a save is one that commands could have made.

use super::ensure;
use crate::Error;
use crate::actor::{ActorState, Extras, Live, View};
use crate::catalog::RulesTuning;
use crate::limits::{MAX_DASH_CHARGES, MAX_STACKS};
use crate::number::{Amount, MAX_AMOUNT};
use crate::rule::{Phase, Stamina, StaminaTuning};
use crate::time::{Flicks, MAX_DURATION, NEVER};

/// The furthest that a timer reaches is a delay and then a period.
#[inline(always)]
fn is_timer(due: Flicks, now: Flicks) -> bool {
    (due == NEVER) | ((due >= now) & (due <= now + 2 * MAX_DURATION))
}

fn is_start(from: Flicks, now: Flicks) -> bool {
    (0..=now + MAX_DURATION).contains(&from)
}

/// Checks what holds under any tuning, which is enough to keep all arithmetic in range.
pub(super) fn check_ranges(state: &ActorState, world_time: Flicks) -> Result<(), Error> {
    let now = state.local_time(world_time);
    if let Some(extras) = &state.extras {
        ensure(extras.paused_at == NEVER || (0..=world_time).contains(&extras.paused_at), "pause")?;
        check_extras(extras, state.is_down, now)?;
    }
    check_bars(state, now)
}

#[inline(always)]
fn check_bars(state: &ActorState, now: Flicks) -> Result<(), Error> {
    let stamina = state.stamina;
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

/// Works out what a world's save leaves out of an actor without extras, and checks it.
#[inline(always)]
pub(super) fn rebuild_bare(
    state: &mut ActorState,
    rules: &RulesTuning,
    now: Flicks,
) -> Result<(), Error> {
    check_bars(state, now)?;
    ensure(!rules.needs_extras, "extras")?;
    let (max_health, tuning) = match rules.is_plain {
        true => View::<true> { state, rules, now }.bars(),
        false => View::<false> { state, rules, now }.bars(),
    };
    ensure(state.health <= max_health, "health")?;
    rebuild_stamina(&mut state.stamina, &tuning, now)?;
    state.choose_path(rules.is_plain);
    Ok(())
}

impl<const PLAIN: bool> View<'_, PLAIN> {
    #[inline(always)]
    fn bars(&self) -> (Amount, StaminaTuning) {
        (self.max_health(), self.stamina_tuning())
    }
}

#[inline(always)]
fn rebuild_stamina(
    stamina: &mut Stamina,
    tuning: &StaminaTuning,
    now: Flicks,
) -> Result<(), Error> {
    let (phase, value, max) = (stamina.phase, stamina.value, tuning.max);
    let is_at_level = match phase {
        Phase::Full => value == max,
        Phase::Waiting => (1..max).contains(&value),
        Phase::Sprinting => (1..=max).contains(&value),
        Phase::Halted => value <= max,
        Phase::WornWaiting | Phase::WornRefilling => value < tuning.recover_at,
        Phase::Refilling => value < max,
    };
    let drains = stamina.is_sprinting() & stamina.would_drain(tuning);
    ensure(is_at_level & (drains == (phase == Phase::Sprinting)), "stamina")?;
    if phase.is_moving() {
        stamina.run(phase, value, stamina.since, tuning);
    }
    ensure(stamina.due >= now, "stamina")
}

impl Live<'_, false> {
    /// `rebuild_bare` for an actor with extras, after `check_ranges`.
    #[inline(never)]
    pub(super) fn rebuild(mut self) -> Result<(), Error> {
        let saved = self
            .view()
            .general_extras()
            .map(|extras| (extras.shield_count, extras.regen.next_step));
        self.derive();
        let (view, health) = (self.view(), self.state.health);
        ensure(health <= view.max_health(), "health")?;
        let stage = view.find_stage(health);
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
        ensure(built == saved, "extras")?;
        let tuning = self.view().stamina_tuning();
        rebuild_stamina(&mut self.state.stamina, &tuning, self.now)?;
        ensure(self.state.next_due() >= self.now, "timer")
    }
}
