//! The native part of the Godot addon. It translates, and holds no rule of its own.
//!
//! Comments on classes, methods and signals become the editor's help.

#![deny(unsafe_code)]

mod arguments;
mod commands;
mod definitions;
#[expect(unsafe_code, reason = "the godot crate has no safe form of these")]
mod engine;
mod enums;
mod first_import;
mod members;
mod node;
mod problem;
mod readings;
mod realm;
mod records;
mod world;

use godot::init::InitStage;

/// What the godot crate's macros cannot declare.
fn members() -> impl Iterator<Item = members::Members> {
    let classes = [node::members(), world::members()];
    classes.into_iter().chain(definitions::members()).chain(records::members())
}

fn start(stage: InitStage) {
    match stage {
        InitStage::Scene => {
            problem::claim_main_thread();
            members().for_each(|class| class.register());
            definitions::add_loader();
        }
        InitStage::Editor => {
            members().for_each(|class| class.document());
            first_import::wait_for_help();
        }
        _ => {}
    }
}

fn stop(stage: InitStage) {
    if stage == InitStage::Scene {
        definitions::remove_loader();
        realm::release_shared();
    }
}
