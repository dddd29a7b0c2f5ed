//! Saves and rules files.

use super::guard::{Failure, World, change, inspect};
use super::pointers::{array, give, output, sized};
use crate::{Actor, Status};
use core::slice;

/// Writes all that is needed to go on in a fresh world, on any platform. Events are not part of it.
/// A null buffer asks for the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_save(
    world: *const World,
    buffer: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let needed = world.save_size();
            sized((buffer, capacity), (size, needed), || {
                world.save_into(slice::from_raw_parts_mut(buffer, needed)).map(drop)
            })
        })
    }
}

/// Makes this the world of a save. It drops queued events and voids handles made after the save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_restore(
    world: *mut World,
    bytes: *const u8,
    size: usize,
) -> Status {
    unsafe { change(world, |world| Ok(world.restore(array(bytes, size)?)?)) }
}

/// A hash of all that a save holds. Worlds that had the same calls have the same one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_checksum(world: *const World, checksum: *mut u64) -> Status {
    unsafe { inspect(world, |world| give(checksum, world.checksum())) }
}

/// Writes one actor, for a save game or a client. The bytes hold names, never this world's handles.
/// A null buffer asks for the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_save(
    world: *const World,
    actor: Actor,
    buffer: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let needed = world.save_actor_size(actor)?;
            sized((buffer, capacity), (size, needed), || {
                world.save_actor_into(actor, slice::from_raw_parts_mut(buffer, needed)).map(drop)
            })
        })
    }
}

/// Spawns a saved actor. Its rules and effects are matched by name, and take this world's tuning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_load(
    world: *mut World,
    bytes: *const u8,
    size: usize,
    actor: *mut Actor,
) -> Status {
    unsafe {
        change(world, |world| {
            output(actor)?.write(world.load_actor(array(bytes, size)?)?);
            Ok(())
        })
    }
}

/// Overwrites an actor with a saved one, as a client does with a server's. The handle stays. The
/// only events that it raises are downed and revived, if that has changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_actor_restore(
    world: *mut World,
    actor: Actor,
    bytes: *const u8,
    size: usize,
) -> Status {
    unsafe { change(world, |world| Ok(world.restore_actor(actor, array(bytes, size)?)?)) }
}

/// Defines or retunes the rules, effects and names in the TOML text of a rules file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_load_rules_file(
    world: *mut World,
    bytes: *const u8,
    size: usize,
) -> Status {
    unsafe { change(world, |world| load_rules_file(world, array(bytes, size)?)) }
}

#[cfg(feature = "toml")]
fn load_rules_file(world: &mut crate::World, bytes: &[u8]) -> Result<(), Failure> {
    world.load_rules_file(bytes).map(drop).map_err(Failure::File)
}

#[cfg(not(feature = "toml"))]
fn load_rules_file(_: &mut crate::World, _: &[u8]) -> Result<(), Failure> {
    Err(Status::NotBuiltIn.into())
}
