//! One setting's value in a rules file.

use super::problem::{Problem, Quoted};
use crate::catalog::Catalog;
use crate::{Name, NameKind, Options, SettingInfo, Unit};
use alloc::format;
use toml::Spanned;
use toml::de::DeValue;

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// A file that is being read into a copy of the catalog.
pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub catalog: &'a mut Catalog,
}

pub(super) fn number(value: &Value<'_>) -> Option<f64> {
    match value.get_ref() {
        DeValue::Float(float) => decimal(float.as_str()),
        DeValue::Integer(integer) if integer.radix() == 10 => integer.as_str().parse().ok(),
        DeValue::Integer(integer) => {
            i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(|it| it as f64)
        }
        _ => None,
    }
}

/// `core` parses up to 19 digits with the processor's rounding, which engines change, and more than
/// that with integers alone. So this pads the digits with zeros.
fn decimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    if !digits.ends_with(|last: char| last.is_ascii_digit()) {
        return text.parse().ok();
    }
    let point = if digits.contains('.') { "" } else { "." };
    format!("{digits}{point}{:020}{exponent}", 0).parse().ok()
}

pub(super) fn string<'a>(value: &'a Value<'_>) -> Option<Spanned<&'a str>> {
    value.get_ref().as_str().map(|text| Spanned::new(value.span(), text))
}

impl Reader<'_> {
    /// `value` is not what `key` takes.
    pub fn mismatch(
        &self,
        key: &str,
        expected: impl core::fmt::Display,
        value: &Value<'_>,
    ) -> Problem {
        let found = Quoted(self.text.get(value.span()).unwrap_or_default());
        let is_quoted_number =
            string(value).is_some_and(|text| text.get_ref().trim().parse::<f64>().is_ok());
        let hint = if is_quoted_number { " (a number has no quotes)" } else { "" };
        Problem::at(value, format!("{key} must be {expected}, not {found}{hint}"))
    }

    /// The number that `value` stands for in the setting's unit. Its range is checked later.
    pub fn setting(&mut self, info: &SettingInfo, value: &Value<'_>) -> Result<f64, Problem> {
        let number = match (info.unit, value.get_ref()) {
            (Unit::Switch, other) => other.as_bool().map(f64::from),
            (Unit::Flags(_) | Unit::DamageTypes | Unit::Tags, DeValue::Array(members)) => {
                let mut bits = 0u32;
                for member in members.iter() {
                    bits |= 1 << self.member(info, member)?;
                }
                Some(bits.into())
            }
            (Unit::Flags(_) | Unit::DamageTypes | Unit::Tags, DeValue::String(_)) => {
                Some((1u32 << self.member(info, value)?).into())
            }
            (Unit::Choice(_) | Unit::DamageType | Unit::Group, _) => {
                Some(self.member(info, value)?.into())
            }
            (Unit::Flags(_) | Unit::DamageTypes | Unit::Tags, _) => None,
            (_, DeValue::String(text)) if info.may_be_forever && text == "forever" => {
                Some(crate::FOREVER)
            }
            _ => number(value),
        };
        number.ok_or_else(|| self.mismatch(info.name, info.allowed(), value))
    }

    /// The number of the option, damage type, tag or group that `value` names.
    fn member(&mut self, info: &SettingInfo, value: &Value<'_>) -> Result<u32, Problem> {
        let name = string(value)
            .ok_or_else(|| self.mismatch(info.name, "given by name, in quotes", value))?;
        match info.unit {
            Unit::Choice(options) | Unit::Flags(options) => option(info, options, &name),
            Unit::Tags => self.define_name(NameKind::Tag, &name),
            Unit::Group => self.define_name(NameKind::Group, &name),
            _ => self.damage_type(info.name, &name),
        }
    }

    pub fn define_name(&mut self, kind: NameKind, name: &Spanned<&str>) -> Result<u32, Problem> {
        self.catalog.intern(kind, name.get_ref()).map_err(|error| Problem::refused(name, error))
    }

    pub fn damage_type(&self, key: &str, name: &Spanned<impl AsRef<str>>) -> Result<u32, Problem> {
        self.catalog.number_of(NameKind::DamageType, name.get_ref().as_ref()).ok_or_else(|| {
            let known = self.catalog.names[NameKind::DamageType as usize].iter().map(Name::as_str);
            Problem::unknown(name, &format!("damage type for {key}:"), known)
        })
    }
}

fn option(info: &SettingInfo, options: &Options, name: &Spanned<&str>) -> Result<u32, Problem> {
    let names = options.values.iter().map(|value| value.0);
    let position = names.clone().position(|known| known == *name.get_ref());
    position.map(|position| position as u32).ok_or_else(|| Problem::unknown(name, info.name, names))
}
