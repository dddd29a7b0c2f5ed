use crate::support::*;
use vitals::{EventKind::*, Setting::*, *};

fn plus_fifty() -> EffectDef {
    lasting(&[Modifier::add(MaxHealth, 50.0)])
}

#[test]
fn putting_max_health_on_and_off_leaves_health_alone() {
    for (keep_health_ratio, while_on) in [(false, 10.0), (true, 15.0)] {
        let mut game = Game::with_health(RulesDef { keep_health_ratio, ..bare() }, 10.0);
        let ring = game.world.create_effect(&plus_fifty()).unwrap();
        for _ in 0..10 {
            game.apply(ring);
            assert_eq!((game.health(), game.read().max_health), (while_on, 150.0));
            game.remove(ring);
        }
        assert_eq!((game.health(), game.read().max_health), (10.0, 100.0));
        assert_eq!(game.pick(MaxChanged, |event| event.amount), [150.0, 100.0].repeat(10));
    }
}

#[test]
fn health_above_the_base_survives_both_kinds_of_save() {
    let mut game = Game::new(RulesDef { max_health: 20.0, ..bare() });
    game.give(lasting(&[Modifier::add(MaxHealth, 6.0)]));
    game.heal(6.0);
    game.wait(0.0);
    let mut other = World::new().unwrap();
    other.restore(&game.world.save().unwrap()).unwrap();
    let twin = other.load_actor(&game.world.save_actor(game.hero).unwrap()).unwrap();
    assert_eq!((other.health(game.hero), other.health(twin)), (Ok(26.0), Ok(26.0)));
}

#[test]
fn a_change_of_the_max_clamps_but_never_downs_or_revives() {
    for keep_health_ratio in [false, true] {
        let mut game = Game::with_health(
            RulesDef { keep_health_ratio, down_at: 1.0, non_lethal_floor: 2.0, ..bare() },
            2.0,
        );
        game.give(lasting(&[Modifier::multiply(MaxHealth, 0.0)]));
        assert_eq!((game.health(), game.read().health_state), (1.000001, HealthState::Open));
        game.kill();
        game.set_base(MaxHealth, 0, 500.0);
        assert_eq!((game.health(), game.read().health_state), (0.0, HealthState::Down));
    }
}

#[test]
fn a_value_is_its_base_plus_additions_times_multipliers() {
    let mut game = Game::default();
    let armor = |game: &Game| {
        (
            game.world.base(game.hero, Armor, 0).unwrap(),
            game.world.setting(game.hero, Armor, 0).unwrap(),
        )
    };
    let stacking = EffectDef {
        stacking: vitals::Stacking::Stack,
        ..lasting(&[Modifier::multiply(Armor, 2.0), Modifier::add(Armor, -1.0)])
    };
    let effect = game.give(stacking);
    assert_eq!(armor(&game), (2.0, 2.0));
    (1..5).for_each(|_| _ = game.apply(effect));
    assert_eq!(armor(&game), (2.0, -96.0));
    game.set_base(Armor, 0, 6.0);
    assert_eq!(armor(&game), (6.0, 32.0));
    game.remove(effect);
    assert_eq!(armor(&game), (6.0, 6.0));
    game.world.clear_base(game.hero, Armor, 0).unwrap();
    assert_eq!(armor(&game), (2.0, 2.0));
}

#[test]
fn healing_received_scales_heals_and_ticks() {
    let mut game = Game::with_health(bare(), 10.0);
    game.give(EffectDef {
        healing: 10.0,
        ..lasting(&[Modifier::multiply(HealingMultiplier, 0.5)])
    });
    assert_eq!(game.heal(20.0).healed, 10.0);
    game.wait(1.0);
    assert_eq!(game.health(), 25.0);
    game.set_base(HealingMultiplier, 0, 0.0);
    assert_eq!(
        (game.world.can_heal(game.hero), game.heal(20.0)),
        (Ok(false), Outcome::NoEffect.into())
    );
}

#[test]
fn a_modifier_can_expire_in_mid_sprint() {
    let mut game = Game::default();
    game.give(EffectDef { duration: 1.0, ..lasting(&[Modifier::multiply(SprintCost, 0.5)]) });
    game.sprint(true);
    game.wait(2.0);
    assert_eq!(game.stamina(), 73.0);
}

#[test]
fn a_modifier_leaves_the_bars_that_it_does_not_touch_exact() {
    let mut game = Game::with_health(
        RulesDef {
            regen_rate: 1.0,
            shield_cap: [50.0; 4],
            shield_recharge_rate: [7.0; 4],
            ..bare()
        },
        50.0,
    );
    game.sprint(true);
    game.world.advance_flicks(12_345).unwrap();
    game.give(lasting(&[Modifier::add(Armor, 1.0)]));
    game.world.advance_flicks(2 * FLICKS_PER_SECOND - 12_345).unwrap();
    assert_eq!((game.health(), game.stamina(), game.read().shields[0]), (52.0, 64.0, 14.0));
}

#[test]
fn rates_change_from_now_on() {
    let mut game = Game::with_health(
        RulesDef {
            regen_rate: 1.0,
            shield_cap: [50.0; 4],
            shield_recharge_rate: [2.0; 4],
            ..bare()
        },
        50.0,
    );
    game.wait(2.0);
    game.set_base(RegenRate, 0, 5.0);
    game.set_base(ShieldRechargeRate, 1, 10.0);
    game.set_base(MaxStamina, 0, 200.0);
    game.wait(2.0);
    assert_eq!(
        (game.health(), game.stamina(), game.read().shields),
        (62.0, 160.0, [8.0, 24.0, 8.0, 8.0])
    );
    assert_eq!(game.kinds(), [Regenerated, RefillStarted]);
}

#[test]
fn bad_modifiers_and_bases_are_named() {
    let mut game = Game::new(RulesDef { down_at: 1.0, non_lethal_floor: 2.0, ..bare() });
    for (modifier, message) in [
        (
            Modifier::add(DownAt, 1.0),
            "down_at comes from the rules alone: no modifier or base can change it",
        ),
        (Modifier::add(ShieldCap, 1.0).at(4), "the index of shield_cap must be below 4, not 4"),
        (
            Modifier::multiply(Armor, -1.0),
            "a modifier's multiplier must be a number from 0 to 1e6, not -1",
        ),
        (
            Modifier::add(Armor, f64::NAN),
            "a modifier adds a number from -1e12 to 1e12 to armor, not NaN",
        ),
        (
            Modifier::add(Fragile, 0.5),
            "a modifier adds a whole number from -1 to 1 to fragile, not 0.5",
        ),
    ] {
        assert_eq!(
            game.world.create_effect(&lasting(&[modifier])).unwrap_err().to_string(),
            message
        );
    }
    let mut refusal = |setting, index, value| {
        game.world.set_base(game.hero, setting, index, value).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(ShieldShare, 2, 1.5),
        "shield_share[2] must be a number from 0 to 1, not 1.5"
    );
    assert_eq!(
        refusal(MaxHealth, 0, 1.0),
        "max_health must give more health than down_at, which is 1, but gives 1"
    );
}

#[test]
fn a_paused_actors_timers_stand_still() {
    let def = RulesDef {
        protection_time: 0.8,
        regen_rate: 1.0,
        shield_cap: first(&[9.0], 0.0),
        shield_recharge_rate: [3.0; 4],
        ..bare()
    };
    let timeline = |pause: f64| {
        let mut game = Game::new(def.clone());
        game.hit(4.0);
        game.spend(30.0);
        game.dash();
        game.give(EffectDef { healing: 0.25, duration: 2.0, ..Default::default() });
        game.wait(0.5);
        game.world.set_paused(game.hero, true).unwrap();
        let (before, _) = (game.read(), game.events());
        game.wait(pause);
        game.world.restore(&game.world.save().unwrap()).unwrap();
        assert_eq!((game.read(), before.paused), (before, true));
        game.world.set_paused(game.hero, false).unwrap();
        game.wait(10.0);
        game.events()
            .iter()
            .map(|event| (event.kind, (event.time - pause) as f32))
            .collect::<Vec<_>>()
    };
    assert_eq!(timeline(100.0), timeline(0.0));
    assert_eq!(timeline(0.0).len(), 12);
}

#[test]
fn a_paused_actor_takes_commands() {
    let mut game = Game::default();
    game.world.set_paused(game.hero, true).unwrap();
    game.wait(3.0);
    game.hit(30.0);
    game.heal(8.0);
    game.wait(3.0);
    assert_eq!((game.health(), game.read().protection_left), (80.0, 0.8));
    game.world.set_paused(game.hero, false).unwrap();
    game.wait(1.0);
    assert_eq!(game.timeline(), [(Damaged, 3.0), (Healed, 3.0), (ProtectionEnded, 6.8)]);
}

#[test]
fn rules_can_be_retuned_and_swapped_in_use() {
    let mut game = Game::default();
    let bystander = game.world.spawn(Rules::DEFAULT).unwrap();
    let def = RulesDef {
        max_health: 60.0,
        shield_cap: first(&[10.0], 0.0),
        shield_recharge_rate: [5.0; 4],
        ..bare()
    };
    assert_eq!(game.world.define_rules("hero", &def), Ok(game.rules));
    game.wait(1.0);
    assert_eq!(
        (game.health(), game.read().shields[0], game.world.health(bystander)),
        (60.0, 5.0, Ok(100.0))
    );
    assert_eq!(game.world.rules_def(game.rules), Ok(def));
    game.world.set_rules(game.hero, Rules::DEFAULT).unwrap();
    assert_eq!(
        (game.read().rules, game.read().max_health, game.hit(30.0).taken),
        (Rules::DEFAULT, 100.0, 28.0)
    );
}

#[test]
fn moving_bars_go_on_where_a_pause_left_them() {
    let decaying = RulesDef {
        shield_cap: [50.0; 4],
        shield_start: [50.0; 4],
        shield_decay_rate: [5.0; 4],
        ..bare()
    };
    for (sprints, stamina) in [(true, 14.0), (false, 89.0)] {
        let mut game = Game::new(decaying.clone());
        game.spend(50.0);
        game.sprint(sprints);
        game.wait(1.0);
        game.world.set_paused(game.hero, true).unwrap();
        game.wait(7.0);
        game.world.set_paused(game.hero, false).unwrap();
        game.wait(1.0);
        assert_eq!(
            (game.stamina(), game.read().shields[0], game.read().paused),
            (stamina, 40.0, false)
        );
    }
}

#[test]
fn settings_far_apart_in_the_table_are_modified_side_by_side() {
    let mut game = Game::default();
    let modifiers: Vec<_> =
        (0..16).map(|index| Modifier::multiply(TypeMultiplier, 2.0).at(index)).collect();
    game.give(lasting(&modifiers));
    for setting in Setting::ALL
        .into_iter()
        .filter(|it| it.info().modifiable && it.info().unit == Unit::Seconds)
    {
        game.set_base(setting, 0, 7.0);
        assert_eq!(game.world.setting(game.hero, setting, 0), Ok(7.0));
    }
    assert!((0..16).all(|index| game.world.setting(game.hero, TypeMultiplier, index) == Ok(2.0)));
}

#[test]
fn a_new_actor_inherits_nothing_from_the_one_before() {
    let mut game = Game::default();
    game.set_base(MaxHealth, 0, 5.0);
    game.world.set_team(game.hero, 4).unwrap();
    assert_eq!(game.read().team, 4);
    game.world.despawn(game.hero).unwrap();
    game.hero = game.world.spawn(game.rules).unwrap();
    game.dash();
    assert_eq!((game.read().max_health, game.read().team), (100.0, 0));
}

#[test]
fn swapping_gear_in_one_moment_loses_nothing() {
    let gear = |more| {
        [Setting::MaxHealth, Setting::MaxStamina, Setting::ShieldCap]
            .map(|it| Modifier::add(it, more))
    };
    for (new, hit, left) in [(50.0, 0.0, 140.0), (20.0, 0.0, 120.0), (50.0, 30.0, 110.0)] {
        let mut game = Game::new(bare());
        let old = game.give(lasting(&gear(40.0)));
        game.heal(40.0);
        game.add_shield(0, 40.0);
        game.wait(10.0);
        game.remove(old);
        assert_eq!((game.health(), game.stamina(), game.read().shields[0]), (100.0, 100.0, 0.0));
        game.hit(hit);
        game.world.restore(&game.world.save().unwrap()).unwrap();
        game.give(lasting(&gear(new)));
        let kept = f64::min(new, 40.0);
        assert_eq!(
            (game.health(), game.stamina(), game.read().shields[0]),
            (left, 100.0 + kept, kept)
        );
    }
}

#[test]
fn what_a_lower_max_cut_off_is_gone_once_the_moment_closes() {
    let mut game = Game::new(bare());
    let ring = game.give(lasting(&[Modifier::add(Setting::MaxHealth, 40.0)]));
    game.heal(40.0);
    game.wait(0.0);
    game.remove(ring);
    game.wait(0.0);
    game.apply(ring);
    assert_eq!(game.health(), 100.0);
}

#[test]
fn the_heals_of_a_moment_keep_their_ratio_too() {
    let mut game = Game::with_health(RulesDef { keep_health_ratio: true, ..bare() }, 10.0);
    for cause in 0..3 {
        game.world.heal_with(game.hero, 30.0, &Credit::new(Actor::NONE, cause)).unwrap();
    }
    game.give(lasting(&[Modifier::multiply(Setting::MaxHealth, 2.0)]));
    game.wait(0.0);
    assert_eq!((game.health(), game.pick(Healed, |event| event.amount)), (200.0, vec![60.0; 3]));
}
