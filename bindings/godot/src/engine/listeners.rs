//! `Object.has_connections`, which came with Godot 4.4 and so is not in the API that is built for.

use godot::init::GdextBuild;
use godot::prelude::*;
use godot::sys::{GDExtensionMethodBindPtr, interface_fn};

/// Godot's hash of the method's signature.
const HASH: i64 = 2619796661;

thread_local! {
    static METHOD: GDExtensionMethodBindPtr = if GdextBuild::since_api("4.4") {
        let (class, method) = (StringName::from("Object"), StringName::from("has_connections"));
        // SAFETY: both names outlive the call.
        unsafe {
            interface_fn!(classdb_get_method_bind)(class.string_sys(), method.string_sys(), HASH)
        }
    } else {
        std::ptr::null()
    };
}

/// Whether emitting is worth its cost. Where Godot cannot tell, it always is.
pub fn has_listeners(node: &Gd<Node>, signal: &StringName) -> bool {
    let method = METHOD.with(|method| *method);
    if method.is_null() {
        return true;
    }
    let (arguments, mut result) = ([signal.string_sys().cast()], 0u8);
    // SAFETY: the hash vouches that the method takes a `StringName` and gives a `bool`.
    unsafe {
        interface_fn!(object_method_bind_ptrcall)(
            method,
            node.obj_sys(),
            arguments.as_ptr(),
            (&raw mut result).cast(),
        );
    }
    result != 0
}
