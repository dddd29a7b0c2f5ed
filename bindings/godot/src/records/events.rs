//! Events and running effects, with nodes, names and resources in place of numbers.

use crate::arguments::handle;
use crate::definitions::VitalsEffect;
use crate::enums::Enum;
use godot::prelude::*;
use vitals::{ActiveEffect, Event, EventKind};

/// What lies behind an event or an effect.
#[derive(Clone, Default)]
pub struct Origin {
    pub source: Option<InstanceId>,
    pub cause: Option<StringName>,
    pub effect: Option<Gd<VitalsEffect>>,
}

impl Origin {
    fn source(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.source?).ok()
    }

    fn effect_name(&self) -> StringName {
        self.effect.as_ref().map(|effect| effect.bind().get_label()).unwrap_or_default()
    }
}

record! {
    /// Something that happened to an actor. What its kind does not use is 0, empty or null.
    VitalsEvent(it: (Event, Origin, StringName))
    /// What happened.
    get_kind: Enum<EventKind> = Enum(it.0.kind);
    /// The actor that it happened to.
    get_actor: i64 = handle(it.0.actor);
    /// The health that a hit took or a heal gave. For `downed` it is the overkill.
    get_amount: f64 = it.0.amount;
    /// What shields absorbed of a hit.
    get_absorbed: f64 = it.0.absorbed;
    /// The node that was given as the source, or null once that is freed.
    get_source: Option<Gd<Node>> = it.1.source();
    /// The source's actor, which may be gone.
    get_source_actor: i64 = handle(it.0.source);
    /// The cause that was given. A number reads as its digits.
    get_cause: StringName = it.1.cause.clone().unwrap_or_default();
    /// The damage type of the hit behind it. A number without a name reads as its digits.
    get_damage_type: StringName = it.2.clone();
    /// The effect that it is about, or whose tick it came from.
    get_effect: Option<Gd<VitalsEffect>> = it.1.effect.clone();
    /// That effect's label.
    get_effect_name: StringName = it.1.effect_name();
    /// A layer, a stage, or a count of dash charges or stacks.
    get_index: u32 = it.0.index.into();
    /// When it happened, in seconds of the world's time.
    get_time: f64 = it.0.time;
}

record! {
    /// An effect on an actor, for a status box.
    VitalsActiveEffect(it: (ActiveEffect, Origin))
    /// Which effect it is.
    get_effect: Option<Gd<VitalsEffect>> = it.1.effect.clone();
    /// That effect's label.
    get_effect_name: StringName = it.1.effect_name();
    /// Its stacks.
    get_stacks: u32 = it.0.stacks;
    /// The seconds left, or `INF`.
    get_time_left: f64 = it.0.time_left;
    /// The time left as a fraction of the effect's duration, at most 1.
    get_fraction_left: f64 = it.0.fraction_left;
    /// The node that applied it last, or null once that is freed.
    get_source: Option<Gd<Node>> = it.1.source();
    /// That source's actor, which may be gone.
    get_source_actor: i64 = handle(it.0.source);
    /// The cause that it was last applied with.
    get_cause: StringName = it.1.cause.clone().unwrap_or_default();
}
