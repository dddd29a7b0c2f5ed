//! All use of Godot's C interface, and of what the godot crate leaves out of its public API.

mod class_db;
mod methods;
mod objects;
mod signals;

pub use class_db::{add_enum, add_group, add_help, add_property, add_subgroup};
pub(crate) use methods::mutators;
pub use methods::{Arguments, Body, Refusal, add_method};
pub use objects::object_id;
pub use signals::Emitter;

use crate::arguments::Loose;
use godot::init::InitStage;
use godot::prelude::*;

struct Extension;

// SAFETY: the addon shares no Rust memory with other extensions.
#[gdextension(entry_symbol = vitals_godot_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        crate::start(stage);
    }

    fn on_stage_deinit(stage: InitStage) {
        crate::stop(stage);
    }
}

// SAFETY: this lets it be a default argument, and the only one in use is null.
unsafe impl godot::meta::GodotImmutable for Loose {}
