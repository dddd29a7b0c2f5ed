//! The scene tree's world, which nodes are in unless they are given another.

use super::Realm;
use crate::problem::{Checked, main_thread};
use crate::world::VitalsWorld;
use godot::classes::Engine;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The tree holds its world as metadata under this name, so that both end together.
const META: &str = "_vitals_world";

thread_local! {
    static SHARED: RefCell<Option<Rc<Realm>>> = const { RefCell::new(None) };
    static IS_ATTACHED: Cell<bool> = const { Cell::new(false) };
}

/// It can be had before there is a tree.
pub fn shared() -> Checked<Rc<Realm>> {
    main_thread()?;
    SHARED.with_borrow_mut(|shared| match shared {
        Some(realm) => Ok(realm.clone()),
        None => Ok(shared.insert(Realm::new(true)?).clone()),
    })
}

pub fn shared_world() -> Checked<Gd<VitalsWorld>> {
    main_thread()?;
    attach()?;
    let known = tree().and_then(|tree| tree.get_meta(META).try_to().ok());
    known.map_or_else(|| Ok(VitalsWorld::around(shared()?, false)), Ok)
}

fn tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

/// Has the scene tree step the shared world, if there is a tree by now.
pub fn attach() -> Checked<()> {
    if let Some(mut tree) = (!IS_ATTACHED.get()).then(tree).flatten() {
        let world = VitalsWorld::around(shared()?, true);
        tree.connect("physics_frame", &world.callable("_begin_frame"));
        tree.set_meta(META, &world.to_variant());
        IS_ATTACHED.set(true);
    }
    Ok(())
}

/// Lets go of every resource and object, while Godot can still free them.
pub fn release_shared() {
    IS_ATTACHED.set(false);
    drop(SHARED.take());
    crate::records::empty_pools();
}
