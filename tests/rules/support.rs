//! One actor in a world of its own, with calls that are not expected to fail.

use vitals::*;

pub struct Game {
    pub world: World,
    pub hero: Actor,
    pub rules: Rules,
}

/// Rules without armor, minimum damage or protection, so that hits count as they are.
pub fn bare() -> RulesDef {
    RulesDef { armor: 0.0, min_damage: 0.0, protection_time: 0.0, ..Default::default() }
}

pub fn flagged(flags: HitFlags) -> HitOptions {
    HitOptions { flags, ..Default::default() }
}

pub fn lasting(modifiers: &[Modifier]) -> EffectDef {
    EffectDef { duration: FOREVER, modifiers: modifiers.to_vec(), ..Default::default() }
}

/// `values`, followed by `rest`.
pub fn first<const N: usize>(values: &[f64], rest: f64) -> [f64; N] {
    std::array::from_fn(|index| values.get(index).copied().unwrap_or(rest))
}

impl Default for Game {
    fn default() -> Self {
        Self::new(RulesDef::default())
    }
}

impl Game {
    pub fn new(def: RulesDef) -> Self {
        let mut world = World::new().unwrap();
        let rules = world.define_rules("hero", &def).unwrap();
        let hero = world.spawn(rules).unwrap();
        Self { world, hero, rules }
    }

    /// An actor that is open to hits, with that much left of 100, and no events.
    pub fn with_health(def: RulesDef, health: f64) -> Self {
        Self::new(RulesDef { start_health: health / 100.0, ..def })
    }

    pub fn read(&self) -> Reading {
        self.world.read(self.hero).unwrap()
    }

    pub fn hud(&self) -> Hud {
        self.world.hud(self.hero).unwrap()
    }

    pub fn health(&self) -> f64 {
        self.world.health(self.hero).unwrap()
    }

    pub fn stamina(&self) -> f64 {
        self.world.stamina(self.hero).unwrap()
    }

    pub fn hit(&mut self, amount: f64) -> HitResult {
        self.world.hit(self.hero, amount).unwrap()
    }

    pub fn hit_with(&mut self, amount: f64, options: HitOptions) -> HitResult {
        self.world.hit_with(self.hero, amount, &options).unwrap()
    }

    pub fn heal(&mut self, amount: f64) -> HealResult {
        self.world.heal(self.hero, amount).unwrap()
    }

    pub fn spend(&mut self, cost: f64) -> SpendResult {
        self.world.spend(self.hero, cost).unwrap()
    }

    pub fn sprint(&mut self, wish: bool) {
        self.world.set_sprinting(self.hero, wish).unwrap();
    }

    pub fn dash(&mut self) -> SpendResult {
        self.world.dash(self.hero).unwrap()
    }

    pub fn add_shield(&mut self, layer: u32, amount: f64) -> HealResult {
        self.world.add_shield(self.hero, layer, amount).unwrap()
    }

    pub fn kill(&mut self) -> HitResult {
        self.world.kill(self.hero, &Credit::default()).unwrap()
    }

    pub fn revive(&mut self) -> Outcome {
        self.world.revive(self.hero).unwrap()
    }

    pub fn set_base(&mut self, setting: Setting, index: usize, value: f64) {
        self.world.set_base(self.hero, setting, index, value).unwrap();
    }

    /// Defines an effect and applies it.
    pub fn give(&mut self, def: EffectDef) -> Effect {
        let effect = self.world.create_effect(&def).unwrap();
        assert_eq!(self.apply(effect), Outcome::Done);
        effect
    }

    pub fn apply(&mut self, effect: Effect) -> Outcome {
        self.world.apply(self.hero, effect).unwrap()
    }

    pub fn remove(&mut self, effect: Effect) -> u32 {
        self.world.remove_effect(self.hero, effect).unwrap()
    }

    pub fn effects(&self) -> Vec<ActiveEffect> {
        self.world.effects(self.hero).unwrap().collect()
    }

    pub fn wait(&mut self, seconds: f64) {
        self.world.advance(seconds).unwrap();
    }

    /// Waits until one flick before that many seconds have passed.
    pub fn wait_almost(&mut self, seconds: f64) {
        self.world.advance_flicks((seconds * FLICKS_PER_SECOND as f64).round() as i64 - 1).unwrap();
    }

    pub fn wait_a_flick(&mut self) {
        self.world.advance_flicks(1).unwrap();
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.world.take_events().to_vec()
    }

    pub fn kinds(&mut self) -> Vec<EventKind> {
        self.events().iter().map(|event| event.kind).collect()
    }

    /// One thing about each event of one kind. It takes all events.
    pub fn pick<T>(&mut self, kind: EventKind, field: fn(&Event) -> T) -> Vec<T> {
        self.events().iter().filter(|event| event.kind == kind).map(field).collect()
    }

    pub fn timeline(&mut self) -> Vec<(EventKind, f64)> {
        self.events().iter().map(|event| (event.kind, event.time)).collect()
    }
}
