//! Many commands or readings in one call. Each does what the single calls would, in order.

use super::{PlainWorld, World};
use crate::actor::{ActorState, Strike, View};
use crate::memory::{fits_cache, prefetch_at};
use crate::number::Amount;
use crate::{Actor, Credit, Error, HealResult, HitOptions, HitResult, Outcome, SpendResult};

/// How many actors ahead a batch asks memory for.
const LOOKAHEAD: usize = 32;

/// A batch has no options, one for all its actors, or one for each.
fn check_lengths<A, T>(actors: &[Actor], amounts: &[A], options: &[T]) -> Result<(), Error> {
    let fits =
        amounts.len() == actors.len() && (options.len() <= 1 || options.len() == actors.len());
    if fits { Ok(()) } else { Err(Error::LengthMismatch) }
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
        each: impl FnMut(usize, HitResult),
    ) -> Result<(), Error> {
        check_lengths(actors, amounts, options)?;
        options.iter().try_for_each(|options| Strike::new(options).map(drop))?;
        self.ledger.events.reserve(actors.len())?;
        if options.is_empty() {
            let strike = &Strike::ORDINARY;
            self.run_batch(
                actors,
                amounts,
                each,
                #[inline(always)]
                |plain, _, actor, amount| plain.hit(actor, amount, strike),
                |world, _, slot, amount| world.hit_slot(slot, amount, strike),
            );
        } else {
            let options_at = |position| options.get(position).unwrap_or(&options[0]);
            self.run_batch(
                actors,
                amounts,
                each,
                #[inline(always)]
                |plain, position, actor, amount| {
                    plain.hit_with(actor, amount, options_at(position))
                },
                |world, position, slot, amount| {
                    let strike = Strike::new(options_at(position)).unwrap_or(Strike::ORDINARY);
                    let strike = strike.aimed(actors[position], &world.slots.states, &world.ledger);
                    world.hit_slot(slot, amount, &strike)
                },
            );
        }
        Ok(())
    }

    /// Heals each actor by its amount. It works like [`World::hit_many`].
    pub fn heal_many(
        &mut self,
        actors: &[Actor],
        amounts: &[f64],
        credits: &[Credit],
        each: impl FnMut(usize, HealResult),
    ) -> Result<(), Error> {
        check_lengths(actors, amounts, credits)?;
        self.reserve_heals(actors.len())?;
        self.ledger.events.reserve(0)?;
        let shared = credits.first().copied().unwrap_or_default();
        let credit = |position| credits.get(position).unwrap_or(&shared);
        self.run_batch(
            actors,
            amounts,
            each,
            #[inline(always)]
            |plain, position, actor, amount| plain.heal(actor, amount, credit(position)),
            |world, position, slot, amount| world.heal_slot(slot, amount, credit(position)),
        );
        Ok(())
    }

    /// Lets each actor pay its cost. It works like [`World::hit_many`].
    pub fn spend_many(
        &mut self,
        actors: &[Actor],
        costs: &[f64],
        each: impl FnMut(usize, SpendResult),
    ) -> Result<(), Error> {
        check_lengths::<_, ()>(actors, costs, &[])?;
        self.ledger.events.reserve(actors.len())?;
        self.run_batch(
            actors,
            costs,
            each,
            #[inline(always)]
            |plain, _, actor, cost| plain.spend(actor, cost),
            |world, _, slot, cost| world.spend_slot(slot, cost),
        );
        Ok(())
    }

    /// Applies each effect to its actor. It works like [`World::hit_many`].
    pub fn apply_many(
        &mut self,
        actors: &[Actor],
        effects: &[crate::Effect],
        options: &[crate::ApplyOptions],
        mut each: impl FnMut(usize, Outcome),
    ) -> Result<(), Error> {
        check_lengths(actors, effects, options)?;
        let shared = options.first().copied().unwrap_or_default();
        let options_at = |position| options.get(position).unwrap_or(&shared);
        for (position, &effect) in effects.iter().enumerate() {
            self.start_effect(effect, options_at(position), Actor::NONE, 0)?;
        }
        for (position, (&actor, &effect)) in actors.iter().zip(effects).enumerate() {
            match self.apply_with(actor, effect, options_at(position)) {
                Err(Error::StaleActor) => each(position, Outcome::Gone),
                outcome => each(position, outcome?),
            }
        }
        Ok(())
    }

    /// Passes each actor's position, health and stamina to `each`, and counts the actors that do
    /// not exist. Those read as 0.
    #[inline]
    pub fn levels_many(&self, actors: &[Actor], each: impl FnMut(usize, f64, f64)) -> usize {
        self.read_batch(actors, each, View::levels, View::levels)
    }

    /// Like [`World::levels_many`], with the fractions that a HUD's bars show.
    #[inline]
    pub fn fractions_many(&self, actors: &[Actor], each: impl FnMut(usize, f64, f64)) -> usize {
        self.read_batch(actors, each, View::fractions, View::fractions)
    }

    #[inline(always)]
    fn run_batch<R: From<Outcome>>(
        &mut self,
        actors: &[Actor],
        amounts: &[f64],
        mut each: impl FnMut(usize, R),
        usual: impl Fn(&mut PlainWorld<'_>, usize, Actor, f64) -> Option<R>,
        general: impl Fn(&mut Self, usize, usize, f64) -> R,
    ) {
        let Some(last) = actors.len().checked_sub(1) else { return };
        let ask_for = |states: &[ActorState], position: usize| {
            prefetch_at(states, actors[position.min(last)].index());
        };
        if !fits_cache(&self.slots.states) {
            (0..LOOKAHEAD.min(last + 1)).for_each(|position| ask_for(&self.slots.states, position));
        }
        let (mut position, amounts) = (0, &amounts[..actors.len()]);
        while position < actors.len() {
            if let Some(mut plain) = self.plain() {
                while position < actors.len() {
                    ask_for(plain.states, position + LOOKAHEAD);
                    let Some(result) =
                        usual(&mut plain, position, actors[position], amounts[position])
                    else {
                        break;
                    };
                    each(position, result);
                    position += 1;
                }
            }
            if let Some(&actor) = actors.get(position) {
                let slot = self.slots.find(actor);
                each(
                    position,
                    slot.map_or(Outcome::Gone.into(), |slot| {
                        general(self, position, slot, amounts[position])
                    }),
                );
                position += 1;
            }
        }
    }

    #[inline(always)]
    fn read_batch<'a>(
        &'a self,
        actors: &[Actor],
        mut each: impl FnMut(usize, f64, f64),
        plain: impl Fn(&View<'a, true>, Amount) -> (f64, f64),
        general: impl Fn(&View<'a, false>, Amount) -> (f64, f64),
    ) -> usize {
        let (mut position, mut gone) = (0, 0);
        while position < actors.len() {
            if self.ledger.allows_plain() {
                position = self.read_plain(actors, position, &mut each, &plain);
            }
            // What is not plain tends to come in runs.
            while let Some(&actor) = actors.get(position) {
                let (health, stamina) = match self.slots.get(actor) {
                    Ok(state) => general(&self.view(state), self.banked(state)),
                    Err(_) => {
                        gone += 1;
                        (0.0, 0.0)
                    }
                };
                each(position, health, stamina);
                position += 1;
                if actors.get(position).is_some_and(|&next| self.plain_state(next).is_some()) {
                    break;
                }
            }
        }
        gone
    }

    /// Reads from `first` on, and gives the position of the first actor that is not plain.
    #[inline(never)]
    fn read_plain<'a>(
        &'a self,
        actors: &[Actor],
        first: usize,
        each: &mut impl FnMut(usize, f64, f64),
        read: impl Fn(&View<'a, true>, Amount) -> (f64, f64),
    ) -> usize {
        for (&actor, position) in actors[first..].iter().zip(first..) {
            let Some(state) = self.plain_state(actor) else { return position };
            let (health, stamina) = read(&self.view(state), self.banked(state));
            each(position, health, stamina);
        }
        actors.len()
    }

    #[inline(always)]
    fn plain_state(&self, actor: Actor) -> Option<&ActorState> {
        self.slots.states.get(actor.index()).filter(|state| state.is_plain_as(actor))
    }
}
