//! An actor's list of effects, and where a new one goes in it.

use super::{Link, Store};
use crate::catalog::Definitions;
use crate::error::Error;
use crate::limits::MAX_ACTIVE_EFFECTS;
use crate::rule::{EffectTuning, RunningEffect};
use crate::settings::{EffectSetting, Stacking};
use arrayvec::ArrayVec;

/// What applying an effect would do.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Placement {
    /// Another effect of its group is running.
    Excluded,
    /// It joins this running one.
    Renews(Link),
    /// It starts after this one, which is the last.
    Follows(Link),
    /// It starts once the oldest copies of the effect `index` have ended, leaving `kept`.
    Displaces { index: u16, kept: usize },
}

impl Store {
    /// Oldest first.
    #[inline]
    pub fn effects_of(&self, slot: usize) -> impl Iterator<Item = &RunningEffect> + Clone {
        self.effects.iter(self.details(slot).effects)
    }

    pub fn last_effect(&self, slot: usize) -> Link {
        self.effects.links(self.details(slot).effects).last().map_or(Link::NONE, |it| it.0)
    }

    pub fn copies(&self, slot: usize, index: u16) -> usize {
        self.effects_of(slot).filter(|effect| effect.index == index).count()
    }

    /// An effect of which the actor has more copies than its definition allows, and that limit.
    pub fn surplus(
        &self,
        slot: usize,
        definitions: &Definitions<EffectTuning>,
    ) -> Option<(u16, usize)> {
        let most = |index| usize::from(definitions.tuning(index).most(Stacking::Independent));
        let mut limits = self.effects_of(slot).map(|it| (it.index, most(it.index)));
        limits.find(|&(index, most)| self.copies(slot, index) > most)
    }

    /// Whether the actor has more stacks or copies than retuned definitions allow.
    pub fn loses_stacks(&self, slot: usize, definitions: &Definitions<EffectTuning>) -> bool {
        let is_over =
            |it: &RunningEffect| it.stacks > definitions.tuning(it.index).most(Stacking::Stack);
        self.effects_of(slot).any(is_over) || self.surplus(slot, definitions).is_some()
    }

    #[inline(always)]
    pub fn placement(
        &self,
        slot: usize,
        index: u16,
        definitions: &Definitions<EffectTuning>,
    ) -> Result<Placement, Error> {
        let tuning = definitions.tuning(index);
        let group_of = |index| definitions.tuning(index).get(EffectSetting::Group);
        let excludes =
            |it: &RunningEffect| it.index != index && group_of(it.index) == group_of(index);
        if tuning.is_on(EffectSetting::Group) && self.effects_of(slot).any(excludes) {
            return Ok(Placement::Excluded);
        }
        let is_independent = tuning.get(EffectSetting::Stacking) == Stacking::Independent as i64;
        let (mut last, mut count, mut copies) = (Link::NONE, 0, 0);
        for (link, effect) in self.effects.links(self.details(slot).effects) {
            if effect.index == index && !is_independent {
                return Ok(Placement::Renews(link));
            }
            (last, count, copies) = (link, count + 1, copies + u16::from(effect.index == index));
        }
        match tuning.most(Stacking::Independent) {
            most if copies >= most => {
                Ok(Placement::Displaces { index, kept: usize::from(most) - 1 })
            }
            _ if count < MAX_ACTIVE_EFFECTS => Ok(Placement::Follows(last)),
            _ => self.make_way(slot, index),
        }
    }

    /// On a full actor the effect with the most copies loses one, so none crowds the others out.
    #[cold]
    fn make_way(&self, slot: usize, newcomer: u16) -> Result<Placement, Error> {
        let running: ArrayVec<u16, MAX_ACTIVE_EFFECTS> =
            self.effects_of(slot).map(|it| it.index).take(MAX_ACTIVE_EFFECTS).collect();
        let copies = |index| running.iter().filter(|&&it| it == index).count();
        let crowding = |&index: &u16| copies(index) + usize::from(index == newcomer);
        let worst =
            running.iter().copied().rev().max_by_key(crowding).filter(|it| crowding(it) > 1);
        let displaced = worst.map(|index| Placement::Displaces { index, kept: copies(index) - 1 });
        displaced.ok_or(Error::TOO_MANY_EFFECTS)
    }

    /// Adds an effect after the last. There must be room for it, and the actor must have details.
    #[inline]
    pub fn append_effect(&mut self, slot: usize, last: Link, effect: RunningEffect) -> Link {
        self.effects.insert(&mut self.details[slot].effects, last, effect)
    }
}
