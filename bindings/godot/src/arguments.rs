//! Arguments that can be given in more than one way.

use crate::problem::{Checked, Problem};
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use vitals::{Actor, Setting};

/// A `Variant` that can be left out. Unlike a typed argument, it can hold a freed node.
#[derive(Debug, Clone, Default)]
pub struct AnyValue(pub Option<Variant>);

pub const NULL: AnyValue = AnyValue(None);

impl GodotConvert for AnyValue {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        GodotShape::Variant
    }
}

impl ToGodot for AnyValue {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone().unwrap_or_default()
    }

    fn to_variant(&self) -> Variant {
        self.to_godot()
    }
}

#[expect(unsafe_code, reason = "it lets it be a default argument, and the only one in use is null")]
unsafe impl godot::meta::GodotImmutable for AnyValue {}

impl FromGodot for AnyValue {
    fn try_from_godot(value: Variant) -> Result<Self, ConvertError> {
        Ok(Self((!value.is_nil()).then_some(value)))
    }

    fn try_from_variant(value: &Variant) -> Result<Self, ConvertError> {
        Ok(Self((!value.is_nil()).then(|| value.clone())))
    }
}

pub fn mismatch(what: &str, expected: &str, value: &AnyValue) -> Problem {
    let found = value.0.as_ref().map_or("null".into(), |value| value.stringify());
    format!("{what} must be {expected}, not {found}").into()
}

impl AnyValue {
    pub fn name(&self) -> Option<StringName> {
        let value = self.0.as_ref()?;
        match value.get_type() {
            VariantType::STRING_NAME => Some(value.to()),
            VariantType::STRING => Some(StringName::from(&value.to::<GString>())),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<i64> {
        let value = self.0.as_ref().filter(|value| value.get_type() == VariantType::INT);
        value.map(Variant::to)
    }

    pub fn is_object(&self) -> bool {
        self.0.as_ref().is_some_and(|value| value.get_type() == VariantType::OBJECT)
    }

    /// Gives `None` for a freed object too.
    pub fn object_id(&self) -> Option<InstanceId> {
        crate::engine::object_id(self.0.as_ref()?)
    }

    /// Like [`AnyValue::object_id`], but much slower.
    pub fn object<T: GodotClass>(&self) -> Option<Gd<T>> {
        self.0.as_ref().filter(|_| self.is_object())?.try_to().ok()
    }

    pub fn setting(&self) -> Checked<Setting> {
        match (self.name(), self.number()) {
            (Some(name), _) => setting_named(&name),
            (_, Some(number)) => Ok(crate::enums::from_number(number)?),
            _ => Err(mismatch("a setting", "a name or a Vitals.Setting", self)),
        }
    }
}

pub fn setting_named(name: &StringName) -> Checked<Setting> {
    let name = name.to_string();
    Setting::named(&name).ok_or_else(|| {
        // The properties of `VitalsRules` end in their index.
        let parts = name.rsplit_once('_').filter(|(setting, index)| {
            Setting::named(setting).is_some() && index.parse::<u32>().is_ok()
        });
        let advice =
            parts.map(|(setting, index)| format!(": give \"{setting}\" and index {index}"));
        format!("there is no setting \"{name}\"{}", advice.unwrap_or_default()).into()
    })
}

/// The core checks the range. This only keeps a number from wrapping into it.
pub fn whole<T: TryFrom<i64>>(what: &str, number: i64) -> Checked<T> {
    let refusal = |_| format!("{what} cannot be {number}");
    Ok(T::try_from(number).map_err(refusal)?)
}

pub const fn actor(handle: i64) -> Actor {
    Actor::from_bits(handle as u64)
}

pub const fn handle(actor: Actor) -> i64 {
    actor.to_bits() as i64
}

pub fn handles(actors: &PackedInt64Array) -> Vec<Actor> {
    actors.as_slice().iter().copied().map(actor).collect()
}

pub fn zeros<T: godot::meta::PackedElement>(length: usize) -> PackedArray<T> {
    let mut array = PackedArray::new();
    array.resize(length);
    array
}
