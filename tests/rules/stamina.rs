use crate::support::*;
use vitals::StaminaState::{Full, Refilling, Spending, Waiting};
use vitals::{EventKind::*, *};

fn state(game: &Game) -> StaminaState {
    game.read().stamina_state
}

#[test]
fn a_move_is_paid_in_full_or_refused() {
    let mut game = Game::default();
    let paid = game.spend(30.0);
    assert_eq!(
        (paid.outcome, paid.spent, paid.allowed, game.stamina()),
        (Outcome::Done, 30.0, true, 70.0)
    );
    game.spend(50.0);
    let refused = game.spend(30.0);
    assert_eq!(
        (refused.outcome, refused.spent, refused.allowed),
        (Outcome::NotEnoughStamina, 0.0, false)
    );
    assert_eq!(
        (game.stamina(), game.pick(StaminaSpent, |event| event.amount)),
        (20.0, vec![30.0, 50.0])
    );
}

#[test]
fn a_cost_of_zero_or_less_changes_nothing() {
    let mut game = Game::default();
    let before = game.world.checksum();
    assert!(game.spend(0.0).allowed && game.spend(-5.0).allowed);
    assert_eq!(game.spend(f64::NAN), Outcome::NotAnAmount.into());
    assert!(!game.spend(f64::INFINITY).allowed);
    assert_eq!((game.world.checksum(), state(&game)), (before, Full));
}

#[test]
fn equal_shares_of_the_bar_can_all_be_paid() {
    let mut game = Game::default();
    assert!((0..6).all(|_| game.spend(100.0 / 6.0).allowed));
}

#[test]
fn the_bar_waits_rises_and_stops_at_full() {
    let mut game = Game::default();
    game.spend(30.0);
    assert_eq!(state(&game), Spending);
    game.wait(0.0);
    assert_eq!(state(&game), Waiting);
    game.wait_almost(0.7);
    assert_eq!((state(&game), game.stamina()), (Waiting, 70.0));
    game.wait_a_flick();
    assert_eq!((state(&game), game.stamina()), (Refilling, 70.0));
    game.wait(0.5);
    assert_eq!(game.stamina(), 85.0);
    game.wait(10.0);
    assert_eq!((state(&game), game.stamina()), (Full, 100.0));
    assert_eq!(game.timeline(), [(StaminaSpent, 0.0), (RefillStarted, 0.7), (StaminaFull, 1.7)]);
}

#[test]
fn a_move_or_a_sprint_interrupts_waiting_and_refilling() {
    for (pause, before) in [(0.1, Waiting), (0.8, Refilling), (5.0, Full)] {
        for sprints in [false, true] {
            let mut game = Game::default();
            game.spend(30.0);
            game.wait(pause);
            assert_eq!(state(&game), before);
            if sprints {
                game.sprint(true)
            } else {
                _ = game.spend(1.0)
            }
            assert_eq!(state(&game), Spending);
        }
    }
}

#[test]
fn two_seconds_of_sprint_leave_64_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut game = Game::default();
        for _ in 0..2 * rate {
            game.sprint(true);
            game.wait(1.0 / f64::from(rate));
        }
        assert_eq!((game.stamina(), state(&game), game.read().sprinting), (64.0, Spending, true));
        game.wait(3.6);
        assert_eq!(
            (game.stamina(), state(&game), game.read().sprinting),
            (0.0, StaminaState::WornOut, false)
        );
    }
}

#[test]
fn the_delay_starts_when_a_sprint_stops() {
    let mut game = Game::default();
    game.sprint(true);
    game.wait(1.0);
    game.spend(22.0);
    game.wait(1.0);
    game.sprint(false);
    assert_eq!((state(&game), game.stamina()), (Waiting, 42.0));
    game.wait(1.0);
    assert_eq!(game.pick(RefillStarted, |event| event.time), [2.7]);
}

#[test]
fn worn_out_refuses_all_use_until_the_recovery_level() {
    let mut game = Game::default();
    game.spend(100.0);
    assert_eq!(state(&game), StaminaState::WornOut);
    game.wait(1.2);
    assert_eq!(game.spend(5.0), Outcome::WornOut.into());
    game.sprint(true);
    game.wait_almost(1.0 / 3.0);
    game.sprint(false);
    assert_eq!((state(&game), game.stamina()), (StaminaState::WornOut, 24.999999));
    game.wait_a_flick();
    assert_eq!((state(&game), game.stamina()), (Refilling, 25.0));
    game.wait(2.5);
    assert_eq!(game.kinds(), [StaminaSpent, WornOut, RefillStarted, Recovered, StaminaFull]);
}

#[test]
fn a_held_sprint_resumes_on_recovery() {
    let mut game = Game::default();
    game.spend(100.0);
    game.sprint(true);
    assert!(!game.read().sprinting);
    game.wait(0.7 + 25.0 / 30.0 + 1.0);
    assert_eq!((game.read().sprinting, game.stamina()), (true, 7.0));
}

#[test]
fn a_recovery_level_above_the_max_means_a_full_bar() {
    let mut game = Game::new(RulesDef { stamina_recover_at: 500.0, ..Default::default() });
    game.spend(100.0);
    game.wait(4.0);
    assert_eq!(state(&game), StaminaState::WornOut);
    game.wait(0.1);
    assert_eq!((state(&game), game.stamina()), (Full, 100.0));
    assert_eq!(game.kinds(), [StaminaSpent, WornOut, RefillStarted, Recovered, StaminaFull]);
}

#[test]
fn no_tuning_makes_a_held_sprint_flicker() {
    let mut game = Game::new(RulesDef {
        max_stamina: 0.000001,
        stamina_refill_rate: 1e12,
        stamina_refill_delay: 0.0,
        sprint_cost: 1e12,
        ..Default::default()
    });
    game.sprint(true);
    game.wait(1.0);
    assert_eq!(game.pick(WornOut, |_| ()).len(), 10);
}

#[test]
fn a_free_sprint_lets_the_bar_refill() {
    let mut game = Game::new(RulesDef { sprint_cost: 0.0, ..Default::default() });
    game.spend(30.0);
    game.sprint(true);
    game.wait(2.0);
    assert_eq!((game.read().sprinting, game.stamina()), (true, 100.0));
}

#[test]
fn going_down_halts_the_bar_and_keeps_the_wish() {
    let mut game = Game::default();
    game.sprint(true);
    game.wait(1.0);
    game.kill();
    game.wait(10.0);
    assert_eq!((game.stamina(), game.read().sprinting, state(&game)), (82.0, false, Waiting));
    assert_eq!(game.world.add_stamina(game.hero, 5.0), Ok(Outcome::Down.into()));
    game.revive();
    game.wait(1.0);
    assert_eq!((game.stamina(), game.read().sprinting), (82.0, true));
}

#[test]
fn a_potion_can_end_the_wear_and_fill_the_bar() {
    let mut game = Game::default();
    game.spend(100.0);
    let mut drink =
        |amount| (game.world.add_stamina(game.hero, amount).unwrap().healed, state(&game));
    assert_eq!(drink(24.0), (24.0, StaminaState::WornOut));
    assert_eq!(drink(1.0), (1.0, Waiting));
    assert_eq!(drink(500.0), (75.0, Full));
    assert_eq!(drink(f64::NAN), (0.0, Full));
    assert_eq!(game.kinds(), [StaminaSpent, WornOut, Recovered, StaminaFull]);
}

#[test]
fn a_potion_hastens_the_recovery() {
    let mut game = Game::default();
    game.spend(100.0);
    game.wait(0.8);
    game.world.add_stamina(game.hero, 7.0).unwrap();
    assert_eq!((state(&game), game.read().max_stamina), (StaminaState::WornOut, 100.0));
    game.wait(1.0);
    assert_eq!(game.pick(Recovered, |event| event.time), [1.3]);
}

#[test]
fn recovering_loses_no_fraction_of_the_refill() {
    let mut game = Game::new(RulesDef { max_stamina: 110.0, stamina_refill_rate: 11.0, ..bare() });
    game.spend(110.0);
    game.wait(10.7);
    assert_eq!(state(&game), Full);
}

#[test]
fn the_least_time_worn_out_includes_the_refill() {
    let mut game =
        Game::new(RulesDef { stamina_refill_delay: 0.0, stamina_refill_rate: 500.0, ..bare() });
    game.spend(100.0);
    game.wait(1.0);
    assert_eq!(game.timeline()[2..4], [(RefillStarted, 0.05), (Recovered, 0.1)]);
}

#[test]
fn a_sprint_that_becomes_free_stops_draining() {
    let mut game = Game::default();
    game.sprint(true);
    game.wait(1.0);
    game.set_base(Setting::SprintCost, 0, 0.0);
    assert_eq!((state(&game), game.read().sprinting), (Waiting, true));
    game.wait(2.0);
    game.kill();
    assert_eq!(state(&game), Full);
}

#[test]
fn a_sprint_that_runs_out_as_a_modifier_ends_still_wears_out() {
    let mut game = Game::new(RulesDef { sprint_cost: 100.0, ..bare() });
    game.give(EffectDef { duration: 1.0, ..lasting(&[Modifier::add(Setting::MaxStamina, 0.5)]) });
    game.sprint(true);
    game.wait(1.0);
    assert_eq!((state(&game), game.stamina()), (StaminaState::WornOut, 0.0));
}

#[test]
fn a_huge_bar_in_motion_survives_a_restore() {
    let mut game = Game::new(RulesDef { max_stamina: 1e12, sprint_cost: 1e11, ..bare() });
    game.sprint(true);
    game.wait(1.0);
    game.world.restore(&game.world.save().unwrap()).unwrap();
    game.wait(9.0);
    assert_eq!(game.timeline(), [(WornOut, 10.0)]);
}
