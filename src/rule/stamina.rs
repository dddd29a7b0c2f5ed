//! The stamina bar.

use crate::limits::MIN_WORN_OUT_TIME;
use crate::number::Amount;
use crate::time::{self, Flicks, NEVER};
use crate::{Outcome, StaminaState};
use branches::unlikely;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct StaminaTuning {
    pub max: Amount,
    pub refill_rate: Amount,
    pub refill_delay: Flicks,
    pub sprint_cost: Amount,
    pub recover_at: Amount,
    /// Whether the bar is known to be small enough for arithmetic without overflow checks.
    pub is_modest: bool,
}

impl StaminaTuning {
    #[inline(always)]
    fn gain(&self, rate: Amount, from: Flicks, to: Flicks) -> Amount {
        if self.is_modest { time::modest_gain(rate, to - from) } else { time::gain(rate, from, to) }
    }

    #[inline(always)]
    fn reached_at(&self, amount: Amount, rate: Amount, from: Flicks) -> Flicks {
        match self.is_modest {
            true => time::modest_reached_at(amount, rate, from),
            false => time::reached_at(amount, rate, from),
        }
    }
}

/// The time, and the number of the moment: an advance of 0 changes only the latter.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Clock {
    pub now: Flicks,
    pub moment: i64,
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

    #[inline(always)]
    pub fn is_worn_out(self) -> bool {
        matches!(self, Self::WornWaiting | Self::WornRefilling)
    }

    #[inline(always)]
    pub fn is_rising(self) -> bool {
        matches!(self, Self::WornRefilling | Self::Refilling)
    }

    pub fn is_moving(self) -> bool {
        self.is_rising() || self == Self::Sprinting
    }

    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Waiting | Self::WornWaiting)
    }
}

/// What a change of the bar has to announce.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct StaminaNews {
    pub worn_out: bool,
    pub recovered: bool,
    pub refill_started: bool,
    pub full: bool,
}

/// Packed, so that an actor fits one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed(2))]
pub(crate) struct Stamina {
    /// The level, as of `since` if the bar is moving.
    pub value: Amount,
    /// While moving, when `value` was set. While waiting, the moment of the last move.
    pub since: i64,
    /// When the phase ends by itself.
    pub due: Flicks,
    pub phase: Phase,
    pub wants_to_sprint: bool,
}

impl Stamina {
    /// No moment has this number.
    pub const NO_MOMENT: i64 = -1;

    pub const fn full(max: Amount) -> Self {
        Self { value: max, since: 0, due: NEVER, phase: Phase::Full, wants_to_sprint: false }
    }

    #[inline(always)]
    pub fn level(&self, now: Flicks, tuning: &StaminaTuning) -> Amount {
        if unlikely(self.phase == Phase::Sprinting) {
            return (self.value - tuning.gain(tuning.sprint_cost, self.since, now)).max(0);
        }
        // A mask, because the compiler turns a choice here into a branch that is often mispredicted.
        let span = (now - self.since) & -i64::from(self.phase.is_rising());
        (self.value + tuning.gain(tuning.refill_rate, 0, span)).min(tuning.max)
    }

    pub fn state(&self, moment: i64, max: Amount) -> StaminaState {
        match self.phase {
            Phase::Full => StaminaState::Full,
            Phase::Halted if self.value == max => StaminaState::Full,
            Phase::Sprinting => StaminaState::Spending,
            Phase::Waiting if self.since == moment => StaminaState::Spending,
            Phase::Waiting | Phase::Halted => StaminaState::Waiting,
            Phase::Refilling => StaminaState::Refilling,
            Phase::WornWaiting | Phase::WornRefilling => StaminaState::WornOut,
        }
    }

    pub fn is_sprinting(&self) -> bool {
        self.wants_to_sprint && !self.phase.is_worn_out() && self.phase != Phase::Halted
    }

    /// Pays `cost`, which is above zero, in full or not at all.
    #[inline(always)]
    pub fn spend(
        &mut self,
        cost: Amount,
        clock: Clock,
        tuning: &StaminaTuning,
    ) -> Result<StaminaNews, Outcome> {
        if unlikely(self.phase.is_worn_out()) {
            return Err(Outcome::WornOut);
        }
        let left = self.level(clock.now, tuning) - cost;
        if left < 0 {
            return Err(Outcome::NotEnoughStamina);
        } else if unlikely(left == 0) {
            return Ok(self.wear_out(clock.now, tuning));
        } else if unlikely(self.phase == Phase::Sprinting) {
            self.run(Phase::Sprinting, left, clock.now, tuning);
        } else {
            self.wait(left, clock, tuning);
        }
        Ok(StaminaNews::default())
    }

    /// Goes on from `level` after it, the tuning or the wish to sprint has changed.
    pub fn resume(&mut self, level: Amount, now: Flicks, tuning: &StaminaTuning) -> StaminaNews {
        let (was, level) = (self.phase, level.min(tuning.max));
        let is_worn_out = was.is_worn_out() && level < tuning.recover_at;
        let mut news =
            StaminaNews { recovered: was.is_worn_out() && !is_worn_out, ..Default::default() };
        self.value = level;
        match was {
            Phase::Halted => {}
            Phase::WornWaiting if is_worn_out => {}
            Phase::WornRefilling if is_worn_out => self.run(was, level, now, tuning),
            Phase::Sprinting if level == 0 => news = self.wear_out(now, tuning),
            _ if self.would_drain(tuning) => self.run(Phase::Sprinting, level, now, tuning),
            _ if level == tuning.max => {
                news.full = !matches!(was, Phase::Full | Phase::Sprinting);
                (self.phase, self.due) = (Phase::Full, NEVER);
            }
            Phase::Sprinting => self.wait(level, Clock { now, moment: Self::NO_MOMENT }, tuning),
            Phase::Waiting | Phase::WornWaiting => self.phase = Phase::Waiting,
            Phase::Full | Phase::Refilling | Phase::WornRefilling => {
                news.refill_started = was == Phase::Full;
                self.run(Phase::Refilling, level, now, tuning);
            }
        }
        news
    }

    /// `fall_due`, if the phase is one of the two that follow every move.
    #[inline(always)]
    pub fn fall_due_refilling(&mut self, tuning: &StaminaTuning) -> Option<StaminaNews> {
        match self.phase {
            Phase::Waiting => {
                self.run(Phase::Refilling, self.value, self.due, tuning);
                Some(StaminaNews { refill_started: true, ..Default::default() })
            }
            Phase::Refilling => {
                (self.value, self.phase, self.due) = (tuning.max, Phase::Full, NEVER);
                Some(StaminaNews { full: true, ..Default::default() })
            }
            _ => None,
        }
    }

    /// Ends the phase, at the time `due`.
    #[inline(always)]
    pub fn fall_due(&mut self, tuning: &StaminaTuning) -> StaminaNews {
        self.fall_due_refilling(tuning).unwrap_or_else(|| self.fall_due_empty(*tuning))
    }

    #[inline(never)]
    fn fall_due_empty(&mut self, tuning: StaminaTuning) -> StaminaNews {
        let now = self.due;
        match self.phase {
            Phase::Sprinting => self.wear_out(now, &tuning),
            Phase::WornWaiting => {
                self.run(Phase::WornRefilling, self.value, now, &tuning);
                StaminaNews { refill_started: true, ..Default::default() }
            }
            _ if self.would_drain(&tuning) || tuning.recover_at == tuning.max => {
                self.resume(tuning.recover_at, now, &tuning)
            }
            _ => {
                // Keeping the starting point keeps the fraction of a flick that `due` rounded up.
                self.run(Phase::Refilling, self.value, self.since, &tuning);
                StaminaNews { recovered: true, ..Default::default() }
            }
        }
    }

    pub fn halt(&mut self, now: Flicks, tuning: &StaminaTuning) {
        (self.value, self.phase, self.due) = (self.level(now, tuning), Phase::Halted, NEVER);
    }

    /// Fills the bar without a word. A held sprint resumes.
    pub fn refill(&mut self, now: Flicks, tuning: &StaminaTuning) {
        self.phase = Phase::Full;
        self.resume(tuning.max, now, tuning);
    }

    pub fn shift(&mut self, span: Flicks) {
        self.due = time::shifted(self.due, span);
        if self.phase.is_moving() {
            self.since += span;
        }
    }

    /// Sets the bar moving from `level` at the time `since`.
    #[inline(always)]
    pub fn run(&mut self, phase: Phase, level: Amount, since: Flicks, tuning: &StaminaTuning) {
        let (distance, rate) = match phase {
            Phase::Sprinting => (level, tuning.sprint_cost),
            Phase::WornRefilling => (tuning.recover_at - level, tuning.refill_rate),
            _ => (tuning.max - level, tuning.refill_rate),
        };
        (self.value, self.since, self.phase) = (level, since, phase);
        self.due = tuning.reached_at(distance, rate, since);
    }

    pub fn would_drain(&self, tuning: &StaminaTuning) -> bool {
        self.wants_to_sprint && tuning.sprint_cost > 0
    }

    #[inline(always)]
    fn wait(&mut self, level: Amount, clock: Clock, tuning: &StaminaTuning) {
        (self.value, self.since, self.phase) = (level, clock.moment, Phase::Waiting);
        self.due = clock.now + tuning.refill_delay;
    }

    #[inline(always)]
    fn wear_out(&mut self, now: Flicks, tuning: &StaminaTuning) -> StaminaNews {
        // The least time worn out keeps a held sprint from flickering, whatever the tuning.
        let recovery = tuning.reached_at(tuning.recover_at, tuning.refill_rate, 0);
        let delay = tuning.refill_delay.max(time::flicks(MIN_WORN_OUT_TIME) - recovery);
        (self.value, self.since, self.phase) = (0, Self::NO_MOMENT, Phase::WornWaiting);
        self.due = now + delay;
        StaminaNews { worn_out: true, ..Default::default() }
    }
}
