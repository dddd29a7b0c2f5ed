//! Fixed-point numbers, and their conversion from and to `f64`.
//!
//! Engines change the processor's rounding and denormal flags, so no result here depends on them.

use crate::limits;
use branches::likely;

/// Health, stamina and the like, in millionths. A rate is an amount per second.
pub(crate) type Amount = i64;
/// A share or a multiplier, in trillionths: fine enough that a third of 30 is 10.
pub(crate) type Ratio = i64;

/// One point of health or stamina.
pub(crate) const POINT: Amount = 1_000_000;
/// The ratio that changes nothing.
pub(crate) const WHOLE: Ratio = 1_000_000_000_000;
pub(crate) const MAX_AMOUNT: Amount = nearest(limits::MAX_AMOUNT, POINT);
/// Where conversions and products saturate: past every limit, with room left to add one.
pub(crate) const HUGE: i64 = 8 * 1_000_000_000_000_000_000;

/// Every integer below this is an `f64`.
pub(crate) const EXACT: i64 = 1 << 53;

const SIGN_BIT: u64 = 1 << 63;
const HALF: u64 = 1 << 63;

/// Whether `value` is finite and above zero.
#[inline(always)]
pub(crate) const fn is_positive(value: f64) -> bool {
    value.to_bits().wrapping_sub(1) < f64::MAX.to_bits()
}

/// Whether `value` is below zero, or a NaN with its sign set.
pub(crate) const fn is_negative(value: f64) -> bool {
    value.to_bits() > SIGN_BIT
}

/// `|value| × scale`, as a whole part and 64 bits of fraction. NaN saturates like infinity.
#[inline(always)]
const fn split(value: f64, scale: i64) -> (i64, u64) {
    let bits = value.to_bits() & !SIGN_BIT;
    if bits >= ((HUGE / scale) as f64).to_bits() {
        return (HUGE, 0);
    }
    let odd = (scale >> scale.trailing_zeros()) as u64;
    match shift_of(bits, scale) {
        0.. => halves(mantissa_times(bits, factor_of(bits, scale))),
        shift @ -127..0 => halves(mantissa_times(bits, odd) >> -shift),
        _ => (0, 0),
    }
}

/// What the mantissa of a value that is not tiny is multiplied by.
#[inline(always)]
const fn factor_of(bits: u64, scale: i64) -> u64 {
    (scale as u64 >> scale.trailing_zeros()) << shift_of(bits, scale)
}

#[inline(always)]
const fn mantissa_times(bits: u64, factor: u64) -> u128 {
    (bits << 11 | SIGN_BIT) as u128 * factor as u128
}

/// The power of two that is left when the mantissa and the odd part of `scale` are taken out.
#[inline(always)]
const fn shift_of(bits: u64, scale: i64) -> i32 {
    (bits >> 52) as i32 - 1022 + scale.trailing_zeros() as i32
}

#[inline(always)]
const fn halves(product: u128) -> (i64, u64) {
    ((product >> 64) as i64, product as u64)
}

/// `value × scale`, rounded to the nearest.
#[inline]
pub(crate) const fn nearest(value: f64, scale: i64) -> i64 {
    let (whole, fraction) = split(value, scale);
    let size = whole + (fraction >= HALF) as i64;
    if is_negative(value) { -size } else { size }
}

/// From this amount on, an `f64` cannot tell millionths apart, and noise is half of one.
const NOISY: Amount = 1 << 50;

/// How far a fraction may be off a millionth from floating-point error alone: a few last places.
#[inline(always)]
const fn noise(whole: Amount) -> u64 {
    const FLOOR: u64 = 1 << 48;
    whole as u64 * (HALF / NOISY as u64) + FLOOR
}

/// Whether `value` is from 1/128 to about 500 million, where converting it takes no special case.
#[inline(always)]
pub(crate) const fn is_usual(value: f64) -> bool {
    usual_exponent(value) < USUAL_FACTORS.len()
}

const LEAST_USUAL: f64 = 1.0 / 128.0;

#[inline(always)]
const fn usual_exponent(value: f64) -> usize {
    (value.to_bits() >> 52).wrapping_sub(LEAST_USUAL.to_bits() >> 52) as usize
}

/// `factor_of` for each usual exponent of an amount.
const USUAL_FACTORS: [u64; 36] = {
    let (mut factors, mut exponent) = ([factor_of(LEAST_USUAL.to_bits(), POINT); _], 0);
    while exponent < factors.len() {
        factors[exponent] <<= exponent;
        exponent += 1;
    }
    factors
};

/// `split` for an amount that is above zero, with its noise.
#[inline(always)]
const fn split_amount(value: f64) -> (Amount, u64, u64) {
    if is_usual(value) {
        let (whole, fraction) =
            halves(mantissa_times(value.to_bits(), USUAL_FACTORS[usual_exponent(value)]));
        return (whole, fraction, noise(whole));
    }
    match split(value, POINT) {
        (0, _) => (1, 0, noise(0)),
        (whole @ ..NOISY, fraction) => (whole, fraction, noise(whole)),
        (whole, fraction) => (whole, fraction, noise(NOISY)),
    }
}

/// A positive amount, rounded up unless the excess is noise, so that hits leave no sliver.
#[inline(always)]
pub(crate) const fn amount_up(value: f64) -> Amount {
    let (whole, fraction, noise) = split_amount(value);
    whole + (fraction > noise) as Amount
}

/// A positive amount, rounded down unless the lack is noise, so that three thirds can be paid.
#[inline(always)]
pub(crate) const fn amount_down(value: f64) -> Amount {
    let (whole, fraction, noise) = split_amount(value);
    whole + (!fraction < noise) as Amount
}

/// An amount as callers see it.
#[inline]
pub(crate) fn points(amount: Amount) -> f64 {
    quotient(amount, POINT)
}

/// Whether the processor rounds as usual. `probe` is at least 1, and unknown to the compiler.
#[inline(always)]
pub(crate) fn rounds_to_nearest(probe: f64) -> bool {
    const NUDGE: f64 = 1.0 / (1u64 << 60) as f64;
    probe + NUDGE <= probe - NUDGE
}

/// The `f64` nearest to `numerator / denominator`, neither of which is negative.
#[inline]
pub(crate) fn quotient(numerator: i64, denominator: i64) -> f64 {
    if numerator == 0 {
        0.0
    } else if likely(numerator | denominator < EXACT) && likely(rounds_to_nearest(numerator as f64))
    {
        numerator as f64 / denominator as f64
    } else {
        quotient_by_integers(numerator as u64, denominator as u64)
    }
}

#[cold]
fn quotient_by_integers(numerator: u64, denominator: u64) -> f64 {
    // Nothing here can panic, so the compiler drops calls whose result is not used.
    let lift = (numerator | 1).leading_zeros() + 64;
    let scaled = (u128::from(numerator) << lift) / u128::from(denominator.max(1));
    let top_bit = 127 - (scaled | 1 << 53).leading_zeros();
    let mantissa = ((scaled >> (top_bit - 53)) as u64).div_ceil(2);
    // The mantissa's leading bit adds the missing 1 to the exponent.
    f64::from_bits((u64::from(top_bit + 1022 - lift) << 52) + mantissa)
}

/// `(a × b + bias) / divisor` rounded down, saturating. No argument is negative.
#[inline(always)]
fn mul_add_div(a: i64, b: i64, bias: i64, divisor: i64) -> i64 {
    match a.checked_mul(b) {
        Some(product) => ((product as u64 + bias as u64) / divisor as u64).min(HUGE as u64) as i64,
        None => wide_mul_add_div(a, b, bias, divisor),
    }
}

#[inline(never)]
fn wide_mul_add_div(a: i64, b: i64, bias: i64, divisor: i64) -> i64 {
    let sum = u128::from(a as u64) * u128::from(b as u64) + u128::from(bias as u64);
    (sum / u128::from(divisor as u64)).min(HUGE as u128) as i64
}

#[inline(always)]
pub(crate) fn mul_div_down(a: i64, b: i64, divisor: i64) -> i64 {
    mul_add_div(a, b, 0, divisor)
}

#[inline(always)]
pub(crate) fn mul_div_up(a: i64, b: i64, divisor: i64) -> i64 {
    mul_add_div(a, b, divisor - 1, divisor)
}

#[inline(always)]
pub(crate) fn mul_div_nearest(a: i64, b: i64, divisor: i64) -> i64 {
    mul_add_div(a, b, divisor / 2, divisor)
}

/// `value × ratio`, rounded to the nearest.
#[inline(always)]
pub(crate) fn scale(value: i64, ratio: Ratio) -> i64 {
    match (value, ratio) {
        (other, WHOLE) | (WHOLE, other) => other,
        _ => mul_div_nearest(value, ratio, WHOLE),
    }
}

/// `amount × ratio`, rounded up unless the excess comes from the ratio's own last place.
#[inline(always)]
pub(crate) fn scale_up(amount: Amount, ratio: Ratio) -> Amount {
    if ratio == WHOLE || amount == 0 {
        return amount;
    }
    let noise = amount.min(WHOLE / 2);
    mul_add_div(amount, ratio, WHOLE - 1 - noise, WHOLE).max((ratio > 0) as Amount)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_convert_exactly() {
        for millionths in (1..3_000_000).step_by(997).chain([999_999_999_999_999]) {
            let value = millionths as f64 / 1e6;
            assert_eq!(amount_up(value), millionths);
            assert_eq!(amount_down(value), millionths);
            assert_eq!(nearest(-value, POINT), -millionths);
            assert_eq!(points(millionths), value);
        }
    }

    #[test]
    fn real_fractions_round_and_noise_does_not() {
        assert_eq!(amount_up(100.0 / 3.0), 33_333_334);
        assert_eq!(amount_down(100.0 / 6.0), 16_666_666);
        assert_eq!(amount_up(0.1 + 0.2), 300_000);
        assert_eq!(amount_up(1000.1 - 1000.0), 100_000);
        assert_eq!(amount_down(100.0 - 99.9), 100_000);
    }

    #[test]
    fn extremes_saturate_and_never_vanish() {
        assert_eq!(amount_up(f64::MAX), HUGE);
        assert_eq!(amount_up(5e-324), 1);
        assert_eq!(amount_down(1e-9), 1);
        assert_eq!(nearest(1e-300, POINT), 0);
        assert_eq!(nearest(0.0, POINT), 0);
        assert_eq!(scale_up(1, 1), 1);
        assert_eq!(scale_up(HUGE, 2 * WHOLE), HUGE);
        assert_eq!(scale_up(HUGE, 0), 0);
    }

    #[test]
    fn integer_division_matches_the_hardware() {
        let mut random = 1u64;
        for _ in 0..20_000 {
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let numerator = (random >> (11 + random % 50)).max(1);
            for denominator in [1, 1_000_000, 705_600_000, (random >> 20) | 1] {
                let expected = numerator as f64 / denominator as f64;
                assert_eq!(quotient_by_integers(numerator, denominator), expected);
            }
        }
    }
}
