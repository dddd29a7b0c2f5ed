//! Extras that are kept for reuse, so that spawning and restoring stop allocating once warm.

use crate::actor::{ActorState, Extras};
use crate::catalog::Catalog;
use crate::memory::{Boxed, try_push};
use crate::time::Flicks;
use crate::{Error, Setting};
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct ExtrasPool(Vec<Boxed<Extras>>);

impl ExtrasPool {
    pub const NEW: Self = Self(Vec::new());

    /// Gives `state` extras if it has none, with room for more effects and overrides.
    pub fn equip<'a>(
        &mut self,
        state: &'a mut ActorState,
        (effects, overrides): (usize, usize),
        catalog: &Catalog,
        now: Flicks,
    ) -> Result<&'a mut Extras, Error> {
        match &mut state.extras {
            Some(extras) => extras.reserve(effects, overrides).map(|()| &mut **extras),
            none => {
                let mut extras = self.0.pop().map_or_else(|| Boxed::new(Extras::NEW), Ok)?;
                extras.reset(catalog.rules.tuning(state.rules).values.get(Setting::MaxHealth), now);
                extras.reserve(effects, overrides)?;
                Ok(none.insert(extras))
            }
        }
    }

    /// Makes sure that `count` actors can be equipped without allocating.
    pub fn stock(&mut self, count: usize) -> Result<(), Error> {
        (self.0.len()..count).try_for_each(|_| try_push(&mut self.0, Boxed::new(Extras::NEW)?))
    }

    #[inline]
    pub fn reclaim(&mut self, state: &mut ActorState) {
        if let Some(extras) = state.extras.take() {
            // Without room to keep them, they are simply freed.
            let _ = try_push(&mut self.0, extras);
        }
    }
}
