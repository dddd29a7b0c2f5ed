//! What a HUD shows, worked out here so that every engine shows the same.

use super::View;
use crate::number::{Amount, POINT, Ratio, WHOLE};
use crate::{Band, Hud, Setting};

fn divide_up(amount: Amount, by: Amount) -> i64 {
    (amount as u64).div_ceil(by as u64) as i64
}

impl<const PLAIN: bool> View<'_, PLAIN> {
    /// An actor that is down shows no health, even where rules down it above zero.
    #[inline(always)]
    fn shown_health(&self, banked: Amount) -> Amount {
        if self.state.is_down { 0 } else { self.health_with(banked) }
    }

    /// The health and stamina bars.
    #[inline(always)]
    pub fn fractions(&self, banked: Amount) -> (f64, f64) {
        let health = self.quotient(self.shown_health(banked), self.max_health());
        (health, self.quotient(self.stamina(), self.get(Setting::MaxStamina)))
    }

    #[inline(always)]
    pub fn hud(&self, banked: Amount) -> Hud {
        let (health, max) = (self.shown_health(banked), self.max_health());
        let (stamina, max_stamina) = (self.stamina(), self.get(Setting::MaxStamina));
        let (dash, dash_tuning) = (self.dash(), self.dash_tuning());
        let per_heart = self.get(Setting::HealthPerHeart);
        let halves = divide_up(2 * health, per_heart);
        let is_above = |share: Ratio| {
            i128::from(health) * i128::from(WHOLE) > i128::from(max) * i128::from(share)
        };
        let mut hud = Hud {
            number: divide_up(health, POINT),
            max_number: divide_up(max, POINT),
            full_hearts: halves / 2,
            half_hearts: halves % 2,
            empty_hearts: divide_up(max, per_heart) - divide_up(halves, 2),
            health_fraction: self.quotient(health, max),
            stamina_fraction: self.quotient(stamina, max_stamina),
            regen_progress: self.regen_progress(),
            dash_progress: dash.progress(self.now, &dash_tuning),
            band: if is_above(self.get(Setting::HighBandAbove)) {
                Band::High
            } else if is_above(self.get(Setting::MediumBandAbove)) {
                Band::Medium
            } else {
                Band::Low
            },
            stage: self.stage_holding(health).index.into(),
            dash_charges: dash.charges(&dash_tuning).into(),
            max_dash_charges: dash_tuning.charges.into(),
            shield_count: self.shield_count() as u8,
            health_bar_visible: health < max,
            stamina_bar_visible: stamina < max_stamina,
            worn_out: self.state.stamina.phase.is_worn_out(),
            ..Hud::default()
        };
        for layer in 0..self.shield_count() {
            let level = self.shield(layer);
            hud.shield_fractions[layer] =
                self.quotient(level, self.at(Setting::ShieldCap, layer).max(1));
            hud.health_bar_visible |= level > 0;
        }
        let Some(stages) = self.stages() else {
            (hud.stage_widths[0], hud.stage_fills[0]) = (1.0, hud.health_fraction);
            return Hud { stage_count: 1, ..hud };
        };
        for (index, stage) in stages.iter().enumerate() {
            let held = (health - stage.floor).max(0).min(stage.size());
            hud.stage_widths[index] = self.quotient(stage.size(), max);
            hud.stage_fills[index] = self.quotient(held, stage.size().max(1));
            hud.stage_count += 1;
        }
        hud
    }
}
