//! The plain data that callers see, laid out alike in Rust, C and the wrappers.
//!
//! These comments also go into the C header, so they link to nothing.

mod event;
mod handles;
mod kinds;
mod options;
mod readings;
mod results;
mod status;

pub use event::{Event, EventKind};
pub use handles::{Actor, Effect, Rules};
pub use kinds::{ModifierOp, NameKind};
pub use options::{ApplyOptions, Credit, HitOptions};
pub use readings::{ActiveEffect, Band, HealthState, Hud, Reading, StaminaState};
pub use results::{HealResult, HitResult, Outcome, SpendResult};
pub use status::Status;

/// A flick is the unit of a world's clock. It divides milliseconds and common frame rates exactly.
pub const FLICKS_PER_SECOND: i64 = 705600000;

const _: () = {
    assert!(size_of::<Event>() == 56);
    assert!(size_of::<ApplyOptions>() == 24);
    assert!(size_of::<Credit>() == 16);
    assert!(size_of::<HitOptions>() == 48);
    assert!(size_of::<ActiveEffect>() == 40);
    assert!(size_of::<Hud>() == 256);
    assert!(size_of::<Reading>() == 136);
    assert!(size_of::<HealResult>() == 16);
    assert!(size_of::<HitResult>() == 40);
    assert!(size_of::<SpendResult>() == 16);
};
