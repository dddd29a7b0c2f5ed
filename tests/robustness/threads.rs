//! Worlds share nothing.

use crate::{skirmish, stage};
use fastrand::Rng;
use std::sync::Barrier;
use std::thread;
use vitals::{Actor, World};

const THREADS: u64 = 8;

fn play(mut world: World, seed: u64) -> World {
    let (mut cast, mut rng) = ([Actor::NONE; 20], Rng::with_seed(seed));
    for _ in 0..3000 {
        skirmish(&mut world, &mut cast, &mut rng);
        world.advance(0.1).unwrap();
    }
    world
}

#[test]
fn worlds_on_separate_threads_end_as_they_do_alone() {
    let start = &Barrier::new(THREADS as usize);
    thread::scope(|scope| {
        let launch = |seed| {
            let world = stage();
            scope.spawn(move || {
                start.wait();
                play(world, seed)
            })
        };
        let threads: Vec<_> = (0..THREADS).map(launch).collect();
        for (seed, thread) in (0..).zip(threads) {
            let (mut alone, mut together) = (play(stage(), seed), thread.join().unwrap());
            assert_eq!(together.checksum(), alone.checksum());
            assert!(together.take_events() == alone.take_events());
        }
    });
}

#[test]
fn many_threads_can_read_one_world() {
    let world = play(stage(), 1);
    let read = || {
        let readings: Vec<_> = world.actors().map(|actor| world.read(actor)).collect();
        (world.save(), readings)
    };
    thread::scope(|scope| {
        for reader in [(); THREADS as usize].map(|()| scope.spawn(read)) {
            assert!(reader.join().unwrap() == read());
        }
    });
}
