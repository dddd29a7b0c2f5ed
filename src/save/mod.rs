//! The save formats, which `docs/saves.md` describes.

mod actor;
mod catalog;
mod definitions;
mod envelope;
mod possible;
mod records;
mod slots;
mod state;
mod world;

pub(crate) use actor::{ActorSave, read_actor};
pub(crate) use envelope::Save;
pub(crate) use world::{Snapshot, WorldSave, read_world};

use crate::Error;

/// Refuses a save unless `what` in it is `possible`.
#[inline(always)]
fn ensure(possible: bool, what: &'static str) -> Result<(), Error> {
    if possible { Ok(()) } else { Err(Error::ImpossibleSave(what)) }
}
