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
mod results;

pub use batches::{VitalsEvents, VitalsLevels, VitalsResults};
pub use events::{Origin, VitalsActiveEffect, VitalsEvent};
pub use hud::VitalsHud;
pub use results::{VitalsHealResult, VitalsHitResult, VitalsSpendResult};

use crate::members::Members;
use crate::problem::main_thread;
use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::thread::LocalKey;

/// Making an object costs more than a hit, so one that no script holds any more is used again.
pub struct Pool<T: GodotClass>(RefCell<VecDeque<Gd<T>>>);

impl<T: GodotClass> Pool<T> {
    /// A script holds on to its last few results in temporaries.
    const SIZE: usize = 8;

    const fn new() -> Self {
        Self(RefCell::new(VecDeque::new()))
    }
}

pub trait Record:
    GodotClass<Base = RefCounted> + Bounds<Declarer = DeclUser> + Inherits<RefCounted>
{
    type Raw;

    fn wrap(raw: Self::Raw) -> Self;
    fn pool() -> &'static LocalKey<Pool<Self>>;
    fn members() -> Members;

    fn of(raw: Self::Raw) -> Gd<Self> {
        let value = Self::wrap(raw);
        if main_thread().is_err() {
            return Gd::from_object(value);
        }
        Self::pool().with(|Pool(pool)| {
            let mut pool = pool.borrow_mut();
            let is_free = |it: &&mut Gd<Self>| it.upcast_ref().get_reference_count() == 1;
            if let Some(free) = pool.iter_mut().find(is_free) {
                *free.bind_mut() = value;
                return free.clone();
            }
            let new = Gd::from_object(value);
            pool.truncate(Pool::<Self>::SIZE - 1);
            pool.push_front(new.clone());
            new
        })
    }
}

macro_rules! for_all {
    ($($class:ident)*) => {
        pub fn members() -> Vec<Members> {
            vec![$($class::members()),*]
        }

        pub fn empty_pools() {
            $($class::pool().with(|Pool(pool)| drop(pool.take()));)*
        }
    };
}

for_all!(VitalsHitResult VitalsHealResult VitalsSpendResult VitalsHud VitalsEvent
    VitalsActiveEffect VitalsEvents VitalsLevels VitalsResults);
