//! The work of an advance: settling the moment's heals, and waking the actors that are due.

use super::out_of_line;
use crate::actor::{ActorState, Live, Path};
use crate::catalog::Catalog;
use crate::ledger::{Lane, Ledger, PerLane, Wheel};
use crate::memory::{fits_cache, prefetch, prefetch_at};
use crate::time::Flicks;
use branches::likely;

/// How many actors ahead memory is asked for their effects. Their extras come as far before that,
/// and they themselves before those.
const STRIDE: usize = 8;
const LOOKAHEAD: usize = 3 * STRIDE;
/// The places that the list of woken slots needs past its last.
pub(super) const SPARE: usize = LOOKAHEAD + Wheel::SPARE;

/// One advance under way.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub catalog: &'a Catalog,
    pub end: Flicks,
    pub allows_plain: bool,
}

impl Step<'_> {
    /// `woken` has a place for each of the wheel's bookings, and `SPARE` more.
    #[inline(always)]
    pub fn run(self, woken: &mut [u32], states: &mut [ActorState], ledger: &mut Ledger) {
        let counts: PerLane<usize> = ledger.wheel.drain(woken);
        if !fits_cache(states) {
            woken[..LOOKAHEAD].iter().for_each(|&slot| prefetch_at(states, slot as usize));
        }
        if ledger.heals.len() > 0 {
            self.settle_heals(states, ledger);
        }
        // A lane's number is a constant, so that each gets a copy of the code with only its timer.
        let woken = self.run_lane::<0>(woken, counts, states, ledger);
        let woken = self.run_lane::<1>(woken, counts, states, ledger);
        let woken = self.run_lane::<2>(woken, counts, states, ledger);
        self.run_lane::<3>(woken, counts, states, ledger);
    }

    #[inline(never)]
    fn settle_heals(self, states: &mut [ActorState], ledger: &mut Ledger) {
        for position in 0..ledger.heals.len() {
            if let Some(ahead) = ledger.heals.get(position + LOOKAHEAD) {
                prefetch_at(states, ahead.slot as usize);
            }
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

    /// Wakes the first of `woken`, and gives those of the later lanes.
    #[inline(always)]
    fn run_lane<'a, const LANE: usize>(
        &self,
        woken: &'a [u32],
        counts: PerLane<usize>,
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) -> &'a [u32] {
        if counts[LANE] > 0 {
            self.wake::<LANE>(&woken[..counts[LANE] + LOOKAHEAD], states, ledger);
        }
        &woken[counts[LANE]..]
    }

    /// Wakes all but the last `LOOKAHEAD` of `slots`.
    #[inline(never)]
    fn wake<const LANE: usize>(
        &self,
        slots: &[u32],
        states: &mut [ActorState],
        ledger: &mut Ledger,
    ) {
        let lane = Lane::ALL[LANE];
        // For a few, looking ahead would mostly meet the actors of other lanes.
        let is_crowd = slots.len() > 2 * LOOKAHEAD;
        if lane == Lane::Extras && !is_crowd {
            let few = slots[..slots.len() - LOOKAHEAD].iter().map(|&slot| &states[slot as usize]);
            few.flat_map(|state| &state.extras).for_each(|extras| prefetch_at(&extras.effects, 0));
        }
        for coming in slots.windows(LOOKAHEAD + 1) {
            prefetch_at(states, coming[LOOKAHEAD] as usize);
            if lane == Lane::Extras && is_crowd {
                look_ahead(coming, states);
            }
            let (slot, state) = (coming[0] as usize, &mut states[coming[0] as usize]);
            let is_plain = likely(state.path == Path::Plain) && likely(self.allows_plain);
            if is_plain && likely(ledger.events.has_room()) {
                self.step::<true>(lane, slot, state, ledger);
            } else {
                self.wake_any(lane, slot, state, ledger);
            }
        }
    }

    #[inline(never)]
    fn wake_any(&self, lane: Lane, slot: usize, state: &mut ActorState, ledger: &mut Ledger) {
        match state.path {
            // The order of events must not depend on whether the plain path is allowed.
            Path::Plain => self.step::<false>(lane, slot, state, ledger),
            Path::General if lane == Lane::Extras => self.catch_up(slot, state, ledger),
            Path::General | Path::Vacant => {}
        }
    }

    /// A lane wakes a plain actor only for a timer of its own, so a stale booking changes no order.
    #[inline(always)]
    fn step<const PLAIN: bool>(
        &self,
        lane: Lane,
        slot: usize,
        state: &mut ActorState,
        ledger: &mut Ledger,
    ) {
        let due = state.due_in(lane);
        if likely(due <= self.end) {
            let mut live = Live::<PLAIN>::new(state, slot, self.catalog, ledger);
            if !likely(live.step(lane, due, self.end)) {
                self.catch_up(slot, state, ledger);
            }
        } else if ledger.wheel.is_in_this_tick(due) {
            ledger.wheel.book_quickly(lane, slot, due);
        }
    }

    #[inline(never)]
    fn catch_up(&self, slot: usize, state: &mut ActorState, ledger: &mut Ledger) {
        Live::new(state, slot, self.catalog, ledger).catch_up(self.end);
    }
}

/// An actor, its extras and their effects each lie behind the one before.
#[inline(always)]
fn look_ahead(coming: &[u32], states: &[ActorState]) {
    let extras = |ahead: usize| states.get(coming[ahead] as usize)?.extras.as_deref();
    if let Some(extras) = extras(2 * STRIDE) {
        prefetch(extras);
        prefetch(&extras.due);
    }
    if let Some(extras) = extras(STRIDE) {
        prefetch_at(&extras.effects, 0);
        prefetch_at(&extras.effects, 1);
    }
}
