//! What a HUD shows, worked out here so that every engine shows the same.

use super::ActorRef;
use crate::number::{Amount, POINT, Ratio, WHOLE};
use crate::types::{Band, Hud};

#[inline]
fn divide_up(amount: Amount, by: Amount) -> i64 {
    (amount as u64).div_ceil(by as u64) as i64
}

impl ActorRef<'_> {
    /// An actor that is down shows no health, even where rules down it above zero.
    #[inline(always)]
    fn shown_health(&self) -> Amount {
        if self.core.is_down() { 0 } else { self.health_with_heals() }
    }

    /// The health and stamina bars.
    #[inline(always)]
    pub fn fractions(&self) -> (f64, f64) {
        let health = self.quotient(self.shown_health(), self.profile.max_health());
        (health, self.quotient(self.stamina(), self.profile.stamina.max))
    }

    #[inline(always)]
    pub fn hud(&self) -> Hud {
        let (profile, health, stamina) = (self.profile, self.shown_health(), self.stamina());
        let (max, per_heart, dash) = (profile.max_health(), profile.health_per_heart, self.dash());
        let halves = divide_up(2 * health, per_heart);
        let fraction = |part, whole: Amount| self.quotient(part, whole.max(1));
        let is_above = |share: Ratio| {
            i128::from(health) * i128::from(WHOLE) > i128::from(max) * i128::from(share)
        };
        let mut hud = Hud {
            number: divide_up(health, POINT),
            max_number: divide_up(max, POINT),
            full_hearts: halves / 2,
            half_hearts: halves % 2,
            empty_hearts: divide_up(max, per_heart) - divide_up(halves, 2),
            health_fraction: fraction(health, max),
            stamina_fraction: fraction(stamina, profile.stamina.max),
            regen_progress: self.regen_progress(),
            dash_progress: dash.progress(self.now, &profile.dash),
            band: if is_above(profile.high_band_above) {
                Band::High
            } else if is_above(profile.medium_band_above) {
                Band::Medium
            } else {
                Band::Low
            },
            stage: profile.stages.holding(health).index as u32,
            stage_count: profile.stages.count.into(),
            dash_charges: dash.charges(&profile.dash) as u32,
            max_dash_charges: profile.dash.charges as u32,
            shield_count: profile.layers,
            health_bar_visible: health < max,
            stamina_bar_visible: stamina < profile.stamina.max,
            worn_out: self.core.stamina.phase.is_worn_out(),
            ..Hud::default()
        };
        for (layer, tuning) in profile.layers().iter().enumerate() {
            let level = self.shield(layer);
            hud.shield_fractions[layer] = fraction(level, tuning.cap);
            hud.health_bar_visible |= level > 0;
        }
        for stage in profile.stages.iter() {
            let held = (health - stage.floor).max(0).min(stage.size());
            hud.stage_widths[stage.index] = fraction(stage.size(), max);
            hud.stage_fills[stage.index] = fraction(held, stage.size());
        }
        hud
    }
}
