use super::field::list;
use crate::arguments::{Loose, mismatch};
use crate::problem::Checked;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};
use vitals::{EffectSetting, Unit};

/// The details of a hit, for `Vitals.hit_with` and for hitboxes.
///
/// A new one is an ordinary hit.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct VitalsHitOptions {
    /// The enemy, attack or hazard behind the hit, for a hurt sound or a death screen.
    #[export]
    pub cause: StringName,
    /// The name of its damage type.
    #[export]
    pub damage_type: StringName,
    /// How it differs from an ordinary hit: any `Vitals.HitFlags`.
    #[export]
    pub flags: i64,
    /// The share of armor that it ignores, from 0 to 1.
    #[export]
    pub penetration_share: f64,
    /// The armor that it ignores, after that share.
    #[export]
    pub penetration: f64,
    /// The seconds of protection that it starts, or 0 for the actor's own protection time.
    #[export]
    pub protection_time: f64,
}

impl VitalsHitOptions {
    pub fn given(options: &Loose) -> Checked<Option<Gd<Self>>> {
        let refusal = || mismatch("options", "a VitalsHitOptions", options);
        options.0.as_ref().map(|_| options.object().ok_or_else(refusal)).transpose()
    }
}

#[godot_api]
impl IResource for VitalsHitOptions {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if let Unit::Flags(flags) = EffectSetting::HitFlags.info().unit
            && property.property_name == "flags"
        {
            let hint_string = GString::from(&list(flags));
            property.hint_info = PropertyHintInfo { hint: PropertyHint::FLAGS, hint_string };
        }
    }
}
