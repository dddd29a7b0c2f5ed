//! The `VitalsWorld` class: time, saves and definitions.

mod actors;
mod batches;

use crate::arguments::{self, whole};
use crate::definitions::{VitalsEffect, VitalsRules, VitalsRulesFile};
use crate::engine::mutators;
use crate::enums::from_number;
use crate::members::Members;
use crate::problem::{Checked, Report, main_thread};
use crate::realm::{Handle, Realm, Signalled, release_shared, shared_world};
use crate::records::{Lent, VitalsEvents};
use godot::classes::Engine;
use godot::prelude::*;
use std::cell::OnceCell;
use std::rc::Rc;
use vitals::{Actor, Effect, Rules};

/// Actors, the rules and effects that they share, and a clock.
///
/// The scene tree has one, and steps it on each physics frame. Make your own to step, save and
/// restore it yourself, for rollback, a turn-based game or a server. Nodes join it through
/// `Vitals.world`. Actors without a node are integers: the commands and readings of `Vitals` are here too,
/// and take the actor first.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct VitalsWorld {
    base: Base<RefCounted>,
    realm: OnceCell<Rc<Realm>>,
    belongs_to_tree: bool,
    /// Whether teammates can hurt each other.
    #[var(get, set)]
    friendly_fire: PhantomVar<bool>,
    /// The seconds that have passed.
    #[var(get, no_set)]
    time: PhantomVar<f64>,
    /// The time that has passed, in the whole units of the clock.
    #[var(get, no_set)]
    flicks: PhantomVar<i64>,
    /// The number of actors.
    #[var(get, no_set)]
    actor_count: PhantomVar<i64>,
}

#[godot_api]
impl VitalsWorld {
    /// The unit of the clock divides milliseconds and the common frame rates exactly.
    #[constant]
    const FLICKS_PER_SECOND: i64 = vitals::FLICKS_PER_SECOND;

    /// The scene tree's world.
    #[func]
    fn get_shared() -> Option<Gd<Self>> {
        shared_world().or_report()
    }

    /// The events since the last take, of the actors that have no node to emit them.
    #[func(gd_self)]
    fn take_events(this: Gd<Self>) -> Lent<VitalsEvents> {
        let realm = this.bind().realm().or_report();
        realm.as_deref().inspect(|realm| realm.emit_signals());
        let events = realm.as_deref().map(Realm::take_events).unwrap_or_default();
        VitalsEvents::taken(events, realm.as_ref().map(Rc::downgrade).unwrap_or_default())
    }

    /// All that is needed to go on in a fresh world, in any engine and on any platform.
    #[func]
    fn save(&self) -> PackedByteArray {
        self.ask(|realm| {
            let mut bytes = batches::zeros(realm.world().save_size());
            realm.world().save_into(bytes.as_mut_slice())?;
            Ok(bytes)
        })
    }

    /// A hash of all that a save holds. Worlds that had the same calls have the same one.
    #[func]
    fn checksum(&self) -> i64 {
        self.ask(|realm| Ok(realm.world().checksum() as i64))
    }

    /// The rules with this name, or null. Editing them retunes their actors.
    #[func]
    fn find_rules(&self, name: GString) -> Option<Gd<VitalsRules>> {
        self.ask(|realm| {
            Ok(realm.find(&name.to_string()).ok().and_then(|it: Rules| realm.copy_of(it)))
        })
    }

    /// The effect with this name, or null. Editing it retunes it.
    #[func]
    fn find_effect(&self, name: GString) -> Option<Gd<VitalsEffect>> {
        self.ask(|realm| {
            Ok(realm.find(&name.to_string()).ok().and_then(|it| realm.effect_resource(it)))
        })
    }

    /// The number of a name of some `Vitals.NameKind`, or -1 if it has none.
    #[func]
    fn find_name(&self, kind: i64, name: GString) -> i64 {
        let find =
            |realm: &Realm| Ok(realm.world().find_name(from_number(kind)?, &name.to_string()));
        self.ask(find).map_or(-1, i64::from)
    }

    /// The name that a number of some `Vitals.NameKind` has, or else its digits.
    #[func]
    fn get_name(&self, kind: i64, number: i64) -> StringName {
        self.ask(|realm| Ok(realm.name(from_number(kind)?, whole("number", number)?)))
    }

    #[func]
    fn get_friendly_fire(&self) -> bool {
        self.ask(|realm| Ok(realm.world().friendly_fire()))
    }

    #[func]
    fn set_friendly_fire(&mut self, allowed: bool) {
        if let Some(realm) = self.realm().or_report() {
            realm.world_mut().set_friendly_fire(allowed);
        }
    }

    #[func]
    fn get_time(&self) -> f64 {
        self.ask(|realm| Ok(realm.world().time()))
    }

    #[func]
    fn get_flicks(&self) -> i64 {
        self.ask(|realm| Ok(realm.world().flicks()))
    }

    #[func]
    fn get_actor_count(&self) -> i64 {
        self.ask(|realm| Ok(realm.world().actor_count() as i64))
    }

    /// Deferred calls run once every node has had its `_physics_process`.
    #[func]
    fn _begin_frame(&self) {
        self.to_gd().call_deferred("_end_frame", &[]);
    }

    #[func]
    fn _end_frame(&self) -> Signalled<()> {
        let tree =
            Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
        let root = tree.and_then(|tree| tree.get_root());
        let seconds = root.map_or(0.0, |root| root.get_physics_process_delta_time());
        Realm::command(self.realm(), |realm| Ok(realm.world_mut().advance(seconds)?))
    }
}

mutators!(
    #[list(world_commands)]
    impl VitalsWorld {
        /// Closes the moment, so that its heals count, and lets `seconds` pass.
        fn advance(&self, seconds: f64) -> Signalled<()> {
            Realm::command(self.own_realm("advance"), |realm| {
                Ok(realm.world_mut().advance(seconds)?)
            })
        }

        /// `advance` by a whole number of flicks.
        fn advance_flicks(&self, flicks: i64) -> Signalled<()> {
            Realm::command(self.own_realm("advance_flicks"), |realm| {
                Ok(realm.world_mut().advance_flicks(flicks)?)
            })
        }

        /// Switches a `Vitals.EventKind` on or off, and its signal with it.
        fn set_event_enabled(&self, kind: i64, enabled: bool) -> Signalled<()> {
            Realm::command(self.realm(), |realm| {
                realm.world_mut().set_event_enabled(from_number(kind)?, enabled);
                Ok(())
            })
        }

        /// Becomes the world of a save, and gives whether it could. It emits no signals. Nodes keep
        /// their actors, but one that spawned after the save is left without.
        fn restore(&self, bytes: PackedByteArray) -> bool {
            let realm = self.own_realm("restore");
            realm.and_then(|realm| realm.restore(bytes.as_slice())).or_report().is_some()
        }

        /// Defines or retunes the rules and effects of a file, all or none, and gives whether it could.
        fn load_rules_file(&self, file: Option<Gd<VitalsRulesFile>>) -> Signalled<bool> {
            Realm::command(self.realm(), |realm| {
                realm.load_rules_file(&file.ok_or("the rules file is null")?, true).map(|_| true)
            })
        }

        /// Gives rules a name that `spawn`, `Vitals.rules_name` and saves know them by, or retunes
        /// those that have it. It gives whether it could.
        fn define_rules(&self, name: GString, rules: Option<Gd<VitalsRules>>) -> Signalled<bool> {
            self.define::<Rules>(&name, rules)
        }

        /// Like `define_rules`, for an effect.
        fn define_effect(
            &self,
            name: GString,
            effect: Option<Gd<VitalsEffect>>,
        ) -> Signalled<bool> {
            self.define::<Effect>(&name, effect)
        }

        /// The number of a name of some `Vitals.NameKind`. A new name gets the next free one, here or
        /// at its first use.
        fn define_name(&self, kind: i64, name: GString) -> u32 {
            self.ask(|realm| {
                Ok(realm.world_mut().define_name(from_number(kind)?, &name.to_string())?)
            })
        }
    }
);

pub fn members() -> Members {
    let lists = [
        VitalsWorld::world_commands,
        VitalsWorld::actor_commands,
        VitalsWorld::batch_commands,
        VitalsWorld::commands,
    ];
    let methods = lists.iter().flat_map(|list| list()).collect();
    Members { methods, ..Members::of::<VitalsWorld>(Vec::new()) }
}

impl VitalsWorld {
    pub fn around(realm: Rc<Realm>, belongs_to_tree: bool) -> Gd<Self> {
        let mut world = Self::new_gd();
        world.bind_mut().realm = realm.into();
        world.bind_mut().belongs_to_tree = belongs_to_tree;
        world
    }

    #[inline]
    pub fn realm(&self) -> Checked<Rc<Realm>> {
        main_thread()?;
        let realm = match self.realm.get() {
            Some(realm) => realm,
            None => Realm::new(false).map(|realm| self.realm.get_or_init(|| realm))?,
        };
        realm.follow_edits();
        Ok(realm.clone())
    }

    fn own_realm(&self, method: &str) -> Checked<Rc<Realm>> {
        let refusal =
            || format!("{method} needs a VitalsWorld.new(): the scene tree runs this one");
        Ok(Some(self.realm()?).filter(|realm| !realm.is_shared).ok_or_else(refusal)?)
    }

    fn ask<T: Default>(&self, read: impl FnOnce(&Realm) -> Checked<T>) -> T {
        self.realm().and_then(|realm| read(&realm)).or_report().unwrap_or_default()
    }

    #[inline]
    pub fn query<T: Default>(
        &self,
        actor: i64,
        read: impl FnOnce(&Realm, Actor) -> Checked<T>,
    ) -> T {
        self.ask(|realm| read(realm, arguments::actor(actor)))
    }

    #[inline]
    pub fn command<T: Default>(
        &self,
        actor: i64,
        work: impl FnOnce(&Realm, Actor) -> Checked<T>,
    ) -> Signalled<T> {
        Realm::command(self.realm(), |realm| work(realm, arguments::actor(actor)))
    }

    fn define<H: Handle>(
        &self,
        name: &GString,
        resource: Option<Gd<H::Resource>>,
    ) -> Signalled<bool> {
        Realm::command(self.realm(), |realm| {
            let resource =
                resource.ok_or_else(|| format!("\"{name}\" cannot be defined as null"))?;
            realm.define::<H>(&name.to_string(), &resource).map(|()| true)
        })
    }
}

impl Drop for VitalsWorld {
    fn drop(&mut self) {
        if main_thread().is_err() {
            // Its count is not atomic, and nodes on the main thread may share it.
            std::mem::forget(self.realm.take());
        } else if self.belongs_to_tree {
            release_shared();
        }
    }
}
