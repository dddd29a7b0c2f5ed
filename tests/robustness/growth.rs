//! Memory stops growing, and a warm world stops allocating.

use crate::{heap, skirmish, stage};
use fastrand::Rng;
use vitals::limits::{EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR};
use vitals::{Actor, Credit, Event, EventKind, Rules, World};

const CAST: usize = 20;

/// The bytes gained in 22 hours, after 2 to warm up, with a spawn and a despawn every 3 seconds.
fn growth_in_a_day(mut each_step: impl FnMut(&mut World)) -> (isize, World) {
    let (mut world, mut cast, mut rng) = (stage(), [Actor::NONE; CAST], Rng::with_seed(1));
    let mut play = |hours| {
        for _ in 0..hours * 1200 {
            skirmish(&mut world, &mut cast, &mut rng);
            world.advance(3.0).unwrap();
            each_step(&mut world);
        }
    };
    play(2);
    let held = heap::measure(|| play(22)).1.held;
    assert_eq!(world.time(), 24.0 * 3600.0);
    (held, world)
}

/// An actor's room for effects and modifiers is kept for reuse, and so creeps up to the most that
/// any ever had. One byte leaked for each spawn would be more than this.
const CREEP: isize = 16 * 1024;

#[test]
fn a_day_of_spawning_and_despawning_does_not_grow() {
    let (growth, world) = growth_in_a_day(|world| _ = world.take_events());
    assert!(growth < CREEP, "it grew by {growth} bytes");
    assert!(world.actors().all(|actor| actor.index() < CAST));
}

#[test]
fn a_game_that_never_reads_its_events_does_not_grow() {
    let (growth, mut world) = growth_in_a_day(|_| {});
    assert!(growth < CREEP, "it grew by {growth} bytes");
    let events: &[Event] = world.take_events();
    assert!(events.len() <= EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR * CAST + 1);
    assert_eq!(events.last().unwrap().kind, EventKind::EventsLost);
}

#[test]
fn a_moment_that_never_closes_does_not_grow() {
    let mut world = World::new().unwrap();
    let hero = world.spawn(Rules::DEFAULT).unwrap();
    let mut play = |rounds| {
        for cause in 0..rounds {
            let extra = world.spawn(Rules::DEFAULT).unwrap();
            world.heal(extra, 1.0).unwrap();
            world.heal_with(hero, 1.0, &Credit::new(extra, cause)).unwrap();
            world.despawn(extra).unwrap();
        }
    };
    play(2_000);
    assert_eq!(heap::measure(|| play(100_000)).1.held, 0);
}

#[test]
fn reserving_for_each_wave_does_not_copy_the_world_each_time() {
    let mut world = World::new().unwrap();
    let mut wave = || {
        world.reserve(5).unwrap();
        (0..5).for_each(|_| _ = world.spawn(Rules::DEFAULT).unwrap());
    };
    let requests = heap::measure(|| (0..2000).for_each(|_| wave())).1.requests;
    assert!(requests < 500, "2000 waves allocated {requests} times");
}

#[test]
fn a_warm_rollback_allocates_nothing() {
    let (mut world, mut cast, mut rng) = (stage(), [Actor::NONE; 300], Rng::with_seed(1));
    (0..1000).for_each(|_| skirmish(&mut world, &mut cast, &mut rng));
    let (start, mut buffer) = (world.save().unwrap(), vec![0; 1 << 20]);
    let mut replay = || {
        let (mut cast, mut rng) = (cast, rng.clone());
        world.restore(&start).unwrap();
        for _ in 0..8 {
            skirmish(&mut world, &mut cast, &mut rng);
            world.advance(0.125).unwrap();
            world.take_events();
            world.save_into(&mut buffer).unwrap();
        }
        world.checksum()
    };
    let warm = (0..100).map(|_| replay()).last();
    let (checksum, usage) = heap::measure(|| (0..20).map(|_| replay()).last());
    assert_eq!((checksum, usage.requests), (warm, 0));
}

#[test]
fn plain_actors_are_warm_after_two_restores() {
    let mut world = World::new().unwrap();
    (0..1000).for_each(|_| _ = world.spawn(Rules::DEFAULT).unwrap());
    let mut save = world.save().unwrap();
    let mut cycle = || {
        world.save_into(&mut save).unwrap();
        world.restore(&save).unwrap();
        world.checksum()
    };
    assert_eq!(cycle(), cycle());
    assert_eq!(heap::measure(|| (cycle(), cycle())).1.requests, 0);
}
