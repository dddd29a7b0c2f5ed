use crate::support::*;
use vitals::*;

#[test]
fn a_stale_handle_never_reaches_another_actor() {
    let Game { mut world, hero, rules } = Game::default();
    world.heal(hero, 50.0).unwrap();
    world.despawn(hero).unwrap();
    assert_eq!((world.exists(hero), world.actor_count()), (false, 0));
    let heir = world.spawn(rules).unwrap();
    assert_eq!((heir.index(), world.actors().collect::<Vec<_>>()), (hero.index(), vec![heir]));
    for handle in
        [hero, Actor::NONE, Actor::from_bits(u64::MAX), Actor::from_bits(heir.to_bits() + 1)]
    {
        assert_eq!(world.hit(handle, 5.0), Err(Error::StaleActor));
        assert_eq!(world.despawn(handle), Err(Error::StaleActor));
    }
    world.hit(heir, 30.0).unwrap();
    world.advance(0.0).unwrap();
    assert_eq!(world.health(heir), Ok(72.0));
}

#[test]
fn a_restore_voids_later_handles_and_a_replay_issues_them_again() {
    let Game { mut world, rules, .. } = Game::default();
    let saved = world.save().unwrap();
    let issue = |world: &mut World| {
        (world.spawn(rules).unwrap(), world.create_effect(&EffectDef::default()).unwrap())
    };
    let (actor, effect) = issue(&mut world);
    world.restore(&saved).unwrap();
    assert_eq!((world.exists(actor), world.effect_def(effect)), (false, Err(Error::UnknownEffect)));
    assert_eq!(issue(&mut world), (actor, effect));
}

#[test]
fn bad_time_steps_are_refused() {
    let mut world = World::new().unwrap();
    for step in [-1.0, -1e-30, f64::NAN, f64::INFINITY, 3600.001] {
        assert_eq!(world.advance(step).unwrap_err().status(), Status::BadTimeStep);
    }
    assert_eq!(
        world.advance_flicks(-FLICKS_PER_SECOND).unwrap_err().to_string(),
        "a time step must be from 0 to 3600 seconds, not -1"
    );
    world.advance(-0.0).unwrap();
    world.advance(3600.0).unwrap();
    assert_eq!((world.time(), world.flicks()), (3600.0, 3600 * FLICKS_PER_SECOND));
}

#[test]
fn every_setting_takes_the_ends_of_its_range_and_nothing_past_them() {
    let beyond = |info: &SettingInfo| {
        let step = if info.unit.is_whole() { 1.0 } else { 0.000001 };
        let below = if info.min > 0.0 && !info.unit.is_whole() {
            info.min * 0.4
        } else {
            info.min * 1.001 - step
        };
        [below, (info.max + step).max(info.max.next_up()), f64::NAN, f64::NEG_INFINITY]
    };
    for setting in Setting::ALL {
        let (info, mut def) = (setting.info(), RulesDef::default());
        assert_eq!(
            (def.get(setting, 0), Setting::named(info.name)),
            (Ok(info.default), Some(setting))
        );
        let last = info.shape.count() - 1;
        for value in [info.min, info.max] {
            def.set(setting, last, value).unwrap();
            assert_eq!(def.get(setting, last), Ok(value));
        }
        for value in beyond(info) {
            let message = def.set(setting, 0, value).unwrap_err().to_string();
            assert!(
                message.contains(info.name) && message.contains(&info.allowed().to_string()),
                "{message}"
            );
        }
        assert!(
            def.set(setting, last + 1, info.default).is_err()
                && def.get(setting, last + 1).is_err()
        );
    }
    for setting in EffectSetting::ALL {
        let (info, mut def) = (setting.info(), EffectDef::default());
        assert_eq!(
            (def.get(setting), EffectSetting::named(info.name)),
            (info.default, Some(setting))
        );
        assert!(
            [info.min, info.max]
                .iter()
                .all(|&value| def.set(setting, value).is_ok() && def.get(setting) == value)
        );
        assert!(
            beyond(info).iter().all(|&value| def.set(setting, value).is_err()),
            "{}",
            info.name
        );
    }
}

#[test]
fn a_refused_definition_is_named_with_its_range() {
    let mut world = World::new().unwrap();
    let error = world.create_rules(&RulesDef { stamina_refill_rate: 0.0, ..bare() }).unwrap_err();
    assert_eq!(
        error.to_string(),
        "stamina_refill_rate must be from 0.000001 to 1e12 a second, not 0"
    );
    assert_eq!(
        world.create_rules(&RulesDef { stage_size: [1e12; 8], ..bare() }),
        Err(Error::StagesTooLarge)
    );
    assert_eq!(
        EffectDef { period: 0.0, ..Default::default() }.check().unwrap_err().status(),
        Status::BadSetting
    );
    assert_eq!(
        (world.rules_count(), world.spawn(Rules::from_bits(2))),
        (1, Err(Error::UnknownRules))
    );
}

#[test]
fn definitions_and_numbers_go_by_name() {
    let mut world = World::new().unwrap();
    let (named, unnamed) = (
        world.define_effect("Gift ☠", &lasting(&[])).unwrap(),
        world.create_effect(&lasting(&[])).unwrap(),
    );
    assert_eq!(
        (world.find_effect("Gift ☠"), world.find_effect(""), world.effect_count()),
        (Some(named), None, 2)
    );
    assert_eq!((world.effect_name(named), world.effect_name(unnamed)), (Ok("Gift ☠"), Ok("")));
    assert_eq!(
        (world.find_rules("default"), world.rules_name(Rules::DEFAULT)),
        (Some(Rules::DEFAULT), Ok("default"))
    );
    for name in ["", "two\nlines", "nul\0"] {
        assert_eq!(world.define_rules(name, &bare()), Err(Error::BadName));
    }
    for (kind, number) in NameKind::ALL.into_iter().zip([1, 0, 1, limits::FIRST_NAMED_CAUSE]) {
        let numbers = ["fire", "ice", "fire"].map(|name| world.define_name(kind, name).unwrap());
        assert_eq!(numbers, [number, number + 1, number]);
        assert_eq!(
            (world.find_name(kind, "ice"), world.name(kind, number), world.name(kind, number + 2)),
            (Some(number + 1), Some("fire"), None)
        );
    }
}

#[test]
fn a_batch_with_a_bad_option_or_length_does_nothing() {
    let Game { mut world, hero, .. } = Game::default();
    let options = [HitOptions::default(), HitOptions { damage_type: 99, ..Default::default() }];
    assert!(world.hit_many(&[hero; 2], &[5.0; 2], &options, |_, _| ()).is_err());
    assert_eq!(
        world.hit_many(&[hero; 3], &[5.0; 3], &[options[0]; 2], |_, _| ()),
        Err(Error::LengthMismatch)
    );
    assert_eq!(world.spend_many(&[hero; 2], &[5.0], |_, _| ()), Err(Error::LengthMismatch));
    assert_eq!(world.take_events(), []);
}
