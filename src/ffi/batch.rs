//! Many commands or readings in one call.

use super::guard::{World, change, inspect};
use super::pointers::{array, offer, offer_at};
use crate::{Actor, ApplyOptions, Credit, Effect, HealResult, HitOptions, HitResult};
use crate::{Outcome, SpendResult, Status};

/// Makes two copies of a batch, so that one works out no results.
macro_rules! with_results {
    ($results:ident, |$each:ident| $batch:expr) => {
        Ok(if $results.is_null() {
            let $each = |_, _| ();
            $batch
        } else {
            let $each = move |position, result| $results.add(position).write(result);
            $batch
        }?)
    };
}

/// Makes two copies of a reading, so that one need not look for null arrays.
macro_rules! into_arrays {
    ($healths:ident, $staminas:ident, |$each:ident| $batch:expr) => {
        if $healths.is_null() || $staminas.is_null() {
            let $each = move |position, health, stamina| {
                offer_at($healths, position, health);
                offer_at($staminas, position, stamina);
            };
            $batch
        } else {
            let $each = move |position, health, stamina| {
                $healths.add(position).write(health);
                $staminas.add(position).write(stamina);
            };
            $batch
        }
    };
}

/// Hits each of `count` actors for its amount, as that many single calls would. `option_count` is
/// 0, or 1 for options that all share, or `count`. `results` may be null. An actor that does not
/// exist gets `VITALS_OUTCOME_GONE`, and the batch goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_hit_many(
    world: *mut World,
    actors: *const Actor,
    amounts: *const f64,
    count: usize,
    options: *const HitOptions,
    option_count: usize,
    results: *mut HitResult,
) -> Status {
    unsafe {
        change(world, |world| {
            let (actors, amounts) = (array(actors, count)?, array(amounts, count)?);
            let options = array(options, option_count)?;
            with_results!(results, |each| world.hit_many(actors, amounts, options, each))
        })
    }
}

/// Heals each of `count` actors by its amount. It works like `vitals_world_hit_many`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_heal_many(
    world: *mut World,
    actors: *const Actor,
    amounts: *const f64,
    count: usize,
    credits: *const Credit,
    credit_count: usize,
    results: *mut HealResult,
) -> Status {
    unsafe {
        change(world, |world| {
            let (actors, amounts) = (array(actors, count)?, array(amounts, count)?);
            let credits = array(credits, credit_count)?;
            with_results!(results, |each| world.heal_many(actors, amounts, credits, each))
        })
    }
}

/// Lets each of `count` actors pay its cost. It works like `vitals_world_hit_many`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_spend_many(
    world: *mut World,
    actors: *const Actor,
    costs: *const f64,
    count: usize,
    results: *mut SpendResult,
) -> Status {
    unsafe {
        change(world, |world| {
            let (actors, costs) = (array(actors, count)?, array(costs, count)?);
            with_results!(results, |each| world.spend_many(actors, costs, each))
        })
    }
}

/// Applies each of `count` effects to its actor. It works like `vitals_world_hit_many`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_apply_many(
    world: *mut World,
    actors: *const Actor,
    effects: *const Effect,
    count: usize,
    options: *const ApplyOptions,
    option_count: usize,
    outcomes: *mut Outcome,
) -> Status {
    unsafe {
        change(world, |world| {
            let (actors, effects) = (array(actors, count)?, array(effects, count)?);
            let options = array(options, option_count)?;
            with_results!(outcomes, |each| world.apply_many(actors, effects, options, each))
        })
    }
}

/// Reads the health and stamina of `count` actors into two arrays. Actors that do not exist read as
/// 0, and `gone` counts them. Each of the three may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_levels_many(
    world: *const World,
    actors: *const Actor,
    count: usize,
    health: *mut f64,
    stamina: *mut f64,
    gone: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let actors = array(actors, count)?;
            offer(gone, into_arrays!(health, stamina, |each| world.levels_many(actors, each)))
        })
    }
}

/// Like `vitals_world_levels_many`, with the fractions that a HUD's bars show.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_world_fractions_many(
    world: *const World,
    actors: *const Actor,
    count: usize,
    health: *mut f64,
    stamina: *mut f64,
    gone: *mut usize,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let actors = array(actors, count)?;
            offer(gone, into_arrays!(health, stamina, |each| world.fractions_many(actors, each)))
        })
    }
}
