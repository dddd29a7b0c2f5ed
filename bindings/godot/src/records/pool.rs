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

pub struct Pool<T: Record>(RefCell<VecDeque<Lent<T>>>);

/// An object of a pool, which scripts see as a plain `T`. Passing it on costs no call into Godot.
pub struct Lent<T: Record>(Rc<(RefCell<Gd<T>>, Variant)>);

impl<T: Record> Lent<T> {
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
    pub fn lend(&self, value: T) -> Lent<T> {
        let mut pool = self.0.borrow_mut();
        if let Some(Lent(free)) = pool.iter().find(|it| it.is_free()) {
            *free.0.borrow_mut().bind_mut() = value;
            return Lent(free.clone());
        }
        let new = Lent::new(value);
        pool.truncate(SIZE - 1);
        pool.push_front(Lent(new.0.clone()));
        new
    }

    pub fn empty(&self) {
        self.0.take();
    }
}

impl<T: Record> GodotConvert for Lent<T> {
    type Via = Gd<T>;

    fn godot_shape() -> GodotShape {
        Gd::<T>::godot_shape()
    }
}

impl<T: Record> ToGodot for Lent<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> Gd<T> {
        self.0.0.borrow().clone()
    }

    fn to_variant(&self) -> Variant {
        self.variant().clone()
    }
}
