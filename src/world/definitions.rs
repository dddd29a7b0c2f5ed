//! Defining and retuning rules and effects, and naming the game's numbers.

use super::World;
use crate::actor::{ActorState, Path, View};
use crate::catalog::{Catalog, Definitions, RulesTuning};
use crate::rule::EffectTuning;
use crate::{Effect, EffectDef, Error, Name, NameKind, Rules, RulesDef};
use alloc::vec::Vec;

/// A kind of definition.
pub(crate) trait Tuning: PartialEq + Sized {
    fn among(catalog: &mut Catalog) -> &mut Definitions<Self>;
}

impl Tuning for RulesTuning {
    fn among(catalog: &mut Catalog) -> &mut Definitions<Self> {
        &mut catalog.rules
    }
}

impl Tuning for EffectTuning {
    fn among(catalog: &mut Catalog) -> &mut Definitions<Self> {
        &mut catalog.effects
    }
}

impl World {
    /// Adds rules without a name.
    pub fn create_rules(&mut self, def: &RulesDef) -> Result<Rules, Error> {
        self.define(None, RulesTuning::new(def.values()?)?).map(Rules::at)
    }

    /// Adds rules under a name, or retunes those that have it.
    pub fn define_rules(&mut self, name: &str, def: &RulesDef) -> Result<Rules, Error> {
        self.define(Some(name), RulesTuning::new(def.values()?)?).map(Rules::at)
    }

    /// Changes rules. Their actors follow at once, and it never downs or revives one.
    pub fn retune_rules(&mut self, rules: Rules, def: &RulesDef) -> Result<(), Error> {
        self.retune(self.catalog.rules_index(rules)?, RulesTuning::new(def.values()?)?)
    }

    /// The rules with this name.
    pub fn find_rules(&self, name: &str) -> Option<Rules> {
        self.catalog.rules.find(name).map(Rules::at)
    }

    /// The settings of these rules.
    pub fn rules_def(&self, rules: Rules) -> Result<RulesDef, Error> {
        Ok(RulesDef::from_values(&self.catalog.rules_of(rules)?.tuning.values))
    }

    /// The name of these rules, which is empty if they have none.
    pub fn rules_name(&self, rules: Rules) -> Result<&str, Error> {
        self.stored_rules_name(rules).map(Name::as_str)
    }

    /// The number of rules. Their handles count from 1 up to it.
    pub fn rules_count(&self) -> u32 {
        self.catalog.rules.0.len() as u32
    }

    /// Adds an effect without a name.
    pub fn create_effect(&mut self, def: &EffectDef) -> Result<Effect, Error> {
        self.define(None, EffectTuning::from_def(def)?).map(Effect::at)
    }

    /// Adds an effect under a name, or retunes the one that has it.
    pub fn define_effect(&mut self, name: &str, def: &EffectDef) -> Result<Effect, Error> {
        self.define(Some(name), EffectTuning::from_def(def)?).map(Effect::at)
    }

    /// Changes an effect. Where it is running it follows at once, and keeps its time left.
    pub fn retune_effect(&mut self, effect: Effect, def: &EffectDef) -> Result<(), Error> {
        self.retune(self.catalog.effect_index(effect)?, EffectTuning::from_def(def)?)
    }

    /// The effect with this name.
    pub fn find_effect(&self, name: &str) -> Option<Effect> {
        self.catalog.effects.find(name).map(Effect::at)
    }

    /// The settings of this effect.
    pub fn effect_def(&self, effect: Effect) -> Result<EffectDef, Error> {
        let tuning = &self.catalog.effect_of(effect)?.tuning;
        let mut modifiers = Vec::new();
        modifiers.try_reserve_exact(tuning.modifiers.len())?;
        modifiers.extend(tuning.modifiers.iter().map(|modifier| modifier.to_modifier()));
        Ok(EffectDef::from_values(&tuning.values, modifiers))
    }

    /// The name of this effect, which is empty if it has none.
    pub fn effect_name(&self, effect: Effect) -> Result<&str, Error> {
        self.stored_effect_name(effect).map(Name::as_str)
    }

    /// The number of effects. Their handles count from 1 up to it.
    pub fn effect_count(&self) -> u32 {
        self.catalog.effects.0.len() as u32
    }

    /// The number of a damage type, tag, group or cause. A new name gets the next free one.
    pub fn define_name(&mut self, kind: NameKind, name: &str) -> Result<u32, Error> {
        self.catalog.intern(kind, name)
    }

    /// The number that has this name.
    pub fn find_name(&self, kind: NameKind, name: &str) -> Option<u32> {
        self.catalog.number_of(kind, name)
    }

    /// The name that this number has.
    pub fn name(&self, kind: NameKind, number: u32) -> Option<&str> {
        self.stored_name(kind, number).map(Name::as_str)
    }

    pub(crate) fn stored_rules_name(&self, rules: Rules) -> Result<&Name, Error> {
        Ok(&self.catalog.rules_of(rules)?.name)
    }

    pub(crate) fn stored_effect_name(&self, effect: Effect) -> Result<&Name, Error> {
        Ok(&self.catalog.effect_of(effect)?.name)
    }

    pub(crate) fn stored_name(&self, kind: NameKind, number: u32) -> Option<&Name> {
        self.catalog.name_of(kind, number)
    }

    pub(crate) fn define<T: Tuning>(
        &mut self,
        name: Option<&str>,
        tuning: T,
    ) -> Result<u16, Error> {
        let definitions = T::among(&mut self.catalog);
        match name.and_then(|name| definitions.find(name)) {
            Some(index) => self.retune(index, tuning).map(|()| index),
            None => definitions.add(name.map_or(Ok(Name::NONE), Name::new)?, tuning),
        }
    }

    pub(crate) fn retune<T: Tuning>(&mut self, index: u16, tuning: T) -> Result<(), Error> {
        if *T::among(&mut self.catalog).tuning(index) == tuning {
            return Ok(());
        }
        let mut catalog = self.catalog.try_clone()?;
        T::among(&mut catalog).0[usize::from(index)].tuning = tuning;
        self.install(catalog)
    }

    /// Swaps in a changed copy of the catalog, and lets the actors that it concerns follow.
    pub(crate) fn install(&mut self, catalog: Catalog) -> Result<(), Error> {
        let changes = Changes::between(&self.catalog, &catalog)?;
        let mut lacking_extras = 0;
        for state in self.slots.states.iter_mut().filter(|state| changes.concern(state)) {
            if let Some(extras) = &mut state.extras {
                extras.reserve_overrides(&catalog.effects)?;
            } else if catalog.rules.tuning(state.rules).needs_extras {
                lacking_extras += 1;
            }
        }
        self.pool.stock(lacking_extras)?;
        self.ledger.events.reserve(0)?;

        let old = core::mem::replace(&mut self.catalog, catalog);
        for slot in 0..self.slots.states.len() {
            let state = &mut self.slots.states[slot];
            if changes.concern(state) {
                if self.catalog.rules.tuning(state.rules).needs_extras {
                    self.pool.equip(state, (0, 0), &old, self.ledger.now)?;
                }
                let (rules, now) =
                    (old.rules.tuning(state.rules), state.local_time(self.ledger.now));
                let pace = View { state, rules, now }.pace();
                self.live(slot).follow_definitions(pace);
            }
        }
        Ok(())
    }
}

/// Which of the old definitions differ in a new catalog.
struct Changes {
    rules: Vec<bool>,
    effects: Vec<bool>,
}

impl Changes {
    fn between(old: &Catalog, new: &Catalog) -> Result<Self, Error> {
        fn differences<T: PartialEq>(old: &[T], new: &[T]) -> Result<Vec<bool>, Error> {
            let mut differs = Vec::new();
            differs.try_reserve_exact(old.len())?;
            differs.extend(old.iter().zip(new).map(|(old, new)| old != new));
            Ok(differs)
        }
        let rules = differences(&old.rules.0, &new.rules.0)?;
        Ok(Self { rules, effects: differences(&old.effects.0, &new.effects.0)? })
    }

    fn concern(&self, state: &ActorState) -> bool {
        let mut effects = state.extras.iter().flat_map(|extras| &extras.effects);
        state.path != Path::Vacant
            && (self.rules[usize::from(state.rules)]
                || effects.any(|effect| self.effects[usize::from(effect.index)]))
    }
}
