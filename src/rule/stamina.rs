//! The stamina bar.

use super::Bar;
use crate::limits::MIN_WORN_OUT_TIME;
use crate::number::Amount;
use crate::time::{self, Flicks, NEVER};
use crate::types::{Outcome, StaminaState};
use branches::unlikely;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct StaminaTuning {
    pub max: Amount,
    pub refill_rate: Amount,
    pub refill_delay: Flicks,
    pub sprint_cost: Amount,
    pub recover_at: Amount,
}

/// Saves hold these numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Phase {
    Full = 0,
    Waiting = 1,
    Sprinting = 2,
    /// The actor is down.
    Halted = 3,
    WornWaiting = 4,
    WornRefilling = 5,
    Refilling = 6,
}

impl Phase {
    pub const ALL: [Self; 7] = [
        Self::Full,
        Self::Waiting,
        Self::Sprinting,
        Self::Halted,
        Self::WornWaiting,
        Self::WornRefilling,
        Self::Refilling,
    ];

    #[inline]
    pub fn is_worn_out(self) -> bool {
        matches!(self, Self::WornWaiting | Self::WornRefilling)
    }

    #[inline]
    pub fn is_still(self) -> bool {
        matches!(self, Self::Full | Self::Halted)
    }

    /// Whether a wish to sprint comes true.
    #[inline]
    pub fn can_sprint(self) -> bool {
        !self.is_worn_out() & (self != Self::Halted)
    }
}

/// The events that a change of the bar has to raise.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StaminaEvents {
    pub worn_out: bool,
    pub recovered: bool,
    pub refill_started: bool,
    pub full: bool,
}

/// Packed, so that an actor fits one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed)]
pub(crate) struct Stamina {
    pub bar: Bar,
    /// When the phase ends by itself.
    pub due: Flicks,
    pub phase: Phase,
}

impl Stamina {
    pub const fn full(max: Amount) -> Self {
        Self { bar: Bar::still(max), due: NEVER, phase: Phase::Full }
    }

    /// `bar` in `phase`, until that ends.
    #[inline(always)]
    pub fn new(phase: Phase, bar: Bar, tuning: &StaminaTuning) -> Self {
        let due = match phase {
            Phase::Full | Phase::Halted | Phase::Waiting | Phase::WornWaiting => bar.since,
            Phase::Sprinting => bar.arrival(bar.level, tuning.sprint_cost),
            Phase::WornRefilling => bar.arrival(tuning.recover_at - bar.level, tuning.refill_rate),
            Phase::Refilling => bar.arrival(tuning.max - bar.level, tuning.refill_rate),
        };
        Self { bar, due, phase }
    }

    #[inline]
    pub fn level(self, now: Flicks, tuning: &StaminaTuning) -> Amount {
        if unlikely(self.phase == Phase::Sprinting) {
            self.bar.fallen(tuning.sprint_cost, now)
        } else {
            self.bar.risen(tuning.refill_rate, tuning.max, now)
        }
    }

    pub fn state(self, has_just_moved: bool, max: Amount) -> StaminaState {
        match self.phase {
            Phase::Full => StaminaState::Full,
            Phase::Halted if self.bar.level == max => StaminaState::Full,
            Phase::Sprinting => StaminaState::Spending,
            Phase::Waiting if has_just_moved => StaminaState::Spending,
            Phase::Waiting | Phase::Halted => StaminaState::Waiting,
            Phase::Refilling => StaminaState::Refilling,
            Phase::WornWaiting | Phase::WornRefilling => StaminaState::WornOut,
        }
    }

    /// Pays `cost`, which is above zero, in full or not at all.
    #[inline(always)]
    pub fn spend(
        &mut self,
        cost: Amount,
        now: Flicks,
        tuning: &StaminaTuning,
    ) -> Result<StaminaEvents, Outcome> {
        if unlikely(self.phase.is_worn_out()) {
            return Err(Outcome::WornOut);
        }
        let level = self.level(now, tuning) - cost;
        if level < 0 {
            return Err(Outcome::NotEnoughStamina);
        } else if unlikely(level == 0) {
            return Ok(self.wear_out(now, tuning));
        } else if unlikely(self.phase == Phase::Sprinting) {
            *self = Self::new(Phase::Sprinting, Bar { level, since: now }, tuning);
        } else {
            self.wait(level, now, tuning);
        }
        Ok(StaminaEvents::default())
    }

    /// Goes on from `level` after it, the tuning or the wish to sprint has changed.
    pub fn fit(
        &mut self,
        level: Amount,
        wants_to_sprint: bool,
        now: Flicks,
        tuning: &StaminaTuning,
    ) -> StaminaEvents {
        let (was, level) = (self.phase, level.min(tuning.max));
        let is_worn_out = was.is_worn_out() && level < tuning.recover_at;
        let recovered = was.is_worn_out() && !is_worn_out;
        let mut events = StaminaEvents { recovered, ..Default::default() };
        let moving = |phase| Self::new(phase, Bar { level, since: now }, tuning);
        self.bar.level = level;
        match was {
            Phase::Halted => {}
            Phase::WornWaiting if is_worn_out => {}
            Phase::WornRefilling if is_worn_out => *self = moving(was),
            Phase::Sprinting if level == 0 => events = self.wear_out(now, tuning),
            _ if wants_to_sprint && tuning.sprint_cost > 0 => *self = moving(Phase::Sprinting),
            _ if level == tuning.max => {
                events.full = !matches!(was, Phase::Full | Phase::Sprinting);
                *self = Self::full(level);
            }
            Phase::Sprinting => self.wait(level, now, tuning),
            Phase::Waiting | Phase::WornWaiting => self.phase = Phase::Waiting,
            Phase::Full | Phase::Refilling | Phase::WornRefilling => {
                events.refill_started = was == Phase::Full;
                *self = moving(Phase::Refilling);
            }
        }
        events
    }

    /// `fall_due`, if the phase is one of the two that follow every move.
    #[inline(always)]
    pub fn fall_due_refilling(&mut self, tuning: &StaminaTuning) -> Option<StaminaEvents> {
        if self.phase == Phase::Waiting {
            *self = Self::new(Phase::Refilling, self.bar, tuning);
            Some(StaminaEvents { refill_started: true, ..Default::default() })
        } else if self.phase == Phase::Refilling {
            *self = Self::full(tuning.max);
            Some(StaminaEvents { full: true, ..Default::default() })
        } else {
            None
        }
    }

    /// Ends the phase, at the time `due`.
    pub fn fall_due(&mut self, wants_to_sprint: bool, tuning: &StaminaTuning) -> StaminaEvents {
        if let Some(events) = self.fall_due_refilling(tuning) {
            return events;
        }
        let drains = wants_to_sprint && tuning.sprint_cost > 0;
        match self.phase {
            Phase::Sprinting => self.wear_out(self.due, tuning),
            Phase::WornWaiting => {
                *self = Self::new(Phase::WornRefilling, self.bar, tuning);
                StaminaEvents { refill_started: true, ..Default::default() }
            }
            _ if drains || tuning.recover_at == tuning.max => {
                self.fit(tuning.recover_at, wants_to_sprint, self.due, tuning)
            }
            _ => {
                // Keeping the bar keeps the fraction of a flick that `due` rounded up.
                *self = Self::new(Phase::Refilling, self.bar, tuning);
                StaminaEvents { recovered: true, ..Default::default() }
            }
        }
    }

    pub fn halt(&mut self, now: Flicks, tuning: &StaminaTuning) {
        *self = Self { phase: Phase::Halted, ..Self::full(self.level(now, tuning)) };
    }

    pub fn shifted(self, span: Flicks) -> Self {
        Self { bar: self.bar.shifted(span), due: time::shifted(self.due, span), ..self }
    }

    /// A bar in a phase, if commands can lead to that under this tuning.
    #[inline(always)]
    pub fn if_possible(
        (phase, bar): (Phase, Bar),
        wants_to_sprint: bool,
        now: Flicks,
        tuning: &StaminaTuning,
    ) -> Option<Self> {
        // Tables rather than a `match`, since a neighbour's phase cannot be predicted.
        let StaminaTuning { max, recover_at, .. } = *tuning;
        let least = [max, 1, 1, 0, 0, 0, 0][phase as usize];
        let most =
            [max, max - 1, max, max, recover_at - 1, recover_at - 1, max - 1][phase as usize];
        let is_moving = matches!(phase, Phase::Sprinting | Phase::WornRefilling | Phase::Refilling);
        let drains = wants_to_sprint & phase.can_sprint() & (tuning.sprint_cost > 0);
        let is_possible = bar.is_possible(now)
            & (least..=most).contains(&bar.level)
            & (phase.is_still() == (bar.since == NEVER))
            & (!is_moving | (bar.since <= now))
            & (drains == (phase == Phase::Sprinting));
        is_possible.then(|| Self::new(phase, bar, tuning)).filter(|it| it.due >= now)
    }

    #[inline]
    fn wait(&mut self, level: Amount, now: Flicks, tuning: &StaminaTuning) {
        *self = Self::new(Phase::Waiting, Bar { level, since: now + tuning.refill_delay }, tuning);
    }

    #[inline]
    fn wear_out(&mut self, now: Flicks, tuning: &StaminaTuning) -> StaminaEvents {
        // The least time worn out keeps a held sprint from flickering, whatever the tuning.
        let recovery = Bar { level: 0, since: 0 }.arrival(tuning.recover_at, tuning.refill_rate);
        let delay = tuning.refill_delay.max(time::flicks(MIN_WORN_OUT_TIME) - recovery);
        *self = Self::new(Phase::WornWaiting, Bar { level: 0, since: now + delay }, tuning);
        StaminaEvents { worn_out: true, ..Default::default() }
    }
}
