//! What only an actor without a node needs: a node has properties for these.

use super::VitalsWorld;
use crate::arguments::{self, Loose, NULL, handle, mismatch, whole};
use crate::definitions::VitalsRules;
use crate::engine::mutators;
use crate::problem::Checked;
use crate::realm::{Realm, Signalled};
use godot::prelude::*;
use vitals::{Actor, Effect, Rules};

/// The default rules, unless some are given.
pub(super) fn rules(realm: &Realm, given: &Loose) -> Checked<Rules> {
    if given.0.is_some() { realm.given(given) } else { Ok(Rules::DEFAULT) }
}

fn effects(realm: &Realm, given: &Loose) -> Checked<Vec<Effect>> {
    let Some(list) = &given.0 else { return Ok(Vec::new()) };
    let list =
        list.try_to_relaxed::<AnyArray>().map_err(|_| mismatch("effects", "an array", given))?;
    list.iter_shared().map(|effect| realm.given(&Loose(Some(effect)))).collect()
}

mutators!(
    #[list(actor_commands)]
    impl VitalsWorld {
        /// Adds an actor without a node, and gives its handle, or 0 if it could not. `rules` is a
        /// `VitalsRules` or a name, and `effects` an array of those that it starts with.
        fn spawn(
            &self,
            #[opt(default = NULL)] rules: Loose,
            #[opt(default = NULL)] effects: Loose,
        ) -> Signalled<i64> {
            Realm::command(self.own_realm("spawn"), |realm| {
                let (rules, effects) =
                    (self::rules(realm, &rules)?, self::effects(realm, &effects)?);
                Ok(handle(realm.world_mut().spawn_with(rules, &effects)?))
            })
        }

        /// Makes room for `more` actors, so that spawning them does not have to copy the others.
        fn reserve(&self, more: i64) -> Signalled<()> {
            Realm::command(self.realm(), |realm| {
                Ok(realm.world_mut().reserve(whole("more", more)? as usize)?)
            })
        }

        /// Removes an actor, and voids its handle.
        fn despawn(&self, actor: i64) -> Signalled<()> {
            self.command(actor, Realm::despawn)
        }

        /// Lets the actor play by other rules: a `VitalsRules` or a name.
        fn set_rules(&self, actor: i64, rules: Loose) -> Signalled<()> {
            self.command(actor, |realm, actor| {
                let rules = self::rules(realm, &rules)?;
                Ok(realm.world_mut().set_rules(actor, rules)?)
            })
        }

        /// Puts the actor on a team. Team 0 is none.
        fn set_team(&self, actor: i64, team: i64) -> Signalled<()> {
            self.command(actor, |realm, actor| {
                Ok(realm.world_mut().set_team(actor, whole("team", team)?)?)
            })
        }

        /// Stops all of the actor's timers, or lets them run on. It still takes commands.
        fn set_paused(&self, actor: i64, paused: bool) -> Signalled<()> {
            self.command(actor, |realm, actor| Ok(realm.world_mut().set_paused(actor, paused)?))
        }

        /// Spawns a saved actor, and gives its handle, or 0 if it could not.
        fn load_actor(&self, bytes: PackedByteArray) -> Signalled<i64> {
            Realm::command(self.own_realm("load_actor"), |realm| {
                realm.load(|world| world.load_actor(bytes.as_slice())).map(handle)
            })
        }

        /// Overwrites an actor with a saved one, and gives whether it could. The handle stays.
        fn restore_actor(&self, actor: i64, bytes: PackedByteArray) -> Signalled<bool> {
            self.command(actor, |realm, actor: Actor| {
                realm.load(|world| world.restore_actor(actor, bytes.as_slice())).map(|()| true)
            })
        }
    }
);

#[godot_api(secondary)]
impl VitalsWorld {
    /// Whether the actor exists.
    #[func]
    fn exists(&self, actor: i64) -> bool {
        self.query(actor, |realm, actor| Ok(realm.world().exists(actor)))
    }

    /// Every actor.
    #[func]
    fn get_actors(&self) -> PackedInt64Array {
        self.ask(|realm| Ok(realm.world().actors().map(handle).collect()))
    }

    /// A small number that no other living actor has, to index your own arrays.
    #[func]
    fn index_of(actor: i64) -> i64 {
        arguments::actor(actor).index() as i64
    }

    /// A copy of the actor's rules.
    #[func]
    fn get_rules(&self, actor: i64) -> Option<Gd<VitalsRules>> {
        self.query(actor, |realm, actor| {
            let rules = realm.world().read(actor)?.rules;
            Ok(realm.copy_of(rules))
        })
    }

    /// The actor's team, or 0.
    #[func]
    fn get_team(&self, actor: i64) -> u32 {
        self.query(actor, |realm, actor| Ok(realm.world().read(actor)?.team))
    }

    /// Whether the actor's timers stand still.
    #[func]
    fn is_paused(&self, actor: i64) -> bool {
        self.query(actor, |realm, actor| Ok(realm.world().read(actor)?.paused))
    }

    /// One actor, as `Vitals.state` has it.
    #[func]
    fn save_actor(&self, actor: i64) -> PackedByteArray {
        self.query(actor, |realm, actor| Ok(realm.world().save_actor(actor)?.into()))
    }
}
