//! Handles to what a world owns.

/// An actor of a world. 0 is none, bit 63 is clear, and a stale handle never reaches another actor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[repr(transparent)]
pub struct Actor(u64);

/// A set of rules of a world. 0 is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[repr(transparent)]
pub struct Rules(u32);

/// An effect of a world. 0 is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[repr(transparent)]
pub struct Effect(u32);

/// cbindgen:ignore
impl Actor {
    /// No actor.
    pub const NONE: Self = Self(0);

    /// The handle with this number.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The handle as a number.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The low 32 bits: a small number that no other living actor has, to index your own arrays.
    pub const fn index(self) -> usize {
        self.0 as u32 as usize
    }

    pub(crate) const fn new(index: usize, generation: u32) -> Self {
        Self((generation as u64) << 32 | index as u64)
    }

    pub(crate) const fn generation(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// cbindgen:ignore
impl Rules {
    /// The rules named "default", which every world has.
    pub const DEFAULT: Self = Self(1);
}

/// cbindgen:ignore
impl Effect {
    /// No effect.
    pub const NONE: Self = Self(0);
}

macro_rules! counted_from_one {
    ($handle:ident) => {
        impl $handle {
            /// The handle with this number. A world numbers its definitions from 1.
            pub const fn from_bits(bits: u32) -> Self {
                Self(bits)
            }

            /// The handle as a number.
            pub const fn to_bits(self) -> u32 {
                self.0
            }

            pub(crate) const fn at(index: u16) -> Self {
                Self(index as u32 + 1)
            }

            pub(crate) const fn index(self) -> usize {
                self.0.wrapping_sub(1) as usize
            }
        }
    };
}

counted_from_one!(Rules);
counted_from_one!(Effect);
