//! The work of an advance: settling the moment's heals, and waking the actors that are due.
//!
//! Actors wake block by block, in a block lane by lane, and in a lane in the order of their slots.
//! That depends only on their state, so events come in the same order after a restore.

use super::World;
use crate::actor::Simulation;
use crate::error::Error;
use crate::memory::{bytes_held, prefetch, zeroed};
use crate::rule::Phase;
use crate::store::{Core, Flags};
use crate::time::Flicks;
use crate::types::Actor;
use crate::wheel::BLOCK;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

/// How many actors ahead memory is asked for.
const LOOKAHEAD: usize = 8;

/// Which timer an actor wakes for. Like after like spares most mispredicted branches.
#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Details,
    Protection,
    WaitingStamina,
    MovingStamina,
    /// It was woken early.
    Nothing,
}

const LANES: usize = Lane::Nothing as usize + 1;

impl Lane {
    #[inline(always)]
    fn of(core: &Core, end: Flicks) -> Self {
        let due = core.next_due();
        let lane =
            select(core.stamina.phase == Phase::Waiting, Self::WaitingStamina, Self::MovingStamina);
        let lane = select(core.protected_until == due, Self::Protection, lane);
        let lane = select(core.details_due == due, Self::Details, lane);
        let lane = select(due > end, Self::Nothing, lane);
        if core.has(Flags::OWN_CLOCK) { Self::Details } else { lane }
    }
}

/// Room for the woken slots of one block: first all of them, and then each lane's.
#[derive(Debug, Default)]
pub(super) struct Lanes {
    offsets: Vec<u16>,
    length: usize,
}

impl Lanes {
    pub fn new(slots: usize) -> Result<Self, Error> {
        let length = slots.min(BLOCK) + 1;
        Ok(Self { offsets: zeroed((1 + LANES) * length)?, length })
    }

    pub fn memory(&self) -> usize {
        bytes_held(&self.offsets)
    }
}

impl World {
    pub(super) fn settle_heals(&mut self) {
        let Self { slots, simulation, .. } = self;
        for position in 0..simulation.shared.store.heals.len() {
            let heals = &simulation.shared.store.heals;
            if let Some(ahead) = heals.get(position + 2 * LOOKAHEAD) {
                prefetch(&slots.cores, ahead.slot as usize);
                prefetch(&simulation.shared.store.details, ahead.slot as usize);
            }
            if let Some(heal) = heals.get(position) {
                // One event for each was reserved, and few raise more.
                _ = simulation.shared.events.reserve(0);
                let core = &mut slots.cores[heal.slot as usize];
                let actor = Actor::new(heal.slot as usize, core.generation);
                simulation.edit_often(
                    core,
                    actor,
                    #[inline(always)]
                    |actor| actor.settle_heal(heal),
                );
            }
        }
        simulation.shared.store.heals.clear();
    }

    pub(super) fn wake(&mut self, end: Flicks) {
        let Self { slots, simulation, lanes: Lanes { offsets, length }, .. } = self;
        let (woken, lanes) = offsets.split_at_mut(*length);
        for block in 0..simulation.wheel.begin_taking() {
            let count = simulation.wheel.take_block(block, woken);
            if count == 0 {
                continue;
            }
            let (first, cores) = (block * BLOCK, &mut slots.cores[block * BLOCK..]);
            let starts: [usize; LANES] = core::array::from_fn(|lane| lane * *length);
            let mut ends = starts;
            for &offset in &woken[..count] {
                let end = &mut ends[Lane::of(&cores[usize::from(offset)], end) as usize];
                lanes[*end] = offset;
                *end += 1;
            }
            load_details(simulation, first, &lanes[..ends[Lane::Details as usize]]);
            for (start, lane_end) in starts.into_iter().zip(ends) {
                for offset in lanes[start..lane_end].iter().map(|&it| usize::from(it)) {
                    simulation.catch_up(&mut cores[offset], first + offset, end);
                }
            }
        }
    }
}

/// Details and their effects lie behind one another, and in a large world each is a cache miss.
#[inline]
fn load_details(simulation: &Simulation, first: usize, offsets: &[u16]) {
    let store = &simulation.shared.store;
    let lists = offsets.iter().map(|&it| store.details(first + usize::from(it)).effects);
    lists.clone().for_each(|list| store.effects.prefetch(list));
    lists.filter_map(|list| store.effects.split(list)).for_each(|it| store.effects.prefetch(it.1));
}
