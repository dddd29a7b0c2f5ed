use crate::support::*;
use vitals::{EventKind::*, HealthState::*, *};

fn at(health: f64) -> Game {
    Game::with_health(RulesDef::default(), health)
}

#[test]
fn a_hit_loses_the_armor_and_protects() {
    let mut game = Game::default();
    assert_eq!(game.read().health_state, Open);
    let hit = game.hit(30.0);
    assert_eq!(
        (hit.outcome, hit.taken, hit.blocked, hit.downed),
        (Outcome::Done, 28.0, 2.0, false)
    );
    assert_eq!(
        (game.health(), game.read().health_state, game.read().protection_left),
        (72.0, Protected, 0.8)
    );
}

#[test]
fn without_protection_time_an_actor_stays_open() {
    let mut game = Game::new(bare());
    game.hit(30.0);
    assert_eq!(game.read().health_state, Open);
    game.kill();
    game.revive();
    assert_eq!(game.read().health_state, Open);
}

#[test]
fn the_minimum_damage_holds_after_armor() {
    assert_eq!(Game::default().hit(1.0).taken, 1.0);
    assert_eq!(Game::default().hit_with(0.25, flagged(HitFlags::PAST_ARMOR)).taken, 0.25);
    let mut game = Game::new(RulesDef { min_damage: 0.0, ..Default::default() });
    let hit = game.hit(1.0);
    assert_eq!((hit.outcome, hit.taken, hit.blocked), (Outcome::NoEffect, 0.0, 1.0));
    assert_eq!(game.kinds(), []);
    assert_eq!(game.hit(30.0).taken, 28.0);
}

#[test]
fn a_deadly_hit_stops_at_zero() {
    let mut game = at(10.0);
    let hit = game.hit(500.0);
    assert_eq!((hit.taken, hit.overkill, hit.blocked, hit.downed), (10.0, 488.0, 2.0, true));
    assert_eq!((game.health(), game.read().health_state), (0.0, Down));
    assert_eq!(game.hit(500.0).outcome, Outcome::Down);
    assert_eq!(game.kill().outcome, Outcome::Down);
    let events: Vec<_> = game.events().iter().map(|event| (event.kind, event.amount)).collect();
    assert_eq!(events, [(Damaged, 10.0), (Downed, 488.0)]);
}

#[test]
fn protection_ends_exactly_on_time() {
    let mut game = Game::default();
    game.hit(30.0);
    game.wait_almost(0.8);
    assert_eq!(game.hit(30.0), Outcome::Protected.into());
    game.wait_a_flick();
    assert_eq!(game.read().health_state, Open);
    assert_eq!(game.timeline(), [(Damaged, 0.0), (ProtectionEnded, 0.8)]);
}

#[test]
fn under_a_hit_every_frame_the_next_lands_on_the_first_frame_after_protection() {
    for (rate, expected) in [(30.0, 24), (60.0, 48), (144.0, 116), (240.0, 192)] {
        let mut game = Game::default();
        game.hit(10.0);
        let frame = (1..).find(|_| {
            game.wait(1.0 / rate);
            game.hit(10.0).taken > 0.0
        });
        assert_eq!(frame, Some(expected));
    }
}

#[test]
fn a_deadly_hit_past_protection_downs() {
    let mut game = Game::default();
    game.hit(30.0);
    assert!(game.hit_with(500.0, flagged(HitFlags::PAST_PROTECTION)).downed);
    game.wait(5.0);
    assert_eq!(game.kinds(), [Damaged, Damaged, Downed]);
}

#[test]
fn of_two_protections_the_later_end_holds() {
    let mut game = Game::default();
    game.hit(10.0);
    game.hit_with(10.0, HitOptions { protection_time: 0.1, ..flagged(HitFlags::PAST_PROTECTION) });
    assert_eq!(game.world.protect(game.hero, 0.5), Ok(Outcome::NoEffect));
    assert_eq!(game.read().protection_left, 0.8);
    assert_eq!(game.world.protect(game.hero, 30.0), Ok(Outcome::Done));
    game.wait(60.0);
    assert_eq!(game.pick(ProtectionEnded, |event| event.time), [30.0]);
    game.kill();
    assert_eq!(game.world.protect(game.hero, 30.0), Ok(Outcome::Down));
}

#[test]
fn a_heal_stops_at_the_max_and_spares_the_downed() {
    let mut game = at(95.0);
    assert_eq!(game.world.can_heal(game.hero), Ok(true));
    assert_eq!((game.heal(40.0).healed, game.health()), (5.0, 100.0));
    assert_eq!(game.world.can_heal(game.hero), Ok(false));
    assert_eq!(game.heal(1.0), Outcome::Done.into());
    game.kill();
    assert_eq!((game.heal(40.0), game.health()), (Outcome::Down.into(), 0.0));
    assert_eq!(game.world.can_heal(game.hero), Ok(false));
}

#[test]
fn a_revive_protects_and_refills() {
    let mut game = Game::default();
    assert_eq!(game.revive(), Outcome::NoEffect);
    game.spend(100.0);
    game.dash();
    game.kill();
    assert_eq!((game.spend(1.0), game.dash()), (Outcome::Down.into(), Outcome::Down.into()));
    assert_eq!(game.revive(), Outcome::Done);
    let now = game.read();
    assert_eq!(
        (now.health, now.stamina, now.dash_charges, now.health_state),
        (50.0, 100.0, 1, Protected)
    );
    assert_eq!(game.hit(30.0).taken, 0.0);
    assert_eq!(game.pick(Revived, |event| event.amount), [50.0]);
}

#[test]
fn revive_health_is_cut_to_the_max() {
    let mut game = Game::new(RulesDef { max_health: 20.0, ..Default::default() });
    game.kill();
    game.revive();
    assert_eq!(game.health(), 20.0);
}

#[test]
fn hits_count_before_heals_in_either_order() {
    let (mut hit_first, mut heal_first) = (at(10.0), at(10.0));
    hit_first.hit(50.0);
    hit_first.heal(100.0);
    heal_first.heal(100.0);
    assert_eq!(heal_first.health(), 100.0);
    heal_first.hit(50.0);
    assert_eq!(heal_first.world.checksum(), hit_first.world.checksum());
    for mut game in [hit_first, heal_first] {
        game.revive();
        game.wait(0.0);
        assert_eq!((game.health(), game.kinds()), (50.0, vec![Damaged, Downed, Revived]));
    }
}

#[test]
fn a_heal_is_banked_unclamped_and_its_event_has_the_final_amount() {
    let mut game = Game::default();
    assert_eq!(game.heal(20.0).healed, 0.0);
    game.hit(12.0);
    assert_eq!((game.health(), game.kinds()), (100.0, vec![Damaged]));
    game.wait(0.0);
    assert_eq!(game.pick(Healed, |event| event.amount), [10.0]);
}

#[test]
fn an_advance_of_zero_closes_the_moment() {
    let mut game = at(10.0);
    game.heal(100.0);
    game.wait(0.0);
    assert_eq!((game.hit(50.0).downed, game.health()), (false, 52.0));
}

#[test]
fn each_healer_gets_its_own_event() {
    let mut game = at(50.0);
    for (amount, cause) in [(10.0, 1), (5.0, 1), (30.0, 2), (30.0, 3), (30.0, 4)] {
        game.world.heal_with(game.hero, amount, &Credit::new(game.hero, cause)).unwrap();
    }
    game.wait(0.0);
    assert_eq!(
        game.pick(Healed, |event| (event.cause, event.amount)),
        [(1, 15.0), (2, 30.0), (3, 5.0)]
    );
}

#[test]
fn only_finite_amounts_above_zero_count() {
    let mut game = at(50.0);
    let before = game.world.checksum();
    for amount in [0.0, -0.0, -5.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(game.hit(amount), Outcome::NotAnAmount.into());
        assert_eq!(game.heal(amount), Outcome::NotAnAmount.into());
    }
    assert_eq!((game.world.checksum(), game.read().health_state), (before, Open));
}

#[test]
fn huge_amounts_saturate() {
    let mut game =
        Game::new(RulesDef { max_health: 1e12, armor: 1e12, start_health: 0.5, ..bare() });
    (0..5).for_each(|_| _ = game.heal(f64::MAX));
    game.wait(0.0);
    assert_eq!(game.health(), 1e12);
    assert_eq!(game.hit(f64::MAX).taken, 1e12);
}

#[test]
fn a_sliver_of_health_is_alive_and_shows_as_one() {
    let mut game = Game::new(bare());
    game.hit(99.9996);
    assert_eq!((game.health(), game.read().health_state, game.hud().number), (0.0004, Open, 1));
}

#[test]
fn rounding_leaves_no_sliver() {
    for (max_health, hits) in [(1.0, 10), (100.0, 3), (100.0, 7), (1.0, 100)] {
        let mut game = Game::new(RulesDef { max_health, ..bare() });
        assert_eq!((1..).find(|_| game.hit(max_health / f64::from(hits)).downed), Some(hits));
    }
    assert_eq!(Game::new(bare()).hit(0.01).taken, 0.01);
    assert_eq!(Game::new(bare()).hit(1e-20).taken, 0.000001);
}

#[test]
fn protection_counts_down() {
    let mut game = at(50.0);
    game.hit(5.0);
    game.wait(0.5);
    assert_eq!((game.read().protection_left, game.heal(1.0).outcome), (0.3, Outcome::Done));
}

#[test]
fn a_retune_that_raises_down_at_leaves_it_to_the_next_real_hit() {
    let mut game = Game::with_health(bare(), 1.0);
    let def = RulesDef { down_at: 5.0, non_lethal_floor: 6.0, ..bare() };
    game.world.retune_rules(game.rules, &def).unwrap();
    assert!(!game.hit_with(1.0, flagged(HitFlags::NON_LETHAL)).downed);
    assert!(game.hit(0.5).downed);
}

#[test]
fn a_world_older_than_floating_point_can_count_plays_on_exactly() {
    let mut game = Game::default();
    (0..3600).for_each(|_| game.wait(3600.0));
    game.hit(30.0);
    game.spend(30.0);
    game.wait(2.0);
    let times = [12_960_000.0, 12_960_000.0, 12_960_000.7, 12_960_000.8, 12_960_001.7];
    assert_eq!(game.events().iter().map(|event| event.time).collect::<Vec<_>>(), times);
}

#[test]
fn a_heal_and_a_kill_name_their_source() {
    let mut game = at(50.0);
    let credit = Credit::new(game.world.spawn(game.rules).unwrap(), 0);
    game.world.heal_with(game.hero, 5.0, &credit).unwrap();
    game.wait(0.0);
    game.world.kill(game.hero, &credit).unwrap();
    assert_eq!(
        game.events().iter().map(|event| event.source).collect::<Vec<_>>(),
        [credit.source; 3]
    );
}

#[test]
fn a_heal_that_comes_to_nothing_leaves_no_trace() {
    let mut game = Game::with_health(RulesDef { healing_multiplier: 0.0, ..bare() }, 50.0);
    let other = game.world.spawn(Rules::DEFAULT).unwrap();
    game.heal(5.0);
    game.wait(0.0);
    game.world.heal(other, 20.0).unwrap();
    assert_eq!(game.health(), 50.0);
}

#[test]
fn a_heal_at_full_health_counts_and_says_so() {
    let mut game = Game::default();
    assert_eq!(game.heal(50.0), Outcome::Done.into());
    game.hit(30.0);
    assert_eq!(game.health(), 100.0);
    game.set_base(Setting::HealingMultiplier, 0, 0.0);
    assert_eq!(game.heal(50.0), Outcome::NoEffect.into());
}
