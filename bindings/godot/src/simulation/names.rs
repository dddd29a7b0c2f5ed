//! Names in scripts, and numbers in the core.

use super::Simulation;
use crate::arguments::{AnyValue, mismatch, whole};
use crate::problem::Checked;
use crate::records::Resolver;
use crate::resources::{VitalsEffect, VitalsHitOptions, mask_of, name_of, number_of};
use godot::prelude::*;
use heck::ToSnakeCase;
use rustc_hash::FxHashMap;
use vitals::{Actor, Effect, HitOptions, NameKind, Setting, Shape};

/// Converting a `StringName` costs more than a hit. Only defined names are kept, so it is bounded.
#[derive(Default)]
pub struct Names {
    /// By kind.
    numbers: [FxHashMap<StringName, u32>; NameKind::ALL.len()],
    names: FxHashMap<(NameKind, u32), StringName>,
}

impl Simulation {
    /// What was given as a name, a number or not at all.
    #[inline]
    pub fn number(&self, kind: NameKind, given: &AnyValue) -> Checked<u32> {
        if given.0.is_none() {
            return Ok(0);
        }
        match (given.name(), given.number().map(u32::try_from)) {
            (Some(name), _) => self.number_named(kind, &name),
            (_, Some(Ok(number))) => Ok(number),
            _ => Err(mismatch(&argument_name(kind), "a name or a number", given)),
        }
    }

    fn number_named(&self, kind: NameKind, name: &StringName) -> Checked<u32> {
        if let Some(&number) = self.names.borrow().numbers[kind as usize].get(name) {
            return Ok(number);
        }
        let text = name.to_string();
        let number = number_of(&mut self.world_mut(), kind, &text)?;
        if text.parse::<u32>().is_err() {
            self.names.borrow_mut().numbers[kind as usize].insert(name.clone(), number);
        }
        Ok(number)
    }

    pub fn name_of(&self, kind: NameKind, number: u32) -> StringName {
        let (key, mut cache) = ((kind, number), self.names.borrow_mut());
        if let Some(name) = cache.names.get(&key) {
            return name.clone();
        }
        let name = StringName::from(&name_of(&self.world(), kind, number));
        if self.world().name(kind, number).is_some() {
            cache.names.insert(key, name.clone());
        }
        name
    }

    /// The bits of tags or damage types. Null is none.
    pub fn mask<T: TryFrom<u64>>(&self, kind: NameKind, given: &AnyValue) -> Checked<T> {
        let bits = if given.0.is_none() { Some(0) } else { given.number() };
        if let Some(Ok(mask)) = bits.map(|bits| T::try_from(bits as u64)) {
            return Ok(mask);
        }
        let one = given.name().map(|name| [GString::from(&name)].into());
        let names = one.or_else(|| given.0.as_ref()?.try_to_relaxed().ok());
        let refusal =
            || mismatch(&(argument_name(kind) + "s"), "a name, names or a bit mask", given);
        let number = |name: &GString| number_of(&mut self.world_mut(), kind, &name.to_string());
        mask_of(&names.ok_or_else(refusal)?, number)
    }

    pub fn setting_index(&self, setting: Setting, index: &AnyValue) -> Checked<usize> {
        match (setting.info().shape, index.number()) {
            (_, Some(number)) => whole("index", number),
            (Shape::PerDamageType, _) => Ok(self.number(NameKind::DamageType, index)? as usize),
            _ if index.0.is_none() => Ok(0),
            _ => Err(mismatch("index", "a number", index)),
        }
    }

    pub fn hit_options(
        &self,
        options: Option<Gd<VitalsHitOptions>>,
        source: Actor,
    ) -> Checked<HitOptions> {
        let number = |kind, name: &StringName| self.number_named(kind, name);
        let options = options.map(|options| options.bind().to_options(number)).transpose()?;
        Ok(HitOptions { source, ..options.unwrap_or_default() })
    }
}

fn argument_name(kind: NameKind) -> String {
    format!("{kind:?}").to_snake_case()
}

impl Resolver for Simulation {
    fn node(&self, source: Actor) -> Option<InstanceId> {
        self.source_node(source)
    }

    fn name(&self, kind: NameKind, number: u32) -> Option<StringName> {
        (number != 0 || kind != NameKind::Cause).then(|| self.name_of(kind, number))
    }

    fn effect(&self, effect: Effect) -> Option<Gd<VitalsEffect>> {
        (effect != Effect::NONE).then(|| self.effect_resource(effect))?
    }
}
