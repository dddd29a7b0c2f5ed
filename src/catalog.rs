//! A world's definitions: its rules, its effects, and the names of the game's numbers.

use crate::limits::{MAX_DAMAGE_TYPES, MAX_DEFINITIONS, MAX_GROUP, MAX_NAMED_CAUSES, MAX_TAGS};
use crate::memory::{try_clone, try_push};
use crate::rule::EffectTuning;
use crate::settings::RuleValues;
use crate::{Effect, Error, Name, NameKind, Rules, Setting, limits, number, time};
use alloc::vec::Vec;

/// Checked rules, and what they ask of their actors.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RulesTuning {
    /// Whether the plain path can run these rules.
    pub is_plain: bool,
    /// Whether their actors have state beyond health and stamina from the start.
    pub needs_extras: bool,
    pub has_stages: bool,
    pub values: RuleValues,
}

impl RulesTuning {
    pub fn new(values: RuleValues) -> Result<Self, Error> {
        use Setting::{RegenDelay, RegenRate, RegenStep, ShieldCap, StageSize};
        let values = values.check_rules()?;
        let mut changed = values.changed().map(|(slot, _)| Setting::of_slot(slot).0);
        let is_plain = changed.clone().all(|setting| setting.info().plain)
            && values.get(Setting::MaxHealth) < number::EXACT
            && time::is_modest(values.get(Setting::MaxStamina));
        let has_stages = changed.clone().any(|setting| setting == StageSize);
        let needs_extras = changed.any(|setting| {
            matches!(setting, ShieldCap | StageSize | RegenRate | RegenStep | RegenDelay)
        });
        Ok(Self { is_plain, needs_extras, has_stages, values })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Definition<T> {
    pub tuning: T,
    pub name: Name,
}

/// The definitions of one kind, in the order of their handles.
#[derive(Debug, PartialEq)]
pub(crate) struct Definitions<T>(pub Vec<Definition<T>>);

impl<T> Definitions<T> {
    pub fn find(&self, name: &str) -> Option<u16> {
        let is_it = |entry: &Definition<T>| entry.name.as_bytes() == name.as_bytes();
        self.0.iter().position(is_it).filter(|_| !name.is_empty()).map(|index| index as u16)
    }

    pub fn add(&mut self, name: Name, tuning: T) -> Result<u16, Error> {
        if self.0.len() == MAX_DEFINITIONS {
            return Err(Error::limit(MAX_DEFINITIONS, "definitions of one kind"));
        }
        try_push(&mut self.0, Definition { tuning, name })?;
        Ok(self.0.len() as u16 - 1)
    }

    /// Replaces the definition of this name, or adds one.
    #[cfg(feature = "toml")]
    pub fn put(&mut self, name: Name, tuning: T) -> Result<u16, Error> {
        let Some(index) = self.find(name.as_str()) else { return self.add(name, tuning) };
        self.0[usize::from(index)].tuning = tuning;
        Ok(index)
    }

    #[inline(always)]
    pub fn tuning(&self, index: u16) -> &T {
        &self.0[usize::from(index)].tuning
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Catalog {
    pub rules: Definitions<RulesTuning>,
    pub effects: Definitions<EffectTuning>,
    /// For each `NameKind`, in the order of their numbers.
    pub names: [Vec<Name>; NameKind::ALL.len()],
}

impl NameKind {
    /// The number of the first name, how many there can be, and of what.
    const fn numbering(self) -> (u32, usize, &'static str) {
        match self {
            Self::DamageType => (0, MAX_DAMAGE_TYPES, "damage types"),
            Self::Tag => (0, MAX_TAGS, "tags"),
            Self::Group => (1, MAX_GROUP, "exclusive groups"),
            Self::Cause => (limits::FIRST_NAMED_CAUSE, MAX_NAMED_CAUSES, "named causes"),
        }
    }

    pub(crate) const fn limit(self) -> usize {
        self.numbering().1
    }
}

impl Catalog {
    pub const EMPTY: Self = Self {
        rules: Definitions(Vec::new()),
        effects: Definitions(Vec::new()),
        names: [const { Vec::new() }; _],
    };

    /// What every world starts with.
    pub fn new() -> Result<Self, Error> {
        let (mut catalog, name) = (Self::EMPTY, Name::new(Name::DEFAULT)?);
        catalog.rules.add(name, RulesTuning::new(RuleValues::DEFAULT)?)?;
        catalog.add_name(NameKind::DamageType, name)?;
        Ok(catalog)
    }

    pub fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self::EMPTY;
        copy.rules.0 = try_clone(&self.rules.0)?;
        copy.effects.0 = try_clone(&self.effects.0)?;
        for (copy, names) in copy.names.iter_mut().zip(&self.names) {
            *copy = try_clone(names)?;
        }
        Ok(copy)
    }

    pub fn clear(&mut self) {
        self.rules.0.clear();
        self.effects.0.clear();
        self.names.iter_mut().for_each(Vec::clear);
    }

    pub fn rules_index(&self, rules: Rules) -> Result<u16, Error> {
        self.rules_of(rules).map(|_| rules.index() as u16)
    }

    pub fn effect_index(&self, effect: Effect) -> Result<u16, Error> {
        self.effect_of(effect).map(|_| effect.index() as u16)
    }

    pub fn rules_of(&self, rules: Rules) -> Result<&Definition<RulesTuning>, Error> {
        self.rules.0.get(rules.index()).ok_or(Error::UnknownRules)
    }

    pub fn effect_of(&self, effect: Effect) -> Result<&Definition<EffectTuning>, Error> {
        self.effects.0.get(effect.index()).ok_or(Error::UnknownEffect)
    }

    pub fn number_of(&self, kind: NameKind, name: &str) -> Option<u32> {
        let names = &self.names[kind as usize];
        let position = names.iter().position(|known| known.as_bytes() == name.as_bytes())?;
        Some(kind.numbering().0 + position as u32)
    }

    pub fn name_of(&self, kind: NameKind, number: u32) -> Option<&Name> {
        self.names[kind as usize].get(number.checked_sub(kind.numbering().0)? as usize)
    }

    /// The number of `name`, which gets the next free one if it is new.
    pub fn intern(&mut self, kind: NameKind, name: &str) -> Result<u32, Error> {
        match self.number_of(kind, name) {
            Some(number) => Ok(number),
            None => self.add_name(kind, Name::new(name)?),
        }
    }

    pub fn add_name(&mut self, kind: NameKind, name: Name) -> Result<u32, Error> {
        let ((first, limit, what), names) = (kind.numbering(), &mut self.names[kind as usize]);
        if names.len() == limit {
            return Err(Error::limit(limit, what));
        }
        try_push(names, name)?;
        Ok(first + names.len() as u32 - 1)
    }
}
