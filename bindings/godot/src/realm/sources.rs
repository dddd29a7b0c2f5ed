//! A source is a node in scripts, and an actor in the core.

use super::Realm;
use super::by_object::{ByObject, insert_shedding, note};
use crate::arguments::{self, Loose, mismatch};
use crate::node::Vitals;
use crate::problem::Checked;
use godot::prelude::*;
use rustc_hash::FxHashMap;
use vitals::Actor;

#[derive(Default)]
pub struct Sources {
    /// The actor that each node last stood for. Searching its children costs more than a hit.
    seated: ByObject<Actor>,
    /// Nodes that are no actor of this world, such as a trap. The core takes any handle as a
    /// source, so each gets one that no actor can have.
    strangers: ByObject<Actor>,
    stranger_nodes: FxHashMap<Actor, InstanceId>,
    stranger_count: u32,
}

impl Sources {
    const STRANGER_INDEX: u64 = u32::MAX as u64;

    fn stranger(&mut self, node: InstanceId) -> Actor {
        if let Some(&handle) = self.strangers.get(&node) {
            return handle;
        }
        self.stranger_count = (self.stranger_count + 1) & i32::MAX as u32;
        let handle = Actor::from_bits(u64::from(self.stranger_count) << 32 | Self::STRANGER_INDEX);
        note(&mut self.strangers, node, handle);
        insert_shedding(&mut self.stranger_nodes, (handle, node), |_, &node| node);
        handle
    }
}

impl Realm {
    #[inline]
    pub fn source(&self, given: &Loose) -> Checked<Actor> {
        if given.0.is_none() { Ok(Actor::NONE) } else { self.given_source(given) }
    }

    fn given_source(&self, given: &Loose) -> Checked<Actor> {
        let refusal = || mismatch("source", "a Node", given);
        let Some(id) = given.object_id() else {
            // A shot can outlive its shooter.
            let freed = given.is_object().then_some(Actor::NONE);
            return given.number().map(arguments::actor).or(freed).ok_or_else(refusal);
        };
        let last = self.sources.borrow().seated.get(&id).copied();
        if let Some(actor) = last.and_then(|actor| self.seat(actor)?.act_again_as(id)) {
            return Ok(actor);
        }
        let vitals = Vitals::within(given.object().ok_or_else(refusal)?);
        let seat = vitals.map(|vitals| vitals.bind().seat.clone());
        let actor = seat.and_then(|seat| seat.act_as(id, self));
        let mut sources = self.sources.borrow_mut();
        actor.inspect(|&actor| note(&mut sources.seated, id, actor));
        Ok(actor.unwrap_or_else(|| sources.stranger(id)))
    }

    pub(super) fn source_node(&self, source: Actor) -> Option<InstanceId> {
        if source == Actor::NONE {
            return None;
        }
        let seated = self.seat(source).map(|seat| seat.alias());
        seated.or_else(|| self.sources.borrow().stranger_nodes.get(&source).copied())
    }
}
