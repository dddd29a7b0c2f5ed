//! What a save, a restore and a checksum cost for each actor: `cargo xtask bench saves`.

use cpu_time::ThreadTime;
use std::hint::black_box;

use vitals::{Actor, Effect, Rules, World};

const CAST: &str = include_str!("../tests/fight/rules.toml");
const RAID_SOURCE: &str = include_str!("c/raid.hpp");
const ROUNDS: usize = 51;
const ACTORS_PER_ROUND: usize = 100_000;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Spawn = fn(&mut World, usize) -> Result<Actor>;

fn default(world: &mut World, _: usize) -> Result<Actor> {
    Ok(world.spawn(Rules::DEFAULT)?)
}

/// Shields, stages or regeneration, and an effect.
fn elaborate(world: &mut World, number: usize) -> Result<Actor> {
    let rules = Rules::from_bits(2 + number as u32 % (world.rules_count() - 1));
    let effect = Effect::from_bits(1 + number as u32 % world.effect_count());
    Ok(world.spawn_with(rules, &[effect])?)
}

/// One of the raid's four kinds, with its gear.
fn raider(world: &mut World, number: usize) -> Result<Actor> {
    let rules = world.find_rules(["grunt", "brute", "mage", "knight"][number % 4]);
    let (rules, gear) = rules.zip(world.find_effect("gear")).ok_or("no raid rules")?;
    Ok(world.spawn_with(rules, &[gear])?)
}

/// A world in mid-battle, so that neighbours are in different states.
fn battle(count: usize, rules: &str, spawn: Spawn) -> Result<World> {
    let (mut world, mut rng) = (World::new()?, fastrand::Rng::with_seed(1));
    world.load_rules_file(rules)?;
    let actors = (0..count).map(|number| spawn(&mut world, number)).collect::<Result<Vec<_>>>()?;
    for _ in 0..200 {
        for _ in 0..count / 50 {
            world.hit(actors[rng.usize(..count)], rng.f64() * 60.0)?;
            world.spend(actors[rng.usize(..count)], rng.f64() * 60.0)?;
        }
        world.advance(1.0 / 60.0)?;
        world.take_events();
    }
    Ok(world)
}

/// The median of several rounds, in nanoseconds of processor time for each actor.
fn time(count: usize, mut work: impl FnMut()) -> f64 {
    let repeats = ACTORS_PER_ROUND / count;
    let mut rounds = [(); ROUNDS].map(|()| {
        let start = ThreadTime::now();
        (0..repeats).for_each(|_| work());
        start.elapsed()
    });
    rounds.sort();
    rounds[ROUNDS / 2].as_nanos() as f64 / (repeats * count) as f64
}

fn main() -> Result<()> {
    println!("Nanoseconds and bytes for each actor\n");
    println!("| actors            |   save | restore | checksum | saved | in memory |");
    println!("|-------------------|-------:|--------:|---------:|------:|----------:|");
    let raid = RAID_SOURCE.split_once("R\"(").and_then(|it| it.1.split_once(")\""));
    let raid = raid.ok_or("no raid rules")?.0;
    let kinds: [(_, _, Spawn); 3] =
        [("default", CAST, default), ("raid", raid, raider), ("elaborate", CAST, elaborate)];
    for (kind, rules, spawn) in kinds {
        for count in [1_000, 100_000] {
            let mut world = battle(count, rules, spawn)?;
            let memory = world.memory() / count;
            let mut bytes = world.save()?;
            let save = time(count, || _ = world.save_into(black_box(&mut bytes)).unwrap());
            let restore = time(count, || world.restore(black_box(&bytes)).unwrap());
            let checksum = time(count, || _ = black_box(black_box(&world).checksum()));
            let (label, size) = (format!("{count} {kind}"), bytes.len() / count);
            println!(
                "| {label:<17} | {save:>6.1} | {restore:>7.1} | {checksum:>8.1} | {size:>5} | {memory:>9} |"
            );
        }
    }
    Ok(())
}
