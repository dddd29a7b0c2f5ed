use super::field::{Field, fields};
use super::values::{self, Tuning, Values, accessors};
use crate::members::Members;
use crate::problem::Checked;
use godot::prelude::*;
use std::sync::LazyLock;
use vitals::{RulesDef, Setting, World};

static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| fields(&Setting::ALL.map(Setting::info)));

/// The tuning that a kind of actor shares: health, stamina, shields, stages and so on.
///
/// Editing it during play retunes the nodes that use it. For a value that differs from one actor to
/// the next, use `Vitals.set_base`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct VitalsRules {
    base: Base<Resource>,
    #[init(val = Values::new(&FIELDS))]
    values: Values,
}

#[godot_api]
impl VitalsRules {}

accessors!(VitalsRules);

impl Tuning for VitalsRules {
    type Def = RulesDef;

    fn values(&self) -> &Values {
        &self.values
    }

    fn watch(&self) -> u64 {
        self.values.stamp.watch()
    }

    fn to_def(&self, world: &mut World) -> Checked<RulesDef> {
        let mut def = RulesDef::default();
        self.values.write(world, |id, index, number| def.set(Setting::ALL[id], index, number))?;
        Ok(def)
    }

    fn from_def(def: &RulesDef, world: &World) -> Gd<Self> {
        let rules = Self::new_gd();
        let get = |id: usize, index| def.get(Setting::ALL[id], index).unwrap_or_default();
        rules.bind().values.read(world, get);
        rules
    }
}

pub fn members() -> Members {
    Members::of::<VitalsRules>(values::properties(&FIELDS))
}
