//! What a node spawns with.

use super::Realm;
use crate::definitions::{Tuning, VitalsEffect, VitalsRules, VitalsRulesFile};
use crate::problem::{Checked, Report};
use godot::prelude::*;
use vitals::{Effect, Rules};

#[derive(Default, Clone)]
pub struct Setup {
    pub rules: Option<Gd<VitalsRules>>,
    pub rules_file: Option<Gd<VitalsRulesFile>>,
    pub rules_name: StringName,
    pub starting_effects: Array<Option<Gd<VitalsEffect>>>,
    pub starting_effect_names: PackedStringArray,
    pub team: u32,
}

impl Setup {
    /// Changes with every edit of its rules.
    pub(super) fn watch(&self) -> u64 {
        let rules = self.rules.as_ref().map(|rules| rules.bind().watch());
        rules.max(self.rules_file.as_ref().map(|file| file.bind().watch())).unwrap_or_default()
    }

    pub fn rules(&self, realm: &Realm) -> Checked<Rules> {
        let first = self.rules_file.as_ref().map(|file| realm.load_rules_file(file, false));
        match &self.rules {
            Some(rules) => {
                first.map(Report::or_report);
                realm.resolve(rules)
            }
            None if self.rules_name.is_empty() => first.unwrap_or(Ok(Rules::DEFAULT)),
            None => first.transpose().and_then(|_| realm.find(&self.rules_name.to_string())),
        }
    }

    /// Those that are refused are reported and left out.
    pub(super) fn effects(&self, realm: &Realm) -> Vec<Effect> {
        let resources = self.starting_effects.iter_shared().flatten().map(|it| realm.resolve(&it));
        let names = self.starting_effect_names.as_slice().iter();
        let named = names.map(|name| realm.find(&name.to_string()));
        resources.chain(named).filter_map(Report::or_report).collect()
    }
}
