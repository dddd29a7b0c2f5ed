//! Making an object costs more than a hit, so one that no script holds any more is used again.

use super::Record;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// A script holds on to its last few results in temporaries.
const SIZE: usize = 8;

thread_local! {
    /// One for each pool that holds objects.
    static EMPTIERS: RefCell<Vec<fn()>> = const { RefCell::new(Vec::new()) };
}

pub struct Pool<T: Record>(RefCell<VecDeque<Pooled<T>>>);

/// An object of a pool, which scripts see as a plain `T`. Passing it on costs no call into Godot.
pub struct Pooled<T: Record>(Rc<(RefCell<Gd<T>>, Variant)>);

impl<T: Record> Pooled<T> {
    /// The `Gd` and the `Variant`.
    const OWN_REFERENCES: i32 = 2;

    pub fn new(value: T) -> Self {
        let object = Gd::from_object(value);
        let variant = object.to_variant();
        Self(Rc::new((object.into(), variant)))
    }

    pub fn variant(&self) -> &Variant {
        &self.0.1
    }

    fn is_free(&self) -> bool {
        Rc::strong_count(&self.0) == 1
            && self.0.0.borrow().upcast_ref().get_reference_count() == Self::OWN_REFERENCES
    }
}

impl<T: Record> Pool<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(VecDeque::new()))
    }

    #[inline]
    pub fn lend(&self, value: T) -> Pooled<T> {
        let mut pool = self.0.borrow_mut();
        if let Some(Pooled(free)) = pool.iter().find(|it| it.is_free()) {
            *free.0.borrow_mut().bind_mut() = value;
            return Pooled(free.clone());
        }
        if pool.is_empty() {
            EMPTIERS.with_borrow_mut(|all| all.push(|| drop(T::pool().with(|pool| pool.0.take()))));
        }
        let new = Pooled::new(value);
        pool.truncate(SIZE - 1);
        pool.push_front(Pooled(new.0.clone()));
        new
    }
}

/// Lets go of every object, while Godot can still free them.
pub fn empty_pools() {
    EMPTIERS.take().into_iter().for_each(|empty| empty());
}

/// What a refused call gives.
impl<T: Record<Raw: Default>> Default for Pooled<T> {
    fn default() -> Self {
        T::of(T::Raw::default())
    }
}

impl<T: Record> GodotConvert for Pooled<T> {
    type Via = Gd<T>;

    fn godot_shape() -> GodotShape {
        Gd::<T>::godot_shape()
    }
}

impl<T: Record> ToGodot for Pooled<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> Gd<T> {
        self.0.0.borrow().clone()
    }

    fn to_variant(&self) -> Variant {
        self.variant().clone()
    }
}
