//! Names in scripts, and numbers in the core.

use super::Realm;
use crate::arguments::{Loose, mismatch, whole};
use crate::definitions::{VitalsHitOptions, mask_of, name_of, number_of};
use crate::problem::Checked;
use crate::records::Origin;
use godot::prelude::*;
use rustc_hash::FxHashMap;
use vitals::{Actor, Credit, Effect, HitFlags, HitOptions, NameKind, Setting, Shape};

/// Converting a `StringName` costs more than a hit. Only defined names are kept, so it is bounded.
#[derive(Default)]
pub struct Names {
    numbers: FxHashMap<(NameKind, StringName), u32>,
    names: FxHashMap<(NameKind, u32), StringName>,
}

impl Realm {
    /// A cause or a damage type, given as a name, a number or not at all.
    #[inline]
    pub fn number(&self, kind: NameKind, given: &Loose) -> Checked<u32> {
        let what = if kind == NameKind::Cause { "cause" } else { "damage_type" };
        if given.0.is_none() {
            Ok(0)
        } else if let Some(name) = given.name() {
            self.number_named(kind, name)
        } else {
            whole(what, given.number().ok_or_else(|| mismatch(what, "a name or a number", given))?)
        }
    }

    pub fn number_named(&self, kind: NameKind, name: StringName) -> Checked<u32> {
        let key = (kind, name);
        if let Some(&number) = self.names.borrow().numbers.get(&key) {
            return Ok(number);
        }
        let text = key.1.to_string();
        let number = number_of(&mut self.world_mut(), kind, &text)?;
        if text.parse::<u32>().is_err() {
            self.names.borrow_mut().numbers.insert(key, number);
        }
        Ok(number)
    }

    pub fn name(&self, kind: NameKind, number: u32) -> StringName {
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

    pub fn tags(&self, given: &Loose) -> Checked<u32> {
        if let Some(mask) = given.number() {
            return whole("tags", mask);
        }
        let one = given.name().map(|name| [GString::from(&name)].into());
        let names = one.or_else(|| given.0.as_ref()?.try_to_relaxed().ok());
        let names = names.ok_or_else(|| mismatch("tags", "a name, names or a bit mask", given))?;
        mask_of(&mut self.world_mut(), NameKind::Tag, &names)
    }

    pub fn setting(&self, setting: &Loose, index: &Loose) -> Checked<(Setting, usize)> {
        let setting = setting.setting()?;
        let index = match (setting.info().shape, index.number()) {
            (_, Some(number)) => whole("index", number)?,
            (Shape::PerDamageType, _) => self.number(NameKind::DamageType, index)?,
            _ if index.0.is_none() => 0,
            _ => return Err(mismatch("index", "a number", index)),
        };
        Ok((setting, index as usize))
    }

    pub fn credit(&self, source: &Loose, cause: &Loose) -> Checked<Credit> {
        Ok(Credit::new(self.source(source)?, self.number(NameKind::Cause, cause)?))
    }

    pub fn hit_options(
        &self,
        options: Option<Gd<VitalsHitOptions>>,
        source: &Loose,
    ) -> Checked<HitOptions> {
        let ordinary = HitOptions { source: self.source(source)?, ..HitOptions::default() };
        let Some(options) = options else { return Ok(ordinary) };
        let options = options.bind();
        Ok(HitOptions {
            cause: self.number_named(NameKind::Cause, options.cause.clone())?,
            damage_type: self.number_named(NameKind::DamageType, options.damage_type.clone())?,
            flags: HitFlags::from_bits_retain(whole("flags", options.flags)?),
            penetration_share: options.penetration_share,
            penetration: options.penetration,
            protection_time: options.protection_time,
            ..ordinary
        })
    }

    pub fn origin(&self, source: Actor, cause: u32, effect: Effect) -> Origin {
        Origin {
            source: self.source_node(source),
            cause: (cause != 0).then(|| self.name(NameKind::Cause, cause)),
            effect: (effect != Effect::NONE).then(|| self.effect_resource(effect)).flatten(),
        }
    }
}
