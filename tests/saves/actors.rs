//! An actor's save carries all that it needs, and the actor goes on exactly.

use vitals::limits::{MAX_DAMAGE_TYPES, MAX_DEFINITIONS};
use vitals::*;

fn world_of(file: &str) -> (World, Actor) {
    let mut world = World::new().unwrap();
    let FileContents { rules, effects, .. } = world.load_rules_file(file).unwrap();
    let actor = world.spawn_with(*rules.first().unwrap_or(&Rules::DEFAULT), &effects).unwrap();
    (world, actor)
}

fn save_of(file: &str) -> Vec<u8> {
    let (world, actor) = world_of(file);
    world.save_actor(actor).unwrap()
}

fn ring(armor: f64) -> EffectDef {
    EffectDef {
        duration: FOREVER,
        modifiers: vec![Modifier::add(Setting::Armor, armor)],
        ..Default::default()
    }
}

#[test]
fn the_worlds_definition_wins_and_else_the_carried_one_serves() {
    let save = save_of(
        "damage_types = ['frost', 'acid']
         [rules.knight]
         max_health = 300
         type_multiplier = { acid = 2 }
         shields = [{ cap = 5, start = 5, types = ['frost'] }]
         [effects.ring]
         modifiers = [{ setting = 'armor', add = 3 }]
         [effects.corroding]
         damage = 15
         damage_type = 'acid'
         tags = ['harmful']",
    );
    let (mut world, _) = world_of("damage_types = ['fire']\n[effects.ring]\ntags = ['gear']");
    let lacking = world.lacking_definitions(&save).unwrap();
    assert_eq!(lacking.iter().map(Name::as_str).collect::<Vec<_>>(), ["knight", "corroding"]);
    let knight = world.load_actor(&save).unwrap();
    world.advance(1.0).unwrap();
    assert_eq!(world.health(knight), Ok(300.0 - (15.0 - 2.0) * 2.0));
    assert_eq!(
        world.remove_tagged(knight, 1 << world.find_name(NameKind::Tag, "harmful").unwrap()),
        Ok(1)
    );

    world.load_rules_file("[rules.knight]\nmax_health = 50").unwrap();
    assert_eq!(world.health(knight), Ok(50.0));
}

#[test]
fn loot_of_one_name_from_two_games_stays_apart() {
    let mut world = World::new().unwrap();
    for armor in [3, 7, 3] {
        let save = save_of(&format!(
            "[effects.loot]\nmodifiers = [{{ setting = 'armor', add = {armor} }}]"
        ));
        let actor = world.load_actor(&save).unwrap();
        assert_eq!(world.setting(actor, Setting::Armor, 0), Ok(f64::from(2 + armor)));
    }
    assert_eq!(world.effect_count(), 2);
}

#[test]
fn equal_effects_without_names_stay_two() {
    let (mut home, hero) = world_of("");
    let rings = [(); 2].map(|()| home.create_effect(&ring(3.0)).unwrap());
    rings.iter().for_each(|&ring| _ = home.apply(hero, ring).unwrap());
    let save = home.save_actor(hero).unwrap();
    for world in [&mut World::new().unwrap(), &mut home] {
        let loaded = world.load_actor(&save).unwrap();
        assert_eq!(world.remove_effect(loaded, rings[1]), Ok(1));
        assert_eq!((world.setting(loaded, Setting::Armor, 0), world.effect_count()), (Ok(5.0), 2));
    }
}

#[test]
fn an_effect_without_a_name_outlives_its_retuning() {
    let (mut world, hero) = world_of("");
    let effect = world.create_effect(&ring(3.0)).unwrap();
    world.apply(hero, effect).unwrap();
    let save = world.save_actor(hero).unwrap();
    world.retune_effect(effect, &ring(50.0)).unwrap();
    world.restore_actor(hero, &world.save_actor(hero).unwrap()).unwrap();
    assert_eq!(world.effects(hero).unwrap().next().unwrap().effect, effect);
    world.restore_actor(hero, &save).unwrap();
    assert_eq!(world.setting(hero, Setting::Armor, 0), Ok(5.0));
}

#[test]
fn foreign_saves_do_not_use_up_the_tables() {
    let (mut world, _) = world_of("");
    let foreign = |number| {
        save_of(&format!(
            "damage_types = ['type{number}']
             [effects.effect{number}]
             damage_type = 'type{number}'
             tags = ['tag{number}']
             group = 'group{number}'"
        ))
    };
    let stays = world.load_actor(&foreign(0)).unwrap();
    for number in 1..MAX_DEFINITIONS + 50 {
        let guest = world.load_actor(&foreign(number)).unwrap();
        world.despawn(guest).unwrap();
    }
    for number in 2..MAX_DAMAGE_TYPES {
        world.define_name(NameKind::DamageType, &format!("own{number}")).unwrap();
    }
    let before = world.checksum();
    assert_eq!(world.load_actor(&foreign(1)).unwrap_err().status(), Status::LimitReached);
    assert_eq!(world.checksum(), before);
    assert_eq!(world.save_actor(stays), Ok(foreign(0)));
    assert_eq!(World::new().unwrap().restore(&world.save().unwrap()), Ok(()));
}

#[test]
fn bars_keep_their_fractions() {
    let (mut home, hero) =
        world_of("[rules.default]\nshields = [{ cap = 100, start = 100, decay_rate = 1 }]");
    home.spend(hero, 30.0).unwrap();
    let mut actor = hero;
    for _ in 0..144 {
        home.advance(1.0 / 144.0).unwrap();
        actor = home.load_actor(&home.save_actor(actor).unwrap()).unwrap();
    }
    assert_eq!((home.read(actor).unwrap().shields[0], home.stamina(actor)), (99.0, Ok(79.0)));
    home.advance(0.7).unwrap();
    assert!(home.spend(actor, 100.0).unwrap().allowed);
}

#[test]
fn the_heals_of_the_moment_stay_behind_its_hits() {
    let (mut world, hero) = world_of("[rules.default]\nstart_health = 0.07");
    world.heal(hero, 50.0).unwrap();
    let loaded = world.load_actor(&world.save_actor(hero).unwrap()).unwrap();
    assert_eq!(world.health(loaded), Ok(57.0));
    assert_eq!([hero, loaded].map(|actor| world.hit(actor, 40.0).unwrap().downed), [true; 2]);
}

#[test]
fn a_source_comes_back_only_over_the_actor_that_was_saved() {
    let stage = || {
        let (mut world, hero) = world_of("");
        (world.spawn(Rules::DEFAULT).unwrap(), world, hero)
    };
    let (source, mut world, hero) = stage();
    let effect = world.create_effect(&EffectDef::default()).unwrap();
    world.apply_with(hero, effect, &ApplyOptions { source, ..Default::default() }).unwrap();
    world.advance(1.0).unwrap();
    let save = world.save_actor(hero).unwrap();
    world.advance(60.0).unwrap();
    let restored_source = |world: &mut World, actor| {
        world.restore_actor(actor, &save).unwrap();
        world.effects(actor).unwrap().next().unwrap().source
    };
    assert_eq!(restored_source(&mut world, hero), source);
    assert_eq!(restored_source(&mut world, source), Actor::NONE);
    assert_eq!(restored_source(&mut stage().1, hero), Actor::NONE);
}

#[test]
fn an_idle_actor_saves_to_the_same_bytes() {
    let (mut world, hero) = world_of(
        "[rules.default]\nregen_rate = 5\nshields = [{ cap = 9, recharge_rate = 3 }, { cap = 9, start = 9, decay_rate = 3 }]",
    );
    world.hit(hero, 30.0).and(world.spend(hero, 30.0)).unwrap();
    let saves =
        [(); 2].map(|()| world.advance(60.0).and_then(|()| world.save_actor(hero)).unwrap());
    assert_eq!(saves[0], saves[1]);
}

#[test]
fn stacks_over_the_worlds_cap_leave_no_modifier_behind() {
    let file = |cap| {
        format!(
            "[effects.rage]\nstacking = 'stack'\nmax_stacks = {cap}
             modifiers = [{{ setting = 'max_stamina', add = 10 }}]"
        )
    };
    let (mut old, actor) = world_of(&file(5));
    (0..4).for_each(|_| _ = old.apply(actor, old.find_effect("rage").unwrap()).unwrap());
    assert_eq!(old.read(actor).unwrap().max_stamina, 150.0);

    let mut patched = world_of(&file(2)).0;
    let loaded = patched.load_actor(&old.save_actor(actor).unwrap()).unwrap();
    assert_eq!(patched.read(loaded).unwrap().max_stamina, 120.0);
    patched.restore(&patched.save().unwrap()).unwrap();
}
