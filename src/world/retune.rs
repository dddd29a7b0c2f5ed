//! Changing the catalog, all or nothing, while actors use it.

use super::World;
use crate::actor::Simulation;
use crate::catalog::{Catalog, first_number};
use crate::error::Error;
use crate::memory::{try_push, zeroed};
use crate::profile::ProfileId;
use crate::save::Definition;
use crate::settings::RuleValues;
use crate::types::{Actor, NameKind};
use alloc::vec::Vec;

impl World {
    /// Lets `change` define and retune, and the actors follow.
    pub(crate) fn redefine<T, E: From<Error>>(
        &mut self,
        mut change: impl FnMut(&mut Catalog) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(|world| {
            let result = change(&mut world.simulation.shared.catalog)?;
            world.follow_retunes()?;
            Ok(result)
        })
    }

    /// Keeps what `change` does to the catalog only if it succeeds. If it finds a table full of
    /// what saved actors once brought, it gets a second try without those that are no longer used.
    pub(super) fn transact<T, E: From<Error>>(
        &mut self,
        mut change: impl FnMut(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut attempt = |world: &mut Self| {
            let (result, catalog) = (change(world), &mut world.simulation.shared.catalog);
            let is_crowded =
                result.is_err() && catalog.tables().any(|it| it.is_crowded_by_guests());
            if result.is_ok() {
                catalog.commit()
            } else {
                catalog.roll_back()
            }
            (result, is_crowded)
        };
        let (result, is_crowded) = attempt(self);
        if !is_crowded {
            return result;
        }
        let roomier = self.catalog_without_idle_guests()?;
        let crowded = core::mem::replace(&mut self.simulation.shared.catalog, roomier);
        attempt(self).0.inspect_err(|_| self.simulation.shared.catalog = crowded)
    }

    fn follow_retunes(&mut self) -> Result<(), Error> {
        let Catalog { rules, effects, .. } = self.catalog();
        if rules.retuned().len() + effects.retuned().len() == 0 || self.actor_count() == 0 {
            return Ok(());
        }
        // Each actor holds on to its new profile first, since nothing may fail once one has changed.
        let mut followers = Vec::new();
        let prepared = self.prepare_followers(&mut followers);
        for &(actor, _) in followers.iter().filter(|_| prepared.is_ok()) {
            // Without memory for more events than one actor's, they count as lost.
            _ = self.simulation.reserve_for_settings();
            self.simulation.follow_definitions(&mut self.slots.cores[actor.index()], actor);
        }
        followers.iter().for_each(|&(_, profile)| self.simulation.profiles.release(profile));
        prepared
    }

    fn prepare_followers(&mut self, followers: &mut Vec<(Actor, ProfileId)>) -> Result<(), Error> {
        let Simulation { shared, profiles, .. } = &mut self.simulation;
        let (store, catalog) = (&mut shared.store, &shared.catalog);
        let (rules, effects) =
            (sorted(catalog.rules.retuned())?, sorted(catalog.effects.retuned())?);
        let mut losing_stacks = 0;
        for (actor, core) in self.slots.iter() {
            let (slot, own_rules) = (actor.index(), profiles[core.profile].rules);
            let has_effect = !effects.is_empty()
                && store.effects_of(slot).any(|it| effects.binary_search(&{ it.index }).is_ok());
            if has_effect || rules.binary_search(&own_rules).is_ok() {
                followers.try_reserve(1)?;
                followers.push((actor, store.acquire_profile(slot, own_rules, catalog, profiles)?));
                losing_stacks += usize::from(store.loses_stacks(slot, &catalog.effects));
            }
        }
        // One that loses stacks or copies gets another profile than it holds.
        self.simulation.reserve_profiles(losing_stacks + 1)?;
        self.simulation.reserve_for_settings()
    }

    fn catalog_without_idle_guests(&self) -> Result<Catalog, Error> {
        let (mut catalog, store) = (self.catalog().try_clone()?, &self.simulation.shared.store);
        let (mut rules, mut effects) = (Used::new()?, Used::new()?);
        let mut names = [Used::new()?, Used::new()?, Used::new()?, Used::new()?];
        let mut mark = |kind: NameKind, number: u32| {
            names[kind as usize].insert(number.wrapping_sub(first_number(kind)));
            number
        };
        for (actor, core) in self.slots.iter() {
            rules.insert(self.simulation.profiles[core.profile].rules.into());
            for effect in store.effects_of(actor.index()) {
                effects.insert(effect.index.into());
                mark(NameKind::Cause, effect.cause);
            }
            store.bases(actor.index()).for_each(|base| _ = RuleValues::renumber(base, &mut mark));
        }
        store.heals.iter().for_each(|heal| _ = mark(NameKind::Cause, heal.cause));

        catalog.rules.table.dismiss_guests(|index| rules.contains(index));
        catalog.effects.table.dismiss_guests(|index| effects.contains(index));
        for &index in catalog.rules.table.in_force() {
            catalog.rules.tuning(index).for_each_number(&mut mark);
        }
        for &index in catalog.effects.table.in_force() {
            catalog.effects.tuning(index).for_each_number(&mut mark);
        }
        for (table, used) in catalog.names.iter_mut().zip(&names) {
            table.dismiss_guests(|index| used.contains(index));
        }
        Ok(catalog)
    }
}

fn sorted(indices: impl Iterator<Item = u16>) -> Result<Vec<u16>, Error> {
    let mut list = Vec::new();
    indices.into_iter().try_for_each(|index| try_push(&mut list, index))?;
    list.sort_unstable();
    Ok(list)
}

/// The indices of a table that something refers to.
struct Used(Vec<bool>);

impl Used {
    fn new() -> Result<Self, Error> {
        zeroed(1 << u16::BITS).map(Self)
    }

    fn insert(&mut self, index: u32) {
        self.0.get_mut(index as usize).into_iter().for_each(|is_used| *is_used = true);
    }

    fn contains(&self, index: u16) -> bool {
        self.0[usize::from(index)]
    }
}
