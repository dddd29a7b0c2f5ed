//! Integers as the `f64` that callers see.
//!
//! Engines change the processor's rounding, so it divides only if it is seen to round as usual.

use super::{Amount, POINT};
use branches::likely;

/// Whether the processor can be trusted to divide. That holds for the length of one call.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floats {
    /// It converts and divides exactly below this.
    trusted_below: u64,
}

impl Floats {
    /// `probe` is at least 1, and unknown to the compiler.
    #[inline]
    pub fn probe(probe: f64) -> Self {
        const NUDGE: f64 = 1.0 / (1u64 << 60) as f64;
        let rounds_to_nearest = probe + NUDGE <= probe - NUDGE;
        Self { trusted_below: u64::from(rounds_to_nearest) << f64::MANTISSA_DIGITS }
    }

    /// The `f64` nearest to `numerator / denominator`, neither of which is negative.
    #[inline]
    pub fn quotient(self, numerator: i64, denominator: i64) -> f64 {
        if likely(((numerator | denominator) as u64) < self.trusted_below) {
            numerator as f64 / denominator as f64
        } else {
            quotient_by_integers(numerator as u64, denominator as u64)
        }
    }

    #[inline]
    pub fn points(self, amount: Amount) -> f64 {
        if likely((amount as u64) < self.trusted_below) {
            amount as f64 / POINT as f64
        } else {
            quotient_by_integers(amount as u64, POINT as u64)
        }
    }
}

/// `Floats::quotient`, with a probe of its own.
#[inline]
pub(crate) fn quotient(numerator: i64, denominator: i64) -> f64 {
    if numerator == 0 {
        0.0
    } else {
        Floats::probe(numerator as f64).quotient(numerator, denominator)
    }
}

pub(crate) fn points(amount: Amount) -> f64 {
    quotient(amount, POINT)
}

#[cold]
#[inline(never)]
fn quotient_by_integers(numerator: u64, denominator: u64) -> f64 {
    // Nothing here can panic, so the compiler drops calls whose result is not used.
    if numerator == 0 {
        return 0.0;
    }
    let lift = numerator.leading_zeros() + 64;
    let scaled = (u128::from(numerator) << lift) / u128::from(denominator.max(1));
    let top_bit = 127 - (scaled | 1 << 53).leading_zeros();
    let mantissa = ((scaled >> (top_bit - 53)) as u64).div_ceil(2);
    // The mantissa's leading bit adds the missing 1 to the exponent.
    f64::from_bits((u64::from(top_bit + 1022 - lift) << 52) + mantissa)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integer_division_matches_the_hardware() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let numerator = rng.u64(..1 << 53) >> rng.u32(..54);
            for denominator in [1, 1_000_000, 705_600_000, rng.u64(1..1 << 44)] {
                let expected = numerator as f64 / denominator as f64;
                assert_eq!(quotient_by_integers(numerator, denominator), expected);
            }
        }
    }
}
