//! A world of the core, with what ties it to Godot: nodes, resources, names and signals.
//!
//! No borrow of any part is held while a script runs, since the script may call back.

mod by_object;
mod catalog;
mod dispatch;
mod handle;
mod names;
mod saves;
mod seat;
mod setup;
mod shared;
mod signalled;
mod sources;

pub use handle::Handle;
pub use seat::Seat;
pub use setup::Setup;
pub use shared::{attach, release_shared, shared, shared_world};
pub use signalled::Signalled;

use crate::definitions::{edits_in_nodes, edits_in_use};
use crate::problem::{Checked, Report};
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;
use vitals::{Actor, World};

pub struct Realm {
    world: RefCell<World>,
    /// Whether the scene tree steps it.
    pub is_shared: bool,
    /// The nodes, by [`Actor::index`].
    seats: RefCell<Vec<Option<Rc<Seat>>>>,
    seat_count: Cell<usize>,
    edits_followed: Cell<u64>,
    node_edits_followed: Cell<u64>,
    catalog: catalog::Catalog,
    names: RefCell<names::Names>,
    sources: RefCell<sources::Sources>,
    dispatch: dispatch::Dispatch,
}

impl Realm {
    pub fn new(is_shared: bool) -> Checked<Rc<Self>> {
        Ok(Rc::new(Self {
            world: World::new()?.into(),
            is_shared,
            seats: RefCell::default(),
            seat_count: Cell::default(),
            edits_followed: edits_in_use().into(),
            node_edits_followed: edits_in_nodes().into(),
            catalog: catalog::Catalog::new(),
            names: RefCell::default(),
            sources: RefCell::default(),
            dispatch: dispatch::Dispatch::new(),
        }))
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    /// Retunes what has been edited. Waiting until now lets a script change several settings that
    /// only fit together.
    #[inline]
    pub fn follow_edits(&self) {
        let edits = edits_in_use();
        if self.edits_followed.replace(edits) != edits {
            self.retune_edited();
        }
    }

    #[cold]
    fn retune_edited(&self) {
        self.retune_named();
        let edits = edits_in_nodes();
        if self.node_edits_followed.replace(edits) != edits {
            self.seats().iter().for_each(Seat::follow_edits);
        }
    }

    /// Runs a command, and has its signals emitted once the method that asked for it is over.
    #[inline]
    pub fn command<T: Default>(
        realm: Checked<Rc<Self>>,
        work: impl FnOnce(&Rc<Self>) -> Checked<T>,
    ) -> Signalled<T> {
        let Some(realm) = realm.or_report() else { return Signalled::new(T::default(), None) };
        let value = realm.check_runaway().and_then(|()| work(&realm)).or_report();
        Signalled::new(value.unwrap_or_default(), Some(realm))
    }

    pub fn seat(&self, actor: Actor) -> Option<Rc<Seat>> {
        self.seats.borrow().get(actor.index())?.clone().filter(|seat| seat.actor() == actor)
    }

    fn seats(&self) -> Vec<Rc<Seat>> {
        self.seats.borrow().iter().flatten().cloned().collect()
    }

    fn put_seat(&self, actor: Actor, seat: Option<Rc<Seat>>) {
        let mut seats = self.seats.borrow_mut();
        if seats.len() <= actor.index() {
            seats.resize(actor.index() + 1, None);
        }
        let (new, old) = (seat.is_some(), std::mem::replace(&mut seats[actor.index()], seat));
        self.seat_count.set(self.seat_count.get() + usize::from(new) - usize::from(old.is_some()));
    }

    /// A node whose actor this was is left without one.
    pub fn despawn(&self, actor: Actor) -> Checked<()> {
        if let Some(seat) = self.seat(actor) {
            seat.vacate(self);
        }
        Ok(self.world_mut().despawn(actor)?)
    }
}
