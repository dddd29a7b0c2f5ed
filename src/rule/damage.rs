//! The arithmetic of a hit.

use crate::Rounding;
use crate::number::{self, Amount, POINT, Ratio, WHOLE};

/// Armor less penetration, which stops at 0 and leaves negative armor alone.
#[inline(always)]
pub(crate) fn penetrated(armor: Amount, share: Ratio, flat: Amount) -> Amount {
    if armor <= 0 { armor } else { (number::scale(armor, WHOLE - share) - flat).max(0) }
}

/// What is left of `damage` after curve armor, of which `halving` would remove half.
pub(crate) fn after_curve(damage: Amount, armor: Amount, halving: Amount) -> Amount {
    if armor >= 0 {
        number::mul_div_up(damage, halving, halving + armor)
    } else {
        number::mul_div_up(damage, halving - 2 * armor, halving - armor)
    }
}

#[inline(always)]
pub(crate) fn rounded(amount: Amount, rounding: Rounding) -> Amount {
    let bias = match rounding {
        Rounding::None => return amount,
        Rounding::Down => 0,
        Rounding::Nearest => POINT / 2,
        Rounding::Up => POINT - 1,
    };
    (amount + bias) / POINT * POINT
}

/// What a layer that holds `level` absorbs of `damage`.
pub(crate) fn absorbed(damage: Amount, level: Amount, share: Ratio, rounding: Rounding) -> Amount {
    rounded(number::scale_up(damage, share).min(level), rounding).min(damage)
}
