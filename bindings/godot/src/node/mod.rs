//! The `Vitals` node: its signals and its life cycle.

mod properties;
mod warnings;

pub use properties::members;

use crate::arguments::Loose;
use crate::engine::mutators;
use crate::problem::{Checked, Report, main_thread};
use crate::realm::{Realm, Seat, Signalled};
use crate::records::VitalsEvent;
use crate::world::VitalsWorld;
use godot::classes::notify::NodeNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use std::cell::RefCell;
use std::rc::Rc;
use vitals::{Actor, Hud};

/// Health, armor, shields, stamina, dash and effects for the node that it is a child of.
///
/// It works as soon as it is made. Its timers run while it is in the tree and can process. A call's
/// signals fire before it returns, except `healed`, which waits for the physics frame's end.
#[derive(GodotClass)]
#[class(tool, base = Node)]
pub struct Vitals {
    base: Base<Node>,
    pub seat: Rc<Seat>,
    /// Unless it is in the shared world.
    own_world: RefCell<Option<Gd<VitalsWorld>>>,
    /// What `get_hud_revision` last saw and gave.
    last_hud: RefCell<(Option<Box<Hud>>, i64)>,
}

#[godot_api]
impl Vitals {
    /// A hit landed. `hit.amount` came off health and `hit.absorbed` off shields.
    #[signal]
    fn damaged(hit: Gd<VitalsEvent>);

    /// A heal gave `heal.amount` of health, after all hits of its frame.
    #[signal]
    fn healed(heal: Gd<VitalsEvent>);

    /// A step of regeneration gave `amount`, or smooth regeneration ended a run of `amount`.
    #[signal]
    fn regenerated(amount: f64);

    /// The actor went down. `hit` has the source and the cause, and its `amount` is the overkill.
    #[signal]
    fn downed(hit: Gd<VitalsEvent>);

    /// The actor stood up.
    #[signal]
    fn revived();

    /// The protection time is over.
    #[signal]
    fn protection_ended();

    /// A hit emptied a shield layer.
    #[signal]
    fn shield_broken(layer: i64);

    /// A shield layer has become full.
    #[signal]
    fn shield_restored(layer: i64);

    /// A wound stage is used up, and a worse one begins.
    #[signal]
    fn stage_lost(stage: i64);

    /// The actor is back in a better wound stage.
    #[signal]
    fn stage_regained(stage: i64);

    /// Max health has changed.
    #[signal]
    fn max_changed(max_health: f64);

    /// A move, a dash or an effect took stamina.
    #[signal]
    fn stamina_spent(amount: f64);

    /// Stamina has begun to refill.
    #[signal]
    fn refill_started();

    /// Stamina has become full.
    #[signal]
    fn stamina_full();

    /// Stamina ran out.
    #[signal]
    fn worn_out();

    /// The actor is no longer worn out.
    #[signal]
    fn recovered();

    /// The actor dashed, and has `charges` left.
    #[signal]
    fn dash_used(charges: i64);

    /// A dash charge came back, making `charges`.
    #[signal]
    fn dash_regained(charges: i64);

    /// The actor had no dash charge, and has one now.
    #[signal]
    fn dash_ready();

    /// `event.effect` was applied or applied again, and has `event.index` stacks.
    #[signal]
    fn effect_applied(event: Gd<VitalsEvent>);

    /// `event.effect` ran out or was removed.
    #[signal]
    fn effect_ended(event: Gd<VitalsEvent>);

    /// `node` if it is a `Vitals`, or else its first child that is, or else null.
    #[func]
    fn find(node: Loose) -> Option<Gd<Self>> {
        Self::within(node.object()?)
    }

    /// The nearest `Vitals` that is an ancestor of `node` or the child of one, or else null.
    #[func]
    fn find_above(node: Loose) -> Option<Gd<Self>> {
        let parent = node.object::<Node>()?.get_parent();
        std::iter::successors(parent, |node| node.get_parent()).find_map(Self::within)
    }

    /// A number that grows whenever `get_hud` would give something new. It is cheap enough to
    /// ask on each frame whether to draw again.
    #[func]
    fn get_hud_revision(&self) -> i64 {
        self.query(|realm, actor| {
            let hud = realm.world().hud(actor).ok();
            let (last, revision) = &mut *self.last_hud.borrow_mut();
            if hud.as_ref() != last.as_deref() {
                (*last, *revision) = (hud.map(Box::new), *revision + 1);
            }
            Ok(*revision)
        })
    }

    /// False once its world has despawned its actor, or was restored to a time before the spawn.
    #[func]
    fn exists(&self) -> bool {
        !self.seat.has_spawned() || self.seat.actor() != Actor::NONE
    }
}

mutators!(
    #[list(node_commands)]
    impl Vitals {
        /// Starts over as a new actor, as a pooled enemy does. Connections stay.
        fn respawn(&self) -> Signalled<()> {
            Realm::command(self.seat.realm(), |realm| {
                realm.follow_edits();
                self.seat.spawn(realm)
            })
        }
    }
);

impl Vitals {
    pub fn within(node: Gd<Node>) -> Option<Gd<Self>> {
        let among_children = |node: Gd<Node>| {
            (0..node.get_child_count()).find_map(|child| node.get_child(child)?.try_cast().ok())
        };
        node.try_cast().map_or_else(among_children, Some)
    }

    #[inline]
    pub fn command<T: Default>(
        &self,
        work: impl FnOnce(&Realm, Actor) -> Checked<T>,
    ) -> Signalled<T> {
        Realm::command(self.seat.enter(), |realm| {
            self.seat.untouched_since.set(None);
            work(realm, self.seat.actor())
        })
    }

    #[inline]
    pub fn query<T: Default>(&self, read: impl FnOnce(&Realm, Actor) -> Checked<T>) -> T {
        let value = self.seat.enter().and_then(|realm| read(&realm, self.seat.actor()));
        value.or_report().unwrap_or_default()
    }

    fn before_delete(&self) {
        if self.seat.outbox.is_emitting() {
            // A handler freed the owner, and Godot would go on to emit from freed memory.
            let mut node = self.to_gd();
            node.cancel_free();
            node.queue_free();
        }
        if self.seat.actor() == Actor::NONE {
            return;
        }
        match main_thread().or_report() {
            Some(()) => self.seat.despawn(),
            None => drop(self.seat.abandon()),
        }
    }
}

#[godot_api]
impl INode for Vitals {
    fn init(base: Base<Node>) -> Self {
        Self {
            seat: Seat::new(base.to_init_gd()),
            base,
            own_world: RefCell::default(),
            last_hud: RefCell::default(),
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as N;
        let is_running = match what {
            N::PREDELETE => return self.before_delete(),
            _ if is_editor_hint() => return,
            N::ENTER_TREE => self.base().can_process(),
            N::UNPAUSED => true,
            N::PAUSED | N::EXIT_TREE => false,
            _ => return,
        };
        self.seat.set_running(is_running).or_report();
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.suggest_names(property);
    }
}
