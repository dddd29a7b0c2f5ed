//! Products of fractions, worked out in full so that they are rounded only once.

use super::{Amount, HUGE, Ratio, WHOLE};
use bnum::cast::As;
use bnum::types::{U256, U512};
use branches::likely;
use num_integer::Integer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fraction {
    pub numerator: u64,
    pub denominator: u64,
}

impl Fraction {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// In lowest terms.
    pub fn new(numerator: u64, denominator: u64) -> Self {
        let divisor = numerator.gcd(&denominator);
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The fraction that a ratio stands for: 0.333333333333 is a third.
    #[inline]
    pub fn of(ratio: Ratio) -> Self {
        match ratio {
            WHOLE => Self::ONE,
            _ if ratio % 1_000_000 == 0 => Self::new(ratio as u64 / 1_000_000, 1_000_000),
            _ => Self::repeating(ratio as u64).unwrap_or(Self::new(ratio as u64, WHOLE as u64)),
        }
    }

    /// A simple fraction that is `ratio` to the last place, by continued fractions.
    fn repeating(ratio: u64) -> Option<Self> {
        let (mut dividend, mut divisor) = (ratio, WHOLE as u64);
        let (mut before, mut last) = ((0, 1), (1, 0));
        while let Some(term) = dividend.checked_div(divisor) {
            (before, last) = (last, (term * last.0 + before.0, term * last.1 + before.1));
            (dividend, divisor) = (divisor, dividend % divisor);
            // The remainder is the error in last places, times the denominator.
            if last.1 <= 1000 && divisor < last.1 {
                return Some(Self { numerator: last.0, denominator: last.1 });
            }
        }
        None
    }

    #[inline]
    pub fn terms(self) -> (u128, u128) {
        (self.numerator.into(), self.denominator.into())
    }

    #[inline]
    pub fn times(self, amount: Amount) -> Exact {
        if likely(self.numerator == self.denominator) {
            amount.into()
        } else {
            product([(amount as u128, 1), self.terms()])
        }
    }
}

/// An amount that is not rounded yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exact {
    pub floor: Amount,
    has_rest: bool,
}

impl Exact {
    #[inline]
    pub fn ceiling(self) -> Amount {
        self.floor + Amount::from(self.has_rest)
    }
}

impl From<Amount> for Exact {
    #[inline]
    fn from(floor: Amount) -> Self {
        Self { floor, has_rest: false }
    }
}

/// The product of numerators and denominators, saturating. Each side fits 512 bits.
#[inline(always)]
pub(crate) fn product<const N: usize>(factors: [(u128, u128); N]) -> Exact {
    let times = |product: u64, factor: u128| product.checked_mul(factor.try_into().ok()?);
    let narrow = factors.iter().try_fold((1, 1), |(above, below), &(numerator, denominator)| {
        Some((times(above, numerator)?, times(below, denominator)?))
    });
    match narrow {
        Some((above @ ..HUGE_BITS, below @ 1..)) => {
            Exact { floor: (above / below) as Amount, has_rest: above % below != 0 }
        }
        _ => wide_product(&{ factors }, 0),
    }
}

const HUGE_BITS: u64 = HUGE as u64;

/// The product, times 2 to the power of `shift`.
#[cold]
fn wide_product(factors: &[(u128, u128)], shift: i32) -> Exact {
    let narrow = factors.iter().try_fold((1u128, 1u128), |(above, below), factor| {
        Some((above.checked_mul(factor.0)?, below.checked_mul(factor.1)?))
    });
    let (floor, has_rest) = match narrow {
        Some((above, below)) if shift == 0 => (above / below, above % below != 0),
        _ => {
            let side = |term: fn(&(u128, u128)) -> u128, shift: i32| {
                factors.iter().map(|it| term(it).as_::<U512>()).product::<U512>() << shift.max(0)
            };
            let (above, below) = (side(|it| it.0, shift), side(|it| it.1, -shift));
            let floor = above / below;
            (floor.min(u128::MAX.as_()).as_(), floor * below != above)
        }
    };
    if floor < HUGE as u128 { Exact { floor: floor as Amount, has_rest } } else { HUGE.into() }
}

/// `mantissa` times 2 to the power of `shift`. It is exact until it outgrows 128 bits.
#[derive(Clone, Copy)]
struct Long {
    mantissa: u128,
    shift: i32,
}

impl Long {
    const ONE: Self = Self { mantissa: 1, shift: 0 };

    fn times(self, other: Self) -> Self {
        let shift = self.shift + other.shift;
        if let Some(mantissa) = self.mantissa.checked_mul(other.mantissa) {
            return Self { mantissa, shift };
        }
        let product = self.mantissa.as_::<U256>() * other.mantissa.as_::<U256>();
        let excess = 128 - product.leading_zeros();
        Self { mantissa: (product >> excess).as_(), shift: shift + excess as i32 }
    }

    fn times_power(mut self, base: u64, mut exponent: u16) -> Self {
        let mut square = Self { mantissa: base.into(), shift: 0 };
        while exponent > 1 {
            if exponent % 2 == 1 {
                self = self.times(square);
            }
            (square, exponent) = (square.times(square), exponent / 2);
        }
        self.times(square)
    }
}

/// Any number of multipliers. It neither saturates on the way nor depends on their order.
#[derive(Clone, Copy)]
pub(crate) struct Product {
    numerator: Long,
    denominator: Long,
}

impl Product {
    pub const ONE: Self = Self { numerator: Long::ONE, denominator: Long::ONE };

    /// `count` is at least 1.
    pub fn multiply(&mut self, factor: Fraction, count: u16) {
        self.numerator = self.numerator.times_power(factor.numerator, count);
        self.denominator = self.denominator.times_power(factor.denominator, count);
    }

    /// `value` times all that, to the nearest. It saturates far above every setting's range.
    pub fn times(self, value: i128) -> i64 {
        let Self { numerator, denominator } = self;
        let (doubled, terms) =
            ((2 * value.unsigned_abs(), 1), (numerator.mantissa, denominator.mantissa));
        let doubled = match (numerator.shift, denominator.shift) {
            (0, 0) => product([doubled, terms]),
            (above, below) => {
                // More than the bits that were dropped, so that a half rounds up in any order.
                let margin = ((1 << 90) + 1, 1 << 90);
                wide_product(&[doubled, terms, margin], (above - below).clamp(-210, 200))
            }
        };
        (doubled.floor + 1) / 2 * value.signum() as i64
    }
}
