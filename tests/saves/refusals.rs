//! Bytes that are no good save are refused, by name and without a change.

use crate::forge::{TIME_AT, patched};
use crate::released::{ACTOR, WORLD, scene};
use crate::{VERSION_AT, version};
use vitals::{Error, Rules, Status, World};

/// What the world of the committed save says to `bytes`, as a world's save and as an actor's.
fn refusals(world: &mut World, bytes: &[u8]) -> [Error; 2] {
    let (before, resident) = (world.checksum(), world.actors().next().unwrap());
    let errors = [world.restore(bytes).unwrap_err(), world.load_actor(bytes).unwrap_err()];
    assert_eq!(world.restore_actor(resident, bytes), Err(errors[1]));
    assert_eq!(world.checksum(), before);
    errors
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let (mut world, _) = scene().unwrap();
    let known = version(&world.save().unwrap());
    for (kind, save) in [WORLD, ACTOR].into_iter().enumerate() {
        // A newer format may be sealed another way, so its seal is not looked at.
        let newer = [&save[..VERSION_AT], &(known + 1).to_le_bytes()].concat();
        let error = refusals(&mut world, &newer)[kind];
        assert_eq!(error, Error::NewerSave { found: known + 1, known });
        assert!(error.to_string().contains(&format!("version {}", known + 1)));
    }
}

#[test]
fn one_kind_of_save_is_not_the_other() {
    let mut world = scene().unwrap().0;
    assert_eq!(world.restore(ACTOR), Err(Error::NotASave));
    assert_eq!(world.load_actor(WORLD), Err(Error::NotASave));
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    let mut world = scene().unwrap().0;
    for (kind, save) in [WORLD, ACTOR].into_iter().enumerate() {
        for offset in 0..save.len() {
            let expected = if offset < VERSION_AT { Error::NotASave } else { Error::DamagedSave };
            assert_eq!(refusals(&mut world, &save[..offset])[kind], expected);
            for bit in 0..8 {
                let mut flipped = save.to_vec();
                flipped[offset] ^= 1 << bit;
                let error = refusals(&mut world, &flipped)[kind];
                assert!(error == expected || error.status() == Status::NewerSave);
            }
        }
    }
}

/// So one state has one save, and worlds with equal states have equal checksums.
#[test]
fn a_sealed_change_is_refused_or_is_exactly_another_world() {
    let ((mut world, hero), mut refused) = (scene().unwrap(), 0);
    world.set_time_scale(hero, 0.3).unwrap();
    world.set_base(hero, vitals::Setting::MaxStamina, 0, 5.0).unwrap();
    let save = world.save().unwrap();
    for offset in TIME_AT..save.len() - 8 {
        for byte in [0, 1, 2, 0x7f, 0xff, save[offset].wrapping_add(1)] {
            let (forged, before) = (patched(&save, offset, &[byte]), world.checksum());
            if let Err(error) = world.restore(&forged) {
                assert_eq!((error.status(), world.checksum()), (Status::ImpossibleSave, before));
                refused += 1;
            } else {
                assert!(world.save().unwrap() == forged, "{byte} at {offset}");
                world.advance(2.0).ok();
            }
        }
    }
    assert!(refused > save.len());
}

#[test]
fn an_impossible_state_is_named() {
    let mut world = World::new().unwrap();
    world.spawn(Rules::DEFAULT).unwrap();
    let gone = world.spawn(Rules::DEFAULT).unwrap();
    world.despawn(gone).unwrap();
    world.advance(1.0).unwrap();
    let save = world.save().unwrap();
    // From the end: the seal, the list of vacant slots, the vacant slot and the actor.
    let (vacancy, actor) = (save.len() - 8 - 4, save.len() - 8 - 4 - 6 - 36);
    let name = save.windows(7).position(|bytes| bytes == b"default").unwrap();
    let cases: [(usize, &[u8], &str); 12] = [
        (VERSION_AT, &[0], "version"),
        (TIME_AT, &(-1i64).to_le_bytes(), "time"),
        (TIME_AT + 12, &[0], "number of vacant slots"),
        (name, b"x", "defaults"),
        (actor - 6, &[0], "generation"),
        (actor - 2, &[2], "rules"),
        (actor, &0i64.to_le_bytes(), "health"),
        (actor, &100_000_001i64.to_le_bytes(), "health"),
        (actor + 8, &0i64.to_le_bytes(), "protection"),
        (actor + 16, &99_999_999i64.to_le_bytes(), "stamina"),
        (actor + 35, &[8], "actor flags"),
        (vacancy, &[0], "vacant slot"),
    ];
    for (offset, bytes, what) in cases {
        assert_eq!(world.restore(&patched(&save, offset, bytes)), Err(Error::ImpossibleSave(what)));
    }
}

#[test]
fn names_are_not_given_twice() {
    let mut world = World::new().unwrap();
    let file = "damage_types = ['typeA', 'typeB']\n[rules.ruleA]\n[rules.ruleB]";
    world.load_rules_file(file).unwrap();
    let save = world.save().unwrap();
    for name in [b"typeB", b"ruleB"] {
        let last_letter = save.windows(5).position(|bytes| bytes == name).unwrap() + 4;
        let forged = patched(&save, last_letter, b"A");
        assert_eq!(world.restore(&forged), Err(Error::ImpossibleSave("name")));
    }
}
