//! The saves of each released format, which open for good. Never write their files again.

use std::path::Path;
use vitals::{
    Actor, ApplyOptions, Credit, EffectDef, HealthState, Modifier, NameKind, Rules, RulesDef,
    Setting, StaminaState, World,
};

pub const WORLD: &[u8] = include_bytes!("version-1/world.bin");
pub const ACTOR: &[u8] = include_bytes!("version-1/actor.bin");

const DEFINITIONS: &str = r#"
damage_types = ["fire"]

[rules.hero]
stage_size = [40, 60]
regen_step = 1
regen_period = 4
dash_charges = 2
dash_recharge_time = 2
shields = [{ cap = 20, start = 20, recharge_rate = 5, recharge_delay = 3 }]

[effects.burning]
damage = 2
damage_type = "fire"
stacking = "stack"
hit_flags = ["past_armor", "past_protection"]
tags = ["harmful"]
group = "element"
"#;

/// A world with the hero's definitions, one of which has no name.
pub fn stage() -> (World, vitals::Effect) {
    let mut world = World::new().unwrap();
    world.load_rules_file(DEFINITIONS).unwrap();
    let modifiers =
        vec![Modifier::add(Setting::Armor, 3.0), Modifier::multiply(Setting::MaxStamina, 2.0)];
    let charm = EffectDef { duration: vitals::FOREVER, modifiers, ..EffectDef::default() };
    let charm = world.create_effect(&charm).unwrap();
    (world, charm)
}

/// What the files hold: a world with every kind of record, and its hero.
pub fn scene() -> Result<(World, Actor), vitals::Error> {
    let (mut world, charm) = stage();
    let hero = world.spawn_with(world.find_rules("hero").unwrap(), &[charm])?;
    let small = world.create_rules(&RulesDef { max_health: 30.0, ..RulesDef::default() })?;
    let [gone, fallen, runner, frozen] = [(); 4].map(|()| world.spawn(Rules::DEFAULT).unwrap());
    let imp = world.spawn(small)?;
    world.set_friendly_fire(true);
    world.set_team(hero, 3)?;
    world.set_base(hero, Setting::TypeMultiplier, 1, 0.5)?;
    world.set_base(hero, Setting::SprintCost, 0, 9.0)?;
    let cause = world.define_name(NameKind::Cause, "brazier")?;
    let (burning, options) = (
        world.find_effect("burning").unwrap(),
        ApplyOptions { source: imp, cause, ..ApplyOptions::default() },
    );
    world.apply_with(hero, burning, &options)?;
    world.apply_with(hero, burning, &options)?;
    world.hit(hero, 75.0)?;
    world.kill(fallen, &Credit::default())?;
    world.set_sprinting(runner, true)?;
    world.spend(frozen, 100.0)?;
    world.set_paused(frozen, true)?;
    world.despawn(gone)?;
    world.advance(1.5)?;
    world.dash(hero)?;
    world.spend(hero, 50.0)?;
    world.hit(imp, 12.0)?;
    world.heal_with(imp, 4.0, &Credit::new(hero, 7))?;
    Ok((world, hero))
}

/// Checks the hero as it was saved, and as it goes on.
fn check_hero(world: &mut World, hero: Actor) {
    let it = world.read(hero).unwrap();
    assert_eq!((it.health, it.max_health, it.stage, it.shields[0]), (48.0, 100.0, 1, 0.0));
    assert_eq!((it.stamina, it.max_stamina, it.dash_charges, it.team), (150.0, 200.0, 1, 3));
    assert_eq!(world.setting(hero, Setting::Armor, 0), Ok(5.0));
    assert_eq!(world.setting(hero, Setting::SprintCost, 0), Ok(9.0));
    let burning = world.effects(hero).unwrap().nth(1).unwrap();
    assert_eq!((burning.stacks, burning.time_left), (2, 3.5));
    assert_eq!(world.name(NameKind::Cause, burning.cause), Some("brazier"));

    world.advance(7.5).unwrap();
    let it = world.read(hero).unwrap();
    assert_eq!((it.health, it.shields[0], it.stamina, it.dash_charges), (42.0, 5.0, 200.0, 2));
}

#[test]
fn a_version_1_world_opens() {
    let mut world = World::new().unwrap();
    world.restore(WORLD).unwrap();
    assert_eq!((world.time(), world.friendly_fire()), (1.5, true));
    let [hero, fallen, runner, frozen, imp] = world.actors().collect::<Vec<_>>()[..] else {
        panic!("the world has {} actors", world.actor_count());
    };
    let read = |actor| world.read(actor).unwrap();
    assert_eq!(read(fallen).health_state, HealthState::Down);
    assert_eq!((read(runner).stamina, read(runner).sprinting), (73.0, true));
    assert_eq!((read(frozen).stamina_state, read(frozen).paused), (StaminaState::WornOut, true));
    assert_eq!((read(imp).health, read(imp).protection_left), (24.0, 0.8));
    assert_eq!(world.effects(hero).unwrap().nth(1).unwrap().source, imp);
    assert_eq!(world.spawn(Rules::DEFAULT), Ok(Actor::from_bits(2 << 32 | 1)));
    check_hero(&mut world, hero);
}

#[test]
fn a_version_1_actor_opens_in_a_world_with_other_numbers() {
    let mut world = World::new().unwrap();
    world.load_rules_file("damage_types = ['frost']\n[rules.other]\n[effects.other]").unwrap();
    world.load_rules_file(DEFINITIONS).unwrap();
    let (home, charm) = stage();
    world.create_effect(&home.effect_def(charm).unwrap()).unwrap();
    world.advance(100.0).unwrap();
    let hero = world.load_actor(ACTOR).unwrap();
    check_hero(&mut world, hero);
}

#[test]
fn a_version_1_actor_names_what_a_world_lacks() {
    let mut world = World::new().unwrap();
    let before = world.checksum();
    let error = world.load_actor(ACTOR).unwrap_err().to_string();
    assert_eq!(error, "the saved actor needs the rules \"hero\", which this world lacks");
    assert_eq!(world.checksum(), before);
}

#[test]
#[ignore = "it writes the files of a new format version"]
fn keep_this_version() {
    let (world, hero) = scene().unwrap();
    let save = world.save().unwrap();
    let folder = format!("tests/saves/version-{}", crate::version(&save));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    std::fs::create_dir(&folder).expect("a version that has no files yet");
    std::fs::write(folder.join("world.bin"), save).unwrap();
    std::fs::write(folder.join("actor.bin"), world.save_actor(hero).unwrap()).unwrap();
}
