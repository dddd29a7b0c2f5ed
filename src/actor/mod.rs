//! How the single rules play together on one actor.
//!
//! `ActorRef` reads an actor. `ActorMut` changes one, and only `Simulation` hands those out. It
//! commits on the way out: it resolves changed settings, plans the timers and books the wake-up.

mod effects;
mod fit;
mod health;
mod hit;
mod hud;
mod read;
mod reading;
mod simulation;
mod stamina;
mod timers;
mod write;

pub(crate) use effects::Application;
pub(crate) use hit::{Hit, Impact, Origin};
pub(crate) use read::ActorRef;
pub(crate) use simulation::{Shared, Simulation};
pub(crate) use write::ActorMut;
