//! Defining rules and effects, and naming the game's numbers.

use super::growing::give_def;
use super::guard::{World, change, inspect};
use super::pointers::{give, offer, output, text, variant};
use super::settings::{EffectDef, RulesDef};
use crate::{Effect, NameKind, Rules, Status};
use core::ffi::c_char;

/// The rules named "default", which every world has.
pub const DEFAULT_RULES: u32 = 1;

const _: () = assert!(DEFAULT_RULES == Rules::DEFAULT.to_bits());

/// Adds rules without a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_create(
    world: *mut World,
    def: *const RulesDef,
    rules: *mut Rules,
) -> Status {
    unsafe {
        change(world, |world| {
            output(rules)?.write(world.create_rules(&RulesDef::read(def)?)?);
            Ok(())
        })
    }
}

/// Adds rules under a name, or retunes those that have it. `rules` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_define(
    world: *mut World,
    name: *const c_char,
    def: *const RulesDef,
    rules: *mut Rules,
) -> Status {
    unsafe {
        change(world, |world| offer(rules, world.define_rules(text(name)?, &RulesDef::read(def)?)?))
    }
}

/// Changes rules. Their actors follow at once, and it never downs or revives one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_retune(
    world: *mut World,
    rules: Rules,
    def: *const RulesDef,
) -> Status {
    unsafe { change(world, |world| Ok(world.retune_rules(rules, &RulesDef::read(def)?)?)) }
}

/// The rules with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_find(
    world: *const World,
    name: *const c_char,
    rules: *mut Rules,
) -> Status {
    unsafe {
        inspect(world, |world| give(rules, world.find_rules(text(name)?).ok_or(Status::NotFound)?))
    }
}

/// Fills `def`, whose size is `size`, with the settings of these rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_def(
    world: *const World,
    rules: Rules,
    def: *mut RulesDef,
    size: usize,
) -> Status {
    unsafe { inspect(world, |world| give_def(def, size, RulesDef::new(&world.rules_def(rules)?))) }
}

/// The name of these rules, or an empty text. It lasts until the world is next changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_name(
    world: *const World,
    rules: Rules,
    name: *mut *const c_char,
) -> Status {
    unsafe { inspect(world, |world| give(name, world.stored_rules_name(rules)?.as_c_text())) }
}

/// The number of rules. Their handles count from 1 up to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_rules_count(world: *const World, count: *mut u32) -> Status {
    unsafe { inspect(world, |world| give(count, world.rules_count())) }
}

/// Adds an effect without a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_create(
    world: *mut World,
    def: *const EffectDef,
    effect: *mut Effect,
) -> Status {
    unsafe {
        change(world, |world| {
            output(effect)?.write(world.create_effect(&EffectDef::read(def)?)?);
            Ok(())
        })
    }
}

/// Adds an effect under a name, or retunes the one that has it. `effect` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_define(
    world: *mut World,
    name: *const c_char,
    def: *const EffectDef,
    effect: *mut Effect,
) -> Status {
    unsafe {
        change(world, |world| {
            offer(effect, world.define_effect(text(name)?, &EffectDef::read(def)?)?)
        })
    }
}

/// Changes an effect. Where it is running it follows at once, and keeps its time left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_retune(
    world: *mut World,
    effect: Effect,
    def: *const EffectDef,
) -> Status {
    unsafe { change(world, |world| Ok(world.retune_effect(effect, &EffectDef::read(def)?)?)) }
}

/// The effect with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_find(
    world: *const World,
    name: *const c_char,
    effect: *mut Effect,
) -> Status {
    unsafe {
        inspect(world, |world| {
            give(effect, world.find_effect(text(name)?).ok_or(Status::NotFound)?)
        })
    }
}

/// Fills `def`, whose size is `size`, with the settings of this effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_def(
    world: *const World,
    effect: Effect,
    def: *mut EffectDef,
    size: usize,
) -> Status {
    unsafe {
        inspect(world, |world| give_def(def, size, EffectDef::new(&world.effect_def(effect)?)))
    }
}

/// The name of this effect, or an empty text. It lasts until the world is next changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_name(
    world: *const World,
    effect: Effect,
    name: *mut *const c_char,
) -> Status {
    unsafe { inspect(world, |world| give(name, world.stored_effect_name(effect)?.as_c_text())) }
}

/// The number of effects. Their handles count from 1 up to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_effect_count(world: *const World, count: *mut u32) -> Status {
    unsafe { inspect(world, |world| give(count, world.effect_count())) }
}

/// The number of a name of a `VitalsNameKind`. A new name gets the next free one. `number` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_name_define(
    world: *mut World,
    kind: u32,
    name: *const c_char,
    number: *mut u32,
) -> Status {
    unsafe {
        change(world, |world| {
            offer(number, world.define_name(variant(&NameKind::ALL, kind)?, text(name)?)?)
        })
    }
}

/// The number that has this name, of a `VitalsNameKind`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_name_find(
    world: *const World,
    kind: u32,
    name: *const c_char,
    number: *mut u32,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let found = world.find_name(variant(&NameKind::ALL, kind)?, text(name)?);
            give(number, found.ok_or(Status::NotFound)?)
        })
    }
}

/// The name that this number has, of a `VitalsNameKind`. It lasts until the world is next changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vitals_name_text(
    world: *const World,
    kind: u32,
    number: u32,
    name: *mut *const c_char,
) -> Status {
    unsafe {
        inspect(world, |world| {
            let found = world.stored_name(variant(&NameKind::ALL, kind)?, number);
            give(name, found.ok_or(Status::NotFound)?.as_c_text())
        })
    }
}
