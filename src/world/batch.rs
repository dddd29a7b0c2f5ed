//! Many commands or readings in one call. Each does what the single calls would, in order.

use super::World;
use crate::actor::{ActorRef, Hit};
use crate::error::Error;
use crate::memory::prefetch;
use crate::types::{Actor, ApplyOptions, Credit, Effect, HealResult, HitOptions, HitResult};
use crate::types::{Outcome, SpendResult};

/// How many actors ahead a batch asks memory for.
const LOOKAHEAD: usize = 16;
/// Up to this many actors stay in the cache, where looking ahead only costs.
const CACHED_ACTORS: usize = 2048;

/// How much of an actor a command reads.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Depth {
    Core,
    Details,
    Effects,
}

/// A batch has no options, one for all its actors, or one for each.
fn check_lengths<A, T>(actors: &[Actor], arguments: &[A], options: &[T]) -> Result<(), Error> {
    let fits =
        arguments.len() == actors.len() && (options.len() <= 1 || options.len() == actors.len());
    if fits { Ok(()) } else { Err(Error::LengthMismatch) }
}

/// The result for an actor whose single call would have failed.
#[inline]
fn failed<R: From<Outcome>>(error: Error) -> R {
    if let Error::StaleActor = error { Outcome::Gone } else { Outcome::NoRoom }.into()
}

impl World {
    /// Hits each actor for its amount, and passes its position and result to `each`.
    ///
    /// `options` is empty, or has one entry for all, or one for each. An actor that does not exist
    /// gets [`Outcome::Gone`], and the batch goes on.
    pub fn hit_many(
        &mut self,
        actors: &[Actor],
        amounts: &[f64],
        options: &[HitOptions],
        mut each: impl FnMut(usize, HitResult),
    ) -> Result<(), Error> {
        check_lengths(actors, amounts, options)?;
        if !options.iter().all(Hit::is_simple) {
            options.iter().try_for_each(|options| Hit::new(options).map(drop))?;
        }
        self.simulation.shared.events.reserve(actors.len())?;
        self.run_batch(
            actors,
            amounts,
            Depth::Details,
            #[inline(always)]
            |world, at, actor, amount| {
                let options = options.get(at).or(options.first());
                if let Err(error) = world.pass_hit(actor, amount, options, Some(|it| each(at, it)))
                {
                    each(at, failed(error));
                }
            },
        );
        Ok(())
    }

    /// Heals each actor by its amount. It works like [`World::hit_many`].
    pub fn heal_many(
        &mut self,
        actors: &[Actor],
        amounts: &[f64],
        credits: &[Credit],
        mut each: impl FnMut(usize, HealResult),
    ) -> Result<(), Error> {
        check_lengths(actors, amounts, credits)?;
        self.reserve_heals(actors.len())?;
        let shared = credits.first().copied().unwrap_or_default();
        self.run_batch(
            actors,
            amounts,
            Depth::Details,
            #[inline(always)]
            |world, at, actor, amount| {
                each(
                    at,
                    world
                        .heal_with(actor, amount, credits.get(at).unwrap_or(&shared))
                        .unwrap_or_else(failed),
                )
            },
        );
        Ok(())
    }

    /// Lets each actor pay its cost. It works like [`World::hit_many`].
    pub fn spend_many(
        &mut self,
        actors: &[Actor],
        costs: &[f64],
        mut each: impl FnMut(usize, SpendResult),
    ) -> Result<(), Error> {
        check_lengths::<_, ()>(actors, costs, &[])?;
        self.simulation.shared.events.reserve(actors.len())?;
        self.run_batch(
            actors,
            costs,
            Depth::Core,
            #[inline(always)]
            |world, at, actor, cost| each(at, world.spend(actor, cost).unwrap_or_else(failed)),
        );
        Ok(())
    }

    /// Applies each effect to its actor. It works like [`World::hit_many`].
    pub fn apply_many(
        &mut self,
        actors: &[Actor],
        effects: &[Effect],
        options: &[ApplyOptions],
        mut each: impl FnMut(usize, Outcome),
    ) -> Result<(), Error> {
        check_lengths(actors, effects, options)?;
        let shared = options.first().copied().unwrap_or_default();
        let options_at = |at| options.get(at).unwrap_or(&shared);
        for (at, &effect) in effects.iter().enumerate() {
            self.application(effect, options_at(at))?;
        }
        self.simulation.shared.events.reserve(actors.len())?;
        self.run_batch(
            actors,
            effects,
            Depth::Effects,
            #[inline(always)]
            |world, at, actor, effect| {
                let application = world.application(effect, options_at(at));
                each(
                    at,
                    application
                        .and_then(|it| world.apply_checked(actor, it))
                        .unwrap_or_else(failed),
                )
            },
        );
        Ok(())
    }

    /// Passes each actor's position, health and stamina to `each`, and counts the actors that do
    /// not exist. Those read as 0.
    #[inline]
    pub fn levels_many(&self, actors: &[Actor], each: impl FnMut(usize, f64, f64)) -> usize {
        self.read_batch(
            actors,
            each,
            #[inline(always)]
            |view| view.levels(),
        )
    }

    /// Like [`World::levels_many`], with the fractions that a HUD's bars show.
    #[inline]
    pub fn fractions_many(&self, actors: &[Actor], each: impl FnMut(usize, f64, f64)) -> usize {
        self.read_batch(
            actors,
            each,
            #[inline(always)]
            |view| view.fractions(),
        )
    }

    #[inline(always)]
    fn run_batch<A: Copy>(
        &mut self,
        actors: &[Actor],
        arguments: &[A],
        depth: Depth,
        mut command: impl FnMut(&mut Self, usize, Actor, A),
    ) {
        let load = |world: &Self, actor: &Actor| {
            prefetch(&world.slots.cores, actor.index());
            if depth >= Depth::Details {
                world.simulation.shared.store.prefetch_details(actor.index());
            }
        };
        let ahead = if self.slots.cores.len() > CACHED_ACTORS { actors } else { &[] };
        ahead.iter().take(LOOKAHEAD).for_each(|actor| load(self, actor));
        for (at, (&actor, &argument)) in actors.iter().zip(arguments).enumerate() {
            ahead.get(at + LOOKAHEAD).inspect(|actor| load(self, actor));
            if let Some(actor) = ahead.get(at + LOOKAHEAD / 2).filter(|_| depth == Depth::Effects) {
                let store = &self.simulation.shared.store;
                store.effects.prefetch(store.details(actor.index()).effects);
            }
            command(self, at, actor, argument);
        }
    }

    #[inline(always)]
    #[expect(clippy::redundant_closure, reason = "a call through `&read` is not inlined")]
    fn read_batch<'a>(
        &'a self,
        actors: &[Actor],
        mut each: impl FnMut(usize, f64, f64),
        read: impl Fn(ActorRef<'a>) -> (f64, f64),
    ) -> usize {
        let mut gone = 0;
        for (at, &actor) in actors.iter().enumerate() {
            let (health, stamina) = self
                .view_often(
                    actor,
                    #[inline(always)]
                    |view| read(view),
                )
                .unwrap_or_else(|_| {
                    gone += 1;
                    (0.0, 0.0)
                });
            each(at, health, stamina);
        }
        gone
    }
}
