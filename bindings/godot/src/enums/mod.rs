//! The core's enums, as constants of the `Vitals` class.

/// Gives each value its constant's name and its help, and declares `all`.
macro_rules! enums {
    ($($form:tt $name:ident {$($(#[doc = $help:tt])* $constant:ident = $value:ident,)*})*) => {
        $(enums!(@$form $name: $($value)*);)*

        pub fn all() -> Vec<super::Enumeration> {
            use super::{Enumeration, Listed, Value};
            vec![$(Enumeration {
                name: stringify!($name),
                is_flags: stringify!($form) == "flags",
                values: vec![$(Value {
                    name: stringify!($constant),
                    number: vitals::$name::$value.number(),
                    help: concat!($($help),*),
                }),*],
            }),*]
        }
    };
    (@enum $name:ident: $($value:ident)*) => { enums!(@impl $name, |it| it as i64, $($value)*); };
    (@flags $name:ident: $($value:ident)*) => { enums!(@impl $name, |it| it.bits().into(), $($value)*); };
    (@impl $name:ident, |$it:ident| $number:expr, $($value:ident)*) => {
        impl super::Listed for vitals::$name {
            const NAME: &str = stringify!($name);
            const VALUES: &[Self] = &[$(Self::$value),*];

            fn number(self) -> i64 {
                let $it = self;
                $number
            }
        }
    };
}

mod generated;

pub use generated::all;

use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use heck::ToShoutySnakeCase;
use std::fmt::Debug;

pub struct Enumeration {
    pub name: &'static str,
    pub is_flags: bool,
    pub values: Vec<Value>,
}

pub struct Value {
    pub name: &'static str,
    pub number: i64,
    pub help: &'static str,
}

/// An enum of the core that scripts see with its type.
pub trait Listed: Copy + Debug + 'static {
    const NAME: &str;
    const VALUES: &[Self];
    fn number(self) -> i64;
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Enum<T>(pub T);

impl<T: Listed> Enum<T> {
    /// Its name, which says more than its number.
    pub fn shown(&self) -> String {
        format!("{:?}", self.0).to_shouty_snake_case()
    }
}

impl<T: Listed> GodotConvert for Enum<T> {
    type Via = i64;

    fn godot_shape() -> GodotShape {
        GodotShape::Enum {
            variant_type: VariantType::INT,
            enumerators: Vec::new().into(),
            godot_name: Some(format!("Vitals.{}", T::NAME).into()),
            is_bitfield: false,
        }
    }
}

impl<T: Listed> ToGodot for Enum<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> i64 {
        self.0.number()
    }
}

pub fn from_number<T: Listed>(number: i64) -> Result<T, String> {
    let value = T::VALUES.iter().find(|value| value.number() == number);
    value.copied().ok_or_else(|| format!("{number} is no Vitals.{}", T::NAME))
}
