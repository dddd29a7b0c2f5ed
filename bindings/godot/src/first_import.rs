//! Keeps the first `godot --headless --import` of a project from crashing as it exits.
//!
//! On finding a new extension, the editor rebuilds its help on a thread, whose deferred call crashes
//! if the editor has quit by then: <https://github.com/godotengine/godot/issues/111048>.

use godot::classes::Engine;
use godot::prelude::*;

pub fn wait_for_help() {
    let engine = Engine::singleton();
    let Some(mut display) =
        engine.get_main_loop().and_then(|_| engine.get_singleton("DisplayServer"))
    else {
        // The extension was known at startup.
        return;
    };
    if display.call("get_name", &[]) != "headless".to_variant() {
        return;
    }
    // The inspector waits for that thread, since it needs the help for its tooltips.
    let inspect = |_: &[&Variant]| {
        if let Some(mut editor) = Engine::singleton().get_singleton("EditorInterface") {
            editor.call("inspect_object", &[Resource::new_gd().to_variant()]);
            editor.call("inspect_object", &[Variant::nil()]);
        }
    };
    Callable::from_fn("wait_for_help", inspect).call_deferred(&[]);
}
