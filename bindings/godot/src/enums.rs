//! The core's enums, as constants of the `Vitals` class.

use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use heck::ToShoutySnakeCase;
use std::fmt::Debug;
use vitals::{Band, EffectSetting, EventKind, HealthState, ModifierOp, NameKind, Outcome};
use vitals::{Options, Setting, StaminaState, Unit};

pub struct Enumeration {
    pub name: &'static str,
    pub is_flags: bool,
    pub values: Vec<Value>,
}

pub struct Value {
    pub name: String,
    pub number: i64,
    pub help: &'static str,
}

/// An enum of the core that scripts see with its type.
pub trait Listed: Copy + Debug + 'static {
    const NAME: &str;
    const VALUES: &[Self];
    fn number(self) -> i64;
}

macro_rules! listed {
    ($name:ident: $($value:ident)*) => {
        listed!($name = [$($name::$value),*]);
        // Stops the build when the core gains a value.
        const _: fn($name) = |($($name::$value)|*)| {};
    };
    ($name:ident = $values:expr) => {
        impl Listed for $name {
            const NAME: &str = stringify!($name);
            const VALUES: &[Self] = &$values;
            fn number(self) -> i64 {
                self as i64
            }
        }
    };
}

listed!(Outcome: Done NoEffect NotAnAmount Down FriendlyFire Invulnerable Protected
    NotEnoughStamina WornOut NoCharge Excluded Gone);
listed!(HealthState: Open Protected Down);
listed!(StaminaState: Full Spending Waiting Refilling WornOut);
listed!(Band: High Medium Low);
listed!(EventKind = EventKind::ALL);
listed!(ModifierOp = ModifierOp::ALL);
listed!(NameKind = NameKind::ALL);
listed!(Setting = Setting::ALL);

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

fn listed<T: Listed>(prefix: &str, help: impl Fn(T) -> &'static str) -> Enumeration {
    let value = |&value: &T| Value {
        name: format!("{prefix}_{value:?}").to_shouty_snake_case(),
        number: value.number(),
        help: help(value),
    };
    Enumeration { name: T::NAME, is_flags: false, values: T::VALUES.iter().map(value).collect() }
}

fn of_options(options: &Options, is_flags: bool) -> Enumeration {
    let prefix = options.name.trim_end_matches("Flags");
    let value = |(&(name, help), position): (&(&str, &'static str), i64)| Value {
        name: format!("{prefix}_{name}").to_shouty_snake_case(),
        number: if is_flags { 1 << position } else { position },
        help,
    };
    let values = options.values.iter().zip(0..).map(value).collect();
    Enumeration { name: options.name, is_flags, values }
}

pub fn all() -> Vec<Enumeration> {
    let mut enums = vec![
        listed::<Outcome>("Outcome", |_| ""),
        listed::<HealthState>("Health", |_| ""),
        listed::<StaminaState>("Stamina", |_| ""),
        listed::<Band>("Band", |_| ""),
        listed::<EventKind>("Event", |_| ""),
        listed::<ModifierOp>("Modifier", |_| ""),
        listed::<NameKind>("Name", |_| ""),
        listed::<Setting>("Setting", |setting| setting.info().help),
    ];
    let rules = Setting::ALL.map(Setting::info);
    for info in rules.into_iter().chain(EffectSetting::ALL.map(EffectSetting::info)) {
        if let Unit::Choice(options) | Unit::Flags(options) = info.unit
            && enums.iter().all(|known| known.name != options.name)
        {
            enums.push(of_options(options, matches!(info.unit, Unit::Flags(_))));
        }
    }
    enums
}
