//! Commands on health, shields, stamina and dash.

use super::guard::{World, change, inspect};
use super::pointers::{give, offer, or_default};
use crate::{Actor, Credit, HealResult, HitOptions, HitResult, Outcome, SpendResult, Status};

/// Hits the actor. `options` and `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_hit(
    world: *mut World,
    actor: Actor,
    amount: f64,
    options: *const HitOptions,
    result: *mut HitResult,
) -> Status {
    unsafe {
        change(world, |world| match options.as_ref() {
            Some(options) => offer(result, world.hit_with(actor, amount, options)?),
            None => offer(result, world.hit(actor, amount)?),
        })
    }
}

/// What that hit would give, without changing anything. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_preview(
    world: *const World,
    actor: Actor,
    amount: f64,
    options: *const HitOptions,
    result: *mut HitResult,
) -> Status {
    unsafe {
        inspect(world, |world| give(result, world.preview(actor, amount, &or_default(options))?))
    }
}

/// Downs the actor, whatever protects it. `credit` and `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_kill(
    world: *mut World,
    actor: Actor,
    credit: *const Credit,
    result: *mut HitResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.kill(actor, &or_default(credit))?)) }
}

/// Heals the actor. It shows in readings at once, but this moment's hits count before it. `credit`
/// and `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_heal(
    world: *mut World,
    actor: Actor,
    amount: f64,
    credit: *const Credit,
    result: *mut HealResult,
) -> Status {
    unsafe {
        change(world, |world| offer(result, world.heal_with(actor, amount, &or_default(credit))?))
    }
}

/// Whether a heal would do anything, so that a game can refuse a bandage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_can_heal(
    world: *const World,
    actor: Actor,
    can_heal: *mut u32,
) -> Status {
    unsafe { inspect(world, |world| give(can_heal, world.can_heal(actor)?.into())) }
}

/// Stands up an actor that is down, with its revive health, stamina and dash. `outcome` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_revive(
    world: *mut World,
    actor: Actor,
    outcome: *mut Outcome,
) -> Status {
    unsafe { change(world, |world| offer(outcome, world.revive(actor)?)) }
}

/// Protects the actor for `seconds`, unless it is protected for longer already. `outcome` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_protect(
    world: *mut World,
    actor: Actor,
    seconds: f64,
    outcome: *mut Outcome,
) -> Status {
    unsafe { change(world, |world| offer(outcome, world.protect(actor, seconds)?)) }
}

/// Readies the actor for the next level: it keeps its health, lifted to the carry-over floor,
/// stands up if it was down, and loses its shields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_carry_over(world: *mut World, actor: Actor) -> Status {
    unsafe { change(world, |world| Ok(world.carry_over(actor)?)) }
}

/// Adds to a shield layer, up to its cap. `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_add_shield(
    world: *mut World,
    actor: Actor,
    layer: u32,
    amount: f64,
    result: *mut HealResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.add_shield(actor, layer, amount)?)) }
}

/// Pays for a move in full, or refuses it. A cost of zero or less is free. `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_spend(
    world: *mut World,
    actor: Actor,
    cost: f64,
    result: *mut SpendResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.spend(actor, cost)?)) }
}

/// Holds or drops the wish to sprint. Calling it on every frame costs next to nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_set_sprinting(
    world: *mut World,
    actor: Actor,
    wish: u32,
) -> Status {
    unsafe { change(world, |world| Ok(world.set_sprinting(actor, wish != 0)?)) }
}

/// Gives stamina back, as a potion does. It can end being worn out. `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_add_stamina(
    world: *mut World,
    actor: Actor,
    amount: f64,
    result: *mut HealResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.add_stamina(actor, amount)?)) }
}

/// Uses a dash charge and pays its cost. A refused dash costs nothing. `result` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_dash(
    world: *mut World,
    actor: Actor,
    result: *mut SpendResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.dash(actor)?)) }
}
