//! The tables of a rules file.

use super::FileContents;
use super::problem::{Problem, Quoted};
use super::settings::{Reader, Value, number, string};
use crate::catalog::{Catalog, RulesTuning};
use crate::rule::EffectTuning;
use crate::{Effect, EffectDef, EffectSetting, Error, Modifier, ModifierOp, Name, NameKind, Rules};
use crate::{RulesDef, Setting, SettingInfo, Shape};
use alloc::{format, vec::Vec};
use toml::Spanned;
use toml::de::{DeString, DeTable};
use toml_parser::{Source, lexer::TokenKind};

type Key<'a> = Spanned<DeString<'a>>;

const DAMAGE_TYPES: &str = "damage_types";
const RULES: &str = "rules";
const EFFECTS: &str = "effects";
/// Each layer is a table of its own, whose keys leave out the `shield_`.
const SHIELDS: &str = "shields";
const MODIFIERS: &str = "modifiers";
const MODIFIER_KEYS: [&str; 4] = ["setting", "index", "add", "multiply"];
/// One more than in `rules.NAME.type_multiplier.TYPE`, so that a near miss gets a better message.
const MAX_DOTS: usize = 4;

pub(super) fn read(text: &str, catalog: &mut Catalog) -> Result<FileContents, Problem> {
    check_dots(text)?;
    let document =
        DeTable::parse(text).map_err(|error| Problem::syntax(text, &error, any_setting))?;
    let (document, mut reader) = (document.get_ref(), Reader { text, catalog });
    check_keys(
        document,
        "top-level key (settings go under [rules.NAME] or [effects.NAME])",
        &[DAMAGE_TYPES, RULES, EFFECTS],
    )?;
    if let Some(names) = document.get(DAMAGE_TYPES) {
        reader.damage_types(names)?;
    }
    let mut contents = FileContents::default();
    for (key, table) in reader.definitions(document, RULES)? {
        let (name, tuning) = (name(key)?, reader.rules(key, table)?);
        let index = reader.catalog.rules.put(name, tuning);
        contents.rules.push(Rules::at(index.map_err(|error| Problem::refused(key, error))?));
    }
    for (key, table) in reader.definitions(document, EFFECTS)? {
        let (name, tuning) = (name(key)?, reader.effect(key, table)?);
        let index = reader.catalog.effects.put(name, tuning);
        contents.effects.push(Effect::at(index.map_err(|error| Problem::refused(key, error))?));
    }
    Ok(contents)
}

/// The parser limits brackets and dots apart. Together they could nest tables thousands deep, and
/// freeing those would overflow a small stack.
fn check_dots(text: &str) -> Result<(), Problem> {
    let mut dots = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot if dots == MAX_DOTS => {
                let message =
                    format!("too many dots: a key has at most {MAX_DOTS}, and a number 1");
                return Err(Problem::At { offset: token.span().start(), message });
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
    }
    Ok(())
}

fn name(key: &Key<'_>) -> Result<Name, Problem> {
    Name::new(key.get_ref()).map_err(|error| Problem::refused(key, error))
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
fn rule_setting(key: &Key<'_>, is_in_layer: bool) -> Result<Setting, Problem> {
    let belongs = |setting: &Setting| (setting.info().shape == Shape::PerShield) == is_in_layer;
    let settings = Setting::ALL.into_iter().filter(belongs);
    settings.clone().find(|&setting| key_of(setting) == key.get_ref()).ok_or_else(|| {
        Problem::unknown(key, "key", settings.map(key_of).chain((!is_in_layer).then_some(SHIELDS)))
    })
}

fn check_keys(table: &DeTable<'_>, kind: &str, known: &[&str]) -> Result<(), Problem> {
    let unknown =
        in_order(table).into_iter().find(|(key, _)| !known.contains(&key.get_ref().as_ref()));
    unknown.map_or(Ok(()), |(key, _)| Err(Problem::unknown(key, kind, known.iter().copied())))
}

/// Handles and new names are numbered in the file's order, so that is the order to read in.
fn in_order<'a, 'b>(table: &'a DeTable<'b>) -> Vec<(&'a Key<'b>, &'a Value<'b>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_unstable_by_key(|(key, _)| key.span().start);
    entries
}

impl Reader<'_> {
    fn table<'a, 'b>(&self, key: &str, value: &'a Value<'b>) -> Result<&'a DeTable<'b>, Problem> {
        value.get_ref().as_table().ok_or_else(|| self.mismatch(key, "a table", value))
    }

    fn list<'a, 'b>(&self, key: &str, value: &'a Value<'b>) -> Result<&'a [Value<'b>], Problem> {
        let list = value.get_ref().as_array().map(|list| &list[..]);
        list.ok_or_else(|| self.mismatch(key, "a list, in [ ] or as [[ ]] tables", value))
    }

    fn definitions<'a, 'b>(
        &self,
        document: &'a DeTable<'b>,
        kind: &str,
    ) -> Result<Vec<(&'a Key<'b>, &'a DeTable<'b>)>, Problem> {
        let Some(definitions) = document.get(kind) else { return Ok(Vec::new()) };
        let named_table = |(key, value): (&'a Key<'b>, &'a Value<'b>)| {
            let misplaced = || {
                Problem::at(
                    key,
                    format!(
                        "{} belongs in a table with a name, [{kind}.NAME]",
                        Quoted(key.get_ref())
                    ),
                )
            };
            value.get_ref().as_table().map(|table| (key, table)).ok_or_else(misplaced)
        };
        in_order(self.table(kind, definitions)?).into_iter().map(named_table).collect()
    }

    fn damage_types(&mut self, names: &Value<'_>) -> Result<(), Problem> {
        let mut listed = 0u32;
        for value in self.list(DAMAGE_TYPES, names)? {
            let name = string(value)
                .ok_or_else(|| self.mismatch(DAMAGE_TYPES, "names in quotes", value))?;
            let bit = 1 << self.define_name(NameKind::DamageType, &name)?;
            if listed & bit != 0 {
                return Err(Problem::at(
                    value,
                    format!(
                        "{DAMAGE_TYPES} has {} twice; each name is allowed once",
                        Quoted(name.get_ref())
                    ),
                ));
            }
            listed |= bit;
        }
        Ok(())
    }

    fn rules(&mut self, name: &Key<'_>, table: &DeTable<'_>) -> Result<RulesTuning, Problem> {
        let mut def = RulesDef::default();
        for (key, value) in in_order(table) {
            if key.get_ref() == SHIELDS {
                for (layer, settings) in self.list(SHIELDS, value)?.iter().enumerate() {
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
            value.map_or_else(
                || Problem::refused(name, error),
                |value| Problem::refused(value, error),
            )
        })?;
        let max_health = Setting::MaxHealth;
        match table.get(key_of(max_health)) {
            Some(given)
                if max_health.info().to_integer(def.max_health)
                    != tuning.values.get(max_health) =>
            {
                Err(self.mismatch(key_of(max_health), "left out, or the sum of stage_size", given))
            }
            _ => Ok(tuning),
        }
    }

    fn shield(
        &mut self,
        def: &mut RulesDef,
        layer: usize,
        settings: &Value<'_>,
    ) -> Result<(), Problem> {
        if layer == Shape::PerShield.count() {
            return Err(Problem::refused(settings, Error::limit(layer, SHIELDS)));
        }
        for (key, value) in in_order(self.table(SHIELDS, settings)?) {
            self.set(def, rule_setting(key, true)?, layer, value)?;
        }
        Ok(())
    }

    fn rule(
        &mut self,
        def: &mut RulesDef,
        setting: Setting,
        value: &Value<'_>,
    ) -> Result<(), Problem> {
        let key = key_of(setting);
        match setting.info().shape {
            Shape::PerStage => {
                let mut stages = self.list(key, value)?.iter().enumerate();
                stages.try_for_each(|(stage, value)| self.set(def, setting, stage, value))
            }
            Shape::PerDamageType => {
                in_order(self.table(key, value)?).into_iter().try_for_each(|(name, value)| {
                    self.set(def, setting, self.damage_type(key, name)? as usize, value)
                })
            }
            _ => self.set(def, setting, 0, value),
        }
    }

    fn set(
        &mut self,
        def: &mut RulesDef,
        setting: Setting,
        index: usize,
        value: &Value<'_>,
    ) -> Result<(), Problem> {
        def.set(setting, index, self.setting(setting.info(), value)?)
            .map_err(|error| Problem::refused(value, error))
    }

    fn effect(&mut self, name: &Key<'_>, table: &DeTable<'_>) -> Result<EffectTuning, Problem> {
        let mut def = EffectDef::default();
        for (key, value) in
            in_order(table).into_iter().filter(|(key, _)| key.get_ref() != MODIFIERS)
        {
            let keys = EffectSetting::ALL
                .into_iter()
                .map(|setting| setting.info().name)
                .chain([MODIFIERS]);
            let setting = EffectSetting::named(key.get_ref())
                .ok_or_else(|| Problem::unknown(key, "key", keys))?;
            def.set(setting, self.setting(setting.info(), value)?)
                .map_err(|error| Problem::refused(value, error))?;
        }
        let mut tuning =
            EffectTuning::from_def(&def).map_err(|error| Problem::refused(name, error))?;
        for value in table.get(MODIFIERS).map_or(Ok(&[][..]), |list| self.list(MODIFIERS, list))? {
            tuning
                .add_modifier(self.modifier(value)?)
                .map_err(|error| Problem::refused(value, error))?;
        }
        Ok(tuning)
    }

    fn modifier(&self, modifier: &Value<'_>) -> Result<Modifier, Problem> {
        let table = self.table(MODIFIERS, modifier)?;
        check_keys(table, "key", &MODIFIER_KEYS)?;
        let [name, index, add, multiply] = MODIFIER_KEYS.map(|key| table.get(key));
        let (name, op, key, value) = match (name.and_then(string), add, multiply) {
            (Some(name), Some(value), None) => (name, ModifierOp::Add, "add", value),
            (Some(name), None, Some(value)) => (name, ModifierOp::Multiply, "multiply", value),
            _ => {
                return Err(Problem::at(
                    modifier,
                    "a modifier has a `setting` in quotes, and either `add` or `multiply`",
                ));
            }
        };
        let setting = Setting::named(name.get_ref()).ok_or_else(|| {
            let settings =
                Setting::ALL.into_iter().map(Setting::info).filter(|info| info.modifiable);
            Problem::unknown(&name, "setting", settings.map(|info| info.name))
        })?;
        let value = number(value).ok_or_else(|| self.mismatch(key, "a number", value))?;
        let index = match (setting.info().shape, index) {
            (Shape::Single, None) => 0,
            (_, None) => {
                return Err(Problem::at(
                    modifier,
                    format!(
                        "a modifier of {} needs an `index`: a layer or stage from 0, or a damage type's name",
                        name.get_ref()
                    ),
                ));
            }
            (Shape::PerDamageType, Some(index)) => {
                let name = string(index)
                    .ok_or_else(|| self.mismatch("index", "a damage type's name", index))?;
                self.damage_type("index", &name)? as usize
            }
            (_, Some(index)) => {
                let whole = number(index).filter(|&number| number == number as usize as f64);
                whole.ok_or_else(|| self.mismatch("index", "a whole number from 0", index))?
                    as usize
            }
        };
        Ok(Modifier { setting, index, op, value })
    }
}
