//! Where a hit, a heal or a move goes that is not of the most usual kind.
//!
//! Each takes the same arguments in the same way as its caller, which can therefore jump to it. That
//! keeps errors, and the stack that they need, out of the usual case.

use super::guard::{World, change, try_plain};
use super::pointers::{offer, or_default};
use crate::{Actor, Credit, HealResult, HitOptions, HitResult, SpendResult, Status};

#[inline(never)]
pub(super) unsafe extern "C" fn hit_with(
    world: *mut World,
    actor: Actor,
    amount: f64,
    options: &HitOptions,
    result: *mut HitResult,
) -> Status {
    unsafe {
        try_plain(
            world,
            result,
            #[inline(always)]
            |plain| plain.hit_with(actor, amount, options),
        )
        .unwrap_or_else(|| hit_any(world, actor, amount, Some(options), result))
    }
}

#[inline(never)]
pub(super) unsafe extern "C" fn hit_any(
    world: *mut World,
    actor: Actor,
    amount: f64,
    options: Option<&HitOptions>,
    result: *mut HitResult,
) -> Status {
    unsafe {
        change(world, |world| match options {
            Some(options) => offer(result, world.hit_with(actor, amount, options)?),
            None => offer(result, world.hit(actor, amount)?),
        })
    }
}

#[inline(never)]
pub(super) unsafe extern "C" fn heal_any(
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

#[inline(never)]
pub(super) unsafe extern "C" fn spend_any(
    world: *mut World,
    actor: Actor,
    cost: f64,
    result: *mut SpendResult,
) -> Status {
    unsafe { change(world, |world| offer(result, world.spend(actor, cost)?)) }
}
