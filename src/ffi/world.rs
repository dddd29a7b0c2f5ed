//! Worlds, time, events and errors.

use super::guard::{World, change, inspect, standalone};
use super::pointers::{give, offer_at, output, sized, variant};
use crate::memory::Boxed;
use crate::{Actor, Event, EventKind, Status};
use alloc::boxed::Box;
use core::ffi::c_char;

/// The `VITALS_ABI_VERSION` that the library was built with. Compare it with yours when you load it.
#[unsafe(no_mangle)]
pub extern "C" fn vitals_abi_version() -> u32 {
    super::ABI_VERSION
}

/// What a `VitalsStatus` means. The text is never null, and lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn vitals_status_text(status: u32) -> *const c_char {
    Status::TEXTS.get(status as usize).unwrap_or(&c"unknown status").as_ptr()
}

/// The fullest text for the `VitalsStatus` that a call on `world` just gave, such as a setting's name
/// and range. It is never null, and lasts until the next call on the world, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_error_text(
    world: *const World,
    status: u32,
) -> *const c_char {
    let explanation = unsafe { world.as_ref() }.and_then(|world| world.explanation(status));
    explanation.unwrap_or_else(|| vitals_status_text(status))
}

/// Makes an empty world at time 0, with the default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_create(world: *mut *mut World) -> Status {
    unsafe {
        standalone(|| {
            let world = output(world)?;
            world.write(Boxed::new(World::new()?)?.into_raw());
            Ok(())
        })
    }
}

/// Frees a world and all that is in it. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_destroy(world: *mut World) {
    if !world.is_null() {
        drop(unsafe { Box::from_raw(world) });
    }
}

/// Allocates for `more` new actors at once, rather than as they spawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_reserve(world: *mut World, more: usize) -> Status {
    unsafe { change(world, |world| Ok(world.reserve(more)?)) }
}

/// About how many bytes of memory the world holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_memory(world: *const World, bytes: *mut usize) -> Status {
    unsafe { inspect(world, |world| give(bytes, world.memory())) }
}

/// Closes the moment and lets `seconds` pass, rounded to the nearest flick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_advance(world: *mut World, seconds: f64) -> Status {
    unsafe { change(world, |world| Ok(world.advance(seconds)?)) }
}

/// Closes the moment and lets a whole number of flicks pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_advance_flicks(world: *mut World, flicks: i64) -> Status {
    unsafe { change(world, |world| Ok(world.advance_flicks(flicks)?)) }
}

/// The seconds that have passed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_time(world: *const World, seconds: *mut f64) -> Status {
    unsafe { inspect(world, |world| give(seconds, world.time())) }
}

/// The flicks that have passed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_flicks(world: *const World, flicks: *mut i64) -> Status {
    unsafe { inspect(world, |world| give(flicks, world.flicks())) }
}

/// All events since the last take. Each actor's come in time order. The array lasts until the next
/// take, whatever is called meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_take_events(
    world: *mut World,
    events: *mut *const Event,
    count: *mut usize,
) -> Status {
    unsafe {
        change(world, |world| {
            let (events, count) = (output(events)?, output(count)?);
            let taken = world.take_events();
            events.write(taken.as_ptr());
            count.write(taken.len());
            Ok(())
        })
    }
}

/// The events since the last peek or take, which stay queued for the next take. The array lasts
/// until the world is next changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_peek_events(
    world: *mut World,
    events: *mut *const Event,
    count: *mut usize,
) -> Status {
    unsafe {
        change(world, |world| {
            let (events, count) = (output(events)?, output(count)?);
            let new = world.peek_events();
            events.write(new.as_ptr());
            count.write(new.len());
            Ok(())
        })
    }
}

/// Switches a `VitalsEventKind` on or off. All are on in a new world, and saves leave this out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_set_event_enabled(
    world: *mut World,
    kind: u32,
    enabled: u32,
) -> Status {
    unsafe {
        change(world, |world| {
            world.set_event_enabled(variant(&EventKind::ALL, kind)?, enabled != 0);
            Ok(())
        })
    }
}

/// Lets teammates hurt each other, or not. It is off in a new world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_set_friendly_fire(world: *mut World, allowed: u32) -> Status {
    unsafe {
        change(world, |world| {
            world.set_friendly_fire(allowed != 0);
            Ok(())
        })
    }
}

/// Whether teammates can hurt each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_friendly_fire(
    world: *const World,
    allowed: *mut u32,
) -> Status {
    unsafe { inspect(world, |world| give(allowed, world.friendly_fire().into())) }
}

/// Lists every actor. A null buffer asks for the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_actors(
    world: *const World,
    buffer: *mut Actor,
    capacity: usize,
    count: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            sized((buffer, capacity), (count, world.actor_count()), || {
                world
                    .actors()
                    .enumerate()
                    .for_each(|(position, actor)| offer_at(buffer, position, actor));
                Ok(())
            })
        })
    }
}
