//! What a command can be told beyond its amount. All zeros is the ordinary case.

use super::Actor;
use super::roles::{Cause, DamageType, Padding, SecondsOrForever};
use crate::settings::HitFlags;

/// Who or what is behind a heal or a kill. All zeros is nobody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[repr(C)]
pub struct Credit {
    /// The actor that did it, or 0. It may be gone.
    pub source: Actor,
    /// The game's own number for the potion, spell or hazard.
    pub cause: Cause,
    /// Padding.
    pub reserved: Padding<u32>,
}

/// The details of a hit. All zeros is an ordinary hit.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[repr(C)]
pub struct HitOptions {
    /// The actor that dealt it, or 0. It may be gone.
    pub source: Actor,
    /// The game's own number for the enemy, attack or hazard.
    pub cause: Cause,
    /// Its damage type.
    pub damage_type: DamageType,
    /// The share of armor that it ignores, from 0 to 1.
    pub penetration_share: f64,
    /// The armor that it ignores, after that share.
    pub penetration: f64,
    /// The seconds of protection that it starts, or 0 for the actor's own protection time.
    pub protection_time: f64,
    /// Its hit flags.
    pub flags: HitFlags,
    /// Padding.
    pub reserved: Padding<u32>,
}

/// The details of applying an effect. All zeros is the effect as defined, from nobody.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[repr(C)]
pub struct ApplyOptions {
    /// The actor that its ticks are credited to, or 0. It may be gone.
    pub source: Actor,
    /// The game's own number for what applied it.
    pub cause: Cause,
    /// Padding.
    pub reserved: Padding<u32>,
    /// The seconds that it lasts, which may be forever, or 0 for the effect's own duration.
    pub duration: SecondsOrForever,
}

/// cbindgen:ignore
impl Credit {
    /// Credit to `source` for `cause`.
    pub const fn new(source: Actor, cause: u32) -> Self {
        Self { source, cause, reserved: 0 }
    }
}
