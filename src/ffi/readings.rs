//! Reading actors.

use super::guard::{World, inspect};
use super::pointers::{give, offer_at, output, sized};
use crate::{ActiveEffect, Actor, Hud, Reading, Setting, Status};

/// The actor's health, with the heals of this moment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_health(
    world: *const World,
    actor: Actor,
    health: *mut f64,
) -> Status {
    unsafe { inspect(world, |world| give(health, world.health(actor)?)) }
}

/// The actor's stamina.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_stamina(
    world: *const World,
    actor: Actor,
    stamina: *mut f64,
) -> Status {
    unsafe { inspect(world, |world| give(stamina, world.stamina(actor)?)) }
}

/// All of the actor's numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_read(
    world: *const World,
    actor: Actor,
    reading: *mut Reading,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let place = output(reading)?;
            Ok(world.pass_reading(actor, |it| Ok(place.write(it))).map(drop)?)
        })
    }
}

/// What a HUD shows of the actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_hud(
    world: *const World,
    actor: Actor,
    hud: *mut Hud,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let place = output(hud)?;
            Ok(world.pass_hud(actor, |it| Ok(place.write(it))).map(drop)?)
        })
    }
}

/// Lists the actor's effects, oldest first. A null buffer asks for the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_effects(
    world: *const World,
    actor: Actor,
    buffer: *mut ActiveEffect,
    capacity: usize,
    count: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let effects = world.effects(actor)?;
            sized((buffer, capacity), (count, effects.len()), || {
                effects
                    .enumerate()
                    .for_each(|(position, effect)| offer_at(buffer, position, effect));
                Ok(())
            })
        })
    }
}

/// A `VitalsSetting` as it holds for this actor, with its own base and its modifiers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_setting(
    world: *const World,
    actor: Actor,
    setting: u32,
    index: u32,
    value: *mut f64,
) -> Status {
    unsafe {
        inspect(world, |world| {
            give(value, world.setting(actor, Setting::from_number(setting)?, index as usize)?)
        })
    }
}

/// A `VitalsSetting`'s base for this actor: its own if it has one, or else that of its rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_base(
    world: *const World,
    actor: Actor,
    setting: u32,
    index: u32,
    value: *mut f64,
) -> Status {
    unsafe {
        inspect(world, |world| {
            give(value, world.base(actor, Setting::from_number(setting)?, index as usize)?)
        })
    }
}
