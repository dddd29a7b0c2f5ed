use crate::support::*;
use vitals::{EventKind::*, *};

/// The floors preset, with a hero that has these effects from the start.
fn floors(effects: &[&str]) -> Result<Game, Error> {
    let mut world = World::new()?;
    let rules =
        world.load_rules_file(include_str!("../../examples/presets/floors.toml")).unwrap().rules[0];
    let effects: Vec<_> = effects.iter().map(|name| world.find_effect(name).unwrap()).collect();
    Ok(Game { hero: world.spawn_with(rules, &effects)?, world, rules })
}

#[test]
fn the_horror_game_plays_floor_by_floor() {
    let mut game = floors(&["safe_room"]).unwrap();
    game.hit(500.0);
    game.wait(60.0);
    assert_eq!(game.health(), 2.0);

    game.remove(game.world.find_effect("safe_room").unwrap());
    game.apply(game.world.find_effect("herb").unwrap());
    game.add_shield(0, 150.0);
    game.add_shield(1, 150.0);
    game.wait(60.0);
    assert_eq!((game.health(), game.read().shields), (7.0, [0.0, 100.0, 0.0, 0.0]));

    assert!(game.hit(106.0).downed);
    game.world.carry_over(game.hero).unwrap();
    assert_eq!((game.health(), game.read().health_state), (25.0, HealthState::Protected));
}

#[test]
fn its_challenges_shape_the_start_and_exclude_each_other() {
    for (challenge, start, healed) in
        [("half_start", 50.0, 100.0), ("tenth_start", 10.0, 100.0), ("half_max", 50.0, 50.0)]
    {
        let mut game = floors(&[challenge]).unwrap();
        assert_eq!((game.health(), game.kinds()), (start, vec![EffectApplied]));
        game.heal(500.0);
        assert_eq!(game.health(), healed);
        assert_eq!(game.apply(game.world.find_effect("fragile").unwrap()), Outcome::Excluded);
    }
    assert!(floors(&["fragile"]).unwrap().hit(1.0).downed);
    assert_eq!(floors(&["fragile", "half_max"]).err(), Some(Error::Excluded));
}

#[test]
fn a_carry_over_settles_heals_keeps_health_and_empties_shields() {
    for (left, heal, carried, heals) in
        [(60.0, 5.0, 65.0, vec![5.0]), (10.0, 5.0, 25.0, vec![5.0, 10.0])]
    {
        let mut game = floors(&[]).unwrap();
        game.hit(100.0 - left);
        game.add_shield(1, 50.0);
        game.heal(heal);
        game.world.carry_over(game.hero).unwrap();
        game.wait(0.0);
        assert_eq!((game.health(), game.read().shields), (carried, [0.0; 4]));
        assert_eq!(game.pick(Healed, |event| event.amount), heals);
    }
}

#[test]
fn the_carry_over_floor_is_cut_to_the_max() {
    let mut game = Game::new(RulesDef { max_health: 10.0, ..bare() });
    game.hit(5.0);
    game.world.carry_over(game.hero).unwrap();
    assert_eq!(game.health(), 10.0);
}

/// A poisoned hero with a weakness, in a world whose handles and numbers are `offset` higher.
fn traveller(offset: usize, damage: f64) -> Game {
    let mut world = World::new().unwrap();
    for filler in (0..offset).map(|number| number.to_string()) {
        world.define_rules(&filler, &bare()).unwrap();
        world.define_effect(&filler, &EffectDef::default()).unwrap();
        world.define_name(NameKind::DamageType, &filler).unwrap();
        world.define_name(NameKind::Cause, &filler).unwrap();
        world.spawn(Rules::DEFAULT).unwrap();
        world.advance(1.7).unwrap();
    }
    let rules = world.define_rules("hero", &bare()).unwrap();
    let poison =
        world.define_effect("poison", &EffectDef { damage, ..Default::default() }).unwrap();
    let (source, hero) = (world.spawn(rules).unwrap(), world.spawn(rules).unwrap());
    let cause = world.define_name(NameKind::Cause, "spider").unwrap();
    let fire = world.define_name(NameKind::DamageType, "fire").unwrap();
    world.apply_with(hero, poison, &ApplyOptions { source, cause, ..Default::default() }).unwrap();
    world.set_base(hero, Setting::TypeMultiplier, fire as usize, 2.0).unwrap();
    world.spend(hero, 60.0).unwrap();
    world.advance(1.5).unwrap();
    Game { world, hero, rules }
}

#[test]
fn a_saved_actor_does_not_depend_on_its_worlds_handles() {
    // Only the source of an effect does, and a load drops that.
    let [one, other] = [0, 3].map(|offset| {
        let Game { mut world, hero, .. } = traveller(offset, 1.0);
        let loaded = world.load_actor(&world.save_actor(hero).unwrap()).unwrap();
        world.save_actor(loaded).unwrap()
    });
    assert_eq!(one, other);
}

#[test]
fn a_loaded_actor_takes_the_destinations_tuning_and_keeps_its_cause() {
    let (from, mut to) = (traveller(0, 1.0), traveller(3, 10.0));
    to.world.despawn(to.hero).unwrap();
    to.world
        .define_rules("hero", &RulesDef { max_health: 80.0, stamina_refill_rate: 2.0, ..bare() })
        .unwrap();
    to.hero = to.world.load_actor(&from.world.save_actor(from.hero).unwrap()).unwrap();
    to.wait(0.5);
    assert_eq!((to.health(), to.stamina()), (70.0, 65.0));
    let (poison, fire) =
        (to.effects()[0], to.world.find_name(NameKind::DamageType, "fire").unwrap());
    assert_eq!(
        (poison.source, to.world.name(NameKind::Cause, poison.cause), poison.time_left),
        (Actor::NONE, Some("spider"), 3.0)
    );
    assert_eq!(to.world.setting(to.hero, Setting::TypeMultiplier, fire as usize), Ok(2.0));
}

#[test]
fn a_client_follows_the_server_under_its_own_handle() {
    let (mut server, mut client) = (Game::default(), Game::default());
    let mut sync = |server: &Game| {
        client.heal(5.0);
        client
            .world
            .restore_actor(client.hero, &server.world.save_actor(server.hero).unwrap())
            .unwrap();
        client.wait(0.0);
        (client.health(), client.kinds())
    };
    server.hit(30.0);
    assert_eq!(sync(&server), (72.0, vec![]));
    server.kill();
    assert_eq!(sync(&server), (0.0, vec![Downed]));
    server.revive();
    assert_eq!(sync(&server), (50.0, vec![Revived]));
}

#[test]
fn an_effect_at_spawn_cannot_start_an_actor_down() {
    let mut game = floors(&[]).unwrap();
    let doom = game
        .world
        .create_effect(&lasting(&[Modifier::multiply(Setting::StartHealth, 0.0)]))
        .unwrap();
    game.hero = game.world.spawn_with(game.rules, &[doom]).unwrap();
    assert_eq!(game.health(), 1.000001);
}
