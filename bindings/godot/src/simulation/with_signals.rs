//! Emits a command's signals after its method has ended, and before Godot gets the result.

use super::Simulation;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use std::rc::Rc;

/// A method's result, which scripts see as a plain `T`.
///
/// The godot crate drops it once it no longer borrows the object, so handlers can do anything to
/// that object, and free it too.
pub struct WithSignals<T> {
    value: T,
    /// Whose signals to emit.
    simulation: Option<Rc<Simulation>>,
}

impl<T> Drop for WithSignals<T> {
    #[inline]
    fn drop(&mut self) {
        if let Some(sim) = &self.simulation {
            sim.emit_signals();
        }
    }
}

impl<T> WithSignals<T> {
    pub fn new(value: T, simulation: Option<Rc<Simulation>>) -> Self {
        Self { value, simulation }
    }
}

impl<T: GodotConvert> GodotConvert for WithSignals<T> {
    type Via = T::Via;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<T: ToGodot<Via: Clone>> ToGodot for WithSignals<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> T::Via {
        self.value.to_godot_owned()
    }

    fn to_variant(&self) -> Variant {
        self.value.to_variant()
    }
}
