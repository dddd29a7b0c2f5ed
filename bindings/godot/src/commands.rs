//! The commands, which `Vitals` and `VitalsWorld` share. On a world each takes an actor first.

use crate::arguments::{Loose, NULL, whole};
use crate::definitions::VitalsHitOptions;
use crate::engine::mutators;
use crate::enums::Enum;
use crate::node::Vitals;
use crate::problem::Checked;
use crate::realm::{Realm, Signalled};
use crate::records::{Lent, Record, VitalsHealResult, VitalsHitResult, VitalsSpendResult};
use crate::world::VitalsWorld;
use godot::prelude::*;
use vitals::{ApplyOptions, HitFlags, HitOptions, NameKind, Outcome};

fn hit_options(
    realm: &Realm,
    [source, cause, kind]: [Loose; 3],
    flags: i64,
) -> Checked<HitOptions> {
    Ok(HitOptions {
        source: realm.source(&source)?,
        cause: realm.number(NameKind::Cause, &cause)?,
        damage_type: realm.number(NameKind::DamageType, &kind)?,
        flags: HitFlags::from_bits_retain(whole("flags", flags)?),
        ..HitOptions::default()
    })
}

macro_rules! commands {
    ($class:ident $(, $actor:ident)?) => {
        mutators!(#[list(commands)] impl $class {
            /// Deals `amount` of damage. `source` is the node (or actor) that dealt it, and may be
            /// freed. `cause` and `damage_type` are names or numbers, and `flags` are `Vitals.HitFlags`.
            fn hit(
                &self,
                $($actor: i64,)?
                amount: f64,
                #[opt(default = NULL)] source: Loose,
                #[opt(default = NULL)] cause: Loose,
                #[opt(default = NULL)] damage_type: Loose,
                #[opt(default = 0)] flags: i64,
            ) -> Signalled<Lent<VitalsHitResult>> {
                self.command($($actor,)? |realm, actor| {
                    if flags == 0 && [&source, &cause, &damage_type].iter().all(|it| it.0.is_none()) {
                        return Ok(realm.world_mut().hit(actor, amount)?);
                    }
                    let options = hit_options(realm, [source, cause, damage_type], flags)?;
                    Ok(realm.world_mut().hit_with(actor, amount, &options)?)
                })
                .map(Record::of)
            }

            /// A hit with any of the options, penetration and a protection time of its own included.
            fn hit_with(
                &self,
                $($actor: i64,)?
                amount: f64,
                options: Option<Gd<VitalsHitOptions>>,
                #[opt(default = NULL)] source: Loose,
            ) -> Signalled<Lent<VitalsHitResult>> {
                self.command($($actor,)? |realm, actor| {
                    let options = realm.hit_options(options, &source)?;
                    Ok(realm.world_mut().hit_with(actor, amount, &options)?)
                })
                .map(Record::of)
            }

            /// Downs the actor, whatever protects it.
            fn kill(
                &self,
                $($actor: i64,)?
                #[opt(default = NULL)] source: Loose,
                #[opt(default = NULL)] cause: Loose,
            ) -> Signalled<Lent<VitalsHitResult>> {
                self.command($($actor,)? |realm, actor| {
                    let credit = realm.credit(&source, &cause)?;
                    Ok(realm.world_mut().kill(actor, &credit)?)
                })
                .map(Record::of)
            }

            /// Heals. It shows in `health` at once, but the frame's hits count before it, so `healed`
            /// waits for the frame's end.
            fn heal(
                &self,
                $($actor: i64,)?
                amount: f64,
                #[opt(default = NULL)] source: Loose,
                #[opt(default = NULL)] cause: Loose,
            ) -> Signalled<Lent<VitalsHealResult>> {
                self.command($($actor,)? |realm, actor| {
                    let credit = realm.credit(&source, &cause)?;
                    Ok(realm.world_mut().heal_with(actor, amount, &credit)?)
                })
                .map(Record::of)
            }

            /// Stands up an actor that is down, with its revive health, stamina and dash.
            fn revive(&self, $($actor: i64)?) -> Signalled<Enum<Outcome>> {
                self.command($($actor,)? |realm, actor| Ok(Enum(realm.world_mut().revive(actor)?)))
            }

            /// Protects the actor for `seconds`, unless it is protected for longer already.
            fn protect(&self, $($actor: i64,)? seconds: f64) -> Signalled<Enum<Outcome>> {
                self.command($($actor,)? |realm, actor| {
                    Ok(Enum(realm.world_mut().protect(actor, seconds)?))
                })
            }

            /// Readies the actor for the next level: it keeps its health, lifted to the carry-over
            /// floor, stands up if it was down, and loses its shields.
            fn carry_over(&self, $($actor: i64)?) -> Signalled<()> {
                self.command($($actor,)? |realm, actor| Ok(realm.world_mut().carry_over(actor)?))
            }

            /// Adds to a shield layer, up to its cap. Layer 0 is the outermost.
            fn add_shield(
                &self,
                $($actor: i64,)?
                layer: i64,
                amount: f64,
            ) -> Signalled<Lent<VitalsHealResult>> {
                self.command($($actor,)? |realm, actor| {
                    Ok(realm.world_mut().add_shield(actor, whole("layer", layer)?, amount)?)
                })
                .map(Record::of)
            }

            /// Pays stamina for a move in full, or refuses it. The result's `allowed` says which.
            fn spend(&self, $($actor: i64,)? cost: f64) -> Signalled<Lent<VitalsSpendResult>> {
                self.command($($actor,)? |realm, actor| Ok(realm.world_mut().spend(actor, cost)?))
                    .map(Record::of)
            }

            /// Holds or drops the wish to sprint. It can be called on every frame.
            fn set_sprinting(&self, $($actor: i64,)? wish: bool) -> Signalled<()> {
                self.command($($actor,)? |realm, actor| {
                    Ok(realm.world_mut().set_sprinting(actor, wish)?)
                })
            }

            /// Gives stamina back, as a potion does.
            fn add_stamina(&self, $($actor: i64,)? amount: f64) -> Signalled<Lent<VitalsHealResult>> {
                self.command($($actor,)? |realm, actor| {
                    Ok(realm.world_mut().add_stamina(actor, amount)?)
                })
                .map(Record::of)
            }

            /// Uses a dash charge and pays its cost. The result's `allowed` says whether to dash.
            fn dash(&self, $($actor: i64)?) -> Signalled<Lent<VitalsSpendResult>> {
                self.command($($actor,)? |realm, actor| Ok(realm.world_mut().dash(actor)?))
                    .map(Record::of)
            }

            /// Applies a `VitalsEffect`, or the effect with this name in a rules file. Its ticks are
            /// credited to `source` and `cause`. A `duration` of 0 is its own, and `INF` is forever.
            fn apply(
                &self,
                $($actor: i64,)?
                effect: Loose,
                #[opt(default = NULL)] source: Loose,
                #[opt(default = NULL)] cause: Loose,
                #[opt(default = 0.0)] duration: f64,
            ) -> Signalled<Enum<Outcome>> {
                self.command($($actor,)? |realm, actor| {
                    let (effect, credit) = (realm.given(&effect)?, realm.credit(&source, &cause)?);
                    let (source, cause) = (credit.source, credit.cause);
                    let options = ApplyOptions { source, cause, duration, ..Default::default() };
                    Ok(Enum(realm.world_mut().apply_with(actor, effect, &options)?))
                })
            }

            /// Ends an effect with all its stacks and copies, and counts the copies.
            fn remove_effect(&self, $($actor: i64,)? effect: Loose) -> Signalled<u32> {
                self.command($($actor,)? |realm, actor| {
                    let effect = realm.given(&effect)?;
                    Ok(realm.world_mut().remove_effect(actor, effect)?)
                })
            }

            /// Ends the effects that have any of `tags`, and counts them. That is a name, an array
            /// of names, or a bit mask.
            fn remove_tagged(&self, $($actor: i64,)? tags: Loose) -> Signalled<u32> {
                self.command($($actor,)? |realm, actor| {
                    let tags = realm.tags(&tags)?;
                    Ok(realm.world_mut().remove_tagged(actor, tags)?)
                })
            }

            /// Ends all effects, and counts them.
            fn clear_effects(&self, $($actor: i64)?) -> Signalled<u32> {
                self.command($($actor,)? |realm, actor| Ok(realm.world_mut().clear_effects(actor)?))
            }

            /// Gives this one actor its own base for a setting, as a level-up does. `setting` is a
            /// name or a `Vitals.Setting`, and `index` its layer, stage or damage type.
            fn set_base(
                &self,
                $($actor: i64,)?
                setting: Loose,
                value: f64,
                #[opt(default = NULL)] index: Loose,
            ) -> Signalled<()> {
                self.command($($actor,)? |realm, actor| {
                    let (setting, index) = realm.setting(&setting, &index)?;
                    Ok(realm.world_mut().set_base(actor, setting, index, value)?)
                })
            }

            /// Lets the actor's base for a setting follow its rules again.
            fn clear_base(
                &self,
                $($actor: i64,)?
                setting: Loose,
                #[opt(default = NULL)] index: Loose,
            ) -> Signalled<()> {
                self.command($($actor,)? |realm, actor| {
                    let (setting, index) = realm.setting(&setting, &index)?;
                    Ok(realm.world_mut().clear_base(actor, setting, index)?)
                })
            }
        });
    };
}

commands!(Vitals);
commands!(VitalsWorld, actor);
