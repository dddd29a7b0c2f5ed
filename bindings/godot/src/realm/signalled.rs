//! Emits a command's signals after its method has ended, and before Godot gets the result.

use super::Realm;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use std::rc::Rc;

/// A method's result, which scripts see as a plain `T`.
///
/// The godot crate drops it once it no longer borrows the object, so handlers can do anything to
/// that object, and free it too.
pub struct Signalled<T> {
    value: T,
    flush: Flush,
}

struct Flush(Option<Rc<Realm>>);

impl Drop for Flush {
    #[inline]
    fn drop(&mut self) {
        if let Some(realm) = &self.0 {
            realm.emit_signals();
        }
    }
}

impl<T> Signalled<T> {
    pub fn new(value: T, realm: Option<Rc<Realm>>) -> Self {
        Self { value, flush: Flush(realm) }
    }

    #[inline]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Signalled<U> {
        Signalled { value: change(self.value), flush: self.flush }
    }
}

impl<T: GodotConvert> GodotConvert for Signalled<T> {
    type Via = T::Via;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<T: ToGodot<Via: Clone>> ToGodot for Signalled<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> T::Via {
        self.value.to_godot_owned()
    }

    fn to_variant(&self) -> Variant {
        self.value.to_variant()
    }
}
