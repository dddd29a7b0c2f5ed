//! One actor: its state, and how the single rules play together on it.
//!
//! Every rule is written once, generic over `PLAIN`. An actor is plain while it has no modifiers,
//! is not paused, has bars of a modest size, and has only `plain` settings off their defaults.
//! Its copy of the code sees all other settings as constants, so the compiler drops the features
//! that it does not use. That copy also skips the checks that `Ledger::allows_plain` has made.

mod commands;
mod effects;
mod health;
mod hit;
mod hud;
mod live;
mod overrides;
mod reading;
mod retune;
mod state;
mod timers;
mod view;

pub(crate) use effects::Application;
pub(crate) use hit::{Origin, Strike};
pub(crate) use live::Live;
pub(crate) use overrides::Overrides;
pub(crate) use state::{ActorState, Extras, Path};
pub(crate) use view::View;
