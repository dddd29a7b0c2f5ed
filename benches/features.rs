//! What each feature costs through the Rust API: `cargo xtask bench rust`.

use cpu_time::ThreadTime;
use std::hint::black_box;
use vitals::{Actor, Effect, EffectDef, Error, HitOptions, Modifier, Rules, Setting, World};

const SIZES: [usize; 3] = [100, 10_000, 1_000_000];
const PRESET: &str = include_str!("../examples/presets/floors.toml");

struct Crowd {
    world: World,
    actors: Vec<Actor>,
    amounts: Vec<f64>,
    poison: Effect,
    armor: Effect,
}

type Feature = fn(&mut Crowd) -> Result<(), Error>;

impl Crowd {
    fn new(count: usize) -> Result<Self, Error> {
        let mut world = World::new()?;
        let poison = world.create_effect(&EffectDef { damage: 3.0, ..Default::default() })?;
        let modifiers = vec![Modifier::add(Setting::Armor, 1.0)];
        let armor = world.create_effect(&EffectDef { modifiers, ..Default::default() })?;
        let actors = (0..count).map(|_| world.spawn(Rules::DEFAULT)).collect::<Result<_, _>>()?;
        Ok(Self { world, actors, amounts: vec![5.5; count], poison, armor })
    }

    fn each<T>(
        &mut self,
        call: impl Fn(&mut World, Actor) -> Result<T, Error>,
    ) -> Result<(), Error> {
        self.actors
            .iter()
            .try_for_each(|&actor| call(&mut self.world, actor).map(|it| _ = black_box(it)))
    }

    fn apply_and_remove(&mut self, effect: Effect) -> Result<(), Error> {
        self.each(|world, actor| {
            world.apply(actor, effect).and_then(|_| world.remove_effect(actor, effect))
        })
    }

    /// The median of several rounds, in nanoseconds of processor time for each actor.
    fn time(&mut self, feature: Feature) -> Result<f64, Error> {
        let (start, count) = (self.world.save()?, self.actors.len());
        // Reading the clock takes a system call, which small crowds would notice.
        let overhead = (0..100).map(|_| ThreadTime::now().elapsed()).min().unwrap_or_default();
        let mut rounds = Vec::new();
        for _ in 0..(1_000_000 / count).clamp(5, 500) {
            self.world.restore(&start)?;
            let began = ThreadTime::now();
            feature(self)?;
            rounds.push(began.elapsed().saturating_sub(overhead));
        }
        self.world.restore(&start)?;
        rounds.sort();
        Ok(rounds[rounds.len() / 2].as_secs_f64() * 1e9 / count as f64)
    }
}

const FEATURES: &[(&str, Feature)] = &[
    ("hit", |crowd| crowd.each(|world, actor| world.hit(actor, black_box(5.5)))),
    ("hit with a source and a cause", |crowd| {
        let options = HitOptions { source: crowd.actors[0], cause: 3, ..Default::default() };
        crowd.each(|world, actor| world.hit_with(actor, 5.5, black_box(&options)))
    }),
    ("hit_many", |crowd| crowd.world.hit_many(&crowd.actors, &crowd.amounts, &[], |_, _| ())),
    ("heal", |crowd| crowd.each(|world, actor| world.heal(actor, black_box(5.5)))),
    ("spend", |crowd| crowd.each(|world, actor| world.spend(actor, black_box(5.5)))),
    ("start a sprint", |crowd| crowd.each(|world, actor| world.set_sprinting(actor, true))),
    ("first dash", |crowd| crowd.each(World::dash)),
    ("apply and remove a poison", |crowd| crowd.apply_and_remove(crowd.poison)),
    ("apply and remove a modifier", |crowd| crowd.apply_and_remove(crowd.armor)),
    ("despawn and spawn", |crowd| {
        crowd.each(|world, actor| world.despawn(actor).and_then(|()| world.spawn(Rules::DEFAULT)))
    }),
    ("health", |crowd| crowd.each(|world, actor| world.health(actor))),
    ("read", |crowd| crowd.each(|world, actor| world.read(actor))),
    ("hud", |crowd| crowd.each(|world, actor| world.hud(actor))),
    ("save and restore an actor", |crowd| {
        crowd.each(|world, actor| {
            let mut bytes = [0; 128];
            let size = world.save_actor_into(actor, &mut bytes)?;
            world.restore_actor(actor, &bytes[..size])
        })
    }),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut crowds = SIZES.into_iter().map(Crowd::new).collect::<Result<Vec<_>, _>>()?;
    println!("\nEach feature in Rust, in ns per actor\n");
    println!("| {:<32} | {:>9} | {:>9} | {:>9} |", "actors", SIZES[0], SIZES[1], SIZES[2]);
    println!("|{:-<34}|{:->11}|{:->11}|{:->11}|", "", ":", ":", ":");
    for &(name, feature) in FEATURES {
        let times =
            crowds.iter_mut().map(|crowd| crowd.time(feature)).collect::<Result<Vec<_>, _>>()?;
        println!("| {name:<32} | {:>9.1} | {:>9.1} | {:>9.1} |", times[0], times[1], times[2]);
    }
    let began = ThreadTime::now();
    for _ in 0..1000 {
        World::new()?.load_rules_file(PRESET)?;
    }
    println!("\nLoading the floors preset takes {:.0} µs.", began.elapsed().as_secs_f64() * 1e3);
    Ok(())
}
