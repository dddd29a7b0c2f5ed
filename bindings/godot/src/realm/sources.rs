//! A source is a node in scripts, and an actor in the core.

use super::Realm;
use crate::arguments::{self, Loose, mismatch};
use crate::node::Vitals;
use crate::problem::Checked;
use godot::prelude::*;
use std::collections::HashMap;
use vitals::Actor;

/// Sources that are no actor of this world, such as a trap. The core takes any handle as a source,
/// so each gets one that no actor can have.
#[derive(Default)]
pub struct Strangers {
    handles: HashMap<InstanceId, Actor>,
    nodes: HashMap<Actor, InstanceId>,
    count: u32,
}

impl Strangers {
    const INDEX: u64 = u32::MAX as u64;

    fn handle(&mut self, node: InstanceId) -> Actor {
        if let Some(&handle) = self.handles.get(&node) {
            return handle;
        }
        if self.handles.len() == self.handles.capacity() {
            self.handles.retain(|node, _| node.lookup_validity());
            self.nodes.retain(|_, node| node.lookup_validity());
            self.handles.reserve(self.handles.len());
        }
        self.count = (self.count + 1) & i32::MAX as u32;
        let handle = Actor::from_bits(u64::from(self.count) << 32 | Self::INDEX);
        self.handles.insert(node, handle);
        self.nodes.insert(handle, node);
        handle
    }
}

impl Realm {
    #[inline]
    pub fn source(&self, given: &Loose) -> Checked<Actor> {
        if given.0.is_none() { Ok(Actor::NONE) } else { self.given_source(given) }
    }

    fn given_source(&self, given: &Loose) -> Checked<Actor> {
        if let Some(handle) = given.number() {
            return Ok(arguments::actor(handle));
        }
        let Some(node) = given.object::<Node>() else {
            // A shot can outlive its shooter.
            let is_freed = given.is_object() && given.object::<Object>().is_none();
            return if is_freed {
                Ok(Actor::NONE)
            } else {
                Err(mismatch("source", "a Node", given))
            };
        };
        let id = node.instance_id();
        let seat = Vitals::within(node).map(|vitals| vitals.bind().seat.clone());
        let actor = seat.and_then(|seat| seat.act_as(id, self));
        Ok(actor.unwrap_or_else(|| self.strangers.borrow_mut().handle(id)))
    }

    pub(super) fn source_node(&self, source: Actor) -> Option<InstanceId> {
        if source == Actor::NONE {
            return None;
        }
        let seated = self.seat(source).map(|seat| seat.alias());
        seated.or_else(|| self.strangers.borrow().nodes.get(&source).copied())
    }
}
