//! Results are those of exact arithmetic, rounded once, on the numbers that were typed.

use crate::support::*;
use fastrand::Rng;
use num::{BigRational, One, ToPrimitive, Zero};
use vitals::{EventKind::*, *};

fn fraction(numerator: i64, denominator: i64) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// A decimal with up to `most_places`, from `low` to `high`, as it is typed and as it is meant.
fn decimal(rng: &mut Rng, low: i64, high: i64, most_places: u32) -> (f64, BigRational) {
    let scale = 10i64.pow(rng.u32(..=most_places));
    let digits = rng.i64(low * scale..=high * scale);
    (digits as f64 / scale as f64, fraction(digits, scale))
}

#[test]
fn curve_armor_and_a_multiplier_cancel() {
    for rounding in Rounding::ALL {
        let def = RulesDef {
            armor_mode: ArmorMode::Curve,
            armor: 50.0,
            damage_multiplier: 1.5,
            rounding,
            ..bare()
        };
        assert_eq!(Game::new(RulesDef { max_health: 500.0, ..def }).hit(100.0).taken, 100.0);
    }
}

#[test]
fn a_hit_is_rounded_once() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let size = [100, 1_000_000][rng.usize(..2)];
        let [armor, halving, least, amount, flat] =
            [(-size, size), (1, size), (0, 30), (1, size), (0, 20)]
                .map(|(low, high)| decimal(&mut rng, low, high, 6));
        let [by_type, multiplier, share] = [3, 3, 1].map(|high| decimal(&mut rng, 0, high, 6));
        let (is_curve, rounding) = (rng.bool(), Rounding::ALL[rng.usize(..4)]);
        let mut game = Game::new(RulesDef {
            max_health: 1e9,
            armor: armor.0,
            armor_mode: if is_curve { ArmorMode::Curve } else { ArmorMode::Flat },
            armor_curve: halving.0,
            min_damage: least.0,
            type_multiplier: [by_type.0; 32],
            damage_multiplier: multiplier.0,
            rounding,
            ..bare()
        });

        let (one, pierces) = (BigRational::one(), rng.bool());
        let left = match pierces && armor.0 > 0.0 {
            true => (armor.1 * (&one - share.1) - flat.1).max(BigRational::zero()),
            false => armor.1,
        };
        let after_armor = match (is_curve, armor.0 < 0.0) {
            (false, _) => amount.1 - left,
            (true, false) => amount.1 * &halving.1 / (&halving.1 + left),
            (true, true) => amount.1 * (&one + &one - &halving.1 / (&halving.1 - left)),
        };
        let (exact, million) =
            (after_armor.max(least.1) * by_type.1 * multiplier.1, fraction(1_000_000, 1));
        let expected = match rounding {
            Rounding::None => (exact * &million).ceil() / million,
            Rounding::Down => exact.floor(),
            Rounding::Nearest => exact.round(),
            Rounding::Up => exact.ceil(),
        };
        let (penetration_share, penetration) = if pierces { (share.0, flat.0) } else { (0.0, 0.0) };
        let options = HitOptions { penetration_share, penetration, ..Default::default() };
        assert_eq!(Some(game.hit_with(amount.0, options).taken), expected.to_f64());
    }
}

#[test]
fn thirds_are_thirds() {
    for (multiplier, taken) in [(1.0 / 3.0, 10.0), (2.0 / 3.0, 20.0), (7.0 / 6.0, 35.0)] {
        for rounding in Rounding::ALL {
            let def = RulesDef { damage_multiplier: multiplier, rounding, ..bare() };
            assert_eq!(Game::new(def).hit(30.0).taken, taken);
        }
    }
}

fn multiplied(factors: &[(f64, u32)]) -> f64 {
    let mut game = Game::new(bare());
    for &(factor, stacks) in factors {
        let def = lasting(&[Modifier::multiply(Setting::MaxStamina, factor)]);
        let effect = game.give(EffectDef { stacking: Stacking::Stack, ..def });
        (1..stacks).for_each(|_| _ = game.apply(effect));
    }
    game.read().max_stamina
}

#[test]
fn multipliers_neither_saturate_nor_depend_on_their_order() {
    for stacks in [30, 1000] {
        for (up, down) in [(2.0, 0.5), (1.25, 0.8), (3.0, 1.0 / 3.0), (1e6, 1e-6)] {
            assert_eq!(multiplied(&[(up, stacks), (down, stacks)]), 100.0);
            assert_eq!(multiplied(&[(down, stacks), (up, stacks)]), 100.0);
        }
    }
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (mut factors, mut exact) = (Vec::new(), fraction(100_000_000, 1));
        for _ in 0..rng.usize(1..8) {
            let (thousandths, stacks) = (rng.i64(700..1300), rng.u32(1..12));
            factors.push((thousandths as f64 / 1000.0, stacks));
            exact *= fraction(thousandths, 1000).pow(stacks as i32);
        }
        assert_eq!(Some(multiplied(&factors)), (exact.round() / fraction(1_000_000, 1)).to_f64());
    }
}

fn ticks(period: f64, duration: f64, waited: f64) -> usize {
    let mut game = Game::new(RulesDef { max_health: 1e6, ..bare() });
    game.give(EffectDef { damage: 1.0, period, duration, ..Default::default() });
    game.wait(waited);
    game.kinds().into_iter().filter(|&kind| kind == Damaged).count()
}

#[test]
fn an_effect_keeps_its_last_tick() {
    assert_eq!(ticks(0.1f32.into(), 1f32.into(), 1.0), 10);
    for seconds in 1..=12 {
        for count in 1..=16 {
            let (whole, single) = (f64::from(seconds), f32::from(seconds as u8) / count as f32);
            assert_eq!(ticks(whole / count as f64, whole, whole), count);
            assert_eq!(ticks(single.into(), whole, whole), count, "{seconds} s");
            assert_eq!(
                ticks(single.into(), (single * 7.0).into(), 99.0),
                7,
                "{seconds} s / {count}"
            );
        }
    }
    assert_eq!(ticks(1.0, 2.999999, 9.0), 2);
}

#[test]
fn a_float_counts_as_the_decimal_that_was_typed() {
    for (single, typed) in [(100.1f32, 100.1), (0.7, 0.7), (33.33, 33.33), (250_000.1, 250_000.1)] {
        let mut game =
            Game::new(RulesDef { max_health: typed, max_stamina: single.into(), ..bare() });
        assert_eq!((game.read().max_stamina, game.spend(single.into()).spent), (typed, typed));
        let hit = game.hit(single.into());
        assert_eq!((hit.downed, hit.overkill), (true, 0.0));
    }
    let mut game = Game::new(RulesDef { damage_multiplier: 0.1f32.into(), ..Default::default() });
    assert_eq!(game.hit(102.0).taken, 10.0);
    (0..40).for_each(|_| game.wait(0.02f32.into()));
    assert_eq!((game.world.time(), game.read().health_state), (0.8, HealthState::Open));
}
