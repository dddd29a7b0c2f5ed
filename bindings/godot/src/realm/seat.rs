//! A node's place in a world. It is apart from the node, so that the world can reach it while a
//! method of the node is running.

use super::dispatch::Outbox;
use super::{Realm, Setup, attach, shared};
use crate::problem::{Checked, Report, main_thread};
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use vitals::{Actor, Rules};

pub struct Seat {
    /// Valid for as long as there is an actor.
    pub(super) node: Gd<Node>,
    pub setup: RefCell<Setup>,
    setup_stamp: Cell<u64>,
    /// None until the shared world is first needed.
    realm: RefCell<Option<Rc<Realm>>>,
    has_spawned: Cell<bool>,
    actor: Cell<Actor>,
    /// When it spawned, until its first command. While no time has passed, a new setup respawns it.
    pub untouched_since: Cell<Option<i64>>,
    /// The `paused` property.
    is_held: Cell<bool>,
    /// Whether the node is in the tree and can process.
    is_running: Cell<bool>,
    /// The node that was last given as a source to mean this one: itself or its parent.
    alias: Cell<InstanceId>,
    pub outbox: Outbox,
}

impl Seat {
    pub fn new(node: Gd<Node>) -> Rc<Self> {
        Rc::new(Self {
            alias: node.instance_id_unchecked().into(),
            node,
            setup: RefCell::default(),
            setup_stamp: Cell::default(),
            realm: RefCell::default(),
            has_spawned: Cell::default(),
            actor: Cell::default(),
            untouched_since: Cell::default(),
            is_held: Cell::default(),
            is_running: Cell::default(),
            outbox: Outbox::default(),
        })
    }

    #[inline]
    pub fn actor(&self) -> Actor {
        self.actor.get()
    }

    pub fn has_spawned(&self) -> bool {
        self.has_spawned.get()
    }

    /// Its world, with edits followed and its actor spawned.
    #[inline]
    pub fn enter(self: &Rc<Self>) -> Checked<Rc<Realm>> {
        let realm = self.realm()?;
        realm.follow_edits();
        if !self.has_spawned() {
            self.spawn(&realm)?;
        }
        Ok(realm)
    }

    #[inline]
    pub fn realm(&self) -> Checked<Rc<Realm>> {
        main_thread()?;
        match &mut *self.realm.borrow_mut() {
            Some(realm) => Ok(realm.clone()),
            none => Ok(none.insert(shared()?).clone()),
        }
    }

    /// Starts over with a new actor. What is refused in the setup is reported and left out.
    pub fn spawn(self: &Rc<Self>, realm: &Realm) -> Checked<()> {
        let setup = self.setup.borrow().clone();
        let rules = setup.rules(realm).or_report().unwrap_or(Rules::DEFAULT);
        let effects = setup.effects(realm);
        let endowed = realm.world_mut().spawn_with(rules, &effects);
        let actor = endowed.or_report().map_or_else(|| realm.world_mut().spawn(rules), Ok)?;
        let teamed = realm.world_mut().set_team(actor, setup.team);
        teamed.or_report();
        self.take(realm, actor);
        self.untouched_since.set(Some(realm.world().flicks()));
        self.apply_pause(realm)
    }

    /// Despawns its own actor, and stands for this one.
    pub fn take(self: &Rc<Self>, realm: &Realm, actor: Actor) {
        self.despawn();
        self.actor.set(actor);
        self.has_spawned.set(true);
        self.untouched_since.set(None);
        self.setup_stamp.set(self.setup.borrow().watch());
        realm.put_seat(actor, Some(self.clone()));
    }

    pub fn despawn(&self) {
        let realm = self.realm.borrow().clone();
        if let Some(realm) = realm.filter(|_| self.actor() != Actor::NONE) {
            realm.despawn(self.actor()).or_report();
        }
    }

    pub(super) fn vacate(&self, realm: &Realm) {
        realm.put_seat(self.abandon(), None);
    }

    /// Cuts the world off from the node, and gives the actor that it had.
    pub fn abandon(&self) -> Actor {
        self.outbox.forget();
        self.actor.take()
    }

    pub(super) fn after_restore(&self, realm: &Realm) {
        self.untouched_since.set(None);
        if !realm.world().exists(self.actor()) {
            self.vacate(realm);
        }
    }

    fn is_untouched(&self, realm: &Realm) -> bool {
        self.untouched_since.get() == Some(realm.world().flicks())
    }

    pub fn follow_setup(self: &Rc<Self>, realm: &Realm) -> Checked<()> {
        if self.is_untouched(realm) {
            return self.spawn(realm);
        }
        let setup = self.setup.borrow().clone();
        self.setup_stamp.set(setup.watch());
        let rules = setup.rules(realm)?;
        Ok(realm.world_mut().set_rules(self.actor(), rules)?)
    }

    pub(super) fn follow_edits(self: &Rc<Self>) {
        if self.setup.borrow().watch() != self.setup_stamp.get() {
            self.realm().and_then(|realm| self.follow_setup(&realm)).or_report();
        }
    }

    /// Takes its state along, if it has any yet.
    pub fn move_to(self: &Rc<Self>, new: Rc<Realm>) -> Checked<()> {
        let old = self.realm.borrow().clone().filter(|_| self.actor() != Actor::NONE);
        if old.as_ref().is_some_and(|old| Rc::ptr_eq(old, &new)) {
            return Ok(());
        }
        let setup = self.setup.borrow().clone();
        let moved = old.filter(|old| !self.is_untouched(old));
        let moved =
            moved.map(|old| new.import(&old, self.actor(), setup.rules(&new)?)).transpose()?;
        self.despawn();
        self.realm.replace(Some(new.clone()));
        self.has_spawned.set(false);
        match moved {
            Some(actor) => self.take(&new, actor),
            None if self.node.is_inside_tree() => self.spawn(&new)?,
            None => {}
        }
        self.apply_pause(&new)
    }

    /// In a world of the game's own it is part of the state, which a restore takes back.
    pub fn is_held(&self) -> Checked<bool> {
        if self.actor() == Actor::NONE || self.realm()?.is_shared {
            return Ok(self.is_held.get());
        }
        Ok(self.realm()?.world().read(self.actor())?.paused)
    }

    pub fn set_held(&self, is_held: bool) -> Checked<()> {
        self.is_held.set(is_held);
        if self.has_spawned() { self.apply_pause(&*self.realm()?) } else { Ok(()) }
    }

    /// A world of the game's own takes no notice of the tree, which would spoil a replay.
    pub fn set_running(self: &Rc<Self>, is_running: bool) -> Checked<()> {
        self.is_running.set(is_running);
        let realm = self.enter()?;
        if realm.is_shared { attach().and_then(|()| self.apply_pause(&realm)) } else { Ok(()) }
    }

    pub fn apply_pause(&self, realm: &Realm) -> Checked<()> {
        let is_paused = self.is_held.get() || (realm.is_shared && !self.is_running.get());
        if self.actor() != Actor::NONE {
            realm.world_mut().set_paused(self.actor(), is_paused)?;
        }
        Ok(())
    }

    /// Its actor, if that is in `realm`. Events will show it as `node`.
    pub(super) fn act_as(self: &Rc<Self>, node: InstanceId, realm: &Realm) -> Option<Actor> {
        self.realm().ok().filter(|own| std::ptr::eq(&**own, realm))?;
        self.enter().ok()?;
        self.alias.set(node);
        Some(self.actor()).filter(|&actor| actor != Actor::NONE)
    }

    /// [`Seat::act_as`] again, if `node` is still this node or its parent.
    pub(super) fn act_again_as(&self, node: InstanceId) -> Option<Actor> {
        let is_it = |it: &Gd<Node>| it.instance_id_unchecked() == node;
        (is_it(&self.node) || self.node.get_parent().is_some_and(|it| is_it(&it))).then(|| {
            self.alias.set(node);
            self.actor()
        })
    }

    pub(super) fn alias(&self) -> InstanceId {
        self.alias.get()
    }
}
