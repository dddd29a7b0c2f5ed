//! What Godot calls as it loads and unloads the addon.

use crate::{calls, first_import, members, problem, records, resources, world};
use godot::init::InitStage;
use godot::prelude::*;

/// What the godot crate's macros cannot declare.
fn members() -> impl Iterator<Item = members::Members> {
    calls::members().into_iter().chain(resources::members()).chain(records::members())
}

struct Extension;

// SAFETY: the addon shares no Rust memory with other extensions.
#[gdextension(entry_symbol = vitals_godot_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        match stage {
            InitStage::Scene => {
                problem::claim_main_thread();
                members().for_each(|class| class.register());
                resources::add_loader();
            }
            InitStage::Editor => {
                members().for_each(|class| class.document());
                first_import::wait_for_help();
            }
            _ => {}
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            resources::remove_loader();
            world::release_tree_world();
        }
    }
}
