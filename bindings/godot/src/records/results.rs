//! What commands give back.

use crate::enums::Enum;
use godot::prelude::*;
use vitals::{HealResult, HitResult, Outcome, SpendResult};

record! {
    /// What a hit did, item by item.
    VitalsHitResult(it: HitResult)
    /// What really came off health.
    get_taken: f64 = it.taken;
    /// What shields absorbed.
    get_absorbed: f64 = it.absorbed;
    /// What armor, multipliers, a stage's end or the non-lethal floor kept off.
    get_blocked: f64 = it.blocked;
    /// What was left over when health ran out.
    get_overkill: f64 = it.overkill;
    /// Whether it landed, or why not.
    get_outcome: Enum<Outcome> = Enum(it.outcome);
    /// Whether it downed the actor.
    is_downed: bool = it.downed;
}

record! {
    /// What a heal, or an addition to a shield or to stamina, did.
    VitalsHealResult(it: HealResult)
    /// What the bar gained. For health, a later hit in the same frame can still change that.
    get_healed: f64 = it.healed;
    /// Whether it did anything, or why not.
    get_outcome: Enum<Outcome> = Enum(it.outcome);
}

record! {
    /// What a move or a dash cost.
    VitalsSpendResult(it: SpendResult)
    /// The stamina paid.
    get_spent: f64 = it.spent;
    /// Whether it was paid, or why not.
    get_outcome: Enum<Outcome> = Enum(it.outcome);
    /// Whether the move may go ahead: it was paid, or it was free.
    is_allowed: bool = it.allowed;
}
