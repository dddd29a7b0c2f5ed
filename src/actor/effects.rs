//! Effects on an actor: applying, ticking and ending them.

use super::{ActorMut, Hit, Origin};
use crate::events::HEADROOM;
use crate::rule::{EffectTuning, RunningEffect};
use crate::settings::{EffectSetting, HitFlags};
use crate::store::{Link, Placement};
use crate::time::{self, Flicks};
use crate::types::{Actor, Effect, EventKind};
use branches::unlikely;

/// An effect and its options, checked.
#[derive(Clone, Copy)]
pub(crate) struct Application {
    pub index: u16,
    /// 0 for the effect's own.
    pub duration: Flicks,
    pub source: Actor,
    pub cause: u32,
}

impl Application {
    /// The effect as it runs from `now` on.
    #[inline]
    pub fn start(self, tuning: &EffectTuning, source_team: u16, now: Flicks) -> RunningEffect {
        let Self { index, duration, source, cause } = self;
        let duration = if duration == 0 { tuning.get(EffectSetting::Duration) } else { duration };
        let (next_tick, ends_at) = (tuning.first_tick(now), time::shifted(duration, now));
        RunningEffect { next_tick, ends_at, source, cause, index, stacks: 1, source_team }
    }
}

#[inline]
fn origin(effect: &RunningEffect) -> Origin {
    let RunningEffect { source, cause, index, .. } = *effect;
    Origin { source, cause, effect: Effect::at(index), damage_type: 0 }
}

impl ActorMut<'_> {
    #[inline(always)]
    fn tuning(&self, effect: &RunningEffect) -> &EffectTuning {
        self.shared.catalog.effects.tuning(effect.index)
    }

    /// An actor has too many effects to reserve for all in every advance.
    #[inline]
    fn make_room_for_events(&mut self) {
        _ = self.shared.events.reserve(HEADROOM);
    }

    #[inline(always)]
    fn first_effect(&self) -> Link {
        self.shared.store.details(self.slot()).effects
    }

    /// There is room for the effect, and it is not excluded.
    #[inline(always)]
    pub fn apply(&mut self, it: Application, source_team: u16, placement: Placement) {
        let mut effect =
            it.start(self.shared.catalog.effects.tuning(it.index), source_team, self.at.now);
        let (slot, mut gains_stack) = (self.slot(), true);
        if let Placement::Renews(link) = placement {
            let (mut running, again) = (self.shared.store.effects[link], effect);
            running.renew(again, self.tuning(&again));
            gains_stack = running.stacks != self.shared.store.effects[link].stacks;
            (self.effects_mut().effects[link], effect) = (running, running);
        } else if let Placement::Follows(last) = placement {
            self.effects_mut().append_effect(slot, last, effect);
        } else if let Placement::Displaces { index, kept } = placement {
            let last = self.out_of_line(move |actor| {
                actor.end_oldest_copies(index, kept);
                actor.shared.store.last_effect(slot)
            });
            self.effects_mut().append_effect(slot, last, effect);
        }
        self.announce_effect(effect);
        if gains_stack && !self.tuning(&effect).modifiers.is_empty() {
            self.touch_settings();
        }
    }

    #[inline(always)]
    pub(super) fn announce_effect(&mut self, effect: RunningEffect) {
        self.raise_index(EventKind::EffectApplied, effect.stacks.into(), origin(&effect));
    }

    pub(super) fn end_oldest_copies(&mut self, index: u16, kept: usize) {
        let mut surplus = 0..self.shared.store.copies(self.slot(), index).saturating_sub(kept);
        self.end_effects(|effect, _| effect.index == index && surplus.next().is_some());
    }

    /// Ends the effects that `should_end` picks, oldest first, and counts them.
    #[inline]
    pub fn end_effects(
        &mut self,
        mut should_end: impl FnMut(&RunningEffect, &EffectTuning) -> bool,
    ) -> u32 {
        let (slot, mut previous, mut link, mut ended) =
            (self.slot(), Link::NONE, self.first_effect(), 0);
        while let Some((&effect, rest)) = self.shared.store.effects.split(link) {
            let tuning = self.tuning(&effect);
            if should_end(&effect, tuning) {
                if !tuning.modifiers.is_empty() {
                    self.touch_settings();
                }
                let store = self.effects_mut();
                store.effects.remove(&mut store.details[slot].effects, previous);
                self.make_room_for_events();
                self.raise_index(EventKind::EffectEnded, 0, origin(&effect));
                ended += 1;
            } else {
                previous = link;
            }
            link = rest;
        }
        ended
    }

    /// Runs the damage ticks that are due, oldest effect first. They start no protection.
    ///
    /// It tells whether other ticks or ends are due too.
    #[inline(always)]
    pub(super) fn tick_damage(&mut self) -> bool {
        let (now, mut link, mut is_more_due) = (self.at.now, self.first_effect(), false);
        while let Some((&effect, rest)) = self.shared.store.effects.split(link) {
            is_more_due |= effect.ends_at == now;
            if effect.next_tick == now {
                self.make_room_for_events();
                let tuning = self.tuning(&effect);
                let damage = effect.per_tick(tuning, EffectSetting::Damage);
                let damage_type = tuning.get(EffectSetting::DamageType) as u16;
                let flags = HitFlags::from_bits_retain(tuning.get(EffectSetting::HitFlags) as u32);
                let hit = Hit {
                    origin: Origin { damage_type, ..origin(&effect) },
                    flags,
                    ..Hit::ORDINARY
                };
                match unlikely(tuning.ticks_bars()) {
                    true => is_more_due = true,
                    false => self.schedule_tick(link, tuning.get(EffectSetting::Period)),
                }
                let (view, team) = (self.view(), self.core.team);
                let is_friendly = self.shared.is_friendly(effect.source_team, team);
                if damage > 0 && view.refusal(&hit, is_friendly).is_none() {
                    let impact = view.impact(damage, &hit);
                    if unlikely(impact.downs) {
                        // That ends effects, so the rest is looked for afresh.
                        self.out_of_line(move |actor| {
                            actor.take_deadly_hit(&{ impact }, hit.origin)
                        });
                        return true;
                    } else if impact.lands() {
                        self.land(&impact, hit.origin);
                    }
                }
            }
            link = rest;
        }
        is_more_due
    }

    #[inline(always)]
    fn schedule_tick(&mut self, link: Link, period: Flicks) {
        self.effects_mut().effects[link].next_tick += period;
    }

    /// Runs the ticks that `tick_damage` left.
    pub(super) fn tick_bars(&mut self) {
        let mut link = self.first_effect();
        while let Some((&effect, rest)) = self.shared.store.effects.split(link) {
            if effect.next_tick == self.at.now {
                self.make_room_for_events();
                let tuning = self.tuning(&effect);
                let [healing, stamina] = [EffectSetting::Healing, EffectSetting::Stamina]
                    .map(|setting| effect.per_tick(tuning, setting));
                self.schedule_tick(link, tuning.get(EffectSetting::Period));
                if !self.core.is_down() {
                    self.add_health(self.view().healing_received(healing), origin(&effect));
                    if stamina > 0 {
                        self.add_stamina(stamina);
                    } else if stamina < 0 {
                        // A drain takes whatever is left, and spares an actor that is worn out.
                        _ = self.pay(self.view().stamina().min(-stamina), origin(&effect));
                    }
                }
            }
            link = rest;
        }
    }
}
