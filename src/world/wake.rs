//! The work of an advance: settling the moment's heals, and waking the actors that are due.

use super::out_of_line;
use crate::actor::{ActorState, Live, Path};
use crate::catalog::Catalog;
use crate::ledger::{Lane, Ledger};
use crate::memory::prefetch;
use crate::time::Flicks;
use branches::likely;

/// Up to this many actors are asked of memory at once. More go in batches.
const FEW: usize = 64;
const BATCH: usize = 16;
/// An actor, its extras and their effects each lie behind the one before.
const DEPTH: usize = 3;

/// One advance under way.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub catalog: &'a Catalog,
    pub end: Flicks,
    pub allows_plain: bool,
}

impl Step<'_> {
    /// `woken` is longer than the slots that any lane can wake.
    #[inline(always)]
    pub fn run(self, woken: &mut [u32], states: &mut [ActorState], ledger: &mut Ledger) {
        if ledger.heals.len() > 0 {
            self.settle_heals(states, ledger);
        }
        // A lane's number is a constant, so that each gets a copy of the code with only its timer.
        // `Rest` goes first, so that the others need not look at extras.
        self.run_lane::<{ Lane::Rest as usize }>(woken, states, ledger);
        self.run_lane::<{ Lane::Protection as usize }>(woken, states, ledger);
        self.run_lane::<{ Lane::Stamina as usize }>(woken, states, ledger);
    }

    #[inline(never)]
    fn settle_heals(self, states: &mut [ActorState], ledger: &mut Ledger) {
        for position in 0..ledger.heals.len() {
            let Some(heal) = ledger.heals.get(position) else { continue };
            let (slot, state) = (heal.slot as usize, &mut states[heal.slot as usize]);
            if state.path == Path::Plain && self.allows_plain && ledger.events.has_room() {
                Live::<true>::new(state, slot, self.catalog, ledger).settle_heal(heal);
            } else {
                let mut live = Live::<false>::new(state, slot, self.catalog, ledger);
                out_of_line(move || live.settle_heal(heal));
            }
        }
        ledger.heals.clear();
    }

    #[inline(always)]
    fn run_lane<const LANE: usize>(
        &self,
        woken: &mut [u32],
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) {
        let lane = Lane::ALL[LANE];
        if ledger.wheel.bookings(lane) == 0 {
            return;
        }
        let count = ledger.wheel.drain(lane, woken);
        let slots = &woken[..count];
        if count <= FEW {
            (0..DEPTH).for_each(|depth| prefetch_actors(depth, lane, slots, states));
            return self.wake::<LANE>(slots, states, ledger);
        }
        // Each batch is asked of memory a few turns before it is woken, one depth a turn.
        let batch = |turn: usize, age| {
            turn.checked_sub(age).and_then(|number| slots.chunks(BATCH).nth(number))
        };
        for turn in 0..count.div_ceil(BATCH) + DEPTH {
            for depth in 0..DEPTH {
                prefetch_actors(depth, lane, batch(turn, depth).unwrap_or_default(), states);
            }
            self.wake::<LANE>(batch(turn, DEPTH).unwrap_or_default(), states, ledger);
        }
    }

    /// A lane wakes an actor only for a timer of its own, so a stale booking changes no order.
    #[inline(never)]
    fn wake<const LANE: usize>(
        &self,
        slots: &[u32],
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) {
        let (lane, Self { catalog, end, allows_plain }) = (Lane::ALL[LANE], *self);
        for &slot in slots {
            let (slot, state) = (slot as usize, &mut states[slot as usize]);
            if state.path != Path::Plain {
                if state.path == Path::General && lane == Lane::Rest {
                    Live::new(state, slot, catalog, ledger).catch_up(end);
                }
            } else if state.due_in(lane) > end {
                if ledger.wheel.is_in_this_tick(state.due_in(lane)) {
                    ledger.wheel.book(lane, slot, state.due_in(lane));
                }
            } else if likely(allows_plain && ledger.events.has_room()) {
                Live::<true>::new(state, slot, catalog, ledger).step(lane, end);
            } else {
                Live::<false>::new(state, slot, catalog, ledger).step_apart(lane, end);
            }
        }
    }
}

/// Asks memory for the actors at depth 0, for their extras at 1, and for their effects at 2.
#[inline(always)]
fn prefetch_actors(depth: usize, lane: Lane, slots: &[u32], states: &[ActorState]) {
    let extras = slots.iter().filter_map(|&slot| states[slot as usize].extras.as_deref());
    match (depth, lane) {
        (0, _) => {
            slots.iter().for_each(|&slot| prefetch(states.as_ptr().wrapping_add(slot as usize)))
        }
        (1, Lane::Rest) => extras.for_each(|extras| {
            prefetch(extras);
            prefetch(&extras.due);
        }),
        (2, Lane::Rest) => extras.for_each(|extras| {
            prefetch(extras.effects.as_ptr());
            prefetch(extras.effects.as_ptr().wrapping_add(1));
        }),
        _ => {}
    }
}
