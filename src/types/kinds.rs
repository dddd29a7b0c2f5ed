//! Small enums that callers pass in.

/// How a modifier changes its setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum ModifierOp {
    /// It adds its value. Adding 1 turns a switch on.
    Add = 0,
    /// It multiplies by its value, after all additions.
    Multiply = 1,
}

/// The game's own numbers that can have names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum NameKind {
    /// Damage types. 0 is named "default", and new names count up from 1.
    DamageType = 0,
    /// Effect tags, by the position of their bit. New names count up from 0.
    Tag = 1,
    /// Exclusive groups. New names count up from 1.
    Group = 2,
    /// Causes. New names count up from 2^30, clear of the game's plain numbers.
    Cause = 3,
}

/// cbindgen:ignore
impl ModifierOp {
    /// Every value, in order.
    pub const ALL: [Self; 2] = [Self::Add, Self::Multiply];
}

/// cbindgen:ignore
impl NameKind {
    /// Every value, in order.
    pub const ALL: [Self; 4] = [Self::DamageType, Self::Tag, Self::Group, Self::Cause];
}
