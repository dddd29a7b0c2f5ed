//! Which actor a script means by a source.

use super::*;
use crate::arguments::{self, mismatch};
use vitals::Actor;

#[inline]
pub fn source_of(sim: &Simulation, given: &AnyValue) -> Checked<Actor> {
    if given.0.is_none() { Ok(Actor::NONE) } else { look_up(sim, given) }
}

fn look_up(sim: &Simulation, given: &AnyValue) -> Checked<Actor> {
    let refusal = || mismatch("source", "a Node", given);
    let Some(node) = given.object_id() else {
        // A shot can outlive its shooter.
        let freed = given.is_object().then_some(Actor::NONE);
        return given.number().map(arguments::actor).or(freed).ok_or_else(refusal);
    };
    if let Some(actor) = sim.known_source(node) {
        return Ok(actor);
    }
    let vitals = Vitals::within(given.object().ok_or_else(refusal)?);
    Ok(sim.add_source(node, vitals.map(|vitals| vitals.bind().link.clone())))
}
