//! Plays the fight through the Rust API.

use std::collections::HashSet;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::str::{FromStr, SplitWhitespace};
use vitals::{
    Actor, ApplyOptions, Credit, Effect, EventKind, HitFlags, HitOptions, Outcome, Rules, Setting,
    World,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fight").join(file)
}

pub struct Player<'a> {
    pub world: World,
    pub event_kinds: HashSet<EventKind>,
    pub outcomes: HashSet<Outcome>,
    actors: [Actor; 256],
    save: Vec<u8>,
    words: SplitWhitespace<'a>,
}

impl<'a> Player<'a> {
    /// Plays `commands`, and shows the world to `after_each` after every one.
    pub fn play(commands: &'a str, mut after_each: impl FnMut(&mut World)) -> Self {
        let mut player = Self {
            world: World::new().unwrap(),
            event_kinds: HashSet::new(),
            outcomes: HashSet::new(),
            actors: [Actor::NONE; 256],
            save: Vec::new(),
            words: "".split_whitespace(),
        };
        for (number, line) in (1..).zip(commands.lines()) {
            player.words = line.split_whitespace();
            player.command().unwrap_or_else(|error| panic!("line {number}, {line}: {error}"));
            assert_eq!(player.words.next(), None, "line {number} is too long");
            after_each(&mut player.world);
        }
        player
    }

    fn command(&mut self) -> Result<()> {
        match self.word() {
            "load_rules_file" => {
                let bytes = std::fs::read(path(self.word()))?;
                self.world.load_rules_file(bytes)?;
            }
            "advance" => {
                let seconds = self.number();
                self.world.advance(seconds)?;
                self.take_events();
            }
            "advance_flicks" => {
                let flicks = self.number();
                self.world.advance_flicks(flicks)?;
                self.take_events();
            }
            "set_friendly_fire" => {
                let allowed = self.switch();
                self.world.set_friendly_fire(allowed);
            }
            "save" => self.save = self.world.save()?,
            "restore" => self.world.restore(&self.save)?,
            "spawn" => {
                let (position, rules): (usize, _) = (self.number(), self.rules());
                self.actors[position] = self.world.spawn(rules)?;
            }
            "spawn_with" => {
                let (position, rules, effect): (usize, _, _) =
                    (self.number(), self.rules(), self.effect());
                self.actors[position] = self.world.spawn_with(rules, &[effect])?;
            }
            "load_actor" => {
                let (position, original): (usize, _) = (self.number(), self.actor());
                self.actors[position] = self.world.load_actor(&self.world.save_actor(original)?)?;
            }
            "hit_many" => {
                let (actors, amount) = ([self.actor(), self.actor(), self.actor()], self.number());
                self.world.hit_many(&actors, &[amount; 3], &[], |_, result| {
                    self.outcomes.insert(result.outcome);
                })?;
            }
            command => {
                let actor = self.actor();
                match self.attempt(command, actor)? {
                    Some(outcome) => drop(self.outcomes.insert(outcome)),
                    None => self.change(command, actor)?,
                }
            }
        }
        Ok(())
    }

    /// The commands on an actor that have an outcome.
    fn attempt(&mut self, command: &str, actor: Actor) -> Result<Option<Outcome>> {
        Ok(Some(match command {
            "hit" => {
                let amount = self.number();
                self.world.hit(actor, amount)?.outcome
            }
            "hit_with" => {
                let amount = self.number();
                let options = HitOptions {
                    source: self.actor(),
                    cause: self.number(),
                    damage_type: self.number(),
                    flags: HitFlags::from_bits_retain(self.number()),
                    penetration_share: self.number(),
                    penetration: self.number(),
                    protection_time: self.number(),
                    ..HitOptions::default()
                };
                self.world.hit_with(actor, amount, &options)?.outcome
            }
            "kill" => {
                let credit = self.credit();
                self.world.kill(actor, &credit)?.outcome
            }
            "heal" => {
                let (amount, credit) = (self.number(), self.credit());
                self.world.heal_with(actor, amount, &credit)?.outcome
            }
            "revive" => self.world.revive(actor)?,
            "protect" => {
                let seconds = self.number();
                self.world.protect(actor, seconds)?
            }
            "add_shield" => {
                let (layer, amount) = (self.number(), self.number());
                self.world.add_shield(actor, layer, amount)?.outcome
            }
            "spend" => {
                let cost = self.number();
                self.world.spend(actor, cost)?.outcome
            }
            "add_stamina" => {
                let amount = self.number();
                self.world.add_stamina(actor, amount)?.outcome
            }
            "dash" => self.world.dash(actor)?.outcome,
            "apply" => {
                let effect = self.effect();
                let options = ApplyOptions {
                    source: self.actor(),
                    cause: self.number(),
                    duration: self.number(),
                    ..ApplyOptions::default()
                };
                self.world.apply_with(actor, effect, &options)?
            }
            _ => return Ok(None),
        }))
    }

    /// The other commands on an actor.
    fn change(&mut self, command: &str, actor: Actor) -> Result<()> {
        Ok(match command {
            "despawn" => self.world.despawn(actor),
            "restore_actor" => {
                let original = self.actor();
                self.world.restore_actor(actor, &self.world.save_actor(original)?)
            }
            "set_team" => {
                let team = self.number();
                self.world.set_team(actor, team)
            }
            "set_paused" => {
                let paused = self.switch();
                self.world.set_paused(actor, paused)
            }
            "set_rules" => {
                let rules = self.rules();
                self.world.set_rules(actor, rules)
            }
            "carry_over" => self.world.carry_over(actor),
            "set_sprinting" => {
                let wish = self.switch();
                self.world.set_sprinting(actor, wish)
            }
            "remove_effect" => {
                let effect = self.effect();
                self.world.remove_effect(actor, effect).map(drop)
            }
            "remove_tagged" => {
                let tags = self.number();
                self.world.remove_tagged(actor, tags).map(drop)
            }
            "clear_effects" => self.world.clear_effects(actor).map(drop),
            "set_base" => {
                let (setting, index, value) = (self.setting(), self.number(), self.number());
                self.world.set_base(actor, setting, index, value)
            }
            "clear_base" => {
                let (setting, index) = (self.setting(), self.number());
                self.world.clear_base(actor, setting, index)
            }
            _ => return Err("unknown command".into()),
        }?)
    }

    fn take_events(&mut self) {
        self.event_kinds.extend(self.world.take_events().iter().map(|event| event.kind));
    }

    fn word(&mut self) -> &'a str {
        self.words.next().expect("another word")
    }

    fn number<T: FromStr<Err: Debug>>(&mut self) -> T {
        self.word().parse().unwrap()
    }

    fn switch(&mut self) -> bool {
        self.word() == "1"
    }

    fn actor(&mut self) -> Actor {
        let position: usize = self.number();
        self.actors[position]
    }

    fn credit(&mut self) -> Credit {
        Credit::new(self.actor(), self.number())
    }

    fn setting(&mut self) -> Setting {
        Setting::from_number(self.number()).unwrap()
    }

    fn rules(&mut self) -> Rules {
        let name = self.word();
        self.world.find_rules(name).expect(name)
    }

    fn effect(&mut self) -> Effect {
        let name = self.word();
        self.world.find_effect(name).expect(name)
    }
}
