//! The world: the public face of the library. It checks handles and arguments, and allocates what
//! a call needs before anything changes.

/// Runs `$body` on a view of an actor: inline on the plain path, and out of line otherwise.
macro_rules! read_actor {
    ($world:expr, $state:expr, |$view:ident| $body:expr) => {{
        let state = $state;
        if state.path == $crate::actor::Path::Plain && $world.ledger.allows_plain() {
            let $view = $world.view::<true>(state);
            $body
        } else {
            $crate::world::out_of_line(move || {
                let $view = $world.view::<false>(state);
                $body
            })
        }
    }};
}

mod advance;
mod batch;
mod definitions;
mod effects;
mod health;
mod lifecycle;
mod plain;
mod pool;
mod readings;
mod saves;
mod slots;
mod stamina;
mod wake;

use plain::PlainWorld;
pub(crate) use pool::ExtrasPool;
pub(crate) use slots::Slots;

use crate::actor::{ActorState, Live, View};
use crate::catalog::Catalog;
use crate::ledger::Ledger;
use crate::save::Snapshot;
use crate::{Actor, Error};
use alloc::vec::Vec;

/// Actors, the rules and effects that they share, a clock and a queue of events.
///
/// Worlds share nothing, so each can run on its own thread.
#[derive(Debug)]
pub struct World {
    pub(crate) catalog: Catalog,
    pub(crate) slots: Slots,
    pub(crate) ledger: Ledger,
    pool: ExtrasPool,
    /// Holds the slots that an advance is about to wake.
    woken: Vec<u32>,
    /// Where a save is read to, so that a bad one changes nothing and a good one reuses memory.
    spare: Snapshot,
}

impl World {
    /// An empty world at time 0, with the default rules. It fails only when memory runs out.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            catalog: Catalog::new()?,
            slots: Slots::NEW,
            ledger: Ledger::NEW,
            pool: ExtrasPool::NEW,
            woken: Vec::new(),
            spare: Snapshot::EMPTY,
        })
    }

    /// Lets teammates hurt each other, or not. It is off in a new world.
    pub fn set_friendly_fire(&mut self, allowed: bool) {
        self.ledger.friendly_fire = allowed;
    }

    /// Whether teammates can hurt each other.
    pub fn friendly_fire(&self) -> bool {
        self.ledger.friendly_fire
    }

    /// The slot of an actor that is about to get a command.
    #[inline(always)]
    fn prepare(&mut self, actor: Actor) -> Result<usize, Error> {
        let slot = self.slots.find(actor)?;
        self.ledger.events.reserve(0)?;
        Ok(slot)
    }

    /// The general path, which is right for every actor.
    fn live(&mut self, slot: usize) -> Live<'_, false> {
        Live::new(&mut self.slots.states[slot], slot, &self.catalog, &mut self.ledger)
    }

    #[inline(always)]
    pub(crate) fn view<'a, const PLAIN: bool>(&'a self, state: &'a ActorState) -> View<'a, PLAIN> {
        let now = if PLAIN { self.ledger.now } else { state.local_time(self.ledger.now) };
        View { state, rules: self.catalog.rules.tuning(state.rules), now }
    }
}

/// Runs `work` in a function of its own, to keep it from weighing on a hot path.
#[inline(never)]
pub(crate) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}
