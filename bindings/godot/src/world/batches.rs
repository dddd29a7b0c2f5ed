//! Many commands or readings in one call, through packed arrays.

use super::{VitalsWorld, actors};
use crate::arguments::{self, Loose, NULL, handle, whole};
use crate::definitions::VitalsHitOptions;
use crate::engine::mutators;
use crate::problem::Checked;
use crate::realm::{Realm, Signalled};
use crate::records::{Lent, Record, VitalsLevels, VitalsResults};
use godot::prelude::*;
use vitals::{Actor, Outcome};

fn handles(actors: &PackedInt64Array) -> Vec<Actor> {
    actors.as_slice().iter().copied().map(arguments::actor).collect()
}

pub(super) fn zeros<T: godot::meta::PackedElement + Default>(length: usize) -> PackedArray<T> {
    let mut array = PackedArray::new();
    array.resize(length);
    array
}

/// Where a batch puts each position's amount and outcome.
struct Results<'a>(&'a mut [f64], &'a mut [u8]);

impl Results<'_> {
    fn put(&mut self, position: usize, amount: f64, outcome: Outcome) {
        (self.0[position], self.1[position]) = (amount, outcome as u8);
    }
}

impl VitalsWorld {
    fn batch(
        &self,
        actors: &PackedInt64Array,
        run: impl FnOnce(&Realm, &[Actor], Results<'_>) -> Checked<()>,
    ) -> Signalled<Lent<VitalsResults>> {
        let results = Realm::command(self.realm(), |realm| {
            let (mut amounts, mut outcomes) = (zeros(actors.len()), zeros(actors.len()));
            run(realm, &handles(actors), Results(amounts.as_mut_slice(), outcomes.as_mut_slice()))?;
            Ok((amounts, outcomes))
        });
        results.map(Record::of)
    }

    fn levels(&self, actors: &PackedInt64Array, as_fractions: bool) -> Lent<VitalsLevels> {
        Record::of(self.ask(|realm| {
            let mut levels = (zeros(actors.len()), zeros(actors.len()));
            let (health, stamina) = (levels.0.as_mut_slice(), levels.1.as_mut_slice());
            let put = |at: usize, first, second| (health[at], stamina[at]) = (first, second);
            match as_fractions {
                true => realm.world().fractions_many(&handles(actors), put),
                false => realm.world().levels_many(&handles(actors), put),
            };
            Ok(levels)
        }))
    }
}

mutators!(
    #[list(batch_commands)]
    impl VitalsWorld {
        /// Adds `count` actors without nodes. `rules` is a `VitalsRules` or a name.
        fn spawn_many(
            &self,
            count: i64,
            #[opt(default = NULL)] rules: Loose,
        ) -> Signalled<PackedInt64Array> {
            Realm::command(self.own_realm("spawn_many"), |realm| {
                let (count, rules) = (whole("count", count)?, actors::rules(realm, &rules)?);
                let mut world = realm.world_mut();
                world.reserve(count as usize)?;
                let actors: Result<Vec<_>, _> =
                    (0..count).map(|_| world.spawn(rules).map(handle)).collect();
                Ok(actors?.into())
            })
        }

        /// Removes those of the actors that exist.
        fn despawn_many(&self, actors: PackedInt64Array) -> Signalled<()> {
            Realm::command(self.realm(), |realm| {
                let mut living =
                    handles(&actors).into_iter().filter(|&it| realm.world().exists(it));
                living.try_for_each(|actor| realm.despawn(actor))
            })
        }

        /// Hits each actor for its amount, all with the same `VitalsHitOptions` and source. One that
        /// does not exist gets `Vitals.OUTCOME_GONE`.
        fn hit_many(
            &self,
            actors: PackedInt64Array,
            amounts: PackedFloat64Array,
            #[opt(default = NULL)] options: Loose,
            #[opt(default = NULL)] source: Loose,
        ) -> Signalled<Lent<VitalsResults>> {
            self.batch(&actors, |realm, actors, mut results| {
                let options = realm.hit_options(VitalsHitOptions::given(&options)?, &source)?;
                let options = (options != Default::default()).then_some(options);
                let each = |at, hit: vitals::HitResult| results.put(at, hit.taken, hit.outcome);
                Ok(realm.world_mut().hit_many(
                    actors,
                    amounts.as_slice(),
                    options.as_slice(),
                    each,
                )?)
            })
        }

        /// Heals each actor by its amount. It works like `hit_many`.
        fn heal_many(
            &self,
            actors: PackedInt64Array,
            amounts: PackedFloat64Array,
            #[opt(default = NULL)] source: Loose,
            #[opt(default = NULL)] cause: Loose,
        ) -> Signalled<Lent<VitalsResults>> {
            self.batch(&actors, |realm, actors, mut results| {
                let credit = realm.credit(&source, &cause)?;
                let each =
                    |at, heal: vitals::HealResult| results.put(at, heal.healed, heal.outcome);
                Ok(realm.world_mut().heal_many(actors, amounts.as_slice(), &[credit], each)?)
            })
        }

        /// Lets each actor pay its cost. It works like `hit_many`.
        fn spend_many(
            &self,
            actors: PackedInt64Array,
            costs: PackedFloat64Array,
        ) -> Signalled<Lent<VitalsResults>> {
            self.batch(&actors, |realm, actors, mut results| {
                let each =
                    |at, spend: vitals::SpendResult| results.put(at, spend.spent, spend.outcome);
                Ok(realm.world_mut().spend_many(actors, costs.as_slice(), each)?)
            })
        }
    }
);

#[godot_api(secondary)]
impl VitalsWorld {
    /// Each actor's health and stamina.
    #[func]
    fn levels_many(&self, actors: PackedInt64Array) -> Lent<VitalsLevels> {
        self.levels(&actors, false)
    }

    /// Like `levels_many`, with the fractions that bars show.
    #[func]
    fn fractions_many(&self, actors: PackedInt64Array) -> Lent<VitalsLevels> {
        self.levels(&actors, true)
    }
}
