//! Read-only objects that carry results, events and HUD values to scripts.

/// Declares a class around a `$raw` value, with a property for each getter.
macro_rules! record {
    (
        $(#[doc = $about:tt])*
        $class:ident($it:ident: $raw:ty)
        $(#[doc = $help:tt] $getter:ident: $kind:ty = $value:expr;)*
    ) => {
        $(#[doc = $about])*
        #[derive(GodotClass)]
        #[class(no_init, tool, base = RefCounted)]
        pub struct $class {
            raw: $raw,
        }

        #[godot_api]
        impl $class {
            $(#[func]
            fn $getter(&self) -> $kind {
                let $it = &self.raw;
                $value
            })*
        }

        #[godot_api]
        impl IRefCounted for $class {
            fn to_string(&self) -> GString {
                use super::Shown;
                super::describe(&[$((stringify!($getter), self.$getter().shown())),*])
            }
        }

        impl super::Record for $class {
            type Raw = $raw;

            fn wrap(raw: $raw) -> Self {
                Self { raw }
            }

            fn pool() -> &'static std::thread::LocalKey<super::Pool<Self>> {
                thread_local!(static POOL: super::Pool<$class> = const { super::Pool::new() });
                &POOL
            }

            fn members() -> crate::members::Members {
                use crate::members::{Members, Property};
                Members::of::<Self>(vec![$(Property::reading::<$kind>(stringify!($getter), $help)),*])
            }
        }
    };
}

mod batches;
mod events;
mod hud;
mod pool;
mod results;

pub use batches::{VitalsEvents, VitalsLevels, VitalsResults};
pub use events::{Origin, VitalsActiveEffect, VitalsEvent};
pub use hud::VitalsHud;
pub use pool::Lent;
pub use results::{VitalsHealResult, VitalsHitResult, VitalsSpendResult};

use crate::members::{Members, property_of};
use crate::problem::main_thread;
use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;
use pool::Pool;
use std::thread::LocalKey;

pub trait Record:
    GodotClass<Base = RefCounted> + Bounds<Declarer = DeclUser> + Inherits<RefCounted>
{
    type Raw;

    fn wrap(raw: Self::Raw) -> Self;
    fn pool() -> &'static LocalKey<Pool<Self>>;
    fn members() -> Members;

    #[inline]
    fn of(raw: Self::Raw) -> Lent<Self> {
        match main_thread() {
            Ok(()) => Self::pool().with(|pool| pool.lend(Self::wrap(raw))),
            Err(_) => Lent::new(Self::wrap(raw)),
        }
    }
}

/// A value as `print` shows it. [`Enum::shown`](crate::enums::Enum::shown) takes precedence.
trait Shown: ToGodot {
    fn shown(&self) -> String {
        self.to_variant().to_string()
    }
}

impl<T: ToGodot> Shown for T {}

/// What `print` shows of a record, given each getter's value.
fn describe(values: &[(&str, String)]) -> GString {
    let pair = |(getter, value): &(&str, String)| format!("{}: {value}", property_of(getter));
    GString::from(&format!("({})", values.iter().map(pair).collect::<Vec<_>>().join(", ")))
}

macro_rules! for_all {
    ($($class:ident)*) => {
        pub fn members() -> Vec<Members> {
            vec![$($class::members()),*]
        }

        pub fn empty_pools() {
            $($class::pool().with(Pool::empty);)*
        }
    };
}

for_all!(VitalsHitResult VitalsHealResult VitalsSpendResult VitalsHud VitalsEvent
    VitalsActiveEffect VitalsEvents VitalsLevels VitalsResults);
