use crate::support::*;
use vitals::{EventKind::*, *};

fn two_charges() -> Game {
    Game::new(RulesDef { dash_charges: 2, dash_recharge_time: 2.0, ..Default::default() })
}

#[test]
fn charges_come_back_one_after_another() {
    let mut game = two_charges();
    assert_eq!((game.read().dash_charges, game.read().dash_progress), (2, 1.0));
    assert!(game.dash().allowed);
    game.wait(1.9);
    assert!(game.dash().allowed);
    assert_eq!((game.dash(), game.read().dash_progress), (Outcome::NoCharge.into(), 0.95));
    game.wait(0.1);
    assert_eq!((game.read().dash_charges, game.read().dash_progress), (1, 0.0));
    game.wait(60.0);
    let told: Vec<_> =
        game.events().iter().map(|event| (event.kind, event.time, event.index)).collect();
    let expected = [
        (DashUsed, 0.0, 1),
        (DashUsed, 1.9, 0),
        (DashRegained, 2.0, 1),
        (DashReady, 2.0, 0),
        (DashRegained, 4.0, 2),
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_dash_can_cost_stamina_and_protect_and_a_refused_one_costs_nothing() {
    let mut game = Game::new(RulesDef {
        dash_charges: 2,
        dash_cost: 60.0,
        dash_protection_time: 0.3,
        ..bare()
    });
    assert_eq!((game.dash().spent, game.read().protection_left), (60.0, 0.3));
    let before = game.world.checksum();
    assert_eq!((game.dash(), game.world.checksum()), (Outcome::NotEnoughStamina.into(), before));
    game.set_base(Setting::MoveCostMultiplier, 0, 0.5);
    assert_eq!((game.dash().spent, game.spend(10.0).spent), (30.0, 5.0));
}

#[test]
fn a_free_dash_works_while_worn_out() {
    let mut game = Game::default();
    game.spend(100.0);
    assert!(game.dash().allowed);
}

#[test]
fn a_recharge_keeps_its_progress_when_its_length_changes() {
    let mut game = two_charges();
    game.dash();
    game.wait(1.0);
    game.give(lasting(&[Modifier::multiply(Setting::DashRechargeTime, 0.5)]));
    assert_eq!(game.read().dash_progress, 0.5);
    game.wait(60.0);
    assert_eq!(game.pick(DashRegained, |event| event.time), [1.5]);
}

#[test]
fn an_actor_can_have_no_dash() {
    assert_eq!(Game::new(RulesDef { dash_charges: 0, ..bare() }).dash(), Outcome::NoCharge.into());
}

#[test]
fn losing_all_charges_ends_the_recharge() {
    let mut game = two_charges();
    game.dash();
    assert_eq!((game.hud().dash_charges, game.read().max_dash_charges), (1, 2));
    game.set_base(Setting::DashCharges, 0, 0.0);
    game.wait(5.0);
    assert_eq!(game.kinds(), [DashUsed]);
}
