//! A source is a node in scripts, and an actor in the core.

use super::by_object::{ByObject, insert_shedding, note};
use super::{NodeLink, Simulation};
use godot::prelude::*;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use vitals::Actor;

#[derive(Default)]
pub struct Sources {
    /// The actor that each node last stood for. Searching its children costs more than a hit.
    linked: ByObject<Actor>,
    /// Nodes that are no actor of this world, such as a trap. The core takes any handle as a
    /// source, so each gets one that no actor can have.
    outsiders: ByObject<Actor>,
    outsider_nodes: FxHashMap<Actor, InstanceId>,
    outsider_count: u32,
}

impl Sources {
    const OUTSIDER_INDEX: u64 = u32::MAX as u64;

    fn outsider(&mut self, node: InstanceId) -> Actor {
        if let Some(&handle) = self.outsiders.get(&node) {
            return handle;
        }
        self.outsider_count = (self.outsider_count + 1) & i32::MAX as u32;
        let handle = Actor::from_bits(u64::from(self.outsider_count) << 32 | Self::OUTSIDER_INDEX);
        note(&mut self.outsiders, node, handle);
        insert_shedding(&mut self.outsider_nodes, (handle, node), |_, &node| node);
        handle
    }
}

impl Simulation {
    /// The actor that `node` stood for when it was last given, if it still does.
    pub fn known_source(&self, node: InstanceId) -> Option<Actor> {
        let last = self.sources.borrow().linked.get(&node).copied()?;
        self.link(last)?.act_again_as(node)
    }

    /// The actor that `node` stands for, given the link of its `Vitals` if it has one.
    pub fn add_source(&self, node: InstanceId, link: Option<Rc<NodeLink>>) -> Actor {
        let actor = link.and_then(|link| link.act_as(node, self));
        let mut sources = self.sources.borrow_mut();
        actor.inspect(|&actor| note(&mut sources.linked, node, actor));
        actor.unwrap_or_else(|| sources.outsider(node))
    }

    pub(super) fn source_node(&self, source: Actor) -> Option<InstanceId> {
        if source == Actor::NONE {
            return None;
        }
        let linked = self.link(source).map(|link| link.alias());
        linked.or_else(|| self.sources.borrow().outsider_nodes.get(&source).copied())
    }
}
