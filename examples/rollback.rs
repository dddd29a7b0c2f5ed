//! Rollback netcode with GGRS: `cargo run --example rollback`.
//!
//! Its sync test rolls the world back on every frame, plays those frames again, and fails if any
//! checksum differs. A networked session makes the same three requests.

use ggrs::{Config, GgrsRequest, PredictRepeatLast, SessionBuilder};
use vitals::{Actor, ApplyOptions, Credit, Effect, EventKind, FLICKS_PER_SECOND, Rules, World};

const FRAMES: u32 = 10_000;
const ROLLBACK: usize = 7;
const MAX_MONSTERS: usize = 12;
const RULES: &str = r#"
[rules.monster]
max_health = 30
protection_time = 0
shields = [{ cap = 10, start = 10, recharge_rate = 8, recharge_delay = 1 }]

[effects.poison]
damage = 3
period = 0.25
stacking = "stack"
"#;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Netcode;

impl Config for Netcode {
    /// A move, and whom it is aimed at.
    type Input = (u8, u8);
    type InputPredictor = PredictRepeatLast;
    /// The world's save, and the game's own state beside it.
    type State = (Vec<u8>, Arena);
    type Address = ();
}

/// Handles can be part of a game's state: a replay issues the same ones again.
#[derive(Clone, Default)]
struct Arena {
    monsters: Vec<Actor>,
    kills: u32,
}

struct Game {
    world: World,
    heroes: [Actor; 2],
    monster: Rules,
    poison: Effect,
    arena: Arena,
}

impl Game {
    fn new() -> Result<Self> {
        let mut world = World::new()?;
        let file = world.load_rules_file(RULES)?;
        let heroes = [world.spawn(Rules::DEFAULT)?, world.spawn(Rules::DEFAULT)?];
        let (monster, poison) = (file.rules[0], file.effects[0]);
        Ok(Self { world, heroes, monster, poison, arena: Arena::default() })
    }

    fn handle(&mut self, request: GgrsRequest<Netcode>) -> Result<()> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum =
                    u128::from(self.world.checksum()) << 32 | u128::from(self.arena.kills);
                cell.save(frame, Some((self.world.save()?, self.arena.clone())), Some(checksum));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                let (save, arena) = cell.load().ok_or("the frame was never saved")?;
                self.world.restore(&save)?;
                self.arena = arena;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                for (hero, (input, _)) in self.heroes.into_iter().zip(inputs) {
                    self.act(hero, input)?;
                }
                self.end_frame()?;
            }
        }
        Ok(())
    }

    fn act(&mut self, hero: Actor, (action, aim): (u8, u8)) -> Result<()> {
        let (world, monsters) = (&mut self.world, &mut self.arena.monsters);
        match (action, monsters.get(usize::from(aim))) {
            (0..4, None) => monsters.push(world.spawn(self.monster)?),
            (0..8, Some(&monster)) if world.spend(hero, 6.0)?.allowed => {
                world.hit(monster, 17.5)?;
            }
            (8, Some(&monster)) => {
                let options = ApplyOptions { source: hero, ..ApplyOptions::default() };
                world.apply_with(monster, self.poison, &options)?;
            }
            (9..12, Some(_)) => _ = world.hit(hero, 35.0)?,
            (12, _) => _ = world.heal_with(hero, 10.0, &Credit::new(hero, 0))?,
            (13, _) => _ = world.dash(hero)?,
            (14, _) => world.set_sprinting(hero, aim % 4 == 0)?,
            _ => {}
        }
        Ok(())
    }

    /// A restore drops queued events, so each frame deals with its own before it is saved.
    fn end_frame(&mut self) -> Result<()> {
        self.world.advance_flicks(FLICKS_PER_SECOND / 60)?;
        let events = self.world.take_events().iter();
        let fallen = events.filter(|event| event.kind == EventKind::Downed);
        for actor in fallen.map(|event| event.actor).collect::<Vec<_>>() {
            if self.heroes.contains(&actor) {
                self.world.revive(actor)?;
            } else {
                self.world.despawn(actor)?;
                self.arena.monsters.retain(|&monster| monster != actor);
                self.arena.kills += 1;
            }
        }
        Ok(())
    }
}

/// Plays with seeded inputs, and lets `meddle` at the game before each frame.
fn sync_test(mut meddle: impl FnMut(&mut Game)) -> Result<Game> {
    let builder = SessionBuilder::<Netcode>::new().with_check_distance(ROLLBACK);
    let (mut session, mut game) = (builder.start_synctest_session()?, Game::new()?);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..FRAMES {
        for player in 0..game.heroes.len() {
            session.add_local_input(player, (rng.u8(..64), rng.u8(..MAX_MONSTERS as u8)))?;
        }
        for request in session.advance_frame()? {
            if matches!(request, GgrsRequest::AdvanceFrame { .. }) {
                meddle(&mut game);
            }
            game.handle(request)?;
        }
    }
    Ok(game)
}

fn main() -> Result<()> {
    let kills = sync_test(|_| {})?.arena.kills;
    println!(
        "{FRAMES} frames, {ROLLBACK} rolled back on each, {kills} monsters slain, no mismatch"
    );
    Ok(())
}

#[test]
fn replays_match() {
    assert!(sync_test(|_| {}).unwrap().arena.kills > 100);
}

#[test]
fn state_that_is_not_rolled_back_is_a_mismatch() {
    let mut frames_run = 0;
    let error = sync_test(|game| {
        frames_run += 1;
        game.world.set_team(game.heroes[0], frames_run).unwrap();
    });
    let error = error.err().unwrap().downcast().unwrap();
    assert!(matches!(*error, ggrs::GgrsError::MismatchedChecksum { .. }));
}
