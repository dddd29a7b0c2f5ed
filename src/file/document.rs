//! The tables of a rules file.

use super::FileContents;
use super::problem::{Problem, Quoted};
use super::settings::{Reader, mismatch, number};
use super::toml::{Items, Table, Text, Tree, Value};
use crate::catalog::{Catalog, RulesTuning};
use crate::error::Error;
use crate::memory::try_push;
use crate::name::Name;
use crate::rule::EffectTuning;
use crate::settings::{EffectDef, EffectSetting, Modifier, RulesDef, Setting, SettingInfo, Shape};
use crate::types::{Effect, ModifierOp, NameKind, Rules};

const DAMAGE_TYPES: &str = "damage_types";
const RULES: &str = "rules";
const EFFECTS: &str = "effects";
/// Each layer is a table of its own, whose keys leave out the `shield_`.
const SHIELDS: &str = "shields";
const MODIFIERS: &str = "modifiers";
const MODIFIER_KEYS: [&str; 4] = ["setting", "index", "add", "multiply"];

pub(super) fn read(text: &str, catalog: &mut Catalog) -> Result<FileContents, Problem> {
    let tree = Tree::parse(text).map_err(|failure| Problem::syntax(text, failure, any_setting))?;
    let (document, mut reader) = (tree.root(), Reader { catalog });
    check_keys(
        document,
        "top-level key (settings go under [rules.NAME] or [effects.NAME])",
        &[DAMAGE_TYPES, RULES, EFFECTS],
    )?;
    if let Some(names) = document.get(DAMAGE_TYPES) {
        reader.damage_types(names)?;
    }
    // Handles and new names are numbered in the file's order.
    let mut contents = FileContents::default();
    for (key, table) in definitions(document, RULES)? {
        let (name, tuning) = (name(key)?, reader.rules(key, table)?);
        let index = reader.catalog.rules.put(name, tuning);
        let listed = index.and_then(|index| try_push(&mut contents.rules, Rules::at(index)));
        listed.map_err(|error| Problem::refused(key.offset, error))?;
    }
    for (key, table) in definitions(document, EFFECTS)? {
        let (name, tuning) = (name(key)?, reader.effect(key, table)?);
        let index = reader.catalog.effects.put(name, tuning);
        let listed = index.and_then(|index| try_push(&mut contents.effects, Effect::at(index)));
        listed.map_err(|error| Problem::refused(key.offset, error))?;
    }
    Ok(contents)
}

fn name(key: Text<'_>) -> Result<Name, Problem> {
    Name::new(key.text).map_err(|error| Problem::refused(key.offset, error))
}

/// The key of a setting in the table that holds it.
fn key_of(setting: Setting) -> &'static str {
    setting.info().name.strip_prefix("shield_").unwrap_or(setting.info().name)
}

fn any_setting(key: &str) -> Option<&'static SettingInfo> {
    let rule = Setting::ALL.into_iter().find(|&setting| key_of(setting) == key).map(Setting::info);
    rule.or(EffectSetting::named(key).map(EffectSetting::info))
}

/// The setting that `key` names, in a layer's table or in the rules' own.
fn rule_setting(key: Text<'_>, is_in_layer: bool) -> Result<Setting, Problem> {
    let belongs = |setting: &Setting| (setting.info().shape == Shape::PerShield) == is_in_layer;
    let settings = Setting::ALL.into_iter().filter(belongs);
    settings.clone().find(|&setting| key_of(setting) == key.text).ok_or_else(|| {
        Problem::unknown(key, "key", settings.map(key_of).chain((!is_in_layer).then_some(SHIELDS)))
    })
}

fn check_keys(table: Table<'_>, kind: &str, known: &[&str]) -> Result<(), Problem> {
    let unknown = table.entries().find(|(key, _)| !known.contains(&key.text));
    unknown.map_or(Ok(()), |(key, _)| Err(Problem::unknown(key, kind, known.iter().copied())))
}

fn table<'a>(key: &str, value: Value<'a>) -> Result<Table<'a>, Problem> {
    value.table().ok_or_else(|| mismatch(key, "a table", value))
}

fn list<'a>(key: &str, value: Value<'a>) -> Result<Items<'a>, Problem> {
    value.list().ok_or_else(|| mismatch(key, "a list, in [ ] or as [[ ]] tables", value))
}

fn definitions<'a>(
    document: Table<'a>,
    kind: &str,
) -> Result<impl Iterator<Item = (Text<'a>, Table<'a>)>, Problem> {
    let all = document.get(kind).map(|all| table(kind, all)).transpose()?;
    let entries = all.into_iter().flat_map(Table::entries);
    if let Some((key, _)) = entries.clone().find(|(_, value)| value.table().is_none()) {
        let found = Quoted(key.text);
        let message = format_args!("{found} belongs in a table with a name, [{kind}.NAME]");
        return Err(Problem::at(key.offset, message));
    }
    Ok(entries.filter_map(|(key, value)| Some((key, value.table()?))))
}

impl Reader<'_> {
    fn damage_types(&mut self, names: Value<'_>) -> Result<(), Problem> {
        let mut listed = 0u32;
        for value in list(DAMAGE_TYPES, names)? {
            let name =
                value.string().ok_or_else(|| mismatch(DAMAGE_TYPES, "names in quotes", value))?;
            let bit = 1 << self.define_name(NameKind::DamageType, name)?;
            if listed & bit != 0 {
                let found = Quoted(name.text);
                let message =
                    format_args!("{DAMAGE_TYPES} has {found} twice; each name is allowed once");
                return Err(Problem::at(name.offset, message));
            }
            listed |= bit;
        }
        Ok(())
    }

    fn rules(&mut self, name: Text<'_>, table: Table<'_>) -> Result<RulesTuning, Problem> {
        let mut def = RulesDef::default();
        for (key, value) in table.entries() {
            if key.text == SHIELDS {
                for (layer, settings) in list(SHIELDS, value)?.enumerate() {
                    self.shield(&mut def, layer, settings)?;
                }
            } else {
                self.rule(&mut def, rule_setting(key, false)?, value)?;
            }
        }
        let tuning = def.values().and_then(RulesTuning::new).map_err(|error| {
            let culprits = match error {
                Error::NotAboveDown { setting, .. } => [setting, Setting::DownAt],
                _ => [Setting::StageSize; 2],
            };
            let value = culprits.into_iter().find_map(|setting| table.get(key_of(setting)));
            Problem::refused(value.map_or(name.offset, Value::offset), error)
        })?;
        let max_health = Setting::MaxHealth;
        match table.get(key_of(max_health)) {
            Some(given)
                if max_health.info().convert(def.max_health) != tuning.at(max_health.slot()) =>
            {
                Err(mismatch(key_of(max_health), "left out, or the sum of stage_size", given))
            }
            _ => Ok(tuning),
        }
    }

    fn shield(
        &mut self,
        def: &mut RulesDef,
        layer: usize,
        settings: Value<'_>,
    ) -> Result<(), Problem> {
        if layer == Shape::PerShield.count() {
            return Err(Problem::refused(settings.offset(), Error::limit(layer, SHIELDS)));
        }
        for (key, value) in table(SHIELDS, settings)?.entries() {
            self.set(def, rule_setting(key, true)?, layer, value)?;
        }
        Ok(())
    }

    fn rule(
        &mut self,
        def: &mut RulesDef,
        setting: Setting,
        value: Value<'_>,
    ) -> Result<(), Problem> {
        let key = key_of(setting);
        match setting.info().shape {
            Shape::PerStage => {
                let mut stages = list(key, value)?.enumerate();
                stages.try_for_each(|(stage, value)| self.set(def, setting, stage, value))
            }
            Shape::PerDamageType => table(key, value)?.entries().try_for_each(|(name, value)| {
                self.set(def, setting, self.damage_type(key, name)? as usize, value)
            }),
            _ => self.set(def, setting, 0, value),
        }
    }

    fn set(
        &mut self,
        def: &mut RulesDef,
        setting: Setting,
        index: usize,
        value: Value<'_>,
    ) -> Result<(), Problem> {
        def.set(setting, index, self.setting(setting.info(), value)?)
            .map_err(|error| Problem::refused(value.offset(), error))
    }

    fn effect(&mut self, name: Text<'_>, table: Table<'_>) -> Result<EffectTuning, Problem> {
        let mut def = EffectDef::default();
        for (key, value) in table.entries().filter(|(key, _)| key.text != MODIFIERS) {
            let keys = EffectSetting::ALL
                .into_iter()
                .map(|setting| setting.info().name)
                .chain([MODIFIERS]);
            let setting =
                EffectSetting::named(key.text).ok_or_else(|| Problem::unknown(key, "key", keys))?;
            def.set(setting, self.setting(setting.info(), value)?)
                .map_err(|error| Problem::refused(value.offset(), error))?;
        }
        let mut tuning =
            EffectTuning::from_def(&def).map_err(|error| Problem::refused(name.offset, error))?;
        let modifiers = table.get(MODIFIERS).map(|all| list(MODIFIERS, all)).transpose()?;
        for value in modifiers.into_iter().flatten() {
            tuning
                .add_modifier(self.modifier(value)?)
                .map_err(|error| Problem::refused(value.offset(), error))?;
        }
        Ok(tuning)
    }

    fn modifier(&self, modifier: Value<'_>) -> Result<Modifier, Problem> {
        let table = table(MODIFIERS, modifier)?;
        check_keys(table, "key", &MODIFIER_KEYS)?;
        let [name, index, add, multiply] = MODIFIER_KEYS.map(|key| table.get(key));
        let (name, op, key, value) = match (name.and_then(Value::string), add, multiply) {
            (Some(name), Some(value), None) => (name, ModifierOp::Add, "add", value),
            (Some(name), None, Some(value)) => (name, ModifierOp::Multiply, "multiply", value),
            _ => {
                return Err(Problem::at(
                    modifier.offset(),
                    "a modifier has a `setting` in quotes, and either `add` or `multiply`",
                ));
            }
        };
        let setting = Setting::named(name.text).ok_or_else(|| {
            let settings =
                Setting::ALL.into_iter().map(Setting::info).filter(|info| info.modifiable);
            Problem::unknown(name, "setting", settings.map(|info| info.name))
        })?;
        let value = number(value)?.ok_or_else(|| mismatch(key, "a number", value))?;
        let index = match (setting.info().shape, index) {
            (Shape::Single, None) => 0,
            (_, None) => {
                let (name, index) = (name.text, "a layer or stage from 0, or a damage type's name");
                let message = format_args!("a modifier of {name} needs an `index`: {index}");
                return Err(Problem::at(modifier.offset(), message));
            }
            (Shape::PerDamageType, Some(index)) => {
                let name = index
                    .string()
                    .ok_or_else(|| mismatch("index", "a damage type's name", index))?;
                self.damage_type("index", name)? as usize
            }
            (_, Some(index)) => {
                let whole = number(index)?.filter(|&number| number == number as usize as f64);
                whole.ok_or_else(|| mismatch("index", "a whole number from 0", index))? as usize
            }
        };
        Ok(Modifier { setting, index, op, value })
    }
}
