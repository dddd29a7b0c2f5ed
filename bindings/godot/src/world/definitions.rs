//! Rules, effects and names, by name.

use super::VitalsWorld;
use crate::arguments::whole;
use crate::enums::from_number;
use crate::resources::{VitalsEffect, VitalsRules, VitalsRulesFile};
use crate::simulation::{Handle, Simulation, WithSignals};
use godot::prelude::*;
use vitals::{Effect, Rules};

#[godot_api(secondary)]
impl VitalsWorld {
    /// Defines or retunes the rules and effects of a file, all or none, and gives whether it could.
    #[func]
    fn load_rules_file(&mut self, file: Option<Gd<VitalsRulesFile>>) -> WithSignals<bool> {
        self.change(|sim| {
            sim.load_rules_file(&file.ok_or("the rules file is null")?, true).map(|_| true)
        })
    }

    /// Gives rules a name that `spawn`, `Vitals.rules_name` and saves know them by, or retunes
    /// those that have it. It gives whether it could.
    #[func]
    fn define_rules(&mut self, name: GString, rules: Option<Gd<VitalsRules>>) -> WithSignals<bool> {
        self.define::<Rules>(&name, rules)
    }

    /// Like `define_rules`, for an effect.
    #[func]
    fn define_effect(
        &mut self,
        name: GString,
        effect: Option<Gd<VitalsEffect>>,
    ) -> WithSignals<bool> {
        self.define::<Effect>(&name, effect)
    }

    /// The rules with this name, or null. Editing them retunes their actors.
    #[func]
    fn find_rules(&self, name: GString) -> Option<Gd<VitalsRules>> {
        self.ask(|sim| Ok(sim.find(&name.to_string()).ok().and_then(|it: Rules| sim.copy_of(it))))
    }

    /// The effect with this name, or null. Editing it retunes it.
    #[func]
    fn find_effect(&self, name: GString) -> Option<Gd<VitalsEffect>> {
        self.ask(|sim| Ok(sim.find(&name.to_string()).ok().and_then(|it| sim.effect_resource(it))))
    }

    /// The number of a name of some `Vitals.NameKind`, or -1 if it has none.
    #[func]
    fn find_name(&self, kind: i64, name: GString) -> i64 {
        let find =
            |sim: &Simulation| Ok(sim.world().find_name(from_number(kind)?, &name.to_string()));
        self.ask(find).map_or(-1, i64::from)
    }

    /// The name that a number of some `Vitals.NameKind` has, or else its digits.
    #[func]
    fn get_name(&self, kind: i64, number: i64) -> StringName {
        self.ask(|sim| Ok(sim.name_of(from_number(kind)?, whole("number", number)?)))
    }
}

impl VitalsWorld {
    fn define<H: Handle>(
        &self,
        name: &GString,
        resource: Option<Gd<H::Resource>>,
    ) -> WithSignals<bool> {
        self.change(|sim| {
            let resource =
                resource.ok_or_else(|| format!("\"{name}\" cannot be defined as null"))?;
            sim.define::<H>(&name.to_string(), &resource).map(|()| true)
        })
    }
}
