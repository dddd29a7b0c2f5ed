//! Commands on effects and on an actor's own settings.

use super::guard::{World, change};
use super::pointers::{offer, or_default};
use crate::{Actor, ApplyOptions, Effect, Outcome, Setting, Status};

/// Applies an effect. `options` and `outcome` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_apply(
    world: *mut World,
    actor: Actor,
    effect: Effect,
    options: *const ApplyOptions,
    outcome: *mut Outcome,
) -> Status {
    unsafe {
        change(world, |world| {
            offer(outcome, world.apply_with(actor, effect, &or_default(options))?)
        })
    }
}

/// Ends an effect with all its stacks and copies. `ended` counts the copies, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_remove_effect(
    world: *mut World,
    actor: Actor,
    effect: Effect,
    ended: *mut u32,
) -> Status {
    unsafe { change(world, |world| offer(ended, world.remove_effect(actor, effect)?)) }
}

/// Ends the effects that have any of `tags`, one bit each. `ended` counts them, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_remove_tagged(
    world: *mut World,
    actor: Actor,
    tags: u32,
    ended: *mut u32,
) -> Status {
    unsafe { change(world, |world| offer(ended, world.remove_tagged(actor, tags)?)) }
}

/// Ends all of the actor's effects. `ended` counts them, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_clear_effects(
    world: *mut World,
    actor: Actor,
    ended: *mut u32,
) -> Status {
    unsafe { change(world, |world| offer(ended, world.clear_effects(actor)?)) }
}

/// Gives one actor its own base for a `VitalsSetting`, as a level-up does. Modifiers apply on top.
/// `index` is the setting's layer, stage or damage type, or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_set_base(
    world: *mut World,
    actor: Actor,
    setting: u32,
    index: u32,
    value: f64,
) -> Status {
    unsafe {
        change(world, |world| {
            Ok(world.set_base(actor, Setting::from_number(setting)?, index as usize, value)?)
        })
    }
}

/// Lets the actor's base for a `VitalsSetting` follow its rules again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_clear_base(
    world: *mut World,
    actor: Actor,
    setting: u32,
    index: u32,
) -> Status {
    unsafe {
        change(world, |world| {
            Ok(world.clear_base(actor, Setting::from_number(setting)?, index as usize)?)
        })
    }
}
