//! The lives of actors without a node.

use super::VitalsWorld;
use crate::arguments::{self, AnyValue, NULL, handle, handles, whole};
use crate::resources::VitalsRules;
use crate::simulation::{Simulation, WithSignals};
use godot::prelude::*;

#[godot_api(secondary)]
impl VitalsWorld {
    /// Adds an actor without a node, and gives its handle, or 0 if it could not. `rules` is a
    /// `VitalsRules` or a name, and `effects` an array of those that it starts with.
    #[func]
    fn spawn(
        &mut self,
        #[opt(default = NULL)] rules: AnyValue,
        #[opt(default = NULL)] effects: AnyValue,
    ) -> WithSignals<i64> {
        self.change_own("spawn", |sim| {
            let (rules, effects) = (sim.given(&rules)?, sim.given_effects(&effects)?);
            Ok(handle(sim.world_mut().spawn_with(rules, &effects)?))
        })
    }

    /// Adds `count` actors without nodes. `rules` is a `VitalsRules` or a name.
    #[func]
    fn spawn_many(
        &mut self,
        count: i64,
        #[opt(default = NULL)] rules: AnyValue,
    ) -> WithSignals<PackedInt64Array> {
        self.change_own("spawn_many", |sim| {
            let (count, rules) = (whole("count", count)?, sim.given(&rules)?);
            let mut world = sim.world_mut();
            world.reserve(count)?;
            let actors: Result<Vec<_>, _> =
                (0..count).map(|_| world.spawn(rules).map(handle)).collect();
            Ok(actors?.into())
        })
    }

    /// Removes an actor, and voids its handle.
    #[func]
    fn despawn(&mut self, actor: i64) -> WithSignals<()> {
        self.command(actor, Simulation::despawn)
    }

    /// Removes those of the actors that exist.
    #[func]
    fn despawn_many(&mut self, actors: PackedInt64Array) -> WithSignals<()> {
        self.change(|sim| {
            let mut living = handles(&actors).into_iter().filter(|&it| sim.world().exists(it));
            living.try_for_each(|actor| sim.despawn(actor))
        })
    }

    /// Spawns a saved actor, and gives its handle, or 0 if it could not.
    #[func(gd_self)]
    fn load_actor(this: Gd<Self>, bytes: PackedByteArray) -> WithSignals<i64> {
        this.bind().change_own("load_actor", |sim| sim.load_actor(bytes.as_slice()).map(handle))
    }

    /// Overwrites an actor with a saved one, and gives whether it could. The handle stays.
    #[func(gd_self)]
    fn restore_actor(this: Gd<Self>, actor: i64, bytes: PackedByteArray) -> WithSignals<bool> {
        this.bind()
            .command(actor, |sim, actor| sim.restore_actor(actor, bytes.as_slice()).map(|()| true))
    }

    /// A small number that no other living actor has, to index your own arrays.
    #[func]
    fn index_of(actor: i64) -> i64 {
        arguments::actor(actor).index() as i64
    }

    /// A copy of the actor's rules.
    #[func]
    fn get_rules(&self, actor: i64) -> Option<Gd<VitalsRules>> {
        self.query(actor, |sim, actor| {
            let rules = sim.world().read(actor)?.rules;
            Ok(sim.copy_of(rules))
        })
    }

    #[func]
    fn get_actor_count(&self) -> i64 {
        self.ask(|sim| Ok(sim.world().actor_count() as i64))
    }
}
