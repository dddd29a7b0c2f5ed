//! An actor's timers as a whole: when the next is due, and moving them all.

use super::{Core, Link, Store};
use crate::profile::Profile;
use crate::time::{self, Flicks, NEVER};
use branches::unlikely;

impl Store {
    /// Works out when shields, regeneration or dash next fall due, for an actor that has details.
    #[inline(always)]
    pub fn plan_bars(&mut self, core: &mut Core, slot: usize, profile: &Profile, now: Flicks) {
        let (details, mut due) = (&mut self.details[slot], NEVER);
        if profile.regen.is_used() {
            let top = profile.stages.holding(core.health).top;
            due = details.regen.plan(core.health, top, &profile.regen, now);
        }
        if profile.layers > 0 {
            due = due.min(details.outer_shield.full_at(&profile.shields[0]));
        }
        if unlikely(details.extras != Link::NONE) {
            let extras = &self.extras[details.extras];
            let inner = extras.inner_shields.iter().zip(profile.layers().iter().skip(1));
            due = inner.fold(due, |due, (shield, tuning)| due.min(shield.full_at(tuning)));
            due = due.min(extras.dash.due(&profile.dash));
        }
        (details.bars_due, core.details_due) = (due, due.min(details.effects_due));
    }

    /// Works out when an effect next ticks or ends, for an actor that has details.
    #[inline]
    pub fn plan_effects(&mut self, core: &mut Core, slot: usize) {
        let details = &mut self.details[slot];
        let due = self.effects.iter(details.effects).fold(NEVER, |due, it| due.min(it.due()));
        (details.effects_due, core.details_due) = (due, due.min(details.bars_due));
    }

    /// Moves every timer by `span`.
    pub fn shift(&mut self, core: &mut Core, slot: usize, span: Flicks) {
        let shift = |time: &mut Flicks| *time = time::shifted(*time, span);
        [&mut core.protected_until, &mut core.details_due].into_iter().for_each(shift);
        core.stamina = core.stamina.shifted(span);
        let Some(details) = self.details.get_mut(slot) else { return };
        [&mut details.bars_due, &mut details.effects_due].into_iter().for_each(shift);
        details.regen = details.regen.shifted(span);
        details.outer_shield = details.outer_shield.shifted(span);
        self.effects.for_each_mut(details.effects, |effect| *effect = effect.shifted(span));
        self.extras.for_each_mut(details.extras, |extras| {
            extras.dash.0 = extras.dash.0.shifted(span);
            extras.inner_shields = extras.inner_shields.map(|shield| shield.shifted(span));
        });
    }
}
