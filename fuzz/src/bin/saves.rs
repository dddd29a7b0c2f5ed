//! Saves of worlds and actors. Each input gets a good seal, to reach the checks behind it.

#![no_main]

use std::sync::LazyLock;
use vitals::World;
use vitals_fuzz::{exercise, restored, seal};

/// The magic and the version.
const HEADER: usize = 12;

/// It has the definitions that the seed actor needs, and one actor to overwrite.
static HOME: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut world = restored(include_bytes!("../../../tests/saves/version-1/world.bin"));
    let others: Vec<_> = world.actors().skip(1).collect();
    others.into_iter().for_each(|actor| world.despawn(actor).unwrap());
    world.save().unwrap()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut world, mut save) = (restored(&HOME), input.to_vec());
    seal(&mut save);
    if save != input {
        assert!(world.restore(input).is_err() && world.load_actor(input).is_err());
    }
    if world.restore(&save).is_ok() {
        let again = world.save().unwrap();
        let is_current = again[..HEADER] == save[..HEADER];
        assert!(!is_current || again == save, "two saves stand for one world");
        exercise(&mut world);
    } else if loads_as_an_actor(&mut world, &save) {
        exercise(&mut world);
    } else {
        assert!(world.save().unwrap() == *HOME, "a refused save changed the world");
    }
});

fn loads_as_an_actor(world: &mut World, save: &[u8]) -> bool {
    let resident = world.actors().next().unwrap();
    let loads = world.load_actor(save).is_ok();
    assert_eq!(world.restore_actor(resident, save).is_ok(), loads);
    loads
}
