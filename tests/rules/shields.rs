use crate::support::*;
use vitals::{EventKind::*, *};

/// Layers that start full.
fn layers(caps: &[f64]) -> RulesDef {
    RulesDef { shield_cap: first(caps, 0.0), shield_start: first(caps, 0.0), ..bare() }
}

fn recharging() -> RulesDef {
    RulesDef {
        shield_recharge_delay: [4.25; 4],
        shield_recharge_rate: [40.0; 4],
        ..layers(&[70.0])
    }
}

#[test]
fn a_shield_takes_a_hit_first() {
    let mut game = Game::new(layers(&[5.0]));
    let hit = game.hit(7.0);
    assert_eq!((hit.absorbed, hit.taken, game.read().max_health), (5.0, 2.0, 100.0));
    let told: Vec<_> =
        game.events().iter().map(|event| (event.kind, event.amount, event.absorbed)).collect();
    assert_eq!(told, [(Damaged, 2.0, 5.0), (ShieldBroken, 0.0, 0.0)]);
}

#[test]
fn layers_go_outermost_first_and_stop_only_their_types() {
    let mut game =
        Game::new(RulesDef { shield_types: [0b01, 0b11, 0b11, 0b11], ..layers(&[10.0; 4]) });
    game.hit_with(15.0, HitOptions { damage_type: 1, ..Default::default() });
    assert_eq!(game.read().shields, [10.0, 0.0, 5.0, 10.0]);
    game.hit(16.0);
    assert_eq!(game.read().shields, [0.0, 0.0, 0.0, 9.0]);
    assert_eq!(game.pick(ShieldBroken, |event| event.index), [1, 0, 2]);
    assert_eq!(game.hit_with(5.0, flagged(HitFlags::PAST_SHIELDS)).taken, 5.0);
}

#[test]
fn a_hit_that_only_a_shield_takes_has_landed() {
    let mut game = Game::new(RulesDef { protection_time: 0.8, ..layers(&[50.0]) });
    let hit = game.hit(10.0);
    assert_eq!(
        (hit.outcome, hit.taken, game.read().health_state),
        (Outcome::Done, 0.0, HealthState::Protected)
    );
}

#[test]
fn overheal_stops_at_its_cap_and_decays_while_a_second_layer_stays() {
    let mut game = Game::new(RulesDef {
        shield_start: [0.0; 4],
        shield_decay_rate: first(&[2.0], 0.0),
        ..layers(&[100.0, 100.0])
    });
    assert_eq!((game.add_shield(0, 70.0).healed, game.add_shield(0, 70.0).healed), (70.0, 30.0));
    game.add_shield(1, 40.0);
    game.wait(10.0);
    assert_eq!(game.read().shields, [80.0, 40.0, 0.0, 0.0]);
    game.wait(100.0);
    game.hit(15.0);
    game.heal(50.0);
    game.wait(0.0);
    assert_eq!((game.read().shields, game.health()), ([0.0, 25.0, 0.0, 0.0], 100.0));
    assert_eq!(game.add_shield(2, 5.0), Outcome::NoEffect.into());
    assert_eq!(game.pick(ShieldRestored, |event| event.index), [0]);
}

#[test]
fn adding_to_a_layer_restarts_the_wait_for_its_decay() {
    let mut game = Game::new(RulesDef {
        shield_decay_rate: [10.0; 4],
        shield_decay_delay: [2.0; 4],
        ..layers(&[100.0])
    });
    game.wait(1.0);
    assert_eq!(game.add_shield(0, 5.0).healed, 0.0);
    game.hit(10.0);
    game.wait(3.0);
    assert_eq!(game.read().shields[0], 80.0);
}

#[test]
fn a_layer_can_absorb_a_third_in_whole_numbers() {
    let mut game = Game::new(RulesDef {
        shield_share: [1.0 / 3.0; 4],
        rounding: Rounding::Down,
        ..layers(&[100.0])
    });
    let results = [20.0, 30.0].map(|amount| game.hit(amount)).map(|hit| (hit.absorbed, hit.taken));
    assert_eq!(results, [(6.0, 14.0), (10.0, 20.0)]);
}

#[test]
fn a_broken_layer_is_full_again_after_its_delay_and_recharge() {
    let mut game = Game::new(recharging());
    game.hit(70.0);
    game.wait(5.0);
    assert_eq!(game.read().shields[0], 30.0);
    game.wait(5.0);
    assert_eq!(game.timeline(), [(Damaged, 0.0), (ShieldBroken, 0.0), (ShieldRestored, 6.0)]);
    assert_eq!(game.read().shields[0], 70.0);
}

#[test]
fn any_damage_restarts_the_recharge_delay() {
    let mut game = Game::new(recharging());
    game.hit(70.0);
    game.wait(4.0);
    game.hit(1.0);
    game.wait(4.75);
    game.hit_with(1.0, flagged(HitFlags::PAST_SHIELDS));
    game.wait(4.0);
    assert_eq!(game.read().shields[0], 20.0);
    game.wait(60.0);
    assert_eq!(game.pick(ShieldRestored, |event| event.time), [14.25]);
}

#[test]
fn decay_and_recharge_together_move_at_their_difference() {
    for (decay, at_five, restored) in [(10.0, 22.5, vec![79.0 / 12.0]), (50.0, 0.0, vec![])] {
        let mut game = Game::new(RulesDef { shield_decay_rate: [decay; 4], ..recharging() });
        game.hit(30.0);
        game.wait(5.0);
        assert_eq!(game.read().shields[0], at_five);
        game.wait(60.0);
        assert_eq!(game.pick(ShieldRestored, |event| event.time as f32), restored);
    }
}

#[test]
fn a_recharge_that_ends_before_the_decay_begins_is_announced() {
    let mut game = Game::new(RulesDef {
        shield_decay_rate: [50.0; 4],
        shield_decay_delay: [7.0; 4],
        ..recharging()
    });
    game.hit(70.0);
    game.wait(8.0);
    assert_eq!(
        (game.read().shields[0], game.pick(ShieldRestored, |event| event.time)),
        (60.0, vec![6.0])
    );
}

#[test]
fn going_down_empties_shields_until_after_the_revive() {
    let mut game = Game::new(recharging());
    game.kill();
    game.wait(60.0);
    assert_eq!((game.read().shields[0], game.add_shield(0, 5.0)), (0.0, Outcome::Down.into()));
    game.revive();
    game.wait(60.0);
    assert_eq!(game.pick(ShieldRestored, |event| event.time), [66.0]);
}

#[test]
fn a_modifier_can_lend_a_layer() {
    let mut game = Game::new(bare());
    let ward = game.give(lasting(&[Modifier::add(Setting::ShieldCap, 30.0).at(2)]));
    game.add_shield(2, 100.0);
    assert_eq!(game.hit(10.0).absorbed, 10.0);
    game.remove(ward);
    game.wait(0.0);
    game.apply(ward);
    assert_eq!((game.read().shields, game.hit(10.0).taken), ([0.0; 4], 10.0));
}

#[test]
fn a_layer_breaks_and_fills_only_once() {
    let mut game = Game::new(RulesDef { shield_decay_delay: [1.0; 4], ..recharging() });
    game.add_shield(0, 5.0);
    game.hit(70.0);
    game.hit(1.0);
    assert_eq!(game.kinds(), [Damaged, ShieldBroken, Damaged]);
}

#[test]
fn a_rounded_layer_absorbs_no_more_than_it_holds_and_breaks_when_used_up() {
    for rounding in [Rounding::Down, Rounding::Nearest, Rounding::Up] {
        let mut game = Game::new(RulesDef {
            rounding,
            max_health: 1000.0,
            shield_cap: first(&[50.0], 0.0),
            shield_recharge_rate: [1.0; 4],
            ..bare()
        });
        game.wait(13.2);
        let hit = game.hit(100.0);
        assert_eq!((hit.absorbed, hit.taken, game.read().shields[0]), (13.0, 87.0, 0.0));
        assert_eq!(game.kinds(), [Damaged, ShieldBroken]);
        for _ in 0..60 {
            game.wait(1.0 / 60.0);
            assert_eq!(game.hit(1.0).taken, 1.0);
        }
    }
}
