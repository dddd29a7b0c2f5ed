//! What a HUD shows.

use crate::enums::Enum;
use godot::prelude::*;
use vitals::{Band, Hud};

record! {
    /// What a HUD shows of an actor, worked out so that every engine shows the same.
    ///
    /// Fractions run from 0 to 1.
    VitalsHud(it: Hud)
    /// Health rounded up, so that whoever stands shows at least 1.
    get_number: i64 = it.number;
    /// Max health rounded up.
    get_max_number: i64 = it.max_number;
    /// The full hearts.
    get_full_hearts: i64 = it.full_hearts;
    /// The half hearts after them: 0 or 1.
    get_half_hearts: i64 = it.half_hearts;
    /// The outlines after those.
    get_empty_hearts: i64 = it.empty_hearts;
    /// How healthy the actor looks.
    get_band: Enum<Band> = Enum(it.band);
    /// Health as a fraction of its max.
    get_health_fraction: f64 = it.health_fraction;
    /// Whether to show the health bar: health is under its max, or a shield is up.
    is_health_bar_visible: bool = it.health_bar_visible;
    /// Each shield layer in use as a fraction of its cap, outermost first.
    get_shield_fractions: PackedFloat64Array = it.shield_fractions[..it.shield_count.into()].into();
    /// Stamina as a fraction of its max.
    get_stamina_fraction: f64 = it.stamina_fraction;
    /// Whether to show the stamina bar: it is not full.
    is_stamina_bar_visible: bool = it.stamina_bar_visible;
    /// Whether the actor is worn out.
    is_worn_out: bool = it.worn_out;
    /// The current wound stage. 0 is the best.
    get_stage: u32 = it.stage;
    /// The segments of the stage bar. Without stages, all health is one.
    get_stage_count: u32 = it.stage_count;
    /// Each stage's segment as a fraction of the whole bar, best first.
    get_stage_widths: PackedFloat64Array = it.stage_widths[..it.stage_count as usize].into();
    /// How full each stage's segment is.
    get_stage_fills: PackedFloat64Array = it.stage_fills[..it.stage_count as usize].into();
    /// How far the next step of regeneration has come. It is 0 when none is coming.
    get_regen_progress: f64 = it.regen_progress;
    /// The dashes that the actor can make now.
    get_dash_charges: u32 = it.dash_charges;
    /// The dash charges that it has when rested.
    get_max_dash_charges: u32 = it.max_dash_charges;
    /// How far the next dash charge has come. It is 1 when all are there.
    get_dash_progress: f64 = it.dash_progress;
}
