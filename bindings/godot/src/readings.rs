//! The readings, which `Vitals` and `VitalsWorld` share. On a world each takes an actor first.

use crate::arguments::{Loose, NULL};
use crate::definitions::VitalsHitOptions;
use crate::enums::Enum;
use crate::members::Property;
use crate::node::Vitals;
use crate::records::{Lent, Record, VitalsActiveEffect, VitalsHitResult, VitalsHud};
use crate::world::VitalsWorld;
use godot::prelude::*;
use vitals::{Effect, HealthState, StaminaState};

/// Each becomes a property of the node, and a method of the world.
macro_rules! readings {
    (|$world:ident, $actor:ident| $(#[doc = $help:tt] $getter:ident: $kind:ty = $value:expr;)*) => {
        #[godot_api(secondary)]
        impl Vitals {
            $(#[func]
            fn $getter(&self) -> $kind {
                self.query(|realm, $actor| {
                    let $world = realm.world();
                    Ok($value)
                })
            })*
        }

        #[godot_api(secondary)]
        impl VitalsWorld {
            $(#[doc = $help]
            #[func]
            fn $getter(&self, actor: i64) -> $kind {
                self.query(actor, |realm, $actor| {
                    let $world = realm.world();
                    Ok($value)
                })
            })*
        }

        pub fn properties() -> Vec<Property> {
            vec![$(Property::reading::<$kind>(stringify!($getter), $help)),*]
        }
    };
}

readings! { |world, actor|
    /// Health, with the heals of this frame.
    get_health: f64 = world.health(actor)?;
    /// Max health, with modifiers.
    get_max_health: f64 = world.read(actor)?.max_health;
    /// Whether hits can land.
    get_health_state: Enum<HealthState> = Enum(world.read(actor)?.health_state);
    /// Whether the actor is down until it is revived.
    is_down: bool = world.read(actor)?.health_state == HealthState::Down;
    /// The seconds of protection left.
    get_protection_left: f64 = world.read(actor)?.protection_left;
    /// What each shield layer holds, outermost first.
    get_shields: PackedFloat64Array = world.read(actor)?.shields.into();
    /// Stamina.
    get_stamina: f64 = world.stamina(actor)?;
    /// Max stamina, with modifiers.
    get_max_stamina: f64 = world.read(actor)?.max_stamina;
    /// What the stamina bar is doing.
    get_stamina_state: Enum<StaminaState> = Enum(world.read(actor)?.stamina_state);
    /// Set it to the wish to sprint. It reads whether the actor really does: not worn out or down.
    is_sprinting: bool = world.read(actor)?.sprinting;
    /// The current wound stage. 0 is the best.
    get_stage: u32 = world.read(actor)?.stage;
    /// The health left in the current stage. Without stages, all health is one stage.
    get_stage_health: f64 = world.read(actor)?.stage_health;
    /// The size of the current stage.
    get_stage_max: f64 = world.read(actor)?.stage_max;
    /// How far the next step of regeneration has come, from 0 to 1.
    get_regen_progress: f64 = world.read(actor)?.regen_progress;
    /// The dashes that the actor can make now.
    get_dash_charges: u32 = world.read(actor)?.dash_charges;
    /// The dash charges that it has when rested.
    get_max_dash_charges: u32 = world.read(actor)?.max_dash_charges;
    /// How far the next dash charge has come, from 0 to 1. It is 1 when all are there.
    get_dash_progress: f64 = world.read(actor)?.dash_progress;
}

macro_rules! queries {
    ($class:ident $(, $actor:ident)?) => {
        #[godot_api(secondary)]
        impl $class {
            /// What a HUD shows of the actor.
            #[func]
            fn get_hud(&self, $($actor: i64)?) -> Lent<VitalsHud> {
                Record::of(self.query($($actor,)? |realm, actor| Ok(realm.world().hud(actor)?)))
            }

            /// What `hit_with` would give, without changing the actor.
            #[func]
            fn preview(
                &self,
                $($actor: i64,)?
                amount: f64,
                #[opt(default = NULL)] options: Loose,
                #[opt(default = NULL)] source: Loose,
            ) -> Lent<VitalsHitResult> {
                Record::of(self.query($($actor,)? |realm, actor| {
                    let options = realm.hit_options(VitalsHitOptions::given(&options)?, &source)?;
                    Ok(realm.world().preview(actor, amount, &options)?)
                }))
            }

            /// Whether a heal would do anything, so that a game can refuse a bandage.
            #[func]
            fn can_heal(&self, $($actor: i64)?) -> bool {
                self.query($($actor,)? |realm, actor| Ok(realm.world().can_heal(actor)?))
            }

            /// The actor's effects, oldest first.
            #[func]
            fn get_effects(&self, $($actor: i64)?) -> Array<Gd<VitalsActiveEffect>> {
                self.query($($actor,)? |realm, actor| {
                    let effects: Vec<_> = realm.world().effects(actor)?.collect();
                    let record = |it: vitals::ActiveEffect| {
                        VitalsActiveEffect::of((it, realm.origin(it.source, it.cause, it.effect))).to_godot()
                    };
                    Ok(effects.into_iter().map(record).collect())
                })
            }

            /// Whether this `VitalsEffect`, or the effect with this name, is on the actor.
            #[func]
            fn has_effect(&self, $($actor: i64,)? effect: Loose) -> bool {
                self.query($($actor,)? |realm, actor| {
                    let effect: Effect = realm.given(&effect)?;
                    Ok(realm.world().effects(actor)?.any(|active| active.effect == effect))
                })
            }

            /// A setting as it holds for this actor, with its own base and its modifiers.
            #[func]
            fn get_setting(
                &self,
                $($actor: i64,)?
                setting: Loose,
                #[opt(default = NULL)] index: Loose,
            ) -> f64 {
                self.query($($actor,)? |realm, actor| {
                    let (setting, index) = realm.setting(&setting, &index)?;
                    Ok(realm.world().setting(actor, setting, index)?)
                })
            }

            /// A setting's base for this actor: its own if it has one, or else that of its rules.
            #[func]
            fn get_base(
                &self,
                $($actor: i64,)?
                setting: Loose,
                #[opt(default = NULL)] index: Loose,
            ) -> f64 {
                self.query($($actor,)? |realm, actor| {
                    let (setting, index) = realm.setting(&setting, &index)?;
                    Ok(realm.world().base(actor, setting, index)?)
                })
            }
        }
    };
}

queries!(Vitals);
queries!(VitalsWorld, actor);
